"""Who pays whom, gathered for the picture of it."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import reduce
from operator import add
from typing import TypedDict, TypeVar

_Who = TypeVar("_Who")
_Amount = TypeVar("_Amount", int, Decimal)


class Payer(TypedDict):
    name: str
    amount: str


class Flow(TypedDict):
    """Everything that one player is paid."""

    payers: list[Payer]
    payee: str
    gets: str


def flows_of(
    payments: Iterable[tuple[_Who, _Who, _Amount]], name: Callable[[_Who], str], money: Callable[[_Amount], str]
) -> list[Flow]:
    """In the order that each payee is first paid."""
    paid: dict[_Who, dict[_Who, _Amount]] = {}
    for payer, payee, amount in payments:
        payers = paid.setdefault(payee, {})
        payers[payer] = payers.get(payer, 0) + amount
    return [
        Flow(
            payers=[Payer(name=name(payer), amount=money(amount)) for payer, amount in payers.items()],
            payee=name(payee),
            gets=money(reduce(add, payers.values())),
        )
        for payee, payers in paid.items()
    ]
