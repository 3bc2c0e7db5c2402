"""Values and rules as YAML that reads back the same."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from tonkprint.rules.kinds import Quoted
from tonkprint.rules.model import Rules
from tonkprint.rules.names import needs_quotes
from tonkprint.rules.section import nested

# JSON leaves these as they are, but YAML would refuse them or break the line.
_NOT_AS_ITSELF = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


def _stands_bare(text: str) -> bool:
    word = re.fullmatch(r"[A-Za-z][\w-]*|\d-\d", text, re.ASCII)
    return bool(word) and not isinstance(text, Quoted) and not needs_quotes(text) and yaml.safe_load(text) == text


def spell(value: Any) -> str:
    """What a kind has written, on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{spell(key)}: {spell(cell)}" for key, cell in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(spell, value))}]"
    if value is None:
        return "null"
    if not isinstance(value, str):
        return str(value).lower()
    if _stands_bare(value):
        return value
    return _NOT_AS_ITSELF.sub(lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(value, ensure_ascii=False))


def _lines(tree: Mapping[str, Any], written: Mapping[str, Any], path: str = "") -> Iterator[str]:
    indent = "  " * path.count(".")
    for name, value in tree.items():
        if name == "notes" and value:
            yield from (f"{name}:\n", *(f"  - {spell(note)}\n" for note in value))
        elif path + name in written:
            yield f"{indent}{name}: {spell(value)}\n"
        else:
            yield f"{indent}{name}:\n"
            yield from _lines(value, written, f"{path}{name}.")


def as_yaml(written: Mapping[str, Any]) -> str:
    """A file with these options, which are by dotted key."""
    return "".join(_lines(nested(written), written))


def rules_as_yaml(rules: Rules) -> str:
    """Only what differs from the classic game."""
    return as_yaml(rules.written(rules.departures(Rules())))
