"""The documents that are made from the rules alone."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from tonkprint.api.outputs import FORMATS
from tonkprint.api.play import SIMULATED_HANDS, odds
from tonkprint.api.sources import Source, load, load_quickly
from tonkprint.errors import choose_from
from tonkprint.rulesfile.bundled import ROOT
from tonkprint.rulesfile.house import House, Paper

if TYPE_CHECKING:
    from tonkprint.jobs import Options
    from tonkprint.odds.runs import Odds, Progress
    from tonkprint.render.publishing import Built

DEFAULT_DOCUMENTS = ("sheet", "handout", "pad")
DOCUMENTS = (*DEFAULT_DOCUMENTS, "starter", "checklist", "cards", "quiz", "odds")
_HANDS_A_DOCUMENT = 3_000  # that could be simulated in the time that it takes


class PageOptions(TypedDict, total=False):
    """The keyword arguments that `build` and `html` share."""

    paper: Paper | None  # in place of the rules file's
    large_print: bool
    seed: int
    hands: int  # to simulate for the odds
    against: Source | None  # the rules to compare with, in place of the base
    blank: bool  # the checklist has no marks
    link: str  # the address of the app: the sheet and the cards carry the table to it in a QR code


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
    options = Options(**given, against=None if against is None else load_quickly(against))
    if "odds" not in documents:
        return options, None
    return options, odds(house, hands=hands, seed=options.seed, cores=cores, progress=progress, risks=False)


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

    def simulated(hands: int) -> None:
        done(hands)
        jobs.warm_up()

    options, figures = _prepared(house, documents, page, cores, simulated)
    stem = house.files[0].stem
    targets = {name: {kind: Path(folder, f"{stem}-{name}.{kind}") for kind in formats} for name in documents}
    return jobs.write_documents(house, options, targets, figures, cores, partial(done, _HANDS_A_DOCUMENT))


def html(source: Source = ROOT, document: str = "sheet", **page: Unpack[PageOptions]) -> str:
    """One document as a page that stands alone. It is not fitted to the paper, and so needs no Pango."""
    from tonkprint import jobs
    from tonkprint.render.publishing import compose

    house = load(source)
    return compose(jobs.job_for(house, *_prepared(house, (document,), page)), document, None).html
