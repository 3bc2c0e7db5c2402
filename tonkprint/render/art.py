"""Cards as pictures. A whole hand is one SVG, which lays out several times quicker than a box for each card."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from math import atan2, cos, degrees, pi, sin
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from markupsafe import Markup, escape

from tonkprint import resources
from tonkprint.cards import JOKER, RANK_CODES, SUIT_SYMBOLS, Card, is_red, rank_of, suit_of
from tonkprint.engine.spreads import Spread
from tonkprint.render.palette import CREAM, FAINT, INK, RED, Palette
from tonkprint.wording.pages import FACE_DOWN, describe_card
from tonkprint.wording.voice import stood_for

# In tenths of the text size, at a scale of 1.
WIDTH, HEIGHT, OVERLAP, GAP = 25, 35, 12.5, 5
_INDEX = 6.7  # the middle of the strip that an overlapped card shows
_EDGE = 1  # room for the outline

Look = Literal["plain", "new", "uncounted", "tabled"]
_FRAMES: dict[Look, str] = {
    "plain": f'fill="#fff" stroke="{INK}" stroke-width=".7"',
    "new": f'fill="{CREAM}" stroke="{INK}" stroke-width="1.6"',
    "uncounted": f'fill="#fff" stroke="{INK}" stroke-width=".8" stroke-dasharray="2.2 1.6"',
    "tabled": f'fill="#fff" stroke="{FAINT}" stroke-width=".7"',
}


class CardFace(NamedTuple):
    card: Card
    look: Look = "plain"
    stands_for: str = ""  # for a wild, as in `8♥`

    @property
    def description(self) -> str:
        return describe_card(self.card, self.stands_for, new=self.look == "new", uncounted=self.look == "uncounted")


class Picture(NamedTuple):
    shapes: Markup
    width: float
    height: float
    description: str


def _picture(shapes: Iterable[str], width: float, height: float, description: str) -> Picture:
    return Picture(Markup("".join(shapes)), round(width + 2 * _EDGE, 1), height + 2 * _EDGE, description)


@cache
def outlines(name: Literal["symbols", "indices"]) -> dict[str, str]:
    drawing = ElementTree.parse(resources.folder("assets") / f"{name}.svg").getroot()
    return {path.attrib["id"]: path.attrib["d"] for path in drawing}


def _placed(path: str, x: float, y: float, size: float) -> str:
    def moved(point: re.Match[str]) -> str:
        return f"{x + float(point[1]) * size / 100:.2f} {y + float(point[2]) * size / 100:.2f}"

    return re.sub(r"(-?[\d.]+) (-?[\d.]+)", moved, path)


def _letters(sign: str, x: float, baseline: float, size: float) -> str:
    return _placed(outlines("indices")[sign], x, baseline, size)


def _pip(sign: str, middle: float, top: float, size: float) -> str:
    return _placed(outlines("symbols")[sign], middle - size / 2, top, size)


@cache
def _face(face: CardFace, covered: bool) -> str:
    """With its corner at the origin."""
    card, look, stands_for = face
    if card == JOKER:
        symbol, ink = "joker", "".join(_letters(letter, _INDEX, 8.5 + 7 * n, 9) for n, letter in enumerate("JKR"))
    else:
        symbol = SUIT_SYMBOLS[suit_of(card)]
        ink = _letters(RANK_CODES[rank_of(card)], _INDEX, 11.2, 13) + _pip(symbol, _INDEX, 13.2, 9.6)
    if not covered:
        ink += _pip(symbol, 17.5, 4, 10) if stands_for else _pip(symbol, 17, 20.5, 12)
    shapes = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="3" {_FRAMES[look]}/>'
    shapes += f'<path d="{ink}" fill="{RED if is_red(card) else INK}"/>'
    if stands_for:
        rank = stands_for.rstrip(SUIT_SYMBOLS)
        label = _letters("=", 5, 32.4, 9) + _letters(rank, 12, 32.4, 9.5)
        label += _pip(stands_for[-1], 19.7, 26, 6.6) if rank != stands_for else ""
        shapes += f'<rect x="1" y="24.4" width="23" height="9.6" rx="2.2" fill="{INK}"/><path d="{label}" fill="#fff"/>'
    return shapes


def _at(x: float, y: float, shapes: str, turned: float = 0) -> str:
    turn = f" rotate({turned:.1f} {WIDTH / 2} {HEIGHT})" if turned else ""
    return f'<g transform="translate({x + _EDGE:.1f} {y + _EDGE:.1f}){turn}">{shapes}</g>'


def _row(faces: Sequence[CardFace], left: float = 0) -> tuple[str, float]:
    """Overlapped as a hand is held, and where it ends. A wild's label is left in view."""
    shapes = ""
    for face, following in zip(faces, (*faces[1:], None), strict=False):
        covered = following is not None and not face.stands_for
        shapes += _at(left, 0, _face(face, covered))
        left += OVERLAP if covered else WIDTH - bool(following)
    return shapes, left


def _groups(*groups: Sequence[CardFace]) -> Picture:
    shapes, right = [], float(-GAP)
    for group in filter(None, groups):
        drawn, right = _row(group, right + GAP)
        shapes.append(drawn)
    return _picture(shapes, right, HEIGHT, ", ".join(face.description for group in groups for face in group))


def hand(cards: Sequence[Card], *, new: Sequence[Card] = (), uncounted: Sequence[Card] = ()) -> Picture | None:
    if not (cards or new or uncounted):
        return None
    looks: tuple[tuple[Sequence[Card], Look], ...] = ((cards, "plain"), (new, "new"), (uncounted, "uncounted"))
    return _groups(*([CardFace(card, look) for card in group] for group, look in looks))


def _spread_faces(spread: Spread, look: Look, new: Sequence[Card] = ()) -> list[CardFace]:
    return [
        CardFace(
            card,
            "new" if card in new and card not in spread.cards[index + 1 :] else look,
            stood_for(spread, index) if spread.stands_in(index) else "",
        )
        for index, card in enumerate(spread.cards)
    ]


def laid(cards: Spread | Sequence[Card], look: Look = "plain", new: Sequence[Card] = ()) -> Picture:
    """A spread, or cards that someone took for one."""
    if isinstance(cards, Spread):
        return _groups(_spread_faces(cards, look, new))
    return _groups([CardFace(card, look) for card in cards])


def _arrow(start: tuple[float, float], end: tuple[float, float], color: str) -> str:
    (x1, y1), (x2, y2) = start, end
    length = ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
    place = f"translate({x2:.1f} {y2:.1f}) rotate({degrees(atan2(y2 - y1, x2 - x1)):.1f})"
    return f'<path transform="{place}" d="M0 0L-5 2.8V.6H{-length:.1f}V-.6H-5V-2.8Z" fill="{color}"/>'


def hit(cards: Sequence[Card], card: Card, palette: Palette) -> Picture:
    faces, added = [CardFace(card) for card in cards], CardFace(card, "new")
    shapes, right = _row(faces)
    arrow = _arrow((right + 17, HEIGHT / 2 + 1), (right + 4, HEIGHT / 2 + 1), palette.accent)
    description = ", ".join(face.description for face in (*faces, added))
    return _picture((shapes, arrow, _at(right + 19, 0, _face(added, False))), right + 19 + WIDTH, HEIGHT, description)


def _back(palette: Palette) -> str:
    return (
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="3" {_FRAMES["plain"]}/>'
        f'<rect x="2.5" y="2.5" width="20" height="30" rx="1.5" fill="{palette.card_back}"/>'
        f'<path d="{_pip("♦", WIDTH / 2, 11.5, 12)}" fill="{palette.accent}"/>'
    )


def _stack(x: float, y: float, palette: Palette) -> str:
    return "".join(_at(x + 3.2 - 1.6 * layer, y, _back(palette)) for layer in range(3))


def stock(palette: Palette) -> Picture:
    return _picture([_stack(0, 0, palette)], WIDTH + 3.2, HEIGHT, FACE_DOWN)


def discards(under: Card, top: Card, look: Look = "plain") -> Picture:
    shapes = (_at(5, 0, _face(CardFace(under), True), -4), _at(15, 0, _face(CardFace(top, look), False)))
    return _picture(shapes, 15 + WIDTH, HEIGHT, CardFace(top, look).description)


def fan(cards: Sequence[Card]) -> Picture:
    shapes, middle = [], (len(cards) - 1) / 2
    for place, card in enumerate(cards):
        out = place - middle
        shapes.append(
            _at(14 + 9.5 * place, 1 + 0.9 * out * out, _face(CardFace(card), place < len(cards) - 1), 10 * out)
        )
    return _picture(shapes, 28 + 9.5 * (len(cards) - 1) + WIDTH, HEIGHT + 9, ", ".join(map(describe_card, cards)))


class Chair(NamedTuple):
    name: str
    remark: str


_TABLE_WIDTH, _TABLE_HEIGHT, _SMALL = 290, 138, 0.7


_ARROWS = (((118, 15), (174, 15)), ((232, 84), (196, 108)), ((96, 108), (60, 84)))
_ARROWS_FOR_TWO = (((194, 46), (194, 92)), ((98, 92), (98, 46)))


def _label(text: str, x: float, y: float, *, strong: bool) -> str:
    style = f'font-weight="700" fill="{INK}"' if strong else f'fill="{FAINT}"'
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{min(9, 150 / max(len(text), 1)):.1f}" {style}>{escape(text)}</text>'
    )


def table(
    places: Sequence[Chair], cards: int, upcard: Card | None, piles: tuple[str, str], palette: Palette, description: str
) -> Picture:
    """Two or three players just after the deal, with the last place, the dealer's, at the bottom."""
    x, y = _TABLE_WIDTH / 2, _TABLE_HEIGHT / 2
    shapes = [
        f'<rect x="1" y="1" width="{_TABLE_WIDTH}" height="{_TABLE_HEIGHT}" rx="56" fill="{palette.tint}" '
        f'stroke="{palette.accent}" stroke-width="1.2"/><g font-family="Text" text-anchor="middle">'
    ]

    def around(seat: int) -> tuple[float, float]:
        angle = pi / 2 + 2 * pi * (seat + 1) / len(places)
        return x + 112 * cos(angle), y + 43 * sin(angle)

    step = min(9, 56 / cards)
    for seat, (name, remark) in enumerate(places):
        middle, level = around(seat)
        backs = "".join(_at(step * card, 0, _back(palette)) for card in range(cards))
        left = middle - _SMALL * (WIDTH + step * (cards - 1)) / 2
        shapes.append(f'<g transform="translate({left:.1f} {level - 22:.1f}) scale({_SMALL})">{backs}</g>')
        shapes += [_label(name, middle, level + 13, strong=True), _label(remark, middle, level + 22, strong=False)]
    three = len(places) == 3
    shapes += [_arrow(start, end, palette.accent) for start, end in (_ARROWS if three else _ARROWS_FOR_TWO)]
    left, top = (x - 34, y - 42) if three else (x - 104, y - 20)
    shapes += [_stack(left, top, palette), _label(piles[0], left + 15, top + 46, strong=False)]
    if upcard is not None:
        left = 2 * x - left - WIDTH
        shapes += [_at(left, top, _face(CardFace(upcard), False)), _label(piles[1], left + 13, top + 46, strong=False)]
    return _picture((*shapes, "</g>"), _TABLE_WIDTH, _TABLE_HEIGHT, description)
