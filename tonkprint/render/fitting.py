"""Fitting a document to its pages. Whatever lays the page out is asked how it came out."""

from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple, Protocol

_BARE = 0.35  # of a page
_SPARE = 0.12  # of a page: breaks between blocks waste a little
_RETRIES = 2
_GROWTH = 1.7  # length goes up about as this power of the text size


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

    def misfit(self, most_pages: float) -> float:
        """0 for a document within its limit with no page nearly empty."""
        bareness = max(_BARE - min(self.layout.fills), 0) if self.layout and self.pages > 1 else 0
        return max(self.pages - most_pages, 0) + bareness

    def size_for(self, length: float, size: float) -> float:
        """The text size that would bring this proof, made at `size`, to this length in pages."""
        return round(size * float((length / self.length) ** (1 / _GROWTH)), 1)


def first_on_one_page(proofs: Iterable[Proof]) -> Proof:
    """Or else the last."""
    for proof in proofs:
        if proof.pages == 1:
            break
    return proof


def well_filled(make: Callable[[float], Proof], size: float, smallest: float, most_pages: float = inf) -> Proof:
    """Shrinks the text to lose a page that is bare or over the limit or, where that would be too small, grows it."""
    best = proof = make(size)
    fuller: dict[int, float] = {}  # by the number of pages: a size that should fill the last one
    for _ in range(_RETRIES):
        if not proof.misfit(most_pages):
            break
        fuller.setdefault(proof.pages, proof.size_for(proof.pages - 0.4, size))
        smaller = proof.size_for(min(proof.pages - 1, most_pages) - _SPARE, size)
        if smaller >= smallest or (proof.pages > most_pages and size > smallest):
            size = max(min(smaller, size - 0.2), smallest)
        elif proof.misfit(inf):
            size = max(fuller[proof.pages], size + 0.2)
        else:
            break
        proof = make(size)
        best = min(best, proof, key=lambda made: made.misfit(most_pages))
    return best
