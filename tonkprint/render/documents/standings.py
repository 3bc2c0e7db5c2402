"""A tournament's results, for the wall, and the slip of a final that is still to be played."""

from typing import Any

from tonkprint.events.results import EventStandings
from tonkprint.events.tournament import FINAL
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job
from tonkprint.render.slips import SIZE, PaperSlip, slip_context
from tonkprint.wording.event import EventWords

_TYPE_SIZES = (28, 24, 21, 18, 16, 14, 12, 10.5)  # points, for the table
_COLUMNS = 200  # how many fit across a page, times the type size
_NAME_COLUMNS = 3


def compose(job: Job, typesetter: Typesetter, standings: EventStandings) -> Proof:
    said, day, size = EventWords(job.voice), standings.day, typesetter.text_size(SIZE)
    final = PaperSlip(said.slip_name(*FINAL), list(day.final), said.final_decides)
    slips = [final] if FINAL in standings.ranking.missing else []
    context: dict[str, Any] = slip_context(job, typesetter, said, slips) | {"standings": standings, "numbered": True}
    sizes = [points for points in _TYPE_SIZES if points >= size or not job.large_print]
    columns = _NAME_COLUMNS + len(standings.sum_headings) + len(day.rounds)
    rounds = range(1, len(day.rounds) + 1) if columns * sizes[-1] <= _COLUMNS else range(0)
    sizes = [points for points in sizes if not rounds or columns * points <= _COLUMNS]

    def proof(points: float, slips: list[PaperSlip]) -> Proof:
        return typesetter.proof("standings", size, type_size=points, rounds=rounds, slips=slips, **context)

    # The largest type that takes one page. Failing that, the fewest pages, with the last of them not left bare.
    tried: dict[float, Proof] = {}
    for points in sizes:
        tried[points] = proof(points, [])
        if tried[points].pages == 1:
            break
    points = min(tried, key=lambda points: (tried[points].bareness > 0, tried[points].pages))
    return proof(points, slips) if slips else tried[points]
