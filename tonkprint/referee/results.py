"""From an outcome to an answer, and from the topics that an answer rests on to the rules that it quotes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tonkprint.engine import grounds
from tonkprint.engine.endings import Outcome
from tonkprint.engine.scoring import POT, Settlement, settle
from tonkprint.referee.answer import Answer, Paying
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import outcomes
from tonkprint.wording.amounts import json_number
from tonkprint.wording.grammar import bold
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice


def settled(voice: Voice, settlement: Settlement, names: Sequence[str], rests_on: Iterable[Topic]) -> Answer:
    """Who pays whom, and the net."""
    data = {
        "scores": [json_number(voice.worth(score)) for score in settlement.scores],
        "payments": [
            {"from": "pot" if payer == POT else payer, "to": "pot" if payee == POT else payee}
            | {"amount": json_number(voice.worth(stakes))}
            for payer, payee, stakes, *_ in settlement.payments
        ],
    }
    if not voice.can_price(rests_on):
        return Answer(data)
    words = scoring_words(voice)
    told = tuple(words.payments(settlement, names))
    return Answer(data, paying=Paying(names, settlement, told, words.scores(settlement, names), voice.money))


def result(voice: Voice, outcome: Outcome, names: Sequence[str]) -> Answer:
    paid = settled(voice, settle(voice.rules, outcome), names, grounds.of_price(voice.rules, outcome))
    data = {"counts": list(outcome.counts), "ending": outcome.ending, "winners": list(outcome.winners)}
    return replace(paid, data=data | paid.data, verdict=bold(outcomes.verdict(voice, outcome, names)))


def grounded(
    answer: Answer, rules: Rules, notes: Sequence[str], rests_on: Iterable[Topic], quoted: Sequence[Topic] = ()
) -> Answer:
    """With the `quoted` rules, the host's words on those and on all that it `rests_on`, and the table's notes."""
    book, topics = rulebook(rules), (*rests_on, *quoted)
    own, added = rules.reworded(topics), rules.added_to(topics)
    stated = filter(None, map(book.on, quoted))
    words = {"own_rules": own, "added_rules": added}
    data = answer.data | {key: {topic.value: texts[topic] for topic in texts} for key, texts in words.items() if texts}
    return replace(
        answer,
        data=data | ({"notes": list(notes)} if notes else {}),
        added_rules=tuple(filter(None, map(book.on, added))),
        rules=tuple(said._replace(added="") for said in stated if not said.quiet and not said.own),
        own_rules=tuple(said._replace(added="") for said in filter(None, map(book.on, own))),
        notes=tuple(notes),
    )
