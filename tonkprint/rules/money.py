"""Reading a stake as people write it: 5, 25¢, $.25, 0,25 € or 2 matchsticks."""

import re
from decimal import Decimal
from typing import Any

from tonkprint.rules.kinds import BadValue, Kind, quoted, read_text, scalar

TOP_STAKE = 1_000_000
LONGEST_UNIT = 24
SMALL_COINS = {"¢": "$", "c": "$", "cent": "$", "cents": "$", "p": "£", "pence": "£"}
_CURRENCY_NAMES = {"dollar": "$", "dollars": "$", "euro": "€", "euros": "€", "pound": "£", "pounds": "£"}
_AMOUNT = re.compile(r"(?P<before>[A-Z]{0,3}[$€£¥₹₽₩₱₦]|[A-Z]{3})?\s*(?P<number>[\d.,]+)\s*(?P<after>[^\d.,]*)")
_WANTED = "an amount such as 1, 25¢ or $0.50"


def _read_number(digits: str) -> Decimal:
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d\d?)?", digits):
        return Decimal(digits.replace(",", ""))
    if re.fullmatch(r"\d{1,12}|\d{0,12}[.,]\d\d?", digits):
        return Decimal(digits.replace(",", "."))
    raise BadValue(f"{quoted(digits)} is not a clear amount; use at most two decimals, as in 0.25 or 1000")


def read_stake(value: Any, unit_beside: str = "") -> tuple[Decimal, str]:
    """The amount, and the unit that its spelling implies, if any. 25¢ is 0.25 of a dollar, unless cents are counted."""
    typed = read_text(scalar(value, _WANTED), 60)
    match = _AMOUNT.fullmatch(typed)
    if not match or (match["before"] and match["after"]) or len(match["after"]) > LONGEST_UNIT:
        raise BadValue(f"{quoted(typed)} is not an amount; write {_WANTED}")
    amount, unit = _read_number(match["number"]), match["before"] or match["after"]
    if unit.lower() in SMALL_COINS and unit_beside.lower() not in (*SMALL_COINS, "penny", "pennies"):
        if amount % 1:
            raise BadValue(f"{quoted(typed)} is a fraction of the smallest coin; write it as in 25¢ or $0.25")
        amount, unit = amount / 100, SMALL_COINS[unit.lower()]
    if not 0 < amount <= TOP_STAKE:
        raise BadValue(
            f"{quoted(typed)} is out of range; write a stake from 0.01 to {TOP_STAKE:,} "
            "(to play for nothing, set scoring.mode to points or hands_won)"
        )
    return amount.quantize(Decimal("0.01")), _CURRENCY_NAMES.get(unit.lower(), unit)


def _read_unit(value: Any) -> str:
    scalar(value, "what you play for, as in chip or $")
    return read_text(value, LONGEST_UNIT)


STAKE = Kind(
    lambda value: read_stake(value)[0],
    {"anyOf": [{"type": "number", "minimum": 0.01, "maximum": TOP_STAKE}, {"type": "string", "pattern": "[0-9]"}]},
    "an amount, such as `1`, `25¢`, `$0.50` or `0,25 €`",
    lambda stake: float(stake) if stake % 1 else int(stake),
)
UNIT = Kind(_read_unit, {"type": "string", "maxLength": LONGEST_UNIT}, "a word or a currency sign", free_text=True)
