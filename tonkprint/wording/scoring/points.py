"""Playing for points, where a low score is good."""

from collections.abc import Sequence

from tonkprint.engine.game import DealWin
from tonkprint.engine.match import ScoredHand
from tonkprint.engine.scoring import AddedFor, Settlement
from tonkprint.wording import amounts
from tonkprint.wording.grammar import bold, cap
from tonkprint.wording.scoring.common import LOSERS_COUNT, ScoringWords
from tonkprint.wording.statement import Said, case

_LEVEL = "Players who tie for low score play on."


def _added(settlement: Settlement, seat: int, why: AddedFor) -> int:
    return sum(item.points for item in settlement.additions if (item.seat, item.why) == (seat, why))


def _figure(points: int) -> str:
    return amounts.signed(points, f"{abs(points):,}").removeprefix("+")


class PointsWords(ScoringWords):
    unit = "points"
    _bring = "Bring a pen and the score pad."
    _each, _how_to_keep = ("Add", "Total"), "Write what each player adds, then the new total."
    wash_pay, _no_winner = "Nobody adds anything.", "nobody wins or adds anything"

    def scoring(self) -> Said:
        low = "A low score is good. If nobody wins, nobody adds anything."
        if self.rules.scoring.by == "difference":
            full = f"Losers add points: their count minus the winner’s. {low}"
            return Said(full, "Points by the gap in counts: low is good")
        return Said(f"Each hand adds points to your score. {low}", "Points: low is good")

    @staticmethod
    def _losers_add(settlement: Settlement, seat: int, winners: str) -> str:
        is_whole = _added(settlement, seat, "count") == LOSERS_COUNT
        return "their counts" if is_whole else f"their count minus {winners}"

    def _both_win(self, wins: Sequence[DealWin]) -> str:
        bonus = -_added(self.sample_win("deal_win"), 0, "bonus")
        each = f"each takes off {bold(f'{bonus:,}')}" if bonus else "add nothing"
        return f"both win, and {each}. The others add their counts once"

    def lowest_pay(self) -> str:
        won = self.sample_win("stock_out")
        return "Everyone adds their count, even the lowest." if _added(won, 0, "count") else self._pay(won, "Losers")

    def _pay(self, won: Settlement, losers: str = "The others") -> str:
        others = f"{losers} add {self._losers_add(won, len(won.scores) - 1, 'yours')}."
        if bonus := _added(won, 0, "bonus"):
            return f"Take {bold(f'{-bonus:,}')} off your score. {others}"
        return "Everyone adds their count, you too." if _added(won, 0, "count") else f"You add nothing. {others}"

    def shared_drop_pay(self) -> str:
        tied = self.sample_drop(1, 1, LOSERS_COUNT)
        if _added(tied, 0, "count"):
            return self._pay(tied)
        return f"Those who tie add nothing. The others add {self._losers_add(tied, 2, 'yours')}."

    def caught_pay(self) -> str:
        caught = self.sample_drop(2, 1, LOSERS_COUNT)
        if _added(caught, 1, "count"):
            return f"{self._droppers_share()} The others add their counts, the winner too."
        losers = f" Other losers add {self._losers_add(caught, 2, 'the winner’s')}."
        return f"{self._droppers_share()} {cap(self.winner)} adds nothing.{losers if self.rules.players[1] > 2 else ''}"

    def tied_catch_pay(self) -> str:
        if self.rules.scoring.by == "hand":
            return ""
        tied = self.sample_drop(1, 1, LOSERS_COUNT)
        you = f"You add {bold(f'{tied.scores[0]:,}')}. Whoever ties you adds nothing."
        told = you if tied.scores[0] else "You and whoever ties you add nothing."
        return f"{told} The others add {self._losers_add(tied, 2, 'yours')}." if self.rules.players[1] > 2 else told

    def level_pay(self) -> str:
        adds = self.sample_drop(5, 1, 1).scores[1]
        return "those who tie add their counts" if adds else "those who tie add nothing"

    def _sharing(self) -> Said:
        return Said("Each scores as a winner.", "Tied winners each score as a winner", quiet=True)

    def _droppers_share(self) -> str:
        caught, by_gap = self.sample_drop(1, 0), self.rules.scoring.by == "difference"
        times, penalty = _added(caught, 0, "count"), _added(caught, 0, "penalty")
        owed = "the gap between your count and the winner’s" if by_gap else "your count"
        if not times:
            return f"You add {bold(f'{penalty:,}')}, whatever your count." if penalty else "You add nothing."
        multiple = {1: "", 2: f"{bold('double')} "}.get(times, f"{bold(f'{times} times')} ")
        more = f", plus {bold(f'{penalty:,}')}" if penalty else ""
        return f"You add {multiple}{owed}{more}."

    def match(self) -> Said:
        points, (most, most_short) = self.rules.scoring.points, self._most_hands()
        if points.limit is None:
            return Said(case("When do you stop?", most, "Then low score wins.", _LEVEL), most_short)
        limit = f"{points.limit:,}"
        if points.at_limit == "eliminated":
            question, short = f"Your score reaches {limit}?", f"Eliminated at {bold(limit)}"
            answer = "You’re eliminated. The last player left wins. If the last ones reach it together, low score wins."
        else:
            question, short = f"Someone’s score reaches {limit}?", f"At {bold(limit)}, low score wins"
            answer = "The game’s over, and low score wins."
        stops = f"{most} Then low score wins." if most else ""
        return Said(case(question, answer, stops, _LEVEL), ". ".join(filter(None, (short, most_short))))

    def result(self, score: int) -> str:
        return f"adds {score:,}" if score >= 0 else f"takes off {-score:,}"

    def scores(self, settlement: Settlement, names: Sequence[str]) -> str:
        pairs = zip(names, settlement.scores, strict=True)
        return f"On the pad: {', '.join(f'{name} {self.result(score)}' for name, score in pairs)}."

    def cells(self, row: ScoredHand, player: int) -> tuple[str, ...]:
        return _figure(row.scores[player]), _figure(row.totals[player])
