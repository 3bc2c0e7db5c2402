"""Gains and losses as people type them: `+6`, `-$2`, `$-2`, `−50¢`."""

import re
from decimal import Decimal
from typing import Any

from tonkprint.rules.kinds import BadValue, quoted, read_text, scalar
from tonkprint.rules.model import Scoring
from tonkprint.rules.money import read_sum

_SIGNED = re.compile(r"\s*(?P<currency>[^\d\s.,+−–-]*)\s*(?P<sign>[+−–-]?)\s*(?P<rest>.*)", re.DOTALL)
_WHOLE = re.compile(r"(?i)(\d{1,9}|[1-9]\d{0,2}(?:,\d{3}){1,2})(?:\.0+)?\s*(?:points?|pts?|wins?)?")


def split_sign(typed: str) -> tuple[int, str]:
    """1 or −1, and the amount without it. The sign may stand on either side of a currency's."""
    parts = _SIGNED.fullmatch(typed)
    assert parts
    if not parts["sign"] or not parts["rest"]:
        return 1, typed
    return 1 if parts["sign"] == "+" else -1, parts["currency"] + parts["rest"]


def read_points(value: Any) -> int:
    """Or wins."""
    sign, typed = split_sign(read_text(scalar(value, "a whole number"), 60))
    if not (whole := _WHOLE.fullmatch(typed)):
        raise BadValue(f"{quoted(str(value))} is not a score in a game that has no money; write a whole number")
    return sign * int(whole[1].replace(",", ""))


def read_score(value: Any, scoring: Scoring) -> Decimal:
    if not scoring.for_money:
        return Decimal(read_points(value))
    if value is None:
        raise BadValue("a score is blank; write one after each name, and put an amount that has a comma in quotes")
    sign, typed = split_sign(read_text(scalar(value, "an amount"), 60))
    amount = read_sum(typed, scoring.stake, scoring.unit)
    return amount if sign > 0 else -amount
