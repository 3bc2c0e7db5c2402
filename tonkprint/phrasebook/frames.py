"""A frame is the concepts that state one rule, in any order, and what they claim. They are in data/frames."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from typing import Any, Literal, NamedTuple

from tonkprint.phrasebook.notation import Slot, Sum, each_of, lines, literal, named, slot
from tonkprint.rules.topics import Topic

Sense = tuple[str, Any]  # a concept's name and value, wherever it stands
Force = Literal["plain", "weak", "vague", "opening", "unsure"]
_ARROWS: dict[str, Force] = {"=>": "plain", "~>": "weak", "*>": "vague", "..>": "opening", "?>": "unsure"}
_NUMERIC = (int, Decimal, tuple)
_FROM_A_SLOT = re.compile(r"\$(\w+)(-1)?(?:/(\S+))?")
_CLAIM = re.compile(r"(~?)([\w.]+)(?:\[(\S+)\])?=(\S+)")


class Claim(NamedTuple):
    """That an option, or one entry of it, has a value."""

    key: str
    value: Any
    entry: Any = None
    soft: bool = False  # only implied, so it gives way to whatever is said outright


Claims = tuple[Claim, ...]


class ClauseFrame(NamedTuple):
    topic: Topic
    slots: tuple[Slot, ...]
    allowed: frozenset[str]  # every concept that may stand in the clause
    force: Force
    readings: tuple[Claims, ...]  # more than one is a question; `$n` stands for a slot's value

    def filled(self, said: Sequence[Sense], before: Sequence[Sense]) -> tuple[tuple[Claims, ...], list[Sense]] | None:
        """The readings of a clause, and what it borrows from the one before. None if a number is left over."""
        left, borrowed, bound = list(said), list[Sense](), dict[str, list[Any]]()
        for place in self.slots:
            taken = _fitting(place, left)
            for sense in taken:
                left.remove(sense)
            if not taken and place.mark == "^":
                borrowed += (taken := _fitting(place, before))
            if not taken and place.is_needed:
                return None
            bound[place.label] = [value for _, value in taken if value is not None]
        if any(name == "not" or isinstance(value, _NUMERIC) for name, value in left):
            return None
        try:
            return tuple(
                tuple(c for claim in claims for c in _made(claim, bound)) for claims in self.readings
            ), borrowed
        except ValueError:  # the ranks and their values do not pair off
            return None


def _fitting(place: Slot, senses: Sequence[Sense]) -> list[Sense]:
    fitting = [sense for sense in senses if sense[0] in place.names and place.admits(sense[1])]
    return fitting if place.takes_many or len(fitting) < 2 else sorted(fitting, key=lambda sense: sense[1] is None)[:1]


def _less_one(value: Any) -> Any:
    return value._replace(extra=value.extra - 1) if isinstance(value, Sum) else value - 1


def _values(typed: str, bound: Mapping[str, list[Any]]) -> list[Any]:
    """`$n`, or `$n/1` for 1 where the slot is empty, or `$n-1`, or a literal."""
    if not (match := _FROM_A_SLOT.fullmatch(typed)):
        return [literal(typed)]
    values = [_less_one(value) if match[2] else value for value in bound[match[1]]]
    return values or ([literal(match[3])] if match[3] else [])


def _made(claim: Claim, bound: Mapping[str, list[Any]]) -> Iterator[Claim]:
    values = _values(claim.value, bound)
    if claim.entry is None:
        yield from (claim._replace(value=value) for value in values)
        return
    entries = _values(claim.entry, bound)
    if len(values) > 1 and len(entries) != len(values):
        entries = [one for entry in entries for one in each_of(entry)]
    for entry, value in zip(entries, values * len(entries) if len(values) == 1 else values, strict=bool(values)):
        yield from (claim._replace(entry=one, value=value) for one in each_of(entry))


def _claims(typed: str) -> Claims:
    found = [_CLAIM.fullmatch(part) for part in typed.split()]
    if not all(found):
        raise ValueError(f"{typed} is not a list of claims")
    return tuple(Claim(match[2], match[4], match[3], bool(match[1])) for match in found if match)


def _frame(topic: Topic, also: frozenset[str], line: str) -> ClauseFrame:
    pattern, arrow, claims = re.split(r" (=>|~>|\*>|\.\.>|\?>)", line)
    needed, _, more = pattern.partition("(")
    slots = tuple(map(slot, needed.split()))
    allowed = named("LIGHT").union(also, named(more.rstrip(") ")), *(place.names for place in slots))
    return ClauseFrame(topic, slots, allowed, _ARROWS[arrow], tuple(map(_claims, claims.split(" | "))))


@cache
def frames() -> tuple[ClauseFrame, ...]:
    """Where two fit a clause equally well, the earlier is meant."""
    found, topic, also = [], Topic.PLAYERS, frozenset[str]()
    for line in lines("frames/*.txt"):
        if line.startswith("["):
            name, _, more = line[1:].partition("]")
            topic, also = Topic(name), named(more)
        else:
            found.append(_frame(topic, also, line))
    return tuple(found)
