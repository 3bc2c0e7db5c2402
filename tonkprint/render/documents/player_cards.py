"""Player cards: every rule in force in its short form, on a card for each seat."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

from tonkprint.render import turn_blocks
from tonkprint.render.fitting import Measured, Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, MARGIN, POINTS_PER_MM, Job, Rule
from tonkprint.rules.topics import Topic

# Settled before the cards are in hand.
SETTING_UP = (
    Topic.PLAYERS,
    Topic.DECK,
    Topic.FIRST_DEALER,
    Topic.NEXT_DEALER,
    Topic.CARDS_DEALT,
    Topic.FIRST_DISCARD,
    Topic.ORDER_OF_PLAY,
)
_POKER, _LARGE = (63, 88), (92, 112)  # mm
_PADDING = 3.5  # mm
_SIZES = (8, 7)


class Line(NamedTuple):
    kind: Literal["heading", "step", "drop", "rule", "ending", "note"]
    text: str = ""
    rule: Rule | None = None


def _lines(job: Job) -> list[Line]:
    turn, words = turn_blocks.turn(job), job.words
    steps = [Line("step", str(number), step.rule) for number, step in enumerate(turn.steps, 1)]
    drop = [Line("drop", rule=rule) for rule in turn.drop]
    rest = job.rules_besides(*turn_blocks.topics_of(turn))
    return [
        Line("heading", words.your_turn),
        *(drop + steps if turn.drop_comes_first else steps + drop),
        *(Line("rule", rule=rule) for rule in rest if rule.said.topic not in SETTING_UP),
        Line("heading", words.endings),
        *(Line("ending", rule=rule) for rule in job.endings),
        Line("heading", words.set_up),
        *(Line("rule", rule=rule) for rule in rest if rule.said.topic in SETTING_UP),
        *([Line("note", words.notes_apply)] if job.notes else []),
    ]


def _endings_start(lines: Sequence[Line]) -> int:
    return next(number for number, line in enumerate(lines) if line.kind == "ending") - 1


def _sides(lines: Sequence[Line], layout: Measured, room: float) -> list[list[Line]]:
    """Play on the front and the endings on the back, or else as many lines as fit on each side."""
    heights = [layout.height_of(f"line-{number}") for number in range(len(lines))]
    room -= layout.height_of("card-title")
    turn_over = _endings_start(lines)
    if max(sum(heights[:turn_over]), sum(heights[turn_over:])) <= room < sum(heights):
        return [list(lines[:turn_over]), list(lines[turn_over:])]
    sides: list[list[Line]] = [[]]
    used = 0.0
    for number, line in enumerate(lines):
        needed = sum(heights[number : number + (2 if line.kind == "heading" else 1)])
        if sides[-1] and used + needed > room:
            sides.append([])
            used = 0
        sides[-1].append(line)
        used += heights[number]
    return sides


def compose(job: Job, typesetter: Typesetter) -> Proof:
    lines, (width, height) = _lines(job), _LARGE if job.large_print else _POKER
    card = {"width": width, "height": height, "padding": _PADDING}
    for size in (LARGE_PRINT,) if job.large_print else _SIZES:
        layout = typesetter.proof("cards", size, galley=lines, **card).layout
        if layout is None:
            half = _endings_start(lines)
            sides, size = [lines[:half], lines[half:]], size if job.large_print else _SIZES[-1]
            break
        sides = _sides(lines, layout, (height - 2 * _PADDING) * POINTS_PER_MM)
        if len(sides) <= 2:
            break
    across, down = int((job.paper.width - 2 * MARGIN) / POINTS_PER_MM // width), 2
    if len(sides) > 1 and len(sides) % 2:
        sides.append([])  # so that each front still has its own back
    sheets = ceil(job.rules.players[1] / (across * down))
    return typesetter.proof("cards", size, galley=None, sides=sides, sheets=sheets, across=across, down=down, **card)
