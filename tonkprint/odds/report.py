"""Odds as tables of text, the same for the terminal and the page."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple, get_args

from tonkprint.engine import grounds
from tonkprint.engine.endings import Ending
from tonkprint.odds.drop_table import DropTable, open_turns
from tonkprint.odds.runs import Odds
from tonkprint.odds.statistics import Figures
from tonkprint.players.advised import TURNS, Situation, Threat, threat_of
from tonkprint.rules.topics import Topic
from tonkprint.wording import odds as words
from tonkprint.wording.advice import simulations_hold
from tonkprint.wording.deal_wins import band
from tonkprint.wording.endings import ending_name
from tonkprint.wording.voice import Voice


class Tabulation(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]
    remark: str = ""


def caveat(odds: Odds) -> str:
    return words.caveat(Voice(odds.rules), odds.tables[0].hands)


def _percent(share: float, margin: float) -> str:
    return f"{share:.1%} ±{margin * 100:.1f}"


def that_hold(odds: Odds) -> Odds:
    """Less the figures on play, if the host has reworded a rule that bears on it."""
    return odds if simulations_hold(Voice(odds.rules)) else odds._replace(tables=[])


def deal_table(odds: Odds) -> Tabulation | None:
    if odds.rules.reworded((*grounds.DEALING, *grounds.WHOLE_HANDS, Topic.CARD_VALUES)):
        return None
    rows = []
    for size, deals, by_win in {exact.hand_size: exact for exact in odds.deals.values()}.values():
        named = [(band(win, list(by_win)), hands) for win, hands in by_win.items() if hands]
        if len(named) > 1:
            named.append((words.ANY_TOTAL, sum(by_win.values())))
        rows += [[name, words.share_of(hands, deals), words.one_in(hands, deals), str(size)] for name, hands in named]
    return Tabulation(words.DEALS, list(words.DEAL_HEADINGS), rows) if rows else None


def _headings(odds: Odds) -> list[str]:
    return [words.table_size(table.players) for table in odds.tables]


def _by_seat(odds: Odds, title: str, cell: Callable[[Figures, int], str]) -> Tabulation:
    rows = [
        [words.seat(seat), *(cell(table, seat) if seat < table.players else "" for table in odds.tables)]
        for seat in range(max(table.players for table in odds.tables))
    ]
    return Tabulation(title, [words.SEAT, *_headings(odds)], rows)


def play_tables(odds: Odds) -> list[Tabulation]:
    voice, tables = Voice(odds.rules), odds.tables
    names = {ending: ending_name(voice, ending) for ending in get_args(Ending)} | {"capped": words.CAPPED}
    endings = [
        [name, *(_percent(*table.endings[ending]) for table in tables)]
        for ending, name in names.items()
        if any(table.endings[ending].value for table in tables)
    ]
    endings.append([words.TURNS, *(f"{table.turns.value:.1f} ±{table.turns.margin:.1f}" for table in tables)])
    wins = _by_seat(odds, words.WINS, lambda table, seat: _percent(*table.wins[seat]))
    return [Tabulation(words.ENDINGS, [words.ENDING, *_headings(odds)], endings), wins]


def score_table(odds: Odds) -> Tabulation:
    def average(table: Figures, seat: int) -> str:
        value, margin = table.scores[seat]
        return f"{value:+.2f} ±{margin:.2f}"

    return _by_seat(odds, words.average_scores(Voice(odds.rules)), average)


def threat_labels(voice: Voice, players: int) -> dict[Threat, str]:
    """For each threat that the rules allow."""
    rules, dealt = voice.rules, voice.rules.hand_size(players)
    if not rules.play_goes_on_after_a_spread and not rules.no_stock.plays_from_hand:
        return {"none": words.ANY_HANDS}
    sizes = groupby(range(dealt, 0, -1), lambda held: threat_of(held, dealt))
    return {threat: words.opponents(sorted(held), dealt) for threat, held in sizes}


def drop_rows(voice: Voice, table: DropTable) -> list[list[str]]:
    """A label, then the limit for each turn, or else one remark for them all. None if nothing could be measured."""

    def cells(threat: Threat) -> list[str]:
        if threat not in table.threats:
            return [words.TOO_RARE]
        allowed = open_turns(voice.rules)
        return [
            words.limit(table.limits[Situation(turn, threat)]) if turn in allowed else words.BARRED for turn in TURNS
        ]

    labels = threat_labels(voice, table.players) if table.threats else {}
    return [[label, *cells(threat)] for threat, label in labels.items()]


def why_play_on(voice: Voice, tables: Iterable[DropTable]) -> str:
    """Nothing, if no cell says so."""
    allowed = open_turns(voice.rules)
    threats = {
        threat
        for table in tables
        for (turn, threat), limit in table.limits.items()
        if limit is None and turn in allowed and threat in table.threats
    }
    return words.why_play_on(voice, against_short_hands="none" not in threats) if threats else ""


def when_to_drop(voice: Voice, table: DropTable) -> Tabulation | None:
    title, rows = f"{words.when_to_drop(voice, table.players)}. {words.how_to_read(voice)}", drop_rows(voice, table)
    headings = [words.OPPONENTS, *words.turn_headings(voice)]
    padded = [row + [""] * (len(headings) - len(row)) for row in rows]
    return Tabulation(title, headings, padded, why_play_on(voice, [table])) if rows else None


def every_table(odds: Odds) -> list[Tabulation]:
    """For the terminal."""
    advice = [when_to_drop(Voice(odds.rules), figures.drop_table) for figures in that_hold(odds).tables]
    on_play = (*advice, *play_tables(odds), score_table(odds)) if advice else ()
    return list(filter(None, (deal_table(odds), *on_play)))
