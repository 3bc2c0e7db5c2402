"""What is said in, and of, an event file."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from tonkprint.rules.kinds import quoted
from tonkprint.wording import event_day
from tonkprint.wording.grammar import counted, listing

_TABLE = "{Ada: 7, Ben: -3, Cal: -4}"

ABOUT_THE_FILE = "A tournament’s day. Type each round’s score after the player’s name, then run `tonkprint standings`."
ABOUT_BEST = "which score wins under your own scoring: highest or lowest"
NEWER_FILE = "this file is from a newer tonkprint; update tonkprint to read it"
NO_ROUNDS = f"takes a list of rounds, each a list of tables; begin each round with two dashes, as in - - {_TABLE}"
NOT_A_ROUND = f"a round is a list of tables; give its first table two dashes, as in - - {_TABLE}, and each other one"
NOT_A_TABLE = f"a table is its players, each with a colon and any score; write it as in {_TABLE}"
NOT_BY_ROUND = "takes each round’s number with its names; write it as in {1: [Ada], 2: [Ben]}"
BEST_IS_NEEDED = "the scoring is in your own words, so say which score wins; write `best: highest` or `best: lowest`"


def seated_twice(name: str) -> str:
    return f"{quoted(name)} is in this round twice; keep one, or add an initial if they are two people"


def comma_in_a_score(typed: str) -> str:
    return f"a comma has cut {quoted(typed)} off the score before it; put that score in quotes, or write it as in 1.50"


def name_or_score(typed: str) -> str:
    return (
        f"{quoted(typed)} could be a name, or a name and a score with no colon between them; "
        "write a score as in Ben: -3, or put the whole name in quotes"
    )


def no_such_table(players: int, fewest: int, most: int) -> str:
    return (
        f"this table has {counted(players, 'player')}, and a table seats {fewest} to {most}; "
        f"give each table one dash and its own braces, as in - {_TABLE}"
    )


def table_misses_zero(names: Sequence[str], miss: Decimal, unit: str) -> str:
    return f"at the table of {listing(names)}, {event_day.misses_zero(miss, unit)}, and that each loss has a minus sign"


def best_disagrees(best: str | None) -> str:
    return f"under these rules the {best} score wins; delete this line"


def has_scores(file: Path) -> str:
    return (
        f"{file} has scores or other typing in it, and is never overwritten, so nothing was written; "
        "change who plays with `tonkprint reseat`, or give a new event another folder with -o"
    )


def may_have_scores(file: Path) -> str:
    return (
        f"{file} cannot be read, and may hold scores, so nothing was written; move it, or give another folder with -o"
    )
