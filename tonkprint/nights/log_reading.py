"""Reading a whole log, in the money that the night is played for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from tonkprint.nights.log import Entry, NewStake
from tonkprint.nights.log_entries import clean_key, read_entry
from tonkprint.nights.typed_sums import split_sign
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules, Scoring
from tonkprint.rules.money import in_whole_units, read_amount
from tonkprint.rules.topics import Topic

SUM_KEYS = ("amount", "stake", "scores")


def _typed_sums(log: Sequence[Any]) -> Iterator[Any]:
    for data in log:
        for key, value in data.items() if isinstance(data, dict) else ():
            if clean_key(key) in SUM_KEYS:
                yield from value.values() if isinstance(value, dict) else [value]


def lacks_a_unit(rules: Rules) -> bool:
    """A stake that is only in the host's words names none."""
    return rules.scoring.for_money and bool(rules.reworded([Topic.STAKE])) and rules.scoring.unit == Scoring().unit


def with_the_logs_unit(rules: Rules, log: Sequence[Any]) -> Rules:
    """Where the rules name no unit, the first amount in the log that has one does."""
    if lacks_a_unit(rules):
        for typed in _typed_sums(log):
            with suppress(BadValue):
                if unit := in_whole_units(*read_amount(split_sign(str(typed))[1]))[1]:
                    return rules.model_copy(update={"scoring": rules.scoring.model_copy(update={"unit": unit})})
    return rules


def read_entries(log: Sequence[Any], scoring: Scoring, *, typed_by_hand: bool = False) -> list[Entry | BadValue]:
    """Each entry, or why it cannot be read."""
    entries: list[Entry | BadValue] = []
    for data in log:
        try:
            entries.append(entry := read_entry(data, scoring, typed_by_hand=typed_by_hand))
        except BadValue as error:
            entries.append(error)
            continue
        if isinstance(entry, NewStake) and entry.amount < scoring.stake:
            scoring = scoring.model_copy(update={"stake": entry.amount})  # a bare 50 may now mean cents
    return entries
