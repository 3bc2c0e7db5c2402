"""A tournament's results, for the wall, and the slip of a final that is still to be played."""

from functools import cache
from math import ceil
from typing import Any, NamedTuple

from tonkprint.events.results import EventStandings
from tonkprint.events.tournament import FINAL
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import MARGIN, Job
from tonkprint.render.slips import SIZE, PaperSlip, slip_context
from tonkprint.wording.event import EventWords
from tonkprint.wording.grammar import bare

_TYPE_SIZES = (28, 24, 21, 18, 16, 14, 12, 10.5)  # points, for the table
_READ_FROM_A_WALL = 12
_PLACE_AND_NAME, _DIGIT, _LETTER, _GUTTER, _NARROWEST, _ROW = 8, 0.52, 0.48, 0.6, 2.7, 1.5  # in type sizes


class _Setting(NamedTuple):
    type_size: float
    lists: int  # side by side
    rounds: range


def _settings(job: Job, standings: EventStandings, sizes: list[float]) -> tuple[list[_Setting], list[_Setting]]:
    """Those that are narrow enough, largest first: as one list, and as two that leave out each round's scores."""
    entrants, width = standings.ranking.entrants, job.paper.width - 2 * MARGIN
    figures = (figure for one in entrants for figure in (*map(standings.figure, one.scores), *standings.sums(one)))
    column = max(max(map(len, figures)) * _DIGIT + _GUTTER, _NARROWEST)

    def fitting(lists: int, rounds: range) -> list[_Setting]:
        across = lists * (_PLACE_AND_NAME + column * (len(rounds) + len(standings.sum_headings)))
        return [_Setting(points, lists, rounds) for points in sizes if points * across <= width]

    single = fitting(1, range(1, len(standings.day.rounds) + 1)) or fitting(1, range(0))
    double = [setting for setting in fitting(2, range(0)) if setting.type_size >= _READ_FROM_A_WALL]
    return single or [_Setting(sizes[-1], 1, range(0))], double


def compose(job: Job, typesetter: Typesetter, standings: EventStandings) -> Proof:
    said, day, size = EventWords(job.voice), standings.day, typesetter.text_size(SIZE)
    final = PaperSlip(said.slip_name(*FINAL), list(day.final), said.final_decides)
    slips = [final] if FINAL in standings.ranking.missing else []
    context: dict[str, Any] = slip_context(job, typesetter, said, slips) | {"standings": standings, "numbered": True}
    single, double = _settings(job, standings, [one for one in _TYPE_SIZES if one >= size or not job.large_print])
    longest_payment = max((len(bare(payment)) for payment in standings.settling[1:]), default=1)
    in_three_columns = (job.paper.width - 2 * MARGIN) / 3 / (longest_payment * _LETTER)  # the payments' largest type

    def rows(setting: _Setting) -> int:
        return ceil(len(standings.ranking.entrants) / setting.lists)

    @cache
    def proof(setting: _Setting, with_slips: bool = False) -> Proof:
        page: dict[str, Any] = {"setting": setting, "to_a_list": rows(setting), "slips": slips if with_slips else []}
        points = round(max(min(0.9 * setting.type_size, 1.25 * size, in_three_columns), size), 1)
        across = 3 if in_three_columns >= size else 2
        return typesetter.proof("standings", size, payment_size=points, payments_across=across, **page, **context)

    # The first that takes one page, with small type last. Or else the fewest pages, none of them bare.
    in_turn = sorted((*single, *double), key=lambda one: one.type_size < _READ_FROM_A_WALL)
    may_fit = (one for one in in_turn if rows(one) * _ROW * one.type_size < job.paper.height - 2 * MARGIN)
    best = next((one for one in may_fit if proof(one).pages == 1), None)
    best = best or min(single, key=lambda one: (proof(one).bareness > 0, proof(one).pages))
    return proof(best, True) if slips else proof(best)
