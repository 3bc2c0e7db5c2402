"""Reading a stake as people write it: 5, 25¢, $.25, 0,25 € or 2 matchsticks a hand. No word of it goes unread."""

import re
from decimal import Decimal
from typing import Any

from tonkprint.rules.kinds import BadValue, Kind, quoted, read_text, scalar

TOP_STAKE = 1_000_000
LONGEST_UNIT = 24
_COULD_BE_CENTS = 5  # at a table that plays for small change
_CENTS, _PENCE, _PENNIES = {"¢", "c", "cent", "cents"}, {"p", "pence"}, {"penny", "pennies"}
_CURRENCY_NAMES = {"dollar": "$", "dollars": "$", "euro": "€", "euros": "€", "pound": "£", "pounds": "£"}
_OTHER_NAMES = {"buck": "$", "bucks": "$", "usd": "$", "cad": "$", "aud": "$", "eur": "€", "gbp": "£", "quid": "£"}
_SIGN = "[A-Z]{0,3}[$€£¥₹₽₩₱₦]"
_AMOUNT = re.compile(rf"(?P<before>{_SIGN}|[A-Z]{{3}})?\s*(?P<number>[\d.,]+)\s*(?P<after>[^\d.,]*)")
_PER_HAND = re.compile(
    r"(?i)(?:(?:^|\s+)(?:each|apiece|a piece)|(?:(?:^|\s+)(?:a|per|each) |\s*/\s*)(?:hand|game|deal))+$"
)
# These would change the amount or when it is paid, so they cannot be part of the name of a thing.
_NO_UNIT = re.compile(
    r"(?i)(?<![\w'’&-])(?:a|an|per|each|every|apiece|and|or|not|no|to|for|from|if|on|when|unless|plus|minus|extra|more"
    r"|less|max|min|maximum|minimum|only|times|x|double|doubled|triple|twice|half|dozen|hundred|thousand|million|grand"
    r"|k|m)(?![\w'’&-])|[%+×*(]"
)
_THING = re.compile(
    r"(?:dollar|euro|pound|penny) (?:(?:coin|bill|note|chip|sweet)s?|candy|candies)"
)  # as in dollar bills
_WANTED = "an amount such as 1, 25¢ or $0.50"


def is_currency(unit: str) -> bool:
    return bool(re.fullmatch(_SIGN, unit)) or unit.lower() in _CURRENCY_NAMES | _OTHER_NAMES


def is_small_coin(unit: str) -> bool:
    return unit.lower() in _CENTS | _PENCE | _PENNIES


def _read_number(digits: str) -> Decimal:
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d\d?)?", digits):
        return Decimal(digits.replace(",", ""))
    if re.fullmatch(r"\d{1,12}|\d{0,12}[.,]\d\d?", digits):
        return Decimal(digits.replace(",", "."))
    raise BadValue(f"{quoted(digits)} is not a clear amount; use at most two decimals, as in 0.25 or 1000")


def _checked_unit(unit: str) -> str:
    if stray := _NO_UNIT.search(unit):
        raise BadValue(
            f"{quoted(stray[0])} cannot be part of a stake; write just the amount and what you play for, "
            "as in 25¢ or 2 chips, and put the rest in `notes`"
        )
    words = unit.split()
    if (
        len(words) > 1
        and (any(map(is_small_coin, words)) or is_currency(words[0]) or re.search(_SIGN, unit))
        and not _THING.fullmatch(unit)
    ):
        raise BadValue(f"{quoted(unit)} mixes money with other words; write just the money, as in 25¢ or $1")
    return unit


def read_amount(value: Any) -> tuple[Decimal, str]:
    """The number and the unit, as they are typed."""
    typed = read_text(scalar(value, _WANTED), 60)
    match = _AMOUNT.fullmatch(_PER_HAND.sub("", typed))
    if not match or (match["before"] and match["after"]) or len(match["after"]) > LONGEST_UNIT:
        raise BadValue(f"{quoted(typed)} is not an amount; write {_WANTED}")
    return _read_number(match["number"]), _checked_unit(match["before"] or match["after"])


def _identity(unit: str) -> set[str]:
    """What two spellings of one unit have in common."""
    word = unit.lower()
    if word in _CENTS:
        return {"cents", "$", "€"}
    if word in _PENCE:
        return {"pence", "£"}
    forms = [(_CURRENCY_NAMES | _OTHER_NAMES).get(form.strip(), form.strip()) for form in word.split("/")]
    return {form[-1] if re.fullmatch(_SIGN, form.upper()) else re.sub("(?:ie|e)?s$|y$|e$", "", form) for form in forms}


def agrees(implied: str, unit: str) -> bool:
    """Whether a stake that is typed in one unit can be counted in the other."""
    if is_small_coin(unit):
        both = {implied.lower(), unit.lower()}
        return both <= _CENTS | _PENNIES or both <= _PENCE | _PENNIES
    return not _identity(implied).isdisjoint(_identity(unit))


def in_whole_units(amount: Decimal, unit: str, unit_beside: str = "") -> tuple[Decimal, str]:
    """25¢ is 0.25 of a dollar, unless cents are what is counted."""
    if unit.lower() in _CENTS | _PENCE and not is_small_coin(unit_beside):
        if amount % 1:
            raise BadValue(f"“{amount}{unit}” is a fraction of the smallest coin; write it as in 25¢ or $0.25")
        amount, unit = amount / 100, "$" if unit.lower() in _CENTS else "£"
    return amount.quantize(Decimal("0.01")), _CURRENCY_NAMES.get(unit.lower(), unit)


def read_stake(value: Any, unit_beside: str = "") -> tuple[Decimal, str]:
    """The amount, and the unit that its spelling implies, if any."""
    amount, unit = in_whole_units(*read_amount(value), unit_beside)
    if not 0 < amount <= TOP_STAKE:
        raise BadValue(
            f"{quoted(str(value))} is out of range; write a stake from 0.01 to {TOP_STAKE:,} "
            "(to play for nothing, set scoring.mode to points or hands_won)"
        )
    return amount, unit


def _read_unit(value: Any) -> str:
    unit = _PER_HAND.sub("", read_text(scalar(value, "what you play for, as in chip or $"), LONGEST_UNIT))
    if not unit or re.match(rf"(?:{_SIGN})?\s*[.,]?\d", unit):
        raise BadValue(f"{quoted(str(value))} is not just the name of a thing; write the amount under `stake`")
    return _checked_unit(unit)


def with_implied_unit(typed: dict[str, Any]) -> dict[str, Any]:
    """The `scoring` section, with the unit that its stake is typed in. Raises `BadValue` if it names another."""
    try:
        unit = _read_unit(typed["unit"]) if "unit" in typed else ""
        (amount, implied), (_, spelled) = read_stake(typed["stake"], unit), read_amount(typed["stake"])
    except BadValue:
        return typed  # the field's own reader reports it, at its own line
    if spelled and unit and not agrees(spelled, unit):
        stake = quoted(str(typed["stake"]))
        message = f"{quoted(unit)} disagrees with the stake, {stake}; delete `unit`, or make the stake a bare number"
        raise BadValue(message, at="unit", clash="stake")
    return {**({"unit": implied} if implied else {}), **typed, "stake": amount}


STAKE = Kind(
    lambda value: read_stake(value)[0],
    {"anyOf": [{"type": "number", "minimum": 0.01, "maximum": TOP_STAKE}, {"type": "string", "pattern": "[0-9]"}]},
    "an amount, such as `1`, `25¢`, `$0.50` or `0,25 €`",
    lambda stake: float(stake) if stake % 1 else int(stake),
)
UNIT = Kind(_read_unit, {"type": "string", "maxLength": LONGEST_UNIT}, "a word or a currency sign")


def read_sum(value: Any, stake: Decimal, unit: str) -> Decimal:
    """A sum of money at a table that plays for `unit`. A bare number is so many of that unit."""
    amount, typed_unit = read_amount(value)
    if not typed_unit and is_currency(unit) and stake < 1 and amount >= _COULD_BE_CENTS and str(value).isdigit():
        raise BadValue(f"{amount} could be small change or {unit}{amount}; write {amount / 100:.2f} or {unit}{amount}")
    if typed_unit and not agrees(typed_unit, unit):
        raise BadValue(f"{quoted(str(value))} is not in this table's unit, {quoted(unit)}; write it in that unit")
    return in_whole_units(amount, typed_unit, unit)[0]
