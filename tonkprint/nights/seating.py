"""Seating players for several rounds, so that they meet again as seldom as can be found."""

from itertools import combinations
from random import Random

Tables = list[list[int]]

_EFFORT = 300_000  # swaps weighed: under a second, at any size
_STUMBLE = 0.02  # how often a random swap is made, to get out of a dead end


def table_sizes(players: int, fewest: int, most: int) -> list[int]:
    """As few tables as will seat everyone, as even as can be. If those would be too small, some players sit out."""
    tables = -(-players // most)
    if players // tables < fewest:
        return [most] * (tables - 1)
    size, larger = divmod(players, tables)
    return [size + (table < larger) for table in range(tables)]


def _first_draft(players: int, sizes: list[int], rounds: int, rng: Random) -> list[Tables]:
    """Sitting out goes around, so nobody does it again until all have."""
    queue, resting, draft = rng.sample(range(players), players), players - sum(sizes), []
    for _ in range(rounds):
        seated = iter(rng.sample(queue[resting:], players - resting))
        draft.append([[next(seated) for _ in range(size)] for size in sizes])
        queue = queue[resting:] + queue[:resting]
    return draft


class _Search:
    """Swaps two players at a time. A third meeting costs more than a second, so repeats are spread around."""

    def __init__(self, players: int, rounds: list[Tables], rng: Random) -> None:
        self.rounds, self._rng = rounds, rng
        self._met = [[0] * players for _ in range(players)]
        self.cost = 0
        for table in (table for tables in rounds for table in tables):
            for one, other in combinations(table, 2):
                self._meet(one, other, 1)

    def _meet(self, one: int, other: int, times: int) -> None:
        before = self._met[one][other]
        self._met[one][other] = self._met[other][one] = before + times
        self.cost += before if times > 0 else 1 - before

    def _gain(self, here: list[int], player: int, there: list[int], other: int) -> int:
        mine, theirs = self._met[player], self._met[other]
        return sum(mine[stays] - 1 - theirs[stays] for stays in here if stays != player) + sum(
            theirs[stays] - 1 - mine[stays] for stays in there if stays != other
        )

    def _replace(self, table: list[int], leaving: int, coming: int) -> None:
        for stays in table:
            if stays != leaving:
                self._meet(stays, leaving, -1)
                self._meet(stays, coming, 1)
        table[table.index(leaving)] = coming

    def step(self) -> int:
        """Moves someone who has met a neighbor before, if that is no worse. Gives the swaps that it weighed."""
        tables = self._rng.choice(self.rounds)
        here = self._rng.choice(tables)
        player = self._rng.choice(here)
        if all(self._met[player][neighbor] < 2 for neighbor in here):
            return 1
        swaps = [(there, other) for there in tables if there is not here for other in there]
        self._rng.shuffle(swaps)
        there, other = swaps[0]
        if self._rng.random() > _STUMBLE:
            there, other = max(swaps, key=lambda swap: self._gain(here, player, *swap))
            if self._gain(here, player, there, other) < 0:
                return len(swaps)
        self._replace(here, player, other)
        self._replace(there, other, player)
        return len(swaps)


def seat(players: int, sizes: list[int], rounds: int, rng: Random) -> list[Tables]:
    search = _Search(players, _first_draft(players, sizes, rounds, rng), rng)
    best, least, effort = [[list(table) for table in tables] for tables in search.rounds], search.cost, 0
    while least and len(sizes) > 1 and effort < _EFFORT:
        effort += search.step()
        if search.cost < least:
            best, least = [[list(table) for table in tables] for tables in search.rounds], search.cost
    return best
