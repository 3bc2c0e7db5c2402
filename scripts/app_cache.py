"""Keeps the slow parts of the app's build until something that they are made from changes."""

import shutil
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
CACHE = ROOT / "build/cache"


def files_in(*places: Path) -> list[Path]:
    found = (file for place in places for file in (place, *sorted(place.rglob("*"))))
    return [file for file in found if file.is_file() and "__pycache__" not in file.parts]


def digest(sources: Iterable[Path | str]) -> str:
    total = sha256()
    for source in sources:
        total.update(source.encode() if isinstance(source, str) else source.name.encode() + source.read_bytes())
    return total.hexdigest()[:12]


def cached(name: str, sources: Iterable[Path | str], make: Callable[[Path], object]) -> Path:
    """The folder that `make` has filled."""
    folder = CACHE / name / digest(sources)
    if not folder.exists():
        shutil.rmtree(folder.parent, ignore_errors=True)
        unfinished = folder.with_name("unfinished")
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(folder)
    return folder
