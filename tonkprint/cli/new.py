import os
import sys
from contextlib import suppress
from os.path import relpath
from pathlib import Path
from typing import Any

import click

from tonkprint import api
from tonkprint.cli import terminal
from tonkprint.cli.interview import interview
from tonkprint.rulesfile import generated
from tonkprint.rulesfile.bundled import is_bundled, names_a_link
from tonkprint.rulesfile.house import UNTITLED
from tonkprint.rulesfile.layers import written_over
from tonkprint.rulesfile.link import front_of

_SCHEMA = "tonkprint.schema.json"


def _extends(base: Path, file: Path) -> str:
    if is_bundled(base):
        return base.stem
    try:
        return "./" + Path(relpath(base, file.parent)).as_posix()
    except ValueError:  # on Windows, there is no relative path to another drive
        return base.resolve().as_posix()


def _create(file: Path, text: str) -> None:
    """Whole or not at all, and never over another file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    stream = file.open("x", encoding="utf-8")
    try:
        with stream:
            stream.write(text)
    except BaseException:
        file.unlink()
        raise


@click.command(epilog=terminal.example("new house.yaml", "new family.yaml --from kitchen-table"))
@click.argument("file", type=Path)
@click.option(
    "--from",
    "base",
    default="classic",
    metavar="RULES",
    callback=terminal.rules_named,
    help="The ruleset, file or link to start from. Default: classic.",
)
def new(file: Path, base: str) -> None:
    """Start a rules file. On a terminal, this asks how your table plays."""
    if os.path.lexists(file):
        raise api.TonkprintError(f"{file} already exists, and is never overwritten; choose another name")
    house = api.load(base)
    front: dict[str, Any]
    if names_a_link(base):  # its table is written out, where the host can read and change it
        beneath, front = house.base, {"extends": house.base_name} | front_of(house)
    else:
        beneath, front = house.rules, {"extends": _extends(house.files[0], file), "title": UNTITLED}
    rules = house.rules
    if all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        rules, answers = interview(house, front["title"])
        front |= answers
    try:
        _create(file, generated.starter(beneath, front | written_over(beneath, rules), _SCHEMA))
    except OSError as error:
        raise api.TonkprintError(f"{file} cannot be written: {error.strerror}; choose another place") from None
    with suppress(OSError):  # it is there already, or cannot be written: editors do without
        _create(file.with_name(_SCHEMA), generated.schema())
    for problem in api.validate(file):
        terminal.complain(str(problem))
    terminal.say(f"\nWrote {file}. Open it in any text editor to change more. To make your pages, run:")
    terminal.say(f"  tonkprint build {terminal.quoted_path(file)}")
