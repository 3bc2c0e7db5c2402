"""A table's rules as the app keeps them: the text of a rules file, and its logo."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypedDict

from tonkprint import api
from tonkprint.app.calls import built_in_call, call
from tonkprint.app.faults import FileProblem, file_problem
from tonkprint.errors import Clash
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile import interview
from tonkprint.rulesfile.answers import answered
from tonkprint.rulesfile.changing import with_options
from tonkprint.rulesfile.color import GREEN
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link import link_to
from tonkprint.rulesfile.link import open_link as opened
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.writing import spell
from tonkprint.wording.grammar import on_one_line, plain


class Table(TypedDict):
    text: str
    logo: str  # a data address, or empty


class StartingGame(TypedDict):
    title: str
    summary: str
    text: str


class ListedAnswer(TypedDict):
    label: str
    chosen: bool


class TypedAnswer(TypedDict):
    key: str
    description: str
    takes: str
    value: str


class AskedRule(TypedDict):
    topic: Topic
    heading: str
    prompt: str
    now: str
    choices: list[ListedAnswer]
    fields: list[TypedAnswer]
    own_words: str | None


class RuleNow(TypedDict):
    topic: Topic
    heading: str
    now: str


class Description(TypedDict):
    title: str
    subtitle: str
    date: str
    names: list[str]
    notes: list[str]
    color: str
    paper: api.Paper
    seats: tuple[int, int]
    words: dict[str, str]
    first: list[Topic]
    topics: list[RuleNow]
    warnings: list[FileProblem]


@lru_cache(maxsize=4)
def _loaded(text: str, logo: str, thorough: bool) -> House:
    return load_house(api.Text(text, logo=logo or None), thorough=thorough)


def house_of(table: Table, *, thorough: bool = True) -> House:
    return _loaded(table["text"], table["logo"], thorough)


@built_in_call
def games() -> list[StartingGame]:
    """Each bundled ruleset, with a file that starts from it."""
    titles = {name: load_house(name, thorough=False).title for name in api.rulesets()}
    return [
        {"title": titles[name], "summary": summary, "text": f"extends: {name}\ntitle: {spell(f'Our {titles[name]}')}\n"}
        for name, summary in api.rulesets().items()
    ]


def _question(asked: interview.Enquiry) -> AskedRule:
    return {
        "topic": asked.topic,
        "heading": asked.heading,
        "prompt": plain(asked.prompt),
        "now": asked.now,
        "choices": [{"label": plain(on_one_line(choice.label)), "chosen": choice.chosen} for choice in asked.choices],
        "fields": [
            {"key": key, "description": description, "takes": takes, "value": value}
            for key, description, takes, value in asked.fields
        ],
        "own_words": asked.own_words,
    }


@call
def question(table: Table, topic: Topic) -> AskedRule | None:
    asked = interview.enquiry(house_of(table, thorough=False).rules, topic)
    return _question(asked) if asked else None


@call
def describe(table: Table) -> Description:
    """Raises `FileError` if the rules cannot be read."""
    house = house_of(table, thorough=False)
    return {
        "title": house.title,
        "subtitle": house.subtitle,
        "date": house.date,
        "names": list(house.names),
        "notes": list(house.notes),
        "color": house.color or GREEN,
        "paper": house.paper,
        "seats": house.rules.players,
        "words": house.rules.words.written(),
        "first": [*interview.FIRST, Topic.LOW_TONK],
        "topics": [
            {"topic": topic, "heading": heading, "now": now} for topic, heading, now in interview.overview(house.rules)
        ],
        "warnings": [file_problem(warning) for warning in house.warnings],
    }


def _answering(table: Table, options: Mapping[str, Any]) -> str:
    if isinstance(result := answered(house_of(table, thorough=False).rules, options), Clash):
        raise BadValue(result.explanation)
    return with_options(table["text"], options)


@call
def choose(table: Table, topic: Topic, choice: int) -> str:
    rules = house_of(table, thorough=False).rules
    asked = interview.enquiry(rules, topic)
    if asked is None or choice >= len(asked.choices):
        raise BadValue("that question has changed; answer it again")
    return _answering(table, asked.choices[choice].options)


@call
def type_in(table: Table, key: str, typed: str) -> str:
    return _answering(table, interview.typed_in(key, typed))


@call
def own_words(table: Table, topic: Topic, typed: str) -> str:
    return _answering(table, interview.in_own_words(house_of(table, thorough=False).rules, topic, typed))


@call
def set_front(table: Table, key: str, typed: str | list[str]) -> str:
    """A title, the names, or anything else that is no rule."""
    return with_options(table["text"], {key: typed})


@call
def link(table: Table, app: str) -> str:
    return link_to(house_of(table, thorough=False), app)


@call
def open_link(fragment: str) -> str:
    text = opened(f"#{fragment.removeprefix('#')}").text
    _loaded(text, "", False)
    return text
