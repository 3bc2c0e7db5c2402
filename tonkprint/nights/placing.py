"""What the standings of a season and of a tournament have in common."""

from collections.abc import Callable, Iterable, Iterator
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby
from typing import Any, TypeVar

Ranked = TypeVar("Ranked")


def average_of(total: Decimal, count: int) -> Decimal:
    """To the two decimals that are printed, so that two who look level are."""
    return (total / count).quantize(Decimal("0.01"), ROUND_HALF_UP)


def placed(players: Iterable[Ranked], order: Callable[[Ranked], Any]) -> Iterator[tuple[int, Ranked]]:
    """The least first. Those who are level stay as they were given and share a place, and the next is skipped."""
    place = 1
    for _, group in groupby(sorted(players, key=order), order):
        level = list(group)
        yield from ((place, player) for player in level)
        place += len(level)
