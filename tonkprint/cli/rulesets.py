import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.wording.grammar import aligned


@click.command(epilog=options.example("rulesets"))
def rulesets() -> None:
    """List the bundled rulesets."""
    terminal.say("\n".join(aligned(list(api.rulesets().items()))))
