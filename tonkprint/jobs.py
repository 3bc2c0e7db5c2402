"""From loaded rules and the printing options to the job that the documents are made from."""

from tonkprint.errors import choose_from
from tonkprint.examples.collection import Examples
from tonkprint.odds.runs import Odds
from tonkprint.render.job import PAPERS, Job
from tonkprint.render.palette import palette_of
from tonkprint.render.qr_code import first_that_scans
from tonkprint.rulesfile.house import House, Paper
from tonkprint.rulesfile.link import links_to


def job_for(
    house: House,
    paper: Paper | None = None,
    large_print: bool = False,
    *,
    seed: int = 0,
    other: House | None = None,
    blank: bool = False,
    odds: Odds | None = None,
    link: str = "",
) -> Job:
    """`other` is a table to compare with in place of the base. `link` is the address of the app."""
    choose_from(PAPERS, (paper or house.paper,))
    base, base_title = (other.rules, other.title) if other else (house.base, house.base_title)
    if other and other.title == house.title:
        base_title = f"{other.title} ({other.files[0].stem})"
    return Job(
        rules=house.rules,
        base=base,
        base_title=base_title,
        base_notes=other.notes if other else None,
        blank=blank,
        date=house.date,
        logo=house.logo,
        palette=palette_of(house.color),
        title=house.title,
        subtitle=house.subtitle,
        names=house.names,
        notes=house.notes,
        paper=PAPERS[paper or house.paper],
        large_print=large_print,
        examples=Examples(house.rules, base, len(house.names), seed),
        host_examples=house.examples,
        odds=odds,
        qr_code=first_that_scans(links_to(house, link)) if link else None,
    )
