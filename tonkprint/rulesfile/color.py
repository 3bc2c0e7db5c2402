"""Reading a color: a name, or `#rrggbb`."""

import re
from difflib import get_close_matches
from typing import Any

from tonkprint.rules.kinds import BadValue, Kind, quoted, scalar
from tonkprint.rulesfile.web_colors import WEB_COLORS

GREEN = "#14573a"
# Deeper than the web's colors of these names, which are too bright for headings.
INKS = {"green": GREEN, "red": "#a31621", "burgundy": "#7a1730", "blue": "#1d4591", "purple": "#5b2a86"}
_BY_NAME = WEB_COLORS | INKS
_WANTED = 'a name such as navy, or "#1d4591" with its quotes'


def _read_color(value: Any) -> str:
    typed = scalar(value, _WANTED)
    name = re.sub(r"[\s_-]", "", typed.lower())
    if digits := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", name):
        return "#" + (digits[1] or "".join(2 * digit for digit in digits[2]))
    if name in _BY_NAME:
        return _BY_NAME[name]
    close = get_close_matches(name[:40], _BY_NAME, 1)
    raise BadValue(
        f"{quoted(typed)} is not a color; {f'did you mean {close[0]}? Write' if close else 'write'} {_WANTED}"
    )


def _write_color(color: str) -> str:
    return next((name for name, ink in INKS.items() if ink == color), color)


COLOR = Kind(_read_color, {"type": "string"}, 'a color’s name, or `"#rrggbb"` in quotes', _write_color)
