"""Changing a table: the list of its rules, the controls for one, and what an answer does to the file's text."""

from collections.abc import Mapping
from typing import Any, TypedDict

from tonkprint import api
from tonkprint.app.calls import Json, Pick, built_in_call, call
from tonkprint.app.control_answers import options_for
from tonkprint.app.controls import Control, controls_on
from tonkprint.app.tables import Table, house_of, names_in
from tonkprint.errors import Clash
from tonkprint.rules.card_kinds import MOST_PLAYERS
from tonkprint.rules.house_kinds import LONGEST_OWN_RULE, OWN_TOPICS
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile import interview
from tonkprint.rulesfile.answers import answered
from tonkprint.rulesfile.changing import with_options
from tonkprint.rulesfile.color import INKS
from tonkprint.rulesfile.house import Front
from tonkprint.wording import app as words
from tonkprint.wording.clashes import more_names_than_seats
from tonkprint.wording.differences import differences
from tonkprint.wording.questions import prompt_on
from tonkprint.wording.rulebook import rulebook

_ASKED_FIRST = (
    Topic.SCORING,
    Topic.STAKE,
    Topic.CARDS_DEALT,
    Topic.WILD_CARDS,
    Topic.TONK,
    Topic.LOW_TONK,
    Topic.WHEN_TO_DROP,
    Topic.WAIT_AT_START,
    Topic.WAIT_AFTER_HIT,
    Topic.CAUGHT,
    Topic.WORDS,
)


class RuleNow(TypedDict):
    topic: Topic
    heading: str
    now: str
    is_changed: bool


class Stage(TypedDict):
    title: str
    rules: list[RuleNow]


class Overview(TypedDict):
    first: list[RuleNow]  # what most tables differ on
    stages: list[Stage]


class RuleToChange(TypedDict):
    prompt: str
    says: str  # on the sheet, with its emphasis marked
    is_printed: bool  # or it goes without saying
    controls: list[Control]
    own_words: str | None  # none where they are not taken
    added_words: str
    longest: int
    progress: str  # among the questions that are asked first


class Details(TypedDict):
    """What is no rule. Each is also the id of its control."""

    title: str
    subtitle: str
    date: str
    names: list[str]
    notes: list[str]
    color: str


class OfferedFix(TypedDict):
    label: str
    options: Json  # to be given as the value of the control `options`


class Trouble(TypedDict):
    explanation: str
    fixes: list[OfferedFix]


class Changed(TypedDict):
    text: str
    title: str
    trouble: Trouble | None  # if there is any, nothing has changed


def _trouble(clash: Clash) -> Trouble:
    fixes = [OfferedFix(label=label, options=dict(options)) for label, options in clash.fixes]
    return Trouble(explanation=clash.explanation, fixes=fixes)


def _asked_first(rules: Rules) -> list[Topic]:
    come_up = interview.topics_that_come_up(rules)
    return [topic for topic in _ASKED_FIRST if topic in come_up]


@built_in_call
def first_question() -> Topic:
    return _ASKED_FIRST[0]


@call
def asked_after(text: str, topic: Topic) -> Topic | None:
    later = _ASKED_FIRST[_ASKED_FIRST.index(topic) + 1 :] if topic in _ASKED_FIRST else ()
    return next((following for following in _asked_first(house_of(text).rules) if following in later), None)


@call
def overview(text: str) -> Overview:
    house = house_of(text)
    book, changed = rulebook(house.rules), differences(house.base, house.rules)
    rules = {
        topic: RuleNow(
            topic=topic,
            heading=book.heading(topic),
            now=words.as_played(book.voice, topic),
            is_changed=topic in changed,
        )
        for topic in interview.topics_that_come_up(house.rules)
    }
    stages = [
        Stage(title=title, rules=[rules[topic] for topic in topics if topic in rules])
        for title, topics in words.stages(book.voice).items()
    ]
    return Overview(first=[rules[topic] for topic in _asked_first(house.rules)], stages=stages)


@call
def rule(text: str, topic: Topic) -> RuleToChange:
    house = house_of(text)
    rules = house.rules
    said, controls, first = rulebook(rules).on(topic), controls_on(rules, topic), _asked_first(rules)
    return RuleToChange(
        prompt=prompt_on(rules, topic),
        says=said.told if said else "" if topic in interview.topics_that_come_up(rules) else words.DOES_NOT_COME_UP,
        is_printed=bool(said and (not said.quiet or said.added or topic in differences(house.base, rules))),
        controls=controls,
        own_words=rules.own.get(topic, "") if topic in OWN_TOPICS else None,
        added_words=rules.added_to([topic]).get(topic, ""),
        longest=LONGEST_OWN_RULE,
        progress=words.question(first.index(topic) + 1, len(first)) if topic in first else "",
    )


@call
def details(text: str) -> Details:
    house = house_of(text)
    names, notes = list(house.names), list(house.notes)
    return Details(
        title=house.title, subtitle=house.subtitle, date=house.date, names=names, notes=notes, color=house.color
    )


@call
def seating(text: str) -> Trouble | None:
    """More names than seats is right for a club, and an oversight for a family."""
    house = house_of(text)
    if not house.rules.players[1] < len(house.names) <= MOST_PLAYERS:
        return None
    return _trouble(more_names_than_seats(house.rules, len(house.names)))


@built_in_call
def colors() -> list[Pick]:
    return [Pick(label=name.capitalize(), value=color) for name, color in INKS.items()]


def _options(rules: Rules, control: str, value: Any) -> Mapping[str, Any]:
    if control == "options":
        return dict(value)
    kind, _, topic = control.partition("/")
    if kind in ("own", "added"):
        return interview.in_own_words(rules, Topic(topic), value, beside=kind == "added")
    if control in options_of(Front):
        return {control: names_in(value) if control == "names" else value}
    return options_for(rules, control, value)


@call
def answer(text: str, control: str, value: Json) -> Changed:
    """`control` is a control's id, a detail's name, `own/` or `added/` and a topic, or `options`."""
    house = house_of(text)
    options = _options(house.rules, control, value)
    rules = {key: typed for key, typed in options.items() if key in options_of(Rules)}
    is_new = rules and house.rules.changed(rules) != house.rules
    if is_new and isinstance(clash := answered(house.rules, rules), Clash):
        return Changed(text=text, title=house.title, trouble=_trouble(clash))
    text = with_options(text, options)
    return Changed(text=text, title=house_of(text).title, trouble=None)


@call
def warnings(table: Table) -> list[Trouble]:
    """Those from trial hands too, so this takes a moment."""
    problems = api.validate(api.Text(table["text"], logo=table["logo"] or None))
    return [_trouble(problem.clash) for problem in problems if problem.clash]
