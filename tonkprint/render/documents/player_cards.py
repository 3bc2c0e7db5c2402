"""Player cards: every rule in force in its short form, on a card for each seat."""

from collections.abc import Sequence
from math import ceil
from typing import Any, Literal, NamedTuple

from tonkprint.render import turn_blocks
from tonkprint.render.fitting import Measured, Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, MARGIN, POINTS_PER_MM, Job, Rule
from tonkprint.rules.topics import Topic

# Settled before the cards are in hand.
_SETTING_UP = (
    Topic.PLAYERS,
    Topic.DECK,
    Topic.FIRST_DEALER,
    Topic.NEXT_DEALER,
    Topic.CARDS_DEALT,
    Topic.FIRST_DISCARD,
    Topic.ORDER_OF_PLAY,
)
_SCORING = (Topic.SIDE_BET, Topic.TIED_DROP, Topic.TIE_FOR_LOWEST, Topic.STAKE, Topic.SCORING, Topic.MATCH)
_PADDING = 3.5  # mm


class Format(NamedTuple):
    size: float
    width: int  # mm
    height: int
    down: int  # cards on a page


_POKER = (Format(8, 63, 88, 2), Format(7.2, 63, 88, 2), Format(6.5, 63, 88, 2))
_LARGE = (Format(LARGE_PRINT, 92, 110, 2), Format(LARGE_PRINT, 92, 220, 1))


class CardLine(NamedTuple):
    kind: Literal["heading", "step", "drop", "rule", "ending", "note", "link"]
    text: str = ""
    rules: Sequence[Rule] = ()


def _lines(job: Job) -> list[CardLine]:
    turn, words = turn_blocks.turn(job), job.words
    steps = [CardLine("step", str(number), [step.rule]) for number, step in enumerate(turn.steps, 1)]
    drop = [CardLine("drop", rules=[rule]) for rule in turn.drop]
    rest = job.rules_besides(*turn_blocks.topics_of(turn))
    setting_up = [rule for rule in rest if rule.said.topic in _SETTING_UP and not rule.said.own]
    scoring = [rule for rule in rest if rule.said.topic in _SCORING]
    return [
        *(drop + steps if turn.drop_comes_first else steps + drop),
        *(CardLine("rule", rules=[rule]) for rule in rest if rule not in setting_up + scoring),
        CardLine("heading", words.endings),
        *(CardLine("ending", rules=[rule]) for rule in job.endings),
        *(CardLine("rule", rules=[rule]) for rule in scoring),
        CardLine("note", words.notes_apply if job.notes else "", setting_up),
        *([CardLine("link", words.scan_me)] if job.qr_code else []),
    ]


def _endings_start(lines: Sequence[CardLine]) -> int:
    return next(number for number, line in enumerate(lines) if line.kind == "heading")


def _sides(lines: Sequence[CardLine], layout: Measured, room: float) -> list[list[CardLine]]:
    """Play on the front and the endings on the back, or else as many lines as fit on each side."""
    heights = [layout.height_of(f"line-{number}") for number in range(len(lines))]
    room -= layout.height_of("card-title")
    turn_over = _endings_start(lines)
    if max(sum(heights[:turn_over]), sum(heights[turn_over:])) <= room < sum(heights):
        return [list(lines[:turn_over]), list(lines[turn_over:])]
    sides: list[list[CardLine]] = [[]]
    used = 0.0
    for number, line in enumerate(lines):
        needed = sum(heights[number : number + (2 if line.kind == "heading" else 1)])
        if sides[-1] and used + needed > room:
            sides.append([])
            used = 0
        sides[-1].append(line)
        used += heights[number]
    return sides


def _best_fit(
    lines: list[CardLine], formats: Sequence[Format], typesetter: Typesetter
) -> tuple[Format, list[list[CardLine]]]:
    """The largest print that keeps the endings together, or else that needs only a front and a back."""
    tried, turn_over = [], _endings_start(lines)
    for card in formats:
        layout = typesetter.proof("cards", card.size, galley=lines, card=card, padding=_PADDING).layout
        if layout is None:
            return formats[-1], [lines[:turn_over], lines[turn_over:]]
        sides = _sides(lines, layout, (card.height - 2 * _PADDING) * POINTS_PER_MM)
        if len(sides) == 1 or sides[1:] == [lines[turn_over:]]:
            return card, sides
        tried.append((card, sides))
    return next(((card, sides) for card, sides in tried if len(sides) == 2), tried[-1])


def compose(job: Job, typesetter: Typesetter) -> Proof:
    lines, formats = _lines(job), _LARGE if job.large_print else _POKER
    card, sides = _best_fit(lines, formats, typesetter)
    if job.qr_code and len(sides) > 2 and sides[-1] == lines[-1:]:  # the code has a card to itself, and crowds nothing
        card, sides = _best_fit(lines[:-1], formats, typesetter)
        sides.append(lines[-1:])
    across = int((job.paper.width - 2 * MARGIN) / POINTS_PER_MM // card.width)
    sheets = ceil(job.rules.players[1] / (across * card.down))
    if len(sides) > 1 and len(sides) % 2 and sheets > 1:
        sides.append([])  # so that each front still has its own back
    context: dict[str, Any] = {"sides": sides, "sheets": sheets, "across": across, "card": card, "padding": _PADDING}
    return typesetter.proof("cards", card.size, galley=None, **context)
