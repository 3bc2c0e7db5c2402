"""How a hand ends, and who has won it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tonkprint.cards import Card
from tonkprint.engine.game import DealWin, Game
from tonkprint.engine.laydown import count_of

Ending = Literal["deal_win", "tonk_out", "out", "drop", "caught", "stock_out", "wash"]
Counts = tuple[int, ...]


class Outcome(NamedTuple):
    """The facts. What they are worth is for `scoring` to say."""

    ending: Ending
    winners: tuple[int, ...]
    counts: Counts
    dropper: int | None = None
    deal_win: DealWin | None = None  # the best that was dealt
    tied_on_deal: tuple[int, ...] = ()  # its holders, if there was more than one

    @property
    def on_deal(self) -> bool:
        """Whether the deal check settled it, so that the totals to show are the deal's."""
        return self.deal_win is not None

    @property
    def losers(self) -> list[int]:
        return [seat for seat in range(len(self.counts)) if seat not in self.winners]

    @property
    def dropper_was_tied(self) -> bool:
        """Someone was level with the dropper, and nobody lower."""
        if self.dropper is None:
            return False
        own = self.counts[self.dropper]
        return own == min(self.counts) and self.counts.count(own) > 1


def _lowest(counts: Counts, seats: Sequence[int]) -> tuple[int, ...]:
    low = min(counts[seat] for seat in seats)
    return tuple(seat for seat in seats if counts[seat] == low)


def deal_check(game: Game, hands: Sequence[Sequence[Card]]) -> Outcome | None:
    wins = {seat: win for seat, cards in enumerate(hands) if (win := game.deal_win(game.deal_total(cards)))}
    if not wins:
        return None
    best = max(wins.values(), key=lambda win: win.multiple)
    holders = tuple(seat for seat, win in wins.items() if win.multiple == best.multiple)
    tied = holders if len(holders) > 1 else ()
    counts = tuple(count_of(game, cards) for cards in hands)
    if tied and game.rules.deal.tie == "wash":
        return Outcome("wash", (), counts, deal_win=best, tied_on_deal=tied)
    winners = holders[:1] if game.rules.deal.tie == "first_to_show" else holders
    return Outcome("deal_win", winners, counts, deal_win=best, tied_on_deal=tied)


def going_out(game: Game, counts: Counts, seat: int, *, tonk: bool) -> Outcome:
    return Outcome("tonk_out" if tonk else "out", (seat,), counts)


def showdown(game: Game, counts: Counts, dropper: int) -> Outcome:
    lowest = _lowest(counts, [seat for seat in range(len(counts)) if seat != dropper])
    if counts[dropper] < counts[lowest[0]]:
        return Outcome("drop", (dropper,), counts, dropper)
    return Outcome("caught", lowest, counts, dropper)


def stock_out(game: Game, counts: Counts) -> Outcome:
    lowest = _lowest(counts, range(len(counts)))
    if game.rules.stock_out == "redeal" or len(lowest) == len(counts):
        return Outcome("wash", (), counts)
    return Outcome("stock_out", lowest, counts)
