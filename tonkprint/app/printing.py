"""Documents fitted by the browser. Python cannot wait for it, so composing starts over with each new measurement."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from tonkprint import api
from tonkprint.app import bridge
from tonkprint.app.nights import keeper_of
from tonkprint.app.tables import Data, Table, house_of
from tonkprint.jobs import Options, job_for
from tonkprint.render.documents import event, filled_pad
from tonkprint.render.fitting import Measure, Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job
from tonkprint.render.publishing import compose
from tonkprint.rulesfile.house import Paper

_PAGE_RULE = re.compile(r"@page {\s*size: \w+( landscape)?;\s*margin: ([\d.]+)pt ([\d.]+)pt ([\d.]+)pt;")


@dataclass
class _Measured:
    fills: list[float]
    page_height: float
    heights: dict[str, float]

    def height_of(self, element_id: str) -> float:
        return self.heights[element_id]


class _Unmeasured(Exception):
    def __init__(self, html: str) -> None:
        self.html = html


def _room(html: str, job: Job) -> tuple[float, float]:
    """The width and height inside the margins, in points."""
    rule = _PAGE_RULE.search(html)
    assert rule
    width, height = (job.paper.height, job.paper.width) if rule[1] else (job.paper.width, job.paper.height)
    return width - 2 * float(rule[3]), height - float(rule[2]) - float(rule[4])


def _fitted(job: Job, make: Callable[[Measure], Proof], measurements: list[Data]) -> Data:
    known = iter(measurements)

    def measure(html: str) -> _Measured:
        if (found := next(known, None)) is None:
            raise _Unmeasured(html)
        return _Measured(found["fills"], _room(html, job)[1], found["heights"])

    try:
        proof = make(measure)
    except _Unmeasured as wanted:
        width, height = _room(wanted.html, job)
        return {"done": False, "html": wanted.html, "width": width, "height": height}
    return {"done": True, "html": proof.html, "pages": proof.pages, "remark": proof.remark}


@lru_cache(maxsize=1)
def _job(text: str, logo: str, paper: Paper, large_print: bool, blank: bool, link: str, with_odds: bool) -> Job:
    house = house_of({"text": text, "logo": logo})
    played, hands = 0, api.SIMULATED_HANDS * len(house.rules.table_sizes)

    def progress(more: int) -> None:
        nonlocal played
        played += more
        bridge.report_progress(played / hands)

    odds = api.odds(house, progress=progress) if with_odds else None
    return job_for(house, Options(paper, large_print, blank=blank, link=link), odds)


def preview(table: Table) -> str:
    return api.html(house_of(table), "sheet")


def document(table: Table, order: dict[str, Any], measurements: list[Data]) -> Data:
    """The finished page, or else one that the browser must lay out and measure first."""
    name, house = order["document"], house_of(table)
    job = _job(
        table["text"], table["logo"], order["paper"], order["largePrint"], order["blank"], order["link"], name == "odds"
    )
    make: Callable[[Measure], Proof] = partial(compose, job, name)
    if name == "event":
        planned = api.event(house, order["rounds"], players=order["players"], table_size=order["tableSize"])
        make = lambda measure: event.compose(job, Typesetter(job, measure), planned)  # noqa: E731
    return _fitted(job, make, measurements)


def night_pad(night: Data) -> str:
    house, keeper = keeper_of(night)
    job = job_for(house, Options())
    return filled_pad.compose(job, Typesetter(job, None), keeper).html
