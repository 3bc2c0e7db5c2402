"""The kinds of value that are particular to Tonk: ranks, seats, hand sizes, totals, multiples and terms."""

import re
from typing import Any

from tonkprint.cards import JOKER, RANK_CODES, RANK_NAMES, RANKS
from tonkprint.rules import kinds
from tonkprint.rules.kinds import (
    BadValue,
    Kind,
    entry,
    integer_schema,
    normalize,
    quoted,
    read_table,
    read_whole,
    scalar,
)

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
FEWEST_CARDS, MOST_CARDS = 3, 13
FEWEST_RANKS = 5
TOP_VALUE = TOP_MULTIPLE = 100
TOP_COUNT = MOST_CARDS * TOP_VALUE
MULTIPLES = {"single": 1, "double": 2, "triple": 3}

Pairs = tuple[tuple[int, int], ...]
Tiers = tuple[tuple[int, int | None], ...]  # total, and its multiple if it has one of its own

_RANK_WORDS = {
    **{code.lower(): rank for rank, code in enumerate(RANK_CODES)},
    **{name: rank for rank, name in enumerate(RANK_NAMES)},
    **{word: rank for rank, word in enumerate(kinds.NUMBER_WORDS) if rank > 1},
    "t": 10,
    "deuce": 2,
}
_RANK_PATTERN = f"{kinds.spellings(_RANK_WORDS)}(?:'?[Ss]|[Ee][Ss])?"
_RANK_SCHEMA = {"anyOf": [{"enum": [*range(2, 11), *RANK_NAMES]}, kinds.text_like(_RANK_PATTERN)]}


def _read_rank(value: Any) -> int:
    wanted = "ace, 2 to 10, jack, queen, king or joker"
    typed = scalar(value, wanted)
    for word in (typed.lower(), re.sub("['’]?s$", "", typed.lower()), typed.lower().removesuffix("es")):
        if word in _RANK_WORDS:
            return _RANK_WORDS[word]
    raise BadValue(f"{quoted(typed)} is not a rank; write {wanted}")


def _read_ranks(value: Any) -> tuple[int, ...]:
    if kinds.is_nothing(value):
        return ()
    ranks = set()
    for index, item in enumerate(kinds.items(value, "ranks in brackets, as in [2, 3]", r"[,\s]+(?:and\s+)?")):
        with entry(index):
            ranks.add(_read_rank(item))
    return tuple(sorted(ranks))


def _read_removed_ranks(value: Any) -> tuple[int, ...]:
    ranks = _read_ranks(value)
    if JOKER in ranks:
        raise BadValue("jokers are counted apart; take joker out of this list and set deck.jokers to 0")
    if len(RANKS) - len(ranks) < FEWEST_RANKS:
        raise BadValue(f"leaves {len(RANKS) - len(ranks)} ranks in the deck; keep at least {FEWEST_RANKS}")
    return ranks


def _write_rank(rank: int) -> int | str:
    return rank if RANK_NAMES[rank].isdigit() else RANK_NAMES[rank]


def _write_ranks(ranks: tuple[int, ...]) -> list[int | str]:
    return [_write_rank(rank) for rank in ranks]


EVERY_RANK = _write_ranks((*RANKS, JOKER))  # as a file spells them
_RANKS_IN_A_LINE = kinds.text_like(f"{_RANK_PATTERN}(?:[, ]+(?:and +)?{_RANK_PATTERN})+")
_RANKS_SCHEMA = {
    "anyOf": [{"type": "array", "items": _RANK_SCHEMA}, _RANK_SCHEMA, _RANKS_IN_A_LINE, *kinds.NOTHING_SCHEMAS]
}
RANK_LIST = Kind(_read_ranks, _RANKS_SCHEMA, "a list of ranks, such as `[2, joker]`", _write_ranks)
REMOVED_RANKS = Kind(_read_removed_ranks, _RANKS_SCHEMA, "a list of ranks, such as `[8, 9, 10]`", _write_ranks)


def _read_values(value: Any) -> Pairs:
    table = read_table(value, _read_rank, lambda cell: read_whole(cell, 0, TOP_VALUE), "{2: 25, king: 13}")
    return tuple(sorted(table.items()))


VALUES = Kind(
    _read_values,
    {"type": ["object", "null"], "propertyNames": _RANK_SCHEMA, "additionalProperties": integer_schema(0, TOP_VALUE)},
    f"rank: value (0 to {TOP_VALUE}), such as `{{2: 25, king: 13}}`",
    lambda values: {_write_rank(rank): value for rank, value in values},
    merges=True,
)


def _read_seat_count(value: Any) -> int:
    return read_whole(value, FEWEST_PLAYERS, MOST_PLAYERS)


def _read_players(value: Any) -> tuple[int, int]:
    ends = kinds.items(value, "a range, as in 2-4", r"\s*(?:[-–—]|\.\.|\bto\b)\s*")
    if any(re.search(r"[^\W\d]", str(end)) and str(end).lower() not in kinds.NUMBER_WORDS for end in ends):
        raise BadValue("takes how many play, as in 2-4; who is playing goes under `names`")
    if len(ends) not in (1, 2):
        raise BadValue("takes one number or a range; write it as in 4 or 2-4")
    low, high = _read_seat_count(ends[0]), _read_seat_count(ends[-1])
    if low > high:
        raise BadValue(f"the range runs backwards; write {high}-{low}")
    return low, high


PLAYERS = Kind(
    _read_players,
    {"anyOf": [integer_schema(FEWEST_PLAYERS, MOST_PLAYERS), kinds.text_like("[2-8] *(?:[-–—]|to) *[2-8]")]},
    f"a number or a range, from {FEWEST_PLAYERS} to {MOST_PLAYERS}",
    lambda ends: ends[0] if ends[0] == ends[1] else f"{ends[0]}-{ends[1]}",
)


def _read_hand_size(value: Any) -> int | Pairs:
    if isinstance(value, dict):
        sizes = read_table(value, _read_seat_count, lambda cell: read_whole(cell, FEWEST_CARDS, MOST_CARDS), "")
        return tuple(sorted(sizes.items()))
    return read_whole(value, FEWEST_CARDS, MOST_CARDS)


_SIZE_SCHEMA = integer_schema(FEWEST_CARDS, MOST_CARDS)
HAND_SIZE = Kind(
    _read_hand_size,
    {
        "anyOf": [
            _SIZE_SCHEMA,
            {"type": "object", "propertyNames": {"pattern": "^[2-8]$"}, "additionalProperties": _SIZE_SCHEMA},
        ]
    },
    f"{FEWEST_CARDS} to {MOST_CARDS}, or players: cards, such as `{{2: 9, 3: 7, 4: 5}}`",
    lambda size: size if isinstance(size, int) else dict(size),
)


def _read_multiple(value: Any) -> int:
    typed = scalar(value, "a number, or single, double or triple").lower()
    return MULTIPLES.get(typed) or read_whole(re.sub(r"^[x×]\s*(?=\d)|(?<=\d)\s*[x×]$", "", typed), 0, TOP_MULTIPLE)


_MULTIPLE_SCHEMA = {
    "anyOf": [
        integer_schema(0, TOP_MULTIPLE),
        *kinds.words_schema(list(MULTIPLES)),
        kinds.text_like("(?:[x×] ?[0-9]+|[0-9]+ ?[x×])"),
    ]
}
MULTIPLE = Kind(_read_multiple, _MULTIPLE_SCHEMA, f"0 to {TOP_MULTIPLE}, `single`, `double`, `triple`")


def optional_multiple(off: str, least: int) -> Kind:
    """`off` is the word for having none."""

    def read(value: Any) -> int | None:
        if value is None or normalize(str(value)) == off or (least and kinds.is_nothing(value)):
            return None
        return read_whole(_read_multiple(value), least, TOP_MULTIPLE)

    schema = {"anyOf": [_MULTIPLE_SCHEMA, *kinds.words_schema([off]), *(kinds.NOTHING_SCHEMAS if least else [])]}
    return Kind(read, schema, f"`{off}`, or a multiple", lambda multiple: off if multiple is None else multiple)


def _read_total(value: Any) -> int:
    return read_whole(value, 0, TOP_COUNT)


def _read_tiers(value: Any) -> Tiers:
    if isinstance(value, dict):
        return tuple(sorted(read_table(value, _read_total, _read_multiple, "").items()))
    if kinds.is_nothing(value):
        return ()
    if re.fullmatch(r"\d+ *[-–] *\d+", str(value)):
        raise BadValue("takes no range; list each total, as in [49, 50], or for low_tonk give just the highest")
    totals = set()
    for index, item in enumerate(kinds.items(value, "[49, 50]", r"[,\s]+(?:or\s+)?")):
        with entry(index):
            totals.add(_read_total(item))
    return tuple((total, None) for total in sorted(totals))


def _write_tiers(tiers: Tiers) -> Any:
    if not tiers:
        return "none"
    return [total for total, _ in tiers] if tiers[0][1] is None else dict(tiers)


_TOTAL_SCHEMA = integer_schema(0, TOP_COUNT)
TIERS = Kind(
    _read_tiers,
    {
        "anyOf": [
            *kinds.NOTHING_SCHEMAS,
            kinds.text_like("[0-9]+(?:[, ]+(?:or +)?[0-9]+)+"),
            _TOTAL_SCHEMA,
            {"type": "array", "items": _TOTAL_SCHEMA},
            {"type": "object", "propertyNames": {"pattern": "^[0-9]+$"}, "additionalProperties": _MULTIPLE_SCHEMA},
        ]
    },
    "`none`, a total, a list of totals, or total: multiple",
    _write_tiers,
)

_LONGEST_TERM = 24
_HAS_LOST_AN_E = re.compile(
    r"^[^aeiou]*[aeiou][^aeiouwxy]$"  # tak, fir
    r"|(?:[cuv]|[^s]s|[^z]z|[bcdfgkptz]l)$"  # plac, rais, freez, tabl
    r"|(?:[^aeiou](?:ar|ir|ur|at|id|ud|ut)|[dr]g|eng|chang)$"  # declar, retir, divid, merg, challeng
)


def _plain_verb(word: str) -> str:
    """People say "we call it going down", but sentences are made from "go down". A ring or a sting stays."""
    stem = word.removesuffix("ing")
    if stem == word or not re.search("[aeiouy]", stem):
        return word
    if re.search(r"([bdgmnpt])\1$", stem) and stem != "add":
        return stem[:-1]
    return f"{stem}e" if _HAS_LOST_AN_E.search(stem) else stem


def _read_term(value: Any) -> str:
    term = " ".join(kinds.read_text(scalar(value, "a word, as in knock"), _LONGEST_TERM).lower().split())
    if not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", term):
        raise BadValue(f"{quoted(term)} cannot be fitted into a sentence; use letters only, as in knock or lay off")
    first, space, rest = term.partition(" ")
    return _plain_verb(first) + space + rest


TERM = Kind(_read_term, {"type": "string", "maxLength": _LONGEST_TERM}, "a word or short phrase")
