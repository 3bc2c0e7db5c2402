"""From night files to their season."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from tonkprint.errors import FileError, Problem, TonkprintError
from tonkprint.nights.night import Night
from tonkprint.nights.night_file import load_night
from tonkprint.rulesfile.yamltree import Text
from tonkprint.seasons.copies import NightsSeen
from tonkprint.seasons.season import Season, add_up, check_count
from tonkprint.seasons.tally import NightTally, tally
from tonkprint.wording import season as said

_Source = Night | Text | str | Path


def _tallies(sources: Sequence[_Source]) -> list[NightTally]:
    """Raises `FileError` with the mistakes in all of them. Only the last night's rules dress the page."""
    tallies, problems = [], list[Problem]()
    for number, source in enumerate(sources, 1):
        try:
            night = source if isinstance(source, Night) else load_night(source, thorough=number == len(sources))
            tallies.append(tally(night, str(night.house.files[0])))
        except FileError as error:
            problems += error.problems
    if problems:
        raise FileError(dict.fromkeys(problems))
    return tallies


def _refuse_repeats(sources: Sequence[_Source], nights: Sequence[NightTally]) -> None:
    paths, seen = dict[str, NightTally](), NightsSeen()
    for source, night in zip(sources, nights, strict=True):
        first = paths.setdefault(os.path.realpath(source), night) if isinstance(source, str | Path) else night
        if first is not night:
            raise TonkprintError(said.given_twice(first.source, night.source))
        if original := seen.original_of(night):
            raise TonkprintError(said.is_a_copy(original.source, night.source))


def load_season(sources: Sequence[_Source], same: Iterable[tuple[str, str]] = ()) -> Season:
    check_count(len(sources))
    nights = _tallies(sources)
    _refuse_repeats(sources, nights)
    return add_up(nights, same)
