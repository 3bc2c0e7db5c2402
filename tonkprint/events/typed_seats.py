"""A table's seats as they were typed, where a score that lacks its colon must not pass for part of a name."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from tonkprint.errors import KeyPath
from tonkprint.rules.kinds import BadValue, Quoted
from tonkprint.rulesfile.yamltree import Tree
from tonkprint.wording import event_file as said
from tonkprint.wording.event_day import is_numbered

_AFTER_A_NAME = re.compile(r"[\s=]+(?![-−–]\s)([^\s=].*)")  # the dash of `Ben - 3` may be no minus sign


def has_a_figure(name: str) -> bool:
    """That could be a score, as the number of a blank such as Player 3 cannot."""
    return bool(re.search(r"\d", name)) and not is_numbered(name.capitalize())


class TypedSeat(NamedTuple):
    name: Any
    score: Any  # none until it is in
    path: KeyPath
    has_colon: bool

    @property
    def key(self) -> str:
        return " ".join(str(self.name).casefold().split())

    @property
    def may_hide_a_score(self) -> bool:
        """As `Ada 7` does. What is in quotes, or has a score after it, is all name."""
        return self.score is None and not isinstance(self.name, Quoted) and has_a_figure(self.key)


def seats_at(tree: Tree, table: Any, path: KeyPath) -> Iterator[TypedSeat]:
    """Names may have dashes, and need no colon until they have a score."""
    if isinstance(table, dict):
        for name, score in table.items():
            yield TypedSeat(name, None if score == "" else score, (*path, name), (*path, name) not in tree.no_colon)
    elif isinstance(table, list):
        for index, item in enumerate(table):
            here = (*path, index)
            yield from seats_at(tree, item, here) if isinstance(item, dict) else [TypedSeat(item, None, here, False)]


def seats_under(tree: Tree, data: Any, path: KeyPath) -> Iterator[TypedSeat]:
    """All that could be one, however the lists around it are nested."""
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from seats_under(tree, item, (*path, index))
    elif isinstance(data, dict):
        yield from seats_at(tree, data, path)
    elif data is not None:
        yield TypedSeat(data, None, path, False)


class SureNames:
    """The names that are beyond doubt: the roster's, and those that are typed so somewhere in the file."""

    def __init__(self, roster: Iterable[str], seats: Iterable[TypedSeat]) -> None:
        self._keys = {name.casefold() for name in roster} | {seat.key for seat in seats if not seat.may_hide_a_score}

    def _split(self, seat: TypedSeat, in_the_round: Collection[str]) -> tuple[str, str] | None:
        """At the end of the name of a player who has no other seat in the round."""
        typed = " ".join(str(seat.name).split())
        for end in range(len(typed) - 1, 0, -1):
            if (key := typed[:end].casefold()) in self._keys and not typed[end].isalpha():
                return None if key in in_the_round else (typed[:end], typed[end:])
        return None

    def meant(self, seat: TypedSeat, table: Sequence[TypedSeat], in_the_round: Collection[str]) -> TypedSeat:
        """`Ada 7` is a score if Ada plays and the whole slip is in. Raises `BadValue` if it only may be."""
        if not seat.may_hide_a_score or seat.key in self._keys:
            return seat
        name, rest = self._split(seat, in_the_round) or ("", "")
        score = _AFTER_A_NAME.fullmatch(rest)
        if seat.has_colon and not (score and score[1][0] in "+-−–$€£.0123456789"):
            return seat
        if score and not seat.has_colon and all(one.score is not None or one.may_hide_a_score for one in table):
            return seat._replace(name=name, score=score[1])
        raise BadValue(said.name_or_score(str(seat.name)))
