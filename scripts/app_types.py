"""The TypeScript types of the calls in tonkprint/app, worked out from their annotations."""

import inspect
import json
import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from importlib import import_module
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, NotRequired, Required, Union, get_args, get_origin, get_type_hints, is_typeddict

import tonkprint.app
from tonkprint.app.calls import BUILT_IN, CALLS, Json
from tonkprint.app.faults import Fault

_HEAD = """// Written by scripts/generate.py from the calls in tonkprint/app. Change those, and run it again.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };"""
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Json: "Json"}


def app_modules() -> list[ModuleType]:
    """Importing them fills `CALLS`."""
    return [import_module(found.name) for found in pkgutil.walk_packages(tonkprint.app.__path__, "tonkprint.app.")]


def _is_union(hint: Any) -> bool:
    return get_origin(hint) in (Union, UnionType, Literal)


def _comment(documented: Any, indent: str = "") -> str:
    return f"{indent}/** {' '.join(documented.__doc__.split())} */\n" if documented.__doc__ else ""


class _Types:
    def __init__(self, aliases: Mapping[Any, str]) -> None:
        self._aliases = aliases
        self._owners: dict[str, Any] = {}
        self.declarations: dict[str, str] = {}

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return _PLAIN[hint]
        if is_typeddict(hint):
            return self._named(hint.__name__, hint, self._record, _comment(hint))
        if origin is None and isinstance(hint, type) and issubclass(hint, StrEnum):
            return self._named(hint.__name__, hint, lambda enum: "\n  | ".join(["", *map(json.dumps, enum)]))
        if _is_union(hint):
            return self._named(self._aliases[hint], hint, self._union) if hint in self._aliases else self._union(hint)
        if origin in (list, Sequence) or (origin is tuple and ... in parts):
            item = self.spell(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin in (dict, Mapping) and parts[0] is str:
            return f"{{ [key: string]: {self.spell(parts[1])} }}"
        if origin in (dict, Mapping) and parts[0] not in _PLAIN:
            return f"{{ [key in {self.spell(parts[0])}]?: {self.spell(parts[1])} }}"
        raise TypeError(f"{hint} cannot cross to the browser; use a TypedDict, or Json")

    def _named(self, name: str, hint: Any, spell: Callable[[Any], str], comment: str = "") -> str:
        if name not in self._owners:
            self._owners[name] = hint  # first, for a type that holds itself
            self.declarations[name] = f"{comment}export type {name} = {spell(hint)};".replace("= \n", "=\n")
        elif self._owners[name] != hint:
            raise TypeError(f"two types are named {name}; rename one")
        return name

    def _union(self, hint: Any) -> str:
        return " | ".join(map(json.dumps if get_origin(hint) is Literal else self.spell, get_args(hint)))

    def _record(self, record: Any) -> str:
        lines = []
        for key, hint in get_type_hints(record, include_extras=True).items():
            bare = get_args(hint)[0] if get_origin(hint) in (NotRequired, Required) else hint
            name = key if key.isidentifier() else json.dumps(key)
            lines.append(f"  {name}{'?' if key in record.__optional_keys__ else ''}: {self.spell(bare)};\n")
        return f"{{\n{''.join(lines)}}}"

    def signature(self, function: Callable[..., Any]) -> str:
        hints, parameters = get_type_hints(function, include_extras=True), inspect.signature(function).parameters
        if any(one.kind != one.POSITIONAL_OR_KEYWORD or one.default != one.empty for one in parameters.values()):
            raise TypeError(f"{function.__name__} is a call, so it takes plain parameters, without defaults")
        spelled = ", ".join(f"{name}: {self.spell(hints[name])}" for name in parameters)
        return f"({spelled}) => {self.spell(hints['return'])}"


def typescript(calls: Mapping[str, Callable[..., Any]], modules: Iterable[ModuleType] = ()) -> str:
    """A union or a Literal that has a name in one of the `modules` keeps it."""
    names = [item for module in modules for item in vars(module).items()]
    types = _Types({hint: name for name, hint in names if _is_union(hint) and not name.startswith("_")})
    types.spell(Fault)
    lines = [f'{_comment(calls[name], "  ")}  "{name}": {types.signature(calls[name])};\n' for name in sorted(calls)]
    declared = [types.declarations[name] for name in sorted(types.declarations)]
    return "\n\n".join([_HEAD, *declared, f"export type Calls = {{\n{''.join(lines)}}};\n"])


def bridge_types() -> str:
    return typescript(CALLS, app_modules())


def built_in_answers() -> dict[str, Any]:
    app_modules()
    return {name: CALLS[name]() for name in sorted(BUILT_IN)}
