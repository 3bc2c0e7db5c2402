"""A rules file: the rules, and what is printed with them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from tonkprint.errors import Problem
from tonkprint.referee.judging import Ruling
from tonkprint.referee.script import LONGEST_NAME, LONGEST_NOTE, LONGEST_TITLE, Script, read_name
from tonkprint.rules.card_kinds import MOST_PLAYERS
from tonkprint.rules.kinds import BadValue, Kind, choice, entry, items, quoted, read_text, text, text_schema
from tonkprint.rules.model import Rules
from tonkprint.rules.section import Section, option

MOST_NOTES = 100
UNTITLED = "House Tonk"
Paper = Literal["letter", "a4"]


def _read_names(value: Any) -> tuple[str, ...]:
    names: list[str] = []
    for index, item in enumerate(items(value, "[Ruth, Dee]", r",? and |,")):
        with entry(index):
            name, known = read_name(item), [known.casefold() for known in names]
            if name.casefold() in known:
                message = f"{quoted(name)} is there twice, so the pad could not tell them apart; add an initial"
                raise BadValue(message, clash=known.index(name.casefold()))
            if len(names) == MOST_PLAYERS:
                raise BadValue(f"there are more names than the {MOST_PLAYERS} seats of the largest table; remove some")
            names.append(name)
    return tuple(names)


def _read_notes(value: Any) -> tuple[str, ...]:
    typed = value if isinstance(value, list) else [value]
    if len(typed) > MOST_NOTES:
        raise BadValue(f"has {len(typed):,} notes; keep it to {MOST_NOTES}")
    notes = []
    for index, item in enumerate(typed):
        with entry(index):
            notes.append(read_text(item, LONGEST_NOTE, lines=True))
    return tuple(filter(None, notes))


def _text_list(read: Callable[[Any], Any], most: int, longest: int) -> Kind:
    schema = {"type": ["array", "string", "null"], "items": text_schema(longest), "maxItems": most}
    takes = f"a list of up to {most}, each up to {longest:,} characters"
    return Kind(read, schema, takes, list, free_text=True, one_to_a_line=True)


_PATH = Kind(lambda value: read_text(value, 1000), {"type": ["string", "null"]}, "a bundled name, or a path")


class Front(Section):
    """What a rules file holds besides rules."""

    extends: Annotated[str, _PATH] = option("classic", "The ruleset that this file is laid over.")
    title: Annotated[str, text(LONGEST_TITLE)] = option(UNTITLED, "Printed at the top of every page.")
    subtitle: Annotated[str, text(LONGEST_TITLE)] = option("", "Printed under the title.")
    names: Annotated[tuple[str, ...], _text_list(_read_names, MOST_PLAYERS, LONGEST_NAME)] = option(
        (), "Who is playing: used in examples and on the pad."
    )
    notes: Annotated[tuple[str, ...], _text_list(_read_notes, MOST_NOTES, LONGEST_NOTE)] = option(
        (), "House rules in your own words, printed as written after those of the base."
    )
    examples: tuple[Script, ...] = option((), "Your own scripted hands, checked and printed in the handout.")
    paper: Annotated[Paper, choice(get_args(Paper), us_letter="letter")] = option("letter", "The paper size.")


class HouseFile(Rules, Front):
    """House rules for tonkprint. Every key is optional."""


class ScriptFile(Script):
    rules: Annotated[str, _PATH] = option("", "The rules to play it under, if `-r` is not given.")


@dataclass(frozen=True)
class House:
    """A rules file laid over everything that it extends."""

    rules: Rules
    title: str
    subtitle: str
    names: tuple[str, ...]
    notes: tuple[str, ...]
    paper: Paper
    examples: tuple[Ruling, ...]
    base: Rules  # the nearest bundled ruleset beneath it: the "usual" rules
    base_title: str
    files: tuple[Path, ...]  # its own first
    warnings: tuple[Problem, ...]
