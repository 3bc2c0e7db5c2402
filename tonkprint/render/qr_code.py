"""A link as a QR code that a phone can read from the paper."""

from collections.abc import Iterable
from typing import NamedTuple

from tonkprint.errors import TonkprintError

_EASY, _DENSEST = 14, 22  # versions; a denser code is printed larger, up to the width of a player card
_MODULE = 0.45  # mm: over two and a half dots in a 150 dpi picture
_QUIET = 4  # blank modules around the code


class QrCode(NamedTuple):
    path: str
    modules: int  # across, with the blank border

    @property
    def size(self) -> float:
        """In mm."""
        return round(self.modules * _MODULE, 1)


def first_that_scans(links: Iterable[str]) -> QrCode:
    """`links` run from the fullest to the shortest."""
    import segno  # seldom needed

    fitting = [segno.make_qr(link, error="l") for link in links if len(link) < 2000]
    code = next((code for code in fitting if int(code.version) <= _EASY), fitting[-1] if fitting else None)
    if code is None or int(code.version) > _DENSEST:
        raise TonkprintError("these rules are too long for a QR code; shorten `own_rules`, or print without the link")
    squares = (
        f"M{x + _QUIET} {y + _QUIET}h1v1h-1z" for y, row in enumerate(code.matrix) for x, dark in enumerate(row) if dark
    )
    return QrCode("".join(squares), len(code.matrix) + 2 * _QUIET)
