"""A message as words, numbers and marks, each with its place."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
NUMBERS = {word: n for n, word in enumerate(_SMALL)} | {word: 10 * n for n, word in enumerate(_TENS, 2)}
NUMBERS |= {"fourty": 40, "fiddy": 50, "fitty": 50, "hundred": 100, "thousand": 1000}

_TOKEN = re.compile(
    r"""(?P<other>https?://\S+ | \d{1,2}:\d\d(?:\ ?[ap]m\b)? | \d{1,2}\ ?(?:[ap]\.?m\b|o['’]?clock)
        | \d{3}[-.]\d{3,4}(?:[-.]\d{4})?\b | \#\d+ | \d{8,})
    | (?P<word>\d{1,2}(?:['’]?s|st|nd|rd|th)\b | [^\W\d_]+(?:['’‘`´&][^\W\d_]+)* | w/o?)
    | (?P<number>[1-9]\d{0,2}(?:,000)+(?!\d) | \d+(?:\.\d{1,2}(?!\d))? | 0,\d\d(?!\d) | (?<![\w.])\.\d\d(?!\d))
    | (?P<dash>(?<=\d)[-–](?=\d))
    | (?P<joint>(?<=\w)[-‐‑](?=\w) | ['’‘"“”«»*_~\u200b-\u200f\u2060-\u2069\ufe0f\ufeff\u0300-\u036f\xad])
    | (?P<mark>\.{2,} | [-=]+> | <= | [\n\r\u2028\u2029] | \S)""",
    re.VERBOSE | re.IGNORECASE,
)
_ITEM_NUMBER = re.compile(r"(?<!\S)[(#]?(\d{1,2})(?:[.)]|\.\))(?=[ \t]+\S|[^\W\d_]{2})")
_SHORTEST_WRAPPED_LINE = 55


class Token(NamedTuple):
    kind: str  # word, number, mark, or other: a time, a telephone number or an address
    text: str  # in lower case, with no apostrophe
    start: int
    end: int
    number: int | Decimal | None = None


def _item_numbers(text: str) -> dict[int, int]:
    """The start and end of each number that only counts off a list: it opens a line, or is next in a line's list."""
    found, following, line = {}, 1, -1
    for match in _ITEM_NUMBER.finditer(text):
        opening = max(text.rfind("\n", 0, match.start()), text.rfind("\r", 0, match.start())) + 1
        before, number = text[opening : match.start()].strip(" \t\ufeff"), int(match[1])
        is_next = number == following and line == opening
        is_listed = (number <= following or "\n" in text) if not before else number == 1 and before[-1] in ":.!"
        if is_next or is_listed:
            found[match.start()], following, line = match.end(), number + 1, opening
    return found


def _is_wrapped(text: str, at: int) -> bool:
    """Whether a mail program, and not the writer, broke the line here."""
    before = text[max(0, at - _SHORTEST_WRAPPED_LINE - 1) : at].removesuffix("\r")
    is_long = len(before) >= _SHORTEST_WRAPPED_LINE and "\n" not in before
    return is_long and text[at : at + 3].removeprefix("\r")[1:2].islower()


def _plain_tokens(text: str) -> Iterator[Token]:
    items, skip_to = _item_numbers(text), 0
    for match in _TOKEN.finditer(text):
        kind, (start, end) = str(match.lastgroup), match.span()
        typed = re.sub("['’‘`´]", "", unicodedata.normalize("NFKC", match[0]).casefold())
        if start in items:
            skip_to = items[start]
            yield Token("mark", "\n", start, start)
        if start < skip_to or kind == "joint":
            continue
        if kind == "number":
            number = Decimal(typed.replace(",", "." if typed.startswith("0,") else ""))
            yield Token(kind, typed, start, end, number if "." in typed or number % 1 else int(number))
        elif kind == "dash":
            yield Token("word", "thru", start, end)
        elif match[0] in "\n\r\u2028\u2029":
            yield from () if _is_wrapped(text, start) else [Token(kind, "\n", start, end)]
        elif typed in NUMBERS:
            yield Token("number", typed, start, end, NUMBERS[typed])
        else:
            yield Token(kind, "…" if typed.startswith("..") else typed, start, end)


def _joined(first: Token, second: Token) -> int | None:
    """Twenty five, two hundred, hundred fifty."""
    if not (isinstance(first.number, int) and isinstance(second.number, int) and second.text in NUMBERS):
        return None
    if second.number >= 100 > first.number:
        return first.number * second.number
    is_round = first.text[-1].isalpha() and first.number >= 20 and first.number % 10 == 0
    return (
        first.number + second.number if is_round and 0 < second.number < (100 if first.number >= 100 else 10) else None
    )


def tokens(text: str) -> list[Token]:
    found: list[Token] = []
    for token in _plain_tokens(text):
        if found and (number := _joined(found[-1], token)):
            first = found.pop()
            token = Token("number", f"{first.text} {token.text}", first.start, token.end, number)
        found.append(token)
    return found
