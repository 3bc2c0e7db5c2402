"""A player who drops by a table."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple, get_args

from tonkprint.engine.game import Game
from tonkprint.players.strategies import Sensible
from tonkprint.players.view import View

TURNS = range(1, 6)  # the last stands for every later turn too
SHORT_BY = 2  # cards fewer than were dealt
NEARLY_OUT = 2  # cards
_STALEMATE = 25  # turns each: where the stock comes back, two who both play on would do so forever

# How short the shortest opponent is. A big hand can be short and still far from out, which calls for other advice.
Threat = Literal["none", "some", "short"]


class Situation(NamedTuple):
    turn: int  # the player's own
    threat: Threat


SITUATIONS = tuple(Situation(turn, threat) for threat in get_args(Threat) for turn in TURNS)
Limits = Mapping[Situation, int | None]  # the highest count to drop with, or none for never


def threat_of(held: int, dealt: int) -> Threat:
    if held > dealt - SHORT_BY:
        return "none"
    return "some" if held > NEARLY_OUT and dealt - SHORT_BY > NEARLY_OUT + 1 else "short"


@cache
def _situation(own_turn: int, held: int, dealt: int) -> Situation:
    turn = min(own_turn, TURNS[-1]) or TURNS[0]  # a player may be asked to call before their first turn
    return Situation(turn, threat_of(held, dealt))


def situation_of(view: View) -> Situation:
    return _situation(view.own_turn(), view.shortest_opponent(), view.dealt())


class Advised(Sensible):
    def __init__(self, game: Game, limits: Limits) -> None:
        super().__init__(game)
        self.limits = limits
        self._highest = max((limit for limit in limits.values() if limit is not None), default=-1)

    def drops(self, view: View, count: int) -> bool:
        if view.turns_played() > _STALEMATE:
            return super().drops(view, count)
        if count > self._highest:
            return False
        limit = self.limits[situation_of(view)]
        return limit is not None and count <= limit
