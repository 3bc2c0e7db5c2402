"""Money as the app asks for it: a number, beside a choice of unit."""

from decimal import Decimal

from tonkprint.app.controls import Pick
from tonkprint.nights.night import Night
from tonkprint.rules.model import Scoring
from tonkprint.rules.topics import Topic
from tonkprint.wording.amounts import number
from tonkprint.wording.controls import UNITS


def units_of(night: Night) -> list[Pick]:
    """The likeliest first. None where nothing is played for."""
    scoring = night.scoring
    if not scoring.for_money:
        return []
    if scoring.unit == "$":
        signs = ["¢", "$"] if (night.standing.stake or 0) < 1 else ["$", "¢"]
    else:
        is_unknown = night.house.rules.reworded([Topic.STAKE]) and scoring.unit == Scoring().unit
        signs = list(UNITS) if is_unknown else [scoring.unit]
    return [Pick(label=UNITS.get(sign, sign), value=sign) for sign in signs]


def with_unit(typed: str, unit: str) -> str:
    """As it would be written in a log. Nothing is added to what has a unit already."""
    typed = typed.strip().replace("−", "-")
    return f"{typed} {unit}".strip() if typed[-1:].isdigit() and "$" not in typed else typed


def in_unit(amount: Decimal, unit: str) -> str:
    return number(amount * 100 if unit == "¢" else amount).replace(",", "")
