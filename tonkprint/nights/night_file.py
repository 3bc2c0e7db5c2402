"""From a night file to its score."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from tonkprint.errors import FileError, Problem
from tonkprint.nights.log import MOST_ENTRIES
from tonkprint.nights.log_reading import read_entries, with_the_logs_unit
from tonkprint.nights.night import Night, score_log
from tonkprint.nights.roster import BadPlayers
from tonkprint.rules.kinds import BadValue, Kind, normalize, text
from tonkprint.rules.section import Section, option
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, find, passed_over
from tonkprint.rulesfile.house import LONGEST_DATE, NAMES, House, read_rules_name
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.reader import Reading, cut_short
from tonkprint.rulesfile.yamltree import Text, Tree, read_tree

LARGEST_NIGHT = 1024 * 1024  # room for a full log, with every count given as cards


def _read_log(value: Any) -> tuple[Any, ...]:
    if value is not None and not isinstance(value, list):
        raise BadValue("takes a list; start each entry with a dash and a space")
    if value and len(value) > MOST_ENTRIES:
        raise BadValue(f"has {len(value):,} entries; keep it to {MOST_ENTRIES:,}, and start another file")
    return tuple(value or ())


RULES = Kind(lambda value: value if isinstance(value, dict) else read_rules_name(value), {}, "a name, path or rules")
_LOG = Kind(_read_log, {}, "a list of entries")


class NightFile(Section):
    rules: Annotated[Any, RULES] = option("", "The rules that the night was played under.")
    date: Annotated[str, text(LONGEST_DATE)] = option("", "Printed on the filled-in pad.")
    players: Annotated[tuple[str, ...], NAMES] = option((), "Clockwise; the last deals first.")
    log: Annotated[tuple[Any, ...], _LOG] = option((), "What happened, in order.")


def spelled_key(tree: Tree, key: str) -> str:
    return next((typed for typed in tree.data or () if normalize(typed) == key), key)


def house_named_in(source: Path | Text, tree: Tree, reading: Reading[Any], *, thorough: bool) -> House:
    """Under a file's key `rules`."""
    rules, on_disk = reading.value.rules, isinstance(source, Path)
    if isinstance(rules, dict):
        return load_house(source, thorough=thorough, part=tree.part(spelled_key(tree, "rules")))
    try:
        house = load_house(find(rules or ROOT, tree.file.parent if on_disk else None), thorough=thorough)
    except NoSuchRules as missing:
        raise FileError([Problem(reading.place(("rules",)), "rules", str(missing))]) from None
    if on_disk and rules and rules != tree.file.stem and (remark := passed_over(rules, tree.file.parent)):
        return replace(
            house, warnings=(*house.warnings, Problem(reading.place(("rules",)), "rules", remark, "warning"))
        )
    return house


def _unreadable(tree: Tree, log: tuple[Any, ...], house: House) -> list[Problem]:
    problems, key = [], spelled_key(tree, "log")
    entries = read_entries(log, with_the_logs_unit(house.rules, log).scoring, typed_by_hand=True)
    for index, (data, entry) in enumerate(zip(log, entries, strict=True)):
        cut = [part for part in data if (key, index, part) in tree.cut_short] if isinstance(data, dict) else []
        if isinstance(entry, BadValue):
            problems.append(Problem(tree.place((key, index, entry.at or "")), "log", str(entry)))
        elif part := next((part for part in cut if normalize(part) in ("for", "joins")), None):
            problems.append(Problem(tree.place((key, index, part)), "log", cut_short(data[part])))
    return problems


def load_night(night: Path | Text | str, *, thorough: bool = True) -> Night:
    """Raises `FileError` for mistakes that no other entry could mend. Any other entry is scored, or left open.

    Without `thorough`, the rules' trial hands, examples and logo are passed over.
    """
    source = Path(night) if isinstance(night, str) else night
    tree = read_tree(source, LARGEST_NIGHT)
    reading = Reading(NightFile, tree)
    if reading.problems:
        raise FileError(reading.problems)
    house = house_named_in(source, tree, reading, thorough=thorough and isinstance(source, Path))
    log = reading.value.log
    if problems := _unreadable(tree, log, house):
        raise FileError(problems)
    house = replace(house, date=reading.value.date or house.date, files=(tree.file, *house.files))
    try:
        scored = score_log(house, reading.value.players or house.names, log, typed_by_hand=True)
    except BadPlayers as error:
        raise FileError([Problem(reading.place(("players",)), "players", error.in_file)]) from None
    places = tuple(reading.place(("log", index)) for index in range(len(log)))
    needs = zip(places, (row.effect.need for row in scored.rows), strict=True)
    if mistakes := [Problem(place, "log", need.in_file) for place, need in needs if need and need.is_mistake]:
        raise FileError(mistakes)
    return scored._replace(places=places)
