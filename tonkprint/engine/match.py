"""A match: who deals, the running totals, who is out, and who has won. Players are numbered clockwise."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tonkprint.cards import Card, rank_of
from tonkprint.engine.endings import Outcome
from tonkprint.engine.game import Game
from tonkprint.engine.scoring import Standing, mode_of
from tonkprint.engine.state import Position, deal


class Row(NamedTuple):
    """One hand, as it goes on the pad."""

    dealer: int
    seating: tuple[int, ...]  # the players in turn order
    outcome: Outcome
    scores: dict[int, int]  # by player
    totals: tuple[int, ...]
    pot: int  # all that was paid in or carried in
    carried: int


def cut(game: Game, cards: Sequence[Card]) -> tuple[int, ...]:
    """Who may deal first, given the card that each player cut. Several must cut again, or just agree."""
    ranks, rule = [rank_of(card) for card in cards], game.rules.deal.first_dealer
    best = max(ranks) if rule == "high_card" else min(ranks)
    return tuple(player for player, rank in enumerate(ranks) if rank == best or rule == "anyone")


class Match:
    def __init__(self, game: Game, players: int, dealer: int | None = None) -> None:
        self.game = game
        self.totals = [0] * players
        self.standing = Standing(tuple(range(players)))
        self.dealer = players - 1 if dealer is None else dealer
        self.carried = 0
        self.rows: list[Row] = []
        self._decided = 0  # hands that had a winner

    @property
    def playing(self) -> tuple[int, ...]:
        return self.standing.playing

    @property
    def winners(self) -> tuple[int, ...]:
        return self.standing.winners

    @property
    def seating(self) -> tuple[int, ...]:
        return tuple(sorted(self.playing, key=lambda player: (player - self.dealer - 1) % len(self.totals)))

    def balances(self) -> list[int]:
        """The totals, with what is left in the pot shared back as evenly as whole antes allow."""
        balances = list(self.totals)
        for ante in range(self.carried):
            balances[self.seating[ante % len(self.playing)]] += 1
        return balances

    def deal(self, rng: Random) -> Position:
        """The hand size stays as it began when players are put out."""
        return deal(self.game, len(self.playing), rng, self.game.rules.hand_size(len(self.totals)))

    def record(self, outcome: Outcome) -> None:
        seating, mode = self.seating, mode_of(self.game.rules)
        settlement = mode.settle(outcome, self.carried)
        scores = dict(zip(seating, settlement.scores, strict=True))
        for player, score in scores.items():
            self.totals[player] += score
        self.carried = settlement.carried
        pot = self.carried + sum(payment.stakes for payment in settlement.payments if payment.why == "share")
        self.rows.append(Row(self.dealer, seating, outcome, scores, tuple(self.totals), pot, self.carried))
        self._decided += bool(outcome.winners)
        most = self.game.rules.scoring.hands
        self.standing = mode.judge(self.standing, self.totals, stops=most is not None and self._decided >= most)
        self.dealer = self._next_dealer([seating[seat] for seat in outcome.winners])

    def _next_dealer(self, winners: Sequence[int]) -> int:
        rule, seating = self.game.rules.deal.next_dealer, self.seating
        if rule == "left" or len(winners) != 1 or winners[0] not in seating:
            return seating[0]
        return winners[0] if rule == "winner" else seating[seating.index(winners[0]) - 1]
