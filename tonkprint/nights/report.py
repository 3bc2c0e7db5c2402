"""A scored night, told as a table and given as data."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from tonkprint.nights.scorekeeper import Line, Scorekeeper
from tonkprint.nights.settling import Transfer, transfers
from tonkprint.referee.answer import Answer
from tonkprint.wording import night
from tonkprint.wording.amounts import json_number
from tonkprint.wording.grammar import aligned, bold, isolated


def _owed(keeper: Scorekeeper) -> list[Transfer]:
    return transfers(keeper.balances) if keeper.rules.scoring.for_money else []


def standing(keeper: Scorekeeper) -> list[str]:
    """Who is out, who has won or deals next, and what becomes of the pot."""
    words, totals = keeper.words, keeper.totals
    told = [words.out(keeper.out)] if keeper.out and not keeper.winners else []
    if keeper.winners:
        told.append(words.won(keeper.winners))
    elif keeper.is_short:
        told.append(words.too_few)
    elif keeper.dealer:
        told.append(words.deals_next(keeper.dealer))
    if keeper.pot:
        shares = {name: balance - totals[name] for name, balance in keeper.balances.items() if balance != totals[name]}
        told.append(words.pot_shared(keeper.pot, shares))
    return told


def settlement(keeper: Scorekeeper) -> list[str]:
    return night.settling_up(_owed(keeper), keeper.rules.scoring.unit) if keeper.rules.scoring.for_money else []


def _numbers(amounts: Mapping[str, Decimal]) -> dict[str, int | float]:
    return {name: json_number(amount) for name, amount in amounts.items()}


def _row(line: Line) -> dict[str, Any]:
    amounts = {"scores": _numbers(line.scores), "totals": _numbers(line.totals), "pot": json_number(line.pot)}
    hand = {"hand": line.hand, "dealer": line.dealer, "ending": line.ending, "winners": list(line.winners)}
    return {"story": night.bare(line.story)} | amounts | hand


def _table(keeper: Scorekeeper) -> list[str]:
    words, names = keeper.words, keeper.names
    rows = [
        (
            str(line.hand or ""),
            *(words.change(line.scores[name]) if name in line.scores else "" for name in names),
            line.story,
        )
        for line in keeper.lines
    ]
    totals = (words.total, *map(words.figure, keeper.totals.values()), "")
    heading, *body, foot = aligned([(words.hand_column, *map(isolated, names), ""), *rows, totals])
    return [bold(heading), *body, bold(foot)]


def report(keeper: Scorekeeper) -> Answer:
    data = {
        "rows": [_row(line) for line in keeper.lines],
        "totals": _numbers(keeper.totals),
        "pot": json_number(keeper.pot),
        "playing": list(keeper.playing),
        "out": list(keeper.out),
        "dealer": keeper.dealer,
        "winners": list(keeper.winners),
        "settle": [transfer.data for transfer in _owed(keeper)],
    }
    return Answer(data, story=(*_table(keeper), ""), remarks=(*standing(keeper), *settlement(keeper)))
