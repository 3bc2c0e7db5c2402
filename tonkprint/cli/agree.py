import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tonkprint import api
from tonkprint.cli import options, read, terminal
from tonkprint.cli.new_file import announce, check_is_free, create
from tonkprint.rules.kinds import normalize
from tonkprint.wording import agreeing
from tonkprint.wording.differences import same_game
from tonkprint.wording.grammar import bold

if TYPE_CHECKING:
    from tonkprint.rulesfile.agreement import Agreed, Negotiation

_REST = "rest"


def _from_a_message(name: str) -> api.Text:
    reading = api.read(read.message_in(name))
    read.show(reading, err=not terminal.can_ask())
    return api.Text((read.asked_about(reading.message) if terminal.can_ask() else reading).rules)


def _as_rules(name: str) -> str:
    """A rules file with a slip in it is never taken for a message, so a message has to be named as one."""
    try:
        api.check(name)
    except api.FileError as error:
        if Path(name).suffix.lower() in (".yaml", ".yml"):
            raise
        raise api.TonkprintError(f"{error}\nIf {terminal.label(name)} holds a message, add --message.") from None
    return name


def _listed(tables: "Negotiation", typed: tuple[str, ...], flag: str) -> set[str]:
    known = {normalize(choice.id): choice.id for choice in tables.choices} | {_REST: _REST}
    words = [normalize(word) for word in ",".join(typed).split(",") if word.strip()]
    if unknown := [word for word in words if word not in known]:
        choices = ", ".join(known.values())
        raise click.BadParameter(f"the tables do not differ on “{unknown[0]}”; choose from {choices}", param_hint=flag)
    return {known[word] for word in words}


def _decided(tables: "Negotiation", take: tuple[str, ...], keep: tuple[str, ...]) -> dict[str, bool]:
    """Whether it is taken, for each difference that the flags speak of."""
    taken, kept = _listed(tables, take, "--take"), _listed(tables, keep, "--keep")
    if both := taken & kept:
        raise click.UsageError(f"“{min(both)}” is under both --take and --keep; leave it under one")
    rest = {choice.id: _REST in taken for choice in tables.choices if _REST in taken | kept}
    return rest | {name: name in taken for name in (taken | kept) - {_REST}}


def _agreed(tables: "Negotiation", take: list[str]) -> "Agreed":
    while True:
        try:
            return tables.agreed(take)
        except api.ChoicesClash as clash:
            if not (terminal.can_ask() and clash.ways_out):
                raise
            terminal.say(f"\n{bold(clash.explanation)}")
            take = list(clash.ways_out[terminal.pick([way.label for way in clash.ways_out], None)].take)


def _beside(text: str, first: Path, output: Path) -> str:
    """A logo is looked for in the folder of the file that names it."""
    from tonkprint.rulesfile.agreement import without_logo

    if os.path.realpath(first.parent) == os.path.realpath(output.parent) or without_logo(text) == text:
        return text
    terminal.complain(agreeing.LOGO_LEFT_OUT)
    return without_logo(text)


@click.command(
    epilog=options.example(
        "agree house.yaml kitchen-table",
        "agree house.yaml examples/message.txt --message -o ours.yaml --take low_tonk,stake --keep rest",
    )
)
@click.argument("first", metavar="A", callback=options.rules_named)
@click.argument("second", metavar="B", callback=options.rules_named)
@options.new_rules_file
@click.option("--message", is_flag=True, help="B holds a message, as for `read`. So does -, which is standard input.")
@click.option("--take", multiple=True, metavar="NAMES", help="Differences to play B's way, or `rest`.")
@click.option("--keep", multiple=True, metavar="NAMES", help="Differences to play A's way, or `rest`.")
def agree(
    first: str, second: str, output: Path | None, message: bool, take: tuple[str, ...], keep: tuple[str, ...]
) -> None:
    """Make one game of two tables' rules, with one choice for each difference.

    On a terminal, this asks about whatever --take and --keep leave open. Without -o, it lists the differences.
    """
    if output:
        check_is_free(output)
    elif take or keep:
        raise click.UsageError("--take and --keep need a file to write; add -o ours.yaml")
    tables = api.negotiation(first, _from_a_message(second) if message or second == "-" else _as_rules(second))
    decided = _decided(tables, take, keep)
    names = (
        terminal.label(first, "first link"),
        "the message" if second == "-" else terminal.label(second, "second link"),
    )
    if not tables.choices:
        terminal.say(same_game(*names))
    for choice in (choice for choice in tables.choices if choice.id not in decided):
        sides = f"{names[0]}: {choice.first}", f"{names[1]}: {choice.second}"
        if output and terminal.can_ask():
            terminal.say(f"\n{bold(choice.heading)}. {agreeing.WHOSE_WAY}")
            decided[choice.id] = bool(terminal.pick(sides, None))
        else:
            terminal.say(f"{bold(choice.heading)} ({choice.id})\n  {sides[0]}\n  {sides[1]}")
    if not output:
        return
    if left := [choice.id for choice in tables.choices if choice.id not in decided]:
        raise api.TonkprintError(
            f"nothing says whose way to play {', '.join(left)}, so nothing was written; "
            "name each under --take or --keep, or add --keep rest or --take rest"
        )
    agreed = _agreed(tables, [name for name, is_taken in decided.items() if is_taken])
    terminal.complain_of(agreed.remarks)
    create(output, _beside(agreed.text, tables.first.files[0], output))
    announce(output)
