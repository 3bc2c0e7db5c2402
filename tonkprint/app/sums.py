"""Money as the app asks for it, a number beside a choice of unit, and as it shows it in a column."""

from decimal import Decimal

from tonkprint.app.calls import Pick
from tonkprint.nights.log_reading import lacks_a_unit
from tonkprint.nights.night import Night
from tonkprint.wording.amounts import number
from tonkprint.wording.controls import UNITS
from tonkprint.wording.grammar import bare


def units_of(night: Night) -> list[Pick]:
    """The likeliest first. None where nothing is played for."""
    scoring = night.scoring
    if not scoring.for_money:
        return []
    if scoring.unit == "$":
        signs = ["¢", "$"] if (night.standing.stake or 0) < 1 else ["$", "¢"]
    else:
        signs = list(UNITS) if lacks_a_unit(night.words.voice.rules) else [scoring.unit]
    return [Pick(label=UNITS.get(sign, sign), value=sign) for sign in signs]


def usual_unit(night: Night) -> str:
    """Until another is chosen. Empty where nothing is played for."""
    return next((str(unit["value"]) for unit in units_of(night)), "")


def with_unit(typed: str, unit: str) -> str:
    """As it would be written in a log. Nothing is added to what has a unit already."""
    typed = typed.strip().replace("−", "-")
    return f"{typed} {unit}".strip() if typed[-1:].isdigit() and "$" not in typed else typed


def in_unit(amount: Decimal, unit: str) -> str:
    return number(amount * 100 if unit == "¢" else amount).replace(",", "")


def figure(night: Night, amount: Decimal) -> str:
    """With a currency's sign, but with no word that would crowd a column."""
    told = bare(night.words.amount(amount))
    return night.words.figure(amount) if " " in told else told
