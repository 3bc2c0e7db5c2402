"""An event's seating, by name."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Any

from tonkprint.errors import TonkprintError
from tonkprint.nights.seating import seat, table_sizes
from tonkprint.rules.model import Rules
from tonkprint.rules.names import MOST_NAMES
from tonkprint.wording import event as said
from tonkprint.wording.grammar import counted
from tonkprint.wording.setup import player_range

MOST_ROUNDS = 20
Seated = tuple[str, ...]


@dataclass(frozen=True)
class Event:
    players: tuple[str, ...]
    rounds: tuple[tuple[Seated, ...], ...]
    numbered: bool  # the names are blanks, to be filled in on the day

    def table_of(self, player: str, tables: Sequence[Seated]) -> int | None:
        """Counted from 1. None for someone who sits that round out."""
        return next((number for number, table in enumerate(tables, 1) if player in table), None)

    def sitting_out(self, tables: Sequence[Seated]) -> list[str]:
        return [player for player in self.players if self.table_of(player, tables) is None]

    @property
    def repeats(self) -> int:
        """Meetings between two people who have met already."""
        meetings = [frozenset(pair) for tables in self.rounds for table in tables for pair in combinations(table, 2)]
        return len(meetings) - len(set(meetings))

    @property
    def data(self) -> dict[str, Any]:
        return {
            "rounds": [[list(table) for table in tables] for tables in self.rounds],
            "sitting_out": [self.sitting_out(tables) for tables in self.rounds],
            "repeats": self.repeats,
        }

    def __str__(self) -> str:
        return said.summary(len(self.players), [len(table) for table in self.rounds[0]], len(self.rounds), self.repeats)


def plan_event(
    rules: Rules, roster: Sequence[str], rounds: int, players: int | None, table_size: int | None, seed: int
) -> Event:
    """With a number of `players`, the roster is not used."""
    fewest, most = rules.players
    if not 1 <= rounds <= MOST_ROUNDS:
        raise TonkprintError(f"an event has 1 to {MOST_ROUNDS} rounds, not {rounds}; choose a number in that range")
    if table_size is not None and table_size not in rules.table_sizes:
        raise TonkprintError(f"these rules seat {player_range(rules)}, not {table_size}; choose a size that they allow")
    if players is None and not roster:
        raise TonkprintError("there is nobody to seat; list the `names` in the rules file, or give --players")
    count = len(roster) if players is None else players
    if not fewest <= count <= MOST_NAMES:
        raise TonkprintError(
            f"an event under these rules takes {fewest} to {MOST_NAMES} players, not {counted(count, 'player')}; "
            "change `names` in the rules file, or --players"
        )
    names = tuple(roster) if players is None else tuple(map(said.numbered, range(1, count + 1)))
    seated = seat(count, table_sizes(count, fewest, table_size or most), rounds, Random(f"event {seed}"))
    by_name = tuple(tuple(tuple(names[player] for player in table) for table in tables) for tables in seated)
    return Event(names, by_name, players is not None)
