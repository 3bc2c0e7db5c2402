"""Writing an output so that it is never left half-written, and never replaces a file of another kind."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from tonkprint.errors import OutputError

# By format.
ENDINGS = {"pdf": (".pdf",), "html": (".html", ".htm"), "svg": (".svg",), "png": (".png",), "csv": (".csv",)}


def check_name(file: Path, kind: str) -> None:
    """A slip such as `--pdf march-*.yaml` would otherwise put a PDF in place of a night."""
    if file.suffix.lower() not in ENDINGS[kind]:
        ending = ENDINGS[kind][0]
        cause = "is a folder" if os.path.isdir(file) else f"does not end in {ending}"  # noqa: PTH112
        raise OutputError(f"“{file}” {cause}, so nothing was written; name the {kind.upper()} file, as in tonk{ending}")


def _write(file: Path, content: bytes) -> None:
    draft, replacing = file.with_name(f".tonkprint-{os.getpid()}.part"), file.exists()
    try:
        draft.touch(0o600 if replacing else 0o666)  # what it replaces may be private
        draft.write_bytes(content)
        if replacing:
            shutil.copymode(file, draft)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def save(file: Path, content: bytes, inputs: Sequence[Path]) -> None:
    """A symbolic link is kept, and what it leads to is written."""
    if os.path.exists(file):  # noqa: PTH110
        if any(os.path.exists(read) and file.samefile(read) for read in inputs):  # noqa: PTH110
            message = f"{file} is one of the files that were read, and is never overwritten; choose another place"
            raise OutputError(message)
        if not file.is_file():
            cause = "it is a folder" if file.is_dir() else "it is not a plain file"
            raise OutputError(f"{file} cannot be written: {cause}; choose another place")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        _write(Path(os.path.realpath(file)), content)
    except OSError as error:
        cause = f"{file.parent} is a file, not a folder" if isinstance(error, FileExistsError) else str(error.strerror)
        fix = "close it if it is open, or choose another place"
        raise OutputError(f"{file} cannot be written: {cause}; {fix}") from None
