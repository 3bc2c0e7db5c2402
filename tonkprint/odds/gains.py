"""What a drop gains over playing on, by situation and count, from recorded hands."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tonkprint.odds.self_play import Record
from tonkprint.players.advised import SITUATIONS, Limits, Situation

_INERTIA = 0.8  # a table that answered only the last one would go around in circles
_ENOUGH, _TOO_FEW = 100, 15  # chances near one count
_LOWEST = 4  # counts


class Gain(NamedTuple):
    hand_count: int
    gain: float  # in the engine's units


@dataclass(slots=True)
class _Sum:
    chances: float = 0
    gain: float = 0


_Row = list[tuple[int, defaultdict[int, _Sum]]]  # for each turn: how far off it is, and its sums by count


class Gains:
    def __init__(self) -> None:
        self._sums = {situation: defaultdict[int, _Sum](_Sum) for situation in SITUATIONS}
        self._lessons = 0

    def learn(self, played: Iterable[Record], limits: Limits) -> None:
        """From each chance that these hands would have reached, had they been played by these limits."""
        self._lessons += 1
        weight = max(1 - _INERTIA, 1 / self._lessons)
        for by_count in self._sums.values():
            for total in by_count.values():
                total.chances *= 1 - weight
                total.gain *= 1 - weight
        most = {at: -1 if limit is None else limit for at, limit in limits.items()}
        for chances, ending, _ in played:
            drops = [edges for _, situation, count, edges in chances if count <= most[situation]]
            first, second = drops[0] if drops else ending, drops[1] if len(drops) > 1 else ending
            for seat, situation, count, edges in chances:
                taken = count <= most[situation]
                total = self._sums[situation][count]
                total.chances += weight
                total.gain += weight * (edges[seat] - (second if taken else first)[seat])
                if taken:
                    break

    def _row(self, situation: Situation) -> _Row:
        """The sums for every turn under this threat. There are none for a turn before anyone may drop."""
        if not any(by_count for other, by_count in self._sums.items() if other.turn <= situation.turn):
            return []
        return [
            (abs(other.turn - situation.turn), by_count)
            for other, by_count in self._sums.items()
            if other.threat == situation.threat
        ]

    def falling(self, situation: Situation, highest: float, too_close: float) -> Iterator[Gain]:
        """From the highest count down, each judged first by the counts above it.

        Below the limit, dropping and waiting are nearly level, so noise would decide. Above it, the gain falls steeply.
        A line from above overshoots the bend, though, so it may pass the line from below only by what is `too_close`.
        """
        row = self._row(situation)
        for count in sorted({count for _, by_count in row for count in by_count if count <= highest}, reverse=True):
            if (gain := _gain_at(count, row, 1)) is not None:
                from_below = _gain_at(count, row, -1) if gain > -too_close else None
                yield Gain(count, gain if from_below is None else min(gain, from_below + too_close))

    def reaches_low_counts(self, situation: Situation) -> bool:
        """Whether enough is known of the lowest counts that came up to say that even they should play on."""
        row = self._row(situation)
        lowest = sorted({count for _, by_count in row for count in by_count})[:_LOWEST]
        return any(_gain_at(count, row, 1) is not None for count in lowest)


def _gain_at(count: int, row: _Row, way: int) -> float | None:
    """From a straight line through this count and the next few, going up (1) or down (-1)."""
    width = 4 + count / 6
    points, all_chances = [], 0.0
    for distance in sorted({distance for distance, _ in row}):
        near = [
            (way * steps, (1 - steps / width) * total.chances, (1 - steps / width) * total.gain)
            for there, by_count in row
            if there == distance
            for steps in range(int(width) + 1)
            if (total := by_count.get(count + way * steps))
        ]
        # Other turns only make up what is lacking, the nearest first.
        offered = sum([chances for _, chances, _ in near])
        share = min((_ENOUGH - all_chances) / offered, 1) if distance and offered else 1
        points += [(offset, share * chances, share * gain) for offset, chances, gain in near]
        all_chances += share * offered
        if all_chances > _ENOUGH - 1:
            break
    if all_chances < _TOO_FEW:
        return None
    middle = sum(offset * chances for offset, chances, _ in points) / all_chances
    spread = sum((offset - middle) ** 2 * chances for offset, chances, _ in points) + width**2
    slope = min(sum((offset - middle) * gain for offset, _, gain in points) / spread, 0)
    # Rounded, because versions of Python add floats differently.
    return round(sum(gain for _, _, gain in points) / all_chances - slope * middle, 6)
