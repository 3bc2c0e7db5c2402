"""A ruling as a picture that stands alone, for an article or a message."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tonkprint.engine.scoring import POT
from tonkprint.referee.answer import Answer, Paying
from tonkprint.render import art
from tonkprint.render.art import Picture
from tonkprint.render.html import environment
from tonkprint.render.palette import palette_of
from tonkprint.wording import rulings
from tonkprint.wording.grammar import BOLD, END_BOLD, cap, plain

_WIDTH, _NARROWEST, _MARGIN, _GAP = 560, 380, 26, 22
_HAND_SCALE, _TABLE_SCALE = 2.8, 2.1
_TITLE, _VERDICT, _TEXT, _SMALL = 20, 20, 16, 14  # sizes of text
# Of the size. The viewer's own font is used, so these allow for a wide one.
_LETTER, _LINE = 0.54, 1.35
_ARROW = 170


class _Text(NamedTuple):
    x: float
    y: float
    size: int
    runs: list[tuple[str, bool]]  # each with whether it is bold
    style: str = ""


class _Arrow(NamedTuple):
    start: float
    end: float
    y: float
    payer: str
    amount: str
    payee: str


class _Group(NamedTuple):
    name: str
    picture: Picture | None  # none where only a count was given
    note: str = ""

    def width(self, scale: float) -> float:
        return max(
            self.picture.width * scale if self.picture else 0, max(len(self.name), len(self.note)) * _TEXT * _LETTER
        )


@dataclass
class _Drawing:
    """Filled from the top down."""

    width: int
    bottom: float = _MARGIN - 8
    texts: list[_Text] = field(default_factory=list)
    cards: list[tuple[float, float, float, Picture]] = field(default_factory=list)  # x, y and scale
    arrows: list[_Arrow] = field(default_factory=list)
    lines: list[float] = field(default_factory=list)

    def write(self, paragraph: str, size: int, style: str = "") -> None:
        is_bold = False
        for line in textwrap.wrap(paragraph, int((self.width - 2 * _MARGIN) / size / _LETTER), break_on_hyphens=False):
            runs = []
            for run in filter(None, re.split(f"([{BOLD}{END_BOLD}])", line)):
                if run in (BOLD, END_BOLD):
                    is_bold = run == BOLD
                else:
                    runs.append((run, is_bold))
            self.bottom += size * _LINE
            self.texts.append(_Text(_MARGIN, round(self.bottom, 1), size, runs, style))
        self.bottom += size / 4 if paragraph else 0

    def divide(self) -> None:
        self.lines.append(self.bottom + 8)
        self.bottom += 12

    def show(self, groups: Sequence[_Group], scale: float) -> None:
        """Side by side as far as they fit, each under its name and over its note."""
        is_named, is_noted = any(group.name for group in groups), any(group.note for group in groups)
        above = _TEXT * _LINE + 6 if is_named else 0
        cards = max((group.picture.height * scale for group in groups if group.picture), default=0)
        left = float(self.width)
        for group in groups:
            if left + group.width(scale) > self.width - _MARGIN:
                left, top = _MARGIN, self.bottom + 6
                self.bottom = top + above + cards + (_TEXT * _LINE if is_noted else 0) + 2
            if group.picture:
                self.cards.append((round(left, 1), round(top + above, 1), scale, group.picture))
            for text, y, is_bold in ((group.name, top + above - 7, True), (group.note, self.bottom - 5, False)):
                if text:
                    self.texts.append(_Text(round(left + 3, 1), round(y, 1), _TEXT, [(text, is_bold)]))
            left += group.width(scale) + _GAP

    def pay(self, payments: Sequence[tuple[str, str, str]]) -> None:
        start = _MARGIN + max(len(payer) for payer, _, _ in payments) * _TEXT * _LETTER + 14
        for payment in payments:
            self.bottom += 38
            self.arrows.append(
                _Arrow(round(start, 1), round(start + _arrow_for(payments), 1), round(self.bottom - 6, 1), *payment)
            )
        self.bottom += 6


def _arrow_for(payments: Sequence[tuple[str, str, str]]) -> float:
    return max(_ARROW, *(len(amount) * _TEXT * _LETTER + 30 for _, amount, _ in payments))


def _payments(paying: Paying | None) -> list[tuple[str, str, str]]:
    """Payer, amount and payee: one arrow for all that passes between two."""
    if paying is None:
        return []
    owed = Counter[tuple[int, int]]()
    for payment in paying.settlement.payments:
        owed[payment.payer, payment.payee] += payment.stakes
    names = {**dict(enumerate(paying.names)), POT: rulings.THE_POT}
    return [(names[payer], paying.money(stakes), names[payee]) for (payer, payee), stakes in owed.items()]


class RulingPicture(NamedTuple):
    svg: str
    width: int
    height: int


def draw(answer: Answer, title: str, color: str, *, bare: bool = False) -> RulingPicture:
    """A `bare` one has the cards and the verdict alone, and any words of the host's that overrule it."""
    whole = [sorted(spread.cards) for _, spread in answer.spreads]
    hands = [_Group(name, art.hand(cards), note) for name, cards, note in answer.hands if sorted(cards) not in whole]
    spreads = [_Group(caption, art.laid(spread)) for caption, spread in answer.spreads]
    payments, spread_scale = [] if bare else _payments(answer.paying), _TABLE_SCALE if hands else _HAND_SCALE
    widths = [group.width(_HAND_SCALE) for group in hands] + [group.width(spread_scale) for group in spreads]
    widths.append(min(sum(widths) + _GAP * len(widths), _WIDTH - 2 * _MARGIN))
    if payments:
        letters = max(len(payer) for payer, _, _ in payments) + max(len(payee) for _, _, payee in payments)
        widths.append(letters * _TEXT * _LETTER + _arrow_for(payments) + 28)
    drawing = _Drawing(round(max(_NARROWEST if bare else _WIDTH, max(widths, default=0) + 2 * _MARGIN)))

    if not bare:
        drawing.write(title, _TITLE, "title")
        drawing.divide()
        for line in answer.story:
            drawing.write(line, _SMALL)
    drawing.show(hands, _HAND_SCALE)
    drawing.show(spreads, spread_scale)
    drawing.bottom += 4
    for line in (*answer.overruling, *answer.plays):
        drawing.write(line, _TEXT)
    drawing.write(cap(answer.verdict), _VERDICT)
    if payments:
        drawing.pay(payments)
    if answer.paying and not bare:
        drawing.write(answer.paying.net, _TEXT)
    if answer.grounds and not bare:
        drawing.divide()
        for line in answer.grounds:
            drawing.write(line, _SMALL, "faint")

    told = (*answer.overruling, answer.verdict) if bare else answer.explanation()
    description = plain(" ".join((*(() if bare else answer.story), *answer.listed_hands, *told)))
    height, template = round(drawing.bottom + _MARGIN - 4), environment().get_template("ruling.svg")
    svg = template.render(
        drawing=drawing, height=height, margin=_MARGIN, palette=palette_of(color), description=description
    )
    return RulingPicture(svg, drawing.width, height)
