"""The record of a tournament's day: who sits where, and the scores that are in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple

from tonkprint.engine.scoring import mode_of
from tonkprint.events.event import Event, Seated
from tonkprint.nights.log_reading import lacks_a_unit
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.house import House
from tonkprint.wording.night import NightWords
from tonkprint.wording.sums import Sums

Slip = Mapping[str, Decimal | None]  # one table's players in seat order, each with a score once it is in
BestScore = Literal["highest", "lowest"]


class SlipPlace(NamedTuple):
    """Both are counted from 1."""

    round: int
    table: int


FINAL = SlipPlace(0, 0)


def has_a_score(slip: Slip) -> bool:
    return any(score is not None for score in slip.values())


def scores_on(slip: Slip) -> dict[str, Decimal]:
    """Empty until all of them are in."""
    scores = {name: score for name, score in slip.items() if score is not None}
    return scores if len(scores) == len(slip) else {}


def adds_up_to_zero(rules: Rules) -> bool:
    return rules.scoring.for_money and not rules.reworded([Topic.SCORING])


def imbalance(slip: Slip, rules: Rules) -> Decimal:
    """By how much a whole slip misses the zero that it should add up to."""
    return sum(scores_on(slip).values() if adds_up_to_zero(rules) else (), Decimal(0))


def unit_of(rules: Rules) -> str:
    """Empty without money, and where only the host's words say what is played for."""
    return rules.scoring.unit if rules.scoring.for_money and not lacks_a_unit(rules) else ""


@dataclass(frozen=True)
class Tournament:
    house: House  # with the day's date, and any event file among its files
    rounds: tuple[tuple[Slip, ...], ...]
    sitting_out: tuple[Seated, ...]
    stay: Seated = ()
    table_size: int | None = None
    final: Slip = field(default_factory=dict)
    best: BestScore | None = None  # for scoring that is in the host's own words

    @classmethod
    def begun(cls, house: House, event: Event, best: BestScore | None = None) -> "Tournament":
        rounds = tuple(tuple(dict.fromkeys(table) for table in tables) for tables in event.rounds)
        return cls(house, rounds, event.sitting_out, event.stay, event.table_size, best=best)

    @cached_property
    def seating(self) -> Event:
        rounds = tuple(tuple(tuple(slip) for slip in slips) for slips in self.rounds)
        return Event(rounds, self.sitting_out, self.stay, self.table_size)

    @cached_property
    def figures(self) -> NightWords:
        """Writes its scores, as on a night's pad."""
        return NightWords(self.house.rules, [score for _, slip in self.slips() for score in slip.values() if score])

    @cached_property
    def sums(self) -> Sums:
        """Scores that are kept the host's own way may not be money."""
        rules, slips = self.house.rules, [self.final, *(slip for _, slip in self.slips())]
        scores = (score for slip in slips for score in slip.values() if score)
        return Sums(unit_of(rules) if adds_up_to_zero(rules) else "", scores)

    def figure(self, score: Decimal) -> str:
        """Only a gain in money has a plus sign, even in a unit that is not known."""
        told = self.sums.in_a_column(score)
        return f"+{told.removeprefix('+')}" if score > 0 and adds_up_to_zero(self.house.rules) else told

    @property
    def best_score(self) -> BestScore | None:
        """None where only the host knows, and has not said."""
        if self.house.rules.reworded([Topic.SCORING]):
            return self.best
        return "lowest" if mode_of(self.house.rules).low_is_good else "highest"

    def slips(self) -> Iterator[tuple[SlipPlace, Slip]]:
        """Those of the rounds. The final is no round."""
        for number, slips in enumerate(self.rounds, 1):
            yield from ((SlipPlace(number, table), slip) for table, slip in enumerate(slips, 1) if slip)

    def slip_at(self, place: SlipPlace) -> Slip:
        """Empty if there is no such table."""
        return self.final if place == FINAL else dict(self.slips()).get(place, {})

    @property
    def unscored_rounds(self) -> list[int]:
        """By index."""
        return [index for index, slips in enumerate(self.rounds) if not any(map(has_a_score, slips))]

    def with_slip(self, place: SlipPlace, slip: Slip) -> "Tournament":
        if place == FINAL:
            return replace(self, final=slip)
        rounds = [list(slips) for slips in self.rounds]
        rounds[place.round - 1][place.table - 1] = slip
        return replace(self, rounds=tuple(map(tuple, rounds)))

    def renamed(self, old: str, new: str) -> "Tournament":
        def names(seated: Seated) -> Seated:
            return tuple(new if name == old else name for name in seated)

        def on(slip: Slip) -> Slip:
            return dict(zip(names(tuple(slip)), slip.values(), strict=True))

        rounds, resting = tuple(tuple(map(on, slips)) for slips in self.rounds), tuple(map(names, self.sitting_out))
        return replace(self, rounds=rounds, sitting_out=resting, stay=names(self.stay), final=on(self.final))
