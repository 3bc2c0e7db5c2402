"""From an event file to the day's record."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, get_args

from tonkprint.errors import FileError, KeyPath, Problem, TonkprintError
from tonkprint.events.event import MOST_ROUNDS, Seated, found_among, seats_at_a_table
from tonkprint.events.tournament import BestScore, Slip, Tournament, has_a_score, imbalance, unit_of
from tonkprint.events.typed_seats import SureNames, TypedSeat, seats_at, seats_under
from tonkprint.nights.log_reading import with_the_logs_unit
from tonkprint.nights.typed_sums import read_score
from tonkprint.rules.card_kinds import FEWEST_PLAYERS, MOST_PLAYERS
from tonkprint.rules.kinds import BadValue, Kind, Quoted, choice, is_nothing, limit, read_whole, text
from tonkprint.rules.model import Rules
from tonkprint.rules.names import MOST_NAMES, nearest_name, read_name, read_names
from tonkprint.rules.section import Section, option
from tonkprint.rulesfile.house import LONGEST_DATE, NAMES, House
from tonkprint.rulesfile.named_rules import LARGEST_RECORD, RULES, house_of_record
from tonkprint.rulesfile.reader import cut_short, read_soundly
from tonkprint.rulesfile.yamltree import Text, Tree, dotted, read_tree, text_of
from tonkprint.wording import event_day as day_words
from tonkprint.wording import event_file as said

VERSION = 1
_QUOTED_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\\n])*"|#(.*)')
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


class _DayReader:
    """Goes on past a mistake, so that all of them are told at once."""

    def __init__(self, tree: Tree, rules: Rules, sure: SureNames) -> None:
        self._tree, self.rules, self._sure = tree, rules, sure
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

    def table(self, data: Any, path: KeyPath, taken: set[str], in_the_round: Collection[str]) -> Slip:
        slip, problems = dict[str, Decimal | None](), len(self.problems)
        if not isinstance(data, dict | list | None):
            self.complain(path, said.NOT_A_TABLE)
        seats = list(seats_at(self._tree, data, path))
        for seat in seats:
            with self.at(seat.path):
                if seat.path in self._tree.cut_short and isinstance(seat.path[-1], int):
                    raise BadValue(cut_short(seat.name))
                if has_a_score(slip) and seat.may_hide_a_score and not seat.has_colon and seat.key[0].isdigit():
                    raise BadValue(said.comma_in_a_score(seat.name))
                name, score, *_ = self._sure.meant(seat, seats, in_the_round)
                score = None if score is None else read_score(score, self.rules.scoring)
                slip[self._name(name, seat.path, taken)] = score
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
        taken, keys = set[str](), {seat.key for seat in seats_under(self._tree, data, path)}
        slips = [self.table(table, (*path, index), taken, keys) for index, table in enumerate(data)]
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


def _seats_in(tree: Tree, typed: EventFile) -> list[TypedSeat]:
    return [
        seat for key in ("rounds", "final") for seat in seats_under(tree, getattr(typed, key), (tree.spelled(key),))
    ]


def _day(tree: Tree, typed: EventFile, house: House) -> Tournament:
    key = {name: tree.spelled(name) for name in EventFile.model_fields}
    seats = _seats_in(tree, typed)
    rules = with_the_logs_unit(house.rules, [{"scores": seat.score} for seat in seats])
    reader = _DayReader(tree, rules, SureNames(house.names, seats))
    rounds = reader.rounds(typed.rounds, key["rounds"])
    resting = reader.sitting_out(typed.sitting_out, key["sitting_out"], rounds)
    players, stay = list(reader.first_seen), tuple[str, ...]()
    final = reader.table(typed.final, (key["final"],), set(), ())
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
    reading = read_soundly(EventFile, read_tree(source, LARGEST_RECORD))
    return _day(reading.tree, reading.value, house_of_record(source, reading))


def _has_figures_in_a_comment(text: str) -> bool:
    comments = (found[1].strip() for found in _QUOTED_OR_COMMENT.finditer(text) if found[1])
    ours = {day_words.round_name(number) for number in range(1, MOST_ROUNDS + 1)}
    return any(re.search(r"\d", comment) for comment in comments if comment not in ours)


def may_hold_a_score(file: Path, roster: Collection[str]) -> bool:
    """In any form, whatever its rules are, and whether or not it is sound. Raises `FileError` if it cannot be read."""
    reading = read_soundly(EventFile, read_tree(file, LARGEST_RECORD))
    typed = (
        seat for seat in _seats_in(reading.tree, reading.value) if seat.score is not None or seat.name not in roster
    )
    is_filled_in = any(seat.score is not None or seat.may_hide_a_score or not seat.has_colon for seat in typed)
    return is_filled_in or _has_figures_in_a_comment(text_of(file.read_bytes(), str(file)))
