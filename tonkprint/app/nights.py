"""A night as the app keeps it: its `rules` as text, `date`, `players`, and a `log` as in a night file."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any, NotRequired, TypedDict

from tonkprint.app.calls import Json, call
from tonkprint.app.tables import house_of, names_in
from tonkprint.engine.match import with_players_out
from tonkprint.nights import log_writing
from tonkprint.nights.log_reading import lacks_a_unit, with_the_logs_unit
from tonkprint.nights.night import Night, preview, score_log
from tonkprint.nights.records import NightRow
from tonkprint.nights.roster import BadPlayers
from tonkprint.rules.names import read_name
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link import standing_alone, table_key
from tonkprint.wording import scoring_screens as said


class NightData(TypedDict):
    rules: str
    date: str
    players: list[str]
    log: list[Json]
    later: NotRequired[list[Json]]  # where an entry is being put in between: those that follow it
    is_under_way: NotRequired[bool]  # for a ruling on a game that is scored elsewhere, and may have put players out


class NewerRules(TypedDict):
    rules: str
    notice: str


def house_at(night: NightData) -> House:
    house = replace(house_of(night["rules"]), date=night["date"])
    return replace(house, rules=with_players_out(house.rules)) if night.get("is_under_way") else house


@lru_cache(maxsize=4)
def _scored(night_as_json: str) -> Night:
    night = json.loads(night_as_json)
    return score_log(house_at(night), night["players"], night["log"])


def scored(night: NightData) -> Night:
    """Remembered, since a form asks about the same night at every keystroke."""
    return _scored(json.dumps(night))


def next_row(night: NightData, data: Any) -> NightRow:
    return preview(scored(night).house, night["players"], night["log"], data, night.get("later", ()))


def in_the_unit_of(night: NightData, data: Any) -> Night:
    """For writing one more entry's amounts. Where nothing has named a unit yet, that entry may be the first to."""
    before = scored(night)
    rules = before.words.voice.rules
    names_a_unit = lacks_a_unit(rules) and with_the_logs_unit(rules, [data]) != rules
    return scored(night | {"log": [*night["log"], data]}) if names_a_unit else before


@call
def begin(text: str, players: list[str], date: str) -> NightData:
    """The night keeps its own copy of the rules, so that changing them later does not change its score."""
    night = NightData(rules=standing_alone(house_of(text)), date=date, players=names_in(players), log=[])
    scored(night)
    return night


@call
def newer_rules(night: NightData, text: str) -> NewerRules | None:
    """The table's rules, if they are no longer the night's, and what taking them up would do."""
    if table_key(house_of(text)) == table_key(house_of(night["rules"])):
        return None
    rules = standing_alone(house_of(text))
    try:
        before, after = scored(night).standing, scored(night | {"rules": rules}).standing
    except BadPlayers:
        return NewerRules(rules="", notice=said.NEW_RULES_SEAT_OTHERS)
    is_the_same = (before.totals, before.open) == (after.totals, after.open)
    return NewerRules(rules=rules, notice=said.RULES_CHANGED if is_the_same else said.RULES_CHANGE_THE_SCORE)


@call
def renamed(night: NightData, old_name: str, new_name: str) -> tuple[NightData, str]:
    """The night, and the name as it was read."""
    players, log = log_writing.renamed(night["players"], night["log"], old_name, new_name)
    return {**night, "players": players, "log": log}, read_name(new_name)


@call
def as_file(night: NightData) -> str:
    """A night file that carries its rules."""
    kept = scored(night)
    log = [
        log_writing.written(row.entry, kept.scoring.unit) if row.entry else data
        for row, data in zip(kept.rows, kept.log, strict=True)
    ]
    return log_writing.night_file_text(kept.house, kept.players, log)
