"""What a ruling rests on: the rules that it quotes, the host's own words, and the table's notes."""

from collections.abc import Collection, Sequence
from typing import TypedDict

from tonkprint.referee.answer import Answer
from tonkprint.referee.results import grounded
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import rulings

_GO_WITHOUT_SAYING = (Topic.SCORING, Topic.STAKE)


class Grounds(TypedDict):
    own_rules: list[str]
    leaving_that_aside: str
    rules: list[str]
    added_rules: list[str]
    notes: list[str]
    notes_prevail: str


def grounds_of(answer: Answer) -> Grounds:
    return Grounds(
        own_rules=[said.told for said in answer.own_rules],
        leaving_that_aside=rulings.LEAVING_THAT_ASIDE,
        rules=[said.told for said in answer.rules],
        added_rules=list(map(rulings.added_rule, answer.added_rules)),
        notes=list(answer.notes),
        notes_prevail=rulings.NOTES_PREVAIL,
    )


def grounds_of_a_price(
    rules: Rules, notes: Sequence[str], rests_on: Collection[Topic] = (), unquoted: Collection[Topic] = ()
) -> Grounds:
    """Of the `unquoted` topics, only the host's words are given."""
    quoted = [topic for topic in Topic if topic in rests_on and topic not in _GO_WITHOUT_SAYING]
    topics = [topic for topic in Topic if topic in rests_on or topic in unquoted]
    return grounds_of(grounded(Answer({}), rules, notes, topics, quoted))
