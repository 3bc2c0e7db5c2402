"""A season, as the app shows it. Sentences have their emphasis marked."""

from typing import TypedDict

from tonkprint.app.board import Owed, all_paid
from tonkprint.app.calls import call
from tonkprint.app.season_nights import SeasonOrder, gathered
from tonkprint.seasons import report
from tonkprint.seasons.season import Season
from tonkprint.seasons.spreadsheet import as_csv
from tonkprint.wording import season as said
from tonkprint.wording.grammar import bare


class SeasonLine(TypedDict):
    place: str
    name: str
    figure: str  # that the place goes by
    record: str
    leads: bool


class BragTile(TypedDict):
    title: str
    who: str
    what: str


class NamePair(TypedDict):
    name: str
    into: str
    question: str
    joined: str  # what it means, once they are


class NightToMend(TypedDict):
    id: str
    told: str


class SeasonShown(TypedDict):
    span: str
    lines: list[SeasonLine]
    how_ranked: str
    brags: list[BragTile]
    settling: str
    owed: list[str]
    unpaid: list[str]  # the ids of the nights that have a debt
    all_paid: Owed  # for each of them
    to_mend: list[NightToMend]
    near_misses: list[NamePair]
    joined: list[NamePair]
    message: str  # to share
    csv: str


class SeasonBoard(TypedDict):
    shown: SeasonShown | None  # none until a night counts
    counted: list[str]  # ids, in the order that they were played
    left_out: dict[str, str]  # why, by id
    notice: str


def _pair(name: str, into: str) -> NamePair:
    return NamePair(name=name, into=into, question=said.same_person(name, into), joined=said.counts_as(name, into))


def _lines(season: Season) -> list[SeasonLine]:
    return [
        SeasonLine(
            place=report.place(season, player),
            name=player.name,
            figure=season.words.ranked_figure(player.total, player.average),
            record=said.record(player.nights, player.hands, player.wins),
            leads=player.place == 1,
        )
        for player in season.players
    ]


def _shown(title: str, season: Season, ids: list[str], same: list[tuple[str, str]]) -> SeasonShown:
    span, lines, brags, settlement = (
        report.span(season),
        _lines(season),
        report.brags(season),
        report.settlement(season),
    )
    nights = list(zip(ids, season.nights, season.headings, strict=True))
    places = (said.in_a_message(line["place"], line["name"], line["figure"]) for line in lines)
    return SeasonShown(
        span=span,
        lines=lines,
        how_ranked=report.how_ranked(season),
        brags=[BragTile(title=title, who=who, what=what) for title, who, what in brags],
        settling=settlement[0] if settlement else "",
        owed=settlement[1:],
        unpaid=[key for key, night, _ in nights if night.owed],
        all_paid=all_paid(),
        to_mend=[NightToMend(id=key, told=said.open_on(heading)) for key, night, heading in nights if night.open],
        near_misses=[_pair(*pair) for pair in season.near_misses],
        joined=[_pair(*pair) for pair in same],
        message=bare("\n".join((title, span, *places, *(said.brag(*brag) for brag in brags), *settlement))),
        csv=as_csv(season),
    )


@call
def board(title: str, order: SeasonOrder) -> SeasonBoard:
    season, ids, left_out, same = gathered(order)
    return SeasonBoard(
        shown=_shown(title, season, ids, same) if season else None,
        counted=ids,
        left_out=left_out,
        notice=said.left_out(len(left_out)) if left_out else "",
    )
