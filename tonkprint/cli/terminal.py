"""Printing and asking: emphasis and red suits on a terminal, plain text anywhere else."""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, zip_longest
from operator import itemgetter
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

import click

from tonkprint.api import Answer, House, OutputError, load
from tonkprint.rulesfile.bundled import names_a_link
from tonkprint.wording.grammar import BOLD, END_BOLD, plain

if TYPE_CHECKING:
    from tonkprint.events.results import EventStandings
    from tonkprint.render.publishing import Built

_PLAINER = dict(zip("♣♦♥♠−–→“”’…×¢", [*"CDHS--", "->", '"', '"', "'", "...", "x", "c"], strict=True))
_CONTROL = re.compile(f"(?![{BOLD}{END_BOLD}\n])[\x00-\x1f\x7f-\x9f]")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAINER.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def tolerate_any_encoding() -> None:
    """Where the output cannot show ♥, it shows H."""
    codecs.register_error("tonkprint", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="tonkprint")


def say(text: str = "", *, err: bool = False) -> None:
    text = _CONTROL.sub("?", text)  # a stranger's file may be quoted, and must not drive the terminal
    if not os.environ.get("NO_COLOR"):
        text = re.sub(r"\w+[♥♦]", "\x1b[31m\\g<0>\x1b[39m", text)
        text = text.replace(BOLD, "\x1b[1m").replace(END_BOLD, "\x1b[22m")
    click.echo(plain(text), err=err)  # which drops the colors when the output is not a terminal


def can_ask() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def pick(labels: Sequence[str], default: int | None, headings: Sequence[str] = ()) -> int:
    """`headings` has what each label stands under, if anything."""
    # Letters, because a number could be taken for the answer itself: 2 turns, 7 cards.
    letters = ascii_lowercase[: len(labels)]
    for heading, rows in groupby(zip_longest(letters, labels, headings, fillvalue=""), itemgetter(2)):
        if heading:
            say(f"  {heading}")
        for letter, label, _ in rows:
            say(f"{'    ' if heading else '  '}{letter}) {label}")
    kind, usual = click.Choice(list(letters), case_sensitive=False), None if default is None else letters[default]
    return letters.index(click.prompt(">", usual, type=kind, show_choices=False, prompt_suffix=" "))


def complain(text: str) -> None:
    say(text, err=True)


def complain_of(remarks: Iterable[object]) -> None:
    for remark in remarks:
        complain(str(remark))


def say_json(data: Any) -> None:
    click.echo(json.dumps(data, indent=2))


def say_answer(answer: "Answer | EventStandings", *, as_json: bool) -> None:
    if as_json:
        say_json(answer.data)
    else:
        say("\n".join(answer.lines))


def load_with_warnings(rules: str) -> House:
    house = load(rules)
    complain_of(house.warnings)
    return house


def label(rules: str, otherwise: str = "link") -> str:
    """What to call the rules that were typed. A link is too long to repeat."""
    return otherwise if names_a_link(rules) else rules


def say_written(write: Callable[[], "Built"], *, as_json: bool) -> None:
    """For files that come after an answer. JSON has the standard output to itself."""
    list_built(write, lambda file: say(f"Wrote {file}", err=as_json))


def list_built(build: Callable[[], "Built"], tell: Callable[[str], None] = say) -> None:
    """Names the files that were written, even if some could not be."""
    try:
        built = build()
    except OutputError as error:
        for file in error.written:
            tell(str(file))
        raise
    for file in built.files:
        tell(str(file))
    complain_of(built.remarks)


def quoted_path(path: object) -> str:
    return f'"{path}"' if re.search(r"[^\w./\\-]", str(path)) else str(path)
