"""Entering how a hand ended, for the score and for the referee alike. It asks only for what changes the score."""

import re
from decimal import Decimal
from typing import Any, Literal, TypedDict

from tonkprint.app.calls import Json, Pick, call
from tonkprint.app.grounds import Grounds, grounds_of_a_price
from tonkprint.app.hand_result import HandResult, result_of
from tonkprint.app.nights import NightData, in_the_unit_of, next_row, scored
from tonkprint.app.sums import in_unit, units_of, usual_unit, with_unit
from tonkprint.engine.deciding import can_end_in
from tonkprint.engine.endings import Ending
from tonkprint.nights.log_writing import written
from tonkprint.nights.night import Night
from tonkprint.rules.topics import Topic
from tonkprint.wording import scoring_screens as said
from tonkprint.wording.scoring_screens import Way
from tonkprint.wording.voice import Voice

_BY_EVERY_COUNT = ("caught", "showdown", "lowest_counts")
_KEYS = {"caught": "drop", "showdown": "drop", "lowest_counts": "stock_out"}  # in a log, where that is another word
_RULES_FOR: dict[Ending, tuple[Topic, ...]] = {
    "drop": (),
    "caught": (),
    "out": (Topic.OUT,),
    "tonk_out": (Topic.TONK_OUT,),
    "deal_win": (Topic.TONK, Topic.LOW_TONK, Topic.ALL_SPREADS),
    "stock_out": (Topic.STOCK_OUT,),
}


class HandForm(TypedDict):
    """Everything is as it was typed."""

    way: Way | Literal[""]
    who: list[str]
    counts: dict[str, str]
    totals: dict[str, str]
    side_bet: str
    scores: dict[str, str] | None  # the table's own amounts
    unit: str


class HandAsks(TypedDict):
    seated: list[str]
    ways: list[Pick]  # for the player who is named
    as_catcher: str  # the label of a way back, for whoever named the player who caught the dropper
    other_ways: list[Pick]  # for nobody, or more than one
    referee_ways: list[Pick]
    meanings: dict[str, str]  # of the ways that are mistaken for each other
    who_prompt: str  # if the way needs someone to be named
    counts: list[str]  # whose are asked for
    totals: list[str]
    all_spreads: Pick | None  # in place of a total, if that wins here
    winner_among: list[str]
    has_side_bet: bool
    suggestion: dict[str, str] | None  # where the table's own amounts are needed
    usual: dict[str, str]  # what the rules give, to start those from
    units: list[Pick]
    is_money: bool
    message: str  # what is missing or wrong
    is_wrong: bool
    result: HandResult | None
    grounds: Grounds
    entry: Json  # for the log; null until it is complete


def _filled(typed: dict[str, str], names: list[str]) -> dict[str, str]:
    return {name: typed[name] for name in names if typed.get(name, "").strip(" -−")}


def _as_data(form: HandForm, seated: list[str], unit: str) -> dict[str, Any]:
    way, who, totals = form["way"], form["who"], _filled(form["totals"], form["who"])
    data: dict[str, Any] = {_KEYS.get(way, way): who[0] if who and way != "wash" else None}
    if way == "deal_win":
        data = {way: {name: totals.get(name) for name in who} if totals else who}
    has_no_cards = who if way in ("out", "tonk_out") else []
    if way != "wash" and (counts := _filled(form["counts"], [name for name in seated if name not in has_no_cards])):
        data["counts"] = counts
    if form["side_bet"]:
        data["side_bet"] = form["side_bet"]
    if form["scores"] is not None and (scores := _filled(form["scores"], seated)):
        data["scores"] = {name: with_unit(typed, unit) for name, typed in scores.items()}
    return data


def _ways(voice: Voice, ways: dict[Way, str]) -> list[Pick]:
    """Less those that these rules do not have, unless the host's own words might."""

    def can_be(way: Way) -> bool:
        ending = next((ending for ending in _RULES_FOR if ending == _KEYS.get(way, way)), None)
        return ending is None or can_end_in(voice.game, ending) or not voice.holds(*_RULES_FOR[ending])

    return [Pick(label=label, value=way) for way, label in ways.items() if can_be(way)]


def _unasked(night: Night, form: HandForm) -> HandAsks:
    voice, rules, name = night.words.voice, night.house.rules, next(iter(form["who"]), "")
    has_side_bet = rules.has_side_bet or not voice.holds(Topic.SIDE_BET)
    return HandAsks(
        seated=list(night.standing.playing),
        ways=_ways(voice, said.ways(voice, name)) if name else [],
        as_catcher=said.caught_someone(name) if name else "",
        other_ways=_ways(voice, said.OTHER_WAYS),
        referee_ways=_ways(voice, said.referee_ways(voice)),
        meanings=said.meanings(voice),
        who_prompt=said.who_prompt(voice, form["way"]),
        counts=[],
        totals=[],
        all_spreads=Pick(label=said.all_spreads(voice), value="all spreads") if rules.deal.all_spread else None,
        winner_among=[],
        has_side_bet=has_side_bet,
        suggestion=None,
        usual={},
        units=units_of(night),
        is_money=rules.scoring.for_money,
        message="",
        is_wrong=False,
        result=None,
        grounds=grounds_of_a_price(rules, night.house.notes),
        entry=None,
    )


def _from_the_first(names: list[str], first: list[str]) -> list[str]:
    start = names.index(first[0]) if first and first[0] in names else 0
    return names[start:] + names[:start]


@call
def asks(night: NightData, form: HandForm) -> HandAsks:
    """`night` has only the entries that come before this one."""
    before = scored(night)
    asked, way, who = _unasked(before, form), form["way"], form["who"]
    if not way or (asked["who_prompt"] and not who):
        return asked
    seated, unit = _from_the_first(asked["seated"], who), form["unit"] or usual_unit(before)
    data = _as_data(form, seated, unit)
    given, row = data.get("counts", {}), next_row(night, data)
    need, effect = row.effect.need, row.effect
    whose = {kind: list(need.whose) if need and need.kind == kind else [] for kind in ("counts", "total", "winner")}
    asked["counts"] = [name for name in seated if way in _BY_EVERY_COUNT or name in given or name in whose["counts"]]
    asked["totals"] = [name for name in who if way == "deal_win" and (whose["total"] or form["totals"].get(name))]
    if way in _BY_EVERY_COUNT and len(given) < len(seated):
        return asked
    rests_on = effect.rests_on | {*(need.own_words if need else ())}
    asked["grounds"] = grounds_of_a_price(before.words.voice.rules, before.house.notes, rests_on)
    if need and need.kind == "scores":
        asked["suggestion"] = {name: in_unit(amount, unit) for name, amount in need.suggestion.items()}
    if way == "caught" and effect.ending == "drop" and Topic.TIED_DROP not in effect.rests_on:
        return asked | {"message": said.was_not_caught(before.words.voice, who[0]), "is_wrong": True}
    if need or row.entry is None:
        is_wrong = need is None or need.kind not in ("counts", "total", "winner", "scores")
        return asked | {"message": need.at_table if need else "", "is_wrong": is_wrong, "winner_among": whose["winner"]}
    asked["usual"] = {name: in_unit(amount, unit) for name, amount in effect.scores.items()}
    after, dropper = in_the_unit_of(night, data), who[0] if "drop" in data else ""
    return {**asked, "result": result_of(after, effect, dropper), "entry": written(row.entry, after.scoring.unit)}


@call
def each_pays(seated: list[str], winner: str, typed: str) -> dict[str, str]:
    """The table's own amounts, where all pay the winner alike. Empty until an amount has been typed."""
    if not re.fullmatch(r"\d{1,6}\.?|\d{0,6}\.\d\d?", typed := typed.strip()):
        return {}
    each = Decimal(typed)
    return {name: str(each * (len(seated) - 1) if name == winner else -each) for name in seated}
