"""`build --watch`."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tonkprint import api
from tonkprint.cli import terminal

_LOOK_EVERY = 0.2  # seconds


def _stamps(files: list[Path]) -> list[tuple[int, int, int] | None]:
    """Looking at a few files by name sees a save by rename, and a file or folder that comes back, with no more code."""
    stamps: list[tuple[int, int, int] | None] = []
    for file in files:
        stamps.append(None)
        with suppress(OSError, ValueError):
            status = file.stat()
            stamps[-1] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps


def keep_building(sources: list[str], build: Callable[[], None]) -> None:
    with suppress(KeyboardInterrupt):
        while True:
            files = [file for source in sources for file in api.files_read(source)]
            built_from = _stamps(files)  # before the build, so that a save during it is not missed
            try:
                build()
            except api.TonkprintError as error:
                terminal.complain(str(error))
            terminal.complain("Watching for changes. Press Ctrl-C to stop.")
            latest = built_from
            while (now := _stamps(files)) == built_from or now != latest:  # until a save has come and settled
                latest = now
                time.sleep(_LOOK_EVERY)
