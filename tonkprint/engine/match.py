"""A match: who deals, the running totals, who is out, and who has won. Players are numbered clockwise."""

from random import Random
from typing import NamedTuple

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


class Match:
    def __init__(self, game: Game, players: int) -> None:
        self.game = game
        self.totals = [0] * players
        self.standing = Standing(tuple(range(players)))
        self.dealer = players - 1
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
        if self.game.rules.deal.next_dealer == "winner" and len(outcome.winners) == 1:
            self.dealer = seating[outcome.winners[0]]
            if self.dealer in self.playing:
                return
        self.dealer = self.seating[0]
