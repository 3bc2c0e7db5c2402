"""A link as a QR code that a phone can read from the paper."""

from typing import Any, NamedTuple

_DENSEST = 24  # the version whose modules are still over two and a half dots, across a player card at 150 dpi
_MODULE = 0.5  # mm: three dots
_SMALLEST, _LARGEST = 25, 55  # mm; the larger is the width of a player card
_QUIET = 4  # blank modules around the code


class QrCode(NamedTuple):
    path: str
    modules: int  # across, with the blank border
    remark: str  # for the host, on what it leaves out

    @property
    def size(self) -> float:
        """In mm."""
        return min(max(self.modules * _MODULE, _SMALLEST), _LARGEST)


def _encoded(link: str, **settings: Any) -> Any:
    import segno  # seldom needed

    address, dot, capitals = link.rpartition(".")
    parts: Any = [address + dot, capitals]  # apart, the second takes 5.5 bits to a character in place of 8
    return segno.make_qr(parts, error="l", **settings)


def fits(link: str) -> bool:
    try:
        return int(_encoded(link, mask=0).version) <= _DENSEST  # choosing a mask is the slow part
    except ValueError:  # too much for any version
        return False


def qr_code(link: str, remark: str) -> QrCode:
    matrix = _encoded(link).matrix
    squares = (
        f"M{x + _QUIET} {y + _QUIET}h1v1h-1z" for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark
    )
    return QrCode("".join(squares), len(matrix) + 2 * _QUIET, remark)
