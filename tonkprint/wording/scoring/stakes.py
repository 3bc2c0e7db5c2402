"""Playing for stakes, which go straight from one player to another."""

from collections.abc import Sequence

from tonkprint.engine.game import DealWin
from tonkprint.engine.scoring import LEAST_GAP, Settlement
from tonkprint.wording.grammar import counted
from tonkprint.wording.scoring.catches import BEATEN, DROPPER, HIGHER, LOWER, TIED, WINNER, Catch, between
from tonkprint.wording.scoring.money import MoneyWords, price_of
from tonkprint.wording.statement import Said, case

_APART, _WORKED = (9, 14), (7, 2, 5, 10)  # counts in examples


class StakesWords(MoneyWords):
    _how_to_keep = "Write each gain or loss, then the new total. Every row adds up to 0."
    wash_pay = "Nobody pays."

    def stake(self) -> Said:
        return Said(f"The stake is {self.price(1)}.", f"Stake {self.price(1)}")

    def scoring(self) -> Said:
        if self.rules.scoring.by == "difference":
            least, (lower, higher) = counted(LEAST_GAP, "point"), _APART
            gap = counted(higher - lower, "point")
            full = case(
                "Points are the gap",
                f"between the two counts in each payment, either way: {lower} and {higher} are {gap} apart.",
                "An empty hand counts 0.",
                f"Whoever pays, pays for at least {least}." * self._winner_can_be_tied,
            )
            return Said(full, f"Pay by the gap between counts, at least {least}")
        return Said("Losers pay the winner, on the spot or on the score pad.", "Losers pay the winner", quiet=True)

    @property
    def _winner_can_be_tied(self) -> bool:
        """By a loser, other than in a catch, whose own lines say what a tie costs."""
        rules, game = self.rules, self.voice.game
        can_count_0 = game.free_in_hand or any(not game.value[card] for card in game.deck)
        return rules.drop.tie == "wins" or rules.scoring.tie_for_lowest == "first_in_turn" or can_count_0

    def _sharing(self) -> Said:
        return Said("Pay each in full.", "Tied winners are each paid in full", quiet=True)

    def _both_win(self, wins: Sequence[DealWin]) -> str:
        prices = {price_of(self.sample_win("deal_win", win), "win") for win in wins}
        price = self.amount(*prices) if len(prices) == 1 else "the full price"
        return f"both win, and everyone else pays {price} to each of them"

    def runner_up(self) -> str:
        return Catch(self, BEATEN).runner_up()

    def worked_catch(self, names: Sequence[str]) -> str:
        most = self.rules.drop.max_count
        if self.rules.scoring.by == "hand" or len(names) == 2 or (most is not None and most < _WORKED[DROPPER]):
            return ""
        return Catch(self, _WORKED[: len(names)]).worked(names)

    @property
    def winning_a_catch_pays(self) -> bool:
        caught = self.sample_drop(*BEATEN)
        gets_more = between(caught, DROPPER, WINNER) != between(caught, DROPPER, LOWER)
        return gets_more or bool(between(caught, HIGHER, WINNER))

    def level_pay(self) -> str:
        return "pay each of them in full"

    def _pay(self, won: Settlement, *, dealt: bool = False) -> str:
        stakes = price_of(won, "win")
        flat = ", whatever the counts" * (dealt and self.rules.scoring.by == "difference")
        return f"Everyone pays you {self.price(stakes, dealt=dealt)}{flat}." if stakes else self.wash_pay

    def lowest_pay(self) -> str:
        """Two can share this win, and "everyone" would take in the other."""
        stakes = price_of(self.sample_win("stock_out"), "win")
        whom = "each winner" if self.can_share_a_win else "you"
        return f"Each loser pays {whom} {self.price(stakes)}." if stakes else self.wash_pay

    def _shared_pay(self, won: Settlement) -> str:
        stakes = price_of(won, "win")
        return f"The others pay each of you {self.price(stakes)}." if stakes else self.wash_pay

    def tied_win_pay(self) -> str:
        stakes = price_of(self.sample_drop(1, 1), "win")
        if self.rules.scoring.by == "hand" or not stakes:
            return self.drop_pay()
        if self.rules.scoring.pays.low_drop:
            return f"{self.drop_pay()}\nWhoever ties you pays for {counted(LEAST_GAP, 'point')}."
        return f"Whoever ties you pays you {self.price(stakes, level=True)}.\nThe rest pay you {self.price(stakes)}."

    def like_any_catch_pay(self) -> str:
        told = Catch(self, TIED).told()
        return "" if told == self.caught_pay() else told

    def caught_pay(self) -> str:
        return Catch(self, BEATEN).told()

    def tied_catch_pay(self) -> str:
        tied, beaten = (between(self.sample_drop(*counts[:2]), DROPPER, WINNER) for counts in (TIED, BEATEN))
        return "" if tied == beaten and self.rules.scoring.by == "hand" else Catch(self, TIED).told()
