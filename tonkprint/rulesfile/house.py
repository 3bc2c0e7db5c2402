"""A rules file: the rules, and what is printed with them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from tonkprint.errors import Problem
from tonkprint.referee.judging import Ruling
from tonkprint.referee.script import LONGEST_NOTE, LONGEST_TITLE, Script
from tonkprint.rules.kinds import (
    BadValue,
    Bracketed,
    Kind,
    Quoted,
    choice,
    entry,
    quoted,
    read_text,
    text,
    text_schema,
)
from tonkprint.rules.model import Rules
from tonkprint.rules.names import LONGEST_NAME, MOST_NAMES, read_names
from tonkprint.rules.section import Section, option
from tonkprint.rulesfile.color import COLOR, GREEN
from tonkprint.rulesfile.link_format import is_link
from tonkprint.rulesfile.yamltree import LARGEST_FILE

MOST_NOTES, LONGEST_DATE = 100, 40
_LONGEST_PATH = 1000
# A comma, and a line break put after it, inside a number or a sentence.
_ONE_SENTENCE = re.compile(
    r"\d,\n\d|^(?:If|When|Unless|After|Before|Once|While)\b.*[^.!?],\n[a-z]"
    r"|,\n(?:and|or|but|then|so|unless|even|not|except)\b"
)
UNTITLED = "House Tonk"
Paper = Literal["letter", "a4"]


def _read_notes(value: Any) -> tuple[str, ...]:
    typed = value if isinstance(value, list) else [value]
    if len(typed) > MOST_NOTES:
        raise BadValue(f"has {len(typed):,} notes; keep it to {MOST_NOTES}")
    notes = []
    for index, item in enumerate(typed):
        with entry(index):
            notes.append(read_text(item, LONGEST_NOTE, lines=True))
            bare = index and not isinstance(item, Quoted) and not isinstance(typed[index - 1], Quoted)
            if bare and isinstance(value, Bracketed) and _ONE_SENTENCE.search(",\n".join(notes[-2:])):
                raise BadValue(
                    f"in brackets, a comma starts another note, here after {quoted(notes[-2])}; "
                    "put each note in quotes, or on its own line after a dash"
                )
    return tuple(filter(None, notes))


def _text_list(read: Callable[[Any], Any], most: int, longest: int, write: Callable[[Any], Any] = list) -> Kind:
    schema = {"type": ["array", "string", "null"], "items": text_schema(longest), "maxItems": most}
    takes = f"a list of up to {most}, each up to {longest:,} characters"
    return Kind(read, schema, takes, write, free_text=True, one_to_a_line=True)


NAMES = _text_list(partial(read_names, most=MOST_NAMES), MOST_NAMES, LONGEST_NAME)
_NOTES = _text_list(_read_notes, MOST_NOTES, LONGEST_NOTE, lambda notes: [Quoted(note) for note in notes])


def read_rules_name(value: Any) -> str:
    """A bundled name, a path, or a link, which may be far longer than either."""
    return read_text(value, LARGEST_FILE if is_link(str(value)) else _LONGEST_PATH)


_RULES_NAME = Kind(read_rules_name, {"type": ["string", "null"]}, "a bundled name, a path, or a link")
_LOGO = Kind(
    lambda value: read_text(value, _LONGEST_PATH),
    {"type": ["string", "null"]},
    "a PNG or JPEG in or under this file's folder, up to 2 MB and 25 megapixels",
)


class Front(Section):
    """What a rules file holds besides rules."""

    extends: Annotated[str, _RULES_NAME] = option("classic", "The ruleset that this file is laid over.")
    title: Annotated[str, text(LONGEST_TITLE)] = option(UNTITLED, "Printed at the top of every page.")
    subtitle: Annotated[str, text(LONGEST_TITLE)] = option("", "Printed under the title.")
    date: Annotated[str, text(LONGEST_DATE)] = option("", "Printed on every page, and in place of the pad's blank.")
    logo: Annotated[str, _LOGO] = option("", "A picture for the top of each document.")
    color: Annotated[str, COLOR] = option(GREEN, "For headings and lines. It is darkened if text needs that.")
    names: Annotated[tuple[str, ...], NAMES] = option(
        (), "Who plays: used in examples and events, and on the pad if there are eight or fewer."
    )
    notes: Annotated[tuple[str, ...], _NOTES] = option(
        (), "House rules in your own words, printed as written after those of the base."
    )
    examples: tuple[Script, ...] = option((), "Your own scripted hands, checked and printed in the handout.")
    paper: Annotated[Paper, choice(get_args(Paper), us_letter="letter")] = option("letter", "The paper size.")


class HouseFile(Rules, Front):
    """House rules for tonkprint. Every key is optional."""


class ScriptFile(Script):
    rules: Annotated[str, _RULES_NAME] = option("", "The rules to play it under, if `-r` is not given.")


@dataclass(frozen=True)
class House:
    """A rules file laid over everything that it extends."""

    rules: Rules
    title: str
    subtitle: str
    date: str
    logo: str  # as a data address, or empty
    color: str
    names: tuple[str, ...]
    notes: tuple[str, ...]
    paper: Paper
    examples: tuple[Ruling, ...] = field(hash=False)
    base: Rules  # the nearest bundled ruleset beneath it: the "usual" rules
    base_name: str
    base_title: str
    files: tuple[Path, ...]  # its own first
    warnings: tuple[Problem, ...]
