"""A night's score, a season's, and settling up."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tonkprint.api.outputs import named_files, write_page
from tonkprint.errors import OutputError
from tonkprint.files import save
from tonkprint.referee.answer import Answer
from tonkprint.rulesfile.house import Paper
from tonkprint.rulesfile.yamltree import Text

if TYPE_CHECKING:
    from tonkprint.nights.night import Night
    from tonkprint.render.publishing import Built
    from tonkprint.seasons.season import Season

NightSource: TypeAlias = "Night | Text | str | Path"
SameNames = Mapping[str, str] | Iterable[tuple[str, str]]  # each with the name that it counts as


def load_night(night: Text | str | Path) -> "Night":
    """Read and score a night file. Raises `FileError` for mistakes that no other entry could mend."""
    from tonkprint.nights import night_file

    return night_file.load_night(night)


def _night(night: NightSource) -> "Night":
    return load_night(night) if isinstance(night, Text | str | Path) else night


def score(night: NightSource) -> Answer:
    """Each entry of a night's log, the totals, and the fewest payments that settle up."""
    from tonkprint.nights.report import report

    return report(_night(night))


def score_pad(
    night: NightSource,
    *,
    pdf: str | Path | None = None,
    html: str | Path | None = None,
    paper: Paper | None = None,
    large_print: bool = False,
) -> "Built":
    """Write the pad, filled in, to either file or both."""
    from tonkprint.render.documents import filled_pad

    scored = _night(night)
    compose = partial(filled_pad.compose, night=scored)
    return write_page(scored.house, compose, named_files(pdf=pdf, html=html), paper, large_print)


def settle(balances: Mapping[str, object] | Iterable[tuple[str, object]]) -> Answer:
    """The fewest payments, as in `settle({"Ray": 6, "Dee": "-$6"})`."""
    from tonkprint.nights.settling import settle_up

    return settle_up(balances.items() if isinstance(balances, Mapping) else balances)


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
    from tonkprint.render.documents import season as page
    from tonkprint.render.publishing import Built
    from tonkprint.seasons import spreadsheet

    added = _season(nights, same)
    files = named_files(pdf=pdf, html=html, csv=csv)
    rows = (files.pop("csv"),) if csv else ()
    for file in rows:
        save(file, spreadsheet.as_csv(added).encode(), added.house.files)
    if not files:
        return Built(rows, ())
    try:
        built = write_page(added.house, partial(page.compose, season=added), files, paper, large_print)
    except OutputError as error:
        raise OutputError(str(error), (*error.written, *rows)) from None
    return built._replace(files=(*built.files, *rows))
