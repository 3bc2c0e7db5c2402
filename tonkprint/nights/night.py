"""Scoring a night from its plain data: the rules, who sat down first, and the log as it is in a file."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tonkprint.errors import Place
from tonkprint.nights.log import Cash, Settled, takes_room
from tonkprint.nights.log_reading import read_entries, with_the_logs_unit
from tonkprint.nights.records import NightRow, NightStanding
from tonkprint.nights.roster import first_table
from tonkprint.nights.scorekeeper import Scorekeeper
from tonkprint.rules.model import Scoring
from tonkprint.rulesfile.house import House
from tonkprint.wording.night import NightWords


class Night(NamedTuple):
    house: House  # with the night's date, and any night file among its files
    players: tuple[str, ...]  # at the first hand
    log: tuple[Any, ...]  # as it was given
    rows: tuple[NightRow, ...]  # one for each entry
    standing: NightStanding
    words: NightWords  # which also write its amounts
    places: tuple[Place, ...] = ()  # of each entry, if it was read from a file

    @property
    def scoring(self) -> Scoring:
        """The house's, but in the log's unit where only the host's words give the stake."""
        return self.words.voice.rules.scoring

    @property
    def has_cash(self) -> bool:
        return any(isinstance(row.entry, Cash | Settled) for row in self.rows)


def score_log(house: House, players: Sequence[str], log: Sequence[Any], *, typed_by_hand: bool = False) -> Night:
    """No entry makes this raise. `BadPlayers` is for a first table that the rules do not seat."""
    rules = with_the_logs_unit(house.rules, log)
    names, entries = first_table(rules, players), read_entries(log, rules.scoring, typed_by_hand=typed_by_hand)
    keeper = Scorekeeper(rules, names, entries)
    rows = tuple(map(keeper.enter, entries))
    return Night(house, names, tuple(log), rows, keeper.books.standing(), keeper.words)


def preview(house: House, players: Sequence[str], log: Sequence[Any], data: Any, later: Sequence[Any] = ()) -> NightRow:
    """The row that `data` would make after `log`: its score, or what it still needs. `later` entries only take room."""
    log = [*log, data]
    rules = with_the_logs_unit(house.rules, log)
    entries = read_entries(log, rules.scoring)
    keeper = Scorekeeper(rules, first_table(rules, players), entries)
    for entry in entries[:-1]:
        keeper.enter(entry)
    keeper.hands.may_be_out.clear()  # whoever is entering the hand can be asked
    keeper.room_taken += sum(map(takes_room, read_entries(later, rules.scoring)))
    return keeper.enter(entries[-1])
