"""A tour of the package that test_runtime.py takes twice, here and in the app's own Python. It imports no test code."""

import json
from collections.abc import Mapping, Sequence
from enum import StrEnum
from hashlib import sha256
from importlib import import_module
from pkgutil import walk_packages
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import tonkprint.app
from tonkprint import api
from tonkprint.app import bridge
from tonkprint.app.calls import CALLS

ODD_FILES = [
    "title: Señor Tonk\nnames: [Zoë, Ray]\ncolor: '#123456'\n".encode("utf-16"),
    "title: Señor\n".encode("cp1252"),
    b"titel: x\ndrop: {when: never}\n",
    b"title: [\n",
    b"date: 2026-03-06\nscoring: {stake: $1.50}\n",
]


def _example(hint, name, by_name):
    """Something of the type, so that a new call is tried with no more ado."""
    origin, parts = get_origin(hint), get_args(hint)
    if name in by_name and hint in (str, list[str]) and isinstance(by_name[name], origin or hint):
        return by_name[name]
    if is_typeddict(hint):
        hints = get_type_hints(hint)
        return {key: _example(hints[key], key, by_name) for key in hints if key in hint.__required_keys__}
    if origin in (Union, UnionType):
        return None if NoneType in parts else _example(parts[0], name, by_name)
    if origin is Literal:
        return parts[0]
    if origin is tuple and ... not in parts:
        return [_example(part, name, by_name) for part in parts]
    if origin in (list, tuple, Sequence, dict, Mapping):
        return {} if origin in (dict, Mapping) else []
    if isinstance(hint, type) and issubclass(hint, StrEnum):
        return next(iter(hint))
    return {str: "", int: 0, float: 0, bool: False}.get(hint)


def _outcome(work, *arguments, **options):
    try:
        return sha256(str(work(*arguments, **options)).encode()).hexdigest()
    except ImportError as error:
        return f"cannot import: {error}"
    except Exception as error:  # an example may be nonsense, but it must be the same nonsense in both
        return type(error).__name__


def tour():
    seen = {}
    for module in walk_packages(tonkprint.app.__path__, "tonkprint.app."):
        import_module(module.name)
    for ruleset in api.rulesets():
        text = f"extends: {ruleset}\n"
        by_name = {"text": text, "rules": text, "players": ["Ray", "Dee"], "hands": ["AS 2S 3S"], "question": "spread"}
        by_name |= {"document": "pad", "app": "https://example.org/", "link": "https://example.org/"}
        for name, function in sorted(CALLS.items()):
            hints = {key: hint for key, hint in get_type_hints(function).items() if key != "return"}
            values = [_example(hint, key, by_name) for key, hint in hints.items()]
            seen[f"{name} of {ruleset}"] = _outcome(bridge.call, name, json.dumps(values))
    for ruleset in ("classic", "bicycle", "ante"):
        for document in api.DOCUMENTS:
            page = api.html(ruleset, document, hands=100, link="https://example.org/")
            seen[f"{document} of {ruleset}"] = _outcome(str, page)
    for content in ODD_FILES:
        seen[str(content)] = _outcome(api.validate, api.Text(content))
    return seen
