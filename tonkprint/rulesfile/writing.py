"""Values and rules as YAML that reads back the same."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from tonkprint.rules.model import Rules
from tonkprint.rules.section import nested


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
    if re.fullmatch(r"[A-Za-z][\w-]*|\d-\d", value, re.ASCII) and yaml.safe_load(value) == value:
        return value
    return yaml.safe_dump(str(value), default_style='"', allow_unicode=True, width=math.inf).strip()


def _lines(tree: Mapping[str, Any], written: Mapping[str, Any], path: str = "") -> Iterator[str]:
    indent = "  " * path.count(".")
    for name, value in tree.items():
        if path + name in written:
            yield f"{indent}{name}: {spell(value)}\n"
        else:
            yield f"{indent}{name}:\n"
            yield from _lines(value, written, f"{path}{name}.")


def rules_as_yaml(rules: Rules) -> str:
    """Only what differs from the classic game."""
    written = rules.written(rules.departures(Rules()))
    return "".join(_lines(nested(written), written))
