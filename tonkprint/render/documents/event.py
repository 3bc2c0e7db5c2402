"""A tournament's papers: the seating, table signs, score slips, player cards and standings."""

from tonkprint.nights.event import Event
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job
from tonkprint.render.ledger import rows_for_hands
from tonkprint.wording.event import EventWords
from tonkprint.wording.scoring import scoring_words

_SIZE = 11
_OPEN_ENDED_ROWS = 18  # with the heading and the foot, a page
_ROUNDS_ACROSS = 6  # on one table of standings


def compose(job: Job, typesetter: Typesetter, event: Event) -> Proof:
    some_sit_out, numbers = bool(event.sitting_out(event.rounds[0])), range(1, len(event.rounds) + 1)
    across = _ROUNDS_ACROSS - 2 * job.large_print
    return typesetter.proof(
        "event",
        typesetter.text_size(_SIZE),
        event=event,
        said=EventWords(job.voice, some_sit_out=some_sit_out, numbered=event.numbered),
        some_sit_out=some_sit_out,
        ledger=scoring_words(job.voice).ledger(),
        rows=rows_for_hands(job.rules) or _OPEN_ENDED_ROWS - 3 * job.large_print,
        round_groups=[numbers[start : start + across] for start in range(0, len(numbers), across)],
    )
