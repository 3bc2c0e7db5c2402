"""From a night file to its score."""

from pathlib import Path
from typing import Annotated, Any

from tonkprint.errors import FileError, Problem
from tonkprint.nights.log import MOST_ENTRIES, takes_room
from tonkprint.nights.log_reading import read_entries, with_the_logs_unit
from tonkprint.nights.night import Night, score_log
from tonkprint.nights.roster import BadPlayers
from tonkprint.rules.kinds import BadValue, Kind, normalize, text
from tonkprint.rules.section import Section, option
from tonkprint.rulesfile.house import LONGEST_DATE, NAMES, House
from tonkprint.rulesfile.named_rules import LARGEST_RECORD, RULES, house_of_record
from tonkprint.rulesfile.reader import cut_short, read_soundly
from tonkprint.rulesfile.yamltree import Text, Tree, read_tree


def _read_log(value: Any) -> tuple[Any, ...]:
    if value is not None and not isinstance(value, list):
        raise BadValue("takes a list; start each entry with a dash and a space")
    return tuple(value or ())


_LOG = Kind(_read_log, {}, "a list of entries")


class NightFile(Section):
    rules: Annotated[Any, RULES] = option("", "The rules that the night was played under.")
    date: Annotated[str, text(LONGEST_DATE)] = option("", "Printed on the filled-in pad.")
    players: Annotated[tuple[str, ...], NAMES] = option((), "Clockwise; the last deals first.")
    log: Annotated[tuple[Any, ...], _LOG] = option((), "What happened, in order.")


def _unreadable(tree: Tree, log: tuple[Any, ...], house: House) -> list[Problem]:
    problems, key = [], tree.spelled("log")
    entries = read_entries(log, with_the_logs_unit(house.rules, log).scoring, typed_by_hand=True)
    if (count := sum(map(takes_room, entries))) > MOST_ENTRIES:
        message = f"has {count:,} entries besides payments; keep it to {MOST_ENTRIES:,}, and start another file"
        return [Problem(tree.place((key,)), "log", message)]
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
    reading = read_soundly(NightFile, tree := read_tree(source, LARGEST_RECORD))
    house = house_of_record(source, reading, thorough=thorough)
    log = reading.value.log
    if problems := _unreadable(tree, log, house):
        raise FileError(problems)
    try:
        scored = score_log(house, reading.value.players or house.names, log, typed_by_hand=True)
    except BadPlayers as error:
        raise FileError([Problem(reading.place(("players",)), "players", error.in_file)]) from None
    places = tuple(reading.place(("log", index)) for index in range(len(log)))
    needs = zip(places, (row.effect.need for row in scored.rows), strict=True)
    if mistakes := [Problem(place, "log", need.in_file) for place, need in needs if need and need.is_mistake]:
        raise FileError(mistakes)
    return scored._replace(places=places)
