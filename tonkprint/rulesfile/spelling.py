"""An option's value written back as YAML, in its clean spelling."""

import math
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import yaml

from tonkprint.cards import RANK_NAMES
from tonkprint.rules import card_kinds
from tonkprint.rules.kinds import Kind


def _list(parts: Iterable[object]) -> str:
    return f"[{', '.join(map(str, parts))}]"


def _table(pairs: Iterable[tuple[object, object]]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in pairs) + "}"


def _text(text: str) -> str:
    if text.isascii() and text.replace("_", "").replace("-", "").isalpha() and yaml.safe_load(text) == text:
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()


def spell(kind: Kind | None, value: Any) -> str:
    match kind, value:
        case card_kinds.RANK_LIST | card_kinds.REMOVED_RANKS, _:
            return _list(RANK_NAMES[rank] for rank in value)
        case card_kinds.VALUES, _:
            return _table((RANK_NAMES[rank], worth) for rank, worth in value)
        case card_kinds.PLAYERS, _:
            return "-".join(map(str, dict.fromkeys(value)))
        case card_kinds.HAND_SIZE, tuple():
            return _table(value)
        case card_kinds.TIERS, ():
            return "none"
        case card_kinds.TIERS, _:
            return _list(total for total, _ in value) if value[0][1] is None else _table(value)
        case _, None:
            return "unlimited"
        case _, bool():
            return str(value).lower()
        case _, Decimal():
            return str(value).removesuffix(".00")
        case _, tuple():
            return _list(map(_text, value))
        case _, str():
            return _text(value)
    return str(value)
