"""Bragging rights. All who are level share one, and one that nobody has earned is left out."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from tonkprint.nights.placing import average_of
from tonkprint.seasons.standings import SeasonPlayer, has_played_enough
from tonkprint.seasons.tally import NightTally
from tonkprint.wording.season import Feat

_SHORTEST_STREAK = 2


class Brag(NamedTuple):
    feat: Feat
    names: tuple[str, ...]
    figure: Decimal
    night: int | None  # its index, if it was all done on one


class _Claim(NamedTuple):
    figure: Decimal | int
    name: str
    night: int | None = None


def _best(feat: Feat, claims: Sequence[_Claim], *, lowest: bool = False) -> Iterator[Brag]:
    if claims:
        figure = (min if lowest else max)(claim.figure for claim in claims)
        best = [claim for claim in claims if claim.figure == figure]
        nights, names = {claim.night for claim in best}, sorted({claim.name for claim in best}, key=str.casefold)
        yield Brag(feat, tuple(names), Decimal(figure), nights.pop() if len(nights) == 1 else None)


def bragging_rights(
    nights: Sequence[NightTally], players: Sequence[SeasonPlayer], *, low_is_good: bool
) -> tuple[Brag, ...]:
    results, streaks = [], []
    for index, night in enumerate(nights):
        for name, outing in night.outings.items():
            if low_is_good and has_played_enough(outing.hands, night.hands):
                results.append(_Claim(average_of(outing.scored, outing.hands), name, index))
            elif not low_is_good and outing.total > 0:
                results.append(_Claim(outing.total, name, index))
            if outing.streak >= _SHORTEST_STREAK:
                streaks.append(_Claim(outing.streak, name, index))
    return (
        *_best("most_tonks", [_Claim(player.tonks, player.name) for player in players if player.tonks]),
        *_best("most_caught", [_Claim(player.caught, player.name) for player in players if player.caught]),
        *_best("best_night", results, lowest=low_is_good),
        *_best("longest_streak", streaks),
    )
