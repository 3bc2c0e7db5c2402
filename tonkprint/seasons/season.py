"""Adding nights up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tonkprint.engine.scoring import mode_of
from tonkprint.errors import TonkprintError
from tonkprint.nights.records import Transfer
from tonkprint.rulesfile.house import House
from tonkprint.seasons.bragging import Brag, bragging_rights
from tonkprint.seasons.dates import day_of, span_years
from tonkprint.seasons.debts import carried
from tonkprint.seasons.people import NearMiss, People
from tonkprint.seasons.standings import SeasonPlayer, ranked
from tonkprint.seasons.tally import NightTally
from tonkprint.seasons.units import by_kind, common_unit, counted_in
from tonkprint.wording import season as said
from tonkprint.wording.season import SeasonWords

MOST_NIGHTS = 500


class Season(NamedTuple):
    nights: tuple[NightTally, ...]  # in one unit, and with one spelling of each name
    players: tuple[SeasonPlayer, ...]  # best first
    owed: tuple[Transfer, ...]  # nothing while an entry is open
    brags: tuple[Brag, ...]
    near_misses: tuple[NearMiss, ...]
    low_is_good: bool
    words: SeasonWords

    @property
    def house(self) -> House:
        """The last night's, with every file that was read."""
        files = dict.fromkeys(file for night in reversed(self.nights) for file in night.house.files)
        return replace(self.nights[-1].house, date="", files=tuple(files))

    @property
    def open_entries(self) -> int:
        return sum(len(night.open) for night in self.nights)

    @property
    def headings(self) -> list[str]:
        """A few letters for each night. Games of one date are numbered."""
        headings, seen = [], Counter[str]()
        days = [day_of(night.date) for night in self.nights]
        with_years = span_years(days)
        for number, (night, day) in enumerate(zip(self.nights, days, strict=True), 1):
            seen[night.date] += 1
            headings.append(said.night_heading(number, night.date, day, seen[night.date], with_year=with_years))
        return headings


def check_count(nights: int) -> None:
    if not 0 < nights <= MOST_NIGHTS:
        raise TonkprintError(said.wrong_number_of_nights(nights, MOST_NIGHTS))


def add_up(nights: Sequence[NightTally], same: Iterable[tuple[str, str]] = ()) -> Season:
    """`same` has pairs of a name and whom it stands for. Raises `TonkprintError` for nights that do not mix."""
    check_count(len(nights))
    if len(kinds := by_kind(nights)) > 1:
        groups = [(said.played_for(kind[0].mode, kind[0].unit), [night.source for night in kind]) for kind in kinds]
        raise TonkprintError(said.do_not_mix(groups))
    people, unit = People(nights), common_unit(nights)
    for name, into in same:
        people.merge(name, into)
    nights = tuple(people.respelled(counted_in(unit, night)) for night in nights)
    low_is_good = mode_of(nights[-1].house.rules).low_is_good
    players = ranked(nights, low_is_good=low_is_good)
    owed = () if any(night.open for night in nights) else carried(nights)
    totals = [outing.total for night in nights for outing in night.outings.values()]
    return Season(
        nights=nights,
        players=players,
        owed=owed,
        brags=bragging_rights(nights, players, low_is_good=low_is_good),
        near_misses=people.near_misses(),
        low_is_good=low_is_good,
        words=SeasonWords(unit, low_is_good=low_is_good, among=[*totals, *(debt.amount for debt in owed)]),
    )
