"""From entries back to a log's plain data, and from a log to a night file."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from textwrap import indent
from typing import Any, assert_never, get_args

from tonkprint.errors import TonkprintError
from tonkprint.nights.log import (
    Cash,
    Entry,
    HandEnding,
    Joins,
    Leaves,
    NewStake,
    Penalty,
    Played,
    Settled,
)
from tonkprint.nights.log_entries import clean_key
from tonkprint.nights.night import score_log
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.names import read_name
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link import standing_alone
from tonkprint.rulesfile.named_rules import LARGEST_RECORD
from tonkprint.rulesfile.writing import spell
from tonkprint.wording import open_entries
from tonkprint.wording.night import TOO_LONG_FOR_A_FILE, mend_before_saving

_NAMING_KEYS = {*get_args(HandEnding), "counts", "scores", "side_bet", "joins", "after", "leaves", "pays", "paid", "to"}


def _money(amount: Decimal, unit: str) -> str:
    """With decimals, so that it cannot be taken for small change."""
    return f"{amount:.2f} {unit}".strip()


def _count(text: str) -> int | str | None:
    return int(text) if text.isdecimal() and len(text) < 10 and str(int(text)) == text else text or None


def _hand(entry: Played, unit: str) -> dict[str, Any] | str:
    by, data = entry.by, dict[str, Any]()
    if entry.ending == "deal_win" and len(by) > 1:
        data["deal_win"] = {name: _count(total) for name, total in by.items()} if any(by.values()) else list(by)
    else:
        data[entry.ending] = next(iter(by), True if entry.ending == "wash" else None)
        if total := next(iter(by.values()), ""):
            data["total"] = _count(total)
    if entry.counts:
        data["counts" if by else entry.ending] = {name: _count(count) for name, count in entry.counts.items()}
    if entry.side_bet:
        data["side_bet"] = entry.side_bet
    if entry.scores is not None:
        data["scores"] = {
            name: int(score) if str(score) == str(int(score)) else _money(score, unit)
            for name, score in entry.scores.items()
        }
    return data if len(data) > 1 or by or entry.counts else entry.ending


def written(entry: Entry, unit: str = "") -> dict[str, Any] | str:
    """As plain data that `read_entry` reads back the same. Money is bare, unless its `unit` is given."""
    match entry:
        case Played():
            return _hand(entry, unit)
        case Joins():
            data = {"joins": entry.name, "after": entry.after or None, "total": entry.total}
            return {key: value for key, value in data.items() if value is not None}
        case Leaves():
            return {"leaves": entry.name}
        case Penalty() | Cash():
            payer = {"paid" if isinstance(entry, Cash) else "pays": entry.payer}
            reason = {"for": entry.reason} if entry.reason else {}
            return payer | {"to": entry.payee, "amount": _money(entry.amount, unit)} | reason
        case NewStake():
            return {"stake": _money(entry.amount, unit)}
        case Settled():
            return {"settled": "tonight"} if entry.tonight_only else "settled"
    assert_never(entry)


def _same(typed: Any, name: str) -> bool:
    with suppress(BadValue):
        return read_name(typed).casefold() == name.casefold()
    return False


def renamed(players: Sequence[str], log: Sequence[Any], old: str, new: str) -> tuple[list[str], list[Any]]:
    """The players and the log with one name changed, even in entries that cannot be read.

    Raises `TonkprintError` if the new name will not do, or is someone else's.
    """
    try:
        new = read_name(new)
    except BadValue:
        raise TonkprintError(open_entries.NO_NAME) from None

    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return [changed(item) for item in value]
        if isinstance(value, dict):
            table = {changed(name): cell for name, cell in value.items()}
            if len(table) < len(value):
                raise TonkprintError(open_entries.name_taken(new))
            return table
        return new if _same(value, old) else value

    def has_a_name(key: Any) -> bool:
        return clean_key(key) in _NAMING_KEYS - {"wash"}

    tables = [data for data in log if isinstance(data, dict)]
    everyone = [*players, *(name for data in tables for key, name in data.items() if clean_key(key) == "joins")]
    if not _same(new, old) and all(any(_same(typed, name) for typed in everyone) for name in (old, new)):
        raise TonkprintError(open_entries.name_taken(new))
    return changed(list(players)), [
        {key: changed(value) if has_a_name(key) else value for key, value in data.items()}
        if isinstance(data, dict)
        else data
        for data in log
    ]


def night_file_text(house: House, players: Sequence[str], log: Sequence[Any]) -> str:
    """It carries its rules, and the house's date. Raises `TonkprintError` if it could not be opened again."""
    for number, row in enumerate(score_log(house, players, log).rows, 1):
        if (need := row.effect.need) and need.is_mistake:
            raise TonkprintError(mend_before_saving(number, row.effect.hand, need.at_table))
    date = f"date: {spell(house.date)}\n" if house.date else ""
    front = f"rules:\n{indent(standing_alone(house), '  ')}{date}players: {spell(list(players))}\n"
    text = front + "log:\n" + "".join(f"  - {spell(data)}\n" for data in log)
    if len(text.encode()) > LARGEST_RECORD:
        raise TonkprintError(TOO_LONG_FOR_A_FILE)
    return text
