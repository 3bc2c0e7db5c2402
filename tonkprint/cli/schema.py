import json

import click

from tonkprint.cli import options, terminal
from tonkprint.rulesfile import generated


@click.command(epilog=options.example("schema > rules.schema.json"))
def schema() -> None:
    """Print the JSON Schema of the rules file, for editors."""
    terminal.say_json(json.loads(generated.schema()))
