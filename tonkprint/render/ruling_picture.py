"""A ruling as a picture that stands alone, for an article or a message."""

import re
import textwrap
from dataclasses import replace
from typing import NamedTuple

from tonkprint.referee.answer import Answer
from tonkprint.render import art
from tonkprint.render.html import environment
from tonkprint.render.palette import palette_of
from tonkprint.wording.grammar import BOLD, END_BOLD, plain

# The viewer's own font is used, so these allow for a wide one.
_WIDTH, _MARGIN, _LETTER, _LINE, _CARD_SCALE = 560, 24, 8.1, 20, 1.5


class _Text(NamedTuple):
    y: float
    runs: list[tuple[str, bool]]  # each with whether it is bold


def _wrapped(lines: list[str], top: float, letters: int) -> tuple[list[_Text], float]:
    texts, strong = [], False
    for line in lines:
        for part in textwrap.wrap(line, letters, break_on_hyphens=False):
            runs = []
            for run in filter(None, re.split(f"([{BOLD}{END_BOLD}])", part)):
                if run in (BOLD, END_BOLD):
                    strong = run == BOLD
                else:
                    runs.append((run, strong))
            top += _LINE
            texts.append(_Text(top, runs))
        top += _LINE / 4
    return texts, top


def svg(answer: Answer, title: str, color: str) -> str:
    pictures = [(row, art.hand(row.cards)) for row in answer.hands]
    widest = max((picture.width * _CARD_SCALE for _, picture in pictures if picture), default=0)
    width = max(_WIDTH, widest + 2 * _MARGIN)
    letters = int((width - 2 * _MARGIN) / _LETTER)
    heading, top = _wrapped([title], _MARGIN - 4, int(letters * 0.8))
    texts, hands, rule = [], [], top + 4
    top += 8
    for row, picture in pictures:
        label, top = _wrapped(
            [f"{BOLD}{row.name}{END_BOLD}  {row.note}".strip()] if row.name or row.note else [], top, letters
        )
        texts += label
        if picture:
            hands.append((top + 2, picture))
            top += picture.height * _CARD_SCALE + 6
    rest, top = _wrapped([*answer.story, *answer.explanation()], top + 4, letters)
    return (
        environment()
        .get_template("ruling.svg")
        .render(
            width=width,
            height=top + _MARGIN - 6,
            margin=_MARGIN,
            rule=rule,
            scale=_CARD_SCALE,
            palette=palette_of(color),
            description=" ".join(plain(line) for line in replace(answer, place=None).lines),
            heading=heading,
            texts=texts + rest,
            hands=hands,
        )
    )
