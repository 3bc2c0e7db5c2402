"""The odds page, with a chart of the chance of being caught for each table size."""

from math import ceil
from typing import NamedTuple, get_args

from tonkprint.odds import report
from tonkprint.odds.statistics import Figures, Stage
from tonkprint.render.fitting import Proof, first_on_one_page
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, Job
from tonkprint.wording import odds as words

_PLOT_WIDTH, _PLOT_HEIGHT = 140, 110  # in the chart's own units
_TABLES_ACROSS = 5  # table sizes in one table of figures
_SIZES = (10, 9.5, 9)

_Point = tuple[int, float, float]  # a count, its chance and the margin


class Curve(NamedTuple):
    stage: Stage
    pieces: list[tuple[str, str]]  # the SVG points of a line, and of the margin of error around it


class Chart(NamedTuple):
    players: int
    curves: list[Curve]
    ticks: list[tuple[float, int]]  # position and count
    summary: str


def _stretches(risks: list[_Point], widest_gap: int) -> list[list[_Point]]:
    """A line is not drawn across counts that were not measured."""
    stretches: list[list[_Point]] = []
    for risk in risks:
        if not stretches or risk[0] - stretches[-1][-1][0] > widest_gap:
            stretches.append([])
        stretches[-1].append(risk)
    return [stretch for stretch in stretches if len(stretch) > 1]


def _chart(table: Figures, step: int, top: int) -> Chart:
    def points(pairs: list[tuple[int, float]]) -> str:
        return " ".join(
            f"{count / top * _PLOT_WIDTH:.1f},{(1 - min(max(share, 0), 1)) * _PLOT_HEIGHT:.1f}"
            for count, share in pairs
        )

    curves = []
    for stage in get_args(Stage):
        risks = [(risk.hand_count, *risk.caught) for risk in report.sure_risks(table, stage) if risk.hand_count <= top]
        stretches = _stretches(risks, max(step // 2, 2))
        pieces = []
        for stretch in stretches:
            upper = [(count, share + margin) for count, share, margin in stretch]
            lower = [(count, share - margin) for count, share, margin in reversed(stretch)]
            pieces.append((points([risk[:2] for risk in stretch]), points(upper + lower)))
        if pieces:
            curves.append(Curve(stage, pieces))
    summary = "" if curves else words.TOO_FEW
    return Chart(
        table.players, curves, [(count / top * _PLOT_WIDTH, count) for count in range(0, top + 1, step)], summary
    )


def compose(job: Job, typesetter: Typesetter) -> Proof:
    odds = job.odds
    assert odds
    risks = [risk for table in odds.tables for stage in get_args(Stage) for risk in report.sure_risks(table, stage)]
    highest = max((risk.hand_count for risk in risks if risk.caught.value < 0.95), default=1)
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500) if highest <= 6 * step)
    across = 3 if job.large_print else _TABLES_ACROSS
    parts = [odds._replace(tables=odds.tables[start : start + across]) for start in range(0, len(odds.tables), across)]
    context = {
        "charts": [_chart(table, step, max(ceil(highest / step), 1) * step) for table in odds.tables],
        "odds_words": words,
        "plot": (_PLOT_WIDTH, _PLOT_HEIGHT),
        "stages": report.stages(job.voice),
        "caveat": report.caveat(odds),
        "tables": [
            table
            for table in (report.deal_table(odds), *(t for part in parts for t in report.play_tables(part)))
            if table
        ],
    }
    sizes = (LARGE_PRINT,) if job.large_print else _SIZES
    return first_on_one_page(typesetter.proof("odds", size, **context) for size in sizes)
