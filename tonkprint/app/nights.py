"""A night as the app keeps it: its `rules` as text, `date`, `players`, and a `log` as in a night file."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import indent
from typing import Any, TypedDict

from tonkprint import api
from tonkprint.app.calls import Json, call
from tonkprint.app.tables import Table, house_of
from tonkprint.engine.deciding import can_end_in
from tonkprint.engine.endings import Ending
from tonkprint.nights import report as night_report
from tonkprint.nights.log import BadEntry, Entry
from tonkprint.nights.log_entries import read_entry
from tonkprint.nights.night_file import read_log
from tonkprint.nights.scorekeeper import Scorekeeper
from tonkprint.rules.kinds import BadValue, Quoted
from tonkprint.rules.model import Scoring
from tonkprint.rules.names import MOST_NAMES, read_names
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link import standing_alone
from tonkprint.rulesfile.writing import spell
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


def _entries(log: Any, scoring: Scoring) -> Iterator[Entry]:
    for index, data in enumerate(read_log(log)):
        if isinstance(data, dict) and "joins" in data:  # the app asks for one newcomer at a time, so never a list
            data = data | {"joins": Quoted(data["joins"])}
        try:
            yield read_entry(data, scoring)
        except BadValue as error:
            raise BadEntry(str(error), index=index) from None


def keeper_of(night: NightData) -> tuple[House, Scorekeeper]:
    """Raises `BadEntry`, with the `index` of the entry at fault."""
    house = house_of({"text": night["rules"], "logo": ""}, thorough=False)
    keeper = Scorekeeper(house.rules, night["players"])
    keeper.enter_all(_entries(night["log"], house.rules.scoring))
    return replace(house, date=night["date"]), keeper


@call
def begin(table: Table, players: list[str], date: str) -> NightData:
    """The night keeps its own copy of the rules, so that changing them later does not change its score."""
    rules = standing_alone(house_of(table, thorough=False))
    names = read_names([Quoted(name) for name in players if name.strip()], MOST_NAMES)
    night: NightData = {"rules": rules, "date": date, "players": list(names), "log": []}
    keeper_of(night)
    return night


def _endings(keeper: Scorekeeper) -> list[EndingLabel]:
    voice = keeper.voice
    return [
        {"ending": ending, "label": ending_name(voice, ending)} for ending in _ENDINGS if can_end_in(voice.game, ending)
    ]


@call
def score(night: NightData) -> Score:
    house, keeper = keeper_of(night)
    words, scoring = keeper.words, house.rules.scoring
    totals = {name: words.figure(total) for name, total in keeper.totals.items()}
    summary = [plain(line) for line in (*night_report.standing(keeper), *night_report.settlement(keeper))]
    heading = " · ".join(filter(None, (house.title, house.date)))
    return {
        "title": house.title,
        "players": [
            {"name": name, "total": totals[name], "playing": name in keeper.playing, "out": name in keeper.out}
            for name in dict.fromkeys((*keeper.playing, *keeper.names))
        ],
        "dealer": keeper.dealer,
        "is_over": bool(keeper.winners),
        "for_money": scoring.for_money,
        "has_side_bet": bool(house.rules.side_bet and scoring.for_money),
        "endings": _endings(keeper),
        "lines": [
            {"hand": line.hand, "story": line.story, "payments": [plain(paid) for paid in line.payments]}
            for line in keeper.lines
        ],
        "summary": summary,
        "message": bare("\n".join((heading, *(f"{name}: {total}" for name, total in totals.items()), *summary))),
    }


@call
def as_file(night: NightData) -> str:
    """A night file that carries its rules."""
    log = "".join(f"  - {spell(entry)}\n" for entry in night["log"])
    front = f"date: {spell(night['date'])}\nplayers: {spell(night['players'])}\n"
    return f"rules:\n{indent(night['rules'], '  ')}{front}log:\n{log}"


@call
def from_file(content: str) -> NightData:
    read = api.load_night(api.Text(content, "night.yaml"))
    log: list[Any] = list(read.log)
    return {"rules": standing_alone(read.house), "date": read.house.date, "players": list(read.players), "log": log}
