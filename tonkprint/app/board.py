"""A night's score, as the app shows it. Sentences have their emphasis marked."""

from typing import Literal, TypedDict

from tonkprint.app.calls import Json, call
from tonkprint.app.nights import NightData, scored
from tonkprint.app.sums import figure
from tonkprint.nights import report
from tonkprint.nights.log import Cash, Played, Settled
from tonkprint.nights.log_writing import written
from tonkprint.nights.night import Night
from tonkprint.nights.records import NightRow, Transfer
from tonkprint.wording import night as night_words
from tonkprint.wording import scoring_screens as said
from tonkprint.wording.grammar import bare

Tone = Literal["won", "caught", "plain"]


class PadCell(TypedDict):
    amount: str
    count: str
    tone: Tone


class PadLine(TypedDict):
    hand: int | None
    label: str
    story: str
    cells: list[PadCell]  # one for each column; none where it scores nothing
    hold_up: str  # why it has no score
    is_open: bool
    has_own_amounts: bool


class PlayerTotal(TypedDict):
    name: str
    total: str
    seat: Literal["playing", "away", "out"]
    leads: bool
    deals: bool


class Owed(TypedDict):
    told: str
    entry: Json  # that says it has been paid
    story: str


class Board(TypedDict):
    caption: str
    columns: list[str]
    lines: list[PadLine]
    totals: list[str]
    players: list[PlayerTotal]  # those who are playing first, clockwise
    for_money: bool
    pot: str
    winner: str
    standing: list[str]
    paid: list[str]  # cash that has changed hands
    settling: str
    owed: list[Owed]
    all_paid: Owed
    in_brief: str
    message: str  # to share


def _cell(night: Night, row: NightRow, name: str) -> PadCell:
    effect = row.effect
    is_caught = effect.ending == "caught" and name in getattr(row.entry, "by", ())
    tone: Tone = "won" if name in effect.winners else "caught" if is_caught else "plain"
    amount = figure(night, effect.scores[name]) if name in effect.scores else ""
    return PadCell(amount=amount, count=str(effect.counts.get(name, "")), tone=tone)


def _line(night: Night, row: NightRow) -> PadLine:
    effect = row.effect
    return PadLine(
        hand=effect.hand,
        label=effect.label,
        story=effect.story,
        cells=[_cell(night, row, name) for name in night.standing.totals] if effect.scores and effect.is_scored else [],
        hold_up=report.hold_up(night, effect),
        has_own_amounts=isinstance(row.entry, Played) and row.entry.scores is not None,
        is_open=effect.need is not None,
    )


def _owed(night: Night, debt: Transfer) -> Owed:
    unit = night.scoring.unit
    told = night_words.payment(*debt, unit)
    return Owed(told=told, entry=written(Cash(*debt), unit), story=night.words.has_paid(*debt, ""))


def all_paid() -> Owed:
    """For one night alone, since a night's screens show no other's debts."""
    return Owed(
        told=said.EVERYONE_HAS_PAID,
        entry=written(Settled(tonight_only=True)),
        story=night_words.NightWords.tonight_is_paid,
    )


@call
def board(night: NightData) -> Board:
    kept = scored(night)
    standing, words = kept.standing, kept.words
    totals = {name: figure(kept, total) for name, total in standing.totals.items()}
    hands = sum(row.effect.hand is not None for row in kept.rows)
    players = [
        PlayerTotal(
            name=name,
            total=totals[name],
            seat="playing" if name in standing.playing else "out" if name in standing.out else "away",
            leads=name in standing.leaders,
            deals=name == standing.dealer and not standing.winners,
        )
        for name in dict.fromkeys((*standing.playing, *totals))
    ]
    summary, settlement = report.summary(kept), report.settlement(kept)
    paid = [row.effect.story for row in kept.rows if isinstance(row.entry, Cash)]
    heading = " · ".join(filter(None, (kept.house.title, night["date"])))
    return Board(
        caption=said.caption(night["date"], hands, is_over=bool(standing.winners)),
        columns=list(totals),
        lines=[_line(kept, row) for row in kept.rows],
        totals=list(totals.values()),
        players=players,
        for_money=kept.scoring.for_money,
        pot=said.pot(words.amount(standing.pot)) if standing.pot else "",
        winner=words.won(standing.winners) if standing.winners else "",
        standing=[line for line in summary if line != words.deals_next(standing.dealer or "")],
        paid=paid,
        settling=settlement[0] if settlement else "",
        owed=[_owed(kept, debt) for debt in standing.owed],
        all_paid=all_paid(),
        in_brief=said.in_brief(hands, totals, is_owed=bool(standing.owed)),
        message=bare(
            "\n".join((heading, *(f"{name}: {total}" for name, total in totals.items()), *summary, *paid, *settlement))
        ),
    )


@call
def if_any(night: NightData | None) -> Board | None:
    return board(night) if night else None
