from pathlib import Path
from typing import Any

import click

from tonkprint import api
from tonkprint.cli import options, terminal


@click.command(epilog=options.example("score examples/season/april-03.yaml", "score night.yaml --pdf night.pdf"))
@click.argument("file", metavar="NIGHT", type=Path)
@options.one_page("the filled-in pad")
@options.as_json
def score(file: Path, as_json: bool, **page: Any) -> None:
    """Add up a night's hands, and say who pays whom.

    NIGHT is a file that you type, with a line for each hand:

    \b
      rules: house.yaml
      players: [Ruth, Dee, Marcus]
      log:
        - {tonk_out: Marcus}
        - {drop: Dee, counts: {Ruth: 12, Dee: 9, Marcus: 6}}

    It exits with 1 while an entry is open: one that cannot be scored yet.
    """
    night = api.load_night(file)
    terminal.complain_of(night.house.warnings)
    terminal.say_answer(api.score(night), as_json=as_json)
    if page["pdf"] or page["html"]:
        terminal.say_written(lambda: api.score_pad(night, **page), as_json=as_json)
    if night.standing.open:
        raise click.exceptions.Exit(1)
