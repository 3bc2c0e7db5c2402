import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.rules.kinds import quoted


def _pair(typed: str) -> tuple[str, str]:
    name, equals, balance = typed.removesuffix(",").rpartition("=")
    if not equals:
        fix = "write each balance as in Ray=6, with quotes if the name has a space: 'Mary Ann=-6'"
        raise api.TonkprintError(f"{quoted(typed)} has no =; {fix}")
    if balance.lstrip("+-")[:1] in ("", "."):  # what a shell leaves of $6 and of $1.50
        fix = "leave the $ out, and write half a dollar as 0.50"
        raise api.TonkprintError(
            f"{quoted(typed)} starts with no digit, so the shell may have taken a $ from it; {fix}"
        )
    return name, balance


@click.command(
    context_settings={"ignore_unknown_options": True},  # so that a stray -6 is told what is wrong with it
    epilog=options.example("settle Ray=6 Dee=3 Pat=-9", "settle Ray=75¢ Dee=-0.75"),
)
@click.argument("balances", metavar="NAME=BALANCE...", nargs=-1, required=True)
@options.as_json
def settle(balances: tuple[str, ...], as_json: bool) -> None:
    """Turn a paper pad's totals into the fewest payments."""
    terminal.say_answer(api.settle(map(_pair, balances)), as_json=as_json)
