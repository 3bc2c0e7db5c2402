"""Which of the app's nights make up a season, and in what order. A night that cannot count is left out, with why."""

import json
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple, TypedDict

from tonkprint.app.nights import NightData, scored
from tonkprint.errors import TonkprintError
from tonkprint.seasons.copies import NO_COINCIDENCE, NightsSeen
from tonkprint.seasons.dates import day_of
from tonkprint.seasons.people import People
from tonkprint.seasons.season import MOST_NIGHTS, Season, add_up
from tonkprint.seasons.tally import NightTally, tally
from tonkprint.seasons.units import by_kind
from tonkprint.wording import season as said


class OfferedNight(TypedDict):
    id: str
    night: NightData
    begun: str  # the day that it came onto this device, as in 2026-03-06
    is_insisted_on: bool  # even if it looks like a copy


class SeasonOrder(TypedDict):
    nights: list[OfferedNight]  # as they came onto this device
    same: list[tuple[str, str]]  # each name with the one that it counts as


class Gathered(NamedTuple):
    season: Season | None
    ids: list[str]  # of its nights
    left_out: dict[str, str]  # why, by id
    same: list[tuple[str, str]]  # those that still hold


@lru_cache(maxsize=2 * MOST_NIGHTS)
def _tally(night_as_json: str) -> NightTally:
    night = json.loads(night_as_json)
    return tally(scored(night), night["date"])


def _played_on(offered: OfferedNight) -> date:
    begun = date.fromisoformat(offered["begun"])
    return day_of(offered["night"]["date"], begun) or begun


def _unreadable(offered: OfferedNight) -> str:
    try:
        night = _tally(json.dumps(offered["night"]))
    except TonkprintError:
        return said.CANNOT_BE_SCORED
    try:
        People([night])
    except TonkprintError:
        return said.HAS_TWINS
    return ""


def _copies(nights: dict[str, NightTally], insisted_on: set[str]) -> dict[str, str]:
    """The fullest of them counts. Short games that went alike are games: the app has kept each as it was played."""
    seen, fullest_first = NightsSeen(), sorted(nights.items(), key=lambda item: -len(item[1].entries))
    return {
        key: said.A_COPY
        for key, night in fullest_first
        if night.hands >= NO_COINCIDENCE and seen.original_of(night) and key not in insisted_on
    }


def _of_another_kind(nights: dict[str, NightTally]) -> dict[str, str]:
    if not nights:
        return {}
    usual, *others = by_kind(list(nights.values()))
    odd = {(night.mode, night.unit) for kind in others for night in kind}
    mostly = said.played_for(usual[0].mode, usual[0].unit)
    return {
        key: said.played_for_another(said.played_for(night.mode, night.unit), mostly)
        for key, night in nights.items()
        if (night.mode, night.unit) in odd
    }


def _still_one_person(nights: list[NightTally], same: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Since two were joined, one may have been left out with a night, or both may have sat at one table."""
    people, holding = People(nights), []
    for pair in same:
        with suppress(TonkprintError):
            people.merge(*pair)
            holding.append(pair)
    return holding


def gathered(order: SeasonOrder) -> Gathered:
    offered = sorted((one for one in order["nights"] if one["night"]["log"]), key=_played_on)
    left_out = {one["id"]: why for one in offered if (why := _unreadable(one))}
    nights = {one["id"]: _tally(json.dumps(one["night"])) for one in offered if one["id"] not in left_out}

    def leave_out(reasons: dict[str, str]) -> None:
        left_out.update(reasons)
        for key in reasons:
            del nights[key]

    leave_out(_copies(nights, {one["id"] for one in offered if one["is_insisted_on"]}))
    leave_out(_of_another_kind(nights))
    leave_out(dict.fromkeys(list(nights)[:-MOST_NIGHTS], said.too_long_ago(MOST_NIGHTS)))
    counted = list(nights.values())
    same = _still_one_person(counted, order["same"])
    return Gathered(add_up(counted, same) if counted else None, list(nights), left_out, same)
