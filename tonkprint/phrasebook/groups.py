"""Concepts to larger ones, by the rules in data/groups, in order. This is where the order of words matters."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cache, cached_property
from itertools import count
from typing import Any

from tonkprint.phrasebook.notation import Concept, Slot, Sum, each_of, lines, literal, slot

_LONGEST_RUN = 8  # that `+` or `*` takes, so that no rule can be slow
_REPEATS = {"": "", "?": "?", "+": f"{{1,{_LONGEST_RUN}}}", "*": f"{{0,{_LONGEST_RUN}}}"}
_TOP_OF_A_RANGE = 130
# Each concept is one letter, so that a rule is a regular expression.
_LETTERS: defaultdict[str, str] = defaultdict(map(chr, count(0x100)).__next__)


def _times(first: Any, second: Any) -> Any:
    return second._replace(number=first * second.number) if isinstance(second, Sum) else first * second


_FUNCTIONS: dict[str, Any] = {
    "times": _times,
    "gap": lambda first, second: second._replace(number=second.number - first.number),
    "has_own_stake": lambda first, second, seats: int(
        first.number > (second.number - first.number) * (each_of(seats)[0] - 1)
    ),
    "exceeds": lambda first, second: int(first.number > second.number),
    "plus": lambda first, second: first._replace(number=first.number + second.number),
    "less": lambda number: number - 1,
    "most": lambda number: number // 2 + 1,
    "range": lambda low, high: tuple(range(int(each_of(low)[0]), min(int(each_of(high)[-1]), _TOP_OF_A_RANGE) + 1)),
    "extra": lambda price: (price if isinstance(price, Sum) else Sum(Decimal(price), "stake"))._replace(extra=1),
    "bare": lambda number: Sum(Decimal(number)),
}


def _value(typed: str, bound: Mapping[str, Any]) -> Any:
    """`$n`, `7`, or a function of such, as in `times($n;$coin)`."""
    if call := re.fullmatch(r"(\w+)\((.*)\)", typed):
        return _FUNCTIONS[call[1]](*(_value(argument, bound) for argument in call[2].split(";")))
    return bound.get(typed[1:]) if typed.startswith("$") else literal(typed) if typed else None


def _as_pattern(place: Slot) -> str:
    letters = "".join(map(_LETTERS.__getitem__, place.names))
    return f"([{'^' * (place.mark == '!')}{letters}]{_REPEATS[place.repeat]})"


class Grouping:
    """`before < these > after => those`. What is outside the angles must be there, and stays."""

    def __init__(self, line: str) -> None:
        pattern, _, made = line.partition("=>")
        before, _, pattern = pattern.rpartition("<")
        inside, _, after = pattern.partition(">")
        self.parts = [[slot(typed) for typed in part.split()] for part in (before, inside, after)]
        self.slots = [place for part in self.parts for place in part]
        self.needs = [place.names for place in self.slots if place.is_needed and place.mark != "!"]
        self.made = [typed.partition("=")[::2] for typed in made.split()]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        before, inside, after = ("".join(map(_as_pattern, part)) for part in self.parts)
        return re.compile(f"{before}(?P<inside>{inside})(?={after})")

    def _bound(self, match: re.Match[str], found: Sequence[Concept]) -> dict[str, Any] | None:
        bound = {}
        for index, place in enumerate(self.slots):
            taken = found[slice(*match.span(index + 1 + (index >= len(self.parts[0]))))]
            if not all(place.admits(concept.value) for concept in taken):
                return None
            if place.label and taken:
                bound[place.label], bound[f"{place.label}:"] = taken[0].value, taken
        return bound

    def applied(self, found: list[Concept], letters: str) -> list[Concept]:
        result, done, at = list[Concept](), 0, 0
        while match := self._pattern.search(letters, at):
            (first, last), bound = match.span("inside"), self._bound(match, found)
            if bound is None or first < done:
                at = match.start() + 1
                continue
            result += found[done:first]
            start, end = (found[first].start, found[last - 1].end) if last > first else (found[first].start,) * 2
            for name, value in self.made:
                if name.startswith("$"):  # it is kept as it was
                    result += [kept._replace(start=start, end=end) for kept in bound.get(f"{name[1:]}:", ())]
                else:
                    result.append(Concept(name, _value(value, bound), start, end))
            done, at = last, max(last, match.start() + 1)
        return result + found[done:] if done else found


@cache
def groupings() -> list[Grouping]:
    return [Grouping(line) for line in lines("groups/*.txt")]


def grouped(found: list[Concept]) -> list[Concept]:
    letters, present = "", set[str]()
    for rule in groupings():
        if not letters:
            names = [concept.name for concept in found]
            letters, present = "".join(map(_LETTERS.__getitem__, names)), set(names)
        if not any(map(present.isdisjoint, rule.needs)) and (changed := rule.applied(found, letters)) is not found:
            found, letters = changed, ""
    return found
