"""The errors that a user can mend. The command line prints them; the API raises them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

KeyPath = tuple[str | int, ...]  # the way to a value in a file, as in ("examples", 0, "moves")


class TonkprintError(Exception):
    """Its message gives the place, the cause and the fix."""


class Place(NamedTuple):
    file: Path
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Fix(NamedTuple):
    label: str
    options: Mapping[str, Any]  # by dotted key, as they are written in a file


class Clash(NamedTuple):
    """What would go wrong at the table, in a card player's words, and the ways out."""

    explanation: str
    fixes: tuple[Fix, ...] = ()


@dataclass(frozen=True)
class Problem:
    place: Place
    key: str
    message: str
    severity: Literal["error", "warning"] = "error"
    clash: Clash | None = field(default=None, compare=False)  # none where the fault is in how the file is typed

    def __str__(self) -> str:
        label = "warning" if self.severity == "warning" else ""
        return ": ".join(part for part in (str(self.place), self.key, label, self.message) if part)


class FileError(TonkprintError):
    """A rules file or a script with at least one error in it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


class CardError(TonkprintError):
    """Cards that cannot be read, or that no table could hold. An illegal play is an answer, not an error."""


class OutputError(TonkprintError):
    """Pages that could not be made. `written` lists the files that were."""

    def __init__(self, message: str, written: Iterable[Path] = ()) -> None:
        self.written = tuple(written)
        super().__init__(message)


def choose_from(known: Iterable[str], wanted: tuple[str, ...]) -> None:
    if not wanted or not set(wanted) <= set(known):
        raise TonkprintError(f"cannot make {', '.join(wanted) or 'nothing'}; choose from {', '.join(known)}")
