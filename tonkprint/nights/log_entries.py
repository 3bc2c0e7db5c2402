"""Reading one entry of a night's log. Every key is given its meaning or reported."""

from decimal import Decimal
from difflib import get_close_matches
from typing import Any, cast, get_args

from tonkprint.nights.log import Cash, Entry, HandEnding, Joins, Leaves, NewStake, Penalty, Played, Settled
from tonkprint.nights.typed_sums import read_points, read_score
from tonkprint.rules.kinds import BadValue, entry, normalize, quoted, read_table, read_text
from tonkprint.rules.model import Scoring
from tonkprint.rules.money import TOP_STAKE, read_sum
from tonkprint.rules.names import MOST_NAMES, read_by_name, read_name, read_names
from tonkprint.rulesfile.yaml_slips import lacks_a_space

_LONGEST_TEXT = 200
# Each kind of entry, with the keys that may go beside it.
_KEYS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(get_args(HandEnding), ("counts", "side_bet", "scores")),
    "deal_win": ("total", "counts", "side_bet", "scores"),
    "wash": ("side_bet", "scores"),
    "joins": ("after", "total"),
    "leaves": (),
    "pays": ("to", "amount", "for"),
    "paid": ("to", "amount", "for"),
    "stake": (),
    "settled": (),
}
_NEAR_MISSES = {
    "knock": "drop",
    "caught": "drop, with everyone's `counts`",
    "tonk": "deal_win or tonk_out",
    "cash": "paid",
    "ante": "stake",
    "square": "settled",
    "paid_up": "settled",
    "scores": "{drop: Ray, scores: {Ray: 2, Dee: -2}}",
}
_CANCELS_CASH = "to cancel cash already paid"  # version 0.2.0's app logged cash as a debt the other way, for this


def clean_key(key: Any) -> str:
    return normalize(str(key))


def _hand_text(value: Any) -> str:
    """A count, or cards on one line or in a list."""
    parts = [read_text(part, _LONGEST_TEXT) for part in (value if isinstance(value, list) else [value])]
    if not any(parts):
        raise BadValue("a count is blank; after each name write the number, or the cards with no commas")
    return " ".join(parts)


def _by_name(value: Any) -> dict[str, str]:
    return read_by_name(value, _hand_text, "{Ray: 12, Dee: 9}")


def _total(value: Any) -> str:
    return "" if value is None else _hand_text(value)


def _one_name(value: Any) -> str:
    if isinstance(value, list | dict):
        raise BadValue("takes one name here; write just that name")
    return read_name(value)


def _newcomer(value: Any) -> str:
    _one_name(value)
    if len(names := read_names(value, MOST_NAMES)) > 1:
        raise BadValue(f"{quoted(value)} is more than one person; write an entry for each, or put one name in quotes")
    return names[0]


class _Typed:
    """An entry's values by their clean keys. A bad one is blamed on the key as it was typed."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.values = read_table(data, clean_key, lambda value: value, "{drop: Ray}")
        self.spelled = {clean_key(key): str(key) for key in data}

    def read(self, key: str, reader: Any, absent: Any = None) -> Any:
        if key not in self.values:
            if absent is None:
                raise BadValue(f"needs `{key}`, as in {{{self.kind()}: Ray, to: Dee, amount: 1}}")
            return absent
        with entry(self.spelled[key]):
            return reader(self.values[key])

    def kind(self) -> str:
        kinds = [key for key in self.values if key in _KEYS]
        if len(kinds) > 1:
            message = f"has both `{kinds[0]}` and `{kinds[1]}`; start each entry with its own dash"
            raise BadValue(message, at=self.spelled[kinds[1]])
        if not kinds:
            first = next(iter(self.values), "")[:40]
            close = [_NEAR_MISSES[first]] if first in _NEAR_MISSES else get_close_matches(first, _KEYS, 1)
            fix = f"did you mean {close[0]}?" if close else f"start it with one of {', '.join(_KEYS)}"
            raise BadValue(
                f"{quoted(self.spelled.get(first, first))} is no kind of entry; write one as in {{drop: Ray}}; {fix}"
            )
        for key in self.values:
            if key not in (kinds[0], *_KEYS[kinds[0]]):
                allowed = f"it takes {', '.join(_KEYS[kinds[0]])}" if _KEYS[kinds[0]] else "delete it"
                bare = (
                    " (each person needs an entry, and text with a comma needs quotes)"
                    if self.values[key] is None
                    else ""
                )
                raise BadValue(
                    f"{quoted(self.spelled[key])} does not go with `{kinds[0]}`{bare}; {allowed}", at=self.spelled[key]
                )
        return str(kinds[0])


def _dealt(typed: _Typed) -> dict[str, str]:
    """Who was dealt a win, each with the total if it is given."""
    who = typed.values["deal_win"]
    if isinstance(who, dict) and who:
        if "total" in typed.values:
            raise BadValue("the totals are given by name already; delete `total`", at=typed.spelled["total"])
        return dict(typed.read("deal_win", lambda totals: read_by_name(totals, _total, "{Ray: 50, Dee: 49}")))
    names = typed.read(
        "deal_win",
        lambda names: [read_name(name) for name in (names if isinstance(names, list) and names else [names or None])],
    )
    if len({name.casefold() for name in names}) < len(names):
        raise BadValue("a name is there twice; give each player once", at=typed.spelled["deal_win"])
    return dict.fromkeys(names, typed.read("total", _hand_text, ""))


def _scores(value: Any, scoring: Scoring) -> dict[str, Decimal]:
    if value is None:
        raise BadValue("`scores` is blank; write them as in {Ray: -2, Dee: 2}, or delete it")
    return read_by_name(value, lambda score: read_score(score, scoring), "{Ray: -2, Dee: 2}")


def _played(ending: HandEnding, typed: _Typed, scoring: Scoring) -> Played:
    counts, value, by = typed.read("counts", _by_name, {}), typed.values[ending], dict[str, str]()
    if ending == "deal_win":
        by = _dealt(typed)
    elif ending == "stock_out" and isinstance(value, dict):
        if counts:
            raise BadValue("the counts are given twice; delete `counts`", at=typed.spelled["counts"])
        counts = typed.read(ending, _by_name)
    elif ending == "wash":
        if value is not None and normalize(str(value)) not in ("true", "yes"):
            raise BadValue("nobody wins a wash, so it takes no name; write just `- wash`")
    elif value is not None or ending != "stock_out":
        by = {typed.read(ending, _one_name): ""}
    scores = typed.read("scores", lambda given: _scores(given, scoring)) if "scores" in typed.values else None
    return Played(ending, by, counts, typed.read("side_bet", _one_name, ""), scores)


def _amount(typed: _Typed, key: str, scoring: Scoring) -> Decimal:
    amount: Decimal = typed.read(key, lambda value: read_sum(value, scoring.stake, scoring.unit))
    if not 0 < amount <= TOP_STAKE:
        raise BadValue(f"write an amount from 0.01 to {TOP_STAKE:,}", at=typed.spelled[key])
    return amount


def _payment(kind: str, typed: _Typed, scoring: Scoring) -> Penalty | Cash:
    amount, reason = _amount(typed, "amount", scoring), typed.read("for", lambda why: read_text(why, _LONGEST_TEXT), "")
    payer, payee = typed.read(kind, _one_name), typed.read("to", _one_name)
    if kind == "paid":
        return Cash(payer, payee, amount, reason)
    return Cash(payee, payer, amount) if reason == _CANCELS_CASH else Penalty(payer, payee, amount, reason)


def _settled(value: Any) -> Settled:
    word = "yes" if value is None else normalize(str(value))
    if word not in ("yes", "true", "all", "tonight"):
        raise BadValue(
            "write just `- settled` if all is square, or {settled: tonight} if earlier nights are still owed; "
            "for one payment, write {paid: Dee, to: Ray, amount: 1}"
        )
    return Settled(tonight_only=word == "tonight")


def read_entry(data: Any, scoring: Scoring, *, typed_by_hand: bool = False) -> Entry:
    """Raises `BadValue`. Only where it was `typed_by_hand` could a newcomer's name be two people."""
    if data is None or isinstance(data, list):
        raise BadValue("is not an entry; write one after each dash, as in {drop: Ray}")
    if isinstance(data, str) and ":" in data and ": " not in data:
        raise BadValue(lacks_a_space(data))
    typed = _Typed(data if isinstance(data, dict) else {data: None})
    match kind := typed.kind():
        case "joins":
            total = typed.read("total", read_points) if "total" in typed.values else None
            name = typed.read(kind, _newcomer if typed_by_hand else _one_name)
            return Joins(name, typed.read("after", _one_name, ""), total)
        case "leaves":
            return Leaves(typed.read(kind, _one_name))
        case "pays" | "paid":
            return _payment(kind, typed, scoring)
        case "stake":
            return NewStake(_amount(typed, kind, scoring))
        case "settled":
            return cast(Settled, typed.read(kind, _settled))
    return _played(cast(HandEnding, kind), typed, scoring)
