"""Money and other stakes, as they are said at a table."""

import re
from decimal import Decimal

from tonkprint.wording.grammar import isolated, with_s

_SMALL_COIN = {"$": "¢", "£": "p"}
_NO_PLURAL = {"kr", "zł", "yen", "pence", "baht", "rand", "won", "yuan", "p", "c", "¢"}


def _forms(unit: str) -> tuple[str, str]:
    """Singular and plural, whichever of them was typed."""
    if "/" in unit:
        one, _, many = unit.partition("/")
        return one.strip(), many.strip()
    if " of " in unit:
        head, of, rest = unit.partition(" of ")
        one, many = _forms(head)
        return one + of + rest, many + of + rest
    if unit in _NO_PLURAL or unit.isupper() or not (unit[-1].isascii() and unit[-1].isalpha()):
        return unit, unit
    if unit.endswith("s") and not unit.endswith(("ss", "us")):
        if unit.endswith("ies") and not unit.endswith(("okies", "wnies", "rties", "pies", "oonies")):
            return unit[:-3] + "y", unit
        return re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", unit), unit
    return unit, with_s(unit)


def number(amount: Decimal) -> str:
    return f"{amount:,.2f}".removesuffix(".00")


def json_number(amount: Decimal) -> int | float:
    return float(amount) if amount % 1 else int(amount)


def money(amount: Decimal, unit: str) -> str:
    if unit in _SMALL_COIN and 0 < amount < 1:
        return f"{amount * 100:.0f}{_SMALL_COIN[unit]}"
    if re.fullmatch(r"[A-Z]{0,3}[$€£¥₹₩₱₦]", unit):
        return unit + number(amount)
    if unit in ("¢", "c", "p"):
        return number(amount) + unit
    return f"{number(amount)} {isolated(_forms(unit)[0 if amount == 1 else 1])}"


def signed(amount: Decimal | int, text: str) -> str:
    return "0" if amount == 0 else ("+" if amount > 0 else "−") + text
