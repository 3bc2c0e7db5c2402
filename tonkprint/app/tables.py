"""A table's rules as the app keeps them: the text of a rules file, and its logo."""

from functools import lru_cache
from typing import TypedDict

from tonkprint import api
from tonkprint.app.calls import built_in_call, call
from tonkprint.app.faults import FileProblem, file_problem
from tonkprint.errors import FileError, TonkprintError
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile import interview
from tonkprint.rulesfile.color import GREEN
from tonkprint.rulesfile.editing import with_key
from tonkprint.rulesfile.house import Front, House
from tonkprint.rulesfile.link import links_to, rules_in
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


def _with_rules(table: Table, wanted: api.Rules) -> str:
    """The file with only those keys rewritten that have changed."""
    text, before = table["text"], house_of(table, thorough=False).rules
    keys = list(wanted.departures(before))
    if {"scoring.stake", "scoring.unit"} & set(keys):  # a stake such as 25¢ holds the unit too
        keys = list(dict.fromkeys([*keys, "scoring.stake", "scoring.unit"]))
    for key, value in wanted.written(keys).items():
        text = with_key(text, key, value)
    return _if_readable(text)


def _if_readable(text: str) -> str:
    try:
        _loaded(text, "", False)
    except FileError as error:
        raise TonkprintError(next(found.message for found in error.problems if found.severity == "error")) from None
    return text


@call
def choose(table: Table, topic: Topic, choice: int) -> str:
    rules = house_of(table, thorough=False).rules
    asked = interview.enquiry(rules, topic)
    if asked is None or choice >= len(asked.choices):
        raise BadValue("that question has changed; answer it again")
    return _with_rules(table, interview.answered(rules, asked.choices[choice].options))


@call
def type_in(table: Table, key: str, typed: str) -> str:
    return _with_rules(table, interview.typed_in(house_of(table, thorough=False).rules, key, typed))


@call
def own_words(table: Table, topic: Topic, typed: str) -> str:
    return _with_rules(table, interview.in_own_words(house_of(table, thorough=False).rules, topic, typed))


@call
def set_front(table: Table, key: str, typed: str | list[str]) -> str:
    """A title, the names, or anything else that is no rule."""
    kind = options_of(Front)[key].kind
    return _if_readable(with_key(table["text"], key, kind.write(kind.read(typed))))


@call
def link(table: Table, app: str) -> str:
    return links_to(house_of(table, thorough=False), app)[0]


@call
def open_link(fragment: str) -> str:
    text = rules_in(fragment)
    _loaded(text, "", False)
    return text
