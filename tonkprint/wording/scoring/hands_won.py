"""Playing a race to so many hands."""

from collections.abc import Sequence

from tonkprint.engine.match import ScoredHand
from tonkprint.engine.scoring import Settlement
from tonkprint.wording.grammar import bold, counted, listing
from tonkprint.wording.scoring.common import ScoringWords
from tonkprint.wording.statement import Said, case


class HandsWonWords(ScoringWords):
    unit = "wins"
    _bring = "Bring a pen, to mark who wins."
    _each, _how_to_keep = ("Wins",), "Check a box for each win."

    def scoring(self) -> Said:
        return Said("There’s no money and no adding up: just mark who wins each hand.", "Count hands won")

    def _pay(self, won: Settlement) -> str:
        wins = won.scores[0]
        return "You win the hand." if wins == 1 else f"You win the hand, and it counts as {bold(counted(wins, 'win'))}."

    def caught_pay(self) -> str:
        wins = self.sample_catch().scores[1]
        return (
            "You lose the hand." if wins == 1 else f"You lose the hand. The winner gets {bold(counted(wins, 'win'))}."
        )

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
        return "wins" if score == 1 else counted(score, "win") if score else "no win"

    def scores(self, settlement: Settlement, names: Sequence[str]) -> str:
        won = [name for name, score in zip(names, settlement.scores, strict=True) if score]
        if not won:
            return "Nothing goes on the pad."
        return f"On the pad: {counted(max(settlement.scores), 'win')} for {listing(won)}."

    def cells(self, row: ScoredHand, player: int) -> tuple[str, ...]:
        return (str(row.totals[player]),)
