from pathlib import Path
from typing import Any

import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.rules.kinds import quoted


def _pair(typed: str) -> tuple[str, str]:
    name, _, into = (part.strip() for part in typed.rpartition("="))
    if not name or not into:
        raise api.TonkprintError(f"--same {quoted(typed)} is not two names; write it as in --same Markus=Marcus")
    return name, into


@click.command(
    epilog=options.example(
        "season examples/season/april-03.yaml examples/season/april-10.yaml",
        "season night.yaml --pdf season.pdf --csv season.csv",
    )
)
@click.argument("files", metavar="NIGHT...", type=Path, nargs=-1, required=True)
@click.option("--same", multiple=True, metavar="NAME=NAME", help="Count the first name as the second. May be repeated.")
@options.one_page("one page for the fridge")
@click.option("--csv", type=Path, metavar="FILE", help="Also write a row for each player and night.")
@options.as_json
def season(files: tuple[Path, ...], same: tuple[str, ...], as_json: bool, **page: Any) -> None:
    """Add up nights, in the order given: the standings, and who still owes whom.

    It exits with 1 while an entry of any night is open.
    """
    from tonkprint.wording.season import near_miss  # here, so that other commands do not wait for it

    added = api.load_season(files, same=map(_pair, same))
    terminal.say_answer(api.season(added), as_json=as_json)
    for pair in added.near_misses:
        terminal.complain(near_miss(*pair))
    if page["pdf"] or page["html"] or page["csv"]:
        terminal.say_written(lambda: api.season_page(added, **page), as_json=as_json)
    if added.open_entries:
        raise click.exceptions.Exit(1)
