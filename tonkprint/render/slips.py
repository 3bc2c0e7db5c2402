"""A tournament's score slips, sized to share their pages evenly."""

from collections.abc import Sequence
from math import floor
from typing import Any, NamedTuple

from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import POINTS_PER_MM, Job
from tonkprint.render.ledger import prices, rows_for_hands
from tonkprint.wording.event import EventWords
from tonkprint.wording.scoring import scoring_words

SIZE = 11
_LEAST_ROW, _LEAST_LARGE_ROW = 5.6 * POINTS_PER_MM, 9.5 * POINTS_PER_MM
_ROOMY_ROW = 8.5 * POINTS_PER_MM
_FEWEST_ROWS = 10  # where nothing says how many hands a round has
_UNMEASURED_ROWS = 16
_SLACK = 0.97  # of a page: browsers and printers differ a little


class PaperSlip(NamedTuple):
    title: str  # empty for a spare
    names: Sequence[str]
    note: str = ""


def room_on_a_page(proof: Proof) -> float:
    return proof.draft.height * _SLACK


def slip_context(job: Job, typesetter: Typesetter, said: EventWords, slips: Sequence[PaperSlip]) -> dict[str, Any]:
    """For the macro in slips.html. The fullest slip is measured with one row, and the rows get what is left."""
    hands, least = rows_for_hands(job.rules), _LEAST_LARGE_ROW if job.large_print else _LEAST_ROW
    context: dict[str, Any] = {"said": said, "prices": prices(job), "ledger": scoring_words(job.voice).ledger()}
    unfitted = context | {"rows": hands or _UNMEASURED_ROWS, "row_height": least, "slips_to_a_page": 1}
    if not slips:
        return unfitted
    fullest = max(slips, key=lambda slip: len(slip.names) * max(map(len, slip.names)))
    sample = typesetter.proof("event", typesetter.text_size(SIZE), sample=fullest, rows=1, row_height=least, **context)
    if not sample.layout:
        return unfitted
    sums, room = 3 if said.by_margin else 1, room_on_a_page(sample)
    words = sample.layout.height_of("slip") - (1 + sums) * least
    rows = hands or max(floor((room - words) / max(least, _ROOMY_ROW)) - sums, _FEWEST_ROWS)
    to_a_page = min(max(floor(room / (words + (rows + sums) * least)), 1), len(slips))
    height = min(max((room / to_a_page - words) / (rows + sums), least), 3 * least)
    return context | {"rows": rows, "row_height": round(height, 1), "slips_to_a_page": to_a_page}
