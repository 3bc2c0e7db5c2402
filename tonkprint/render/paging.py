"""Choosing a text size so that no page is left mostly empty, and the handout makes four pages or fewer."""

import gc
from collections.abc import Callable
from functools import partial
from math import ceil, inf
from typing import NamedTuple

from tonkprint.render.html import Proof
from tonkprint.render.job import LARGE_PRINT, Kit
from tonkprint.wording.grammar import counted

_MOST_PAGES = 4
_SIZES = (11, 10.75, 10.5, 10.25, 10, 9.75, 9.5, 9.25, 9)
# With no, few and many house rules: the sizes at which most tables need no second layout.
_FIRST_SIZES = {"letter": (10.25, 10.75, 10.5), "A4": (10.25, 9.5, 10.75)}
_GROWTH = 1.55  # length goes up about as this power of the text size
_COMPARISON = 0.15  # pages
_DOUBT = 0.06  # pages
_WELL_FILLED = 0.55
_NOT_BARE = 0.35
_MOST_LAYOUTS = 5


class Setting(NamedTuple):
    size: float
    comparisons: int  # how many are shown

    @property
    def tight(self) -> bool:
        return self.size == _SIZES[-1]


def _shortfall(length: float) -> float:
    """How far a length in pages is from four pages or fewer, the last of them well filled."""
    pages = ceil(length)
    return 0.3 * max(pages - _MOST_PAGES, 0) + max(_WELL_FILLED - (length - pages + 1), 0)


def _promise(setting: Setting, last: Setting, length: float) -> float:
    """The shortfall to expect from a setting, given the length that the last one came to."""
    guess = length * (setting.size / last.size) ** _GROWTH + _COMPARISON * (setting.comparisons - last.comparisons)
    taste = abs(setting.size - 10) / 100 - setting.comparisons / 20
    return (_shortfall(guess + _DOUBT) + _shortfall(guess - _DOUBT)) / 2 + taste


def large_print(proof: Callable[[float], Proof]) -> Proof:
    """Large print may take any number of pages, so it grows a little rather than end on a nearly empty one."""
    for size in (LARGE_PRINT, LARGE_PRINT + 0.5, LARGE_PRINT + 1):
        attempt = proof(size)
        if attempt.layout is None or attempt.layout.fills[-1] >= _NOT_BARE:
            break
    return attempt


def best_filled(kit: Kit, comparisons: int, proof: Callable[[Setting], Proof]) -> Proof:
    settings = [Setting(size, comparisons) for size in _SIZES]
    settings += [Setting(_SIZES[-1], fewer) for fewer in range(1, comparisons)]
    extra = len(kit.differences) + comparisons
    setting = Setting(_FIRST_SIZES[kit.paper.css][(extra > 0) + (extra > 5)], comparisons)
    best, least = None, inf
    for _ in range(_MOST_LAYOUTS):
        attempt = proof(setting)
        if attempt.layout is None:
            return attempt
        length = attempt.layout.pages - 1 + attempt.layout.fills[-1]
        gaps = sum(max(_WELL_FILLED - fill, 0) for fill in attempt.layout.fills[:-1])
        if (shortfall := _shortfall(length) + gaps + 100 * bool(attempt.layout.lost_text)) < least:
            best, least = attempt, shortfall
        if least == 0 or length > 2 * _MOST_PAGES:
            break
        del attempt
        gc.collect()  # a layout is large and full of cycles
        settings.remove(setting)
        setting = min(settings, key=partial(_promise, last=setting, length=length))
    assert best and best.layout
    if best.layout.pages > _MOST_PAGES:
        return best._replace(remark=f"The handout runs to {counted(best.layout.pages, 'page')}, to hold everything.")
    return best
