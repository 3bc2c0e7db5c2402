from typing import Any

import click

from tonkprint import api
from tonkprint.cli import options, terminal


@click.command(epilog=options.example("event club.yaml --rounds 3", "event classic --rounds 4 --players 20"))
@click.argument("rules", default="classic", callback=options.rules_named)
@click.option("--rounds", type=int, required=True, metavar="N", help="How many rounds. Tables change after each.")
@click.option("--players", type=int, metavar="N", help="Numbered blanks, in place of the file's names.")
@click.option("--table-size", type=int, metavar="N", help="The most at a table. Default: the most that the rules seat.")
@click.option("--stay", multiple=True, metavar="NAME,...", help="Keep these players at one table all day.")
@click.option("--seed", type=int, default=0, metavar="N", help="Another seed gives another seating.")
@options.folder
@options.formats
@options.paper
@options.large_print
@options.as_json
def event(
    rules: str,
    rounds: int,
    players: int | None,
    table_size: int | None,
    stay: tuple[str, ...],
    seed: int,
    as_json: bool,
    **printing: Any,
) -> None:
    """Seat a tournament, and make its papers and the file for its scores."""
    house = terminal.load_with_warnings(rules)
    planned = api.event(house, rounds, players=players, table_size=table_size, stay=stay, seed=seed)
    if as_json:
        terminal.say_json(planned.data)
    else:
        record = api.event_record(house, planned, printing["folder"])
        terminal.say(f"{planned}\n{record}")
        terminal.list_built(lambda: api.event_papers(house, planned, **printing))
