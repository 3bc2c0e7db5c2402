import sys
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.cli.watching import keep_building

if TYPE_CHECKING:
    from tonkprint.render.publishing import Built

_STEPS = 1_000_000  # of the progress bar


def _with_progress(house: api.House, folder: Path, chosen: dict[str, Any]) -> "Built":
    documents = chosen["documents"]
    is_long = "odds" in documents or len(documents) > len(api.DEFAULT_DOCUMENTS)
    if not (is_long and sys.stderr.isatty()):
        return api.build(house, folder, cores=None, **chosen)
    with click.progressbar(length=_STEPS, label="Building", file=sys.stderr, show_eta=False) as bar:
        return api.build(house, folder, cores=None, progress=lambda share: bar.update(ceil(share * _STEPS)), **chosen)


def _build_once(rules: str, folder: Path, chosen: dict[str, Any]) -> None:
    house = terminal.load_with_warnings(rules)
    terminal.list_built(lambda: _with_progress(house, folder, chosen))


@click.command(epilog=options.example("build house.yaml", "build kitchen-table --only sheet --paper a4"))
@click.argument("rules", default="classic", callback=options.rules_named)
@options.folder
@click.option(
    "--only",
    "documents",
    multiple=True,
    default=api.DEFAULT_DOCUMENTS,
    metavar="DOC,...",
    callback=options.listed(api.DOCUMENTS, everything="all"),
    help=f"Any of {', '.join(api.DOCUMENTS)}, or all. Default: the first three.",
)
@options.formats
@options.paper
@options.large_print
@click.option("--against", metavar="RULES", callback=options.rules_named, help="Compare with this table, not the base.")
@click.option("--blank", is_flag=True, help="Leave the checklist unmarked.")
@click.option("--link", default="", metavar="URL", help="Where the app is hosted: prints a QR code that opens it.")
@options.seed
@options.hands
@click.option("--watch", is_flag=True, help="Build again whenever the file, or one that it extends, is saved.")
def build(rules: str, folder: Path, watch: bool, **chosen: Any) -> None:
    """Make the printed pages, as PDF and HTML."""
    if watch:
        keep_building([rules, *filter(None, [chosen["against"]])], lambda: _build_once(rules, folder, chosen))
    else:
        _build_once(rules, folder, chosen)
