"""A tournament, as its screens show it."""

from decimal import Decimal
from typing import TypedDict

from tonkprint import api
from tonkprint.app.calls import Pick, call
from tonkprint.app.sums import in_unit
from tonkprint.app.tournaments import day_of, needs_a_sign
from tonkprint.events.ranking import contenders
from tonkprint.events.results import EventStandings
from tonkprint.events.tournament import FINAL, SlipPlace, Tournament, has_a_score, scores_on, unit_of
from tonkprint.nights.roster import table_sizes
from tonkprint.rules.topics import Topic
from tonkprint.wording import event_day as said
from tonkprint.wording.controls import UNITS
from tonkprint.wording.event import EventWords
from tonkprint.wording.grammar import cap, plain

_USUAL_FINAL = 4


class SeatView(TypedDict):
    name: str
    score: str
    typed: str
    in_cents: str


class SlipView(TypedDict):
    place: tuple[int, int]
    table: str
    title: str
    seats: list[SeatView]
    is_in: bool


class RoundView(TypedDict):
    number: int
    title: str
    slips: list[SlipView]
    sitting_out: list[str]
    is_unscored: bool


class EntrantView(TypedDict):
    name: str
    place: int | None
    sums: list[str]
    in_brief: str


class StandingsView(TypedDict):
    headline: str
    is_over: bool
    headings: list[str]
    entrants: list[EntrantView]
    method: str
    remarks: list[str]
    settling: list[str]  # a heading and then the payments, or nothing


class FinalChoice(TypedDict):
    contenders: list[str]  # best first
    suggested: list[str]
    about: str


class DayView(TypedDict):
    date: str
    paper: api.Paper
    summary: str
    progress: str
    warnings: list[str]
    playing: list[str]
    gone: list[str]
    stay: list[str]
    rounds: list[RoundView]
    next_round: int  # the first that lacks a slip; 0 once all are in
    final: SlipView | None
    final_choice: FinalChoice | None  # once every round is in, and until the final has a score
    standings: StandingsView
    signs: tuple[str, str] | None  # what to call a score above and below zero, where there can be both
    needs_a_sign: bool  # so neither is chosen to begin with
    units: list[Pick]


def _units(day: Tournament) -> list[str]:
    """Only where a bare 75 could be either. Until one is chosen, an amount is read as it is in a file."""
    return ["$", "¢"] if unit_of(day.house.rules) == "$" and day.house.rules.scoring.stake < 1 else []


def _signs(day: Tournament) -> tuple[str, str] | None:
    rules = day.house.rules
    is_own = rules.reworded([Topic.SCORING, Topic.CAUGHT, Topic.TONK, Topic.TONK_OUT, Topic.GOOD_DROP])
    if rules.scoring.for_money and not rules.reworded([Topic.SCORING]):
        return said.WON_OR_LOST
    has_minus = any(score and score < 0 for _, slip in day.slips() for score in slip.values())
    return said.PLUS_OR_MINUS if is_own or has_minus or rules.scoring.points.tonk_bonus else None


def _slip(day: Tournament, place: SlipPlace) -> SlipView:
    def sign(score: Decimal) -> str:
        return "+" * (score > 0 and needs_a_sign(day))

    slip = day.slip_at(place)
    seats = [
        SeatView(name=name, score="", typed="", in_cents="")
        if score is None
        else SeatView(
            name=name,
            score=day.figure(score),
            typed=sign(score) + day.figures.typed(score),
            in_cents=sign(score) + in_unit(score, "¢"),
        )
        for name, score in slip.items()
    ]
    table = said.FINAL_TABLE if place == FINAL else said.table_name(place.table)
    return SlipView(place=place, table=table, title=said.slip_name(*place), seats=seats, is_in=bool(scores_on(slip)))


def _round(day: Tournament, number: int) -> RoundView:
    return RoundView(
        number=number,
        title=said.round_name(number),
        slips=[_slip(day, place) for place, _ in day.slips() if place.round == number],
        sitting_out=list(day.sitting_out[number - 1]),
        is_unscored=number - 1 in day.unscored_rounds,
    )


def _final_choice(day: Tournament) -> FinalChoice:
    """Nobody is suggested who is level with someone that there is no seat for."""
    field, allowed = contenders(day), table_sizes(day.house.rules)
    seats = max(min(_USUAL_FINAL, allowed[-1]), allowed[0])
    suggested = [one.name for one in field[:seats] if len(field) <= seats or one.place != field[seats].place]
    level = [one.name for one in field if len(suggested) < min(seats, len(field)) and one.place == field[seats].place]
    about = f"{cap(said.level_at_the_cut(level))}." if level else ""
    return FinalChoice(
        contenders=[one.name for one in field],
        suggested=list(day.final) or suggested,
        about=f"{EventWords.final_decides} {about}".strip(),
    )


def _standings(ranked: EventStandings) -> StandingsView:
    return StandingsView(
        headline=ranked.headline,
        is_over=bool(ranked.ranking.winners),
        headings=ranked.sum_headings,
        entrants=[
            EntrantView(name=one.name, place=one.place, sums=ranked.sums(one), in_brief=ranked.in_brief(one))
            for one in ranked.ranking.entrants
        ],
        method=ranked.method,
        remarks=[*ranked.missing, ranked.method, *ranked.absences, *ranked.ties],
        settling=list(map(plain, ranked.settling)),
    )


@call
def view(text: str) -> DayView:
    day = day_of(text)
    event, ranked = day.seating, EventStandings(day)
    missing = [place.round for place in ranked.ranking.missing if place != FINAL]
    return DayView(
        date=day.house.date,
        paper=day.house.paper,
        summary=str(event),
        progress=ranked.headline
        if ranked.ranking.winners
        else said.progress(len(event.tables) - len(missing), len(event.tables)),
        warnings=[warning.message for warning in day.house.warnings if warning.key == "rounds"],
        playing=[name for name in event.players if name in event.people_in(-1)],
        gone=[name for name in event.players if name not in event.people_in(-1)],
        stay=list(day.stay),
        rounds=[_round(day, number) for number in range(1, len(day.rounds) + 1)],
        next_round=min(missing, default=0),
        final=_slip(day, FINAL) if day.final else None,
        final_choice=None if missing or has_a_score(day.final) else _final_choice(day),
        standings=_standings(ranked),
        signs=_signs(day),
        needs_a_sign=needs_a_sign(day),
        units=[Pick(label=UNITS.get(sign, sign), value=sign) for sign in _units(day)],
    )
