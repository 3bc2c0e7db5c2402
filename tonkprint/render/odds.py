"""The odds page, with a chart of the chance of being caught for each table size."""

from itertools import takewhile
from math import ceil
from typing import NamedTuple, get_args

from tonkprint.render.kit import Kit
from tonkprint.render.press import Press, Proof
from tonkprint.simulate import report
from tonkprint.simulate.statistics import Figures, Stage

_PLOT_WIDTH, _PLOT_HEIGHT = 140, 110  # in the chart's own units
_TABLES_ACROSS = 5  # table sizes in one table of figures
_SIZES = (10, 9.5, 9)


class Curve(NamedTuple):
    stage: Stage
    line: str  # SVG points
    band: str  # the margin of error around it


class Chart(NamedTuple):
    players: int
    curves: list[Curve]
    ticks: list[tuple[float, int]]  # position and count
    summary: str


def _chart(table: Figures, step: int, top: int) -> Chart:
    def points(pairs: list[tuple[int, float]]) -> str:
        return " ".join(
            f"{count / top * _PLOT_WIDTH:.1f},{(1 - min(max(share, 0), 1)) * _PLOT_HEIGHT:.1f}"
            for count, share in pairs
        )

    curves, even = [], []
    for stage in get_args(Stage):
        risks = [(risk.hand_count, *risk.caught) for risk in report.sure_risks(table, stage) if risk.hand_count <= top]
        if len(risks) > 1:
            upper = [(count, share + margin) for count, share, margin in risks]
            lower = [(count, share - margin) for count, share, margin in reversed(risks)]
            curves.append(Curve(stage, points([risk[:2] for risk in risks]), points(upper + lower)))
            safe = [risk[0] for risk in takewhile(lambda risk: risk[1] < 0.5, risks)]
            if safe and len(safe) < len(risks):
                even.append(f"{max(safe)} {stage}")
    summary = f"Better than even up to {', '.join(even)}." if even else "" if curves else "Too few chances to measure."
    return Chart(
        table.players, curves, [(count / top * _PLOT_WIDTH, count) for count in range(0, top + 1, step)], summary
    )


def compose(kit: Kit, press: Press) -> Proof:
    odds = kit.odds
    assert odds
    risks = [risk for table in odds.tables for stage in get_args(Stage) for risk in report.sure_risks(table, stage)]
    highest = max((risk.hand_count for risk in risks if risk.caught.value < 0.95), default=1)
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500) if highest <= 6 * step)
    across = 3 if kit.large_print else _TABLES_ACROSS
    parts = [odds._replace(tables=odds.tables[start : start + across]) for start in range(0, len(odds.tables), across)]
    context = {
        "charts": [_chart(table, step, max(ceil(highest / step), 1) * step) for table in odds.tables],
        "plot": (_PLOT_WIDTH, _PLOT_HEIGHT),
        "stages": report.stages(kit.voice),
        "caveat": report.caveat(odds),
        "tables": [
            table
            for table in (report.deal_table(odds), *(t for part in parts for t in report.play_tables(part)))
            if table
        ],
    }
    for size in _SIZES:
        proof = press.proof("odds", press.text_size(size), **context)
        if kit.large_print or proof.fits():
            break
    return proof
