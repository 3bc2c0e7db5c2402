"""What happens between hands, and the form that an entry on the pad is corrected in."""

from typing import Any, Literal, TypedDict, assert_never

from tonkprint.app.calls import Json, Pick, call
from tonkprint.app.hand_form import HandForm
from tonkprint.app.nights import NightData, in_the_unit_of, next_row, scored
from tonkprint.app.sums import in_unit, units_of, usual_unit, with_unit
from tonkprint.app.tables import house_of
from tonkprint.nights import report
from tonkprint.nights.log import Cash, Joins, Leaves, NewStake, Penalty, Played, Settled
from tonkprint.nights.log_writing import written
from tonkprint.nights.records import Effect
from tonkprint.wording import scoring_screens as said
from tonkprint.wording.scoring_screens import Way

BetweenKind = Literal["joins", "leaves", "pays", "paid", "stake", "settled"]


class BetweenForm(TypedDict):
    kind: BetweenKind
    who: str  # joins, leaves or pays
    other: str  # is paid, or is sat to the left of
    amount: str  # or a newcomer's points
    unit: str
    reason: str


class BetweenAsks(TypedDict):
    seated: list[str]
    away: list[str]
    everyone: list[str]
    units: list[Pick]
    asks_start: bool  # a newcomer's points
    message: str
    story: str
    entry: Json  # null until it is complete


class WrittenEntry(TypedDict):
    story: str
    hold_up: str
    hand: HandForm | None
    between: BetweenForm | None


@call
def kinds(text: str) -> list[Pick]:
    """What a night's log can hold under these rules."""
    rules = house_of(text).rules
    return [
        Pick(label=label, value=kind)
        for kind, label in (said.ENTRIES | (said.MONEY_ENTRIES if rules.scoring.for_money else {})).items()
    ]


def _as_data(form: BetweenForm, unit: str) -> dict[str, Any] | None:
    kind, who, other, amount = form["kind"], form["who"].strip(), form["other"], form["amount"].strip()
    match kind:
        case "joins":
            given = {"after": other, "total": amount}
            return {kind: who} | {key: value for key, value in given.items() if value} if who else None
        case "leaves":
            return {kind: who} if who else None
        case "pays" | "paid":
            data = {kind: who, "to": other, "amount": with_unit(amount, unit), "for": form["reason"]}
            return data if who and other and amount else None
        case "stake":
            return {kind: with_unit(amount, unit)} if amount else None
        case "settled":
            return {kind: "tonight"}
    assert_never(kind)


@call
def between(night: NightData, form: BetweenForm) -> BetweenAsks:
    """`night` has only the entries that come before this one."""
    before = scored(night)
    standing, units = before.standing, units_of(before)
    data = _as_data(form, form["unit"] or usual_unit(before))
    row = next_row(night, data) if data else None
    need = row.effect.need if row else None
    unit = in_the_unit_of(night, data).scoring.unit if data else ""
    return BetweenAsks(
        seated=list(standing.playing),
        away=list(standing.away),
        everyone=list(standing.totals),
        units=units,
        asks_start=form["kind"] == "joins" and bool(form["amount"] or (need and need.kind == "start")),
        message=report.hold_up(before, row.effect) if row and need else "",
        story=row.effect.story if row else "",
        entry=written(row.entry, unit) if row and row.entry and not need else None,
    )


def _way(entry: Played, effect: Effect) -> Way:
    if entry.ending == "drop" and effect.ending in ("caught", "wash"):
        return "caught"
    return "lowest_counts" if entry.ending == "stock_out" and not entry.by else entry.ending


@call
def written_at(night: NightData, index: int) -> WrittenEntry:
    kept = scored(night)
    row, unit = kept.rows[index], usual_unit(kept)
    entry, effect = row.entry, row.effect
    found = WrittenEntry(story=effect.story, hold_up=report.hold_up(kept, effect), hand=None, between=None)
    spelled = {name.casefold(): name for name in kept.standing.totals}

    def name(typed: str) -> str:
        return spelled.get(typed.casefold(), typed)

    def form(kind: BetweenKind, who: str = "", other: str = "", amount: str = "", reason: str = "") -> BetweenForm:
        return BetweenForm(kind=kind, who=name(who), other=name(other), amount=amount, unit=unit, reason=reason)

    match entry:
        case Played():
            entry = entry.respelled(name)
            found["hand"] = HandForm(
                way=_way(entry, effect),
                who=list(entry.by),
                counts={who: str(effect.counts.get(who, count)) for who, count in entry.counts.items()},
                totals={who: total for who, total in entry.by.items() if total},
                side_bet=entry.side_bet,
                scores=(entry.scores and {who: in_unit(score, unit) for who, score in entry.scores.items()}) or None,
                unit=unit,
            )
        case Joins():
            found["between"] = form("joins", entry.name, entry.after, "" if entry.total is None else str(entry.total))
        case Leaves():
            found["between"] = form("leaves", entry.name)
        case Penalty() | Cash():
            kind: BetweenKind = "paid" if isinstance(entry, Cash) else "pays"
            found["between"] = form(kind, entry.payer, entry.payee, in_unit(entry.amount, unit), entry.reason)
        case NewStake():
            found["between"] = form("stake", amount=in_unit(entry.amount, unit))
        case Settled():
            found["between"] = form("settled")
    return found
