"""What each value of a choice means, where more than one place has to know. A new value needs a row here."""

from typing import Literal, NamedTuple

StockOut = Literal["lowest_wins", "discards_only", "redeal", "reshuffle", "play_on"]
DropMoment = Literal["before_draw", "before_discard", "after_discard", "any_time"]
HitOn = Literal["any", "runs", "own", "none"]


class NoStock(NamedTuple):
    won_by: Literal["lowest_count", "nobody"]  # if play does stop
    stops: bool = False  # when the turn that took the last card is over, unless there is something to shuffle
    reshuffles: bool = False
    plays_from_hand: bool = False  # nobody picks up, and the stock never ends the hand

    @property
    def can_end_a_hand(self) -> bool:
        return not self.plays_from_hand

    @property
    def usually_ends_a_hand(self) -> bool:
        return self.can_end_a_hand and not self.reshuffles

    @property
    def has_winner(self) -> bool:
        return self.won_by != "nobody"


NO_STOCK: dict[StockOut, NoStock] = {
    "lowest_wins": NoStock("lowest_count", stops=True),
    "discards_only": NoStock("lowest_count"),
    "redeal": NoStock("nobody", stops=True),
    "reshuffle": NoStock("lowest_count", stops=True, reshuffles=True),
    "play_on": NoStock("lowest_count", plays_from_hand=True),
}


class Moment(NamedTuple):
    """Who may drop, and when."""

    before_own_draw: bool = False
    with_discard: bool = False  # the drop names the card, which does not count
    after_own_turn: bool = False
    out_of_turn: bool = False  # anyone, between any two turns

    @property
    def ends_own_turn(self) -> bool:
        """A drop belongs to the turn that has just been played."""
        return self.after_own_turn and not self.before_own_draw


MOMENTS: dict[DropMoment, Moment] = {
    "before_draw": Moment(before_own_draw=True),
    "before_discard": Moment(with_discard=True),
    "after_discard": Moment(after_own_turn=True),
    "any_time": Moment(before_own_draw=True, after_own_turn=True, out_of_turn=True),
}


class Hittable(NamedTuple):
    runs: bool
    sets: bool
    of_others: bool


HITTABLE: dict[HitOn, Hittable] = {
    "any": Hittable(runs=True, sets=True, of_others=True),
    "runs": Hittable(runs=True, sets=False, of_others=True),
    "own": Hittable(runs=True, sets=True, of_others=False),
    "none": Hittable(runs=False, sets=False, of_others=False),
}
