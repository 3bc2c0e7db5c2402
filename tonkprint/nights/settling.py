"""Settling up by name and in money, from a night's balances or from a paper pad's."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from tonkprint.engine.settling_up import fewest_payments
from tonkprint.errors import TonkprintError
from tonkprint.referee.answer import Answer
from tonkprint.rules.kinds import BadValue, quoted
from tonkprint.rules.money import agrees, in_whole_units, read_amount
from tonkprint.rules.names import MOST_NAMES, read_name
from tonkprint.wording import night
from tonkprint.wording.amounts import json_number

_SIGNED = re.compile(r"\s*(?P<currency>[^\d\s.,+−–-]*)\s*(?P<sign>[+−–-]?)\s*(?P<rest>.*)", re.DOTALL)


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: Decimal

    @property
    def data(self) -> dict[str, Any]:
        return {"from": self.payer, "to": self.payee, "amount": json_number(self.amount)}


def transfers(balances: Mapping[str, Decimal]) -> list[Transfer]:
    names, cents = list(balances), [round(balance * 100) for balance in balances.values()]
    return [Transfer(names[payer], names[payee], Decimal(owed) / 100) for payer, payee, owed in fewest_payments(cents)]


def _read_balance(typed: str) -> tuple[Decimal, str]:
    """The sign may stand on either side of a currency's."""
    parts = _SIGNED.fullmatch(typed)
    assert parts
    amount, unit = in_whole_units(*read_amount(parts["currency"] + parts["rest"] or typed))
    return -amount if parts["sign"] not in ("", "+") else amount, unit


def settle_up(typed: Iterable[tuple[str, object]]) -> Answer:
    """Each name with its balance, as people write money."""
    balances: dict[str, Decimal] = {}
    unit = ""
    for given, balance in typed:
        try:
            name, (amount, its_unit) = read_name(given), _read_balance(str(balance))
            if name.casefold() in map(str.casefold, balances):
                raise BadValue(f"{name} is given twice; give each player once")
            if unit and its_unit and not agrees(its_unit, unit):
                raise BadValue(f"the others are in {quoted(unit)}; write every balance in the same money")
            if len(balances) == MOST_NAMES:
                raise BadValue(f"that makes more than {MOST_NAMES} players; settle each table by itself")
        except BadValue as error:
            raise TonkprintError(f"{quoted(f'{given}={balance}')}: {error}") from None
        balances[name], unit = amount, unit or its_unit
    if miss := sum(balances.values()):
        raise TonkprintError(night.balances_miss(Decimal(miss), unit))
    owed = transfers(balances)
    return Answer({"settle": [transfer.data for transfer in owed]}, remarks=tuple(night.settling_up(owed, unit)))
