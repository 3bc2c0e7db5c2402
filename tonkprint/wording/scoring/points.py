"""Playing for points, where a low score is good."""

from collections.abc import Sequence

from tonkprint.engine.match import ScoredHand
from tonkprint.engine.scoring import AddedFor, Settlement
from tonkprint.wording import amounts
from tonkprint.wording.grammar import bold
from tonkprint.wording.scoring.common import ScoringWords, Tier
from tonkprint.wording.statement import Said, case


def _added(settlement: Settlement, seat: int, why: AddedFor) -> int:
    return sum(item.points for item in settlement.additions if (item.seat, item.why) == (seat, why))


def _figure(points: int) -> str:
    return amounts.signed(points, f"{abs(points):,}").removeprefix("+")


class PointsWords(ScoringWords):
    unit = "points"
    _bring = "Bring a pen and the score pad."
    _each, _how_to_keep = ("Add", "Total"), "Write what each player adds, then the new total."

    def scoring(self) -> Said:
        if self.rules.scoring.by == "difference":
            gap = "Losers add the gap: their count less the winner’s. Low is good. If nobody wins, nobody adds."
            return Said(gap, "Losers add the gap: their count less the winner’s")
        return Said(
            "Losers add their count to their score, so low is good. If nobody wins, nobody adds.",
            "Losers add their count",
        )

    def _pay(self, won: Settlement) -> str:
        if bonus := _added(won, 0, "bonus"):
            return f"Take {bold(f'{-bonus:,}')} off your score."
        return "You add your count." if _added(won, 0, "count") else "You add nothing."

    def dealt_pay(self, tiers: Sequence[Tier]) -> str:
        own = super().dealt_pay(tiers)
        return f"{own} Losers add their whole count." if self.rules.scoring.by == "difference" else own

    def caught_pay(self) -> str:
        caught = self.sample_catch()
        times, penalty = _added(caught, 0, "count"), _added(caught, 0, "penalty")
        owed = "the gap" if self.rules.scoring.by == "difference" else "your count"
        count = {1: owed, 2: f"double {owed}"}.get(times, f"{times} times {owed}")
        if not times:
            own = f"You add {bold(f'{penalty:,}')}, not {owed}." if penalty else "You add nothing."
        elif penalty:
            own = f"You add {bold(f'{count}, plus {penalty:,}')}."
        else:
            own = f"You add {owed}: being caught costs nothing extra." if times == 1 else f"You add {bold(count)}."
        return own if _added(self.sample_win("drop"), 0, "count") else f"{own} The winner adds nothing."

    def match(self) -> Said:
        points, (most, most_short) = self.rules.scoring.points, self._most_hands()
        if points.limit is None:
            return Said(case("When do you stop?", most, "Then low score wins. Tied leaders play on."), most_short)
        limit = f"{points.limit:,}"
        if points.at_limit == "eliminated":
            question, short = f"Your score reaches {limit}?", f"Out at {bold(limit)}"
            answer = "You’re out, and the last player left wins. If the last ones go out together, low score wins."
        else:
            question, short = f"Someone’s score reaches {limit}?", f"At {bold(limit)}, low score wins"
            answer = "The game’s over, and low score wins."
        stops = f"{most} Then low score wins." if most else ""
        return Said(
            case(question, answer, stops, "Tied leaders play on."), ". ".join(filter(None, (short, most_short)))
        )

    def result(self, score: int) -> str:
        return f"adds {score:,}" if score >= 0 else f"takes off {-score:,}"

    def scores(self, settlement: Settlement, names: Sequence[str]) -> str:
        pairs = zip(names, settlement.scores, strict=True)
        return f"On the pad: {', '.join(f'{name} {self.result(score)}' for name, score in pairs)}."

    def cells(self, row: ScoredHand, player: int) -> tuple[str, ...]:
        return _figure(row.scores[player]), _figure(row.totals[player])
