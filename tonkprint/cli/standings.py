from pathlib import Path
from typing import Any

import click

from tonkprint import api
from tonkprint.cli import terminal


@click.command(epilog=terminal.example("standings club-event.yaml", "standings club-event.yaml --pdf wall.pdf"))
@click.argument("file", metavar="EVENT", type=Path)
@click.option("--final", metavar="N", help="Add a final table to the file: the best N, or these names with commas.")
@click.option("--pdf", type=Path, metavar="FILE", help="Also write the results for the wall as a PDF.")
@click.option("--html", type=Path, metavar="FILE", help="Also write them as a web page.")
@terminal.paper
@terminal.large_print
@terminal.as_json
def standings(file: Path, final: str | None, as_json: bool, **printing: Any) -> None:
    """Rank a tournament's players from the scores in its file."""
    day = api.load_event(file) if final is None else api.seat_final(file, int(final) if final.isdecimal() else final)
    terminal.complain_of(day.house.warnings)
    ranked = api.standings(day)
    if as_json:
        terminal.say_json(ranked.data)
    else:
        terminal.say("\n".join(ranked.lines))
    if printing["pdf"] or printing["html"]:
        terminal.complain_of(api.standings_page(day, **printing).remarks)
