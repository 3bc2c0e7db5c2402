import os
import sys
from pathlib import Path
from typing import Any

import click

from tonkprint import api, resources
from tonkprint.cli import terminal
from tonkprint.cli.interview import interview
from tonkprint.rulesfile import generated
from tonkprint.rulesfile.bundled import is_bundled
from tonkprint.rulesfile.house import UNTITLED


def _extends(base: Path, file: Path) -> str:
    return base.stem if is_bundled(base) else "./" + Path(os.path.relpath(base, file.parent)).as_posix()


@click.command(epilog=terminal.example("new house.yaml", "new family.yaml --from kitchen-table"))
@click.argument("file", type=Path)
@click.option("--from", "base", default="classic", metavar="NAME", help="The ruleset to start from. Default: classic.")
def new(file: Path, base: str) -> None:
    """Start a rules file. On a terminal, this asks how your table plays."""
    if os.path.lexists(file):
        raise api.TonkprintError(f"{file} already exists, and is never overwritten; choose another name")
    house = api.load(base)
    answers: dict[str, Any] = {"extends": _extends(house.files[0], file), "title": UNTITLED}
    if sys.stdin.isatty() and sys.stdout.isatty():
        answers |= interview(house)
    text = generated.starter(house.rules, answers, (resources.folder("assets") / generated.SCHEMA_FILE).as_uri())
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise api.TonkprintError(f"{file} cannot be written: {error.strerror}; choose another place") from None
    for problem in api.validate(file):
        terminal.complain(str(problem))
    terminal.say(f"\nWrote {file}. Open it in any text editor to change more. To make your pages, run:")
    terminal.say(f"  tonkprint build {terminal.quoted_path(file)}")
