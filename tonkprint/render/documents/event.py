"""A tournament's papers: the seating, table signs, score slips, player cards and standings. Or those that changed."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Any, Literal, NamedTuple

from tonkprint.events.event import Event, Seated
from tonkprint.events.ranking import needs_margins
from tonkprint.events.reseating import SeatingChange
from tonkprint.events.tournament import adds_up_to_zero
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import POINTS_PER_MM, Job
from tonkprint.render.slips import SIZE, PaperSlip, room_on_a_page, slip_context
from tonkprint.wording.event import EventWords
from tonkprint.wording.event_day import is_numbered

_ROUNDS_ACROSS = 6  # on one table of standings
_SPARES = 2  # slips, cards, and rows of the standings
_ROW, _LARGE_ROW = (6 * POINTS_PER_MM, 10 * POINTS_PER_MM), (8 * POINTS_PER_MM, 12 * POINTS_PER_MM)  # least, most
_FRONTS = ("", "close", "apart")  # the seating follows the steps, or is set closer, or begins a page

PacketPart = Literal["seating", "signs", "slips", "spare_slips", "cards", "standings"]


class _Papers(NamedTuple):
    rounds: list[int]  # by index
    signs: dict[int, list[Seated]]  # by the table's number: who is there in each round
    slips: list[PaperSlip]
    cards: list[str]
    roll: list[str]  # on the standings


def _seated_at(event: Event, number: int) -> list[Seated]:
    return [tables[number - 1] if number <= len(tables) else () for tables in event.rounds]


def _card(event: Event, name: str) -> list[tuple[bool, int | None]]:
    return [(name in event.people_in(index), event.table_of(name, index)) for index in range(len(event.rounds))]


def _all_papers(event: Event, said: EventWords) -> _Papers:
    numbers = range(1, max(map(len, event.rounds)) + 1)
    slips = [
        PaperSlip(said.slip_name(number, place), table)
        for number, tables in enumerate(event.rounds, 1)
        for place, table in enumerate(tables, 1)
        if table
    ]
    signs = {number: seated for number in numbers if any(seated := _seated_at(event, number))}
    return _Papers(list(range(len(event.rounds))), signs, slips, list(event.players), list(event.players))


def _changed_papers(job: Job, before: Event, after: Event, said: EventWords) -> _Papers:
    """The standings have scores on them by now, so they are made again only if they would be added up wrongly."""
    old, new = _all_papers(before, said), _all_papers(after, said)
    is_outgrown = len(set(after.players) - set(before.players)) > _SPARES
    return _Papers(
        [index for index in new.rounds if before.rounds[index] != after.rounds[index]],
        {number: seated for number, seated in new.signs.items() if seated != old.signs.get(number)},
        [slip for slip in new.slips if slip not in old.slips],
        [name for name in new.cards if name in after.people_in(-1) and _card(before, name) != _card(after, name)],
        new.roll if is_outgrown or needs_margins(job.rules, before.tables) != said.by_margin else [],
    )


def _only(part: PacketPart, papers: _Papers) -> _Papers:
    return _Papers(
        papers.rounds if part == "seating" else [],
        papers.signs if part == "signs" else {},
        papers.slips if part == "slips" else [],
        papers.cards if part == "cards" else [],
        papers.roll if part == "standings" else [],
    )


def _standings(job: Job, typesetter: Typesetter, roll: Sequence[str], context: dict[str, Any]) -> dict[str, Any]:
    """The names are shared evenly among as few pages as hold them."""
    least, most = _LARGE_ROW if job.large_print else _ROW
    unfitted = {"rolls": [roll], "standings_row": least}
    longest = [max(roll, key=len, default="")]
    page: dict[str, Any] = context | {"only": "standings", "rolls": [longest], "standings_row": least}
    sample = typesetter.proof("event", typesetter.text_size(SIZE), **page) if roll else None
    if not sample or not sample.layout:
        return unfitted
    least = max(least, sample.layout.height_of("entrant"))
    room = room_on_a_page(sample) - sample.layout.height_of("standings") + least
    rows = ceil(len(roll) / ceil(len(roll) / max(floor(room / least), 1)))
    rolls = [roll[start : start + rows] for start in range(0, len(roll), rows)]
    return {"rolls": rolls, "standings_row": round(min(room / rows, most), 1)}


def _cards(job: Job, typesetter: Typesetter, names: list[str], spares: int, context: dict[str, Any]) -> dict[str, Any]:
    """Narrower cards, where that saves a page. Spares fill the last row."""

    def set_out(across: int) -> dict[str, Any]:
        return {"cards": names + [""] * (spares + -(len(names) + spares) % across), "cards_across": across}

    def pages(across: int) -> int:
        return typesetter.proof("event", typesetter.text_size(SIZE), only="cards", **context, **set_out(across)).pages

    wide = 2 if job.large_print else 3
    return set_out(wide + 1 if names and (usual := pages(wide)) > 1 and pages(wide + 1) < usual else wide)


def _front(typesetter: Typesetter, context: dict[str, Any]) -> str:
    """The first way to set the opening pages that leaves none of them nearly bare, or else the nearest."""
    misfits: dict[str, float] = {}
    for front in _FRONTS:
        page: dict[str, Any] = context | {"only": "front", "front": front}
        misfits[front] = typesetter.proof("event", typesetter.text_size(SIZE), **page).bareness
        if not misfits[front]:
            break
    return min(misfits, key=misfits.__getitem__)


def compose(
    job: Job,
    typesetter: Typesetter,
    event: Event | SeatingChange,
    part: PacketPart | None = None,
    told: Sequence[str] = (),
) -> Proof:
    """`told` says what has changed, where the seating alone cannot."""
    change, seating = (None, event) if isinstance(event, Event) else (event, event.after)
    by_margin, numbered = needs_margins(job.rules, seating.tables), any(map(is_numbered, seating.players))
    said = EventWords(job.voice, by_margin=by_margin, numbered=numbered)
    papers = _changed_papers(job, *change, said) if change else _all_papers(seating, said)
    papers = _only(part, papers) if part else papers
    spares = 0 if change else _SPARES
    spare_slips = [PaperSlip("", [""] * max(map(len, seating.tables)))]
    slips = papers.slips + spare_slips * (spares if part in (None, "spare_slips") else 0)
    context = slip_context(job, typesetter, said, slips)
    slips += spare_slips * (-len(slips) % context["slips_to_a_page"])
    numbers, columns = range(1, len(seating.rounds) + 1), _ROUNDS_ACROSS - 2 * job.large_print
    columns = ceil(len(numbers) / ceil(len(numbers) / columns))
    context |= {
        "event": seating,
        "change": change and (told or change.lines),
        "has_front": part in (None, "seating"),
        "papers": papers,
        "slips": slips,
        "is_numbered": is_numbered,
        "ranking": said.ranking(adds_up_to_zero=adds_up_to_zero(job.rules)),
        "round_groups": [numbers[start : start + columns] for start in range(0, len(numbers), columns)],
    }
    context |= _cards(job, typesetter, papers.cards, spares if papers.cards else 0, context)
    context |= _standings(job, typesetter, papers.roll and papers.roll + [""] * _SPARES, context)
    front = _front(typesetter, context) if context["has_front"] else ""
    return typesetter.proof("event", typesetter.text_size(SIZE), front=front, **context)
