"""What an outcome is worth, and when a match is over: one class for each scoring mode."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tonkprint.engine.endings import Outcome
from tonkprint.rules.card_kinds import TOP_COUNT
from tonkprint.rules.model import Rules

POT = -1  # a payer or payee that is not a seat
LEAST_GAP = 1  # points, where stakes go by the gap between two counts

PaidFor = Literal["win", "caught", "lowest", "ante", "share", "side_bet"]
AddedFor = Literal["count", "penalty", "bonus"]


class Payment(NamedTuple):
    payer: int
    payee: int
    stakes: int
    why: PaidFor
    gap: int = 1  # the points that it was multiplied by


class Addition(NamedTuple):
    seat: int
    points: int
    why: AddedFor


class Settlement(NamedTuple):
    scores: tuple[int, ...]  # net stakes, points added, or hands won
    payments: tuple[Payment, ...] = ()
    carried: int = 0  # the stakes left in the pot
    additions: tuple[Addition, ...] = ()


class Standing(NamedTuple):
    playing: tuple[int, ...]
    winners: tuple[int, ...] = ()
    tie_break: bool = False  # the match is over but for the players level in the lead


class Mode(ABC):
    low_is_good = False
    has_pot = False
    puts_players_out = False
    newcomers_start_level = False  # with the worst total still in, and not at 0

    def __init__(self, rules: Rules, stake: int = 1) -> None:
        """Money is in whole stakes, unless `stake` says how many of some smaller coin make one."""
        self.rules, self.scoring, self.stake = rules, rules.scoring, stake

    @abstractmethod
    def settle(self, outcome: Outcome, carried: int = 0) -> Settlement: ...

    @property
    def pays_by_places(self) -> bool:
        """Whether all that matters of the counts is which are lower than which."""
        return False

    def edges(self, outcome: Outcome) -> tuple[float, ...]:
        """How much better than the table's average each seat does from the play, which a side bet is no part of."""
        scores = self.settle(outcome.without_side_bet()).scores
        average, sign = sum(scores) / len(scores), -1 if self.low_is_good else 1
        return tuple([sign * (score - average) for score in scores])

    def leaders(self, totals: Sequence[int], players: Sequence[int]) -> tuple[int, ...]:
        best = (min if self.low_is_good else max)([totals[player] for player in players], default=0)
        return tuple([player for player in players if totals[player] == best])

    def judge(self, standing: Standing, totals: Sequence[int], *, stops: bool) -> Standing:
        """After a hand. `stops` is whether the agreed number of hands has been played."""
        leaders = self.leaders(totals, standing.playing)
        is_over = stops or self._has_won(totals[leaders[0]], len(leaders))
        return standing._replace(winners=leaders) if is_over else standing

    def _has_won(self, best: int, leaders: int) -> bool:
        return False


class ForMoney(Mode):
    @property
    def pays_by_places(self) -> bool:
        return self.scoring.by == "hand" and not self.scoring.pays.low_drop

    def settle(self, outcome: Outcome, carried: int = 0) -> Settlement:
        owed = self._payments(outcome, carried) + self.side_bet(outcome.side_bet, len(outcome.counts))
        return self.balance([payment for payment in owed if payment.stakes], len(outcome.counts), carried)

    def side_bet(self, winner: int | None, players: int) -> list[Payment]:
        bet = self.rules.side_bet
        if winner is None or bet is None:
            return []
        return [Payment(seat, winner, bet.pays * self.stake, "side_bet") for seat in range(players) if seat != winner]

    @staticmethod
    def balance(payments: Sequence[Payment], players: int, carried: int = 0) -> Settlement:
        net = [0] * players + [carried]  # the pot is last, at index POT
        for payment in payments:
            net[payment.payer] -= payment.stakes
            net[payment.payee] += payment.stakes
        return Settlement(tuple(net[:POT]), tuple(payments), net[POT])

    @abstractmethod
    def _payments(self, outcome: Outcome, carried: int) -> list[Payment]: ...

    def _multiple(self, outcome: Outcome) -> int:
        if outcome.deal_win:
            return outcome.deal_win.multiple
        pays = self.scoring.pays
        if outcome.ending == "drop":
            return max([pays.drop, *(times for most, times in pays.low_drop if min(outcome.counts) <= most)])
        if outcome.dropper_was_tied and pays.tied is not None:
            return pays.tied
        multiple: int = getattr(pays, outcome.ending)
        return multiple

    def _has_won(self, best: int, leaders: int) -> bool:
        return self.scoring.target is not None and best >= self.scoring.target * self.stake


class ForStakes(ForMoney):
    def _payments(self, outcome: Outcome, carried: int) -> list[Payment]:
        if outcome.ending == "caught" and outcome.dropper is not None:
            payments = self._catch(outcome, outcome.dropper)
        else:
            losers, price = outcome.losers, self._multiple(outcome) * self.stake if outcome.winners else 0
            payments = [Payment(lost, won, price, "win") for won in outcome.winners for lost in losers]
        if self.scoring.by == "hand" or outcome.on_deal:
            return payments
        gaps = [max(abs(outcome.counts[paid.payer] - outcome.counts[paid.payee]), LEAST_GAP) for paid in payments]
        return [paid._replace(stakes=paid.stakes * gap, gap=gap) for paid, gap in zip(payments, gaps, strict=True)]

    def _catch(self, outcome: Outcome, dropper: int) -> list[Payment]:
        winners, counts, losers = outcome.winners, outcome.counts, outcome.losers
        opponents = [seat for seat in range(len(counts)) if seat != dropper]
        payees = {
            "at_or_below": [seat for seat in opponents if counts[seat] <= counts[dropper]],
            "below": [seat for seat in opponents if counts[seat] < counts[dropper]],
            "lowest": list(winners),
            "everyone": opponents,
            "lowest_for_table": list(winners),
        }[self.scoring.caught_pays]
        penalty = self._multiple(outcome) * self.stake
        if self.scoring.caught_pays == "lowest_for_table":
            penalty *= len(opponents)
        payers = {
            "everyone": losers,
            "all_but_dropper": [seat for seat in losers if seat != dropper],
            "higher_hands": [seat for seat in losers if counts[seat] > counts[dropper]],
            "nobody": [],
        }[self.scoring.lowest_collects]
        return [Payment(dropper, payee, penalty, "caught") for payee in payees] + [
            Payment(payer, winner, self.stake, "lowest") for winner in winners for payer in payers
        ]


class ForAPot(ForMoney):
    has_pot = True

    def _payments(self, outcome: Outcome, carried: int) -> list[Payment]:
        payments = [Payment(seat, POT, self.stake, "ante") for seat in range(len(outcome.counts))]
        if not outcome.winners:
            return payments
        if outcome.ending == "caught" and outcome.dropper is not None:
            penalty = self.scoring.pot_penalty * (carried + len(payments) * self.stake)
            payments.append(Payment(outcome.dropper, POT, penalty, "caught"))
        else:
            more = max(self._multiple(outcome) - 1, 0) * self.stake
            payments += [Payment(loser, POT, more, "win") for loser in outcome.losers]
        share = (carried + sum(payment.stakes for payment in payments)) // len(outcome.winners)
        if len(outcome.winners) > 1:
            share -= share % self.stake  # a pot is split in whole antes
        return payments + [Payment(POT, winner, share, "share") for winner in outcome.winners]


class ForPoints(Mode):
    low_is_good = puts_players_out = newcomers_start_level = True

    def settle(self, outcome: Outcome, carried: int = 0) -> Settlement:
        scores = [0] * len(outcome.counts)
        additions = tuple(item for seat in range(len(scores)) for item in self._additions(outcome, seat) if item.points)
        for seat, points, _ in additions:
            scores[seat] += points
        return Settlement(tuple(scores), additions=additions)

    def _additions(self, outcome: Outcome, seat: int) -> list[Addition]:
        points, count = self.scoring.points, outcome.counts[seat]
        if not outcome.winners:
            return []
        if self.scoring.by == "difference" and not outcome.on_deal:
            count -= outcome.counts[outcome.winners[0]]
        if seat in outcome.winners:
            if outcome.ending in ("deal_win", "tonk_out"):
                return [Addition(seat, -points.tonk_bonus, "bonus")]
            return [Addition(seat, count, "count")] if points.winner_scores == "count" else []
        if seat == outcome.dropper:
            return [
                Addition(seat, count * points.caught_multiplier, "count"),
                Addition(seat, points.caught_penalty, "penalty"),
            ]
        return [Addition(seat, count, "count")]

    def judge(self, standing: Standing, totals: Sequence[int], *, stops: bool) -> Standing:
        points = self.scoring.points
        playing = tuple(player for player in standing.playing if not points.limit or totals[player] < points.limit)
        reached = len(playing) < len(standing.playing)
        over = stops or standing.tie_break or not playing or (reached and points.at_limit == "lowest_wins")
        if over:
            playing = self.leaders(totals, standing.playing)
        return Standing(playing, playing if len(playing) == 1 else (), over)


class ForWins(Mode):
    @property
    def pays_by_places(self) -> bool:
        return True

    def settle(self, outcome: Outcome, carried: int = 0) -> Settlement:
        worth: int = getattr(self.scoring.wins, outcome.ending) if outcome.winners else 0
        return Settlement(tuple(worth if seat in outcome.winners else 0 for seat in range(len(outcome.counts))))

    def _has_won(self, best: int, leaders: int) -> bool:
        return best >= self.scoring.first_to and leaders == 1


_MODES: dict[str, type[Mode]] = {"stakes": ForStakes, "pot": ForAPot, "points": ForPoints, "hands_won": ForWins}


def mode_of(rules: Rules, stake: int = 1) -> Mode:
    return _MODES[rules.scoring.mode](rules, stake)


def settle(rules: Rules, outcome: Outcome, carried: int = 0) -> Settlement:
    return mode_of(rules).settle(outcome, carried)


def counts_that_matter(rules: Rules, outcome: Outcome) -> list[int]:
    """The seats whose counts change the score of a hand that ends this way. The outcome's own counts are ignored."""
    seats = range(len(outcome.counts))
    usual = [TOP_COUNT + 1 if seat in outcome.winners else 2 * TOP_COUNT for seat in seats]

    def scores(changed: int | None = None) -> tuple[int, ...]:
        other = 0 if changed in outcome.winners else 3 * TOP_COUNT
        counts = tuple(other if seat == changed else usual[seat] for seat in seats)
        return settle(rules, outcome._replace(counts=counts)).scores

    unchanged = scores()
    return [seat for seat in seats if scores(seat) != unchanged]
