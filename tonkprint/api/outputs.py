"""Writing one page, to the files that the caller names."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tonkprint.errors import OutputError, choose_from
from tonkprint.files import check_name
from tonkprint.rulesfile.house import House, Paper

if TYPE_CHECKING:
    from tonkprint.render.fitting import Proof
    from tonkprint.render.publishing import Built

FORMATS = ("pdf", "html")


def named_files(**names: str | Path | None) -> dict[str, Path]:
    """By format, those that are given. One name that will not do stops them all."""
    files = {kind: Path(name) for kind, name in names.items() if name}
    choose_from(names, tuple(files))
    for kind, file in files.items():
        check_name(file, kind)
    if len({os.path.realpath(file) for file in files.values()}) < len(files):
        raise OutputError(f"two of {', '.join(map(str, files.values()))} are one file; give each its own name")
    return files


def write_page(
    house: House, compose: Callable[..., "Proof"], files: dict[str, Path], paper: Paper | None, large_print: bool
) -> "Built":
    from tonkprint import jobs

    return jobs.write_one(house, jobs.Options(paper, large_print), compose, files)
