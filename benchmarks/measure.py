"""Whole commands, timed and weighed. Needs Linux or macOS."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

BIN = Path(sys.executable).parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest single process
    status: int
    processor_seconds: float  # of all its processes together


def cost(program: str, *arguments: object, **options: object) -> Cost:
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([BIN / program, *map(str, arguments)], **quiet, **options)
    _, status, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Cost(
        time.perf_counter() - start, megabytes, os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime
    )


def side_by_side(commands: dict[str, tuple], rounds: int) -> dict[str, Cost]:
    """Medians. The commands take turns, so that a busy moment falls on all of them alike."""
    runs = [{name: cost(*command) for name, command in commands.items()} for _ in range(rounds)]
    if failed := [name for run in runs for name, result in run.items() if result.status]:
        sys.exit(f"failed: {failed[0]}")
    return {name: Cost(*map(statistics.median, zip(*(run[name] for run in runs), strict=True))) for name in commands}


def heading(*cells: str) -> None:
    """Of a Markdown table."""
    print(f"\n| {' | '.join(cells)} |\n|{' --- |' * len(cells)}")
