"""A scored night, as data. Amounts are money, points or wins, and entries are numbered from 1."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from tonkprint.engine.endings import Ending
from tonkprint.nights.log import Entry
from tonkprint.rules.topics import Topic
from tonkprint.wording.amounts import json_number
from tonkprint.wording.open_entries import EntryNeed

THE_POT = ""  # as a payer or a payee; nobody's name is blank


def number_if_known(amount: Decimal | None) -> int | float | None:
    """For JSON."""
    return None if amount is None else json_number(amount)


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: Decimal

    @property
    def data(self) -> dict[str, Any]:
        return {"from": self.payer, "to": self.payee, "amount": json_number(self.amount)}


class Effect(NamedTuple):
    """What one entry did, or why it could do nothing."""

    story: str
    label: str  # in two or three words
    scores: Mapping[str, Decimal] = {}
    payments: tuple[Transfer, ...] = ()
    told: tuple[str, ...] = ()  # who pays whom, or what goes on the pad, in sentences
    need: EntryNeed | None = None  # set if the entry is open
    waits_for: int | None = None  # the open entry above without which this one has no score
    hand: int | None = None  # its number, if the entry is a hand
    dealer: str | None = None
    ending: Ending | None = None
    winners: tuple[str, ...] = ()
    counts: Mapping[str, int] = {}  # those that were given
    rests_on: frozenset[Topic] = frozenset()  # the rules that decide and price a hand

    @property
    def is_scored(self) -> bool:
        return self.need is None and self.waits_for is None


class NightRow(NamedTuple):
    entry: Entry | None  # none if it cannot be read
    seated: tuple[str, ...]  # before it, clockwise
    effect: Effect
    totals: Mapping[str, Decimal]  # after it
    pot: Decimal | None  # none while an open entry leaves it unknown
    is_provisional: bool  # an entry here or above is open, so the totals leave something out


class NightStanding(NamedTuple):
    """While any entry is open there are no leaders, winners, shares or debts."""

    totals: Mapping[str, Decimal]  # of everyone who has sat down, in that order
    leaders: tuple[str, ...]  # nobody while all are level
    playing: tuple[str, ...]  # clockwise
    out: tuple[str, ...]
    away: tuple[str, ...]  # have left, and may come back
    dealer: str | None
    is_short: bool  # too few are seated for a hand
    winners: tuple[str, ...]
    pot: Decimal | None
    pot_shares: Mapping[str, Decimal]  # where the pot goes if play stops here
    stake: Decimal | None  # none without money, or where only the host's words give it
    owed: tuple[Transfer, ...]  # after any cash, and with the pot given back
    open: tuple[int, ...]
