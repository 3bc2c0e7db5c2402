"""Who stands where. `EventWords.ranking` tells a host how to do the same with a pencil."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from tonkprint.errors import TonkprintError
from tonkprint.events.event import Seated, Who, found_among
from tonkprint.events.tournament import FINAL, SlipPlace, Tournament, adds_up_to_zero, has_a_score, scores_on
from tonkprint.nights.placing import average_of, placed
from tonkprint.nights.roster import table_sizes
from tonkprint.rules.model import Rules
from tonkprint.wording import event_day as said
from tonkprint.wording.event_day import TieBreak


class Entrant(NamedTuple):
    name: str
    scores: tuple[Decimal | None, ...]  # by round
    counted: tuple[Decimal, ...]  # what each round that they played counts for: its score, or its margin
    tables_won: int
    final: Decimal | None
    place: int | None = None  # none until they have a score

    @property
    def total(self) -> Decimal:
        return sum(filter(None, self.scores), Decimal(0))

    @property
    def merit(self) -> Decimal:
        return sum(self.counted, Decimal(0))


class BrokenTie(NamedTuple):
    ahead: Entrant
    behind: Entrant
    by: TieBreak


class Ranking(NamedTuple):
    entrants: tuple[Entrant, ...]  # best first
    by_margin: bool
    ties: tuple[BrokenTie, ...]
    missing: tuple[SlipPlace, ...]  # slips that are not in, or not whole

    @property
    def winners(self) -> Seated:
        return () if self.missing else tuple(entrant.name for entrant in self.entrants if entrant.place == 1)


def needs_margins(rules: Rules, tables: Sequence[Collection[str]]) -> bool:
    """Totals are fair where all have played as often, at tables of one size. Money's are margins already."""
    played = Counter(name for table in tables for name in table)
    return not adds_up_to_zero(rules) and (len(set(map(len, tables))) > 1 or len(set(played.values())) > 1)


def _average(scores: Collection[Decimal]) -> Decimal:
    return average_of(sum(scores, Decimal(0)), len(scores))


class _Judge:
    def __init__(self, day: Tournament) -> None:
        if day.best_score is None:
            raise TonkprintError(said.BEST_IS_UNKNOWN)
        self._day, self._sign = day, 1 if day.best_score == "lowest" else -1
        self._whole = [(place, scores) for place, slip in day.slips() if (scores := scores_on(slip))]
        self.by_margin = needs_margins(day.house.rules, [scores for _, scores in self._whole])

    def _best(self, scores: Iterable[Decimal]) -> Decimal:
        return min(scores, key=lambda score: self._sign * score, default=Decimal(0))

    def entrant(self, name: str) -> Entrant:
        tables = {place.round: scores for place, scores in self._whole if name in scores}
        return Entrant(
            name,
            tuple(tables.get(number, {}).get(name) for number in range(1, len(self._day.rounds) + 1)),
            tuple(scores[name] - (_average(scores.values()) if self.by_margin else 0) for scores in tables.values()),
            sum(scores[name] == self._best(scores.values()) for scores in tables.values()),
            scores_on(self._day.final).get(name),
        )

    def order(self, entrant: Entrant) -> tuple[Decimal | int, ...]:
        """The less, the better."""
        sign, final = self._sign, entrant.final
        played = (sign * entrant.merit, -entrant.tables_won, sign * self._best(entrant.counted))
        return (0, sign * final, *played) if final is not None else (1 if entrant.counted else 2, 0, *played)


def _tie_break(ahead: Entrant, behind: Entrant) -> TieBreak | None:
    if not behind.place or ahead.final != behind.final:
        return None
    if ahead.place == behind.place:
        return "shared"
    if ahead.final is not None:
        return "earlier_rounds"
    if ahead.merit != behind.merit:
        return None
    return "tables_won" if ahead.tables_won != behind.tables_won else "best_round"


def rank(day: Tournament) -> Ranking:
    judge = _Judge(day)
    entrants = [
        one._replace(place=place if one.counted or one.final is not None else None)
        for place, one in placed(map(judge.entrant, day.seating.players), judge.order)
    ]
    ties = tuple(BrokenTie(*pair, by) for pair in pairwise(entrants) if (by := _tie_break(*pair)))
    missing = tuple(place for place, slip in (*day.slips(), (FINAL, day.final)) if slip and not scores_on(slip))
    return Ranking(tuple(entrants), judge.by_margin, ties, missing)


def contenders(day: Tournament) -> list[Entrant]:
    """Those who could play a final, best first: all who were still there for the last round."""
    return [one for one in rank(replace(day, final={})).entrants if one.name in day.seating.people_in(-1)]


def with_final(day: Tournament, finalists: int | Who) -> Tournament:
    """With a final table of the best so many, or of these. One that has a score is never replaced."""
    if missing := [place for place, slip in day.slips() if not scores_on(slip)]:
        raise TonkprintError(said.final_must_wait(len(missing)))
    field, allowed = contenders(day), table_sizes(day.house.rules)
    chosen = () if isinstance(finalists, int) else found_among(finalists, [one.name for one in field])
    count = finalists if isinstance(finalists, int) else len(chosen)
    if count not in allowed:
        raise TonkprintError(said.wrong_table_size(count, allowed))
    if count > len(field):
        raise TonkprintError(said.too_few_for_a_final(count, len(field)))
    if has_a_score(day.final):
        if count != len(day.final) or not day.final.keys() >= set(chosen):
            raise TonkprintError(said.FINAL_IS_PLAYED)
        return day
    if not chosen and count < len(field) and field[count - 1].place == field[count].place:
        raise TonkprintError(said.level_at_the_cut([one.name for one in field if one.place == field[count].place]))
    seated = [one.name for one in field if one.name in chosen] or [one.name for one in field[:count]]
    return replace(day, final=dict.fromkeys(seated))
