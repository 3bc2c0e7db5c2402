import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.wording.differences import same_game
from tonkprint.wording.grammar import bold


@click.command(epilog=options.example("diff classic kitchen-table"))
@click.argument("first", metavar="A", callback=options.rules_named)
@click.argument("second", metavar="B", callback=options.rules_named)
@options.as_json
def diff(first: str, second: str, as_json: bool) -> None:
    """Say how two rulesets differ."""
    found = api.diff(first, second)
    if as_json:
        differences = [{"topic": topic, "a": one, "b": other} for topic, one, other in found]
        terminal.say_json({"a": first, "b": second, "differences": differences})
        return
    first, second = terminal.label(first, "first link"), terminal.label(second, "second link")
    width = max(len(first), len(second)) + 1
    told = [
        f"{bold(topic)}\n  {first + ':':{width}} {one}\n  {second + ':':{width}} {other}" for topic, one, other in found
    ]
    terminal.say("\n".join(told) or same_game(first, second))
