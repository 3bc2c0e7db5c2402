"""The notation that the files in data/ share. docs/phrasebook.md describes it."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

_DATA = Path(__file__).parent / "data"
_SLOT = re.compile(r"(?:(\w+):)?([\^!]?)([\w|]+)(?:\[(\d+)(?:-(\d+))?\])?([?+*]?)")


class Sum(NamedTuple):
    """What is bet or paid. With no unit, it is a bare number, which may be money or stakes."""

    number: Decimal
    unit: str = ""
    extra: int = 0  # stakes on top of it


_NO_NUMBER = (Sum, str, type(None))


class Concept(NamedTuple):
    name: str
    value: Any  # a number, a `Sum`, a tuple of numbers, the table's own word, or none
    start: int
    end: int


class Slot(NamedTuple):
    """A place for a concept, as in `n:number|rank[2-10]+`."""

    label: str
    mark: str  # `^`: it may be borrowed from the clause before. `!`: any concept but these
    names: frozenset[str]
    within: range | None
    repeat: str

    @property
    def is_needed(self) -> bool:
        return self.repeat in ("", "+")

    @property
    def takes_many(self) -> bool:
        return self.repeat in ("+", "*")

    def admits(self, value: Any) -> bool:
        if self.within is None or isinstance(value, _NO_NUMBER):
            return True
        return all(number in self.within for number in value) if type(value) is tuple else value in self.within


def each_of(value: Any) -> tuple[Any, ...]:
    """One concept, such as “face cards”, may stand for several numbers."""
    return value if type(value) is tuple else (value,)


def lines(pattern: str) -> Iterator[str]:
    """Of the data files that match, less comments. An indented line carries on the one before."""
    for file in sorted(_DATA.glob(pattern)):
        text = re.sub(r"(?m)(?:^| +)# .*|^#$", "", file.read_text("utf-8"))
        yield from filter(None, re.sub(r"\n +", " ", text).splitlines())


@cache
def _classes() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for line in lines("classes.txt"):
        name, _, members = line.partition(" = ")
        found[name] = frozenset(concept for member in members.split() for concept in found.get(member, [member]))
    return found


@cache
def named(names: str) -> frozenset[str]:
    """The concepts in `drop|BREAK`. A name in capitals is one of the classes."""
    parts = names.replace("|", " ").split()
    return frozenset(concept for part in parts for concept in (_classes()[part] if part.isupper() else [part]))


@cache
def slot(typed: str) -> Slot:
    if not (match := _SLOT.fullmatch(typed)):
        raise ValueError(f"{typed} is not a slot")
    label, mark, names, low, high, repeat = match.groups()
    within = range(int(low), int(high or low) + 1) if low else None
    return Slot(label or "", mark, named(names), within, repeat)


def literal(typed: str) -> Any:
    """`7`, `11,12,13`, `0.25@$` or a word."""
    if "@" in typed:
        number, _, unit = typed.partition("@")
        return Sum(Decimal(number), unit.replace("_", " "))
    if re.fullmatch(r"\d+(,\d+)+", typed):
        return tuple(map(int, typed.split(",")))
    return int(typed) if typed.isdigit() else typed
