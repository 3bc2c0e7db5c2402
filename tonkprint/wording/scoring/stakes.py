"""Playing for stakes, which go straight from one player to another."""

from collections.abc import Sequence
from operator import eq, lt

from tonkprint.engine.deciding import decide
from tonkprint.engine.endings import Counts, Dropped, Showing
from tonkprint.engine.game import DealWin
from tonkprint.engine.scoring import LEAST_GAP, Settlement
from tonkprint.wording.grammar import counted, spelled
from tonkprint.wording.scoring.common import LOSERS_COUNT
from tonkprint.wording.scoring.money import MoneyWords, price_of
from tonkprint.wording.statement import Said, case

# Sample catches: the dropper's count, the winner's, a higher one, and then the others that can be paid.
_BEATEN, _TIED = (5, 1, 9, 5, 3), (5, 5, 9, 5)
_WINNER, _HIGHER, _LOWER = 1, 2, 4


def _between(settlement: Settlement, payer: int, payee: int) -> int:
    """All that one player pays another, for each point where it goes by points."""
    return sum(paid.stakes // paid.gap for paid in settlement.payments if (paid.payer, paid.payee) == (payer, payee))


def _whom(counts: Counts, paid: Sequence[int]) -> str:
    """What those whom the dropper pays have done."""
    ties, beats = (any(compare(counts[seat], counts[0]) for seat in paid) for compare in (eq, lt))
    return f"who ties{' or beats' * beats} you" if ties else "who is strictly lower than you"


class StakesWords(MoneyWords):
    _how_to_keep = "Write each gain or loss, then the new total. Every row adds up to 0."
    wash_pay = "Nobody pays."

    def stake(self) -> Said:
        return Said(f"The stake is {self._price(1)}.", f"Stake {self._price(1)}")

    def scoring(self) -> Said:
        if self.rules.scoring.by == "difference":
            least = counted(LEAST_GAP, "point")
            full = case(
                "Points are the gap",
                "between the counts of the two players in each payment.",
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
        return "both win, and the others pay each in full"

    def runner_up(self) -> str:
        caught, other, higher = self.sample_drop(5, 1, 1, 9), 2, 3
        gets, pays = _between(caught, 0, other), _between(caught, other, _WINNER)
        if gets and not pays:
            return "You still pay both, but anyone above your count pays only the winner."
        loser = f"The other is just a loser{' who beat you' * (gets > _between(caught, 0, higher))}"
        if pays and self.rules.scoring.by == "difference":
            return f"{loser}, whose payment to the winner comes to {self._price(pays, level=True)}."
        return f"{loser}."

    @property
    def winning_a_catch_pays(self) -> bool:
        caught = self.sample_drop(*_BEATEN)
        return _between(caught, 0, _WINNER) != _between(caught, 0, _LOWER) or bool(_between(caught, _HIGHER, _WINNER))

    def level_pay(self) -> str:
        return "Pay each of them in full."

    def _pay(self, won: Settlement, *, dealt: bool = False) -> str:
        stakes = price_of(won, "win")
        flat = ", whatever the counts" * (dealt and self.rules.scoring.by == "difference")
        return f"Everyone pays you {self._price(stakes, dealt=dealt)}{flat}." if stakes else self.wash_pay

    def lowest_pay(self) -> str:
        """Two can share this win, and "everyone" would take in the other."""
        stakes = price_of(self.sample_win("stock_out"), "win")
        return f"Each loser pays you {self._price(stakes)}." if stakes else self.wash_pay

    def _shared_pay(self, won: Settlement) -> str:
        stakes = price_of(won, "win")
        return f"The others pay each of you {self._price(stakes)}." if stakes else self.wash_pay

    def caught_pay(self) -> str:
        return self._catch(_BEATEN)

    def tied_catch_pay(self) -> str:
        tied, beaten = (self.sample_drop(*counts[:2]) for counts in (_TIED, _BEATEN))
        is_alike = _between(tied, 0, _WINNER) == _between(beaten, 0, _WINNER) and self.rules.scoring.by == "hand"
        return "" if is_alike else self._catch(_TIED)

    def _catch(self, counts: Counts) -> str:
        """One sentence for all that the dropper pays, and one for the other losers."""
        counts = counts[:2] if self.rules.players[1] == 2 else counts
        caught = self.sample_drop(*counts)
        if not caught.payments:
            return self.wash_pay
        losers = decide(self.voice.game, Showing(Dropped(0), counts)).losers[1:]
        yours = self._droppers_bill(caught, counts, losers)
        return f"{yours}\n{self._others_bill(caught, losers)}" if losers else yours

    def _others_bill(self, caught: Settlement, losers: Sequence[int]) -> str:
        bill = f"{self._winner} {self._price(_between(caught, _HIGHER, _WINNER))}."
        paying = [seat for seat in losers if _between(caught, seat, _WINNER)]
        if paying != losers:
            return f"Anyone whose count is above yours pays {bill} " * bool(paying) + "Nobody else pays."
        if any(_between(caught, 0, seat) for seat in losers):  # "the rest" would seem to excuse them
            return f"Other losers, even those you paid, pay {bill}"
        return f"The rest pay {bill}"

    def _droppers_bill(self, caught: Settlement, counts: Counts, losers: Sequence[int]) -> str:
        stakes, is_tied = _between(caught, 0, _WINNER), counts[0] == counts[_WINNER]
        paid = [seat for seat in losers if _between(caught, 0, seat)]
        if not stakes:
            return "You pay nothing."
        if self.rules.scoring.caught_pays == "lowest_for_table" and price_of(caught, "caught"):
            return f"You pay {self._winner} {self._by_table_size(counts)}."
        to_the_winner = self._price(stakes, level=is_tied)
        if not paid:
            return f"You pay {self._winner} {to_the_winner}."
        if _between(caught, 0, paid[0]) != stakes:
            whom = "every other player" if paid == losers else f"anyone else {_whom(counts, paid)}"
            return f"You pay {to_the_winner} to {self._winner}, and {self._collected(caught, counts, paid)} to {whom}."
        whom = (
            "every other player"
            if paid == losers
            else f"each player {_whom(counts, paid)}{', lowest or not' * (not is_tied)}"
        )
        return f"You pay {self._collected(caught, counts, [*paid, _WINNER])} to {whom}."

    def _collected(self, caught: Settlement, counts: Counts, paid: Sequence[int]) -> str:
        """By each of these players from the dropper."""
        level = [counts[seat] == counts[0] for seat in paid]
        price = self._price(_between(caught, 0, paid[0]), level=all(level))
        is_by_the_point = any(level) and not all(level) and self.rules.scoring.by == "difference"
        return price + f" (a tie is {counted(LEAST_GAP, 'point')})" * is_by_the_point

    def _by_table_size(self, counts: Counts) -> str:
        def price(players: int) -> str:
            caught = self.sample_drop(*counts[:2], *[LOSERS_COUNT] * (players - 2))
            return self._price(_between(caught, 0, _WINNER), level=counts[0] == counts[_WINNER])

        first, *rest = self.rules.table_sizes
        if not rest:
            return price(first)
        larger = (f"{price(players)} if {spelled(players)}" for players in rest)
        return ", ".join((f"{price(first)} if {spelled(first)} are playing", *larger))
