from pathlib import Path

import click

from tonkprint import api
from tonkprint.cli import terminal
from tonkprint.files import check_name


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
    for kind, output in (("pdf", pdf), ("html", html)):
        if output:
            check_name(output, kind)
    night = api.load_night(file)
    for warning in night.house.warnings:
        terminal.complain(str(warning))
    terminal.say_answer(api.score(night), as_json=as_json)
    if pdf or html:
        for remark in api.score_pad(night, pdf=pdf, html=html, paper=paper, large_print=large_print).remarks:
            terminal.complain(remark)
    if night.standing.open:
        raise click.exceptions.Exit(1)
