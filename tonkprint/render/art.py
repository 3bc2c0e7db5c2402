"""Cards as pictures. A whole hand is one SVG, which lays out several times quicker than a box for each card."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from tonkprint import resources
from tonkprint.cards import JOKER, RANK_CODES, SUIT_SYMBOLS, Card, is_red, rank_of, suit_of
from tonkprint.engine.spreads import Spread
from tonkprint.wording.voice import spoken, stood_for

# In tenths of the text size.
WIDTH, HEIGHT, GAP, WIDE_GAP, TAB = 18, 25, 1.2, 5, 19
HAND_SCALE = 0.8  # a player's hand is drawn smaller than a specimen
INK, RED = "#16181d", "#b3202c"

Look = Literal["plain", "new", "uncounted"]


class Face(NamedTuple):
    card: Card
    x: float
    look: Look
    stands_for: str
    rank: str
    symbol: str  # a path
    colour: str


class Picture(NamedTuple):
    faces: tuple[Face, ...]

    @property
    def width(self) -> float:
        return round(self.faces[-1].x + WIDTH + TAB * bool(self.faces[-1].stands_for), 1) if self.faces else 0

    @property
    def description(self) -> str:
        said = {"plain": "", "new": " (new)", "uncounted": " (not counted)"}
        return ", ".join(spoken(f.card) + f" as {f.stands_for}" * bool(f.stands_for) + said[f.look] for f in self.faces)

    def rows(self, room: float) -> list["Picture"]:
        """In even rows no wider than `room` text sizes, give or take a little shrinking."""
        each = ceil(len(self.faces) / max(ceil(self.width * HAND_SCALE / 10 / (room * 1.15)), 1)) or 1
        rows = [self.faces[start : start + each] for start in range(0, len(self.faces), each)]
        return [Picture(tuple(face._replace(x=round(face.x - row[0].x, 1)) for face in row)) for row in rows]


@cache
def symbol_paths() -> dict[str, str]:
    drawing = ElementTree.parse(resources.folder("assets") / "symbols.svg").getroot()
    return {path.attrib["id"]: path.attrib["d"] for path in drawing}


def _picture(cards: Iterable[tuple[Card, Look, str]]) -> Picture:
    faces: list[Face] = []
    x = 0.0
    for card, look, stands_for in cards:
        if faces:
            x += GAP if look == faces[-1].look else WIDE_GAP
        rank, symbol = ("JKR", "joker") if card == JOKER else (RANK_CODES[rank_of(card)], SUIT_SYMBOLS[suit_of(card)])
        faces.append(
            Face(card, round(x, 1), look, stands_for, rank, symbol_paths()[symbol], RED if is_red(card) else INK)
        )
        x += WIDTH + TAB * bool(stands_for)
    return Picture(tuple(faces))


def draw(cards: Sequence[Card], *, new: Sequence[Card] = (), uncounted: Sequence[Card] = ()) -> Picture:
    groups: tuple[tuple[Sequence[Card], Look], ...] = ((cards, "plain"), (new, "new"), (uncounted, "uncounted"))
    return _picture((card, look, "") for group, look in groups for card in group)


def draw_spread(spread: Spread, new: Sequence[Card] = ()) -> Picture:
    """Each wild shows what it stands for."""
    return _picture(
        (card, "new" if card in new and not spread.cards[index + 1 :].count(card) else "plain", stands_for)
        for index, card in enumerate(spread.cards)
        for stands_for in [stood_for(spread, index) if spread.stands_in(index) else ""]
    )
