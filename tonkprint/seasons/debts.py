"""What is still owed after many nights."""

from collections.abc import Sequence
from decimal import Decimal

from tonkprint.engine.settling_up import Debt, still_owed
from tonkprint.nights.records import Transfer
from tonkprint.seasons.tally import NightTally

_PLACES = 4  # a night that is counted in cents may hold hundredths of one


def carried(nights: Sequence[NightTally]) -> tuple[Transfer, ...]:
    """In the fewest payments. Paying one of them at the end of the last night leaves the others as they were."""
    since = max((number for number, night in enumerate(nights) if night.squares_the_past), default=0)
    owing = [night for night in nights[since:] if night.owed or night is nights[-1]]
    names = list(dict.fromkeys(name for night in owing for name in night.outings))
    numbers, balances = {name: number for number, name in enumerate(names)}, [0] * len(names)

    def debts(payments: Sequence[Transfer]) -> list[Debt]:
        return [Debt(numbers[payer], numbers[payee], int(amount.scaleb(_PLACES))) for payer, payee, amount in payments]

    cash = debts(nights[-1].last_cash)
    for payer, payee, amount in (*(debt for night in owing for debt in debts(night.owed)), *cash):
        balances[payer] -= amount
        balances[payee] += amount
    return tuple(
        Transfer(names[payer], names[payee], Decimal(amount).scaleb(-_PLACES))
        for payer, payee, amount in still_owed(balances, cash)
    )
