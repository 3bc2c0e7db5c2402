"""The colors of a page."""

from collections.abc import Sequence
from typing import NamedTuple

INK, FAINT, RULE, RED = "#16181d", "#50555c", "#c4c8cc", "#c01f2a"
STAR, CREAM, TABLED = "#a35a00", "#fdf1cb", "#e6e8ea"


class Palette(NamedTuple):
    accent: str  # dark enough for text
    tint: str  # pale enough to go behind text
    card_back: str


_CONTRAST = 5.2  # against white; enough that text still makes 4.5 on the tint


def _luminance(color: Sequence[float]) -> float:
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in color]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])


def _hex(color: Sequence[float], strength: float = 1) -> str:
    return "#" + "".join(f"{round(255 * (1 - strength * (1 - part))):02x}" for part in color)


def palette_of(color: str) -> Palette:
    """From `#rrggbb`, darkened as far as text needs."""
    parts = [part / 255 for part in bytes.fromhex(color[1:])]
    while 1.05 / (_luminance(parts) + 0.05) < _CONTRAST:
        parts = [part * 0.97 for part in parts]
    return Palette(_hex(parts), _hex(parts, 0.075), _hex(parts, 0.18))
