"""All that a simulated player is shown. For speed it looks at the live hand; `engine/sight.py` has plain data."""

from collections.abc import Iterator

from tonkprint.cards import Card
from tonkprint.engine.actions import Action
from tonkprint.engine.choices import legal_actions
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import plays_with, refusal, spread_bar, target_bar
from tonkprint.engine.state import Phase


class View:
    """One seat's own cards and what lies face up. The lists are live, and are only to be read."""

    __slots__ = ("_hand", "_others", "cards", "holding", "pile", "seat", "table")

    def __init__(self, hand: Hand, seat: int) -> None:
        self._hand = hand
        self._others = hand.hands[:seat] + hand.hands[seat + 1 :]
        self.seat = seat
        self.cards = hand.hands[seat]
        self.holding = hand.holdings[seat]
        self.table = hand.table
        self.pile = hand.pile

    def phase(self) -> Phase:
        return self._hand.phase

    def draw_waived(self) -> bool:
        return self._hand.draw_waived

    def taken(self) -> Card | None:
        return self._hand.taken

    def turns_played(self) -> int:
        return self._hand.turns_played[self.seat]

    def own_turn(self) -> int:
        """The turn that a drop made now belongs to, from 1."""
        return self._hand.turn_of_a_drop(self.seat)

    def dealt(self) -> int:
        return len(self._hand.position.hands[self.seat])

    def stock_size(self) -> int:
        return len(self._hand.stock)

    def players(self) -> int:
        return len(self._hand.hands)

    def shortest_opponent(self) -> int:
        """How many cards they hold."""
        return min(map(len, self._others))

    def may(self, action: Action) -> bool:
        return refusal(self._hand, self.seat, action) is None

    def plays_with(self, card: Card) -> Iterator[Action]:
        return plays_with(self._hand, self.seat, card)

    def could_hit(self, target: int) -> bool:
        """Whether the rules would let this seat hit this spread, given a card that fits."""
        return target_bar(self._hand, self.seat, target) is None

    def could_spread(self) -> bool:
        return spread_bar(self._hand, self.seat) is None

    def is_my_turn(self) -> bool:
        return self._hand.turn == self.seat

    def discard_is_fresh(self) -> bool:
        return self._hand.fresh_discard

    def legal(self, *verbs: str) -> list[Action]:
        return [action for action in legal_actions(self._hand, self.seat) if action.verb in verbs]
