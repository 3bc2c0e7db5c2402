"""Fitting a document to its pages. Whatever lays the page out is asked how it came out."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

_BARE, _FULL = 0.35, 0.8  # of a page
_CAN_BE_SPACED, _AIMED_AT, _SPACED_TO = 0.55, 0.82, 0.86  # of the last page
_USED = 0.93  # of a page, until one is measured: breaks between blocks waste a little
_RETRIES = 2
SPACED_OUT = "spaced-out"  # a class of blocks
_GROWTH = 1.4  # length goes up about as this power of the text size


class Measured(Protocol):
    """A document that has been laid out, by WeasyPrint or by a browser."""

    @property
    def fills(self) -> list[float]:
        """For each page, how far down its content comes, as a share of its height."""

    def height_of(self, element_id: str) -> float:
        """In points."""


class Draft(NamedTuple):
    """A document to be laid out, and the room that it has inside the margins, in points."""

    html: str
    width: float
    height: float


Measure = Callable[[Draft], Measured]


class Proof(NamedTuple):
    draft: Draft
    layout: Measured | None  # none when there is nothing to measure with
    remark: str = ""  # for the host
    spacing: float = 0  # points over each `SPACED_OUT` block of the last page: in the draft, but not in the layout

    @property
    def html(self) -> str:
        return self.draft.html

    @property
    def pages(self) -> int:
        return len(self.layout.fills) if self.layout else 1

    @property
    def length(self) -> float:
        """In pages, with the last as a fraction."""
        return self.pages - 1 + self.layout.fills[-1] if self.layout else 1

    @property
    def room_left(self) -> float:
        """On the last page, in points, that spacing could take up."""
        last = self.layout.fills[-1] if self.layout else 1
        return max(_SPACED_TO - last, 0) * self.draft.height if last >= _CAN_BE_SPACED else 0

    def spaced_out(self, points: float) -> "Proof":
        style = f"<style>.{SPACED_OUT} {{ padding-top: {points}pt; }}</style>\n</head>"
        html = self.html.replace("</head>", style, 1) if points else self.html
        return self._replace(draft=self.draft._replace(html=html), spacing=points)

    @property
    def bareness(self) -> float:
        """0 for a document with no page nearly empty."""
        return max(_BARE - min(self.layout.fills), 0) if self.layout and self.pages > 1 else 0


def size_for(wanted: float, length: float, size: float) -> float:
    """The text size that would bring a document, of this length in pages at this size, to the length wanted."""
    return round(size * float((wanted / length) ** (1 / _GROWTH)), 1)


def first_on_one_page(proofs: Iterable[Proof]) -> Proof:
    """Or else the last."""
    for proof in proofs:
        if proof.pages == 1:
            break
    return proof


def well_filled(make: Callable[[float], Proof], smallest: float) -> Proof:
    """For text that may not shrink. It grows, to fill a last page that would be bare."""
    best = proof = make(size := smallest)
    for _ in range(_RETRIES):
        if not proof.bareness:
            break
        size = max(size_for(proof.pages - 0.4, proof.length, size), size + 0.2)
        best = min(best, proof := make(size), key=lambda made: (made.pages, made.bareness))
    return best


def on_full_pages(
    make: Callable[[float], Proof], length: float, sizes: tuple[float, float, float], most_pages: int
) -> Proof:
    """`sizes` are the smallest, the best and the largest. `length` is a guess at the best, in pages with no breaks.

    The last page is aimed short, and may be left so: `Proof.room_left` is for spacing it out, which costs no layout.
    """
    smallest, best, largest = sizes
    proofs: dict[float, Proof] = {}

    def shortfall(proof: Proof) -> float:
        *earlier, last = proof.layout.fills if proof.layout else [1]
        return max(proof.pages - most_pages, 0) + max(_FULL - min(earlier, default=1), _CAN_BE_SPACED - last, 0)

    def to_fill_pages(length: float, size: float, used: float) -> float:
        filling = (size_for((pages - 1) * used + _AIMED_AT, length, size) for pages in range(1, most_pages + 1))
        return min(filling, key=lambda one: (max(smallest - one, one - largest, 0), abs(one - best)))

    size = to_fill_pages(length, best, _USED)
    for _ in range(1 + _RETRIES):
        size = min(max(size, smallest), largest)
        while size in proofs:
            size = round(size - 0.2, 1)
        if size < smallest:
            break
        proofs[size] = proof = make(size)
        if proof.layout is None or not shortfall(proof):
            break
        *earlier, last = proof.layout.fills
        if proof.pages <= most_pages and last >= _CAN_BE_SPACED:  # so only an earlier page is short
            size = size_for(_AIMED_AT, min(earlier), size)
        else:
            size = to_fill_pages(sum(earlier) + last, size, sum(earlier) / len(earlier) if earlier else _USED)
    return min(proofs.values(), key=shortfall)
