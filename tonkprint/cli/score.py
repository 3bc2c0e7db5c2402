from pathlib import Path

import click

from tonkprint import api
from tonkprint.cli import terminal


@click.command(epilog=terminal.example("score night.yaml", "score night.yaml --pdf night.pdf"))
@click.argument("file", metavar="NIGHT", type=Path)
@click.option("--pdf", type=Path, metavar="FILE", help="Also write the filled-in pad as a PDF.")
@click.option("--html", type=Path, metavar="FILE", help="Also write it as a web page.")
@terminal.paper
@terminal.large_print
@terminal.as_json
def score(
    file: Path, pdf: Path | None, html: Path | None, paper: api.Paper | None, large_print: bool, as_json: bool
) -> None:
    """Add up a night's hands, and say who pays whom.

    It exits with 1 while an entry is open: one that cannot be scored yet.
    """
    night = api.load_night(file)
    terminal.complain_of(night.house.warnings)
    terminal.say_answer(api.score(night), as_json=as_json)
    if pdf or html:
        terminal.complain_of(api.score_pad(night, pdf=pdf, html=html, paper=paper, large_print=large_print).remarks)
    if night.standing.open:
        raise click.exceptions.Exit(1)
