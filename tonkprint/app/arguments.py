"""A call's arguments as its annotations promise them: JSON has no enums and no tuples."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

hints_of = cache(get_type_hints)


def typed(hint: Any, value: Any) -> Any:
    """Raises `TypeError` if the value is not of the type."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint is Any or (origin is Literal and value in parts):
        return value if hint is Any else parts[parts.index(value)]
    if origin in (Union, UnionType):
        for member in parts:
            with suppress(TypeError):
                return typed(member, value)
    elif isinstance(value, list):
        if origin in (list, Sequence):
            return [typed(parts[0], item) for item in value]
        if origin is tuple:
            members = [parts[0]] * len(value) if ... in parts else parts
            if len(members) == len(value):
                return tuple(map(typed, members, value))
    elif isinstance(value, dict):
        if origin in (dict, Mapping):
            return {typed(parts[0], key): typed(parts[1], item) for key, item in value.items()}
        if is_typeddict(hint) and hint.__required_keys__ <= value.keys():
            return {key: typed(hints_of(hint).get(key, Any), item) for key, item in value.items()}
    elif origin is None and isinstance(hint, type) and issubclass(hint, StrEnum):
        if value in list(hint):
            return hint(value)
    elif (hint in (str, int, float, bool, NoneType) and type(value) is hint) or (hint is float and type(value) is int):
        return value
    raise TypeError(f"{value!r:.80} is not {hint}")
