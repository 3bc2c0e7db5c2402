"""An exact search for the spreads that leave the least in a hand.

A hand is one integer, with a hexadecimal digit for each card that says how many of it are held. The search settles the
highest plain card, then asks the same question of the rest, so most of a new hand has been answered before. Blanks are
only counted, and are filled with the dearest wilds at the end.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import TypeVar

from tonkprint.cards import CARD_SLOTS, JOKER, RANKS, SUITS, Card, Cards, make_card, rank_of, suit_of
from tonkprint.engine.game import Game
from tonkprint.engine.shapes import Shape, fill, run_shapes, set_shapes, spread_shapes
from tonkprint.engine.spreads import SMALLEST_SPREAD

Packed = int
Found = TypeVar("Found")
_ONE = tuple(1 << 4 * card for card in CARD_SLOTS)
_POINT = 16  # more than a hand has cards, so that the count decides first and the number of cards second
_IMPOSSIBLE = 1 << 30
_NO_SPREADS: tuple[Shape, ...] = ()
_REMEMBERED = 1 << 14


Play = tuple[Packed, int, Shape]  # the cards that it names, and the number of wilds in it, named or blank
Plan = tuple[int, tuple[Shape, ...]]  # what is left weighs this much after these spreads


def pack(cards: Iterable[Card]) -> Packed:
    return sum(map(_ONE.__getitem__, cards))


def unpack(held: Packed) -> list[Card]:
    cards = []
    while held:
        cards.append(card := (held.bit_length() - 1) >> 2)
        held -= _ONE[card]
    return cards[::-1]


def includes(held: Packed, part: Packed) -> bool:
    """A digit that would go below zero borrows, and so sets its top bit."""
    return not (held - part) & _TOP_BITS


def _digits(cards: Iterable[Card]) -> Packed:
    return 15 * pack(cards)


_TOP_BITS = 8 * pack(CARD_SLOTS)
_SAME_RANK = tuple(_digits(make_card(rank_of(card), suit) for suit in SUITS) for card in CARD_SLOTS)
_OF_SUIT = tuple(_digits(make_card(rank, suit) for rank in RANKS) for suit in SUITS)
_SAME_SUIT = tuple(_digits([JOKER]) if card == JOKER else _OF_SUIT[suit_of(card)] for card in CARD_SLOTS)


def plays_of(game: Game, shapes: Iterable[Shape]) -> tuple[Play, ...]:
    """One for each choice of cards. Those with most real cards come first, so an empty hand is found early."""
    is_wild, unique = game.is_wild, dict[tuple[Packed, int], Shape]()
    for shape in sorted(shapes, key=lambda shape: (shape.count(None) - len(shape), len(shape))):
        named, wilds = 0, 0
        for card in shape:
            wilds += card is None or is_wild[card]
            named += 0 if card is None else _ONE[card]
        unique[named, wilds] = shape
    return tuple([(named, wilds, shape) for (named, wilds), shape in unique.items()])


class _Remembered(dict[Packed, Found]):
    """Several times quicker than `lru_cache`, and as bounded."""

    def __init__(self, work_out: Callable[[Packed], Found]) -> None:
        self._work_out = work_out

    def __missing__(self, cards: Packed) -> Found:
        if len(self) > _REMEMBERED:
            self.clear()
        answer = self[cards] = self._work_out(cards)
        return answer


class SpreadSearch:
    """`best[spare][held]` is the plan for a hand, where `spare` of its wilds have not been promised to a blank."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._burden = tuple(value * _POINT + 1 for value in game.value)
        self._wild = _digits(card for card in CARD_SLOTS if game.is_wild[card])
        self._plain = _digits(CARD_SLOTS) - self._wild
        spares = range(_POINT)
        self.best = [_Remembered(partial(self._best, spare)) for spare in spares]
        self._of_wilds = [_Remembered(partial(self._best_of_wilds, spare)) for spare in spares]
        self._sets = [_Remembered(partial(self._sets_with_the_highest, spare)) for spare in spares]
        self._runs = [_Remembered(partial(self._runs_with_the_highest, spare)) for spare in spares]
        self._spreads = _Remembered(self._fill)
        self._wilds = _Remembered(lambda wilds: sorted(unpack(wilds), key=game.value.__getitem__))

    def _sets_with_the_highest(self, spare: int, of_one_rank: Packed) -> tuple[Play, ...]:
        same = unpack(of_one_rank)
        return plays_of(self.game, (shape for shape in set_shapes(self.game, same, spare) if same[-1] in shape))

    def _runs_with_the_highest(self, spare: int, of_one_suit: Packed) -> tuple[Play, ...]:
        card = unpack(of_one_suit & self._plain)[-1]
        suit = suit_of(card)
        if suit == 0:
            return plays_of(self.game, run_shapes(self.game, suit, set(unpack(of_one_suit)), spare, card))
        # The suits are alike, so the others borrow the first one's answers.
        return tuple(
            (named << 4 * suit, wilds, tuple([slot and slot + suit for slot in shape]))
            for named, wilds, shape in self._runs[spare][of_one_suit >> 4 * suit]
        )

    def wilds_in(self, held: Packed) -> list[Card]:
        """The cheapest first."""
        return self._wilds[held & self._wild].copy()

    def _best(self, spare: int, held: Packed) -> Plan:
        best, sets, runs = self.best, self._sets[spare], self._runs[spare]
        passed = 0  # the burden of the cards that have been left so far
        least, chosen = _IMPOSSIBLE, _NO_SPREADS
        while plain := held & self._plain:
            card = (plain.bit_length() - 1) >> 2
            for named, wilds, shape in sets[held & _SAME_RANK[card]] + runs[held & _SAME_SUIT[card]]:
                # Once every wild is spoken for, it makes no difference which they were.
                left, shapes = best[spare - wilds][held - named if wilds < spare else (held - named) & self._plain]
                if passed + left < least:
                    least, chosen = passed + left, (shape, *shapes)
                    if not left:
                        break
            passed += self._burden[card]
            if least <= passed:
                return least, chosen
            held -= _ONE[card]
        left, shapes = self._of_wilds[spare][held]
        return (least, chosen) if least <= passed + left else (passed + left, shapes)

    def _best_of_wilds(self, spare: int, held: Packed) -> Plan:
        plans = []
        for named, wilds, shape in plays_of(self.game, spread_shapes(self.game, unpack(held), spare)):
            left, shapes = self._of_wilds[spare - wilds][held - named]
            if not left:
                return left, (shape, *shapes)
            plans.append((left, (shape, *shapes)))
        plans.append((sum(self._burden[wild] for wild in self._wilds[held][:spare]), _NO_SPREADS))
        return min(plans, key=lambda plan: plan[0])

    def _fill(self, held: Packed) -> tuple[Cards, ...]:
        wilds = self.wilds_in(held)
        return filled(self.best[len(wilds)][held][1], wilds)

    def spreads(self, cards: Sequence[Card], held: int) -> tuple[Cards, ...]:
        """`held` is the cards as a bit set. Only those with company are searched, so that hands are more alike."""
        company, likely = self.game.company, 0
        needed = SMALLEST_SPREAD - len(cards) + held.bit_count()  # a bit set cannot show twins
        for card in cards:
            if (company[card] & held).bit_count() >= needed:
                likely += _ONE[card]
        return self._spreads[likely]


def filled(shapes: Sequence[Shape], wilds: list[Card]) -> tuple[Cards, ...]:
    """`wilds` are the hand's, cheapest first. They are used up."""
    for shape in shapes:
        for card in shape:
            if card in wilds:
                wilds.remove(card)
    return tuple([fill(shape, wilds) for shape in shapes])


@lru_cache(maxsize=4)
def search_of(game: Game) -> SpreadSearch:
    return SpreadSearch(game)
