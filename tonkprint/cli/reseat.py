from functools import partial
from pathlib import Path
from typing import Any

import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.wording.event_day import NO_PAPER_CHANGED

Names = tuple[str, ...]


@click.command(epilog=options.example("reseat club-event.yaml --without Ida,Jo --with Zed"))
@click.argument("file", metavar="EVENT", type=Path)
@click.option("--without", multiple=True, metavar="NAME,...", help="Who did not come, or has left.")
@click.option("--with", "adding", multiple=True, metavar="NAME,...", help="Who has come late, or come back.")
@click.option("--stay", multiple=True, metavar="NAME,...", help="Keep these players at one table from now on.")
@click.option(
    "--from-round", type=click.IntRange(1), default=1, metavar="N", help="Leave earlier rounds alone: they have begun."
)
@click.option("--all-papers", is_flag=True, help="Make all the papers again, and not only those that changed.")
@click.option("-o", "--output", "folder", type=Path, metavar="DIR", help="For the papers. Default: the file's folder.")
@options.formats
@options.paper
@options.large_print
@options.as_json
def reseat(
    file: Path,
    without: Names,
    adding: Names,
    stay: Names,
    from_round: int,
    all_papers: bool,
    folder: Path | None,
    as_json: bool,
    **printing: Any,
) -> None:
    """Change who plays in a tournament, moving as few people as can be.

    It changes the file's rounds that have no score, and makes the papers that differ.
    """
    if not (without or adding or stay or all_papers):
        raise click.UsageError("say what has changed, with --without, --with or --stay")
    change = api.reseat(file, without=without, adding=adding, stay=stay, from_round=from_round)
    day = api.load_event(file)
    terminal.complain_of(day.house.warnings)
    has_papers = all_papers or change.before.rounds != change.after.rounds
    write = partial(api.event_papers, day, change.after if all_papers else change, folder or file.parent, **printing)
    if as_json:
        terminal.say_json(change.data)
        if has_papers:
            terminal.say_written(write, as_json=True)
    else:
        terminal.say("\n".join(change.lines if has_papers else [*change.lines, NO_PAPER_CHANGED]))
        if has_papers:
            terminal.list_built(write)
