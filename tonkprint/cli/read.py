import sys
from collections.abc import Iterator
from pathlib import Path

import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.cli.new_file import announce, check_is_free, create
from tonkprint.rules.model import Rules
from tonkprint.rulesfile.message_parts import Unread, as_printed
from tonkprint.rulesfile.yamltree import LARGEST_FILE, Text, decoded
from tonkprint.wording import messages
from tonkprint.wording.grammar import bold
from tonkprint.wording.interview import will_not_work
from tonkprint.wording.rulebook import rulebook


def message_in(name: str) -> str:
    """From a file, or from standard input for `-`."""
    return decoded(Text(sys.stdin.buffer.read(LARGEST_FILE + 1), "standard input") if name == "-" else Path(name))


def _quoted(text: str) -> str:
    return f"“{as_printed(text)}”"


def _lines(reading: api.ReadMessage) -> Iterator[str]:
    yield bold(messages.UNDERSTOOD) if reading.understood else messages.NOTHING_UNDERSTOOD
    for phrase in reading.understood:
        yield f"  {_quoted(phrase.text)}"
        yield from [f"      {rule.heading}: {rule.brief}" for rule in phrase.rules] or [f"      {phrase.says}"]
    yield from [f"  {messages.THE_REST}"] if reading.understood else ()
    yield from ("", bold(messages.QUESTIONS)) if reading.questions else ()
    for question in reading.questions:
        yield from (f"  {_quoted(question.text)}", f"      {question.ask}")
        yield from (f"      - {reply.label}" for reply in question.choices)
    yield from ("", bold(messages.UNREAD)) if reading.unread else ()
    yield from (f"  {_quoted(piece.text)}" for piece in reading.unread)


def _how_to_keep(piece: Unread) -> api.Keep | None:
    from tonkprint.rulesfile.message import suggested_topics

    ways: dict[str, api.Keep | None] = {messages.NOT_PRINTED: None, messages.AS_A_NOTE: api.Keep()}
    for topic in suggested_topics(piece.text)[:2]:
        heading = rulebook(Rules()).heading(topic)
        ways |= {
            messages.beside(heading): api.Keep("added", topic),
            messages.in_place_of(heading): api.Keep("own", topic),
        }
    terminal.say(f"\n{_quoted(piece.text)}\n{bold(messages.WHAT_TO_DO_WITH_IT)}")
    return list(ways.values())[terminal.pick(list(ways), default=0)]


def asked_about(message: str) -> api.ReadMessage:
    """Each answer may settle another question or raise one, so the message is read again after each."""
    chosen, kept = dict[str, str](), dict[str, api.Keep]()
    while question := next((q for q in api.read(message, api.Decisions(chosen)).questions if q.id not in chosen), None):
        terminal.say(f"\n{_quoted(question.text)}\n{bold(question.ask)}")
        chosen[question.id] = question.choices[terminal.pick([reply.label for reply in question.choices], None)].id
    reading = api.read(message, api.Decisions(chosen))
    for piece in reading.unread:
        while keep := _how_to_keep(piece):
            try:
                reading = api.read(message, api.Decisions(chosen, (), kept | {piece.id: keep}))
                kept[piece.id] = keep
                break
            except api.TonkprintError as error:
                terminal.say(will_not_work(error))
    return reading


def show(reading: api.ReadMessage, *, err: bool = False) -> None:
    terminal.say("\n".join(_lines(reading)), err=err)


@click.command(epilog=options.example("read examples/message.txt", "read examples/message.txt -o ours.yaml"))
@click.argument("file")
@options.new_rules_file
@options.as_json
def read(file: str, output: Path | None, as_json: bool) -> None:
    """Read house rules as you would text them to a friend.

    FILE holds the message; - is standard input. With -o, whatever is unclear is asked about on a terminal, and is
    otherwise left in the file as comments.
    """
    if output:
        check_is_free(output)
    reading = api.read(message_in(file))
    if as_json:
        terminal.say_json(reading.data)
    else:
        show(reading)
        if output and terminal.can_ask():
            reading = asked_about(reading.message)
        elif output and reading.questions:
            terminal.say(f"\n{messages.UNANSWERED}")
    if output:
        create(output, reading.rules)
        announce(output, quietly=as_json)
    elif not as_json:
        for caution in reading.cautions:
            terminal.complain(caution.explanation)
