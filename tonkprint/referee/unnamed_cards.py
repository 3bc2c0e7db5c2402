"""The cards that a script leaves unnamed have no fixed place, so a later move may say what one of them is."""

from tonkprint.cards import Card
from tonkprint.engine.actions import Action, IllegalAction, Refusal
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import refusal
from tonkprint.engine.replay import Move


class UnnamedCards:
    """`stock` and `pile` are how many lie at the bottom of each."""

    def __init__(self, stock: int, pile: int, stock_size: int) -> None:
        self._stock, self._pile, self._stock_size = stock, pile, stock_size
        self.chosen: list[bool] = []  # for each move, whether it picked up a card that nothing names

    def arrange(self, hand: Hand, move: Move) -> Move:
        """Before each move: puts the card that it names where it will be picked up, if that card could be there."""
        reshuffled, self._stock_size = len(hand.stock) > self._stock_size, len(hand.stock)
        self._stock = len(hand.stock) if reshuffled else min(self._stock, len(hand.stock))
        self._pile = 0 if reshuffled else min(self._pile, len(hand.pile))
        if move.verb != "draw" and move.verb != "take" and move.verb != "eat":
            self.chosen.append(False)
            return move
        source, loose = (hand.stock, self._stock) if move.verb == "draw" else (hand.pile, self._pile)
        depth = self._depth(hand, move)
        index = len(source) - 1 - depth
        unknown = 0 <= index < loose
        self.chosen.append(unknown and not move.cards)
        if unknown and move.cards and not self._bring_up(hand, move.cards[0], source, index):
            refused = refusal(hand, move.seat, Action(move.verb, target=depth))
            raise IllegalAction(refused or Refusal("card_is_elsewhere", move.cards))
        self._pile -= unknown and source is hand.pile
        return move._replace(depth=depth)

    def _depth(self, hand: Hand, move: Move) -> int:
        """Which discard a take is after: the one that it says, or the one that it names, or else the top one."""
        if move.verb != "take" or move.depth is not None:
            return move.depth or 0
        from_the_top = hand.pile[self._pile :][::-1]
        if move.cards and move.cards[0] in from_the_top:
            return from_the_top.index(move.cards[0])
        open_but_unnamed = move.cards and len(from_the_top) < min(hand.game.open_discards, len(hand.pile))
        return len(from_the_top) if open_but_unnamed else 0

    def _bring_up(self, hand: Hand, card: Card, source: list[Card], index: int) -> bool:
        for cards, loose in ((hand.stock, self._stock), (hand.pile, self._pile)):
            if card in cards[:loose]:
                place = cards.index(card)
                cards[place], source[index] = source[index], card
                return True
        return False
