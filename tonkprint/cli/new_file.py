"""Writing a rules file that was not there before."""

import os
from pathlib import Path

from tonkprint import api
from tonkprint.cli import terminal


def check_is_free(file: Path) -> None:
    """Before any question is asked, so that no answer is lost."""
    if os.path.lexists(file):
        raise api.TonkprintError(f"{file} already exists, and is never overwritten; choose another name")


def create(file: Path, text: str) -> None:
    """Whole or not at all, and never over another file."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        stream = file.open("x", encoding="utf-8", newline="" if "\r\n" in text else None)
        try:
            with stream:
                stream.write(text)
        except BaseException:
            file.unlink()
            raise
    except OSError as error:
        raise api.TonkprintError(f"{file} cannot be written: {error.strerror}; choose another place") from None


def announce(file: Path, *, quietly: bool = False) -> None:
    terminal.complain_of(api.validate(file))
    if not quietly:
        terminal.say(f"\nWrote {file}. Open it in any text editor to change more. To make your pages, run:")
        terminal.say(f"  tonkprint build {terminal.quoted_path(file)}")
