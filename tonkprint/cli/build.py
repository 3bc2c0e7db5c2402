from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from tonkprint import api
from tonkprint.cli import terminal
from tonkprint.cli.watching import keep_building


def _list(files: Iterable[Path]) -> None:
    for file in files:
        terminal.say(str(file))


def _build_once(rules: str, folder: Path, options: dict[str, Any]) -> None:
    house = api.load(rules)
    for warning in house.warnings:
        terminal.complain(str(warning))
    try:
        built = api.build(house, folder, cores=None, **options)
    except api.OutputError as error:
        _list(error.written)
        raise
    _list(built.files)
    for remark in built.remarks:
        terminal.complain(remark)


@click.command(epilog=terminal.example("build house.yaml", "build kitchen-table --only sheet --paper a4"))
@click.argument("rules", default="classic", callback=terminal.rules_named)
@click.option("-o", "--output", "folder", type=Path, default="build", metavar="DIR", help="The folder. Default: build.")
@click.option(
    "--only",
    "documents",
    multiple=True,
    default=api.DEFAULT_DOCUMENTS,
    metavar="DOC,...",
    callback=terminal.listed(api.DOCUMENTS, everything="all"),
    help=f"Any of {', '.join(api.DOCUMENTS)}, or all. Default: the first three.",
)
@click.option(
    "--format",
    "formats",
    multiple=True,
    default=api.FORMATS,
    metavar="pdf,html",
    callback=terminal.listed(api.FORMATS),
    help="Default: both.",
)
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), help="Overrides the rules file.")
@click.option("--large-print", is_flag=True, help="14 pt or more, on as many pages as that takes.")
@click.option(
    "--against", metavar="RULES", callback=terminal.rules_named, help="Compare with this table, not the base."
)
@click.option("--blank", is_flag=True, help="Leave the checklist unmarked.")
@terminal.seed
@terminal.hands
@click.option("--watch", is_flag=True, help="Build again whenever the file, or one that it extends, is saved.")
def build(rules: str, folder: Path, watch: bool, **options: Any) -> None:
    """Make the printed pages, as PDF and HTML."""
    if watch:
        keep_building([rules, *filter(None, [options["against"]])], lambda: _build_once(rules, folder, options))
    else:
        _build_once(rules, folder, options)
