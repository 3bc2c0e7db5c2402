"""From an event file to the day's record."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, get_args

from tonkprint.errors import FileError, KeyPath, Problem, TonkprintError
from tonkprint.events.event import MOST_ROUNDS, Seated, found_among, seats_at_a_table
from tonkprint.events.tournament import BestScore, Slip, Tournament, imbalance, unit_of
from tonkprint.nights.log_reading import with_the_logs_unit
from tonkprint.nights.typed_sums import read_score
from tonkprint.rules.card_kinds import FEWEST_PLAYERS, MOST_PLAYERS
from tonkprint.rules.kinds import BadValue, Kind, Quoted, choice, is_nothing, limit, read_whole, text
from tonkprint.rules.model import Rules
from tonkprint.rules.names import MOST_NAMES, nearest_name, read_name, read_names
from tonkprint.rules.section import Section, option
from tonkprint.rulesfile.house import LONGEST_DATE, NAMES, House
from tonkprint.rulesfile.named_rules import RULES, house_of_record
from tonkprint.rulesfile.reader import cut_short, read_soundly
from tonkprint.rulesfile.yamltree import Text, Tree, dotted, read_tree
from tonkprint.wording import event_day as day_words
from tonkprint.wording import event_file as said

VERSION = 1
_NEAR = 0.75  # how alike two names must be for one to look like a slip of the pen


def _read_version(value: Any) -> int:
    if read_whole(value, 1, 1000) > VERSION:
        raise BadValue(said.NEWER_FILE)
    return VERSION


_AS_TYPED = Kind(lambda value: value, {}, "names and scores")
_BEST = choice(get_args(BestScore), high="highest", low="lowest", most="highest", least="lowest")
_MAYBE_BEST = Kind(lambda value: None if value is None else _BEST.read(value), {}, _BEST.takes)


class EventFile(Section):
    rules: Annotated[Any, RULES] = option("", "The rules that the day is played under.")
    rounds: Annotated[Any, _AS_TYPED] = option(None, "Each round's tables, each with its players and their scores.")
    version: Annotated[int, Kind(_read_version, {}, "1")] = option(VERSION, "Of this kind of file.")
    date: Annotated[str, text(LONGEST_DATE)] = option("", "Printed on the papers.")
    table_size: Annotated[int | None, limit(FEWEST_PLAYERS, MOST_PLAYERS)] = option(None, "The most at a table.")
    stay: Annotated[tuple[str, ...], NAMES] = option((), "Those who are kept at one table.")
    best: Annotated[BestScore | None, _MAYBE_BEST] = option(None, "Which score wins, under the host's own scoring.")
    sitting_out: Annotated[Any, _AS_TYPED] = option(None, "By the round's number, those who wait it out.")
    final: Annotated[Any, _AS_TYPED] = option(None, "One more table, whose scores decide the top places.")


def _tables_in(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict):
        yield data
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _tables_in(inner)


def _lacks_its_colon(name: Any) -> bool:
    """As `Ben -3` does. What is in quotes is all name."""
    return not isinstance(name, Quoted) and bool(re.search(r"\s[-−+$]+[\d.]+$", str(name)))


def _has_a_score(data: Any) -> bool:
    """Even one that cannot be read, for want of its colon."""
    if isinstance(data, dict):
        return any(score or _has_a_score(name) for name, score in data.items())
    if isinstance(data, list):
        return any(map(_has_a_score, data))
    return _lacks_its_colon(data)


class _DayReader:
    """Goes on past a mistake, so that all of them are told at once."""

    def __init__(self, tree: Tree, rules: Rules) -> None:
        self._tree, self.rules = tree, rules
        self.problems: list[Problem] = []
        self.first_seen: dict[str, KeyPath] = {}
        self._spellings: dict[str, str] = {}

    def complain(self, path: KeyPath, message: str) -> None:
        self.problems.append(Problem(self._tree.place(path), dotted(path[:1]), message))

    @contextmanager
    def at(self, path: KeyPath) -> Iterator[None]:
        try:
            yield
        except (BadValue, TonkprintError) as error:
            self.complain(path, str(error))

    def _name(self, typed: Any, path: KeyPath, taken: set[str]) -> str:
        name = read_name(typed)
        name = self._spellings.setdefault(name.casefold(), name)
        if name in taken:
            raise BadValue(said.seated_twice(name))
        taken.add(name)
        self.first_seen.setdefault(name, path)
        return name

    def _seats(self, data: Any, path: KeyPath) -> Iterator[tuple[Any, Any, KeyPath]]:
        """A name, its score and their place. Names may have dashes, and need no colon until they have a score."""
        if isinstance(data, dict):
            yield from ((name, score, (*path, name)) for name, score in data.items())
        elif isinstance(data, list):
            for index, item in enumerate(data):
                here = (*path, index)
                yield from self._seats(item, here) if isinstance(item, dict) else [(item, None, here)]
        elif data is not None:
            self.complain(path, said.NOT_A_TABLE)

    def table(self, data: Any, path: KeyPath, taken: set[str]) -> Slip:
        slip, problems = dict[str, Decimal | None](), len(self.problems)
        for typed, score, here in self._seats(data, path):
            with self.at(here):
                if score is None and here in self._tree.cut_short and isinstance(here[-1], int):
                    raise BadValue(cut_short(typed))
                if score is None and any(one is not None for one in slip.values()) and re.match(r"\d", str(typed)):
                    raise BadValue(said.comma_in_a_score(typed))
                if score is None and _lacks_its_colon(typed):
                    raise BadValue(said.no_colon(typed))
                is_blank = score is None or score == ""
                slip[self._name(typed, here, taken)] = None if is_blank else read_score(score, self.rules.scoring)
        if len(self.problems) == problems:
            if slip and not FEWEST_PLAYERS <= len(slip) <= MOST_PLAYERS:
                self.complain(path, said.no_such_table(len(slip), FEWEST_PLAYERS, MOST_PLAYERS))
            elif miss := imbalance(slip, self.rules):
                self.complain(path, said.table_misses_zero(list(slip), miss, unit_of(self.rules)))
        return slip

    def _round(self, data: Any, path: KeyPath) -> tuple[Slip, ...]:
        if not isinstance(data, list) or not any(data):
            self.complain(path, said.NOT_A_ROUND)
            return ()
        taken: set[str] = set()
        slips = [self.table(table, (*path, index), taken) for index, table in enumerate(data)]
        while slips and not slips[-1]:
            slips.pop()
        return tuple(slips)

    def rounds(self, data: Any, key: str) -> tuple[tuple[Slip, ...], ...]:
        if not isinstance(data, list) or not data:
            self.complain((key,), said.NO_ROUNDS)
            return ()
        if len(data) > MOST_ROUNDS:
            self.complain((key,), day_words.wrong_rounds(len(data), MOST_ROUNDS))
        return tuple(self._round(tables, (key, index)) for index, tables in enumerate(data[:MOST_ROUNDS]))

    def sitting_out(self, data: Any, key: str, rounds: tuple[tuple[Slip, ...], ...]) -> tuple[Seated, ...]:
        resting: list[Seated] = [() for _ in rounds]
        if not isinstance(data, dict) and data and not is_nothing(data):
            self.complain((key,), said.NOT_BY_ROUND)
        for number, names in data.items() if isinstance(data, dict) and rounds else ():
            with self.at((key, number)):
                index = read_whole(number.lower().removeprefix("round"), 1, len(rounds)) - 1
                taken = {name for slip in rounds[index] for name in slip} | set(resting[index])
                resting[index] += tuple(self._name(one, (key, number), taken) for one in read_names(names, MOST_NAMES))
        return tuple(resting)


def _near_misses(day: Tournament, first_seen: dict[str, KeyPath], tree: Tree) -> Iterator[Problem]:
    """Two names that are alike, and never in the same round, may be one player."""
    rounds, earlier = [set(day.seating.people_in(index)) for index in range(len(day.rounds))], list[str]()
    for name, path in first_seen.items():
        apart = {one.casefold(): one for one in earlier if not any({name, one} <= people for people in rounds)}
        if not day_words.is_numbered(name) and (close := nearest_name(name.casefold(), apart, _NEAR)):
            yield Problem(tree.place(path), dotted(path[:1]), day_words.near_miss(name, close), "warning")
        earlier.append(name)


def _day(tree: Tree, typed: EventFile, house: House) -> Tournament:
    key = {name: tree.spelled(name) for name in EventFile.model_fields}
    sums = [{"scores": table} for table in _tables_in([typed.rounds, typed.final])]
    reader = _DayReader(tree, with_the_logs_unit(house.rules, sums))
    rounds = reader.rounds(typed.rounds, key["rounds"])
    resting = reader.sitting_out(typed.sitting_out, key["sitting_out"], rounds)
    players, stay = list(reader.first_seen), tuple[str, ...]()
    final = reader.table(typed.final, (key["final"],), set())
    with reader.at((key["table_size"],)):
        seats_at_a_table(house.rules, typed.table_size)
    if len(players) > MOST_NAMES:
        reader.complain((key["rounds"],), day_words.wrong_turnout(len(players), FEWEST_PLAYERS, MOST_NAMES))
    if not reader.problems:
        with reader.at((key["stay"],)):
            stay = found_among(map(Quoted, typed.stay), players)
        with reader.at((key["final"],)):
            found_among(map(Quoted, final), players)
    day = Tournament(replace(house, rules=reader.rules), rounds, resting, stay, typed.table_size, final, typed.best)
    if typed.best and typed.best != day.best_score:
        reader.complain((key["best"],), said.best_disagrees(day.best_score))
    if day.best_score is None and len(day.unscored_rounds) < len(rounds):
        reader.complain((key["best"],), said.BEST_IS_NEEDED)
    if reader.problems:
        raise FileError(reader.problems)
    warnings = (*house.warnings, *_near_misses(day, reader.first_seen, tree))
    return replace(day, house=replace(day.house, warnings=warnings))


def load_event(event: Path | Text | str) -> Tournament:
    """Raises `FileError` with every mistake found."""
    source = Path(event) if isinstance(event, str) else event
    reading = read_soundly(EventFile, read_tree(source))
    return _day(reading.tree, reading.value, house_of_record(source, reading))


def holds_a_score(file: Path) -> bool:
    """Whatever its rules are, and whether or not it is sound. Raises `FileError` if that cannot be told."""
    reading = read_soundly(EventFile, read_tree(file))
    return _has_a_score([reading.value.rounds, reading.value.final])
