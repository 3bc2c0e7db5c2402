from pathlib import Path
from typing import Any

import click

from tonkprint import api
from tonkprint.cli import options, terminal


@click.command(epilog=options.example("standings club-event.yaml", "standings club-event.yaml --pdf wall.pdf"))
@click.argument("file", metavar="EVENT", type=Path)
@click.option("--final", metavar="N", help="Add a final table to the file: the best N, or these names with commas.")
@options.one_page("the results for the wall")
@options.as_json
def standings(file: Path, final: str | None, as_json: bool, **page: Any) -> None:
    """Rank a tournament's players from the scores in its file."""
    day = api.load_event(file) if final is None else api.seat_final(file, int(final) if final.isdecimal() else final)
    terminal.complain_of(day.house.warnings)
    terminal.say_answer(api.standings(day), as_json=as_json)
    if page["pdf"] or page["html"]:
        terminal.say_written(lambda: api.standings_page(day, **page), as_json=as_json)
