"""A night as the app keeps it: its `rules` as text, `date`, `players`, and a `log` as in a night file."""

from dataclasses import replace
from typing import Any, TypedDict

from tonkprint import api
from tonkprint.app.calls import Json, call
from tonkprint.app.faults import BadEntry
from tonkprint.app.tables import Table, house_of
from tonkprint.engine.deciding import can_end_in
from tonkprint.engine.endings import Ending
from tonkprint.nights import report as night_report
from tonkprint.nights.log_writing import night_file_text
from tonkprint.nights.night import Night, score_log
from tonkprint.rules.kinds import Quoted
from tonkprint.rules.names import MOST_NAMES, read_names
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link import standing_alone
from tonkprint.wording.endings import ending_name
from tonkprint.wording.grammar import plain
from tonkprint.wording.night import bare

_ENDINGS: tuple[Ending, ...] = ("drop", "caught", "out", "tonk_out", "deal_win", "stock_out")  # the commonest first


class NightData(TypedDict):
    rules: str
    date: str
    players: list[str]
    log: list[Json]


class PlayerTotal(TypedDict):
    name: str
    total: str
    playing: bool
    out: bool


class EndingLabel(TypedDict):
    ending: Ending
    label: str


class ScoreLine(TypedDict):
    hand: int | None
    story: str
    payments: list[str]


class Score(TypedDict):
    title: str
    players: list[PlayerTotal]
    dealer: str | None
    is_over: bool
    for_money: bool
    has_side_bet: bool
    endings: list[EndingLabel]
    lines: list[ScoreLine]
    summary: list[str]
    message: str


def _house(night: NightData) -> House:
    return replace(house_of({"text": night["rules"], "logo": ""}, thorough=False), date=night["date"])


def scored(night: NightData) -> Night:
    """Raises `BadEntry` for the first open entry that these screens can mend."""
    kept = score_log(_house(night), night["players"], night["log"])
    for index, row in enumerate(kept.rows):
        if (need := row.effect.need) and need.kind not in ("scores", "start"):
            raise BadEntry(need.at_table, need.kind, index)
    return kept


@call
def begin(table: Table, players: list[str], date: str) -> NightData:
    """The night keeps its own copy of the rules, so that changing them later does not change its score."""
    rules = standing_alone(house_of(table, thorough=False))
    names = read_names([Quoted(name) for name in players if name.strip()], MOST_NAMES)
    night: NightData = {"rules": rules, "date": date, "players": list(names), "log": []}
    scored(night)
    return night


def _endings(kept: Night) -> list[EndingLabel]:
    voice = kept.words.voice
    return [
        {"ending": ending, "label": ending_name(voice, ending)} for ending in _ENDINGS if can_end_in(voice.game, ending)
    ]


@call
def score(night: NightData) -> Score:
    kept = scored(night)
    house, standing, words, scoring = kept.house, kept.standing, kept.words, kept.house.rules.scoring
    totals = {name: words.figure(total) for name, total in standing.totals.items()}
    summary = [plain(line) for line in (*night_report.summary(kept), *night_report.settlement(kept))]
    heading = " · ".join(filter(None, (house.title, house.date)))
    return {
        "title": house.title,
        "players": [
            {"name": name, "total": totals[name], "playing": name in standing.playing, "out": name in standing.out}
            for name in dict.fromkeys((*standing.playing, *totals))
        ],
        "dealer": standing.dealer,
        "is_over": bool(standing.winners),
        "for_money": scoring.for_money,
        "has_side_bet": bool(house.rules.side_bet and scoring.for_money),
        "endings": _endings(kept),
        "lines": [
            {"hand": line.hand, "story": line.story, "payments": [plain(paid) for paid in line.told]}
            for line in (row.effect for row in kept.rows)
        ],
        "summary": summary,
        "message": bare("\n".join((heading, *(f"{name}: {total}" for name, total in totals.items()), *summary))),
    }


@call
def as_file(night: NightData) -> str:
    """A night file that carries its rules."""
    return night_file_text(_house(night), night["players"], night["log"])


@call
def from_file(content: str) -> NightData:
    read = api.load_night(api.Text(content, "night.yaml"))
    log: list[Any] = list(read.log)
    return {"rules": standing_alone(read.house), "date": read.house.date, "players": list(read.players), "log": log}
