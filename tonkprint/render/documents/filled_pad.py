"""The score pad, filled in from a night's log."""

from math import ceil

from tonkprint.nights.report import settlement, standing
from tonkprint.nights.scorekeeper import Scorekeeper
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job

_SIZE = 10
_MOST_ACROSS, _LARGE_ACROSS = 6, 3  # players in one table; the others get a table of their own


def compose(job: Job, typesetter: Typesetter, keeper: Scorekeeper) -> Proof:
    names = keeper.names
    across = ceil(len(names) / ceil(len(names) / (_LARGE_ACROSS if job.large_print else _MOST_ACROSS)))
    return typesetter.proof(
        "score",
        typesetter.text_size(_SIZE),
        numbered=True,
        keeper=keeper,
        said=keeper.words,
        groups=[names[start : start + across] for start in range(0, len(names), across)],
        standing=standing(keeper),
        settlement=settlement(keeper),
    )
