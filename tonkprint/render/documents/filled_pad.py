"""The score pad, filled in from a night's log."""

from functools import partial
from math import ceil

from tonkprint.engine.scoring import mode_of
from tonkprint.nights.log import Settled
from tonkprint.nights.night import Night
from tonkprint.nights.report import hold_up, settlement, summary
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job

_SIZE = 10
_MOST_ACROSS, _LARGE_ACROSS = 6, 3  # players in one table; the others get a table of their own


def compose(job: Job, typesetter: Typesetter, night: Night) -> Proof:
    names = list(night.standing.totals)
    across = ceil(len(names) / ceil(len(names) / (_LARGE_ACROSS if job.large_print else _MOST_ACROSS)))
    return typesetter.proof(
        "score",
        typesetter.text_size(_SIZE),
        numbered=True,
        rows=night.rows,
        standing=night.standing,
        said=night.words,
        has_pot=mode_of(job.rules).has_pot,
        hold_up=partial(hold_up, night),
        is_settled=lambda row: isinstance(row.entry, Settled),
        groups=[names[start : start + across] for start in range(0, len(names), across)],
        summary=summary(night),
        settlement=settlement(night),
    )
