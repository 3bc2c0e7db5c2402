import json

import click

from tonkprint.cli import terminal
from tonkprint.rulesfile import generated


@click.command(epilog=terminal.example("schema > rules.schema.json"))
def schema() -> None:
    """Print the JSON Schema of the rules file, for editors."""
    terminal.say_json(json.loads(generated.schema()))
