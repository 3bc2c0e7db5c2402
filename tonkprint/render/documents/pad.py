"""The score pad, in the shape that the scoring mode calls for."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tonkprint.engine.match import Match
from tonkprint.engine.settling_up import fewest_payments
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job
from tonkprint.render.ledger import prices, rows_for_hands
from tonkprint.rules.card_kinds import MOST_PLAYERS
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import listing
from tonkprint.wording.scoring import scoring_words

_SIZE = 10
_FEWEST_ROWS, _UNMEASURED_ROWS = 4, 12
_NARROW_SAMPLE = 19  # characters in the longest figure, times the players; a wider one takes the whole width
_HEADING_ROWS = 2
_OPEN_RACE = 7  # boxes, where the end of the game is in the host's words
_UPRIGHT_SEATS = 6  # with more, the paper is turned on its side


class PadRow(NamedTuple):
    dealer: str
    players: Sequence[Sequence[str]]  # the cells under each name
    last: Sequence[str]
    story: str


def _filled_rows(job: Job, match: Match, names: Sequence[str]) -> list[PadRow]:
    scoring = scoring_words(job.voice)
    return [
        PadRow(
            names[row.dealer] if job.voice.holds(Topic.NEXT_DEALER) else "",
            [scoring.cells(row, player) if player in row.scores else () for player in range(len(names))],
            scoring.last_cells(row, names),
            job.words.row_story(row, names),
        )
        for row in match.rows
    ]


def _sample(job: Job) -> dict[str, Any] | None:
    match = job.examples.match
    if match is None:
        return None
    names = job.seats(len(match.totals))
    balances = match.balances() if job.rules.scoring.for_money else []
    payments = [
        job.words.settling(names[payer], names[payee], amount) for payer, payee, amount in fewest_payments(balances)
    ]
    rows = _filled_rows(job, match, names)
    longest = max((len(cell) for row in rows for cells in row.players for cell in cells), default=0)
    return {
        "names": names,
        "rows": rows,
        "wide": longest * len(names) > _NARROW_SAMPLE,
        "wins": match.totals,
        "winner": listing(names[player] for player in match.winners) if match.winners else "",
        "settling": job.words.how_to_settle(payments),
    }


def _columns(job: Job) -> tuple[str, ...]:
    """The table's names and a spare for someone who joins, or else a blank for every seat."""
    fewest, most = job.rules.players
    if len(job.names) > MOST_PLAYERS:  # a club's roster: there is no telling who will sit here
        return ("",) * most
    if len(job.names) >= most:
        return job.names
    seats = max(len(job.names) + 1, fewest) if len(job.names) > 1 else most
    return (*job.names, *[""] * seats)[:seats]


def compose(job: Job, typesetter: Typesetter) -> Proof:
    scoring, names = job.rules.scoring, _columns(job)
    race = scoring.mode == "hands_won" and job.voice.holds(Topic.SCORING)
    landscape = not race and len(names) > _UPRIGHT_SEATS - 2 * job.large_print
    context = {
        "names": names,
        "ledger": scoring_words(job.voice).ledger(),
        "boxes": (scoring.first_to if job.voice.holds(Topic.MATCH) else _OPEN_RACE) if race else 0,
        "sample": _sample(job),
        "prices": prices(job),
        "reminders": job.rules_on(Topic.STAKE, Topic.SCORING, Topic.SIDE_BET, Topic.MATCH),
    }

    def proof(rows: int) -> Proof:
        return typesetter.proof("pad", typesetter.text_size(_SIZE), landscape=landscape, rows=rows, **context)

    rows = 1 if race else max(rows_for_hands(job.rules), _FEWEST_ROWS)
    least = proof(rows)
    if least.layout is None:
        return proof(max(rows, 2 if race else _UNMEASURED_ROWS))
    room = (1 - least.layout.fills[-1]) * least.draft.height - 2
    more = int(room // least.layout.height_of("row"))
    # Rows that run on to another page bring its headings with them.
    longer = (proof(rows + added) for added in (more, more - _HEADING_ROWS) if added > 0)
    made = next((made for made in longer if made.pages == least.pages), least)
    return made._replace(remark=job.words.pages("pad", made.pages)) if made.pages > 1 and not job.large_print else made
