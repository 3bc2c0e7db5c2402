"""Layout and PDF through WeasyPrint, with a check that no text has been lost on the way."""

import atexit
import io
import logging
import os
import unicodedata
import weakref
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cached_property
from sys import platform
from typing import Any

from tonkprint.errors import OutputError
from tonkprint.render import fonts
from tonkprint.render.fitting import SPACED_OUT, Draft

_POINTS_PER_PIXEL = 0.75
_SLACK = 1.5  # pixels
_INSTALL_PANGO = {
    "darwin": "brew install pango. If it is installed, set DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib",
    "win32": "install MSYS2, then run in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango. "
    "If it is installed, set WEASYPRINT_DLL_DIRECTORIES=C:\\msys64\\ucrt64\\bin",
}
_DEBIAN = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


@contextmanager
def _timeless() -> Iterator[None]:
    """Without HarfBuzz's subsetter, fonts are stamped with the time unless this is set."""
    given = "SOURCE_DATE_EPOCH" in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        yield
    finally:
        if not given:
            del os.environ["SOURCE_DATE_EPOCH"]


@contextmanager
def _logged() -> Iterator[list[str]]:
    """WeasyPrint reports a bad style only to its logger."""
    messages: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(record.getMessage())

    collector, loggers = Collector(logging.WARNING), [logging.getLogger(name) for name in ("weasyprint", "fontTools")]
    for logger in loggers:
        logger.addHandler(collector)
    try:
        yield messages
    finally:
        for logger in loggers:
            logger.removeHandler(collector)


def _clean_up(fonts: Callable[[], Any]) -> None:
    if still_there := fonts():
        still_there.__del__()


def load_weasyprint() -> Any:
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):  # without Pango it prints a banner
            import weasyprint
            import weasyprint.text.fonts
    except (OSError, ImportError, AttributeError) as error:  # a library that is too old lacks an attribute
        cause, install = " ".join(str(error).split())[:300], _INSTALL_PANGO.get(platform, _DEBIAN)
        message = f"No PDF was made, because WeasyPrint could not load ({cause}). It needs Pango: {install}"
        raise OutputError(message) from None
    return weasyprint


class Printer:
    """Holds WeasyPrint, which is slow to import, and the fonts that the documents share."""

    def __init__(self) -> None:
        self._weasyprint = load_weasyprint()
        self._fonts = self._weasyprint.text.fonts.FontConfiguration()
        self._fonts_are_loaded = False
        # It deletes its temporary copies of the fonts only when it is collected, and the command line exits first.
        atexit.register(_clean_up, weakref.ref(self._fonts))

    def measure(self, draft: Draft) -> "Layout":
        return self.lay_out(draft.html)

    def lay_out(self, html: str) -> "Layout":
        # A page carries all that it needs, so it has no reason to open any file or address.
        fetcher = self._weasyprint.URLFetcher(allowed_protocols={"data"})
        with _logged() as warnings:
            # Parsing the fonts out of each page would take longer than laying it out.
            source = self._weasyprint.HTML(string=html.replace(fonts.embedded(), "", 1), url_fetcher=fetcher)
            try:
                if not self._fonts_are_loaded:
                    self._weasyprint.CSS(string=fonts.from_files(), font_config=self._fonts)
                    self._fonts_are_loaded = True
                return Layout(source, source.render(font_config=self._fonts), warnings)
            except OSError as error:
                message = f"the fonts cannot be unpacked: {error.strerror}; make room in the temporary folder"
                raise OutputError(message) from None


def _letters(text: str) -> Counter[str]:
    return Counter(letter for letter in text.upper() if unicodedata.category(letter)[0] not in "ZC")


def _written_text(element: Any) -> Iterator[str]:
    if not element.tag.endswith(("svg", "footer")):  # on paper, the footer is in the page's margin
        yield element.text or ""
        for child in element:
            yield from _written_text(child)
            yield child.tail or ""


def _placed_text(box: Any, right: float, bottom: float) -> Iterator[str]:
    """The text that lies within its own block and on the paper."""
    if hasattr(box, "text"):
        if box.position_x + box.width <= right + _SLACK and box.position_y + box.height <= bottom + _SLACK:
            yield box.text
        return
    if type(box).__name__ in ("BlockBox", "TableCellBox", "InlineBlockBox"):
        right = min(right, box.border_box_x() + box.border_width())
    for child in getattr(box, "children", ()):
        yield from _placed_text(child, right, bottom)


def _space_out(box: Any, pixels: float) -> float:
    """Moves blocks down as that much padding over each marked one would. Gives how much taller this box comes to."""
    grown = [0.0]
    for child in getattr(box, "children", ()) if type(box).__name__ != "LineBox" else ():
        is_marked = type(child).__name__ == "BlockBox" and SPACED_OUT in child.element.get("class", "").split()
        above = 0 if type(box).__name__ == "TableRowBox" else grown[-1]  # cells are side by side
        child.translate(dy=above + pixels * is_marked)
        grown.append(above + (pixels if is_marked else _space_out(child, pixels)))
    return max(grown)


class Layout:
    def __init__(self, source: Any, document: Any, warnings: list[str]) -> None:
        self._source, self._document = source, document
        self._page_boxes = [page._page_box for page in document.pages]  # WeasyPrint has no public view of its boxes
        self.warnings = warnings

    @cached_property
    def fills(self) -> list[float]:
        """How far down each page its content comes, as a share of its height."""
        fills = []
        for page in self._page_boxes:
            boxes = (box for box in page.children[0].descendants() if type(box).__name__ in ("LineBox", "TableRowBox"))
            bottom = max((box.position_y + box.height for box in boxes), default=page.content_box_y())
            fills.append((bottom - page.content_box_y()) / page.height)
        return fills

    def height_of(self, element_id: str) -> float:
        """In points, for the element with this id."""
        _, top, _, bottom = next(
            page.anchors[element_id] for page in self._document.pages if element_id in page.anchors
        )
        return float(bottom - top) * _POINTS_PER_PIXEL

    @cached_property
    def lost_text(self) -> str:
        """The letters that are in the HTML but clipped, off the page or missing in the layout."""
        placed: Counter[str] = Counter()
        for page in self._page_boxes:
            content = page.children[0]
            right = page.content_box_x() + page.width
            placed += _letters("".join(_placed_text(content, right, page.content_box_y() + page.height)))
        written = _letters("".join(_written_text(self._source.etree_element.find("body"))))
        return "".join((written - placed).elements())

    def pdf(self, spacing: float = 0) -> bytes:
        """Raises `OutputError` rather than give a page with text missing or with boxes for letters.

        `spacing` is a proof's. Laying a whole document out again for its last page would take half a second.
        """
        if spacing:
            _space_out(self._page_boxes[-1].children[0], spacing / _POINTS_PER_PIXEL)
        if self.lost_text:
            raise OutputError("some text would not fit on the page; shorten the longest title, name or word")
        with _logged() as warnings, _timeless():
            pdf: bytes = self._document.write_pdf(pdf_tags=True)
        self.warnings += [warning for warning in warnings if "HarfBuzz" not in warning and "fontTools" not in warning]
        if codes := sorted({code for font in self._document.fonts.values() for code in font.missing}):
            missing = ", ".join(f"{chr(code)} (U+{code:04X})" for code in codes[:10])
            raise OutputError(
                f"no font on this computer has {missing}; install one that does, such as Noto, "
                "or print the HTML page from a browser"
            )
        return pdf
