"""What the referee hands back."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, NamedTuple

from tonkprint.cards import Cards
from tonkprint.engine.endings import Outcome
from tonkprint.engine.scoring import POT, Settlement, settle
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import outcomes, rulings
from tonkprint.wording.grammar import bold, plain
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice, card_names


class Row(NamedTuple):
    """Cards that a ruling is about."""

    name: str
    cards: Cards
    note: str = ""  # their arithmetic


@dataclass(frozen=True)
class Answer:
    data: dict[str, Any]  # what `--json` prints
    lines: tuple[str, ...]  # the explanation, with emphasis marked
    rows: tuple[Row, ...] = ()
    title: str = ""  # of the rules, where a script chose them

    def adding(self, *lines: str) -> "Answer":
        return replace(self, lines=(*self.lines, *lines))

    def under(self, rows: Sequence[Row]) -> "Answer":
        """With a table of these cards above it."""
        return replace(self, lines=(*table_lines(rows), *self.lines), rows=tuple(rows))

    @property
    def told(self) -> list[str]:
        """The explanation without its table of cards, for where those are drawn."""
        table = table_lines(self.rows)
        return [line for line in self.lines if line not in table]

    @property
    def legal(self) -> bool:
        return bool(self.data.get("legal", True))

    def __str__(self) -> str:
        return plain("\n".join(self.lines))


def json_number(amount: Decimal) -> int | float:
    return float(amount) if amount % 1 else int(amount)


def as_number(voice: Voice, score: int) -> int | float:
    return json_number(voice.worth(score))


def settled(voice: Voice, settlement: Settlement, names: Sequence[str]) -> Answer:
    """Who pays whom, and the net."""
    words = scoring_words(voice)
    data = {
        "scores": [as_number(voice, score) for score in settlement.scores],
        "payments": [
            {"from": "pot" if payer == POT else payer, "to": "pot" if payee == POT else payee}
            | {"amount": as_number(voice, stakes)}
            for payer, payee, stakes, *_ in settlement.payments
        ],
    }
    return Answer(data, (*words.payments(settlement, names), words.scores(settlement, names)))


def result(voice: Voice, outcome: Outcome, names: Sequence[str]) -> Answer:
    paid = settled(voice, settle(voice.rules, outcome), names)
    data = {"counts": list(outcome.counts), "ending": outcome.ending, "winners": list(outcome.winners)}
    return Answer(data | paid.data, (bold(outcomes.verdict(voice, outcome, names)), *paid.lines))


def with_own_rules(answer: Answer, rules: Rules, topics: Collection[Topic]) -> Answer:
    """Where a ruling rests on a topic that the host has put in their own words, it says so."""
    own = {topic: text for topic, text in rules.own.items() if topic in topics}
    if not own:
        return answer
    data = answer.data | {"own_rules": {topic.value: text for topic, text in own.items()}}
    return replace(answer, data=data).adding(*map(rulings.own_rule, own.values()))


def table_lines(rows: Sequence[Row]) -> list[str]:
    return aligned([(name, card_names(cards), note) for name, cards, note in rows])


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip() for row in rows
    ]
