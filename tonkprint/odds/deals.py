"""Exact arithmetic on dealt hands: how many make each total, and a random one that makes a given total."""

from collections import Counter
from functools import lru_cache
from math import comb
from random import Random
from typing import NamedTuple

from tonkprint.cards import Card, Cards
from tonkprint.engine.game import DealWin, Game


class DealOdds(NamedTuple):
    hand_size: int
    deals: int
    by_win: dict[DealWin, int]  # each hand under its best-paid win only

    @property
    def wins(self) -> int:
        return sum(self.by_win.values())


def _by_value(game: Game) -> list[tuple[int, list[Card]]]:
    values = sorted({game.deal_value[card] for card in game.deck})
    return [(value, [card for card in game.deck if game.deal_value[card] == value]) for value in values]


@lru_cache(maxsize=16)
def _ways(game: Game, size: int) -> list[Counter[tuple[int, int]]]:
    """For the first n values, the number of ways to hold so many cards with such a total."""
    layers = [Counter({(0, 0): 1})]
    for value, cards in _by_value(game):
        layer: Counter[tuple[int, int]] = Counter()
        for (held, total), ways in layers[-1].items():
            for more in range(min(len(cards), size - held) + 1):
                layer[held + more, total + more * value] += ways * comb(len(cards), more)
        layers.append(layer)
    return layers


@lru_cache(maxsize=16)
def totals(game: Game, size: int) -> dict[int, int]:
    """How many different hands make each total that can be dealt."""
    return {total: ways for (held, total), ways in sorted(_ways(game, size)[-1].items()) if held == size}


def deal_odds(game: Game, size: int) -> DealOdds:
    by_win = dict.fromkeys(game.deal_wins, 0)
    for total, ways in totals(game, size).items():
        if win := game.deal_win(total):
            by_win[win] += ways
    return DealOdds(size, comb(len(game.deck), size), by_win)


def hand_totaling(game: Game, size: int, total: int, rng: Random) -> Cards:
    """Every hand with this total is equally likely."""
    hand: list[Card] = []
    for (value, cards), before in zip(_by_value(game)[::-1], _ways(game, size)[-2::-1], strict=True):
        choices = range(min(len(cards), size) + 1)
        weights = [comb(len(cards), more) * before[size - more, total - more * value] for more in choices]
        (more,) = rng.choices(choices, weights)
        hand += sorted(rng.sample(cards, more), reverse=True)
        size, total = size - more, total - more * value
    return tuple(hand)
