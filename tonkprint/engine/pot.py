"""A pot that is carried from hand to hand, and whose money is in it."""

from collections import Counter
from collections.abc import Sequence

from tonkprint.engine.scoring import POT, Settlement


def is_taken_from(settlement: Settlement) -> bool:
    return any(payment.payer == POT for payment in settlement.payments)


def is_taken_whole(settlement: Settlement) -> bool:
    """So that nothing would be left, whatever the pot had held."""
    return sum(payment.payer == POT for payment in settlement.payments) == 1 and not settlement.carried


class Pot:
    def __init__(self) -> None:
        self.amount = 0
        self._put_in: Counter[int] = Counter()  # by player, since the pot was last won
        self._left_by: Sequence[int] = ()  # the players of that hand, who own what its winners left
        self._ante = 1  # at that hand
        self._seating: Sequence[int] = ()  # at the latest hand

    def follow(self, seating: Sequence[int], settlement: Settlement, ante: int) -> None:
        if is_taken_from(settlement):
            self._put_in, self._left_by, self._ante = Counter(), seating, ante
        else:
            for payment in settlement.payments:
                if payment.payee == POT:
                    self._put_in[seating[payment.payer]] += payment.stakes
        self.amount, self._seating = settlement.carried, seating

    def given_back(self) -> Counter[int]:
        """To those who put it in. What winners left is shared as evenly as whole antes allow, in turn order."""
        back, left = self._put_in.copy(), self.amount - self._put_in.total()
        if left:
            owners = [player for player in dict.fromkeys((*self._seating, *self._left_by)) if player in self._left_by]
            each, odd = divmod(left, self._ante * len(owners))
            for place, player in enumerate(owners):
                back[player] += each * self._ante + min(max(odd - place * self._ante, 0), self._ante)
        return back
