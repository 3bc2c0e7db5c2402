"""A table's rules as the app keeps them: the text of a rules file, and its logo."""

from functools import lru_cache
from typing import Any

from tonkprint import api
from tonkprint.errors import FileError, Problem, TonkprintError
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

Table = dict[str, Any]  # `text`, and `logo` as a data address or empty
Data = dict[str, Any]


@lru_cache(maxsize=4)
def _loaded(text: str, logo: str, thorough: bool) -> House:
    return load_house(api.Text(text, logo=logo or None), thorough=thorough)


def house_of(table: Table, *, thorough: bool = True) -> House:
    return _loaded(table["text"], table["logo"], thorough)


def problem_data(problem: Problem) -> Data:
    option = options_of(api.Rules).get(problem.key)
    topic = option.topic if option else None
    return {"line": problem.place.line, "topic": topic, "key": problem.key, "message": problem.message}


def games() -> list[Data]:
    """Each bundled ruleset, with a file that starts from it."""
    titles = {name: load_house(name, thorough=False).title for name in api.rulesets()}
    return [
        {"title": titles[name], "summary": summary, "text": f"extends: {name}\ntitle: {spell(f'Our {titles[name]}')}\n"}
        for name, summary in api.rulesets().items()
    ]


def _question(asked: interview.Enquiry) -> Data:
    return {
        "topic": asked.topic,
        "heading": asked.heading,
        "prompt": plain(asked.prompt),
        "now": asked.now,
        "choices": [{"label": plain(on_one_line(choice.label)), "chosen": choice.chosen} for choice in asked.choices],
        "fields": [field._asdict() for field in asked.fields],
        "ownWords": asked.own_words,
    }


def question(table: Table, topic: str) -> Data | None:
    asked = interview.enquiry(house_of(table, thorough=False).rules, Topic(topic))
    return _question(asked) if asked else None


def describe(table: Table) -> Data:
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
        "seats": list(house.rules.players),
        "words": house.rules.words.written(),
        "first": [*interview.FIRST, Topic.LOW_TONK],
        "topics": [
            {"topic": topic, "heading": heading, "now": now} for topic, heading, now in interview.overview(house.rules)
        ],
        "warnings": [problem_data(warning) for warning in house.warnings],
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


def choose(table: Table, topic: str, choice: int) -> str:
    rules = house_of(table, thorough=False).rules
    asked = interview.enquiry(rules, Topic(topic))
    if asked is None or choice >= len(asked.choices):
        raise BadValue("that question has changed; answer it again")
    return _with_rules(table, interview.answered(rules, asked.choices[choice].options))


def type_in(table: Table, key: str, typed: str) -> str:
    return _with_rules(table, interview.typed_in(house_of(table, thorough=False).rules, key, typed))


def own_words(table: Table, topic: str, typed: str) -> str:
    return _with_rules(table, interview.in_own_words(house_of(table, thorough=False).rules, Topic(topic), typed))


def set_front(table: Table, key: str, typed: str | list[str]) -> str:
    """A title, the names, or anything else that is no rule."""
    kind = options_of(Front)[key].kind
    return _if_readable(with_key(table["text"], key, kind.write(kind.read(typed))))


def link(table: Table, app: str) -> str:
    return links_to(house_of(table, thorough=False), app)[0]


def open_link(fragment: str) -> str:
    text = rules_in(fragment)
    _loaded(text, "", False)
    return text
