"""Odds as tables of text, the same for the terminal and the page, and as data."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, get_args

from tonkprint.engine.endings import Ending
from tonkprint.engine.game import DealWin
from tonkprint.odds.runs import Odds
from tonkprint.odds.statistics import EARLY_TURNS, Figures, Risk, Stage
from tonkprint.wording import scoring_rules
from tonkprint.wording.grammar import counted
from tonkprint.wording.setup_rules import totals_phrase
from tonkprint.wording.voice import Voice

_WIDEST_MARGIN = 0.1  # a chance known less well than this is not shown
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]


def caveat(odds: Odds) -> str:
    return (
        f"From {counted(odds.tables[0].hands, 'simulated hand')} at each table size; each ± is a 95% margin of error. "
        "The figures depend on how the simulated players play: they lay down all they can, keep low cards and pairs, "
        f"and {odds.rules.words.drop} only when well ahead."
    )


def stages(voice: Voice) -> str:
    return (
        f"The chance of being caught, measured at every moment when {voice.drop.a} was allowed. "
        f"Early is your first {EARLY_TURNS} turns; late is after that. An opponent with few cards makes it riskier. "
        "Counts seen too seldom are left out."
    )


def _percent(share: float, margin: float) -> str:
    return f"{share:.1%} ±{margin * 100:.1f}"


def _one_in(wins: int, deals: int) -> str:
    return f"1 in {deals / wins:,.{int(deals < 20 * wins)}f}" if wins else "never"


def _band(win: DealWin, wins: Iterable[DealWin]) -> str:
    """A low win's totals, less those that a better-paid one takes."""
    better = [low.total for low in wins if low.or_less and low.total < win.total and low.multiple >= win.multiple]
    return f"{max(better) + 1} to {win.total}" if win.or_less and better else totals_phrase([win])


def deal_table(odds: Odds) -> Table | None:
    rows = []
    for size, deals, by_win in {exact.hand_size: exact for exact in odds.deals.values()}.values():
        named = [(_band(win, by_win), hands) for win, hands in by_win.items()]
        for name, hands in named + [("Any of these", sum(by_win.values()))] * (len(named) > 1):
            rows.append([name, f"{hands:,} of {deals:,}", _one_in(hands, deals), str(size)])
    return Table("Winning on the deal (exact)", ["Total", "Hands", "Chance", "Cards"], rows) if rows else None


def _headings(odds: Odds) -> list[str]:
    return [counted(table.players, "player") for table in odds.tables]


def _by_seat(odds: Odds, title: str, cell: Callable[[Figures, int], str]) -> Table:
    rows = [
        [f"{_ORDINALS[seat]} to play", *(cell(table, seat) if seat < table.players else "" for table in odds.tables)]
        for seat in range(max(table.players for table in odds.tables))
    ]
    return Table(title, ["Seat", *_headings(odds)], rows)


def play_tables(odds: Odds) -> list[Table]:
    voice, tables = Voice(odds.rules), odds.tables
    names = {ending: scoring_rules.ending_name(voice, ending) for ending in get_args(Ending)} | {
        "capped": "Never ended"
    }
    endings = [
        [name, *(_percent(*table.endings[ending]) for table in tables)]
        for ending, name in names.items()
        if any(table.endings[ending].value for table in tables)
    ]
    endings.append(["Turns in a hand", *(f"{table.turns.value:.1f} ±{table.turns.margin:.1f}" for table in tables)])
    wins = _by_seat(odds, "Each seat’s share of wins", lambda table, seat: _percent(*table.wins[seat]))
    return [Table("How hands end", ["Ending", *_headings(odds)], endings), wins]


def score_table(odds: Odds) -> Table:
    def average(table: Figures, seat: int) -> str:
        value, margin = table.scores[seat]
        return f"{value:+.2f} ±{margin:.2f}"

    unit = {"points": "points", "hands_won": "wins"}.get(odds.rules.scoring.mode, "stakes")
    return _by_seat(odds, f"Each seat’s average score, in {unit} a hand", average)


def sure_risks(table: Figures, stage: Stage) -> list[Risk]:
    return [risk for risk in table.risks if risk.stage == stage and risk.caught.margin <= _WIDEST_MARGIN]


def risk_table(voice: Voice, table: Figures) -> Table:
    """About a dozen counts, up to where being caught is all but certain."""
    early, late = ({risk.hand_count: risk.caught for risk in sure_risks(table, stage)} for stage in get_args(Stage))
    counts = [count for count in sorted(early.keys() | late.keys()) if (early.get(count) or late[count]).value < 0.97]
    rows = [
        [str(count), *(_percent(*stage[count]) if count in stage else "" for stage in (early, late))]
        for count in counts[:: max(len(counts) // 12, 1)]
    ]
    return Table(f"Should I {voice.drop}? Caught, with {table.players} players", ["Count", "Early", "Late"], rows)


def as_data(odds: Odds) -> dict[str, Any]:
    """`deals` and `deal_wins` at the top are for the smallest table measured."""
    unit = float(Voice(odds.rules).worth(1))

    def exact(players: int) -> dict[str, Any]:
        deals = odds.deals[players]
        tiers = [{**win._asdict(), "hands": hands} for win, hands in deals.by_win.items()]
        return {"cards": deals.hand_size, "deals": deals.deals, "deal_wins": deals.wins, "by_total": tiers}

    def simulated(table: Figures) -> dict[str, Any]:
        return {
            "endings": {ending: share._asdict() for ending, share in table.endings.items()},
            "turns": table.turns._asdict(),
            "seats": [
                {"wins": wins._asdict(), "score": {"value": score.value * unit, "margin": score.margin * unit}}
                for wins, score in zip(table.wins, table.scores, strict=True)
            ],
            "caught": [
                {"stage": stage, "count": count, **caught._asdict(), "moments": moments, "hands": hands}
                for stage, count, caught, moments, hands in table.risks
            ],
        }

    tables = [{"players": table.players, **exact(table.players), **simulated(table)} for table in odds.tables]
    return {**exact(odds.tables[0].players), "hands": odds.tables[0].hands, "seed": odds.seed, "tables": tables}
