"""What the referee hands back. The terminal, the picture and the app each draw these fields."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tonkprint.cards import Cards
from tonkprint.engine.scoring import Settlement
from tonkprint.engine.spreads import Spread
from tonkprint.errors import Place
from tonkprint.wording import rulings
from tonkprint.wording.grammar import aligned, plain
from tonkprint.wording.statement import Statement
from tonkprint.wording.voice import card_names


class Held(NamedTuple):
    """Cards that a ruling is about."""

    name: str
    cards: Cards
    note: str = ""  # their arithmetic


class Paying(NamedTuple):
    """What a hand is worth."""

    names: Sequence[str]  # by seat
    settlement: Settlement
    told: tuple[str, ...]  # who pays whom
    net: str  # what goes on the pad
    money: Callable[[int], str]  # so many stakes, in the table's own


@dataclass(frozen=True)
class Answer:
    """Sentences have their emphasis marked."""

    data: dict[str, Any]  # what `--json` prints
    verdict: str = ""
    story: tuple[str, ...] = ()  # what happened before these hands were held
    hands: tuple[Held, ...] = ()
    spreads: tuple[tuple[str, Spread], ...] = ()  # that it speaks of, each with a caption, for a picture
    verdict_names_the_cards: bool = False  # so text need not list them
    plays: tuple[str, ...] = ()  # what can be done with them
    paying: Paying | None = None  # none too where the price is for the host's own words to say
    rules: tuple[Statement, ...] = ()  # that it rests on, as the engine plays them
    own_rules: tuple[Statement, ...] = ()  # that it rests on, and that the engine cannot play
    added_rules: tuple[Statement, ...] = ()  # that it rests on, and that have the host's words beside them
    notes: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    place: Place | None = None  # of what is wrong in a script
    title: str = ""  # of the rules, where a script chose them

    @property
    def legal(self) -> bool:
        return bool(self.data.get("legal", True))

    @property
    def overruling(self) -> list[str]:
        """The host's words, which come before the verdict."""
        own = [rulings.own_rule(said.full) for said in self.own_rules]
        return [*own, rulings.LEAVING_THAT_ASIDE] if own else []

    @property
    def grounds(self) -> list[str]:
        quoted = [rulings.rule(self.rules)] if self.rules else []
        return [*quoted, *map(rulings.added_rule, self.added_rules), *self.remarks, *rulings.notes(self.notes)]

    @property
    def listed_hands(self) -> list[str]:
        listed = () if self.verdict_names_the_cards else self.hands
        return aligned([(name, card_names(cards), note) for name, cards, note in listed])

    def explanation(self, *, placed: bool = False) -> list[str]:
        """All that follows the hands."""
        verdict = f"{self.place}: {self.verdict}" if placed and self.place else self.verdict
        paid = (*self.paying.told, self.paying.net) if self.paying else ()
        return [*self.overruling, *self.plays, *filter(None, [verdict]), *paid, *self.grounds]

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self.story, *self.listed_hands, *self.explanation(placed=True))

    def __str__(self) -> str:
        return plain("\n".join(self.lines))
