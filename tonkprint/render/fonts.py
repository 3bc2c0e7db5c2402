"""The pages' fonts, as style rules."""

from base64 import b64encode
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from font_source_sans_pro import font_files_otf as sans
from font_source_serif_pro import font_files_otf as serif
from markupsafe import Markup

from tonkprint import resources


class Face(NamedTuple):
    family: str
    weight: int
    file: Path


def faces() -> list[Face]:
    symbols = resources.folder("assets") / "symbols.otf"
    return [
        Face("Text", 400, Path(sans["SourceSansPro"])),
        Face("Text", 700, Path(sans["SourceSansProBold"])),
        Face("Heading", 700, Path(serif["SourceSerifProBold"])),
        Face("Symbols", 400, symbols),
        Face("Symbols", 700, symbols),
    ]


def style_rules(address_of: Callable[[Path], str]) -> str:
    return "\n".join(
        f"@font-face {{ font-family: {family}; font-weight: {weight}; src: url({address_of(file)}); }}"
        for family, weight, file in faces()
    )


@cache
def embedded() -> Markup:
    """So that a page stands alone."""
    return Markup(style_rules(lambda file: f"data:font/otf;base64,{b64encode(file.read_bytes()).decode()}"))


def from_files() -> str:
    return style_rules(Path.as_uri)
