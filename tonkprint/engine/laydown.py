"""The best that a hand can do by spreading and hitting, and a hand's count."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tonkprint.cards import Card, Cards, bits, without
from tonkprint.engine.actions import Action
from tonkprint.engine.game import Game
from tonkprint.engine.shapes import Shape, hit_shapes
from tonkprint.engine.spread_search import Packed, filled, includes, pack, plays_of, search_of
from tonkprint.engine.spreads import Spread


class Laydown(NamedTuple):
    spreads: tuple[Cards, ...]
    hits: tuple[Action, ...]  # in an order in which they can be played
    left: Cards


def best_laydown(
    game: Game, cards: Cards, table: Sequence[tuple[int, Spread]] = (), hits_left: int | None = None
) -> Laydown:
    """The plays that leave the lowest count, then the fewest cards. `table` is what may be hit, with its indices."""
    search, whole = search_of(game), pack(cards)
    wilds = search.wilds_in(whole)
    ends = [{top + bottom: (top, bottom) for top, bottom in hit_shapes(game, cards, spread)} for _, spread in table]
    choices = [plays_of(game, shapes) for shapes in ends]

    @cache
    def best(held: Packed, spare: int, done: int, hits_left: int) -> tuple[int, tuple[Shape, ...]]:
        """The hits on each tabled spread after the first `done`, top then bottom, and last the new spreads."""
        if done == len(table):
            return search.best[spare][held]
        plans = []
        for named, used, shape in choices[done]:
            if includes(held, named) and used <= spare and len(shape) <= hits_left:
                left, shapes = best(held - named, spare - used, done + 1, hits_left - len(shape))
                plans.append((left, (*ends[done][shape], *shapes)))
                if not left:
                    break
        return min(plans, key=lambda plan: plan[0])

    laid = filled(best(whole, len(wilds), 0, len(cards) if hits_left is None else hits_left)[1], wilds)
    hits = []
    for index, (target, _) in enumerate(table):
        hits += [Action("hit", (card,), target, "top") for card in laid[2 * index]]
        hits += [Action("hit", (card,), target, "bottom") for card in laid[2 * index + 1]]
    spreads = sorted(laid[2 * len(table) :], key=lambda spread: min((game.is_wild[card], card) for card in spread))
    return Laydown(tuple(spreads), tuple(hits), tuple(without(cards, sum(laid, ()))))


def best_spreads(game: Game, cards: Sequence[Card]) -> tuple[Cards, ...]:
    """The disjoint spreads that leave the lowest count, hits aside."""
    return search_of(game).spreads(cards, bits(cards))


def free_cards(game: Game, cards: Sequence[Card]) -> Cards:
    """The cards that are held but not counted."""
    return sum(best_spreads(game, cards), ()) if game.free_in_hand else ()


def count_of(game: Game, cards: Sequence[Card]) -> int:
    if game.free_in_hand:
        return game.total(cards) - game.total(free_cards(game, cards))
    return game.total(cards)
