"""All that a season keeps of a night. It is small, so that hundreds can be held at once."""

from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from tonkprint.nights.log import Cash, Played, Settled
from tonkprint.nights.night import Night
from tonkprint.nights.records import NightRow, Transfer
from tonkprint.nights.report import open_entries
from tonkprint.rulesfile.house import House


class Outing(NamedTuple):
    """One player's night."""

    total: Decimal  # with an unwon pot given back
    scored: Decimal  # in hands alone: no penalty, and no newcomer's start
    hands: int
    wins: int
    tonks: int
    caught: int
    streak: int  # the most hands won in a row


class NightTally(NamedTuple):
    source: str  # what a message calls it
    house: House
    unit: str  # empty where nothing is played for
    hands: int
    outings: Mapping[str, Outing]  # in the order that they sat down
    owed: tuple[Transfer, ...]
    last_cash: tuple[Transfer, ...]  # handed over since the totals last changed
    squares_the_past: bool
    open: Mapping[int, str]  # what each open entry needs, by its number
    entries: tuple[int, ...]  # a hash of each, to know a copy by

    @property
    def date(self) -> str:
        return self.house.date

    @property
    def mode(self) -> str:
        return self.house.rules.scoring.mode


def _named_in(row: NightRow, name: str) -> bool:
    return isinstance(row.entry, Played) and name.casefold() in map(str.casefold, row.entry.by)


def _outing(name: str, total: Decimal, hands: list[NightRow]) -> Outing:
    played = [row for row in hands if name in row.seated]
    feats, streak, longest = Counter[str](), 0, 0
    for row in played:
        ending, has_won = row.effect.ending, name in row.effect.winners
        was_dealt_one = getattr(row.entry, "ending", "") == "deal_win" and _named_in(row, name)
        feats["wins"] += has_won
        feats["tonks"] += was_dealt_one or (ending == "tonk_out" and has_won)
        feats["caught"] += ending == "caught" and _named_in(row, name)
        streak = streak + 1 if has_won else 0
        longest = max(longest, streak)
    scored = sum((row.effect.scores.get(name, Decimal(0)) for row in played), Decimal(0))
    return Outing(total, scored, len(played), feats["wins"], feats["tonks"], feats["caught"], longest)


def _last_cash(night: Night) -> Iterator[Transfer]:
    """The latest first."""
    for row in reversed(night.rows):
        if isinstance(row.entry, Settled) or any(row.effect.scores.values()):
            return
        if isinstance(row.entry, Cash):
            yield from row.effect.payments


def tally(night: Night, source: str) -> NightTally:
    standing = night.standing
    hands = [row for row in night.rows if row.effect.hand and row.effect.is_scored]
    totals = {name: total + standing.pot_shares.get(name, 0) for name, total in standing.totals.items()}
    return NightTally(
        source=source,
        house=night.house,
        unit=night.scoring.unit if night.scoring.for_money else "",
        hands=len(hands),
        outings={name: _outing(name, total, hands) for name, total in totals.items()},
        owed=standing.owed,
        last_cash=tuple(_last_cash(night))[::-1],
        squares_the_past=any(isinstance(row.entry, Settled) and not row.entry.tonight_only for row in night.rows),
        open=dict(zip(standing.open, open_entries(night), strict=True)),
        entries=tuple(_mark(row) for row in night.rows),
    )


def _mark(row: NightRow) -> int:
    """The same for an entry however it was typed."""
    effect = row.effect
    told = (effect.story, *sorted(effect.counts.items()), *sorted(effect.scores.items()), *sorted(row.seated))
    return hash(repr(told).casefold())
