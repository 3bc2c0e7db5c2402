"""The end of a hand: what the players show, and what comes of it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tonkprint.engine.game import DealWin
from tonkprint.rules.topics import Topic

Ending = Literal["deal_win", "tonk_out", "out", "drop", "caught", "stock_out", "wash"]
Counts = tuple[int, ...]
OutBy = Literal["discard", "hit", "spread", "two_spreads"]  # the last play; `two_spreads` is a second spread or later


class DealtTonk(NamedTuple):
    win: DealWin
    total: int


class TonksShown(NamedTuple):
    tonks: Mapping[int, DealtTonk]  # by seat, in the order of showing


class WentOut(NamedTuple):
    seat: int
    by: OutBy


class Dropped(NamedTuple):
    seat: int


class StockGone(NamedTuple):
    pass


class CalledOff(NamedTuple):
    """A log says that nobody won, and not why."""


Finish = TonksShown | WentOut | Dropped | StockGone | CalledOff


class Showing(NamedTuple):
    """All that anyone at the table can see when a hand is over, whether it was played, asked about or logged."""

    end: Finish
    counts: Counts
    side_bet: int | None = None  # who won it


Why = Literal[
    "dealt_a_tonk",  # and no other was paid as much
    "every_tonk_wins",
    "better_tonk",
    "first_to_show",
    "tonks_cancel",
    "tonked_out",
    "discarded_the_last_card",
    "out_short_of_a_tonk",
    "lower_than_all",
    "beaten",
    "tie_is_caught",
    "tie_wins",
    "tie_is_shared",
    "tie_is_a_wash",
    "lowest_count",
    "all_level",
    "stock_is_a_wash",
    "called_off",
]
# What each reason comes to, and the rules that say so. A tonk on the deal also rests on the rule for its kind.
REASONS: dict[Why, tuple[Ending, tuple[Topic, ...]]] = {
    "dealt_a_tonk": ("deal_win", ()),
    "every_tonk_wins": ("deal_win", ()),
    "better_tonk": ("deal_win", ()),
    "first_to_show": ("deal_win", ()),
    "tonks_cancel": ("wash", ()),
    "tonked_out": ("tonk_out", (Topic.TONK_OUT,)),
    "discarded_the_last_card": ("out", (Topic.OUT,)),
    "out_short_of_a_tonk": ("out", (Topic.TONK_OUT, Topic.OUT)),
    "lower_than_all": ("drop", (Topic.GOOD_DROP,)),
    "beaten": ("caught", (Topic.CAUGHT,)),
    "tie_is_caught": ("caught", (Topic.CAUGHT, Topic.TIED_DROP)),
    "tie_wins": ("drop", (Topic.GOOD_DROP, Topic.TIED_DROP)),
    "tie_is_shared": ("drop", (Topic.GOOD_DROP, Topic.TIED_DROP)),
    "tie_is_a_wash": ("wash", (Topic.TIED_DROP,)),
    "lowest_count": ("stock_out", (Topic.STOCK_OUT,)),
    "all_level": ("wash", (Topic.STOCK_OUT,)),
    "stock_is_a_wash": ("wash", (Topic.STOCK_OUT,)),
    "called_off": ("wash", ()),
}


class Outcome(NamedTuple):
    """Who won, and why. What that is worth is for `scoring` to say."""

    why: Why
    winners: tuple[int, ...]
    counts: Counts
    dropper: int | None = None
    tonks: tuple[DealWin, ...] = ()  # all that were dealt
    level: tuple[int, ...] = ()  # those with an equal claim to the win, if there are several; never the dropper
    side_bet: int | None = None

    def without_side_bet(self) -> "Outcome":
        return self if self.side_bet is None else self._replace(side_bet=None)

    @property
    def ending(self) -> Ending:
        return REASONS[self.why][0]

    @property
    def rests_on(self) -> set[Topic]:
        """The rules that decide who won, and which price applies."""
        topics = {*REASONS[self.why][1], *(tonk.topic for tonk in self.tonks)}
        if len(self.tonks) > 1:
            topics.add(Topic.TWO_TONKS)
        elif self.level:
            topics.add(Topic.TIE_FOR_LOWEST)
        return topics

    @property
    def deal_win(self) -> DealWin | None:
        """The best that was dealt."""
        return max(self.tonks, key=lambda win: win.multiple) if self.tonks else None

    @property
    def on_deal(self) -> bool:
        """Whether the deal check settled it, so that the totals to show are the deal's."""
        return bool(self.tonks)

    @property
    def losers(self) -> list[int]:
        return [seat for seat in range(len(self.counts)) if seat not in self.winners]

    @property
    def dropper_was_tied(self) -> bool:
        """Someone was level with the dropper, and nobody lower."""
        return Topic.TIED_DROP in REASONS[self.why][1]
