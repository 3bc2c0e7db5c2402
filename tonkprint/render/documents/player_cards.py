"""Player cards: every rule in force in its short form, on a card for each seat, as large as the card allows."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import Any, Literal, NamedTuple

from tonkprint.render import ending_blocks, turn_blocks
from tonkprint.render.fitting import Measured, Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, MARGIN, POINTS_PER_MM, Job, Rule
from tonkprint.rules.topics import Topic
from tonkprint.wording.endings import tie_is_like_any_catch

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
_SCORING = (Topic.SIDE_BET, Topic.TWO_TONKS, Topic.TIE_FOR_LOWEST, Topic.STAKE, Topic.SCORING, Topic.MATCH)
_PADDING = 3  # mm
_SLACK = 0.99  # of the room, since a browser sets lines a little differently


class Format(NamedTuple):
    sizes: tuple[float, ...]  # of the text, the largest first
    width: int  # mm
    height: int
    down: int  # cards on a page


_POKER = (Format((11, 10.5, 10, 9.6, 9.3, 9, 8.7, 8.4, 8, 7.6, 7.2, 6.8, 6.5), 63, 88, 2),)
_LARGE = (Format((15, LARGE_PRINT), 92, 110, 2), Format((18, 17, 16, 15, LARGE_PRINT), 92, 220, 1))


class CardLine(NamedTuple):
    kind: Literal["heading", "step", "drop", "rule", "ending", "note", "link"]
    text: str = ""
    rules: Sequence[Rule] = ()


class CardSide(NamedTuple):
    lines: Sequence[CardLine]
    size: float


class _Parts(NamedTuple):
    front: list[CardLine]
    back: list[CardLine]
    either: list[list[CardLine]]  # each goes where there is more room

    @property
    def lines(self) -> list[CardLine]:
        return self.front + self.back + [line for lines in self.either for line in lines]


def _parts(job: Job) -> _Parts:
    turn, words = turn_blocks.turn(job), job.words
    endings = [row for row in ending_blocks.rows(job) if row.rule.said.is_ending]

    def listed(rules: Sequence[Rule]) -> list[CardLine]:
        return [CardLine("rule", rules=[rule]) for rule in rules]

    steps = [
        line
        for number, step in enumerate(turn.steps, 1)
        for line in (CardLine("step", str(number), [step.rule]), *listed(step.details))
    ]
    drop = [CardLine("drop", rules=[rule]) for rule in turn.drop.rules]
    rest = job.rules_besides(*turn.topics, *ending_blocks.topics_of(endings))
    setting_up = [rule for rule in rest if rule.said.topic in _SETTING_UP and not rule.said.own]
    scoring = [rule for rule in rest if rule.said.topic in _SCORING]
    others = [rule for rule in rest if rule not in setting_up + scoring]
    if tie_is_like_any_catch(job.voice) and not job.rules.added_to([Topic.TIED_DROP]):
        endings = [row for row in endings if row.rule.said.topic != Topic.TIED_DROP]  # the catch's line says so
    back = []
    for place, row in enumerate(endings, 1):
        later = ending_blocks.topics_of(endings[place:])  # a detail of several rows follows the last of them
        details = job.rules_on(*(rule.said.topic for rule in row.details if rule.said.topic not in later))
        back += [CardLine("ending", rules=[row.rule]), *listed(details)]
    either = [listed(others), listed(scoring), [CardLine("note", words.notes_apply if job.notes else "", setting_up)]]
    return _Parts(
        (drop + steps if turn.drop.comes_first else steps + drop) + listed([*turn.wilds, *turn.claims]),
        [CardLine("heading", words.endings), *back],
        either + ([[CardLine("link", words.scan_me)]] if job.qr_code else []),
    )


class _Galley:
    """Every line, laid out once at every size."""

    def __init__(self, lines: Sequence[CardLine], card: Format, layout: Measured) -> None:
        self._lines, self._card, self._layout = lines, card, layout

    def _fits(self, lines: Sequence[CardLine], size: float) -> bool:
        title = ["title"] if lines[0].kind != "heading" else []
        names = [*title, *map(self._lines.index, lines)]
        used = sum(self._layout.height_of(f"line-{self._card.sizes.index(size)}-{name}") for name in names)
        return used <= (self._card.height - 2 * _PADDING) * POINTS_PER_MM * _SLACK

    def largest(self, lines: Sequence[CardLine]) -> CardSide:
        """Its size is 0 if they fit at none."""
        return CardSide(lines, next((size for size in self._card.sizes if self._fits(lines, size)), 0))

    def two_sides(self, parts: _Parts) -> list[CardSide] | None:
        """Play on the front and the endings on the back, with the smaller type as large as it can be."""

        def ways() -> Iterator[list[CardSide]]:
            for places in product((1, 0), repeat=len(parts.either)):
                sides = [list(parts.front), list(parts.back)]
                for place, lines in zip(places, parts.either, strict=True):
                    sides[place] += lines
                yield list(map(self.largest, sides))

        best = max(ways(), key=lambda sides: sorted(side.size for side in sides))
        return best if all(side.size for side in best) else None

    def flowing(self, lines: Sequence[CardLine]) -> list[CardSide]:
        """On as few sides as it takes."""
        sides: list[list[CardLine]] = [[]]
        for number, line in enumerate(lines):
            needed = lines[number : number + (2 if line.kind == "heading" else 1)]
            if sides[-1] and not self._fits([*sides[-1], *needed], self._card.sizes[-1]):
                sides.append([])
            sides[-1].append(line)
        return [CardSide(side, self.largest(side).size or self._card.sizes[-1]) for side in sides]


def _best_fit(job: Job, parts: _Parts, typesetter: Typesetter) -> tuple[Format, list[CardSide]]:
    lines, formats = parts.lines, _LARGE if job.large_print else _POKER
    for card in formats:
        layout = typesetter.proof("cards", card.sizes[-1], galley=lines, card=card, padding=_PADDING).layout
        if layout is None:
            sides = (parts.front, lines[len(parts.front) :])
            return formats[-1], [CardSide(side, card.sizes[-1]) for side in sides]
        galley = _Galley(lines, card, layout)
        if both := galley.two_sides(parts):
            return card, both
    flowed = galley.flowing(lines)
    if job.qr_code and len(flowed) > 2:  # the code has a card to itself, and crowds nothing
        rules = galley.two_sides(parts._replace(either=parts.either[:-1])) or galley.flowing(lines[:-1])
        return card, [*rules, CardSide(lines[-1:], rules[0].size)]
    return card, flowed


def compose(job: Job, typesetter: Typesetter) -> Proof:
    card, sides = _best_fit(job, _parts(job), typesetter)
    across = int((job.paper.width - 2 * MARGIN) / POINTS_PER_MM // card.width)
    sheets = ceil(job.rules.players[1] / (across * card.down))
    if len(sides) > 1 and len(sides) % 2 and sheets > 1:
        sides.append(CardSide([], sides[0].size))  # so that each front still has its own back
    context: dict[str, Any] = {"sides": sides, "sheets": sheets, "across": across, "card": card, "padding": _PADDING}
    return typesetter.proof("cards", card.sizes[-1], galley=None, **context)
