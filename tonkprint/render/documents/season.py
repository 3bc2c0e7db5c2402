"""A season on one page, for the fridge. The text is as large as the players allow, and the chart takes the rest."""

from math import ceil
from unicodedata import east_asian_width

from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import MARGIN, Job
from tonkprint.render.season_chart import chart_of, longest_level
from tonkprint.seasons import report
from tonkprint.seasons.season import Season
from tonkprint.wording import season as said

_LARGEST, _SMALLEST = 13, 7  # points
_MOST_NIGHTS_ACROSS = 10
_FILL = 0.975  # of the page
_RETRIES = 3
# In text sizes:
_ROW, _DEBT, _ALL_BUT_ROWS = 1.55, 1.45, 24.5
_LOST_AT_A_BREAK = 2.5  # the margins there, which no page's fill counts
_LOWEST_CHART, _USUAL_CHART, _TALLEST_CHART = 9, 14, 28
_DIGIT, _LETTER, _GUTTER, _NARROWEST = 0.5, 0.56, 0.9, 3.3
_PLACE, _COUNT, _LONGEST_NAME, _CHART_NAME = 2.7, 3.2, 13, 8


def _width_of(figures: list[str], size: float = 1) -> float:
    return max(max(map(len, figures)) * _DIGIT * size + _GUTTER, _NARROWEST)


def _name_width(name: str) -> float:
    """In bold, and never too little."""

    def width(letter: str) -> float:
        is_wide = letter in "MWmw@%…" or east_asian_width(letter) in "WF"
        return 1.05 if is_wide else _LETTER if letter.isascii() and not letter.isupper() else 0.75

    return sum(map(width, name))


def _chart_name(name: str) -> str:
    """The table above it has the whole name."""
    shortened = (name[:end].rstrip() + "…" for end in range(len(name), 0, -1))
    return next(one for one in (name, *shortened) if _name_width(one) <= _CHART_NAME)


def _columns(season: Season, room: float) -> dict[str, float]:
    """Widths in text sizes, and how many `nights` there is room for."""
    sums, recent = season.words.sums, season.nights[-_MOST_NIGHTS_ACROSS:]
    name = min(max(_name_width(player.name) for player in season.players) + _GUTTER, _LONGEST_NAME)
    total = _width_of([sums.in_a_column(player.total) for player in season.players], 1.1) + _GUTTER / 2
    night = _width_of([sums.in_a_column(outing.total) for night in recent for outing in night.outings.values()], 0.92)
    counts = 2 * _COUNT + (total if season.low_is_good else 0)
    left = room - _PLACE - max(name, _NARROWEST) - total - counts
    nights = max(1, min(len(recent), int(left / night)))
    return {
        "place": _PLACE,
        "total": total,
        "count": _COUNT,
        "night": min(left / nights, 1.5 * night),
        "nights": nights,
    }


def _debts_across(job: Job, season: Season) -> int:
    longest = max((len(payer) + len(payee) for payer, payee, _ in season.owed), default=0)
    return 2 if job.large_print or longest > 24 else 4 if len(season.owed) > 12 and longest < 18 else 3


def _proof(job: Job, typesetter: Typesetter, season: Season, size: float, chart_height: float) -> Proof:
    width = job.paper.width - 2 * MARGIN
    columns, (heading, *payments) = _columns(season, width / size), report.settlement(season) or [""]
    shown, across = int(columns["nights"]), _debts_across(job, season)
    rows = max(ceil(len(payments) / across), 1)
    axis = _width_of([longest_level(season)]) * size
    names = (max(_name_width(_chart_name(player.name)) for player in season.players) + _GUTTER) * size
    return typesetter.proof(
        "season",
        size,
        season=season,
        said=said,
        span=report.span(season),
        places=[report.place(season, player) for player in season.players],
        columns=columns,
        recent=list(zip(season.headings, season.nights, strict=True))[-shown:],
        footnotes=[
            report.how_ranked(season),
            said.latest_nights(shown, len(season.nights)),
            season.words.sums.counted_in,
        ],
        chart=chart_of(season, width - axis - names, chart_height, size),
        axis=axis,
        chart_name=_chart_name,
        page_width=width,
        brags=report.brags(season),
        settling=heading,
        payments=[payments[start : start + rows] for start in range(0, rows * across, rows)] if payments else [],
    )


def compose(job: Job, typesetter: Typesetter, season: Season) -> Proof:
    room = job.paper.height - 3 * MARGIN
    text = _ALL_BUT_ROWS + _ROW * len(season.players) + _DEBT * ceil(len(season.owed) / _debts_across(job, season))
    size = typesetter.text_size(round(min(max(room / (text + _USUAL_CHART), _SMALLEST), _LARGEST), 1))
    chart = min(max(room - text * size, _LOWEST_CHART * size), _TALLEST_CHART * size)
    if job.large_print:
        return _proof(job, typesetter, season, size, _USUAL_CHART * size)
    best = proof = _proof(job, typesetter, season, size, chart)
    for _ in range(_RETRIES):
        if not proof.layout:
            break
        height, tried_size, tried_chart = proof.draft.height, size, chart
        text = (sum(proof.layout.fills) * height - chart) / size + _LOST_AT_A_BREAK * (proof.pages - 1)
        room = _FILL * height
        if room - text * size < _LOWEST_CHART * size or proof.pages > 1:
            size = max(min(round(room / (text + _USUAL_CHART), 1), size), _SMALLEST)
        chart = min(max(room - text * size, _LOWEST_CHART * size), _TALLEST_CHART * size)
        can_gain = not -size / 2 < chart - tried_chart < 2 * size if proof.pages == 1 else chart < tried_chart
        if size == tried_size and not can_gain:
            break
        proof = _proof(job, typesetter, season, size, chart)
        best = proof if proof.pages <= best.pages else best
    return best._replace(remark=said.runs_on(best.pages)) if best.pages > 1 else best
