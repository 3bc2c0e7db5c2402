"""The entries in a night's log, as they are written down: by name, with counts as numbers or as cards."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Literal, NamedTuple

MOST_ENTRIES = 2000  # besides payments, so that a full night can still be settled
HandEnding = Literal["drop", "out", "tonk_out", "deal_win", "stock_out", "wash"]


class Played(NamedTuple):
    ending: HandEnding
    by: Mapping[str, str]  # who dropped, went out or won; on the deal, each with the total, if it is given
    counts: Mapping[str, str]
    side_bet: str = ""
    scores: Mapping[str, Decimal] | None = None  # the table's own amounts; anyone left out scores 0

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (*self.by, *self.counts, *(self.scores or ()), self.side_bet))))

    def respelled(self, spelling: Callable[[str], str]) -> "Played":
        return Played(
            self.ending,
            {spelling(name): total for name, total in self.by.items()},
            {spelling(name): count for name, count in self.counts.items()},
            self.side_bet and spelling(self.side_bet),
            self.scores and {spelling(name): score for name, score in self.scores.items()},
        )


class Joins(NamedTuple):
    name: str
    after: str = ""
    total: int | None = None  # the table's own starting score


class Leaves(NamedTuple):
    name: str


class Penalty(NamedTuple):
    """Owed like any loss."""

    payer: str
    payee: str
    amount: Decimal
    reason: str = ""


class Cash(NamedTuple):
    """Handed over: it changes who still owes, and no total."""

    payer: str
    payee: str
    amount: Decimal
    reason: str = ""


class NewStake(NamedTuple):
    amount: Decimal


class Settled(NamedTuple):
    """All that was owed up to here has been paid."""

    tonight_only: bool = False  # so a season's earlier debts stand


Entry = Played | Joins | Leaves | Penalty | Cash | NewStake | Settled


def takes_room(entry: object) -> bool:
    """Whether it counts toward `MOST_ENTRIES`."""
    return not isinstance(entry, Cash | Settled)
