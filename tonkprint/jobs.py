"""From loaded rules and the printing options to the job that the documents are made from, and to their files."""

from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tonkprint.errors import OutputError, choose_from
from tonkprint.examples.collection import Examples, players_at_the_table
from tonkprint.odds.drop_table import DropTable, drop_table
from tonkprint.odds.runs import Odds
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import PAPERS, Job
from tonkprint.render.palette import palette_of
from tonkprint.render.pdf import load_weasyprint
from tonkprint.render.publishing import Built, Press, Printed, Targets, compose, publish
from tonkprint.render.qr_code import QrCode, fits, qr_code
from tonkprint.rules.card_kinds import MOST_PLAYERS
from tonkprint.rulesfile.house import House, Paper
from tonkprint.rulesfile.link import fullest_link
from tonkprint.wording.advice import simulations_hold
from tonkprint.wording.links import left_out_of_the_code
from tonkprint.wording.voice import Voice
from tonkprint.workers import Worker, usable

# Roughly how long each takes beside the others. It decides only which core does what.
_EFFORT = {"sheet": 7, "handout": 9, "pad": 4, "starter": 3, "checklist": 3, "cards": 14, "quiz": 3, "odds": 2}
_TABLE_EFFORT = 12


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


def _drop_table_for(house: House, odds: Odds | None) -> Callable[[], DropTable]:
    players = players_at_the_table(house.rules, len(house.names))
    if odds:  # which have worked out every table already
        return lambda: next(figures.drop_table for figures in odds.tables if figures.players == players)
    return partial(drop_table, house.rules, players)


def job_for(
    house: House, options: Options, odds: Odds | None = None, advice: Callable[[], DropTable] | None = None
) -> Job:
    """`advice` is for a drop table that is already being worked out."""
    paper, other = options.paper or house.paper, options.against
    choose_from(PAPERS, (paper,))
    base, base_title = (other.rules, other.title) if other else (house.base, house.base_title)
    if other and other.title == house.title:
        base_title = f"{other.title} ({other.files[0].stem})"
    table = advice or _drop_table_for(house, odds)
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


def warm_up() -> None:
    """For while other cores are busy. The workers that are forked afterward find WeasyPrint loaded too."""
    with suppress(OutputError):  # it is raised again when a PDF is wanted
        load_weasyprint()


def _share_of_a_worker(house: House, options: Options, odds: Odds | None, targets: Targets) -> dict[str, Printed]:
    job, press = job_for(house, options, odds), Press()
    return {name: press.run(partial(compose, job, name), files) for name, files in targets.items()}


def shares(documents: Collection[str], processes: int, *, with_table: bool) -> list[list[str]]:
    """What each process makes, the longest being given out first.

    The first ends with the handout. The second must first leave its core to the drop table, if that is wanted.
    """
    given: list[list[str]] = [[] for _ in range(processes)]
    loads = [_EFFORT["handout"] * ("handout" in documents), _TABLE_EFFORT * with_table, *[0] * processes][:processes]
    for name in sorted(documents, key=lambda name: -_EFFORT[name]):
        if name != "handout":
            given[idlest := loads.index(min(loads))].append(name)
            loads[idlest] += _EFFORT[name]
    given[0] += [name for name in documents if name == "handout"]
    return given


@contextmanager
def _printing(
    house: House, options: Options, odds: Odds | None, targets: Targets, cores: int | None
) -> Iterator[Callable[[str], Printed]]:
    """Gives a way to get each document. With cores to spare, work on some of them starts at once."""
    with_table = "handout" in targets and not odds and simulations_hold(Voice(house.rules))
    own, *others = shares(targets, usable(cores), with_table=with_table)
    with ExitStack() as stack:
        work_out = _drop_table_for(house, odds)
        table_worker = Worker(work_out, stack) if with_table and others else None
        if table_worker:
            table_worker.begin()
            warm_up()
        workers: dict[str, Worker[dict[str, Printed]]] = {}
        for number, share in enumerate(others):
            if share:
                theirs = {name: targets[name] for name in share}
                worker = Worker(partial(_share_of_a_worker, house, options, odds, theirs), stack)
                workers |= dict.fromkeys(share, worker)
                if number or not table_worker:
                    worker.begin()

        def table() -> DropTable:
            sent = table_worker.result if table_worker else None
            for worker in workers.values():
                worker.begin()
            return sent or work_out()

        job, press, ready = job_for(house, options, odds, table), Press(), dict[str, Printed]()

        def here(name: str) -> Printed:
            if name not in ready:
                ready[name] = press.run(partial(compose, job, name), targets[name])
            return ready[name]

        def printed(name: str) -> Printed:
            if name in workers and name not in ready:
                for other in own:  # rather than stand idle
                    with suppress(OutputError):  # it is raised again in its turn
                        here(other)
                ready.update(workers[name].result or {})
            return here(name)

        yield printed


def write_documents(
    house: House,
    options: Options,
    targets: Targets,
    odds: Odds | None,
    cores: int | None,
    one_made: Callable[[], None],
) -> Built:
    """The handout comes last, since it may have to wait for its drop table."""
    with _printing(house, options, odds, targets, cores) as printed:

        def counted(name: str) -> Printed:
            made = printed(name)
            one_made()
            return made

        built = publish(counted, dict(sorted(targets.items(), key=lambda target: target[0] == "handout")), house.files)
    asked = [file for formats in targets.values() for file in formats.values()]
    remarks = built.remarks + (_pad_remarks(house) if "pad" in targets else ())
    return Built(tuple(sorted(built.files, key=asked.index)), remarks)


def write_one(
    house: House, options: Options, composer: Callable[[Job, Typesetter], Proof], files: dict[str, Path]
) -> Built:
    """For a document that is made from more than the rules. `files` is by format."""
    job = job_for(house, options)
    run = partial(Press().run, lambda measure: composer(job, Typesetter(job, measure)), files)
    return publish(lambda _: run(), {"": files}, house.files)
