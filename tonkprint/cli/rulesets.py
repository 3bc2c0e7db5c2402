import click

from tonkprint import api
from tonkprint.cli import terminal
from tonkprint.wording.grammar import aligned


@click.command(epilog=terminal.example("rulesets"))
def rulesets() -> None:
    """List the bundled rulesets."""
    terminal.say("\n".join(aligned(list(api.rulesets().items()))))
