"""What a drop would come to, found without making it."""

from functools import lru_cache

from tonkprint.engine.actions import Action
from tonkprint.engine.deciding import decide
from tonkprint.engine.endings import Counts, Dropped, Showing
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.scoring import mode_of
from tonkprint.players.playing import play_hand
from tonkprint.players.strategies import Player

Edges = tuple[float, ...]  # by seat: how much better than the table's average each one does
_REMEMBERED = 1 << 12


def counts_after(hand: Hand, seat: int, drop: Action, player: Player) -> tuple[Counts, int]:
    """As they would be compared. And the number of actions played, on a copy of the hand, in any last turns."""
    if hand.game.has_last_turns:
        trial = hand.fork()
        trial.play(seat, drop)
        play_hand(trial, [player] * len(hand.hands))
        return trial.counts(), len(trial.log) - len(hand.log)
    counts = hand.counts()
    if drop.cards:
        return (*counts[:seat], hand.holdings[seat].count_at_a_drop(drop.cards), *counts[seat + 1 :]), 0
    return counts, 0


def places(counts: Counts) -> Counts:
    """How many are lower than each. Thousands of showdowns come to a few of these, and are decided alike."""
    return tuple(map(sorted(counts).index, counts))


class Showdowns:
    """Remembers the engine's rulings on drops."""

    def __init__(self, game: Game) -> None:
        self._game, self._mode = game, mode_of(game.rules)
        self._by_places = self._mode.pays_by_places
        self._caught, self._edges = lru_cache(_REMEMBERED)(self._rule), lru_cache(_REMEMBERED)(self._price)

    def _rule(self, dropper: int, counts: Counts) -> bool:
        return decide(self._game, Showing(Dropped(dropper), counts)).ending == "caught"

    def _price(self, dropper: int, counts: Counts) -> Edges:
        return self._mode.edges(decide(self._game, Showing(Dropped(dropper), counts)))

    def is_caught(self, dropper: int, counts: Counts) -> bool:
        return self._caught(dropper, places(counts))

    def edges(self, dropper: int, counts: Counts) -> Edges:
        return self._edges(dropper, places(counts) if self._by_places else counts)
