"""A season, told as a table and given as data."""

from typing import Any, NamedTuple

from tonkprint.nights.records import number_if_known
from tonkprint.referee.answer import Answer
from tonkprint.seasons.season import Season
from tonkprint.seasons.standings import SeasonPlayer
from tonkprint.wording import season as said
from tonkprint.wording.amounts import json_number
from tonkprint.wording.grammar import aligned, bare, bold, isolated
from tonkprint.wording.night import settling_up


class ToldBrag(NamedTuple):
    title: str
    who: str
    what: str


def span(season: Season) -> str:
    played = [night for night in season.nights if night.hands] or season.nights
    nights, hands = sum(night.hands > 0 for night in played), sum(night.hands for night in played)
    return said.span(nights, hands, played[0].date, played[-1].date)


def place(season: Season, player: SeasonPlayer) -> str:
    return said.place(player.place, is_shared=sum(other.place == player.place for other in season.players) > 1)


def how_ranked(season: Season) -> str:
    """Nothing where the totals speak for themselves."""
    if not season.low_is_good:
        return ""
    return said.by_average([player.name for player in season.players if not player.is_regular])


def settlement(season: Season) -> list[str]:
    """A heading, and then each payment that is still to be made."""
    if season.open_entries:
        return [season.words.still_open(season.open_entries)]
    if not season.words.unit:
        return []
    return settling_up(season.owed, season.words.sums) if season.owed else [bold(said.ALL_SQUARE)]


def brags(season: Season) -> list[ToldBrag]:
    headings = season.headings
    return [
        ToldBrag(
            said.FEATS[feat],
            said.holders(names),
            season.words.feat(feat, figure, "" if night is None else headings[night]),
        )
        for feat, names, figure, night in season.brags
    ]


def _table(season: Season) -> list[str]:
    words = season.words
    rows = [[said.PLACE, said.PLAYER, said.TOTAL, said.AVERAGE if season.low_is_good else "", *said.COUNTS]]
    for player in season.players:
        average = words.average(player.average) if season.low_is_good else ""
        counts = (f"{count:,}" for count in (player.nights, player.hands, player.wins, player.tonks, player.caught))
        rows.append([place(season, player), isolated(player.name), words.sums.gained(player.total), average, *counts])
    heading, *body = aligned(rows)
    return [bold(heading), *body]


def _player(player: SeasonPlayer) -> dict[str, Any]:
    shown = {key: value for key, value in player._asdict().items() if key != "is_regular"}
    return shown | {"total": json_number(player.total), "average": number_if_known(player.average)}


def _data(season: Season) -> dict[str, Any]:
    return {
        "players": [_player(player) for player in season.players],
        "settle": [transfer.data for transfer in season.owed],
        "unit": season.words.unit or None,
        "ranked_by": "average" if season.low_is_good else "total",
        "nights": [
            {
                "file": night.source,
                "date": night.date,
                "hands": night.hands,
                "totals": {name: json_number(outing.total) for name, outing in night.outings.items()},
            }
            for night in season.nights
        ],
        "bragging": {
            feat: {"names": list(names), "figure": json_number(figure), "night": None if night is None else night + 1}
            for feat, names, figure, night in season.brags
        },
        "near_misses": [list(pair) for pair in season.near_misses],
        "open": [
            {"file": night.source, "entry": entry, "message": bare(need)}
            for night in season.nights
            for entry, need in night.open.items()
        ],
    }


def report(season: Season) -> Answer:
    parts = (
        [span(season), *_table(season), *filter(None, [how_ranked(season)])],
        [said.brag(*brag) for brag in brags(season)],
        [*settlement(season), *(need for night in season.nights for need in night.open.values())],
    )
    return Answer(_data(season), story=tuple(line for part in parts if part for line in ("", *part))[1:])
