"""Seating players for several rounds: fairly first, and then so that they meet again as seldom as can be found."""

from collections.abc import Mapping
from itertools import combinations
from random import Random

Tables = list[list[int]]

_EFFORT = 300_000  # swaps weighed: under a second, at any size
_STUMBLE = 0.02  # how often a random swap is made, to get out of a dead end
_UNFAIR = 2  # a visit too many or too few to a small table weighs as this many repeats, on the way to a fair seating


def even_tables(players: int, fewest: int, most: int) -> list[int]:
    """As few tables as will seat everyone, as even as can be. If those would be too small, some players sit out."""
    tables = -(-players // most)
    if players // tables < fewest:
        return [most] * (tables - 1)
    size, larger = divmod(players, tables)
    return [size + (table < larger) for table in range(tables)]


def _first_draft(players: int, sizes: list[int], rounds: int, homes: Mapping[int, int], rng: Random) -> list[Tables]:
    """Sitting out and the small tables both go around, so nobody has either again until all have."""
    queue, resting, draft = rng.sample(range(players), players), players - sum(sizes), []
    visits, share = [0] * players, sum(size for size in sizes if size < sizes[0]) / players
    for number in range(1, rounds + 1):
        # Those who stay put cannot go to a small table, so their table takes its turn at being one.
        ahead = {table: visits[player] + 0.5 - number * share for player, table in homes.items()}
        largest_first = sorted(range(len(sizes)), key=lambda table: -ahead.get(table, 0))
        playing, tables = rng.sample(queue[resting:], players - resting), [list[int]() for _ in sizes]
        walking = sorted((player for player in playing if player not in homes), key=visits.__getitem__)
        for table, size in zip(largest_first, sizes, strict=True):
            tables[table] += [player for player in playing if homes.get(player) == table]
            tables[table] += [walking.pop() for _ in range(size - len(tables[table]))]
            for player in tables[table]:
                visits[player] += size < sizes[0]
        draft.append(tables)
        queue = queue[resting:] + queue[:resting]
    return draft


class _Search:
    """Swaps two players at a time. A third meeting costs more than a second, so repeats are spread around."""

    def __init__(self, players: int, rounds: list[Tables], homes: Mapping[int, int], rng: Random) -> None:
        self.rounds, self._homes, self._rng = rounds, homes, rng
        self._met = [[0] * players for _ in range(players)]
        self._visits, self._full = [0] * players, max(map(len, rounds[0]))
        self._repeats = 0
        for table in (table for tables in rounds for table in tables):
            for one, other in combinations(table, 2):
                self._meet(one, other, 1)
            for player in table:
                self._visits[player] += len(table) < self._full
        fewest, most = sum(self._visits) // players, -(-sum(self._visits) // players)
        self._excess = [max(fewest - visits, visits - most, 0) for visits in range(len(rounds) + 1)]
        self._unfairness = sum(self._excess[visits] for visits in self._visits)

    @property
    def cost(self) -> tuple[int, int]:
        return self._unfairness, self._repeats

    def _meet(self, one: int, other: int, times: int) -> None:
        before = self._met[one][other]
        self._met[one][other] = self._met[other][one] = before + times
        self._repeats += before if times > 0 else 1 - before

    def _fairer_by(self, player: int, other: int, shift: int) -> int:
        """If the player had `shift` more visits to a small table, and the other as many fewer."""
        excess, mine, theirs = self._excess, self._visits[player], self._visits[other]
        return excess[mine] + excess[theirs] - excess[mine + shift] - excess[theirs - shift]

    def _gain(self, here: list[int], player: int, there: list[int], other: int) -> int:
        mine, theirs = self._met[player], self._met[other]
        return (
            sum(mine[stays] - 1 - theirs[stays] for stays in here if stays != player)
            + sum(theirs[stays] - 1 - mine[stays] for stays in there if stays != other)
            + _UNFAIR * self._fairer_by(player, other, len(here) - len(there))
        )

    def _replace(self, table: list[int], leaving: int, coming: int) -> None:
        for stays in table:
            if stays != leaving:
                self._meet(stays, leaving, -1)
                self._meet(stays, coming, 1)
        table[table.index(leaving)] = coming

    def _swap(self, here: list[int], player: int, there: list[int], other: int) -> None:
        shift = len(here) - len(there)
        self._unfairness -= self._fairer_by(player, other, shift)
        self._visits[player] += shift
        self._visits[other] -= shift
        self._replace(here, player, other)
        self._replace(there, other, player)

    def step(self) -> int:
        """Moves someone who is badly seated, if that is no worse. Gives the swaps that it weighed."""
        tables = self._rng.choice(self.rounds)
        here = self._rng.choice(tables)
        player = self._rng.choice(here)
        is_content = not self._excess[self._visits[player]] and all(self._met[player][other] < 2 for other in here)
        if is_content or player in self._homes:
            return 1
        swaps = [(there, other) for there in tables if there is not here for other in there if other not in self._homes]
        if not swaps:
            return 1
        self._rng.shuffle(swaps)
        swap = swaps[0]
        if self._rng.random() > _STUMBLE:
            swap = max(swaps, key=lambda swap: self._gain(here, player, *swap))
            if self._gain(here, player, *swap) < 0:
                return len(swaps)
        self._swap(here, player, *swap)
        return len(swaps)


def seat(players: int, sizes: list[int], rounds: int, homes: Mapping[int, int], rng: Random) -> list[Tables]:
    """`homes` has the one table of each player who cannot move."""
    search = _Search(players, _first_draft(players, sizes, rounds, homes, rng), homes, rng)
    best, least, effort = [[list(table) for table in tables] for tables in search.rounds], search.cost, 0
    while any(least) and len(sizes) > 1 and effort < _EFFORT:
        effort += search.step()
        if search.cost < least:
            best, least = [[list(table) for table in tables] for tables in search.rounds], search.cost
    return best
