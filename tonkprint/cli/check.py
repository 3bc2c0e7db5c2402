from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.files import save


@click.group(epilog=options.example("check drop 18 18 12", 'check spread "QS KS AS" -r seven-card'))
def check() -> None:
    """Settle a dispute: the referee shows its arithmetic and names the rule.

    Write cards as AS, 10h, Th or joker. Put each hand in its own quotes, in turn order.
    """


def _ruling(*examples: str) -> Callable[[Callable[..., api.Answer]], click.Command]:
    """Makes a command of a function that returns an answer."""

    def command(ask: Callable[..., api.Answer]) -> click.Command:
        @check.command(ask.__name__.replace("_", "-"), epilog=options.example(*(f"check {line}" for line in examples)))
        @click.option(
            "-r",
            "--rules",
            metavar="RULES",
            callback=options.rules_named,
            help="A rules file, a bundled name or a link. Default: classic.",
        )
        @options.as_json
        @click.option("--svg", type=Path, metavar="FILE", help="Also write the ruling as a picture.")
        @click.option("--png", type=Path, metavar="FILE", help="The same, for where an SVG is not shown.")
        @click.option("--bare", is_flag=True, help="Draw only the cards and the verdict.")
        @wraps(ask)
        def run(as_json: bool, svg: Path | None, png: Path | None, bare: bool, **arguments: Any) -> None:
            if bare and not (svg or png):
                raise click.UsageError("--bare is for a picture; add --svg FILE or --png FILE")
            answer, rules = ask(**arguments), arguments["rules"] or "classic"
            inputs = [*api.files_read(rules), *filter(None, [arguments.get("file")])] if svg or png else []
            if svg:
                save(svg, api.svg(answer, rules, bare=bare).encode(), inputs)
            if png:
                save(png, api.png(answer, rules, bare=bare), inputs)
            terminal.say_answer(answer, as_json=as_json)
            click.get_current_context().exit(0 if answer.legal else 1)

        return run

    return command


def _referee(rules: str | None) -> api.Referee:
    return api.check("classic" if rules is None else rules)


_hands = click.argument("hands", nargs=-1, required=True, metavar="HAND...")
_cards = click.argument("cards", nargs=-1, required=True, metavar="CARDS")


@_ruling('deal "KS QH JD 10C 9S"')
@_hands
def deal(rules: str | None, hands: tuple[str, ...]) -> api.Answer:
    """Does a dealt hand win at once? Give one hand, or the whole table."""
    return _referee(rules).deal(*hands)


@_ruling("drop 18 18 12", 'drop "2C 4D" "AS 3H 9S"')
@_hands
def drop(rules: str | None, hands: tuple[str, ...]) -> api.Answer:
    """Is a drop good or caught, and who pays? The dropper comes first; a bare number is a count."""
    return _referee(rules).drop(*hands)


@_ruling('out 12 "KS 4D" --tonk', "out 7 12 --by hit")
@_hands
@click.option("--tonk", is_flag=True, help="It was a tonk out, as these rules define one.")
@click.option(
    "--by", type=click.Choice(["discard", "hit", "spread", "two-spreads"]), help="Their last play. Default: discard."
)
def out(rules: str | None, hands: tuple[str, ...], tonk: bool, by: str | None) -> api.Answer:
    """What does going out pay? Give the opponents' hands or counts."""
    return _referee(rules).out(*hands, tonk=tonk, by=by)


@_ruling("stock-out 9 9 14")
@_hands
def stock_out(rules: str | None, hands: tuple[str, ...]) -> api.Answer:
    """Who wins when the stock is gone?"""
    return _referee(rules).stock_out(*hands)


@_ruling('spread "9H 10H JH"')
@_cards
def spread(rules: str | None, cards: tuple[str, ...]) -> api.Answer:
    """Are these cards a set or a run?"""
    return _referee(rules).spread(" ".join(cards))


@_ruling('hit 4S --on "AS 2S 3S"')
@_cards
@click.option("--on", required=True, multiple=True, metavar="SPREAD", help="The spread on the table.")
def hit(rules: str | None, cards: tuple[str, ...], on: tuple[str, ...]) -> api.Answer:
    """May these cards be added to a spread?"""
    if len(on) > 1:
        raise click.UsageError("--on takes one spread; to hit several, use `check hand` with --table")
    return _referee(rules).hit(" ".join(cards), on[0])


@_ruling('hand "7H 7D 7C 4S 5S KD" --table "AS 2S 3S"')
@_cards
@click.option("--table", multiple=True, metavar="SPREAD", help="A spread on the table. Repeat for each.")
def hand(rules: str | None, cards: tuple[str, ...], table: tuple[str, ...]) -> api.Answer:
    """What does a hand count, and what is the best way to lay it down?"""
    return _referee(rules).hand(" ".join(cards), table)


@_ruling("play examples/scripts/four-sevens.yaml")
@click.argument("file", type=Path)
def play(rules: str | None, file: Path) -> api.Answer:
    """Replay a scripted hand. Without -r, it is played under the rules that it names."""
    return api.check_play(file, rules)
