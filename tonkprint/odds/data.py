"""Odds as the data that `--json` prints."""

from itertools import product
from typing import Any

from tonkprint.odds.drop_table import DropTable, open_turns
from tonkprint.odds.runs import Odds
from tonkprint.odds.statistics import Figures
from tonkprint.players.advised import TURNS, Situation, Threat
from tonkprint.wording.advice import BEARING_ON_PLAY
from tonkprint.wording.voice import Voice


def _drop_table_data(table: DropTable, allowed: range) -> list[dict[str, Any]]:
    rows = []
    threats: tuple[Threat, ...] = ("none", "short")
    for threat, turn in product(threats, TURNS):
        rows.append({"turn": turn, "short": threat == "short", "drop_at": table.limits[Situation(turn, threat)]})
        if turn not in allowed:
            rows[-1]["must_wait"] = True
        if threat == "short" and "some" in table.threats:
            rows[-1]["drop_at_if_not_nearly_out"] = table.limits[Situation(turn, "some")]
    return rows


def as_data(odds: Odds) -> dict[str, Any]:
    """`deals` and `deal_wins` at the top are for the smallest table measured."""
    unit = float(Voice(odds.rules).worth(1))

    def exact(players: int) -> dict[str, Any]:
        deals = odds.deals[players]
        tiers = [
            {"total": win.total, "or_less": win.or_less, "multiple": win.multiple, "hands": hands}
            for win, hands in deals.by_win.items()
        ]
        return {"cards": deals.hand_size, "deals": deals.deals, "deal_wins": deals.wins, "by_total": tiers}

    def simulated(table: Figures) -> dict[str, Any]:
        return {
            "endings": {ending: share._asdict() for ending, share in table.endings.items()},
            "turns": table.turns._asdict(),
            "seats": [
                {"wins": wins._asdict(), "score": {"value": score.value * unit, "margin": score.margin * unit}}
                for wins, score in zip(table.wins, table.scores, strict=True)
            ],
            "drop_table": _drop_table_data(table.drop_table, open_turns(odds.rules)),
            "caught": [
                {"stage": stage, "count": count, **caught._asdict(), "moments": moments, "hands": hands}
                for stage, count, caught, moments, hands in table.risks
            ],
        }

    tables = [{"players": table.players, **exact(table.players), **simulated(table)} for table in odds.tables]
    data = {**exact(odds.tables[0].players), "hands": odds.tables[0].hands, "seed": odds.seed, "tables": tables}
    own = {topic.value: text for topic, text in odds.rules.reworded(BEARING_ON_PLAY).items()}
    return data | ({"own_rules": own} if own else {})
