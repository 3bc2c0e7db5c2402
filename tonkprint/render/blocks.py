"""The pieces that pages are built from. Each has a macro of its own name in templates/blocks.html.

`height` is an estimate, in units of the text size, for a column so many units wide. It lets the first layout of a
page usually be the last; the real layout always has the final word.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import NamedTuple

from tonkprint.render import art
from tonkprint.render.art import Picture
from tonkprint.wording.grammar import plain

LINE = 1.22
_CHARACTER = 0.42  # the average width in running text


def lines(text: str, width: float) -> int:
    return sum(max(ceil((len(plain(part)) + 1) * _CHARACTER / width), 1) for part in text.split("\n"))


class Line(NamedTuple):
    text: str
    marked: bool = False  # it differs from the base ruleset


class Specimen(NamedTuple):
    picture: Picture
    good: bool
    caption: str

    @property
    def width(self) -> float:
        return max(self.picture.width / 10, (len(self.caption) + 2) * _CHARACTER * 0.92) + 1


class Seat(NamedTuple):
    name: str
    action: str
    picture: Picture
    counts: int
    score: str
    won: bool


class Turn(NamedTuple):
    name: str
    picture: Picture
    text: str


@dataclass(frozen=True)
class Prose:
    sentences: Sequence[Line]

    def height(self, width: float) -> float:
        return sum(lines(text, width - marked) * LINE + 0.25 for text, marked in self.paragraphs)

    @property
    def paragraphs(self) -> list[Line]:
        """A house rule stands apart, so that there is no doubt what its star refers to."""
        found: list[Line] = []
        for marked, run in groupby(self.sentences, lambda line: line.marked):
            texts = [line.text for line in run]
            found += [Line(text, marked) for text in (texts if marked else [" ".join(texts)])]
        return found


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]

    def height(self, width: float) -> float:
        return sum(lines(item, width - 1) * LINE + 0.05 for item in self.items) + 0.25


@dataclass(frozen=True)
class Steps:
    steps: Sequence[tuple[Line, bool]]  # each with whether it is the moment for a drop

    def height(self, width: float) -> float:
        return sum(lines(line.text, width - 2) * LINE + 0.3 for line, _ in self.steps) + 0.25


@dataclass(frozen=True)
class Gallery:
    specimens: Sequence[Specimen]

    def rows(self, width: float) -> list[list[Specimen]]:
        rows: list[list[Specimen]] = []
        for specimen in self.specimens:
            if not rows or sum(other.width for other in (*rows[-1], specimen)) > width:
                rows.append([])
            rows[-1].append(specimen)
        return rows

    def height(self, width: float) -> float:
        return len(self.rows(width)) * (art.HEIGHT / 10 + LINE + 0.45)


@dataclass(frozen=True)
class Showdown:
    title: str
    score_heading: str
    seats: Sequence[Seat]
    text: str

    @property
    def name_width(self) -> float:
        return round(min(max(len(seat.name + seat.action) for seat in self.seats) * 0.5 + 1, 8), 1)

    @property
    def score_width(self) -> float:
        return round(min(max(max(len(seat.score) for seat in self.seats) * 0.52 + 0.6, 3.4), 7), 1)

    @property
    def hand_width(self) -> float:
        """What half a page leaves for the cards."""
        return 21.5 - self.name_width - self.score_width

    def height(self, width: float) -> float:
        rows = sum(
            max(
                2.16 * max(len(seat.picture.rows(self.hand_width)), 1),
                lines(f"{seat.name} {seat.action}", self.name_width + 0.5) * LINE,
                lines(seat.score, self.score_width + 0.5) * LINE,
            )
            + 0.25
            for seat in self.seats
        )
        return 2.4 + rows + (lines(self.text, width - 1) * LINE if self.text else 0)


@dataclass(frozen=True)
class Payouts:
    heading: str
    rows: Sequence[tuple[str, str, Line]]  # the ending, how it comes about, and its worth

    @property
    def worth_width(self) -> float:
        return round(min(max(len(worth.text) * 0.52 + 0.9 + worth.marked for *_, worth in self.rows), 11), 1)

    def height(self, width: float) -> float:
        return sum(lines(f"{name}: {how}  {worth.text}", width) * LINE + 0.24 for name, how, worth in self.rows) + 0.4


Block = Prose | Bullets | Steps | Gallery | Showdown | Payouts


class Section(NamedTuple):
    heading: str
    blocks: Sequence[Block]
    aside: str = ""  # at the right of the heading

    def height(self, width: float) -> float:
        return 1.55 * bool(self.heading) + sum(block.height(width) for block in self.blocks)
