"""The questions of `new`, as data, and what is typed in answer. A terminal only shows them."""

from typing import Any, NamedTuple

from tonkprint.errors import FileError
from tonkprint.rules.house_kinds import OWN_TOPICS
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.money import read_stake
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import MANNERS, Topic
from tonkprint.rulesfile.table_talk import in_table_talk
from tonkprint.rulesfile.writing import spell
from tonkprint.rulesfile.yamltree import Text, read_tree
from tonkprint.wording.questions import Choice, house_questions
from tonkprint.wording.rulebook import rulebook

FIRST = (
    Topic.CARDS_DEALT,
    Topic.WILD_CARDS,
    Topic.TONK,
    Topic.WHEN_TO_DROP,
    Topic.WAIT_AFTER_HIT,
    Topic.SCORING,
    Topic.STAKE,
    Topic.CAUGHT,
)


class Field(NamedTuple):
    """One option, to be typed in."""

    key: str
    description: str
    takes: str
    value: str


class Enquiry(NamedTuple):
    topic: Topic
    heading: str
    prompt: str
    now: str  # how the table plays it so far
    choices: list[Choice]
    own_words: str | None  # none where the host's own words are not taken


def fields(rules: Rules, topic: Topic) -> list[Field]:
    return [
        Field(key, option.description, option.kind.takes, spell(rules.written([key])[key]))
        for key, option in options_of(Rules).items()
        if option.topic == topic and not option.why_no_effect(rules)
    ]


def _comes_up(rules: Rules, topic: Topic) -> bool:
    """A topic with nothing to print is still offered while one of its options can be set."""
    return bool(rulebook(rules).on(topic) or topic in MANNERS or fields(rules, topic))


def topics_that_come_up(rules: Rules) -> list[Topic]:
    return [topic for topic in Topic if _comes_up(rules, topic)]


def enquiry(rules: Rules, topic: Topic) -> Enquiry | None:
    """None where the topic does not come up under these rules."""
    if not _comes_up(rules, topic):
        return None
    book = rulebook(rules)
    said, heading = book.on(topic), book.heading(topic)
    question = next(iter(house_questions(rules, topic)), None)
    return Enquiry(
        topic,
        heading,
        question.prompt if question else heading,
        said.in_brief if said else "",
        question.choices if question else [],
        rules.own.get(topic, "") if topic in OWN_TOPICS else None,
    )


def menu(rules: Rules) -> list[Enquiry]:
    return [asked for topic in Topic if (asked := enquiry(rules, topic))]


def typed_in(key: str, typed: str) -> dict[str, Any]:
    """The answer that sets one option, in table talk or as it would be typed after its colon. Raises `BadValue`."""
    try:
        tree = read_tree(Text(f"value: {typed}"))
    except FileError as error:
        raise BadValue(error.problems[0].message) from None
    if tree.problems:
        raise BadValue(tree.problems[0].message)
    kind, value = options_of(Rules)[key].kind, in_table_talk(key, tree.data["value"])
    options = {key: kind.write(kind.read(value))}
    if key == "scoring.stake" and (unit := read_stake(value)[1]):
        options["scoring.unit"] = unit
    return options


def in_own_words(rules: Rules, topic: Topic, text: str, *, beside: bool = False) -> dict[str, Any]:
    """The answer that puts the host's words in place of one rule, or `beside` it. Blank text takes them back."""
    key, so_far = ("added_rules", rules.added_rules) if beside else ("own_rules", rules.own_rules)
    kind = options_of(Rules)[key].kind
    own = kind.write(kind.read(dict(so_far) | {topic: text}))
    return {key: {on: words for on, words in own.items() if words or on != topic}}
