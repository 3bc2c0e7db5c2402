"""From a night file to its score."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from tonkprint.errors import FileError, KeyPath, Problem
from tonkprint.nights.log import BadEntry, Entry
from tonkprint.nights.log_entries import read_entry
from tonkprint.nights.scorekeeper import Scorekeeper
from tonkprint.rules.kinds import BadValue, Kind, normalize, read_text, text
from tonkprint.rules.model import Scoring
from tonkprint.rules.section import Section, option
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, find, passed_over
from tonkprint.rulesfile.house import LONGEST_DATE, NAMES, House
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.reader import Reading, cut_short
from tonkprint.rulesfile.yamltree import Text, Tree, read_tree

MOST_ENTRIES = 2000
LARGEST_NIGHT = 1024 * 1024  # room for that many hands with every count given as cards


def read_log(value: Any) -> tuple[Any, ...]:
    if value is not None and not isinstance(value, list):
        raise BadValue("takes a list; start each entry with a dash and a space")
    if value and len(value) > MOST_ENTRIES:
        raise BadValue(f"has {len(value):,} entries; keep it to {MOST_ENTRIES:,}, and start another file")
    return tuple(value or ())


_RULES = Kind(lambda value: value if isinstance(value, dict) else read_text(value, 1000), {}, "a name, path or rules")
_LOG = Kind(read_log, {}, "a list of entries")


class NightFile(Section):
    rules: Annotated[Any, _RULES] = option("", "The rules that the night was played under.")
    date: Annotated[str, text(LONGEST_DATE)] = option("", "Printed on the filled-in pad.")
    players: Annotated[tuple[str, ...], NAMES] = option((), "Clockwise; the last deals first.")
    log: Annotated[tuple[Any, ...], _LOG] = option((), "What happened, in order.")


class Night(NamedTuple):
    house: House  # with the night's date, and the night file among its files
    keeper: Scorekeeper
    players: tuple[str, ...]  # at the first hand
    log: tuple[Any, ...]  # as it was typed


def _spelled(tree: Tree, key: str) -> str:
    return next((typed for typed in tree.data or () if normalize(typed) == key), key)


def _house(source: Path | Text, tree: Tree, reading: Reading[NightFile]) -> House:
    rules, on_disk = reading.value.rules, isinstance(source, Path)
    if isinstance(rules, dict):
        return load_house(source, thorough=on_disk, part=tree.part(_spelled(tree, "rules")))
    try:
        house = load_house(find(rules or ROOT, tree.file.parent if on_disk else None), thorough=on_disk)
    except NoSuchRules as missing:
        raise FileError([Problem(reading.place(("rules",)), "rules", str(missing))]) from None
    if on_disk and rules and rules != tree.file.stem and (remark := passed_over(rules, tree.file.parent)):
        return replace(
            house, warnings=(*house.warnings, Problem(reading.place(("rules",)), "rules", remark, "warning"))
        )
    return house


def _entries(tree: Tree, reading: Reading[NightFile], scoring: Scoring) -> list[Entry]:
    entries, problems, log = [], [], _spelled(tree, "log")
    for index, data in enumerate(reading.value.log):
        try:
            entries.append(read_entry(data, scoring))
            for key in data if isinstance(data, dict) else ():
                if (log, index, key) in tree.cut_short and normalize(key) in ("for", "joins"):
                    raise BadValue(cut_short(data[key]), at=key)
        except BadValue as error:
            problems.append(Problem(tree.place((log, index, error.at or "")), "log", str(error)))
    if problems:
        raise FileError(problems)
    return entries


def load_night(night: Path | Text | str) -> Night:
    """Raises `FileError` with every entry that cannot be read, or else the first that cannot have happened."""
    source = Path(night) if isinstance(night, str) else night
    tree = read_tree(source, LARGEST_NIGHT)
    reading = Reading(NightFile, tree)
    if reading.problems:
        raise FileError(reading.problems)
    house = _house(source, tree, reading)
    entries = _entries(tree, reading, house.rules.scoring)
    players = reading.value.players or house.names
    try:
        keeper = Scorekeeper(house.rules, players)
        keeper.enter_all(entries)
    except BadEntry as error:
        path: KeyPath = ("players",) if error.index is None else ("log", error.index)
        raise FileError([Problem(reading.place(path), str(path[0]), str(error))]) from None
    house = replace(house, date=reading.value.date or house.date, files=(tree.file, *house.files))
    return Night(house, keeper, players, reading.value.log)
