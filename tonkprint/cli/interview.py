"""The questions of `new`, on a terminal."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase
from typing import Any, TypeVar

import click

from tonkprint.cli import terminal
from tonkprint.rules.card_kinds import MOST_PLAYERS
from tonkprint.rules.kinds import BadValue, read_whole
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile import interview as questions
from tonkprint.rulesfile.house import UNTITLED, Front, House
from tonkprint.wording.grammar import aligned, bold
from tonkprint.wording.voice import Voice

Read = TypeVar("Read")
_WIDEST_SUMMARY = 64


def _typed(prompt: str, default: str, read: Callable[[str], Read]) -> Read:
    while True:
        terminal.say(f"\n{prompt}")
        try:
            return read(click.prompt(">", default, show_default=bool(default), prompt_suffix=" "))
        except BadValue as error:
            terminal.say(f"That will not work: {error}.")


def _front(key: str, prompt: str, default: str) -> Any:
    return _typed(bold(prompt), default, options_of(Front)[key].kind.read)


def _unless_kept(rules: Rules, key: str, kept: str, typed: str) -> Rules:
    return rules if typed == kept else questions.typed_in(rules, key, typed)


def _something_else(rules: Rules, asked: questions.Enquiry) -> Rules:
    done: set[str] = set()
    # One answer can give another option an effect, so the list is made again each time.
    while field := next((field for field in questions.fields(rules, asked.topic) if field.key not in done), None):
        done.add(field.key)
        prompt = f"{bold(field.description)} Type {field.takes}.".replace("`", "")
        rules = _typed(prompt, field.value, partial(_unless_kept, rules, field.key, field.value))
    if asked.own_words is None:
        return rules
    prompt = (
        f"{bold('If that does not cover it, type' if done else 'Type')} your rule in your own words, or press Enter."
    )
    return _typed(
        prompt, asked.own_words, lambda text: questions.in_own_words(rules, asked.topic, text) if text else rules
    )


def _ask(rules: Rules, topic: Topic) -> Rules:
    asked = questions.enquiry(rules, topic)
    if asked is None:
        return rules
    if topic == Topic.STAKE:
        prompt, usual = bold("What’s the stake? For example 25¢, $1 or 2 matchsticks."), Voice(rules).money(1)
        return _typed(prompt, usual, partial(_unless_kept, rules, "scoring.stake", usual))
    terminal.say(f"\n{bold(asked.prompt)}")
    if not asked.choices:
        return _something_else(rules, asked)
    # Letters, because a number could be taken for the answer itself: 2 turns, 7 cards.
    letters = dict(zip(ascii_lowercase, (*asked.choices, None), strict=False))
    for letter, choice in letters.items():
        terminal.say(f"  {letter}) {choice.label if choice else 'Something else'}")
    default = next(letter for letter, choice in letters.items() if choice and choice.chosen)
    kind = click.Choice(letters, case_sensitive=False)
    choice = letters[click.prompt(">", default, type=kind, show_choices=False, prompt_suffix=" ")]
    changed = questions.answered(rules, choice.options) if choice else _something_else(rules, asked)
    if changed.deck.packs > rules.deck.packs and topic != Topic.DECK:
        terminal.say("That takes two decks.")
    return changed


def _other_topics(rules: Rules) -> Rules:
    while True:
        menu = questions.menu(rules)
        terminal.say(f"\n{bold('This is how your table plays so far.')}")
        rows = [(f"{number:>3})", asked.heading, asked.now[:_WIDEST_SUMMARY]) for number, asked in enumerate(menu, 1)]
        terminal.say("\n".join(aligned(rows)))
        prompt = bold("Anything else? Type a number to change that rule, or press Enter to finish.")
        number = _typed(prompt, "", partial(_read_number, most=len(menu)))
        if not number:
            return rules
        rules = _ask(rules, menu[number - 1].topic)


def _read_number(typed: str, most: int) -> int:
    return read_whole(typed, 1, most) if typed.strip() else 0


def interview(house: House) -> dict[str, Any]:
    """The answers that differ from `house`, by dotted key, as they would be typed."""
    rules = base = house.rules
    terminal.say("A few questions about how your table plays. Press Enter to keep what is in [brackets].")
    front = {"title": _front("title", "What is your game called?", UNTITLED) or UNTITLED}
    names = _front("names", "Who plays? Put commas between the names, or leave this blank.", "")
    if base.players[1] < len(names) <= MOST_PLAYERS and isinstance(base.deal.cards, int):
        rules = questions.answered(rules, {"players": [base.players[0], len(names)]})
    for topic in questions.FIRST:
        rules = _ask(rules, topic)
    rules = _other_topics(rules)
    paper = _front("paper", "Letter or A4 paper?", house.paper)
    extras = {"names": list(names), "paper": paper if paper != house.paper else None}
    return front | {key: value for key, value in extras.items() if value} | rules.written(rules.departures(base))
