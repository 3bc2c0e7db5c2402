"""Printing: emphasis and red suits on a terminal, plain text anywhere else."""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, zip_longest
from operator import itemgetter
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

import click

from tonkprint.api import FORMATS, SIMULATED_HANDS, Answer, House, OutputError, load, passed_over
from tonkprint.rulesfile.bundled import names_a_link
from tonkprint.wording.grammar import BOLD, END_BOLD, plain

if TYPE_CHECKING:
    from tonkprint.render.publishing import Built

_PLAINER = dict(zip("♣♦♥♠−–→“”’…×¢", [*"CDHS--", "->", '"', '"', "'", "...", "x", "c"], strict=True))
_CONTROL = re.compile(f"(?![{BOLD}{END_BOLD}\n])[\x00-\x1f\x7f-\x9f]")

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
seed = click.option("--seed", type=int, default=0, metavar="N", help="Another seed gives other simulated hands.")
hands = click.option(
    "--hands",
    type=click.IntRange(1, 1_000_000_000),
    default=SIMULATED_HANDS,
    metavar="N",
    help=f"Hands to simulate for the odds, at each table size. Default: {SIMULATED_HANDS}.",
)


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


def say_answer(answer: Answer, *, as_json: bool) -> None:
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


def list_built(build: Callable[[], "Built"]) -> None:
    """Names the files that were written, even if some could not be."""
    try:
        built = build()
    except OutputError as error:
        for file in error.written:
            say(str(file))
        raise
    for file in built.files:
        say(str(file))
    complain_of(built.remarks)


def example(*commands: str) -> str:
    """For the foot of a help page. The \\b tells click to keep the lines as they are."""
    return "\b\nFor example:\n" + "\n".join(f"  tonkprint {command}" for command in commands)


def quoted_path(path: object) -> str:
    return f'"{path}"' if re.search(r"[^\w./\\-]", str(path)) else str(path)


def rules_named(context: click.Context, parameter: click.Parameter, typed: str | tuple[str, ...] | None) -> Any:
    """A callback that says so when a name could have meant a file too."""
    for name in [typed] if isinstance(typed, str) else typed or ():
        if remark := passed_over(name):
            complain(remark)
    return typed


def listed(known: Sequence[str], *, everything: str = "") -> Any:
    """A callback for an option that takes several words with commas between, and may be repeated."""

    def read(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
        words = [word.strip().lower() for word in ",".join(typed).split(",") if word.strip()]
        choices = click.Choice([*known, everything] if everything else known)
        chosen = [choices.convert(word, option, context) for word in words or [""]]
        return tuple(known) if everything in chosen else tuple(dict.fromkeys(chosen))

    return read


folder = click.option(
    "-o", "--output", "folder", type=Path, default="build", metavar="DIR", help="The folder. Default: build."
)
formats = click.option(
    "--format",
    "formats",
    multiple=True,
    default=FORMATS,
    metavar="pdf,html",
    callback=listed(FORMATS),
    help="Default: both.",
)
paper = click.option(
    "--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), help="Overrides the rules file."
)
large_print = click.option("--large-print", is_flag=True, help="14 pt or more, on as many pages as that takes.")
