"""Changing a table by changing its file's text as little as can be."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from tonkprint.errors import FileError
from tonkprint.rules.kinds import BadValue, Quoted
from tonkprint.rules.model import Rules
from tonkprint.rules.money import is_currency
from tonkprint.rules.section import options_of
from tonkprint.rulesfile.chain import Chain
from tonkprint.rulesfile.checking import check, has_error
from tonkprint.rulesfile.editing import has_key, with_key
from tonkprint.rulesfile.house import Front
from tonkprint.rulesfile.layers import inheritance, notes_over, written_over
from tonkprint.rulesfile.yamltree import Text
from tonkprint.wording.clashes import NOTE_IS_INHERITED

_STAKE, _UNIT = "scoring.stake", "scoring.unit"


def _read(text: str) -> Chain:
    chain = Chain(Text(text))
    if not chain.whole or has_error(chain.problems):
        raise FileError(chain.problems)
    return chain


def _errors(chain: Chain) -> list[str]:
    problems, _ = check(chain, chain.house(), by_playing=False)
    return [found.clash.explanation for found in problems if found.severity == "error" and found.clash]


def _front_changes(chain: Chain, options: Mapping[str, Any]) -> dict[str, Any]:
    whole, inherited = inheritance(chain.layers), inheritance(chain.layers[1:]).notes
    now = chain.layers[0].value.options() | {"names": whole.names, "notes": whole.notes, "paper": whole.paper}
    changes = {}
    for key, typed in options.items():
        kind = options_of(Front)[key].kind
        value = kind.read([Quoted(item) for item in typed] if isinstance(typed, list | tuple) else typed)
        if key == "notes" and Counter(inherited) - Counter(value):
            raise BadValue(NOTE_IS_INHERITED)
        if value != now[key]:
            changes[key] = kind.write(notes_over(inherited, value) if key == "notes" else value)
    return changes


def _money_changes(text: str, base: Rules, rules: Rules, wanted: Rules) -> dict[str, Any]:
    """A stake such as 25¢ holds the unit too, so a new amount must not lose it."""
    stake, unit = wanted.scoring.stake, wanted.scoring.unit
    if has_key(text, _UNIT):
        return wanted.written([_STAKE] if unit == rules.scoring.unit else [_STAKE, _UNIT])
    if is_currency(unit) and not re.fullmatch(r"\w+", unit):
        return {_STAKE: f"{unit}{stake if stake % 1 else int(stake)}"}
    return wanted.written([_STAKE] if unit == base.scoring.unit else [_STAKE, _UNIT])


def _rule_changes(text: str, chain: Chain, options: Mapping[str, Any]) -> dict[str, Any]:
    rules, base = inheritance(chain.layers).rules, inheritance(chain.layers[1:]).rules
    for key, typed in options.items():
        options_of(Rules)[key].kind.read(typed)  # for its own error, in place of pydantic's
    wanted = rules.changed(options)
    changes = written_over(base, wanted, wanted.departures(rules))
    for key in changes:
        if options_of(Rules)[key].kind.merges:  # an entry that the file has and only repeats the base's may stay
            own, table = chain.layers[0].value.written([key])[key], wanted.written([key])[key]
            changes[key] |= {name: table[name] for name in own if name in table}
    if _STAKE in changes:
        changes.pop(_UNIT, None)
        changes |= _money_changes(text, base, rules, wanted)
    return changes


def with_options(text: str, options: Mapping[str, Any]) -> str:
    """The text of a rules file whose table has these options, and is otherwise the same.

    `options` are by dotted key, as their kinds write them. A list or a table is the whole of it, as the `House` has it,
    with whatever is inherited. Raises `FileError` if `text` cannot be read, and `BadValue` if a value will not do or
    the rules would gain a clash.
    """
    before = chain = _read(text)
    if "extends" in options:
        chain = _read(text := with_key(text, "extends", options["extends"]))
    front = {key: value for key, value in options.items() if key in options_of(Front) and key != "extends"}
    rules = {key: value for key, value in options.items() if key not in options_of(Front)}
    changes = _front_changes(chain, front) | _rule_changes(text, chain, rules)
    for key, value in changes.items():
        text = with_key(text, key, value)
    if new := [error for error in _errors(_read(text)) if error not in _errors(before)]:
        raise BadValue(new[0])
    return text
