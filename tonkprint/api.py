"""The Python API: load rules, check hands, build pages, keep score. The command line only wraps it."""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypedDict, Unpack

from tonkprint.errors import CardError, FileError, OutputError, Place, Problem, TonkprintError, choose_from
from tonkprint.files import check_name, save
from tonkprint.referee.answer import Answer
from tonkprint.referee.checks import Referee
from tonkprint.rules.model import Rules
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, bundled, find, passed_over, summary
from tonkprint.rulesfile.chain import Chain
from tonkprint.rulesfile.house import House, Paper
from tonkprint.rulesfile.link import link_to
from tonkprint.rulesfile.link_format import Link
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.script_file import judge_file
from tonkprint.rulesfile.writing import rules_as_yaml
from tonkprint.rulesfile.yamltree import Text
from tonkprint.wording.setup import player_range

# What only some calls need is imported where it is used, so that a ruling does not wait for it.
if TYPE_CHECKING:
    from tonkprint.events.event import Event, Who
    from tonkprint.events.reseating import SeatingChange
    from tonkprint.events.results import EventStandings
    from tonkprint.events.tournament import Tournament
    from tonkprint.jobs import Options
    from tonkprint.nights.night import Night
    from tonkprint.nights.night_file import load_night
    from tonkprint.odds.runs import Odds, Progress
    from tonkprint.practice.playing import PracticeHand
    from tonkprint.render.publishing import Built
    from tonkprint.render.ruling_picture import RulingPicture
    from tonkprint.rulesfile.agreement import Negotiation
    from tonkprint.rulesfile.disagreement import ChoicesClash
    from tonkprint.rulesfile.message_parts import Decisions, Keep, ReadMessage
    from tonkprint.seasons.season import Season
else:
    _IMPORTED_WHEN_NAMED = {
        "ChoicesClash": "rulesfile.disagreement",
        "Decisions": "rulesfile.message_parts",
        "Event": "events.event",
        "Keep": "rulesfile.message_parts",
        "Night": "nights.night",
        "ReadMessage": "rulesfile.message_parts",
        "load_night": "nights.night_file",
    }

    def __getattr__(name: str) -> Any:
        if name not in _IMPORTED_WHEN_NAMED:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"tonkprint.{_IMPORTED_WHEN_NAMED[name]}"), name)


__all__ = [
    "Answer",
    "CardError",
    "ChoicesClash",
    "Decisions",
    "Difference",
    "Event",
    "FileError",
    "House",
    "Keep",
    "Night",
    "OutputError",
    "PageOptions",
    "Paper",
    "Problem",
    "ReadMessage",
    "Referee",
    "Rules",
    "Text",
    "TonkprintError",
    "agree",
    "build",
    "check",
    "check_play",
    "diff",
    "event",
    "event_papers",
    "event_record",
    "html",
    "link",
    "load",
    "load_event",
    "load_night",
    "load_season",
    "negotiation",
    "odds",
    "passed_over",
    "png",
    "practice",
    "read",
    "reseat",
    "rulesets",
    "score",
    "score_pad",
    "season",
    "season_page",
    "seat_final",
    "settle",
    "standings",
    "standings_page",
    "svg",
    "to_yaml",
    "validate",
]

DEFAULT_DOCUMENTS = ("sheet", "handout", "pad")
DOCUMENTS = (*DEFAULT_DOCUMENTS, "starter", "checklist", "cards", "quiz", "odds")
FORMATS = ("pdf", "html")
SIMULATED_HANDS = 10_000
_HANDS_A_DOCUMENT = 3_000  # that could be simulated in the time that it takes

Source = House | Text | str | Path  # loaded already, a file's contents, a bundled name, a link, or a path
NightSource: TypeAlias = "Night | Text | str | Path"
SameNames = Mapping[str, str] | Iterable[tuple[str, str]]  # each with the name that it counts as


class Difference(NamedTuple):
    topic: str
    usual: str
    here: str


class PageOptions(TypedDict, total=False):
    """The keyword arguments that `build` and `html` share."""

    paper: Paper | None  # in place of the rules file's
    large_print: bool
    seed: int
    hands: int  # to simulate for the odds
    against: Source | None  # the rules to compare with, in place of the base
    blank: bool  # the checklist has no marks
    link: str  # the address of the app: the sheet and the cards carry the table to it in a QR code


def rulesets() -> dict[str, str]:
    """The bundled rulesets, each with a line about it."""
    return {name: summary(file) for name, file in bundled().items()}


def load(source: Source = ROOT) -> House:
    """Read and validate a rules file. Raises `FileError` with every problem found."""
    return source if isinstance(source, House) else load_house(source)


def files_read(source: str | Path) -> list[Path]:
    """A rules file and all that it extends, and its logo, even while one of them is broken or missing."""
    try:
        if isinstance(found := find(source), Link):
            return []
        chain = Chain(found)
        return chain.files + [own.file.parent / own.value.logo for own in chain.layers[:1] if own.value.logo]
    except NoSuchRules as missing:
        return [missing.looked_for]


def _quickly(source: Source) -> House:
    """Settling a hand needs the rules, but not their trial hands or examples."""
    return source if isinstance(source, House) else load_house(source, thorough=False)


def validate(source: Text | str | Path) -> tuple[Problem, ...]:
    """Errors and warnings together."""
    try:
        return load(source).warnings
    except FileError as error:
        return error.problems
    except NoSuchRules as missing:
        return (Problem(Place(missing.looked_for), "", str(missing)),)
    except TonkprintError as damaged:
        return (Problem(Place(Path("link")), "", str(damaged)),)


def check(source: Source = ROOT) -> Referee:
    """A referee for these rules, as in `check("classic").drop(18, 18, 12)`."""
    house = _quickly(source)
    return Referee(house.rules, house.names, house.notes)


def check_play(script: Text | str | Path, source: Source | None = None) -> Answer:
    """Replay a scripted hand, under the rules that it names unless others are given."""
    file = Path(script) if isinstance(script, str) else script
    return judge_file(file, None if source is None else _quickly(source))


def read(message: str, decisions: "Decisions | None" = None) -> "ReadMessage":
    """Rules as a host would text them: what is `understood`, the `questions`, what is `unread`, and the `rules`."""
    from tonkprint.rulesfile.message import read_message

    return read_message(message, decisions)


def diff(first: Source, second: Source) -> list[Difference]:
    """Where two tables differ. `usual` is the first table's rule, `here` the second's."""
    from tonkprint.rulesfile.disagreement import disagreements

    return [Difference(*found[1:4]) for found in disagreements(_quickly(first), _quickly(second))]


def negotiation(first: Source, second: Source) -> "Negotiation":
    """The `choices` that two tables have to make, each with its id, and the file that is `agreed`."""
    from tonkprint.rulesfile.agreement import Negotiation, file_of

    house = _quickly(first)
    return Negotiation(house, _quickly(second), file_of(first, house))


def agree(first: Source, second: Source, *, take: Iterable[Difference | str] = ()) -> str:
    """The first table's file, with some of `diff(first, second)` taken from the second. A topic's name will do too.

    Raises `ChoicesClash` if what is taken makes no game with the rest.
    """
    tables = negotiation(first, second)
    ids = {found[1:4]: found.id for found in tables.differences}
    return tables.agreed([one if isinstance(one, str) else ids.get(one, one[0]) for one in take]).text


def to_yaml(rules: Rules) -> str:
    """A rules file that loads as these rules."""
    return rules_as_yaml(rules)


def link(source: Source, address: str) -> str:
    """A link that opens this table in the app at `address`. It holds all but the logo and the scripted examples."""
    return link_to(_quickly(source), address)


def odds(
    source: Source = ROOT,
    *,
    players: int | None = None,
    hands: int = SIMULATED_HANDS,
    seed: int = 0,
    cores: int | None = 1,
    progress: "Progress | None" = None,
) -> "Odds":
    """Exact deal odds, and figures from `hands` simulated hands at one table size or at each.

    `cores` other than 1 starts other processes; none means all.
    """
    from tonkprint.odds.runs import measure

    rules = _quickly(source).rules
    if players is not None and players not in rules.table_sizes:
        raise TonkprintError(
            f"these rules seat {player_range(rules)} players, not {players}; choose a size that they allow"
        )
    if hands < 1:
        raise TonkprintError("at least one hand must be simulated")
    return measure(rules, [players] if players else rules.table_sizes, hands, seed, cores, progress)


def practice(source: Source = ROOT, players: int | None = None, seed: int = 0) -> "PracticeHand":
    """A hand against the simulated players, in which you play first. They are three in all, if the rules seat three."""
    from tonkprint.practice.series import Series, usual_players

    house = _quickly(source)
    return Series(house, usual_players(house.rules) if players is None else players, seed).hand


def _prepared(
    house: House,
    documents: tuple[str, ...],
    page: PageOptions,
    cores: int | None = 1,
    progress: "Progress | None" = None,
) -> tuple["Options", "Odds | None"]:
    """What `jobs` needs, besides the house."""
    from tonkprint.jobs import Options

    choose_from(DOCUMENTS, documents)
    if unknown := page.keys() - PageOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    given: dict[str, Any] = {**page}
    hands, against = given.pop("hands", SIMULATED_HANDS), given.pop("against", None)
    options = Options(**given, against=None if against is None else _quickly(against))
    if "odds" not in documents:
        return options, None
    return options, odds(house, hands=hands, seed=options.seed, cores=cores, progress=progress)


def build(
    source: Source = ROOT,
    folder: str | Path = "build",
    *,
    documents: Iterable[str] = DEFAULT_DOCUMENTS,
    formats: Iterable[str] = FORMATS,
    cores: int | None = 1,
    progress: Callable[[float], None] | None = None,
    **page: Unpack[PageOptions],
) -> "Built":
    """Write `<folder>/<stem>-<document>.<format>` for each one asked for. A link's stem is made from its title.

    `progress` is told of each piece of work that is done, as a share of the whole.
    """
    from tonkprint import jobs

    house, documents, formats = load(source), tuple(documents), tuple(formats)
    choose_from(FORMATS, formats)
    hands = page.get("hands", SIMULATED_HANDS) * len(house.rules.table_sizes) * ("odds" in documents)
    whole = hands + _HANDS_A_DOCUMENT * len(set(documents))

    def done(work: int) -> None:
        if progress:
            progress(work / whole)

    options, figures = _prepared(house, documents, page, cores, done)
    stem = house.files[0].stem
    targets = {name: {kind: Path(folder, f"{stem}-{name}.{kind}") for kind in formats} for name in documents}
    return jobs.write_documents(house, options, targets, figures, cores, partial(done, _HANDS_A_DOCUMENT))


def html(source: Source = ROOT, document: str = "sheet", **page: Unpack[PageOptions]) -> str:
    """One document as a page that stands alone. It is not fitted to the paper, and so needs no Pango."""
    from tonkprint import jobs
    from tonkprint.render.publishing import compose

    house = load(source)
    return compose(jobs.job_for(house, *_prepared(house, (document,), page)), document, None).html


def _drawn(answer: Answer, source: Source, bare: bool) -> "RulingPicture":
    from tonkprint.render import ruling_picture

    house = _quickly(source)
    return ruling_picture.draw(answer, answer.title or house.title, house.color, bare=bare)


def svg(answer: Answer, source: Source = ROOT, *, bare: bool = False) -> str:
    """A ruling as a picture, under the title and in the color of these rules. `bare` is the cards and verdict alone."""
    return _drawn(answer, source, bare).svg


def png(answer: Answer, source: Source = ROOT, *, bare: bool = False) -> bytes:
    """The same picture, for where an SVG is not shown. Like a PDF, it needs Pango."""
    from tonkprint.render import raster

    return raster.png(*_drawn(answer, source, bare))


def score(night: NightSource) -> Answer:
    """Each entry of a night's log, the totals, and the fewest payments that settle up."""
    from tonkprint.nights.report import report

    return report(_night(night))


def _night(night: NightSource) -> "Night":
    from tonkprint.nights.night import Night
    from tonkprint.nights.night_file import load_night

    return night if isinstance(night, Night) else load_night(night)


def _given(**files: str | Path | None) -> dict[str, Path]:
    return {kind: Path(file) for kind, file in files.items() if file}


def _files(pdf: str | Path | None, html: str | Path | None) -> dict[str, Path]:
    files = _given(pdf=pdf, html=html)
    choose_from(FORMATS, tuple(files))
    if len({os.path.realpath(file) for file in files.values()}) < len(files):
        raise OutputError(f"{pdf} cannot be both the PDF and the web page; give each its own name")
    return files


def score_pad(
    night: NightSource,
    *,
    pdf: str | Path | None = None,
    html: str | Path | None = None,
    paper: Paper | None = None,
    large_print: bool = False,
) -> "Built":
    """Write the pad, filled in, to either file or both."""
    from tonkprint import jobs
    from tonkprint.render.documents import filled_pad

    scored = _night(night)
    return jobs.write_one(
        scored.house, jobs.Options(paper, large_print), partial(filled_pad.compose, night=scored), _files(pdf, html)
    )


def load_season(nights: Iterable[NightSource], *, same: SameNames = ()) -> "Season":
    """Add up nights, in the order given. `same` joins names, as in `{"Markus": "Marcus"}`."""
    from tonkprint.nights.night import Night
    from tonkprint.seasons import night_files

    if isinstance(nights, Night | Text | str | Path):  # or a path would be taken letter by letter
        raise TypeError("a season takes a list of nights, even if there is only one")
    return night_files.load_season(list(nights), list(same.items() if isinstance(same, Mapping) else same))


def _season(nights: "Season | Iterable[NightSource]", same: SameNames) -> "Season":
    from tonkprint.seasons.season import Season

    if not isinstance(nights, Season):
        return load_season(nights, same=same)
    if same:
        raise TypeError("this season is added up already; pass `same` to `load_season`")
    return nights


def season(nights: "Season | Iterable[NightSource]", *, same: SameNames = ()) -> Answer:
    """The standings, the bragging rights, and the fewest payments that settle what is still owed."""
    from tonkprint.seasons import report as season_report

    return season_report.report(_season(nights, same))


def season_page(
    nights: "Season | Iterable[NightSource]",
    *,
    pdf: str | Path | None = None,
    html: str | Path | None = None,
    csv: str | Path | None = None,
    same: SameNames = (),
    paper: Paper | None = None,
    large_print: bool = False,
) -> "Built":
    """Write the page for the fridge, the rows for a spreadsheet, or both."""
    from tonkprint import jobs
    from tonkprint.render.documents import season as page
    from tonkprint.render.publishing import Built
    from tonkprint.seasons import spreadsheet

    added = _season(nights, same)
    files = _given(pdf=pdf, html=html, csv=csv)
    choose_from((*FORMATS, "csv"), tuple(files))
    for kind, file in files.items():
        check_name(file, kind)
    if len({os.path.realpath(file) for file in files.values()}) < len(files):
        raise OutputError(f"two of {', '.join(map(str, files.values()))} are one file; give each its own name")
    rows = (files.pop("csv"),) if csv else ()
    for file in rows:
        save(file, spreadsheet.as_csv(added).encode(), added.house.files)
    if not files:
        return Built(rows, ())
    options = jobs.Options(paper, large_print)
    try:
        built = jobs.write_one(added.house, options, partial(page.compose, season=added), files)
    except OutputError as error:
        raise OutputError(str(error), (*error.written, *rows)) from None
    return built._replace(files=(*built.files, *rows))


def settle(balances: Mapping[str, object] | Iterable[tuple[str, object]]) -> Answer:
    """The fewest payments, as in `settle({"Ray": 6, "Dee": "-$6"})`."""
    from tonkprint.nights.settling import settle_up

    return settle_up(balances.items() if isinstance(balances, Mapping) else balances)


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

    house = _quickly(source)
    if players is None and not house.names:
        raise TonkprintError(NOBODY_TO_SEAT)
    return plan_event(
        house.rules, house.names if players is None else numbered_players(players), rounds, table_size, stay, seed
    )


def event_record(source: Source, planned: "Event", folder: str | Path = "build") -> Path:
    """Write `<folder>/<stem>-event.yaml`, for the day's scores. One that holds a score is never replaced."""
    from tonkprint.events.record import begin_record

    house = _quickly(source)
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
    from tonkprint import jobs
    from tonkprint.events.event import Event
    from tonkprint.events.tournament import Tournament
    from tonkprint.render.documents import event as papers

    house = source.house if isinstance(source, Tournament) else load(source)
    stem = house.files[0].stem.removesuffix("-event" if isinstance(source, Tournament) else "")
    name = f"{stem}-event" if isinstance(planned, Event) else f"{stem}-event-changes"
    files = {kind: Path(folder, f"{name}.{kind}") for kind in formats}
    choose_from(FORMATS, tuple(files))
    return jobs.write_one(house, jobs.Options(paper, large_print), partial(papers.compose, event=planned), files)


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
    from tonkprint import jobs
    from tonkprint.render.documents import standings as page

    ranked = standings(day)
    return jobs.write_one(
        ranked.day.house, jobs.Options(paper, large_print), partial(page.compose, standings=ranked), _files(pdf, html)
    )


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
