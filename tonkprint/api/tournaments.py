"""A tournament's seating, papers, file and standings."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tonkprint.api.outputs import FORMATS, named_files, write_page
from tonkprint.api.sources import Source, load, load_quickly
from tonkprint.errors import TonkprintError, choose_from
from tonkprint.rulesfile.house import Paper
from tonkprint.rulesfile.yamltree import Text

if TYPE_CHECKING:
    from tonkprint.events.event import Event, Who
    from tonkprint.events.reseating import SeatingChange
    from tonkprint.events.results import EventStandings
    from tonkprint.events.tournament import Tournament
    from tonkprint.render.publishing import Built


def event(
    source: Source,
    rounds: int,
    *,
    players: int | None = None,
    table_size: int | None = None,
    stay: "Who" = (),
    seed: int = 0,
) -> "Event":
    """Seat the roster, or a number of `players` whose names are left blank. Those who `stay` keep to one table."""
    from tonkprint.events.event import numbered_players, plan_event
    from tonkprint.wording.event_day import NOBODY_TO_SEAT

    house = load_quickly(source)
    if players is None and not house.names:
        raise TonkprintError(NOBODY_TO_SEAT)
    return plan_event(
        house.rules, house.names if players is None else numbered_players(players), rounds, table_size, stay, seed
    )


def event_record(source: Source, planned: "Event", folder: str | Path = "build") -> Path:
    """Write `<folder>/<stem>-event.yaml`, for the day's scores. One that holds a score is never replaced."""
    from tonkprint.events.record import begin_record

    house = load_quickly(source)
    begin_record(house, planned, file := Path(folder, f"{house.files[0].stem}-event.yaml"))
    return file


def event_papers(
    source: "Source | Tournament",
    planned: "Event | SeatingChange",
    folder: str | Path = "build",
    *,
    formats: Iterable[str] = FORMATS,
    paper: Paper | None = None,
    large_print: bool = False,
) -> "Built":
    """Write `<folder>/<stem>-event.<format>` or, given what `reseat` did, only `<stem>-event-changes`."""
    from tonkprint.events.event import Event
    from tonkprint.events.tournament import Tournament
    from tonkprint.render.documents import event as papers

    house = source.house if isinstance(source, Tournament) else load(source)
    stem = house.files[0].stem.removesuffix("-event" if isinstance(source, Tournament) else "")
    name = f"{stem}-event" if isinstance(planned, Event) else f"{stem}-event-changes"
    files = {kind: Path(folder, f"{name}.{kind}") for kind in formats}
    choose_from(FORMATS, tuple(files))
    return write_page(house, partial(papers.compose, event=planned), files, paper, large_print)


def load_event(file: Text | str | Path) -> "Tournament":
    """Read an event file. Raises `FileError` with every mistake found."""
    from tonkprint.events import event_file

    return event_file.load_event(file)


def standings(day: "Tournament | Text | str | Path") -> "EventStandings":
    """The ranking so far, what broke each tie, and which slips are missing."""
    from tonkprint.events.results import EventStandings

    return EventStandings(load_event(day) if isinstance(day, Text | str | Path) else day)


def standings_page(
    day: "Tournament | Text | str | Path",
    *,
    pdf: str | Path | None = None,
    html: str | Path | None = None,
    paper: Paper | None = None,
    large_print: bool = False,
) -> "Built":
    """Write the results for the wall, and the slip of a final that is still to be played, to either file or both."""
    from tonkprint.render.documents import standings as page

    ranked = standings(day)
    compose = partial(page.compose, standings=ranked)
    return write_page(ranked.day.house, compose, named_files(pdf=pdf, html=html), paper, large_print)


def seat_final(file: str | Path, finalists: "int | Who") -> "Tournament":
    """Add a final table to an event file: the best so many, or those who are named."""
    from tonkprint.events.ranking import with_final
    from tonkprint.events.record import change_record

    return change_record(Path(file), lambda day: with_final(day, finalists))[1]


def reseat(
    file: str | Path, *, without: "Who" = (), adding: "Who" = (), stay: "Who" = (), from_round: int = 1
) -> "SeatingChange":
    """Change who plays in an event file's rounds that have no score, moving as few people as can be."""
    from tonkprint.events.record import change_record
    from tonkprint.events.reseating import SeatingChange, reseated

    def change(day: "Tournament") -> "Tournament":
        return reseated(day, without, adding, stay, from_round) if without or adding or stay else day

    before, after = change_record(Path(file), change)
    return SeatingChange(before.seating, after.seating)
