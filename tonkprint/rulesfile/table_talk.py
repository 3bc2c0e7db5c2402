"""An option's value in table talk, as in `low_tonk: 13 and under`."""

import re
from typing import Any

from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.money import is_currency
from tonkprint.rules.section import options_of


def in_table_talk(key: str, typed: Any) -> Any:
    """The value as its kind writes it. The phrasebook is opened only for words that the kind itself refuses, so it
    changes the meaning of nothing else. What it cannot read either is given back, to be refused as it was."""
    option = options_of(Rules).get(key)
    if not option or option.kind.free_text or not isinstance(typed, str) or not re.search("[A-Za-z]", typed):
        return typed
    try:
        option.kind.read(typed)
    except BadValue:
        from tonkprint.phrasebook.whole import value_in_words

        options = value_in_words(key, typed) or {key: typed}
        if key == "scoring.stake" and (unit := options.get("scoring.unit")):
            return f"{unit}{options[key]}" if is_currency(unit) else f"{options[key]} {unit}"
        return options[key]
    return typed
