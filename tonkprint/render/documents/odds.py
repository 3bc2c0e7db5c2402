"""The odds page: when to drop, a chart of what a drop gains, and how hands end."""

from itertools import groupby
from math import ceil
from statistics import fmean
from typing import Any, NamedTuple

from tonkprint.examples.collection import players_at_the_table
from tonkprint.odds import report
from tonkprint.odds.drop_table import DropTable
from tonkprint.render.fitting import Proof, first_on_one_page, well_filled
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, Job
from tonkprint.wording import odds as words

_PLOT_WIDTH, _PLOT_HEIGHT = 520, 72  # in the chart's own units
_MOST_BARS = 10
_TABLES_ACROSS = 5  # table sizes in one table of figures
_HALF_A_PAGE = 3  # table sizes
_SIZES = (10.5, 10, 9.3, 8.6, 8.2)


class Bar(NamedTuple):
    middle: float  # across the plot
    end: float  # down it
    counts: str
    gain: str
    is_a_drop: bool


class Chart(NamedTuple):
    caption: str
    bars: list[Bar]
    level: float  # the height of no gain
    pitch: float  # from one bar to the next


def _chart(job: Job, table: DropTable) -> Chart | None:
    """A bar is the mean of a few counts, since one count alone is mostly noise. None straddles the limit."""
    if not table.charted:
        return None
    situation, curve = next(iter(table.charted.items()))
    limit, span = table.limits[situation], ceil(len(curve) / _MOST_BARS)
    edge = curve[0].hand_count - 1 if limit is None else limit
    groups = [list(near) for _, near in groupby(curve, lambda point: (edge - point.hand_count) // span)]
    gains = [fmean(point.gain for point in group) for group in groups]
    top, pitch = max(0, *gains), _PLOT_WIDTH / len(groups)
    scale = _PLOT_HEIGHT / ((top - min(0, *gains)) or 1)
    bars = [
        Bar(
            round((place + 0.5) * pitch, 1),
            round((top - gain) * scale, 1),
            words.counts(group[0].hand_count, group[-1].hand_count),
            words.gain(gain),
            group[-1].hand_count <= edge,
        )
        for place, (group, gain) in enumerate(zip(groups, gains, strict=True))
    ]
    opponents = report.threat_labels(job.voice, table.players)[situation.threat]
    caption = words.charted(job.voice, table.players, situation.turn, opponents)
    if 0 <= gains[0] < top / 2:
        caption += f" {words.LITTLE_TO_GAIN}"
    return Chart(caption, bars, round(top * scale, 1), round(pitch, 1))


def compose(job: Job, typesetter: Typesetter) -> Proof:
    assert job.odds
    odds, voice = report.that_hold(job.odds), job.voice
    drop_tables = [figures.drop_table for figures in odds.tables]
    players = players_at_the_table(job.rules, len(job.names))
    across = 3 if job.large_print else _TABLES_ACROSS
    parts = [odds._replace(tables=odds.tables[start : start + across]) for start in range(0, len(odds.tables), across)]
    context: dict[str, Any] = {
        "odds_words": words,
        "advice": [(table.players, rows) for table in drop_tables if (rows := report.drop_rows(voice, table))],
        "play_on": report.why_play_on(voice, drop_tables),
        "chart": next((_chart(job, table) for table in drop_tables if table.players == players), None),
        "plot": (_PLOT_WIDTH, _PLOT_HEIGHT),
        "caveat": report.caveat(job.odds),
        "deals": report.deal_table(odds),
        "tables": [table for part in parts for table in report.play_tables(part)],
        "beside": len(odds.tables) <= _HALF_A_PAGE and not job.large_print,
    }

    def proof(size: float, *, back: bool = False) -> Proof:
        return typesetter.proof("odds", size, back=back, **context)

    if job.large_print:
        return well_filled(proof, LARGE_PRINT)
    made = first_on_one_page(map(proof, _SIZES if context["beside"] else _SIZES[1:]))
    return made if made.pages == 1 else proof(_SIZES[0], back=True)
