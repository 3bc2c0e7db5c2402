"""The key `rules` of a script, a night file or an event file, and how one file names another."""

from dataclasses import replace
from os.path import relpath
from pathlib import Path
from typing import Any

from tonkprint.errors import FileError, Problem
from tonkprint.rules.kinds import Kind
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, find, is_bundled, passed_over
from tonkprint.rulesfile.house import House, read_rules_name
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.reader import Reading
from tonkprint.rulesfile.yamltree import Text

LARGEST_RECORD = 4 * 1024 * 1024  # room for a full night, with eight long names and every count given as cards
RULES = Kind(lambda value: value if isinstance(value, dict) else read_rules_name(value), {}, "a name, path or rules")


def house_named_in(source: Path | Text, reading: Reading[Any], *, thorough: bool) -> House:
    """Raises `FileError`. A bundled name that hides a file gives a warning on the key `rules`."""
    rules, tree, place = reading.value.rules, reading.tree, reading.place(("rules",))
    if isinstance(rules, dict):
        return load_house(source, thorough=thorough, part=tree.part(tree.spelled("rules")))
    folder = source.parent if isinstance(source, Path) else None
    try:
        house = load_house(find(rules or ROOT, folder), thorough=thorough)
    except NoSuchRules as missing:
        raise FileError([Problem(place, "rules", str(missing))]) from None
    if folder and rules != tree.file.stem and (remark := passed_over(rules, folder)):
        return replace(house, warnings=(*house.warnings, Problem(place, "rules", remark, "warning")))
    return house


def house_of_record(source: Path | Text, reading: Reading[Any], *, thorough: bool = True) -> House:
    """For a night or a tournament: with its date, and with the record as the first of its files."""
    house = house_named_in(source, reading, thorough=thorough and isinstance(source, Path))
    return replace(house, date=reading.value.date or house.date, files=(reading.file, *house.files))


def named_from(folder: Path, file: Path) -> str:
    """What a file in `folder` must write to name this rules file."""
    if is_bundled(file):
        return file.stem
    try:
        way = Path(relpath(file.parent.resolve(), folder.resolve()), file.name).as_posix()
    except ValueError:  # on Windows, there is no relative path to another drive
        return file.resolve().as_posix()
    return way if "/" in way or file.suffix else f"./{way}"  # a bare name could be a bundled one
