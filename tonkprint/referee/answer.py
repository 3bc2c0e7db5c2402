"""What the referee hands back."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from tonkprint.engine.endings import Outcome
from tonkprint.engine.scoring import POT, Settlement, settle
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import outcomes, rulings
from tonkprint.wording.grammar import bold, plain
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice


@dataclass(frozen=True)
class Answer:
    data: dict[str, Any]  # what `--json` prints
    lines: tuple[str, ...]  # the explanation, with emphasis marked

    @property
    def legal(self) -> bool:
        return bool(self.data.get("legal", True))

    def __str__(self) -> str:
        return plain("\n".join(self.lines))


def as_number(voice: Voice, score: int) -> int | float:
    worth = voice.worth(score)
    return float(worth) if worth % 1 else int(worth)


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
    return Answer(data, (*answer.lines, *map(rulings.own_rule, own.values())))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip() for row in rows
    ]
