"""One player's cards, with what is known about them kept from move to move."""

from collections.abc import Iterable

from tonkprint.cards import Card, Cards, bits, without
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import count_of
from tonkprint.engine.spread_search import search_of


class Holding:
    """Most cards that come or go touch no spread, so the search for spreads is seldom made again."""

    __slots__ = ("_game", "_spreads", "_total", "bits", "cards")

    def __init__(self, game: Game, cards: Iterable[Card]) -> None:
        self._game = game
        self.cards = list(cards)
        self.bits = bits(self.cards)
        self._total = game.total(self.cards)
        self._spreads: tuple[Cards, ...] | None = None

    def could_spread(self, card: Card) -> bool:
        """False only if this card, once added, could be in no spread."""
        held = self.bits
        twins = len(self.cards) - held.bit_count()  # which a bit set cannot show
        return (self._game.company[card] & held).bit_count() + twins > 1

    def add(self, card: Card) -> None:
        if self.could_spread(card):
            self._spreads = None
        self.cards.append(card)
        self.bits |= 1 << card
        self._total += self._game.value[card]

    def remove(self, card: Card) -> None:
        self.cards.remove(card)
        if card not in self.cards:
            self.bits ^= 1 << card
        self._total -= self._game.value[card]
        if self._spreads and card in sum(self._spreads, ()):
            self._spreads = None

    def lay(self, cards: Cards) -> None:
        """The best spreads, less one of them, are still the best."""
        known, self._spreads = self._spreads, None
        for card in cards:
            self.remove(card)
        if known is not None and (not known or cards == known[0]):
            self._spreads = known[1:]

    def spreads(self) -> tuple[Cards, ...]:
        """The disjoint spreads that leave the lowest count."""
        if self._spreads is None:
            self._spreads = search_of(self._game).spreads(self.cards, self.bits)
        return self._spreads

    def spreads_with(self, card: Card) -> tuple[Cards, ...]:
        """As they would be with one more card."""
        return search_of(self._game).spreads([*self.cards, card], self.bits | 1 << card)

    def loose(self) -> list[Card]:
        """The cards that are in none of those spreads."""
        loose = self.cards.copy()
        for spread in self.spreads():
            for card in spread:
                loose.remove(card)
        return loose

    def count(self) -> int:
        if self._game.free_in_hand and self.spreads():
            return self._game.total(self.loose())
        return self._total

    def count_at_a_drop(self, discard: Cards) -> int:
        """A drop before the discard names that card, which does not count."""
        return self.count_without(discard[0]) if discard else self.count()

    def count_without(self, card: Card) -> int:
        if self._game.free_in_hand and self.spreads():
            loose = self.loose()
            if card not in loose:
                return count_of(self._game, without(self.cards, [card]))
            return self._game.total(loose) - self._game.value[card]
        return self._total - self._game.value[card]
