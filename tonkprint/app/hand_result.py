"""What a hand comes to, as the score and the referee show it."""

from typing import TypedDict

from tonkprint.app.flows import Flow, flows_of
from tonkprint.app.sums import figure
from tonkprint.nights.night import Night
from tonkprint.nights.records import THE_POT, Effect
from tonkprint.wording import scoring_screens as said
from tonkprint.wording.grammar import bare


class HandResult(TypedDict):
    verdict: str
    flows: list[Flow]
    told: list[str]  # where nothing is paid: what goes on the pad
    nets: dict[str, str]
    roles: dict[str, str]
    winners: list[str]
    caught: list[str]


def result_of(night: Night, effect: Effect, dropper: str) -> HandResult:
    words = night.words
    payments = sorted(effect.payments, key=lambda paid: (paid.payee != THE_POT, paid.payee not in effect.winners))
    return HandResult(
        verdict=effect.story,
        flows=flows_of(
            payments, lambda name: name or words.pot, lambda amount: bare(words.amount(amount)).removeprefix("+")
        ),
        told=[] if effect.payments else list(effect.told),
        nets={name: figure(night, score) for name, score in effect.scores.items()},
        roles=said.roles(words.voice, dropper, effect.winners, effect.counts),
        winners=list(effect.winners),
        caught=[dropper] if effect.ending == "caught" else [],
    )
