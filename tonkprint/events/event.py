"""An event's seating, by name."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from random import Random
from typing import Any

from tonkprint.errors import TonkprintError
from tonkprint.events.seating import even_tables, seat
from tonkprint.nights.roster import table_sizes
from tonkprint.rules.card_kinds import FEWEST_PLAYERS
from tonkprint.rules.kinds import BadValue, Quoted
from tonkprint.rules.model import Rules
from tonkprint.rules.names import MOST_NAMES, nearest_name, read_names
from tonkprint.wording import event_day as said

MOST_ROUNDS = 20
Seated = tuple[str, ...]
Who = str | Iterable[str]  # each is one name, or several with commas between, unless it is `Quoted`


def alphabetical(names: Iterable[str]) -> tuple[str, ...]:
    """Whatever their case, and with Player 2 before Player 10."""
    return tuple(sorted(names, key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())))


@dataclass(frozen=True)
class Event:
    rounds: tuple[tuple[Seated, ...], ...]  # a table that is out of use is empty, so that the rest keep their numbers
    sitting_out: tuple[Seated, ...]  # in each round
    stay: Seated = ()  # those who are kept at one table
    table_size: int | None = None  # the most at a table, if the host chose that

    def people_in(self, index: int) -> Seated:
        return (*(name for table in self.rounds[index] for name in table), *self.sitting_out[index])

    @cached_property
    def players(self) -> Seated:
        return alphabetical({name for index in range(len(self.rounds)) for name in self.people_in(index)})

    def table_of(self, player: str, index: int) -> int | None:
        """Counted from 1. None for someone who does not play that round."""
        return next((number for number, table in enumerate(self.rounds[index], 1) if player in table), None)

    @property
    def tables(self) -> list[Seated]:
        return [table for tables in self.rounds for table in tables if table]

    @property
    def repeats(self) -> int:
        """Meetings between two people who have met already."""
        meetings = [frozenset(pair) for table in self.tables for pair in combinations(table, 2)]
        return len(meetings) - len(set(meetings))

    @property
    def data(self) -> dict[str, Any]:
        return {
            "rounds": [[list(table) for table in tables if table] for tables in self.rounds],
            "table_numbers": [[number for number, table in enumerate(tables, 1) if table] for tables in self.rounds],
            "sitting_out": [list(names) for names in self.sitting_out],
            "repeats": self.repeats,
        }

    def __str__(self) -> str:
        sizes = [len(table) for table in self.rounds[-1] if table]
        return said.summary(len(self.people_in(-1)), sizes, len(self.rounds), self.repeats)


def _is_a_list(row: str) -> bool:
    return "," in row and not isinstance(row, Quoted)


def names_of(typed: Who) -> Seated:
    rows = [typed] if isinstance(typed, str) else typed
    try:
        lists = [read_names(row, MOST_NAMES) if _is_a_list(row) else [row] for row in rows if row.strip(" ,")]
        return read_names([Quoted(name) for names in lists for name in names], MOST_NAMES)
    except BadValue as error:
        raise TonkprintError(str(error)) from None


def found_among(typed: Who, players: Sequence[str]) -> Seated:
    """As the players spell them."""
    spellings, found = {name.casefold(): name for name in players}, []
    for name in names_of(typed):
        if name.casefold() not in spellings:
            raise TonkprintError(said.not_playing(name, nearest_name(name.casefold(), spellings)))
        found.append(spellings[name.casefold()])
    return tuple(found)


def numbered_players(count: int) -> Seated:
    if not 0 <= count <= MOST_NAMES:
        raise TonkprintError(said.wrong_turnout(count, FEWEST_PLAYERS, MOST_NAMES))
    return tuple(map(said.numbered, range(1, count + 1)))


def seats_at_a_table(rules: Rules, table_size: int | None) -> range:
    """Where only the host's words say how many play, the table's size is the host's to choose."""
    allowed = table_sizes(rules)
    if table_size is not None and table_size not in allowed:
        raise TonkprintError(said.wrong_table_size(table_size, allowed))
    return range(allowed[0], (table_size or rules.players[1]) + 1)


def plan_event(rules: Rules, names: Sequence[str], rounds: int, table_size: int | None, stay: Who, seed: int) -> Event:
    seats = seats_at_a_table(rules, table_size)
    if not 1 <= rounds <= MOST_ROUNDS:
        raise TonkprintError(said.wrong_rounds(rounds, MOST_ROUNDS))
    if len(names) < seats[0]:
        raise TonkprintError(said.wrong_turnout(len(names), seats[0], MOST_NAMES))
    sizes, staying = even_tables(len(names), seats[0], seats[-1]), found_among(stay, names)
    if len(staying) > sizes[-1] * len(sizes):
        raise TonkprintError(said.TOO_MANY_STAY)
    homes = {names.index(name): place % len(sizes) for place, name in enumerate(staying)}
    seated = seat(len(names), sizes, rounds, homes, Random(f"event {seed}"))
    by_name = tuple(tuple(tuple(names[player] for player in table) for table in tables) for tables in seated)
    resting = tuple(tuple(name for name in names if all(name not in table for table in tables)) for tables in by_name)
    return Event(by_name, resting, staying, table_size)
