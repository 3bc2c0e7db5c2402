"""Every rule in force as sentences, and how they differ from another table's."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from tonkprint.rules.model import Rules
from tonkprint.wording import play_rules, scoring_rules, setup_rules
from tonkprint.wording.grammar import bold, listing
from tonkprint.wording.statement import Statement
from tonkprint.wording.voice import Voice

Part = Literal[
    "equipment",
    "dealing",
    "deal_wins",
    "turn",
    "spreads",
    "hits",
    "waits",
    "dropping",
    "stock_out",
    "match",
    "payouts",
    "caught",
]

_PARTS: dict[Part, Callable[[Voice], Iterable[Statement]]] = {
    "equipment": setup_rules.equipment,
    "dealing": setup_rules.dealing,
    "deal_wins": setup_rules.deal_wins,
    "turn": play_rules.turn,
    "spreads": play_rules.spreads,
    "hits": play_rules.hits,
    "waits": play_rules.waits,
    "dropping": play_rules.dropping,
    "stock_out": play_rules.stock_out,
    "match": scoring_rules.match,
    "payouts": scoring_rules.payout_statements,
    "caught": scoring_rules.caught,
}
_SCORING_PARTS: tuple[Part, ...] = ("match", "payouts", "caught")
STAKE = "The stake"


class Difference(NamedTuple):
    topic: str
    usual: str
    here: str


def statements(voice: Voice, *parts: Part) -> list[Statement]:
    return [statement for part in parts or _PARTS for statement in _PARTS[part](voice)]


def printed(voice: Voice, *parts: Part) -> list[Statement]:
    return [statement for statement in statements(voice, *parts) if statement.printed]


def told(voice: Voice, *parts: Part) -> str:
    return " ".join(statement.text for statement in printed(voice, *parts))


def _compare(usual: Voice, speaker: Voice, here: Voice, parts: Iterable[Part]) -> Iterable[Difference]:
    """A topic that only one table has follows from another difference, unless it is a rule that must be told."""
    for part in parts:
        pairs = zip(statements(usual, part), statements(speaker, part), strict=True)
        before = {like.topic: (like.text, spoken.text) for like, spoken in pairs}
        for topic, text, is_printed in statements(here, part):
            like, spoken = before.get(topic, ("" if is_printed else text, "Does not arise."))
            if like != text:
                yield Difference(topic, spoken, text)


def differences(usual_rules: Rules, rules: Rules, *, in_own_terms: bool = False) -> list[Difference]:
    """Rules are compared in the second table's words and money, and told in them too unless `in_own_terms`."""
    here, same_words = Voice(rules), usual_rules.changed({"words": rules.words})
    usual = Voice(same_words.changed({"scoring.stake": rules.scoring.stake, "scoring.unit": rules.scoring.unit}))
    own_money = Voice(usual_rules if in_own_terms else same_words)
    speaker = own_money if in_own_terms else usual
    found = list(_compare(usual, speaker, here, (part for part in _PARTS if part not in _SCORING_PARTS)))
    if usual_rules.scoring.mode != rules.scoring.mode:
        found.append(
            Difference(scoring_rules.SCORING, *(told(voice, "match", "caught") for voice in (own_money, here)))
        )
    else:
        found += _compare(usual, speaker, here, _SCORING_PARTS)
        if rules.scoring.for_money and own_money.money(1) != here.money(1):
            found.append(Difference(STAKE, f"{bold(own_money.money(1))}.", f"{bold(here.money(1))}."))
    renamed = [(old, new) for (_, old), (_, new) in zip(usual_rules.words, rules.words, strict=True) if old != new]
    if renamed:
        old, new = (f"We say {listing(f'“{word}”' for word in words)}." for words in zip(*renamed, strict=True))
        found.append(Difference("Words", old, new))
    return found
