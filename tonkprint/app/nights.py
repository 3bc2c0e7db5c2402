"""A night as the app keeps it: its `rules` as text, `date`, `players`, and a `log` as in a night file."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import indent
from typing import Any

from tonkprint import api
from tonkprint.app.tables import Data, Table, house_of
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


def _entries(log: Any, scoring: Scoring) -> Iterator[Entry]:
    for index, data in enumerate(read_log(log)):
        if isinstance(data, dict) and "joins" in data:  # the app asks for one newcomer at a time, so never a list
            data = data | {"joins": Quoted(data["joins"])}
        try:
            yield read_entry(data, scoring)
        except BadValue as error:
            raise BadEntry(str(error), index=index) from None


def keeper_of(night: Data) -> tuple[House, Scorekeeper]:
    """Raises `BadEntry`, with the `index` of the entry at fault."""
    house = house_of({"text": night["rules"], "logo": ""}, thorough=False)
    keeper = Scorekeeper(house.rules, night["players"])
    keeper.enter_all(_entries(night["log"], house.rules.scoring))
    return replace(house, date=night["date"]), keeper


def begin(table: Table, players: list[str], date: str) -> Data:
    """The night keeps its own copy of the rules, so that changing them later does not change its score."""
    rules = standing_alone(house_of(table, thorough=False))
    names = read_names([Quoted(name) for name in players if name.strip()], MOST_NAMES)
    night = {"rules": rules, "date": date, "players": list(names), "log": []}
    keeper_of(night)
    return night


def _endings(keeper: Scorekeeper) -> list[Data]:
    voice = keeper.voice
    return [
        {"ending": ending, "label": ending_name(voice, ending)} for ending in _ENDINGS if can_end_in(voice.game, ending)
    ]


def score(night: Data) -> Data:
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
        "isOver": bool(keeper.winners),
        "forMoney": scoring.for_money,
        "hasSideBet": bool(house.rules.side_bet and scoring.for_money),
        "endings": _endings(keeper),
        "lines": [
            {"hand": line.hand, "story": line.story, "payments": [plain(paid) for paid in line.payments]}
            for line in keeper.lines
        ],
        "summary": summary,
        "message": bare("\n".join((heading, *(f"{name}: {total}" for name, total in totals.items()), *summary))),
    }


def as_file(night: Data) -> str:
    """A night file that carries its rules."""
    log = "".join(f"  - {spell(entry)}\n" for entry in night["log"])
    front = f"date: {spell(night['date'])}\nplayers: {spell(night['players'])}\n"
    return f"rules:\n{indent(night['rules'], '  ')}{front}log:\n{log}"


def from_file(content: str) -> Data:
    read = api.load_night(api.Text(content, "night.yaml"))
    log: list[Any] = list(read.log)
    return {"rules": standing_alone(read.house), "date": read.house.date, "players": list(read.players), "log": log}
