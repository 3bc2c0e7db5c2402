"""Sharing items of text among columns."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

Item = TypeVar("Item")


def in_columns(items: Sequence[Item], columns: int, amount: Callable[[Item], int]) -> list[Sequence[Item]]:
    """In order, with about the same amount of text in each column."""
    ends = [0, *accumulate(map(amount, items))]

    def nearest(share: float) -> int:
        return min(range(len(ends)), key=lambda index: (abs(ends[index] - share * ends[-1]), -index))

    cuts = [nearest(column / columns) for column in range(columns + 1)]
    return [items[start:end] for start, end in pairwise(cuts)]


def halves(texts: Sequence[Item], text_of: Callable[[Item], str]) -> list[Sequence[Item]]:
    """For paragraphs, each of which also costs part of a line."""
    return in_columns(texts, 2, lambda item: len(text_of(item)) + 30)
