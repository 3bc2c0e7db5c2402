"""A hand that is scored by the table's own amounts: who pays whom, and who counts as its winner."""

from collections.abc import Sequence

from tonkprint.engine.endings import Ending, Outcome
from tonkprint.engine.scoring import POT, Mode, PaidFor, Payment, Settlement
from tonkprint.engine.settling_up import fewest_payments
from tonkprint.nights.log import Played


def as_settlement(mode: Mode, scores: Sequence[int], pot: int) -> Settlement:
    """What the players lose on the whole goes into the pot, and what they gain comes out of it."""
    if not mode.scoring.for_money:
        return Settlement(tuple(scores))
    seats, payments = [*range(len(scores)), POT], []
    for payer, payee, amount in fewest_payments([*scores, -sum(scores)]):
        why: PaidFor = "share" if seats[payer] == POT else "ante" if seats[payee] == POT else "win"
        payments.append(Payment(seats[payer], seats[payee], amount, why))
    return Settlement(tuple(scores), tuple(payments), pot - sum(scores))


def winners_by_scores(mode: Mode, entry: Played, names: Sequence[str], scores: Sequence[int]) -> tuple[int, ...]:
    """For a hand whose entry leaves it in doubt: whoever gained most, side bet apart; nobody if all did alike."""
    seats = range(len(names))
    if entry.ending == "stock_out" and entry.by:
        return tuple(map(names.index, entry.by))
    if entry.side_bet:
        bet = mode.settle(Outcome("called_off", (), (0,) * len(names), side_bet=names.index(entry.side_bet)))
        scores = [score - on_the_side for score, on_the_side in zip(scores, bet.scores, strict=True)]
    best = mode.leaders(scores, seats)
    has_gained = mode.low_is_good or scores[best[0]] > 0
    return best if has_gained and len(best) < len(seats) else ()


def ending_by_winners(entry: Played, winners: Sequence[str]) -> Ending:
    if not winners:
        return "wash"
    return "caught" if entry.ending == "drop" and not entry.by.keys() & set(winners) else entry.ending
