import sys

import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.wording.grammar import aligned, bold


@click.command(epilog=options.example("odds classic --players 3 --hands 2000"))
@click.argument("rules", default="classic", callback=options.rules_named)
@click.option("--players", type=int, metavar="N", help="One table size. Default: each that the rules allow.")
@options.hands
@options.seed
@click.option("--cores", type=click.IntRange(1, 256), metavar="N", help="Default: all. The figures stay the same.")
@options.as_json
def odds(rules: str, players: int | None, hands: int, seed: int, cores: int | None, as_json: bool) -> None:
    """Give the exact odds of winning on the deal, when to drop, and figures from simulated hands."""
    from tonkprint.odds import data, report  # no other command should wait for this

    house = api.load(rules)
    length = hands * (1 if players else len(house.rules.table_sizes))
    with click.progressbar(length=length, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        found = api.odds(
            house, players=players, hands=hands, seed=seed, cores=cores, progress=bar.update, risks=as_json
        )
    if as_json:
        terminal.say_json(data.as_data(found))
        return
    for table in report.every_table(found):
        terminal.say(
            "\n".join([bold(table.title), *aligned([table.headings, *table.rows]), *filter(None, [table.remark]), ""])
        )
    terminal.say(report.caveat(found))
