"""A match: who deals, the running totals, who is out, and who has won. Players are numbered clockwise."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tonkprint.cards import Card, rank_of
from tonkprint.engine.endings import Outcome
from tonkprint.engine.game import Game
from tonkprint.engine.pot import Pot
from tonkprint.engine.scoring import Settlement, Standing, mode_of
from tonkprint.engine.state import Position, deal
from tonkprint.rules.card_kinds import FEWEST_PLAYERS
from tonkprint.rules.model import Rules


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


def with_players_out(rules: Rules) -> Rules:
    """The rules as they seat any one hand. A match that puts players out plays on, down to two."""
    fewest, most = rules.players
    if fewest == FEWEST_PLAYERS or not mode_of(rules).puts_players_out:
        return rules
    cards = {players: rules.hand_size(max(players, fewest)) for players in range(FEWEST_PLAYERS, most + 1)}
    return rules.changed({"players": [FEWEST_PLAYERS, most], "deal.cards": cards})


def hand_sizes_among(rules: Rules, players: int) -> list[int]:
    """What so many may have been dealt, at a table that began with them or, if it puts players out, with more."""
    most = rules.players[1] if mode_of(rules).puts_players_out else players
    return sorted({rules.hand_size(began) for began in rules.table_sizes if players <= began <= most})


class Match:
    """`record` enters a whole hand. A scorekeeper, who may know only part of one, takes its steps one by one."""

    def __init__(self, game: Game, players: int, dealer: int | None = None, stake: int = 1) -> None:
        """Money is in whole stakes, unless `stake` says how many of some smaller coin make one."""
        self.game = game
        self.mode = mode_of(game.rules, stake)
        self.totals = [0] * players
        self.standing = Standing(tuple(range(players)))
        self.circle = list(range(players))  # everyone who has sat down, clockwise
        self.out: list[int] = []
        self.pot = Pot()
        self.rows: list[ScoredHand] = []
        self._as_begun = self.mode  # a target is so many of the stakes that the match began with
        self._decided = 0  # hands that had a winner
        self._missed_a_hand: set[int] = set()
        self._won_by_staying = False
        self._next_deal = _NextDeal(players - 1 if dealer is None else dealer, 0)

    @property
    def playing(self) -> tuple[int, ...]:
        return self.standing.playing

    @property
    def winners(self) -> tuple[int, ...]:
        return self.standing.winners

    @property
    def is_closed(self) -> bool:
        """Won for good. A win that came only of the others' leaving lasts until someone sits down."""
        return bool(self.winners) and not self._won_by_staying

    @property
    def has_run_its_hands(self) -> bool:
        most = self.game.rules.scoring.hands
        return most is not None and self._decided >= most

    def clockwise_from(self, player: int) -> list[int]:
        """Those who are playing, from this player's chair on."""
        start, playing = self.circle.index(player), self.playing
        return [other for other in self.circle[start:] + self.circle[:start] if other in playing]

    @property
    def dealer(self) -> int:
        """Worked out when asked, so that it follows people coming and going."""
        player, step = self._next_deal
        around = self.clockwise_from(player) or [player]
        return around[step % len(around)] if around[0] == player or step < 0 else around[0]

    @property
    def seating(self) -> tuple[int, ...]:
        """In turn order: the dealer is last."""
        around = self.clockwise_from(self.dealer)
        return (*around[1:], *around[:1])

    def balances(self) -> list[int]:
        """The totals, with the pot given back."""
        back = self.pot.given_back()
        return [total + back[player] for player, total in enumerate(self.totals)]

    def deal(self, rng: Random) -> Position:
        """The hand size stays as it began when players are put out."""
        return deal(self.game, len(self.playing), rng, self.game.rules.hand_size(len(self.totals)))

    def set_stake(self, stake: int, *, as_begun: bool = False) -> None:
        self.mode = mode_of(self.game.rules, stake)
        if as_begun:
            self._as_begun = self.mode

    def enroll(self) -> int:
        """A newcomer, who has yet to sit down."""
        self.totals.append(self._newcomers_total(0))
        self.circle.append(len(self.totals) - 1)
        return self.circle[-1]

    def _newcomers_total(self, otherwise: int) -> int:
        level = [self.totals[player] for player in self.playing if self.mode.newcomers_start_level]
        return max(level, default=otherwise)

    def has_missed_a_hand(self, player: int) -> bool:
        return player in self._missed_a_hand

    def sit_down(self, player: int, after: int | None = None) -> None:
        """To the left of `after`, or else in the player's old chair. Nobody gains by having sat hands out."""
        if self.has_missed_a_hand(player):
            self.totals[player] = max(self.totals[player], self._newcomers_total(self.totals[player]))
            self._missed_a_hand.remove(player)
        if after is not None:
            if self._next_deal.beside == player:
                self._next_deal = _NextDeal(self.dealer, 0)  # the deal does not follow them to the new chair
            self.circle.remove(player)
            self.circle.insert(self.circle.index(after) + 1, player)
        self.standing = self.standing._replace(playing=tuple(sorted((*self.playing, player))), winners=())
        self._won_by_staying = False

    def get_up(self, player: int) -> None:
        self.standing = self.standing._replace(playing=tuple(other for other in self.playing if other != player))

    def judge_who_stays(self) -> None:
        """Once the match has put someone out, or come to a tie-break, the last one left wins."""
        if len(self.playing) == 1 and not self.winners and (self.out or self.standing.tie_break):
            self.standing, self._won_by_staying = self.standing._replace(winners=self.playing), True

    def pay_aside(self, payer: int, payee: int, amount: int) -> None:
        """A loss outside the play."""
        self.totals[payer] -= amount
        self.totals[payee] += amount

    def price(self, outcome: Outcome) -> Settlement:
        return self.mode.settle(outcome, self.pot.amount)

    def add(self, seating: Sequence[int], settlement: Settlement) -> None:
        for player, score in zip(seating, settlement.scores, strict=True):
            self.totals[player] += score
        self.pot.follow(seating, settlement, self.mode.stake)

    @property
    def deal_follows_the_winner(self) -> bool:
        return self.game.rules.deal.next_dealer != "left"

    def count_hand(self, winners: Sequence[int]) -> None:
        self._decided += bool(winners)
        self._missed_a_hand.update(player for player in self.circle if player not in self.playing)

    def judge(self) -> None:
        before = self.seating
        self.standing = self._as_begun.judge(self.standing, self.totals, stops=self.has_run_its_hands)
        self.out += [player for player in before if player not in self.playing]

    def pass_the_deal(self, dealer: int, winners: Sequence[int]) -> bool:
        """Whether it went by the winner's chair, and not by the dealer's."""
        by_winner = self.deal_follows_the_winner and len(winners) == 1 and winners[0] in self.playing
        step = 0 if self.game.rules.deal.next_dealer == "winner" else -1
        self._next_deal = _NextDeal(winners[0], step) if by_winner else _NextDeal(dealer, 1)
        return by_winner

    def record(self, outcome: Outcome) -> None:
        seating, settlement = self.seating, self.price(outcome)
        dealer, winners = seating[-1], [seating[seat] for seat in outcome.winners]
        self.add(seating, settlement)
        scores = dict(zip(seating, settlement.scores, strict=True))
        self.rows.append(ScoredHand(dealer, seating, outcome, scores, tuple(self.totals), settlement))
        self.count_hand(winners)
        self.judge()
        self.pass_the_deal(dealer, winners)
