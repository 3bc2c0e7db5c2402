"""The odds page: when to drop, a chart of what a drop gains for each table size, and how hands end."""

from math import ceil, floor
from typing import Any, NamedTuple

from tonkprint.odds import report
from tonkprint.odds.drop_table import DropTable, charted_turn
from tonkprint.players.advised import Threat
from tonkprint.render.fitting import Proof, first_on_one_page, well_filled
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, Job
from tonkprint.wording import odds as words
from tonkprint.wording.voice import Voice

_PLOT_WIDTH, _PLOT_HEIGHT = 140, 76  # in the chart's own units
_TABLES_ACROSS = 5  # table sizes in one table of figures
_HALF_A_PAGE = 3  # table sizes
_SIZES = (10, 9.3, 8.6)
_STEPS = [step * 10**power for power in range(-3, 7) for step in (1, 2, 5)]


class Axis(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def around(cls, values: list[float], most_steps: int, least_step: float = 0) -> "Axis":
        low, high = min(0, *values), max(least_step or _STEPS[0], *values)
        step = next(step for step in _STEPS if step >= least_step and high - low <= most_steps * step)
        return cls(floor(low / step) * step, ceil(high / step) * step, step)

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def ticks(self) -> list[float]:
        return [self.step * tick for tick in range(round(self.low / self.step), round(self.high / self.step) + 1)]


class Curve(NamedTuple):
    threat: Threat
    points: str  # as SVG takes them
    limit: int | None
    limit_at: float  # across the plot


class Chart(NamedTuple):
    players: int
    curves: list[Curve]
    counts: list[tuple[float, int]]  # ticks: position and count
    gains: list[tuple[float, str]]
    level: float  # the height of no gain


def _charts(tables: list[DropTable]) -> list[Chart]:
    """All on the same scales."""
    points = [point for table in tables for curve in table.charted.values() for point in curve]
    if not points:
        return []
    across = Axis.around([point.hand_count for point in points], 6, 1)
    up = Axis.around([point.gain for point in points], 4)

    def x(count: float) -> float:
        return round(across.share(count) * _PLOT_WIDTH, 1)

    def y(gain: float) -> float:
        return round((1 - up.share(gain)) * _PLOT_HEIGHT, 1)

    def chart(table: DropTable) -> Chart:
        curves = [
            Curve(
                situation.threat,
                " ".join(f"{x(count)},{y(gain)}" for count, gain in curve),
                table.limits[situation],
                x(table.limits[situation] or 0),
            )
            for situation, curve in table.charted.items()
        ]
        counts = [(x(count), int(count)) for count in across.ticks()]
        return Chart(table.players, curves, counts, [(y(gain), words.gain(gain)) for gain in up.ticks()], y(0))

    return [chart(table) for table in tables if table.charted]


def _key(voice: Voice, tables: list[DropTable]) -> dict[Threat, str]:
    labels: dict[Threat, set[str]] = {}
    for table in tables:
        for _, threat in table.charted:
            labels.setdefault(threat, set()).add(report.threat_labels(voice, table.players)[threat])
    return {threat: words.BY_ROW[threat] if len(said) > 1 else min(said) for threat, said in labels.items()}


def compose(job: Job, typesetter: Typesetter) -> Proof:
    assert job.odds
    odds, voice = report.that_hold(job.odds), job.voice
    drop_tables = [figures.drop_table for figures in odds.tables]
    charts = _charts(drop_tables)
    across = 3 if job.large_print else _TABLES_ACROSS
    parts = [odds._replace(tables=odds.tables[start : start + across]) for start in range(0, len(odds.tables), across)]
    context: dict[str, Any] = {
        "odds_words": words,
        "advice": [(table.players, rows) for table in drop_tables if (rows := report.drop_rows(voice, table))],
        "charts": charts,
        "charted": words.charted(voice, charted_turn(job.rules)),
        "key": _key(voice, drop_tables),
        "plot": (_PLOT_WIDTH, _PLOT_HEIGHT),
        "caveat": report.caveat(job.odds),
        "deals": report.deal_table(odds),
        "tables": [table for part in parts for table in report.play_tables(part)],
        "beside": len(odds.tables) <= _HALF_A_PAGE and not job.large_print,
    }

    def proof(size: float, *, back: bool = False) -> Proof:
        return typesetter.proof("odds", size, back=back, **context)

    if job.large_print:
        return well_filled(proof, LARGE_PRINT, LARGE_PRINT)
    made = first_on_one_page(map(proof, _SIZES))
    return made if made.pages == 1 else proof(_SIZES[0], back=True)
