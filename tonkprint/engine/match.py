"""A match: who deals, the running totals, who is out, and who has won. Players are numbered clockwise."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from tonkprint.cards import Card, rank_of
from tonkprint.engine.endings import Outcome
from tonkprint.engine.game import Game
from tonkprint.engine.scoring import Settlement, Standing, mode_of
from tonkprint.engine.state import Position, deal


class ScoredHand(NamedTuple):
    """One hand, as it goes on the pad."""

    dealer: int
    seating: tuple[int, ...]  # the players in turn order
    outcome: Outcome
    scores: dict[int, int]  # by player
    totals: tuple[int, ...]
    settlement: Settlement  # by seat

    @property
    def carried(self) -> int:
        return self.settlement.carried

    @property
    def pot(self) -> int:
        """All that was paid in or carried in."""
        return self.carried + sum(payment.stakes for payment in self.settlement.payments if payment.why == "share")


class _NextDeal(NamedTuple):
    beside: int  # a player
    step: int  # chairs to their left


def cut(game: Game, cards: Sequence[Card]) -> tuple[int, ...]:
    """Who may deal first, given the card that each player cut. Several must cut again, or just agree."""
    ranks, rule = [rank_of(card) for card in cards], game.rules.deal.first_dealer
    best = max(ranks) if rule == "high_card" else min(ranks)
    return tuple(player for player, rank in enumerate(ranks) if rank == best or rule == "anyone")


class Match:
    def __init__(self, game: Game, players: int, dealer: int | None = None) -> None:
        self.game = game
        self.totals = [0] * players
        self.paid_aside = [Fraction(0)] * players  # in stakes: what changed hands outside the play
        self.standing = Standing(tuple(range(players)))
        self.circle = list(range(players))  # everyone who has sat down, clockwise
        self.carried = 0
        self.rows: list[ScoredHand] = []
        self._decided = 0  # hands that had a winner
        self._next_deal = _NextDeal(players - 1 if dealer is None else dealer, 0)

    @property
    def playing(self) -> tuple[int, ...]:
        return self.standing.playing

    @property
    def winners(self) -> tuple[int, ...]:
        return self.standing.winners

    def _clockwise_from(self, player: int) -> list[int]:
        """Those who are playing, from this player's chair on."""
        start, playing = self.circle.index(player), set(self.playing)
        return [other for other in self.circle[start:] + self.circle[:start] if other in playing]

    @property
    def dealer(self) -> int:
        """Worked out when asked, so that it follows people coming and going."""
        player, step = self._next_deal
        around = self._clockwise_from(player) or [player]
        return around[step % len(around)] if around[0] == player or step < 0 else around[0]

    @property
    def seating(self) -> tuple[int, ...]:
        """In turn order: the dealer is last."""
        around = self._clockwise_from(self.dealer)
        return (*around[1:], *around[:1])

    def pot_shares(self) -> list[int]:
        """What is left in the pot, shared among those who last paid in, as evenly as whole antes allow."""
        shares = [0] * len(self.totals)
        if self.carried:
            seating = self.rows[-1].seating
            each, odd = divmod(self.carried, len(seating))
            for seat, player in enumerate(seating):
                shares[player] = each + (seat < odd)
        return shares

    def balances(self) -> list[int]:
        """What the hands have won and lost, with the pot shared back."""
        return [total + share for total, share in zip(self.totals, self.pot_shares(), strict=True)]

    def deal(self, rng: Random) -> Position:
        """The hand size stays as it began when players are put out."""
        return deal(self.game, len(self.playing), rng, self.game.rules.hand_size(len(self.totals)))

    def enroll(self) -> int:
        """A newcomer, who has yet to sit down."""
        self.totals.append(mode_of(self.game.rules).newcomers_total([self.totals[player] for player in self.playing]))
        self.paid_aside.append(Fraction(0))
        self.circle.append(len(self.totals) - 1)
        return self.circle[-1]

    def sit_down(self, player: int, after: int | None = None) -> None:
        """To the left of `after`, or else in the player's old chair."""
        if after is not None:
            if self._next_deal.beside == player:
                self._next_deal = _NextDeal(self.dealer, 0)  # the deal does not follow them to the new chair
            self.circle.remove(player)
            self.circle.insert(self.circle.index(after) + 1, player)
        self.standing = self.standing._replace(playing=tuple(sorted((*self.playing, player))))

    def get_up(self, player: int) -> None:
        self.standing = self.standing._replace(playing=tuple(other for other in self.playing if other != player))

    def pay_aside(self, payer: int, payee: int, stakes: Fraction) -> None:
        self.paid_aside[payer] -= stakes
        self.paid_aside[payee] += stakes

    def record(self, outcome: Outcome) -> None:
        dealer, seating, mode = self.dealer, self.seating, mode_of(self.game.rules)
        settlement = mode.settle(outcome, self.carried)
        scores = dict(zip(seating, settlement.scores, strict=True))
        for player, score in scores.items():
            self.totals[player] += score
        self.carried = settlement.carried
        self.rows.append(ScoredHand(dealer, seating, outcome, scores, tuple(self.totals), settlement))
        self._decided += bool(outcome.winners)
        most = self.game.rules.scoring.hands
        standings = [total + aside for total, aside in zip(self.totals, self.paid_aside, strict=True)]
        self.standing = mode.judge(self.standing, standings, stops=most is not None and self._decided >= most)
        rule, winners = self.game.rules.deal.next_dealer, [seating[seat] for seat in outcome.winners]
        if rule == "left" or len(winners) != 1 or winners[0] not in self.playing:
            self._next_deal = _NextDeal(dealer, 1)
        else:
            self._next_deal = _NextDeal(winners[0], 0 if rule == "winner" else -1)
