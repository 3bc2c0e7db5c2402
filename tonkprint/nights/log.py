"""The entries in a night's log, as they are written down: by name, with counts as numbers or as cards."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal, NamedTuple

HandEnding = Literal["drop", "out", "tonk_out", "deal_win", "stock_out", "wash"]


class Played(NamedTuple):
    ending: HandEnding
    by: Mapping[str, str]  # who dropped, went out or won; on the deal, each with the total, if it is given
    counts: Mapping[str, str]
    side_bet: str = ""


class Joins(NamedTuple):
    name: str
    after: str = ""


class Leaves(NamedTuple):
    name: str


class Pays(NamedTuple):
    payer: str
    payee: str
    amount: Decimal
    reason: str = ""


Entry = Played | Joins | Leaves | Pays


class BadEntry(ValueError):
    """An entry that the rules forbid, or that does not fit the table. Its message gives the cause and the fix."""

    def __init__(self, message: str, wants: str = "", index: int | None = None) -> None:
        super().__init__(message)
        self.wants = wants  # the key that would mend it, where one is missing
        self.index = index  # in the log, where that is known
