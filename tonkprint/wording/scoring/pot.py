"""Playing for a pot."""

from collections.abc import Sequence

from tonkprint.engine.game import DealWin
from tonkprint.engine.match import ScoredHand
from tonkprint.engine.scoring import Settlement
from tonkprint.wording.grammar import bold, spelled
from tonkprint.wording.scoring.money import MoneyWords, price_of
from tonkprint.wording.statement import Said


class PotWords(MoneyWords):
    _how_to_keep = "Write each gain or loss, ante included, then the new total, and what’s left in the pot."
    wash_pay, _no_winner = "The pot stays in for the next deal.", "nobody wins, and the pot stays"
    _main_stakes = "the pot"
    _better, _better_shared = "you take the pot, and {} more from each loser", "the others each add {} before the split"

    @property
    def _split(self) -> str:
        return f"split the pot evenly, in steps of {self.voice.money(1)}. Any left over stays in"

    def lowest_pay(self) -> str:
        return self.win_pay("stock_out") + f" Tied winners {self._split}." * self.can_share_a_win

    def stake(self) -> Said:
        ante = self.amount(price_of(self.sample_win("out"), "ante"))
        return Said(f"Before every deal, everyone puts {ante} in the pot: that’s the ante.", f"Ante {ante} every deal")

    def scoring(self) -> Said:
        return Said(
            "The winner takes the pot. If nobody wins, it stays for the next hand.",
            "Winner takes the pot; with no winner, it stays",
        )

    def _sharing(self) -> Said:
        return Said(f"They {self._split}.", "Tied winners split the pot")

    def _both_win(self, wins: Sequence[DealWin]) -> str:
        extras = {price_of(self.sample_win("deal_win", win), "win") for win in wins}
        price = self.amount(*extras) if len(extras) == 1 else "the price of one such tonk"
        paying = "" if extras == {0} else f" Each loser adds {price} in all to the pot."
        return f"both win.{paying} The winners {self._split}"

    def _pay(self, won: Settlement, *, dealt: bool = False) -> str:
        more = price_of(won, "win")
        return f"You take the pot, and {self.amount(more)} more from each loser." if more else "You take the pot."

    def _shared_pay(self, won: Settlement) -> str:
        more = price_of(won, "win")
        return f"The others each add {self.amount(more)}. You {self._split}." if more else f"You {self._split}."

    def caught_pay(self) -> str:
        caught = self.sample_drop(2, 1)
        times = price_of(caught, "caught") // sum(paid.stakes for paid in caught.payments if paid.why == "ante")
        or_split = ", or tied winners split it" * self.can_share_a_win
        if not times:
            return f"The winner takes the pot{or_split}. You pay nothing extra."
        much = {1: "as much", 2: "twice as much"}.get(times, f"{spelled(times)} times as much")
        return f"You put in {bold(f'{much} as the pot holds')}. Then the winner takes it all{or_split}."

    def _last_columns(self) -> tuple[str, ...]:
        return (*super()._last_columns(), "Left in")

    def last_cells(self, row: ScoredHand, names: Sequence[str]) -> tuple[str, ...]:
        return (*super().last_cells(row, names), self._figure(row.carried))
