"""Who must get up when people come and go: the fewest in each round, and the same people each round if that can be."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from tonkprint.errors import TonkprintError
from tonkprint.wording.event_day import TOO_MANY_STAY

_GOOD_TABLE = 3  # players: two make a poor game
_EFFORT = 400_000  # table sizes weighed, in looking for fewer people than the first answer has


class Room(NamedTuple):
    """One round, once those who are leaving have gone."""

    movable: tuple[tuple[str, ...], ...]  # at each table
    pinned: tuple[int, ...]  # how many more are there who cannot move
    players: int  # to be seated, with those who have no seat yet
    seats: range  # at one table


class Arrangement(NamedTuple):
    """The less of each, the better, in this order."""

    poor_tables: int
    moves: int
    newly_moved: int  # of those moves, the ones that fall to people who would otherwise not move at all
    spread: int  # the numbers of the tables in use, added up: few tables, and no gaps
    unevenness: int
    sizes: tuple[int, ...]


class Movers:
    def __init__(self, rooms: Sequence[Room], moving_anyway: Collection[str]) -> None:
        self._rooms, self._anyway, self._effort = rooms, frozenset(moving_anyway), 0
        self._known: dict[tuple[int, tuple[int, ...]], Arrangement] = {}
        self._least: dict[int, tuple[int, int]] = {}

    def arrangement(self, index: int, willing: Collection[str]) -> Arrangement:
        """The best size for each table of one round."""
        key = index, tuple(sum(name in willing for name in table) for table in self._rooms[index].movable)
        if key not in self._known:
            self._known[key] = self._arranged(*key)
            self._least[index] = self._known[key][:2]
        return self._known[key]

    def _arranged(self, index: int, willing: tuple[int, ...]) -> Arrangement:
        room = self._rooms[index]
        good, least = min(_GOOD_TABLE, room.seats[-1]), self._least.get(index, (room.players, room.players))
        best = {0: Arrangement(0, 0, 0, 0, 0, ())}  # by the seats at the tables so far
        for number, (table, pinned, ready) in enumerate(zip(room.movable, room.pinned, willing, strict=True), 1):
            before, best = best, {}
            for size in (size for size in (0, *room.seats) if size >= pinned):
                leaving = max(len(table) + pinned - size, 0)
                self._effort += len(before)
                for seats, so_far in before.items():
                    poor, moves = so_far.poor_tables + (0 < size < good), so_far.moves + leaving
                    if seats + size <= room.players and (poor, moves) <= least:
                        newly, spread = (
                            so_far.newly_moved + max(leaving - ready, 0),
                            so_far.spread + number * (size > 0),
                        )
                        tried = Arrangement(
                            poor, moves, newly, spread, so_far.unevenness + size**2, (*so_far.sizes, size)
                        )
                        best[seats + size] = min(tried, best.get(seats + size, tried))
        if room.players not in best:
            raise TonkprintError(TOO_MANY_STAY)
        return best[room.players]

    def leaving(self, index: int, willing: Collection[str]) -> list[tuple[tuple[str, ...], int]]:
        """Each table's movable players, and how many of them must go."""
        room, sizes = self._rooms[index], self.arrangement(index, willing).sizes
        tables = zip(room.movable, room.pinned, sizes, strict=True)
        return [(table, max(len(table) + pinned - size, 0)) for table, pinned, size in tables]

    def _wanting(self, willing: frozenset[str]) -> list[int]:
        return [self.arrangement(index, willing).newly_moved for index in range(len(self._rooms))]

    def _helpful(self, willing: frozenset[str]) -> Counter[str]:
        """In how many rounds each other player sits at a table that has too few who are willing to go."""
        return Counter(
            name
            for index in range(len(self._rooms))
            for table, count in self.leaving(index, willing)
            if count > len(willing.intersection(table))
            for name in table
            if name not in willing
        )

    def fewest(self) -> frozenset[str]:
        """People among whom every round finds its fewest moves. In a large event, fewer still may exist."""
        best = self._anyway
        while helpful := self._helpful(best):
            best |= {helpful.most_common(1)[0][0]}
        self._effort, waiting, seen = 0, [self._anyway], set()
        while waiting and self._effort < _EFFORT:
            willing = waiting.pop()
            wanting = self._wanting(willing)
            self._effort += sum(room.players for room in self._rooms)
            if len(willing) + max(wanting) >= len(best):
                continue
            if not any(wanting):
                best = willing
                continue
            neediest, helpful = self._rooms[wanting.index(max(wanting))], self._helpful(willing)
            names = sorted((name for table in neediest.movable for name in table), key=helpful.__getitem__)
            waiting += [more for name in names if (more := willing | {name}) not in seen and name not in willing]
            seen.update(waiting[-len(names) :])
        return best
