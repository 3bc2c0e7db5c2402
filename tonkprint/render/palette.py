"""The colors of a page."""

from typing import NamedTuple

INK, FAINT, RULE, RED = "#16181d", "#50555c", "#c4c8cc", "#c01f2a"
STAR, CREAM, TABLED = "#a35a00", "#fdf1cb", "#e6e8ea"


class Palette(NamedTuple):
    accent: str  # dark enough for text
    tint: str  # pale enough to go behind text
    card_back: str


GREEN = Palette("#14573a", "#edf4ef", "#d5e7db")
