"""The best that a hand can do by spreading and hitting, and a hand's count."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from tonkprint.cards import Card, Cards, without
from tonkprint.engine.actions import Action
from tonkprint.engine.game import Game
from tonkprint.engine.shapes import Shape, fill, hit_shapes, spread_shapes, spreadable
from tonkprint.engine.spreads import Spread

# One prime for each different card makes a hand a product, in which twins need no special care.
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43)
_IMPOSSIBLE = 1 << 30
_POINT = 16  # more than a hand has cards, so that the count decides first and the number of cards second


class Laydown(NamedTuple):
    spreads: tuple[Cards, ...]
    hits: tuple[Action, ...]  # in an order in which they can be played
    left: Cards


class _Play(NamedTuple):
    product: int  # of the cards that it names
    blanks: int
    shape: Shape  # for a hit, what goes on top
    bottom: Shape = ()
    target: int | None = None

    @property
    def size(self) -> int:
        return len(self.shape) + len(self.bottom)


_Plan = tuple[int, tuple[_Play, ...]]


class _Search:
    """An exact search over the named cards. Blanks are only counted, and filled with the dearest wilds at the end."""

    def __init__(self, game: Game, cards: Cards, table: Sequence[tuple[int, Spread]]) -> None:
        self.burden = {card: game.value[card] * _POINT + 1 for card in cards}
        self.prime = dict(zip(sorted(set(cards)), _PRIMES, strict=False))
        self.plain = [card for card in self.prime if not game.is_wild[card]]
        self.wilds = sorted((card for card in cards if game.is_wild[card]), key=game.value.__getitem__)
        self.spreads = self._distinct([self._play(shape) for shape in spread_shapes(game, cards)])
        self.hits = [
            self._distinct([self._play(*ends, target) for ends in hit_shapes(game, cards, spread)])
            for target, spread in table
        ]
        self.spreads_with = {card: [play for play in self.spreads if card in play.shape] for card in self.plain}
        self.all_wild = [play for play in self.spreads if set(self.plain).isdisjoint(play.shape)]
        usable = {card for plays in (self.spreads, *self.hits) for play in plays for card in play.shape + play.bottom}
        self.floor = sum(self.burden[card] for card in cards if card in self.plain and card not in usable)
        self.known: dict[tuple[int, int, int, int], _Plan] = {}

    def _play(self, shape: Shape, bottom: Shape = (), target: int | None = None) -> _Play:
        slots = shape + bottom
        named = prod(self.prime[card] for card in slots if card is not None)
        return _Play(named, slots.count(None), shape, bottom, target)

    @staticmethod
    def _distinct(plays: list[_Play]) -> list[_Play]:
        """Those that use most real cards come first, so that a hand which can be emptied is found to be so early."""
        unique = {(play.product, play.blanks): play for play in plays}
        return sorted(unique.values(), key=lambda play: (play.blanks - play.size, play.blanks))

    def wilds_in(self, held: int) -> list[Card]:
        wilds = []
        for card in self.wilds:
            if held % self.prime[card] == 0:
                held //= self.prime[card]
                wilds.append(card)
        return wilds

    def best(self, held: int, blanks: int, target: int, hits_left: int) -> _Plan:
        """Settle the hits on each tabled spread in turn, then each card that is left."""
        hitting = target < len(self.hits)
        state = (held, blanks, target, hits_left if hitting else 0)
        if state not in self.known:
            self.known[state] = self._best_hit(*state) if hitting else self._best_spread(held, blanks, target)
        return self.known[state]

    def _best_hit(self, held: int, blanks: int, target: int, hits_left: int) -> _Plan:
        best: _Plan = (_IMPOSSIBLE, ())
        for play in self.hits[target]:
            if held % play.product == 0 and play.size <= hits_left and blanks + play.blanks <= len(self.wilds):
                count, plays = self.best(held // play.product, blanks + play.blanks, target + 1, hits_left - play.size)
                if count < best[0]:
                    best = (count, (play, *plays))
                    if count <= self.floor:
                        break
        return best

    def _best_spread(self, held: int, blanks: int, target: int) -> _Plan:
        wilds = self.wilds_in(held)
        if blanks > len(wilds):
            return _IMPOSSIBLE, ()
        card = next((card for card in self.plain if held % self.prime[card] == 0), None)
        unused = wilds[: len(wilds) - blanks]
        best: _Plan = (sum(map(self.burden.__getitem__, unused)) if card is None else _IMPOSSIBLE, ())
        for play in self.all_wild if card is None else self.spreads_with[card]:
            if held % play.product == 0 and blanks + play.blanks <= len(wilds):
                count, plays = self.best(held // play.product, blanks + play.blanks, target, 0)
                if count < best[0]:
                    best = (count, (play, *plays))
                    if count == 0:
                        return best
        if card is not None:
            count, plays = self.best(held // self.prime[card], blanks, target, 0)
            if count + self.burden[card] < best[0]:
                best = (count + self.burden[card], plays)
        return best


def best_laydown(
    game: Game, cards: Cards, table: Sequence[tuple[int, Spread]] = (), hits_left: int | None = None
) -> Laydown:
    """The plays that leave the lowest count, then the fewest cards. `table` is what may be hit, with its indices."""
    search = _Search(game, cards, table)
    held = prod(search.prime[card] for card in cards)
    _, plays = search.best(held, 0, 0, len(cards) if hits_left is None else hits_left)
    wilds = search.wilds_in(held // prod(play.product for play in plays))
    spreads, hits = [], []
    for play in plays:
        if play.target is None:
            spreads.append(fill(play.shape, wilds))
        else:
            hits += [Action("hit", (card,), play.target, "top") for card in fill(play.shape, wilds)]
            hits += [Action("hit", (card,), play.target, "bottom") for card in fill(play.bottom, wilds)]
    played = [card for spread in spreads for card in spread] + [hit.cards[0] for hit in hits]
    return Laydown(tuple(spreads), tuple(hits), tuple(without(cards, played)))


@lru_cache(maxsize=4096)
def _best_spreads(game: Game, cards: Cards) -> tuple[Cards, ...]:
    return best_laydown(game, cards).spreads


def best_spreads(game: Game, cards: Sequence[Card]) -> tuple[Cards, ...]:
    """The disjoint spreads that leave the lowest count, hits aside."""
    likely = spreadable(game, cards)
    return _best_spreads(game, likely) if likely else ()


def free_cards(game: Game, cards: Sequence[Card]) -> Cards:
    """The cards that are held but not counted."""
    return sum(best_spreads(game, cards), ()) if game.free_in_hand else ()


def count_of(game: Game, cards: Sequence[Card]) -> int:
    if game.free_in_hand:
        return game.total(cards) - game.total(free_cards(game, cards))
    return game.total(cards)
