"""Loading rules, from wherever they are."""

from pathlib import Path

from tonkprint.errors import FileError, Place, Problem, TonkprintError
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, bundled, find, summary
from tonkprint.rulesfile.chain import Chain
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link_format import Link
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.yamltree import Text

Source = House | Text | str | Path  # loaded already, a file's contents, a bundled name, a link, or a path


def rulesets() -> dict[str, str]:
    """The bundled rulesets, each with a line about it."""
    return {name: summary(file) for name, file in bundled().items()}


def load(source: Source = ROOT) -> House:
    """Read and validate a rules file. Raises `FileError` with every problem found."""
    return source if isinstance(source, House) else load_house(source)


def load_quickly(source: Source) -> House:
    """Settling a hand needs the rules, but not their trial hands or examples."""
    return source if isinstance(source, House) else load_house(source, thorough=False)


def files_read(source: str | Path) -> list[Path]:
    """A rules file and all that it extends, and its logo, even while one of them is broken or missing."""
    try:
        if isinstance(found := find(source), Link):
            return []
        chain = Chain(found)
        return chain.files + [own.file.parent / own.value.logo for own in chain.layers[:1] if own.value.logo]
    except NoSuchRules as missing:
        return [missing.looked_for]


def validate(source: Text | str | Path) -> tuple[Problem, ...]:
    """Errors and warnings together."""
    try:
        return load(source).warnings
    except FileError as error:
        return error.problems
    except NoSuchRules as missing:
        return (Problem(Place(missing.looked_for), "", str(missing)),)
    except TonkprintError as damaged:
        return (Problem(Place(Path("link")), "", str(damaged)),)
