"""The options that several commands take, and what their help pages share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from tonkprint.api import FORMATS, SIMULATED_HANDS, passed_over
from tonkprint.cli.terminal import complain

Command = Callable[..., Any]


def example(*commands: str) -> str:
    """For the foot of a help page. The \\b tells click to keep the lines as they are."""
    return "\b\nFor example:\n" + "\n".join(f"  tonkprint {command}" for command in commands)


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


as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
seed = click.option("--seed", type=int, default=0, metavar="N", help="Another seed gives other simulated hands.")
hands = click.option(
    "--hands",
    type=click.IntRange(1, 1_000_000_000),
    default=SIMULATED_HANDS,
    metavar="N",
    help=f"Hands to simulate for the odds, at each table size. Default: {SIMULATED_HANDS}.",
)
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
new_rules_file = click.option(
    "-o", "--output", type=Path, metavar="FILE", help="The rules file to write. It must not exist yet."
)


def one_page(what: str) -> Callable[[Command], Command]:
    """For a command that can also write its answer as a page."""
    pdf = click.option("--pdf", type=Path, metavar="FILE", help=f"Also write {what} as a PDF.")
    html = click.option("--html", type=Path, metavar="FILE", help="Also write that as a web page.")
    return lambda command: pdf(html(paper(large_print(command))))
