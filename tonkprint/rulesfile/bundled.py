"""The rulesets that come with tonkprint, and telling their names from paths and links."""

import os
import re
from difflib import get_close_matches
from pathlib import Path

from tonkprint import resources
from tonkprint.errors import TonkprintError
from tonkprint.rules.kinds import normalize
from tonkprint.rulesfile.link_format import Link, is_link

ROOT = "classic"


def bundled() -> dict[str, Path]:
    files = resources.folder("rulesets").glob("*.yaml")
    return {file.stem: file for file in sorted(files, key=lambda file: (file.stem != ROOT, file.stem))}


def summary(file: Path) -> str:
    """A bundled file's opening comment."""
    return file.read_text("utf-8").splitlines()[0].removeprefix("# ")


def is_bundled(file: Path) -> bool:
    return file.resolve().parent == resources.folder("rulesets")


class NoSuchRules(TonkprintError):
    def __init__(self, message: str, looked_for: Path) -> None:
        super().__init__(message)
        self.looked_for = looked_for


def names_a_link(name: str, beside: Path | None = Path()) -> bool:
    return is_link(name) and not (beside and os.path.isfile(beside / name))  # noqa: PTH113


def find(name: str | Path, beside: Path | None = Path()) -> Path | Link:
    """A `Path` is always a file. Text is a bundled name if there is one, so `./classic` names a file.

    With no folder to be `beside`, only bundled names and links are found.
    """
    rulesets, wanted = bundled(), normalize(str(name)).replace("_", "-")
    if isinstance(name, str) and wanted in rulesets:
        return rulesets[wanted]
    if isinstance(name, str) and names_a_link(name, beside):
        return Link(name)
    if isinstance(name, str) and re.match(r"(?i)https?://", name):
        message = f"“{name}” holds no rules, and nothing is fetched; give the whole link, with the part after its #"
        raise NoSuchRules(message, Path("link"))
    if beside is None:
        message = f"“{name}” is not a bundled ruleset, and no file is read here; write one of {', '.join(rulesets)}"
        raise NoSuchRules(message, Path(name))
    file = beside / name
    # Unlike Path.is_file, this answers no for a name that is too long. It also keeps out devices and pipes.
    if os.path.isfile(file):  # noqa: PTH113
        return file
    if os.path.exists(file):  # noqa: PTH110
        raise NoSuchRules(f"{file} is not a file; name a rules file, such as house.yaml", file)
    files = [f"{name}{ending}" for ending in (".yaml", ".yml", ".txt") if os.path.isfile(f"{file}{ending}")]  # noqa: PTH113
    close = files or get_close_matches(wanted.removesuffix(".yaml")[:40], rulesets, 1)
    hint = f"did you mean {close[0]}?" if close else "check the path, or see `tonkprint rulesets` for the names"
    raise NoSuchRules(f"there is no file or bundled ruleset “{name}”; {hint}", file)


def passed_over(name: str, beside: Path = Path()) -> str:
    """A remark, if this name means a bundled ruleset although a file of that name is at hand."""
    if normalize(name).replace("_", "-") in bundled():
        for file in (beside / f"{name}{ending}" for ending in ("", ".yaml", ".yml")):
            if file.is_file() and not is_bundled(file):
                return f"“{name}” means the bundled ruleset; for the file of that name, write ./{file.name}"
    return ""
