"""Trial hands, which show whether a set of rules makes a game."""

from typing import NamedTuple

from tonkprint.engine.actions import IllegalAction
from tonkprint.engine.game import Game
from tonkprint.players.playing import play_hands, seeded
from tonkprint.players.strategies import Sensible

_HANDS, _ACTIONS = 100, 6000  # at each table size
_ENOUGH_IF_CLEAN = 40  # rules that leave 15% of hands undecided pass this many cleanly once in 600 tries


class Trial(NamedTuple):
    hands: int
    washed: int
    capped: int
    stuck: bool  # a player was left with no legal move


def trial(game: Game, players: int) -> Trial:
    endings = []
    stuck = False
    try:
        for hand in play_hands(game, [Sensible(game)] * players, seeded(0, "trial", players), _HANDS, _ACTIONS):
            endings.append(hand.outcome and hand.outcome.ending)
            if len(endings) == _ENOUGH_IF_CLEAN and None not in endings and "wash" not in endings:
                break
    except IllegalAction:
        stuck = True
    return Trial(len(endings), endings.count("wash"), endings.count(None), stuck)
