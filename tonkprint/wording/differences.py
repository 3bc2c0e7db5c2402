"""How one table's rules differ from another's."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import bold, on_one_line, plain, without_lead
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.statement import Statement

NOT_A_RULE_THERE = "Doesn’t come up"
HOUSE_NOTE, NO_SUCH_NOTE = "House note", "No such note"

# These color the sentences on other topics without changing those rules.
_CONTEXT = frozenset(
    {Topic.WORDS, Topic.STAKE, Topic.SCORING, Topic.WHEN_TO_DROP, Topic.HITS, Topic.STOCK_OUT, Topic.TAKING_THE_DISCARD}
)
_WHO_SHARES = {Topic.PLAYERS, Topic.TIE_FOR_LOWEST}
_MORE_CONTEXT = {
    Topic.CARD_VALUES: {Topic.WILD_CARDS},
    Topic.ACES: {Topic.CARD_VALUES, Topic.COUNTING_THE_DEAL},
    Topic.SPREADS: {Topic.WHEN_TO_SPREAD},
    Topic.CLAIMING_A_DISCARD: {Topic.LAST_TURN},
    Topic.COUNTING_THE_DEAL: {Topic.TONK, Topic.LOW_TONK},
    Topic.STOCK_OUT: _WHO_SHARES,
    Topic.CAUGHT: {Topic.TIED_DROP, *_WHO_SHARES},
    Topic.TIED_DROP: _WHO_SHARES,
}
_PART_OF_THE_MODE = (Topic.STAKE, Topic.MATCH, Topic.CAUGHT)
PAY_FOLLOWS = (Topic.TIED_DROP, Topic.STOCK_OUT)  # from who wins, so a phrase need not add it
_ALIKE = 0.4  # below this, two phrases share too little for the changed part to be picked out


class Departure(NamedTuple):
    usual: Statement | None
    here: Statement

    @property
    def in_pay_only(self) -> bool:
        return self.in_pay and not self.in_rule

    @property
    def in_rule(self) -> bool:
        return self.usual is None or (self.usual.short != self.here.short and self.usual.full != self.here.full)

    @property
    def in_pay(self) -> bool:
        return self.usual is not None and self.usual.pay != self.here.pay

    @property
    def in_added(self) -> bool:
        return self.here.added != (self.usual.added if self.usual else "")

    def _phrase(self, said: Statement | None) -> str:
        if said is None:
            return NOT_A_RULE_THERE
        if self.usual and self.in_pay and self.usual.short == self.here.short:
            return said.with_added(said.pay)
        pay_differs = said.pay and self.here.pay and (self.usual.pay if self.usual else "") != self.here.pay
        return said.with_added(
            f"{said.short}. {said.pay}" if pay_differs and said.topic not in PAY_FOLLOWS else said.short
        )

    @property
    def phrases(self) -> tuple[str, str]:
        """The usual rule and this table's, briefly, with the changed part of this table's marked."""
        usual, here = (plain(on_one_line(self._phrase(said))) for said in (self.usual, self.here))
        if self.here.own:
            return usual, here
        usual, here = without_lead((usual, here))
        words = here.split(" ")
        old, new = ([word.rstrip(".,") for word in text.split(" ")] for text in (usual, here))
        matcher = SequenceMatcher(None, old, new)
        parts = [(change, " ".join(words[start:end])) for change, _, _, start, end in matcher.get_opcodes()]
        if matcher.ratio() < _ALIKE or all(change in ("equal", "delete") for change, _ in parts):
            return usual, bold(here)
        return usual, " ".join(part if change == "equal" else bold(part) for change, part in parts if part)


@lru_cache(maxsize=16)
def differences(usual: Rules, rules: Rules) -> dict[Topic, Departure]:
    """The usual rules are told in this table's words and money. What does not come up here is left out."""
    if usual == rules:
        return {}
    found, likenesses = {}, dict[frozenset[Topic], Rules]()
    for here in rulebook(rules).statements():
        context = _CONTEXT - {here.topic} - ({Topic.SCORING} if here.topic in _PART_OF_THE_MODE else set())
        context |= _MORE_CONTEXT.get(here.topic, set())
        if context not in likenesses:
            likenesses[context] = usual.playing_as(rules, *context)
        like = likenesses[context]
        if rules.own != like.own and here.topic != Topic.WORDS:  # the host's words on other topics color it too
            like = like.changed({"own_rules": rules.own | {here.topic: usual.own.get(here.topic, "")}})
        there = rulebook(like).on(here.topic)
        if there is None and here.quiet and not here.added:
            continue
        # The full form also tells how other rules bear on this one, so it is the short form that is compared.
        if there is None or (there.short, there.pay, there.added) != (here.short, here.pay, here.added):
            found[here.topic] = Departure(there, here)
    return found


class SideBySide(NamedTuple):
    heading: str
    theirs: str
    ours: str  # with the changed part marked
    in_own_words: bool = False


def from_the_usual(departures: Iterable[Departure]) -> list[SideBySide]:
    return [SideBySide(found.here.heading, *found.phrases, found.here.own) for found in departures]


def between_tables(theirs: Rules, ours: Rules) -> list[SideBySide]:
    """Two tables as equals: each in its own words and money, with what comes up at only one of them."""
    differing, found = {*differences(theirs, ours), *differences(ours, theirs)}, []
    for topic in sorted(differing, key=list(Topic).index):
        there, here = rulebook(theirs).on(topic), rulebook(ours).on(topic)
        if here:
            found += from_the_usual([Departure(there, here)])
        elif there:
            found.append(SideBySide(there.heading, plain(Departure(None, there).phrases[1]), NOT_A_RULE_THERE))
    return found


def between_notes(theirs: Sequence[str], ours: Sequence[str]) -> list[SideBySide]:
    """Both tables' notes, with those that they share."""
    found = [SideBySide(HOUSE_NOTE, note, NO_SUCH_NOTE) for note in theirs if note not in ours]
    return found + [SideBySide(HOUSE_NOTE, note if note in theirs else NO_SUCH_NOTE, note, True) for note in ours]


def same_game(first: str, second: str) -> str:
    return f"{first} and {second} play the same game."
