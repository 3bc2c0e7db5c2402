import click

from tonkprint import api
from tonkprint.cli import terminal
from tonkprint.rules.kinds import quoted


@click.command(epilog=terminal.example("settle Ray=6 Dee=3 Pat=-9", "settle Ray=75¢ Dee=-0.75"))
@click.argument("balances", metavar="NAME=BALANCE...", nargs=-1, required=True)
@terminal.as_json
def settle(balances: tuple[str, ...], as_json: bool) -> None:
    """Turn a paper pad's totals into the fewest payments."""
    pairs = []
    for typed in balances:
        name, equals, balance = typed.rpartition("=")
        if not equals:
            raise api.TonkprintError(
                f"{quoted(typed)} has no =; write a name and a balance with no spaces, as in Ray=6"
            )
        if not any(sign.isdigit() for sign in balance) or balance.lstrip("+-").startswith("."):
            raise api.TonkprintError(
                f"{quoted(typed)} is not a whole amount, and the shell may have taken a $ from it; "
                "leave the $ out, and write a digit before the point, as in Ray=0.50"
            )
        pairs.append((name, balance))
    terminal.say_answer(api.settle(pairs), as_json=as_json)
