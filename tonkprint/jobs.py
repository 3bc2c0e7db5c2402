"""From loaded rules and the printing options to the job that the documents are made from, and to their files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tonkprint.errors import choose_from
from tonkprint.examples.collection import Examples, players_at_the_table
from tonkprint.odds.drop_table import DropTable, drop_table
from tonkprint.odds.runs import Odds, drop_table_meanwhile
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import PAPERS, Job
from tonkprint.render.palette import palette_of
from tonkprint.render.publishing import Built, compose, publish
from tonkprint.render.qr_code import QrCode, fits, qr_code
from tonkprint.rules.card_kinds import MOST_PLAYERS
from tonkprint.rulesfile.house import House, Paper
from tonkprint.rulesfile.link import fullest_link
from tonkprint.wording.advice import simulations_hold
from tonkprint.wording.links import left_out_of_the_code
from tonkprint.wording.voice import Voice


class Options(NamedTuple):
    """How the pages are made, besides the rules that they are made from."""

    paper: Paper | None = None  # in place of the rules file's
    large_print: bool = False
    seed: int = 0
    against: House | None = None  # a table to compare with, in place of the base
    blank: bool = False
    link: str = ""  # the address of the app


def _code_for(house: House, address: str) -> QrCode:
    link, notes, names = fullest_link(house, address, fits)
    return qr_code(link, left_out_of_the_code(notes, len(house.notes), names=names))


def _pad_remarks(house: House) -> tuple[str, ...]:
    names, (fewest, most) = len(house.names), house.rules.players
    if not most < names <= MOST_PLAYERS:
        return ()
    fix = f"If they all play at once, write `players: {fewest}-{names}`."
    return (f"The pad has a column for each of the {names} names, but the rules seat {most}. {fix}",)


def job_for(
    house: House, options: Options, odds: Odds | None = None, advice: Callable[[], DropTable] | None = None
) -> Job:
    """`advice` is for a drop table that is already being worked out."""
    paper, other = options.paper or house.paper, options.against
    choose_from(PAPERS, (paper,))
    base, base_title = (other.rules, other.title) if other else (house.base, house.base_title)
    if other and other.title == house.title:
        base_title = f"{other.title} ({other.files[0].stem})"
    table = advice or partial(drop_table, house.rules, players_at_the_table(house.rules, len(house.names)))
    limits = (lambda: table().limits) if simulations_hold(Voice(house.rules)) else None
    return Job(
        rules=house.rules,
        base=base,
        base_title=base_title,
        base_notes=other.notes if other else None,
        blank=options.blank,
        date=house.date,
        logo=house.logo,
        palette=palette_of(house.color),
        title=house.title,
        subtitle=house.subtitle,
        names=house.names,
        notes=house.notes,
        paper=PAPERS[paper],
        large_print=options.large_print,
        examples=Examples(house.rules, base, len(house.names), options.seed, limits),
        host_examples=house.examples,
        odds=odds,
        drop_table=table,
        qr_code=_code_for(house, options.link) if options.link else None,
    )


def write_documents(
    house: House, options: Options, targets: dict[str, dict[str, Path]], odds: Odds | None, cores: int | None
) -> Built:
    """`targets` has a path for each document and format. The others are made while the handout waits for its table."""
    players = players_at_the_table(house.rules, len(house.names))
    # The odds have worked out every table already.
    known = next((figures.drop_table for figures in odds.tables if figures.players == players), None) if odds else None
    with drop_table_meanwhile(house.rules, players, cores if "handout" in targets and not known else 1) as meanwhile:
        advice = (lambda: known) if known else meanwhile
        handout_last = dict(sorted(targets.items(), key=lambda target: target[0] == "handout"))
        built = publish(partial(compose, job_for(house, options, odds, advice)), handout_last, house.files)
    asked = [file for formats in targets.values() for file in formats.values()]
    remarks = built.remarks + (_pad_remarks(house) if "pad" in targets else ())
    return Built(tuple(sorted(built.files, key=asked.index)), remarks)


def write_one(
    house: House, options: Options, composer: Callable[[Job, Typesetter], Proof], files: dict[str, Path]
) -> Built:
    """For a document that is made from more than the rules. `files` is by format."""
    job = job_for(house, options)
    return publish(lambda _, measure: composer(job, Typesetter(job, measure)), {"": files}, house.files)
