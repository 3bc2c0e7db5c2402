"""Knowing a night that has been given already, under whatever name."""

from collections import defaultdict

from tonkprint.seasons.tally import NightTally

NO_COINCIDENCE = 6  # hands; two games of one evening may well begin alike


def _is_a_copy(one: NightTally, other: NightTally) -> bool:
    """With a date to go by, so is a night that was saved before its end."""
    shorter, longer = sorted((one, other), key=lambda night: len(night.entries))
    if longer.entries[: len(shorter.entries)] != shorter.entries:
        return False
    if len(shorter.entries) == len(longer.entries):
        return bool(shorter.entries)
    return bool(one.date) and (shorter.hands >= NO_COINCIDENCE or shorter.hands == longer.hands > 0)


class NightsSeen:
    def __init__(self) -> None:
        self._alike: dict[object, list[NightTally]] = defaultdict(list)

    def original_of(self, night: NightTally) -> NightTally | None:
        """If there is none, the night is noted as one."""
        alike = self._alike[night.date.casefold(), night.entries[:1]]
        original = next((other for other in alike if _is_a_copy(night, other)), None)
        if original is None:
            alike.append(night)
        return original
