"""Playing a race to so many hands."""

from collections.abc import Sequence

from tonkprint.engine.game import DealWin
from tonkprint.engine.match import ScoredHand
from tonkprint.engine.scoring import Settlement
from tonkprint.wording.grammar import bold, cap, counted, listing
from tonkprint.wording.scoring.common import ScoringWords
from tonkprint.wording.statement import Said, case


class HandsWonWords(ScoringWords):
    unit = "wins"
    _bring = "Bring a pen, to mark who wins."
    _each, _how_to_keep = ("Wins",), "Check a box for each win."
    wash_pay = "Nobody gets a win."

    def scoring(self) -> Said:
        return Said("There’s no money and no adding up: just mark who wins each hand.", "Tally your wins")

    @staticmethod
    def _gets(who: str, wins: int) -> str:
        return f"{who} {bold(counted(wins, 'win'))}." if wins else "This way of winning scores nothing."

    def _pay(self, won: Settlement) -> str:
        return self._gets("You get", won.scores[0])

    def _both_win(self, wins: Sequence[DealWin]) -> str:
        each = self.sample_win("deal_win").scores[0]
        return f"both win, and each gets {bold(counted(each, 'win'))}" if each else "both win"

    def lowest_pay(self) -> str:
        who = "Each winner gets" if self.can_share_a_win else "You get"
        return self._gets(who, self.sample_win("stock_out").scores[0])

    def caught_pay(self) -> str:
        return self._gets(f"{cap(self.winner)} gets", self.sample_drop(2, 1).scores[1])

    def shared_drop_pay(self) -> str:
        return self._gets("Each of you gets", self.sample_drop(1, 1).scores[0])

    def _sharing(self) -> Said:
        return Said("Each scores in full.", "Tied winners each score in full", quiet=True)

    def match(self) -> Said:
        most, most_short = self._most_hands()
        wins = bold(counted(self.rules.scoring.first_to, "win"))
        full = case(
            "Who wins the game?",
            f"The first to {wins}. If two get there together, everyone plays on until one leads.",
            f"{most} Then the most wins takes it." if most else "",
        )
        return Said(full, ". ".join(filter(None, (f"First to {wins}", most_short))))

    def result(self, score: int) -> str:
        return counted(score, "win") if score else "no win"

    def scores(self, settlement: Settlement, names: Sequence[str]) -> str:
        won = [name for name, score in zip(names, settlement.scores, strict=True) if score]
        if not won:
            return "Nothing goes on the pad."
        return f"On the pad: {counted(max(settlement.scores), 'win')} for {listing(won)}."

    def cells(self, row: ScoredHand, player: int) -> tuple[str, ...]:
        return (str(row.totals[player]),)
