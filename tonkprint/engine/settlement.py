"""What an outcome is worth: who pays whom, and what goes on the pad. Money is counted in whole stakes."""

from typing import Literal, NamedTuple

from tonkprint.engine.endings import Outcome
from tonkprint.rules.model import Points, Scoring

POT = -1  # a payer or payee that is not a seat


class Payment(NamedTuple):
    payer: int
    payee: int
    stakes: int
    why: Literal["win", "caught", "lowest", "ante", "share"]


class Settlement(NamedTuple):
    scores: tuple[int, ...]  # net stakes, points added, or hands won
    payments: tuple[Payment, ...] = ()
    carried: int = 0  # the stakes left in the pot


def settle(scoring: Scoring, outcome: Outcome, carried: int = 0) -> Settlement:
    seats = range(len(outcome.counts))
    if scoring.mode == "points":
        return Settlement(tuple(_points(scoring.points, outcome, seat) for seat in seats))
    if scoring.mode == "hands_won":
        return Settlement(tuple(int(seat in outcome.winners) for seat in seats))
    payments = _pot(scoring, outcome, carried) if scoring.mode == "pot" else _stakes(scoring, outcome)
    net = [0 for _ in seats] + [carried]  # the pot is last, at index POT
    for payment in payments:
        net[payment.payer] -= payment.stakes
        net[payment.payee] += payment.stakes
    return Settlement(tuple(net[:POT]), tuple(payment for payment in payments if payment.stakes), net[POT])


def _losers(outcome: Outcome) -> list[int]:
    return [seat for seat in range(len(outcome.counts)) if seat not in outcome.winners]


def _stakes(scoring: Scoring, outcome: Outcome) -> list[Payment]:
    winners, counts, dropper, losers = outcome.winners, outcome.counts, outcome.dropper, _losers(outcome)
    if outcome.ending != "caught" or dropper is None:
        return [Payment(loser, winner, outcome.multiple, "win") for winner in winners for loser in losers]
    opponents = [seat for seat in range(len(counts)) if seat != dropper]
    payees = {
        "at_or_below": [seat for seat in opponents if counts[seat] <= counts[dropper]],
        "lowest": list(winners),
        "everyone": opponents,
        "lowest_for_table": list(winners),
    }[scoring.caught_pays]
    penalty = outcome.multiple * (len(opponents) if scoring.caught_pays == "lowest_for_table" else 1)
    payers = {
        "everyone": losers,
        "all_but_dropper": [seat for seat in losers if seat != dropper],
        "higher_hands": [seat for seat in losers if counts[seat] > counts[dropper]],
        "nobody": [],
    }[scoring.lowest_collects]
    return [Payment(dropper, payee, penalty, "caught") for payee in payees] + [
        Payment(payer, winner, 1, "lowest") for winner in winners for payer in payers
    ]


def _pot(scoring: Scoring, outcome: Outcome, carried: int) -> list[Payment]:
    payments = [Payment(seat, POT, 1, "ante") for seat in range(len(outcome.counts))]
    if not outcome.winners:
        return payments
    if outcome.ending == "caught" and outcome.dropper is not None:
        payments.append(Payment(outcome.dropper, POT, scoring.pot_penalty * (carried + len(payments)), "caught"))
    else:
        payments += [Payment(loser, POT, max(outcome.multiple - 1, 0), "win") for loser in _losers(outcome)]
    share = (carried + sum(payment.stakes for payment in payments)) // len(outcome.winners)
    return payments + [Payment(POT, winner, share, "share") for winner in outcome.winners]


def _points(points: Points, outcome: Outcome, seat: int) -> int:
    count = outcome.counts[seat]
    if outcome.ending == "wash":
        return 0
    if seat in outcome.winners:
        if outcome.ending in ("deal_win", "tonk_out"):
            return -points.tonk_bonus
        return count if points.winner_scores == "count" else 0
    if seat == outcome.dropper:
        return count * points.caught_multiplier + points.caught_penalty
    return count
