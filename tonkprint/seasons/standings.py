"""Each player's season, and their place."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from tonkprint.nights.placing import average_of, placed
from tonkprint.seasons.tally import NightTally, Outing


class SeasonPlayer(NamedTuple):
    name: str
    place: int  # those who are level share one, and the next is skipped
    total: Decimal
    nights: int
    hands: int
    wins: int
    tonks: int
    caught: int
    average: Decimal | None  # a hand; none for someone who was never dealt one
    is_regular: bool  # in a points game, the others are placed below all of these


def has_played_enough(hands: int, most: int) -> bool:
    """For an average to mean something."""
    return 2 * hands >= most and hands > 0


def _unplaced(outings: Mapping[str, Sequence[Outing]]) -> list[SeasonPlayer]:
    hands = {name: sum(outing.hands for outing in own) for name, own in outings.items()}
    most = max(hands.values())
    return [
        SeasonPlayer(
            name=name,
            place=0,
            total=sum((outing.total for outing in own), Decimal(0)),
            nights=sum(outing.hands > 0 for outing in own),
            hands=hands[name],
            wins=sum(outing.wins for outing in own),
            tonks=sum(outing.tonks for outing in own),
            caught=sum(outing.caught for outing in own),
            average=average_of(sum((one.scored for one in own), Decimal(0)), hands[name]) if hands[name] else None,
            is_regular=has_played_enough(hands[name], most),
        )
        for name, own in outings.items()
    ]


def ranked(nights: Sequence[NightTally], *, low_is_good: bool) -> tuple[SeasonPlayer, ...]:
    """Where points count against you, the lowest total would go to whoever stayed home. So the average decides."""
    outings = defaultdict(list)
    for night in nights:
        for name, outing in night.outings.items():
            outings[name].append(outing)

    def merit(player: SeasonPlayer) -> tuple[Decimal | int, ...]:
        return (not player.hands, not player.is_regular, player.average or 0) if low_is_good else (-player.total,)

    players = sorted(_unplaced(outings), key=lambda player: player.name.casefold())
    return tuple(player._replace(place=place) for place, player in placed(players, merit))


def running(nights: Sequence[NightTally], name: str, *, low_is_good: bool) -> list[Decimal | None]:
    """What a player is ranked by, after each night. None until they have played."""
    figures: list[Decimal | None] = []
    total, scored, hands = Decimal(0), Decimal(0), 0
    for night in nights:
        if outing := night.outings.get(name):
            total, scored, hands = total + outing.total, scored + outing.scored, hands + outing.hands
        if low_is_good:
            figures.append(average_of(scored, hands) if hands else None)
        else:
            figures.append(total if hands or total else None)
    return figures
