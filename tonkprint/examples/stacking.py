"""Handing out chosen cards from a shuffled deck, for a stacked example or a drill."""

from collections.abc import Sequence
from random import Random
from typing import cast

from tonkprint.cards import Card, Cards, rank_of, without
from tonkprint.engine.game import Game
from tonkprint.engine.spreads import Spread, read_spread
from tonkprint.engine.state import shuffled


class Unstageable(Exception):
    """These cards, or these rules, do not allow what was planned."""


def plain_spreads(game: Game, cards: list[Card], length: int) -> list[Cards]:
    """The sets and runs of this length among `cards` in which every card is itself."""
    groups = [tuple(card for card in cards if rank_of(card) == rank)[:length] for rank in game.ranks]
    runs = [ladder[start : start + length] for ladder in game.suit_ladders for start in range(len(ladder) - length + 1)]
    held = set(cards)
    return [group for group in groups if len(group) == length] + [run for run in runs if held.issuperset(run)]


class Stacking:
    """The hands and the table so far, and the cards that are left."""

    def __init__(self, game: Game, players: int, rng: Random) -> None:
        self.game, self.rng = game, rng
        self.size = game.rules.hand_size(players)
        self.deck = shuffled(game.deck, rng)
        self.hands: list[list[Card]] = [[] for _ in range(players)]
        self.table: list[tuple[int, Spread]] = []

    def take(self, cards: Sequence[Card]) -> list[Card]:
        if without(cards, self.deck):
            raise Unstageable
        self.deck = without(self.deck, cards)
        return list(cards)

    def pick(self, options: Sequence[Cards]) -> list[Card]:
        if not options:
            raise Unstageable
        return self.take(self.rng.choice(options))

    def lay(self, seat: int, cards: Sequence[Card]) -> int:
        """Gives its place on the table."""
        if self.game.concealed:
            raise Unstageable
        self.table.append((seat, cast(Spread, read_spread(self.game, tuple(cards)))))
        return len(self.table) - 1

    def give_spread(self, seat: int, cards: Sequence[Card]) -> None:
        """On the table, or in the hand where spreads stay there."""
        if self.game.concealed:
            self.hands[seat] += cards
        else:
            self.lay(seat, cards)

    def missing(self, seat: int) -> int:
        """How many of this seat's dealt cards are not yet accounted for."""
        laid = sum(len(spread.cards) for owner, spread in self.table if owner == seat)
        return self.size - laid - len(self.hands[seat])
