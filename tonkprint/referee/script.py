"""A scripted hand as it is written: a file for `check play`, or an item of `examples:`."""

from collections.abc import Callable
from typing import Annotated, Any, get_args

from tonkprint.engine.endings import Ending
from tonkprint.rules import kinds
from tonkprint.rules.card_kinds import TOP_COUNT
from tonkprint.rules.kinds import BadValue, Kind, entry, items, read_text, read_whole, text
from tonkprint.rules.names import read_by_name, read_name
from tonkprint.rules.section import Section, option

LONGEST_TITLE, LONGEST_NOTE = 200, 1000
MOST_MOVES = 500
_LONGEST_LINE = 1000

_TEXT = {"type": "string"}
_TEXTS = {"type": ["string", "array", "null"], "items": _TEXT}


def _read_card_text(value: Any) -> str:
    parts = value if isinstance(value, list) else [value]
    return " ".join(read_text(part, _LONGEST_LINE) for part in parts)


def _read_spread_texts(value: Any) -> tuple[str, ...]:
    spreads = [_read_card_text(spread) for spread in items(value, "[7H 8H 9H]", ";")]
    one_card_each = all(len(spread) <= len("joker") and " " not in spread for spread in spreads)
    return (" ".join(spreads),) if spreads and one_card_each else tuple(spreads)


def _by_player(read_cell: Callable[[Any], Any], example: str) -> Callable[[Any], Any]:
    return lambda value: tuple(read_by_name(value, read_cell, example).items())


def _read_moves(value: Any) -> tuple[str, ...]:
    lines = items(value, "each move on its own line, after a dash", "\n")
    if len(lines) > MOST_MOVES:
        raise BadValue(f"has {len(lines):,} moves; keep it to {MOST_MOVES}")
    moves = []
    for index, line in enumerate(lines):
        with entry(index):
            words = next(iter(line.items())) if isinstance(line, dict) and len(line) == 1 else [line]  # `West: draws`
            moves.append(" ".join(read_text(part, _LONGEST_LINE) for part in words))
    return tuple(moves)


def _read_winners(value: Any) -> tuple[str, ...]:
    return tuple(map(read_name, items(value, "[West]")))


def _read_counts(value: Any) -> tuple[int, ...] | tuple[tuple[str, int], ...]:
    if isinstance(value, dict):
        return tuple((read_name(name), read_whole(count, 0, TOP_COUNT)) for name, count in value.items())
    return tuple(read_whole(count, 0, TOP_COUNT) for count in items(value, "[5, 9, 12]", r"[,\s]+"))


_ENDINGS = kinds.choice((*get_args(Ending), "none"), knock="drop", tonk="tonk_out")
_ENDING = Kind(lambda value: _ENDINGS.read(value or "none"), _ENDINGS.schema, _ENDINGS.takes)
_CARDS = Kind(_read_card_text, _TEXTS, "cards")
_HANDS = Kind(
    _by_player(_read_card_text, "West: 7H 7D 7C 5S 2S"),
    {"type": "object", "additionalProperties": _TEXTS},
    "name: cards",
)
_TABLE = Kind(
    _by_player(_read_spread_texts, "North: [JS QS KS]"),
    {"type": ["object", "null"], "additionalProperties": {"type": ["array", "string", "null"]}},
    "name: a list of spreads",
)
_MOVES = Kind(_read_moves, {**_TEXTS, "maxItems": MOST_MOVES}, "a list of moves", one_to_a_line=True)
_WINNERS = Kind(_read_winners, {"type": ["array", "string"]}, "a list of names")
_COUNTS = Kind(_read_counts, {"type": ["array", "object"]}, "a list in turn order, or name: count")


class Expect(Section):
    legal: Annotated[bool, kinds.FLAG] = option(True, "`false` marks an example of what may not be done.")
    ending: Annotated[str | None, _ENDING] = option(None, "How the hand ends.")
    winners: Annotated[tuple[str, ...] | None, _WINNERS] = option(None, "Who wins.")
    counts: Annotated[tuple[Any, ...] | None, _COUNTS] = option(None, "Everyone's count at the end.")


class Script(Section):
    title: Annotated[str, text(LONGEST_TITLE)] = option("", "The example's heading.")
    note: Annotated[str, text(LONGEST_NOTE, lines=True)] = option("", "Printed with the example.")
    hands: Annotated[tuple[tuple[str, str], ...], _HANDS] = option((), "In turn order. The first is to move.")
    table: Annotated[tuple[tuple[str, tuple[str, ...]], ...], _TABLE] = option((), "Spreads already down, by owner.")
    upcard: Annotated[str, _CARDS] = option("", "The top discard, or several with the top one first.")
    stock: Annotated[str, _CARDS] = option("", "The top of the stock, top card first. Unnamed cards lie beneath.")
    stock_left: Annotated[int | None, kinds.whole(0, 108)] = option(None, "How many cards the stock holds in all.")
    moves: Annotated[tuple[str, ...], _MOVES] = option((), "One to a line, as in `West discards 2S`.")
    expect: Expect = option(Expect(), "What should happen. A mismatch is reported.")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.hands)
