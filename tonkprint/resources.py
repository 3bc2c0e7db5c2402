"""Where the bundled templates, rulesets and assets are."""

from pathlib import Path
from typing import Literal


def folder(name: Literal["assets", "rulesets", "templates"]) -> Path:
    """A wheel carries these inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parent
    installed = package / "data" / name
    return installed if installed.is_dir() else package.parent / name
