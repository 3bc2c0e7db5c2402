"""Who pays whom when a drop is caught, in a game for stakes."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import eq, gt, lt

from tonkprint.engine.deciding import decide
from tonkprint.engine.endings import Counts, Dropped, Showing
from tonkprint.engine.scoring import Settlement
from tonkprint.wording.grammar import cap, counted, listing, spelled
from tonkprint.wording.scoring.common import LOSERS_COUNT
from tonkprint.wording.scoring.money import MoneyWords, price_of

# Samples: the dropper's count, the winner's, a higher one, the winner's again, and the others that can be paid.
BEATEN, TIED = (5, 1, 9, 1, 3, 5), (5, 5, 9, 5)
DROPPER, WINNER, HIGHER, RUNNER_UP, LOWER = range(5)


def between(settlement: Settlement, payer: int, payee: int) -> int:
    """All that one player pays another, for each point where it goes by points."""
    return sum(paid.stakes // paid.gap for paid in settlement.payments if (paid.payer, paid.payee) == (payer, payee))


class Catch:
    """One sample catch, told to the dropper."""

    def __init__(self, words: MoneyWords, counts: Counts) -> None:
        self.words, self.counts = words, counts[:2] if words.rules.players[1] == 2 else counts
        self.by_points = words.rules.scoring.by == "difference"
        self.settled = words.sample_drop(*self.counts)
        losers = decide(words.voice.game, Showing(Dropped(DROPPER), self.counts)).losers[1:]
        self.losers = sorted(losers, key=self.counts.__getitem__)
        self.paid = [seat for seat in self.losers if between(self.settled, DROPPER, seat)]  # by the dropper

    def told(self) -> str:
        if not self.settled.payments:
            return self.words.wash_pay
        if not self.paid:
            return f"{self._droppers_bill()}\n{self._others_bill()}" if self.losers else self._droppers_bill()
        paying = [seat for seat in self.losers if self._owed(seat, WINNER)]
        if paying == self.losers:
            return self._collected_then_paid() if self.by_points else self._player_by_player()
        has_one_price = len({self._owed(DROPPER, seat) for seat in (WINNER, *self.paid)}) == 1
        if has_one_price and self.paid == self.losers:
            others = f"Anyone higher than you also {self._pays(HIGHER)}. " * bool(paying) + "Nobody else pays."
            return f"You pay {self._owed(DROPPER, WINNER)} to every other player, even a higher hand.\n{others}"
        if has_one_price and not paying:
            whom = f"each player {self._standing(self.paid)}"
            return f"You pay {self._owed(DROPPER, WINNER)} to {whom}.\nNobody else pays."
        return self._player_by_player()

    def runner_up(self) -> str:
        """Who ties the winner, but is not one."""
        if RUNNER_UP not in self.paid:
            return f"The other of the two {self._pays(RUNNER_UP)}."
        if not (self.by_points and self._owed(RUNNER_UP, WINNER)):
            return f"The other of the two still {self._part_of(RUNNER_UP)}."
        gets = self._gets(RUNNER_UP)
        return f"The other of the two still {gets}, and though level with the winner, {self._pays(RUNNER_UP)}."

    def worked(self, names: Sequence[str]) -> str:
        """Each payment with the points that it is for."""
        voice, seats = self.words.voice, range(len(self.counts))
        has = [f"{names[seat]} has {self.counts[seat]}" for seat in seats[1:]]
        told = [f"Say {names[DROPPER]} {voice.drop.does} with {self.counts[DROPPER]}, and {listing(has)}."]
        for payer in seats:
            gaps = {paid.payee: paid.gap for paid in self.settled.payments if paid.payer == payer}
            bills = [
                f"{names[payee]} {voice.money(gap * between(self.settled, payer, payee))} for {counted(gap, 'point')}"
                for payee, gap in sorted(gaps.items())
            ]
            told += [f"{names[payer]} pays {listing(bills)}."] if bills else []
        return " ".join(told)

    def _player_by_player(self) -> str:
        """Each player looks for one line and finds everything there."""
        return "\n".join(self._lines(self.losers, self._part_of))

    def _collected_then_paid(self) -> str:
        """Where it goes by points, and one line would hold two rates on two gaps."""
        is_level = RUNNER_UP in self.losers and self.counts == TIED  # after a lower hand, the tie-break says this
        level = f" Whoever ties the winner pays {self._owed(RUNNER_UP, WINNER)}." if is_level else ""
        winners = f"winner{'s' * self.words.can_share_a_win}"
        paying = f"Everyone but you and the {winners}, even someone you paid, {self._pays(HIGHER)}.{level}"
        return "\n".join((*self._lines(self.paid, self._gets), paying))

    def _lines(self, losers: Sequence[int], part: Callable[[int], str]) -> list[str]:
        alike = (f"{self._who(list(seats))} {told}." for told, seats in groupby(losers, part))
        return [f"{cap(self.words.winner)} {part(WINNER)}.", *alike]

    def _part_of(self, seat: int) -> str:
        """All that one player gets from the dropper and pays the winner."""
        if not self._owed(DROPPER, seat):
            return self._pays(seat)
        might_pay = seat != WINNER and self._owed(HIGHER, WINNER)
        return f"{self._gets(seat)}, and {self._pays(seat)}" if might_pay else self._gets(seat)

    def _gets(self, seat: int) -> str:
        return f"gets {self._owed(DROPPER, seat)} from you"

    def _pays(self, seat: int) -> str:
        stakes, owed = between(self.settled, seat, WINNER), self._owed(seat, WINNER)
        if self.by_points and self.counts[seat] != self.counts[WINNER]:
            owed = f"{self.words.amount(stakes)} for each point over the winner’s count"
        return f"pays {self.words.winner} {owed}" if stakes else "pays nothing"

    def _who(self, losers: Sequence[int]) -> str:
        if losers == self.losers:
            return "Everyone else"
        if losers == [HIGHER]:
            return f"{'Even someone' if HIGHER in self.paid else 'Anyone'} higher than you"
        if LOWER in losers or RUNNER_UP in losers:  # like the winner, on the line above
            return f"Anyone else {self._standing(losers)}"
        return f"Anyone {self._standing(losers)}{'' if HIGHER in losers else ', but isn’t lowest,'}"

    def _standing(self, seats: Sequence[int]) -> str:
        """Beside the dropper."""
        beats, ties, is_higher = (
            any(compare(self.counts[seat], self.counts[DROPPER]) for seat in seats) for compare in (lt, eq, gt)
        )
        return f"who ties{' or beats' * beats} you{' or is higher' * is_higher}" if ties else "lower than you"

    def _owed(self, payer: int, payee: int) -> str:
        stakes = between(self.settled, payer, payee)
        return self.words.price(stakes, level=self.counts[payer] == self.counts[payee]) if stakes else ""

    def _droppers_bill(self) -> str:
        owed = self._owed(DROPPER, WINNER)
        if self.words.rules.scoring.caught_pays == "lowest_for_table" and price_of(self.settled, "caught"):
            owed = self._by_table_size()
        return f"You pay {self.words.winner} {owed}." if owed else "You pay nothing."

    def _others_bill(self) -> str:
        bill = f"{self.words.winner} {self._owed(HIGHER, WINNER)}."
        paying = [seat for seat in self.losers if between(self.settled, seat, WINNER)]
        if paying == self.losers:
            return f"The rest pay {bill}"
        return f"Anyone whose count is above yours pays {bill} " * bool(paying) + "Nobody else pays."

    def _by_table_size(self) -> str:
        def price(players: int) -> str:
            return Catch(self.words, (*self.counts[:2], *[LOSERS_COUNT] * (players - 2)))._owed(DROPPER, WINNER)

        first, *rest = self.words.rules.table_sizes
        if not rest:
            return price(first)
        larger = (f"{price(players)} if {spelled(players)}" for players in rest)
        return ", ".join((f"{price(first)} if {spelled(first)} are playing", *larger))
