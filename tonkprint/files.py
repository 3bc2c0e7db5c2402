"""Writing a file so that it is never left half-written, and never replaces an input."""

import os
from collections.abc import Sequence
from pathlib import Path

from tonkprint.errors import OutputError


def _write(file: Path, content: bytes) -> None:
    draft = file.with_name(f".tonkprint-{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def save(file: Path, content: bytes, inputs: Sequence[Path]) -> None:
    if os.path.exists(file) and any(os.path.exists(read) and file.samefile(read) for read in inputs):  # noqa: PTH110
        raise OutputError(f"{file} is one of the files that were read, and is never overwritten; choose another place")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        _write(file, content)
    except OSError as error:
        cause = f"{file.parent} is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        fix = "close it if it is open, or choose another place"
        raise OutputError(f"{file} cannot be written: {cause}; {fix}") from None
