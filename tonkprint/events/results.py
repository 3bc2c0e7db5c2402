"""The standings as they are shown: in a terminal, on the wall, and in the app."""

from collections import Counter
from decimal import Decimal
from functools import cached_property
from itertools import groupby
from typing import Any

from tonkprint.events.ranking import BrokenTie, Entrant, rank
from tonkprint.events.tournament import FINAL, Tournament, adds_up_to_zero, has_a_score, scores_on
from tonkprint.nights.records import Transfer, number_if_known
from tonkprint.nights.settling import payments_for
from tonkprint.wording import event_day as said
from tonkprint.wording.event import EventWords
from tonkprint.wording.grammar import aligned, bare, bold, isolated, plain


class EventStandings:
    def __init__(self, day: Tournament) -> None:
        self.day, self.ranking = day, rank(day)
        self.has_final = bool(scores_on(day.final))

    def figure(self, score: Decimal | None) -> str:
        return said.NO_SCORE if score is None else self.day.figure(score)

    @property
    def sum_headings(self) -> list[str]:
        words = EventWords
        return [words.total, *[words.margin] * self.ranking.by_margin, *[words.final] * self.has_final]

    def sums(self, entrant: Entrant) -> list[str]:
        total = self.figure(entrant.total if entrant.counted else None)
        margin = said.margin(entrant.merit) if entrant.counted else said.NO_SCORE
        final = "" if entrant.final is None else self.figure(entrant.final)
        return [total, *[margin] * self.ranking.by_margin, *[final] * self.has_final]

    def in_brief(self, entrant: Entrant) -> str:
        """The one figure that decided the place."""
        if entrant.final is not None:
            return said.in_the_final(self.figure(entrant.final))
        return self.sums(entrant)[self.ranking.by_margin]

    @property
    def headline(self) -> str:
        if self.ranking.winners:
            return said.winners(self.ranking.winners)
        leaders = [entrant.name for entrant in self.ranking.entrants if entrant.place == 1]
        return said.leaders(leaders) if leaders else said.NO_SLIP_IS_IN

    @property
    def method(self) -> str:
        assert self.day.best_score
        ranked_by = said.ranked_by(self.day.best_score, by_margin=self.ranking.by_margin, has_final=self.has_final)
        return f"{ranked_by} {self.day.sums.counted_in}".strip()

    def _tie(self, tie: BrokenTie) -> str:
        pair, pick = (tie.ahead, tie.behind), min if self.day.best_score == "lowest" else max
        figures = [str(one.tables_won) for one in pair]
        if tie.by == "best_round":
            figures = [(said.margin if self.ranking.by_margin else self.figure)(pick(one.counted)) for one in pair]
        return said.broken_tie(tie.ahead.name, tie.behind.name, tie.by, figures)

    @property
    def ties(self) -> list[str]:
        """What broke each, or that nothing did."""
        told = []
        for (place, by), ties in groupby(self.ranking.ties, lambda tie: (tie.ahead.place, tie.by)):
            level = [one.name for one in self.ranking.entrants if one.place == place]
            told.append(said.shared_place(level, place or 0) if by == "shared" else self._tie(next(ties)))
        return told

    @property
    def absences(self) -> list[str]:
        """Who is ranked on fewer rounds than there are."""
        rounds = len(self.day.rounds)
        seated = Counter(name for index in range(rounds) for name in self.day.seating.people_in(index))
        fewer = {
            one.name: seated[one.name] for one in self.ranking.entrants if one.counted and seated[one.name] < rounds
        }
        return [said.played_fewer(fewer, rounds)] if fewer else []

    @property
    def missing(self) -> list[str]:
        day, places = self.day, [place for place in self.ranking.missing if place != FINAL]
        tables = {
            number: [] if number - 1 in day.unscored_rounds else [place.table for place in some]
            for number, some in groupby(places, lambda place: place.round)
        }
        partial = [
            said.partial_slip(said.slip_name(*place), [name for name, score in slip.items() if score is None])
            for place in self.ranking.missing
            if has_a_score(slip := day.slip_at(place))
        ]
        final = [said.final_to_play(list(day.final))] if FINAL in self.ranking.missing else []
        return [*([said.missing_slips(tables)] if tables else []), *final, *partial]

    @cached_property
    def owed(self) -> list[Transfer]:
        """For the whole day's money, a final's too, once every slip is in."""
        if self.ranking.missing or not adds_up_to_zero(self.day.house.rules):
            return []
        return payments_for({one.name: one.total + (one.final or 0) for one in self.ranking.entrants})

    @property
    def settling(self) -> list[str]:
        """A heading, and then each payment."""
        return said.settling_the_day(self.owed, self.day.sums, has_final=self.has_final)

    @property
    def lines(self) -> list[str]:
        rounds = [said.round_in_brief(number) for number in range(1, len(self.day.rounds) + 1)]
        rows = [
            [str(one.place or ""), isolated(one.name), *map(self.figure, one.scores), *self.sums(one)]
            for one in self.ranking.entrants
        ]
        table = aligned([[EventWords.place, EventWords.player, *rounds, *self.sum_headings], *rows])
        remarks = [bold(self.headline), self.method, *self.absences, *self.ties, *self.missing]
        return [*table, "", *remarks, *(["", *self.settling] if self.owed else [])]

    @property
    def data(self) -> dict[str, Any]:
        ranking = self.ranking
        return {
            "standings": [
                {
                    "name": one.name,
                    "place": one.place,
                    "total": number_if_known(one.total),
                    "margin": number_if_known(one.merit) if ranking.by_margin else None,
                    "rounds": list(map(number_if_known, one.scores)),
                    "tables_won": one.tables_won,
                    "final": number_if_known(one.final),
                }
                for one in ranking.entrants
            ],
            "ranked_by": "margin" if ranking.by_margin else "total",
            "ties": [bare(tie) for tie in self.ties],
            "missing": [place._asdict() for place in ranking.missing if place != FINAL],
            "final": list(self.day.final),
            "winners": list(ranking.winners),
            "settle": [transfer.data for transfer in self.owed],
        }

    def __str__(self) -> str:
        return plain("\n".join(self.lines))
