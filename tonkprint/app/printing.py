"""Documents fitted by the browser. Python cannot wait for it, so composing starts over with each new measurement."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Literal, NotRequired, TypedDict

from tonkprint import api
from tonkprint.app import bridge
from tonkprint.app.calls import call
from tonkprint.app.nights import NightData, scored
from tonkprint.app.season_nights import SeasonOrder, gathered
from tonkprint.app.tables import Table, house_of
from tonkprint.app.tournaments import day_of
from tonkprint.events.reseating import SeatingChange
from tonkprint.events.tournament import Tournament, scores_on
from tonkprint.jobs import Options, job_for
from tonkprint.render.documents import event, filled_pad, season, standings
from tonkprint.render.fitting import Draft, Measure, Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job
from tonkprint.render.publishing import compose
from tonkprint.rulesfile.editing import without_section
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.logo import checked_data_url
from tonkprint.wording.event_day import NO_PAPER_CHANGED, is_now
from tonkprint.wording.season import NO_NIGHTS


class PrintOrder(TypedDict):
    document: str
    paper: api.Paper
    large_print: bool
    blank: bool
    link: str
    rounds: int
    players: int | None
    table_size: int | None
    against: NotRequired[str]  # the rules to star the differences from


class TournamentOrder(TypedDict):
    wanted: Literal["papers", "changes", "results", "sheet"] | event.PacketPart
    text: str
    on_paper: str  # for the changes: the text that the earlier papers were made from
    respelled: NotRequired[list[tuple[str, str]]]  # and the names corrected since, each from and to
    logo: str
    paper: api.Paper
    large_print: bool


class Measurement(TypedDict):
    fills: list[float]
    heights: dict[str, float]


class Unmeasured(TypedDict):
    done: Literal[False]
    html: str
    width: float
    height: float


class Finished(TypedDict):
    done: Literal[True]
    html: str
    pages: int
    remark: str


@dataclass
class _Measured:
    fills: list[float]
    heights: dict[str, float]

    def height_of(self, element_id: str) -> float:
        return self.heights[element_id]


class _NeedsMeasuring(Exception):
    def __init__(self, draft: Draft) -> None:
        self.draft = draft


def _fitted(make: Callable[[Measure], Proof], measurements: list[Measurement]) -> Unmeasured | Finished:
    known = iter(measurements)

    def measure(draft: Draft) -> _Measured:
        if (found := next(known, None)) is None:
            raise _NeedsMeasuring(draft)
        return _Measured(found["fills"], found["heights"])

    try:
        proof = make(measure)
    except _NeedsMeasuring as wanted:
        return {"done": False, "html": wanted.draft.html, "width": wanted.draft.width, "height": wanted.draft.height}
    return {"done": True, "html": proof.html, "pages": proof.pages, "remark": proof.remark}


@lru_cache(maxsize=1)
def _job(house: House, options: Options, with_odds: bool) -> Job:
    played, hands = 0, api.SIMULATED_HANDS * len(house.rules.table_sizes)

    def progress(more: int) -> None:
        nonlocal played
        played += more
        bridge.report_progress(played / hands)

    odds = api.odds(house, progress=progress, risks=False) if with_odds else None
    return job_for(house, options, odds)


@lru_cache(maxsize=2)
def _house(text: str, logo: str) -> House:
    """Scripted examples that no longer fit the rules are left out. The screens that change rules say so."""
    try:
        return api.load(api.Text(text, logo=logo or None))
    except api.FileError as error:
        if not any(problem.key.startswith("examples") for problem in error.problems):
            raise
        return api.load(api.Text(without_section(text, "examples"), logo=logo or None))


@lru_cache(maxsize=1)
def _event(house: House, rounds: int, players: int | None, table_size: int | None) -> api.Event:
    return api.event(house, rounds, players=players, table_size=table_size)


@call
def document(table: Table, order: PrintOrder, measurements: list[Measurement]) -> Unmeasured | Finished:
    """The finished page, or else one that the browser must lay out and measure first."""
    name, house = order["document"], _house(table["text"], table["logo"])
    against = house_of(order["against"]) if "against" in order else None
    options = Options(order["paper"], order["large_print"], against=against, blank=order["blank"], link=order["link"])
    job = _job(house, options, name == "odds")
    if name != "event":
        return _fitted(partial(compose, job, name), measurements)
    planned = _event(house, order["rounds"], order["players"], order["table_size"])
    return _fitted(lambda measure: event.compose(job, Typesetter(job, measure), planned), measurements)


def _changed_since(
    printed: Tournament, respelled: list[tuple[str, str]], day: Tournament
) -> tuple[SeatingChange, list[str]]:
    """And what to say of it. A corrected name is no newcomer, and needs no new slips for a round that is over."""
    corrected = printed
    for old, new in respelled:
        corrected = corrected.renamed(old, new)
    rounds = tuple(
        (corrected if all(scores_on(slip) for slip in slips if slip) else printed).rounds[index]
        for index, slips in enumerate(day.rounds)
    )
    before = replace(printed, rounds=rounds).seating
    if before.rounds == day.seating.rounds:
        raise api.TonkprintError(NO_PAPER_CHANGED)
    moves = [] if corrected.seating == day.seating else SeatingChange(corrected.seating, day.seating).lines
    return SeatingChange(before, day.seating), [*(is_now(*names) for names in respelled), *moves]


@call
def tournament(order: TournamentOrder, measurements: list[Measurement]) -> Unmeasured | Finished:
    day, wanted = day_of(order["text"]), order["wanted"]
    house = replace(day.house, logo=order["logo"] and checked_data_url(order["logo"]))
    job = _job(house, Options(order["paper"], order["large_print"]), False)
    if wanted == "results":
        ranked = api.standings(day)
        return _fitted(lambda measure: standings.compose(job, Typesetter(job, measure), ranked), measurements)
    if wanted == "sheet":
        return _fitted(partial(compose, job, "sheet"), measurements)
    if wanted == "changes":
        change, told = _changed_since(day_of(order["on_paper"]), order.get("respelled", []), day)
        return _fitted(lambda measure: event.compose(job, Typesetter(job, measure), change, told=told), measurements)
    part = None if wanted == "papers" else wanted
    return _fitted(lambda measure: event.compose(job, Typesetter(job, measure), day.seating, part), measurements)


@call
def night_pad(night: NightData, paper: api.Paper | None) -> str:
    kept = scored(night)
    job = job_for(kept.house, Options(paper))
    return filled_pad.compose(job, Typesetter(job, None), kept).html


@call
def season_page(
    table: Table, order: SeasonOrder, paper: api.Paper, large_print: bool, measurements: list[Measurement]
) -> Unmeasured | Finished:
    """Under the table's title, color and logo as they are now."""
    if not (added := gathered(order).season):
        raise api.TonkprintError(NO_NIGHTS)
    job = job_for(replace(_house(table["text"], table["logo"]), date=""), Options(paper, large_print))
    return _fitted(lambda measure: season.compose(job, Typesetter(job, measure), added), measurements)
