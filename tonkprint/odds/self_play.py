"""Hands played with a note of what each drop that was passed up would have been worth."""

from collections.abc import Iterator, Mapping
from math import inf
from random import Random
from typing import NamedTuple

from tonkprint.engine.actions import Action
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.scoring import mode_of
from tonkprint.engine.state import deal
from tonkprint.odds.tried_drops import Edges, Showdowns, counts_after
from tonkprint.players.advised import Advised, Limits, Situation, situation_of
from tonkprint.players.playing import play_hand
from tonkprint.players.strategies import Player, Sensible
from tonkprint.players.view import View

Reach = Mapping[Situation, float]  # the highest count that is worth pricing
_PLAIN_SHARE = 0.5  # of the seats


class Chance(NamedTuple):
    seat: int
    situation: Situation
    hand_count: int
    edges: Edges  # if the drop is made


class Record(NamedTuple):
    chances: list[Chance]
    edges: Edges  # if none of them is taken
    actions: int  # that it took to find all this out


class _Scout(Advised):
    """Plays for every follower. In each hand it passes up the first drop that they would make, and takes the second.

    So every moment that the table's followers would reach has a price for dropping and a price for playing on.
    """

    def __init__(self, game: Game, limits: Limits, reach: Reach, showdowns: Showdowns) -> None:
        super().__init__(game, limits)
        self._reach, self._showdowns = reach, showdowns
        self._farthest = max(reach.values()) if game.max_count is None else game.max_count

    def begin(self, hand: Hand) -> None:
        self._hand = hand
        self._passed_one_up = False
        self._lowest: dict[tuple[int, Situation], int] = {}
        self.chances: list[Chance] = []
        self.extra_actions = 0

    def calls_drop(self, view: View, drop: Action, count: int) -> bool:
        if count > self._farthest or count > self._reach[situation := situation_of(view)] or not view.may(drop):
            return False
        called_for = self.drops(view, count)
        if called_for and self._passed_one_up:
            return True
        # Any limit that this count meets was met already by a lower one.
        if count < self._lowest.get((view.seat, situation), inf):
            self._lowest[view.seat, situation] = count
            self._passed_one_up |= called_for
            counts, actions = counts_after(self._hand, view.seat, drop, self)
            self.chances.append(Chance(view.seat, situation, count, self._showdowns.edges(view.seat, counts)))
            self.extra_actions += actions
        return False


def _seatings(scout: Player, plain: Player, players: int, rng: Random) -> Iterator[list[Player]]:
    """Not everyone reads the table. One that counted on it would take too much from an opponent's not dropping."""
    while True:
        seating = [plain if rng.random() < _PLAIN_SHARE else scout for _ in range(players)]
        if scout in seating:
            yield seating


def records(game: Game, players: int, limits: Limits, reach: Reach, rng: Random) -> Iterator[Record]:
    """Without end."""
    mode, showdowns = mode_of(game.rules), Showdowns(game)
    scout = _Scout(game, limits, reach, showdowns)
    seatings = _seatings(scout, Sensible(game), players, rng)
    while True:
        hand = Hand(game, deal(game, players, rng))
        scout.begin(hand)
        outcome = play_hand(hand, next(seatings)).outcome
        if outcome and outcome.dropper is not None:
            edges = showdowns.edges(outcome.dropper, outcome.counts)
        else:
            edges = mode.edges(outcome) if outcome else (0,) * players
        yield Record(scout.chances, edges, len(hand.log) + scout.extra_actions)
