from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.cli.interview import interview
from tonkprint.cli.new_file import announce, check_is_free, create
from tonkprint.rulesfile import generated
from tonkprint.rulesfile.bundled import names_a_link
from tonkprint.rulesfile.house import UNTITLED
from tonkprint.rulesfile.layers import written_over
from tonkprint.rulesfile.link import front_of
from tonkprint.rulesfile.named_rules import named_from

_SCHEMA = "tonkprint.schema.json"


@click.command(epilog=options.example("new house.yaml", "new family.yaml --from kitchen-table"))
@click.argument("file", type=Path)
@click.option(
    "--from",
    "base",
    default="classic",
    metavar="RULES",
    callback=options.rules_named,
    help="The ruleset, file or link to start from. Default: classic.",
)
def new(file: Path, base: str) -> None:
    """Start a rules file. On a terminal, this asks how your table plays."""
    check_is_free(file)
    house = api.load(base)
    front: dict[str, Any]
    if names_a_link(base):  # its table is written out, where the host can read and change it
        beneath, front = house.base, {"extends": house.base_name} | front_of(house)
    else:
        beneath, front = house.rules, {"extends": named_from(file.parent, house.files[0]), "title": UNTITLED}
    rules = house.rules
    if terminal.can_ask():
        rules, answers = interview(house, front["title"])
        front |= answers
    create(file, generated.starter(beneath, front | written_over(beneath, rules), _SCHEMA))
    with suppress(api.TonkprintError):  # it is there already, or cannot be written: editors do without
        create(file.with_name(_SCHEMA), generated.schema())
    announce(file)
