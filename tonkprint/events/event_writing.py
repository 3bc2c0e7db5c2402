"""Writing the day's record."""

import re
from collections.abc import Mapping
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from tonkprint.events.event_file import VERSION
from tonkprint.events.tournament import Slip, Tournament
from tonkprint.events.typed_seats import has_a_figure
from tonkprint.rules.kinds import Quoted
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link import standing_alone
from tonkprint.rulesfile.named_rules import named_from
from tonkprint.rulesfile.writing import spell
from tonkprint.wording import event_file as said
from tonkprint.wording.event_day import round_name

_PLAIN_PATH = re.compile(r"[A-Za-z.][\w./-]*")


class FlowEntries(NamedTuple):
    """A table or a list, with each entry spelled out under the name that it goes by."""

    spelled: Mapping[str, str]
    brackets: str = "{}"

    def __str__(self) -> str:
        return f"{self.brackets[0]}{', '.join(self.spelled.values())}{self.brackets[1]}"


def _name(name: str) -> str:
    return spell(Quoted(name) if has_a_figure(name) else name)


def table_entries(slip: Slip, day: Tournament) -> FlowEntries:
    typed = {name: "" if score is None else day.figures.typed(score) for name, score in slip.items()}
    return FlowEntries({name: f"{_name(name)}: {score}" for name, score in typed.items()})


def after_the_rounds(day: Tournament) -> dict[str, FlowEntries]:
    resting = {str(number): names for number, names in enumerate(day.sitting_out, 1) if names}
    return {
        "sitting_out": FlowEntries({number: f"{number}: {spell(list(names))}" for number, names in resting.items()}),
        "stay": FlowEntries({name: spell(name) for name in day.stay}, "[]"),
        "final": table_entries(day.final, day),
    }


def rules_within(house: House) -> str:
    """The lines of a record that carries its rules."""
    return f"rules:\n{indent(standing_alone(house), '  ')}"


def rules_named(house: House, folder: Path) -> str:
    """The line of a record in this folder that names its rules."""
    way = named_from(folder, house.files[0])
    return f"rules: {way if _PLAIN_PATH.fullmatch(way) else spell(way)}\n"


def event_file_text(day: Tournament, rules: str) -> str:
    """`rules` is from `rules_within` or `rules_named`."""
    lines = [f"table_size: {day.table_size}"] if day.table_size else []
    if day.house.rules.reworded([Topic.SCORING]):
        lines.append(f"best: {day.best or ''}  # {said.ABOUT_BEST}")
    lines.append("rounds:")
    for number, slips in enumerate(day.rounds, 1):
        lines.append(f"  # {round_name(number)}")
        lines += [f"  {' ' if place else '-'} - {table_entries(slip, day)}" for place, slip in enumerate(slips)]
    lines += [f"{key}: {entries}" for key, entries in after_the_rounds(day).items() if entries.spelled]
    return f"# {said.ABOUT_THE_FILE}\nversion: {VERSION}\n{rules}" + "".join(f"{line}\n" for line in lines)
