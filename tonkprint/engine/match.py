"""A match: who deals, the running totals, who is out, and who has won. Players are numbered clockwise."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tonkprint.engine.endings import Outcome
from tonkprint.engine.game import Game
from tonkprint.engine.settlement import settle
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
        self.playing = list(range(players))
        self.dealer = players - 1
        self.carried = 0
        self.rows: list[Row] = []
        self.winners: tuple[int, ...] = ()
        self._tie_break = False

    @property
    def seating(self) -> tuple[int, ...]:
        return tuple(sorted(self.playing, key=lambda player: (player - self.dealer - 1) % len(self.totals)))

    def deal(self, rng: Random) -> Position:
        """The hand size stays as it began when players are put out."""
        return deal(self.game, len(self.playing), rng, self.game.rules.hand_size(len(self.totals)))

    def record(self, outcome: Outcome) -> None:
        seating = self.seating
        settlement = settle(self.game.rules.scoring, outcome, self.carried)
        scores = dict(zip(seating, settlement.scores, strict=True))
        for player, score in scores.items():
            self.totals[player] += score
        self.carried = settlement.carried
        pot = self.carried + sum(payment.stakes for payment in settlement.payments if payment.why == "share")
        self.rows.append(Row(self.dealer, seating, outcome, scores, tuple(self.totals), pot, self.carried))
        self._judge()
        if self.game.rules.deal.next_dealer == "winner" and len(outcome.winners) == 1:
            self.dealer = seating[outcome.winners[0]]
            if self.dealer in self.playing:
                return
        self.dealer = self.seating[0]

    def _level_on(self, total: int, players: Sequence[int]) -> list[int]:
        return [player for player in players if self.totals[player] == total]

    def _judge(self) -> None:
        scoring = self.game.rules.scoring
        played = sum(row.outcome.ending != "wash" for row in self.rows)
        stops = scoring.hands is not None and played >= scoring.hands
        if scoring.mode == "points":
            self._judge_points(stops)
            return
        leaders = self._level_on(max(self.totals), self.playing)
        if stops or (scoring.mode == "hands_won" and max(self.totals) >= scoring.first_to and len(leaders) == 1):
            self.winners = tuple(leaders)

    def _judge_points(self, stops: bool) -> None:
        points = self.game.rules.scoring.points
        under = [player for player in self.playing if self.totals[player] < points.limit]
        reached = len(under) < len(self.playing)
        if stops or self._tie_break or not under or (reached and points.at_limit == "lowest_wins"):
            self._tie_break = True
            self.playing = self._level_on(min(self.totals[player] for player in self.playing), self.playing)
        else:
            self.playing = under
        if len(self.playing) == 1:
            self.winners = tuple(self.playing)
