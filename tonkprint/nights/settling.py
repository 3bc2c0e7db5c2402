"""Settling up from the balances on a paper pad."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

from tonkprint.engine.settling_up import fewest_payments
from tonkprint.errors import TonkprintError
from tonkprint.nights.records import Transfer
from tonkprint.nights.typed_sums import split_sign
from tonkprint.referee.answer import Answer
from tonkprint.rules.kinds import BadValue, quoted
from tonkprint.rules.money import agrees, in_whole_units, is_currency, is_small_coin, read_amount
from tonkprint.rules.names import MOST_NAMES, read_name
from tonkprint.wording import night
from tonkprint.wording.amounts import json_number

# After a number, these say which way the money goes, and are no name for it.
_DIRECTION = re.compile(
    r"(?i)^[-−–—/]|[-−–—/]$|[=<>?!:;)\[\]{}↑↓]|\b(?:ow(?:e[ds]?|ing)|due|up|down|in|out|ahead|behind|short|over|under"
    r"|w[io]ns?|winnings|los[et]s?|loss|losses|gains?|profit|debt|debit|credit|[cd]r|neg|negative|positive|paid|pays?"
    r"|gets?|back|even)\b"
)
_PLAINLY_A_UNIT = re.compile(r"(?i:chips?|points?|pts?|stakes?|kr|zł)|[A-Z]{3}")
_SIGN_FIRST = "write a loss with a minus sign in front, as in Ray=-6, and a gain as a plain amount"


def _read_balance(typed: str) -> tuple[Decimal, str]:
    sign, unsigned = split_sign(typed)
    amount, unit = in_whole_units(*read_amount(unsigned))
    if _DIRECTION.search(unit):
        raise BadValue(f"{quoted(unit)} is not a kind of money; {_SIGN_FIRST}")
    return amount if sign > 0 else -amount, unit


def _check_unit(unit: str, *, is_on_all: bool) -> None:
    """A strange word beside only some of the amounts may be saying who lost."""
    if unit and not (is_on_all or is_currency(unit) or is_small_coin(unit) or _PLAINLY_A_UNIT.fullmatch(unit)):
        raise TonkprintError(
            f"{quoted(unit)} follows only some balances; if it is what you play for, write it after each or after "
            f"none; if not, {_SIGN_FIRST}"
        )


def payments_for(balances: Mapping[str, Decimal]) -> list[Transfer]:
    """The fewest that clear them. They add up to zero."""
    names, debts = list(balances), fewest_payments([int(balance * 100) for balance in balances.values()])
    return [Transfer(names[payer], names[payee], Decimal(cents) / 100) for payer, payee, cents in debts]


def settle_up(typed: Iterable[tuple[str, object]]) -> Answer:
    """Each name with its balance, as people write money."""
    balances: dict[str, Decimal] = {}
    unit, is_on_all = "", True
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
        balances[name], unit, is_on_all = amount, unit or its_unit, is_on_all and bool(its_unit or not amount)
    _check_unit(unit, is_on_all=is_on_all)
    if sum(balances.values()):
        raise TonkprintError(night.balances_miss(balances, unit))
    owed = payments_for(balances)
    data = {
        "balances": {name: json_number(balance) for name, balance in balances.items()},
        "settle": [transfer.data for transfer in owed],
    }
    read = (night.balances_read(balances, unit),) if balances else ()
    return Answer(data, story=read, remarks=tuple(night.settling_up(owed, unit)))
