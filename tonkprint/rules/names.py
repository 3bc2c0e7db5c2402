"""Reading a list of names as people type it. What could be one name or two is reported, never guessed."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any

from tonkprint.rules.kinds import BadValue, Bracketed, Quoted, entry, quoted, read_table, read_text

LONGEST_NAME, MOST_NAMES = 80, 100
_COMMA = "[,;，、；،؛]"
_PAIR = re.compile(r"(?<!\S)(?:(?i:and)|or)(?!\S)|\s*[&+/]\s*")
_AND = re.compile(r"(?i)\s+and\s+")
_LAST_JOINER = re.compile(r"(?i)\s+and\s+|\s*[&+]\s*")
_PART = re.compile(rf"""\s*(?:and\s+|&\s*)?["“]([^"”]*)["”]\s*(?:{_COMMA}|$)|([^{_COMMA[1:-1]}]*)(?:{_COMMA}|$)""")
_SUFFIX = re.compile(r"(?i)[js]r\.?|ii+|iv")


def read_name(value: Any) -> str:
    name = read_text(value, LONGEST_NAME)
    if not name:
        raise BadValue("a name is blank; write it or delete it")
    return name


def nearest_name(key: str, spellings: Mapping[str, str], alike: float = 0.6) -> str:
    """The name whose key is most like this one, or nothing if none is near."""
    return next((spellings[close] for close in get_close_matches(key, spellings, 1, alike)), "")


def needs_quotes(word: str) -> bool:
    """Whether this one word, bare in a list, would be taken for part of the name beside it."""
    return bool(_SUFFIX.fullmatch(word) or _PAIR.search(word))


def read_by_name(value: Any, read_cell: Callable[[Any], Any], example: str) -> dict[str, Any]:
    """A table of names as they were typed, in which `Ray` and `ray` are one player given twice."""
    cells = read_table(value, lambda name: read_name(name).casefold(), read_cell, example).values()
    return dict(zip(map(read_name, value or ()), cells, strict=True))


def _parts(text: str) -> list[str]:
    """Between commas of any script, except inside quotes."""
    found = [Quoted(inside) if inside else bare.strip() for inside, bare in _PART.findall(text)]
    return [part for part in found if part]


def _one_or_more(text: str) -> BadValue:
    return BadValue(
        f"{quoted(text)} could be one name or more; put a comma between names, or give each its own dash, "
        "or put one name in straight quotes"
    )


def _in_running_text(parts: list[tuple[int, str]], *, one_line: bool) -> list[tuple[int, str]]:
    """A list may end in `and` or `&`, as a sentence does. Typed on one line, any `and` parts two names."""
    names = []
    for place, (index, part) in enumerate(parts):
        pieces = [part]
        if not isinstance(part, Quoted):
            if 0 < place == len(parts) - 1:
                pieces = _LAST_JOINER.split(f" {part}", maxsplit=1)
            pieces = [piece for text in pieces for piece in (_AND.split(text) if one_line else [text]) if piece.strip()]
        names += [(index, piece) for piece in pieces]
    return names


def read_names(value: Any, most: int) -> tuple[str, ...]:
    if isinstance(value, dict):
        raise BadValue("takes a list; write [Ruth, Dee]")
    one_line = not isinstance(value, list | tuple)
    parts: list[tuple[int, str]] = []
    for index, item in enumerate(([] if value is None else [value]) if one_line else value):
        with entry(index):
            text = read_text(item, LONGEST_NAME * most, lines=True) if one_line else read_name(item)
            pieces = [Quoted(text)] if isinstance(item, Quoted) and text else _parts(text.replace("\n", ","))
            if len(pieces) > 1 and not (one_line or isinstance(value, Bracketed)):
                raise _one_or_more(text)
            parts += [(index, piece) for piece in pieces]
    if one_line or isinstance(value, Bracketed):
        parts = _in_running_text(parts, one_line=one_line)
    names: dict[str, tuple[int, str]] = {}
    for index, part in parts:
        with entry(index):
            name = read_name(part)
            alone = len(parts) == 1 and len(name.split()) > 2
            if not isinstance(part, Quoted) and (alone or _PAIR.search(name)):
                raise _one_or_more(name)
            if names and not isinstance(part, Quoted) and _SUFFIX.fullmatch(name):
                raise _one_or_more(f"{list(names.values())[-1][1]}, {name}")
            if name.casefold() in names:
                message = f"{quoted(name)} is there twice, so the pad could not tell them apart; add an initial"
                raise BadValue(message, clash=names[name.casefold()][0])
            if len(names) == most:
                raise BadValue(f"there are more than {most} names; remove some")
            names[name.casefold()] = (index, name)
    return tuple(name for _, name in names.values())
