"""The questions of `new`, on a terminal."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import click

from tonkprint.cli import terminal
from tonkprint.errors import Clash
from tonkprint.rules.card_kinds import MOST_PLAYERS
from tonkprint.rules.kinds import BadValue, read_whole
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile import interview as questions
from tonkprint.rulesfile.answers import answered, cautions
from tonkprint.rulesfile.house import Front, House
from tonkprint.wording import clashes
from tonkprint.wording import interview as said
from tonkprint.wording.grammar import aligned, bold
from tonkprint.wording.questions import Choice
from tonkprint.wording.voice import Voice

Read = TypeVar("Read")
_WIDEST_SUMMARY = 64


def _typed(prompt: str, default: str, read: Callable[[str], Read]) -> Read:
    while True:
        terminal.say(f"\n{prompt}")
        try:
            return read(click.prompt(">", default, show_default=bool(default), prompt_suffix=" "))
        except BadValue as error:
            terminal.say(said.will_not_work(error))


def _front(key: str, prompt: str, default: str) -> Any:
    return _typed(prompt, default, options_of(Front)[key].kind.read)


def _offer(rules: Rules, clash: Clash, otherwise: str) -> Rules:
    """Enter changes nothing more."""
    terminal.say(f"\n{bold(clash.explanation)}")
    if not clash.fixes:
        return rules
    picked = terminal.pick([*(fix.label for fix in clash.fixes), otherwise], default=-1)
    return _answer(rules, clash.fixes[picked].options) if picked < len(clash.fixes) else rules


def _answer(rules: Rules, options: Mapping[str, Any]) -> Rules:
    result = answered(rules, options)
    if isinstance(result, Clash):
        changed = _offer(rules, result, clashes.LEAVE_IT)
        if not result.fixes:
            terminal.say(clashes.LEFT_AS_IT_WAS)
        return changed
    changed, seen = result.rules, set[str]()
    # A fix for one caution may settle the next, so they are found again each time.
    while new := [found for found in cautions(rules, changed, options) if found.explanation not in seen]:
        changed = _offer(changed, new[0], clashes.KEEP_IT)
        seen |= {found.explanation for found in (new[0], *cautions(result.rules, changed, {}))}
    return changed


def _unless_kept(key: str, kept: str, typed: str) -> dict[str, Any]:
    return {} if typed == kept else questions.typed_in(key, typed)


def _something_else(rules: Rules, asked: questions.Enquiry) -> Rules:
    done: set[str] = set()
    # One answer can give another option an effect, so the list is made again each time.
    while field := next((field for field in questions.fields(rules, asked.topic) if field.key not in done), None):
        done.add(field.key)
        prompt = said.one_option(field.description, field.takes)
        shown = re.sub(r"^\[(.+)\]$", r"\1", field.value).replace("_", " ")
        rules = _answer(rules, _typed(prompt, shown, partial(_unless_kept, field.key, shown)))
    if asked.own_words is None:
        return rules
    prompt = said.own_rule(after_options=bool(done))
    words = partial(questions.in_own_words, rules, asked.topic)
    return _answer(rules, _typed(prompt, rules.own.get(asked.topic, ""), words))


def _picked(choices: Sequence[Choice]) -> Choice | None:
    """Those that open with the same sentence are put together, under it."""
    alike: dict[str, list[Choice]] = {}
    for choice in choices:
        opening, stop, _ = choice.label.partition(". ")
        alike.setdefault(opening + stop, []).append(choice)
    rows = [(opening if len(some) > 1 else "", choice) for opening, some in alike.items() for choice in some]
    labels = [*(choice.label.removeprefix(opening) for opening, choice in rows), said.SOMETHING_ELSE]
    usual = [choice.chosen for _, choice in rows].index(True)
    picked = terminal.pick(labels, usual, [opening.rstrip() for opening, _ in rows])
    return rows[picked][1] if picked < len(rows) else None


def _ask(rules: Rules, topic: Topic) -> Rules:
    asked = questions.enquiry(rules, topic)
    if asked is None:
        return rules
    if topic == Topic.STAKE:
        usual = Voice(rules).money(1)
        return _answer(rules, _typed(said.STAKE, usual, partial(_unless_kept, "scoring.stake", usual)))
    terminal.say(f"\n{bold(asked.prompt)}")
    if not asked.choices:
        return _something_else(rules, asked)
    choice = _picked(asked.choices)
    return _answer(rules, choice.options) if choice else _something_else(rules, asked)


def _other_topics(rules: Rules) -> Rules:
    while True:
        menu = questions.menu(rules)
        terminal.say(f"\n{said.SO_FAR}")
        rows = [(f"{number:>3})", asked.heading, asked.now[:_WIDEST_SUMMARY]) for number, asked in enumerate(menu, 1)]
        terminal.say("\n".join(aligned(rows)))
        number = _typed(said.ANYTHING_ELSE, "", partial(_read_number, most=len(menu)))
        if not number:
            return rules
        rules = _ask(rules, menu[number - 1].topic)


def _read_number(typed: str, most: int) -> int:
    return read_whole(typed, 1, most) if typed.strip() else 0


def interview(house: House, title: str) -> tuple[Rules, dict[str, Any]]:
    """The table's rules, and the other answers that differ from `house`, as they would be typed."""
    rules = house.rules
    terminal.say(said.OPENING)
    front = {"title": _front("title", said.TITLE, title) or title}
    names = _front("names", said.who_plays(house.names), "")
    if rules.players[1] < len(names) <= MOST_PLAYERS:
        rules = _offer(rules, clashes.more_names_than_seats(rules, len(names)), clashes.KEEP_IT)
    for topic in questions.FIRST:
        rules = _ask(rules, topic)
    rules = _other_topics(rules)
    paper = _front("paper", said.PAPER, house.paper)
    extras = {"names": list(names), "paper": paper if paper != house.paper else None}
    return rules, front | {key: value for key, value in extras.items() if value}
