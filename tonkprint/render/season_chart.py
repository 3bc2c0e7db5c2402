"""A season's line chart. The leaders are told apart by their dashes and named at their ends, so it reads in gray."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil, floor
from typing import NamedTuple

from tonkprint.render.palette import INK, RED, STAR
from tonkprint.seasons.season import Season
from tonkprint.seasons.standings import running
from tonkprint.wording import season as said

# A color (none is the table's own), a width and dashes, in points.
_PENS = (
    ("", 2.8, ""),
    (INK, 1.7, "6 3"),
    (RED, 2.1, "2 2.2"),
    ("#2a62a8", 1.2, ""),
    (STAR, 1.7, "8 2.5 2 2.5"),
    ("#9b86bd", 3, ""),
    (INK, 1, "1.2 1.8"),
    ("#1f8a93", 2.2, "12 4"),
)
_NAMED_IN_A_CROWD = 5
_MOST_POINTS = 100  # on a line; more would only blur its dashes
_MOST_DATES, _LONGEST_DATE = 7, 14
_LINE_HEIGHT, _ROOM_FOR_A_TICK, _LETTER = 1.15, 2.4, 0.5  # in text sizes
_THREAD, _SAMPLE = 14, 26  # points: from a line's end to a piece of it, which stands before its name


class ChartLine(NamedTuple):
    name: str
    points: str
    color: str
    width: float
    dashes: str
    lead: str  # the points of the thread to its name
    sample: str
    name_at: float


class SeasonChart(NamedTuple):
    """Places are in points from the top left."""

    width: float
    height: float
    plot_width: float
    named: list[ChartLine]
    others: list[str]  # the points of each
    levels: list[tuple[float, str, bool]]  # how far down, its label, and whether it is zero
    dates: list[tuple[float, str]]


def _levels(low: Decimal, high: Decimal, most: int, smallest_step: Decimal) -> list[Decimal]:
    """Round figures that take in both ends."""
    steps = (smallest_step.scaleb(power) * digit for power in range(20) for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= most)
    first = floor(low / step)
    return [step * level for level in range(first, max(ceil(high / step), first + 1) + 1)]


def _kept_apart(wanted: Sequence[float], gap: float, height: float) -> list[float]:
    order, places = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted)
    above, below = -gap / 2, height + gap / 2
    for index in order:
        above = places[index] = max(places[index], above + gap)
    for index in reversed(order):
        below = places[index] = min(places[index], below - gap)
    return places


def _evenly(last: int, most: int) -> list[int]:
    """Up to so many of the numbers from 0 to `last`, which is always one."""
    return list(range(last, -1, -ceil((last + 1) / most)))[::-1]


def _series(season: Season) -> dict[str, dict[int, Decimal]]:
    """By how many nights have been played. A total sets out from zero. A lone average is drawn out, to be seen."""
    series = {}
    for player in season.players:
        figures = running(season.nights, player.name, low_is_good=season.low_is_good)
        if known := {night: figure for night, figure in enumerate(figures, 1) if figure is not None}:
            first = min(known)
            start = {first - 1: known[first] if season.low_is_good else Decimal(0)}
            series[player.name] = known if season.low_is_good and len(known) > 1 else start | known
    return series


def longest_level(season: Season) -> str:
    """No label on the axis is wider than this."""
    figures = (abs(figure) for line in _series(season).values() for figure in line.values())
    return season.words.on_the_axis(-3 * max(figures, default=Decimal(0)).to_integral_value() - 10)


def chart_of(season: Season, width: float, height: float, text_size: float) -> SeasonChart | None:
    """None until a hand has been played."""
    if not (series := _series(season)):
        return None
    figures = [figure for line in series.values() for figure in line.values()]
    most_levels = max(3, min(8, int(height / text_size / _ROOM_FOR_A_TICK)))
    smallest_step = Decimal("0.1") if any(figure % 1 for figure in figures) else Decimal(1)
    levels = _levels(min(figures), max(figures), most_levels, smallest_step)
    nights, plot_width, gap = len(season.nights), width - _THREAD - _SAMPLE, text_size * _LINE_HEIGHT
    drawn = set(_evenly(nights, _MOST_POINTS))

    def across(night: int) -> float:
        return round(plot_width * night / nights, 1)

    def down(figure: Decimal) -> float:
        return round(gap / 2 + (height - gap) * float((levels[-1] - figure) / (levels[-1] - levels[0])), 1)

    def points(line: dict[int, Decimal]) -> str:
        kept = (night for night in line if night in drawn or night - 1 not in line)
        return " ".join(f"{across(night)},{down(line[night])}" for night in kept)

    def key(end: float, at: float) -> tuple[str, str]:
        bend = plot_width + _THREAD
        return f"{plot_width + 2},{end} {bend},{at}", f"{bend + 2},{at} {width - 3},{at}"

    names = list(series)[: min(len(_PENS) if len(series) <= len(_PENS) else _NAMED_IN_A_CROWD, int(height / gap))]
    ends = [down(series[name][nights]) for name in names]
    headings = [
        one if len(one) <= _LONGEST_DATE else one[: _LONGEST_DATE - 1] + "…" for one in (said.START, *season.headings)
    ]
    most_dates = min(_MOST_DATES, 1 + int(plot_width / text_size / _LETTER / (max(map(len, headings)) + 2)))
    return SeasonChart(
        width=width,
        height=height,
        plot_width=plot_width,
        named=[
            ChartLine(name, points(series[name]), *pen, *key(end, round(at, 1)), at)
            for name, pen, end, at in zip(names, _PENS, ends, _kept_apart(ends, gap, height), strict=False)
        ],
        others=[points(line) for name, line in series.items() if name not in names],
        levels=[(down(level), season.words.on_the_axis(level), not level) for level in levels],
        dates=[(across(night), headings[night]) for night in _evenly(nights, most_dates)],
    )
