"""How a hand ends, and who has won it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tonkprint.cards import Card
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import count_of

Ending = Literal["deal_win", "tonk_out", "out", "drop", "caught", "stock_out", "wash"]
Counts = tuple[int, ...]


class Outcome(NamedTuple):
    ending: Ending
    winners: tuple[int, ...]
    counts: Counts
    multiple: int = 0  # the stakes that this ending pays
    dropper: int | None = None
    tied_on_deal: tuple[int, ...] = ()  # the holders of the best dealt win, if there was more than one

    @property
    def on_deal(self) -> bool:
        """Whether the deal check settled it, so that the totals to show are the deal's."""
        return self.ending == "deal_win" or bool(self.tied_on_deal)


def _lowest(counts: Counts, seats: Sequence[int]) -> tuple[int, ...]:
    low = min(counts[seat] for seat in seats)
    return tuple(seat for seat in seats if counts[seat] == low)


def deal_check(game: Game, hands: Sequence[Sequence[Card]]) -> Outcome | None:
    wins = {seat: win for seat, cards in enumerate(hands) if (win := game.deal_win(game.deal_total(cards)))}
    if not wins:
        return None
    multiple = max(win.multiple for win in wins.values())
    holders = tuple(seat for seat, win in wins.items() if win.multiple == multiple)
    tied = holders if len(holders) > 1 else ()
    counts = tuple(count_of(game, cards) for cards in hands)
    if tied and game.rules.deal.tie == "wash":
        return Outcome("wash", (), counts, tied_on_deal=tied)
    winners = holders[:1] if game.rules.deal.tie == "first_to_show" else holders
    return Outcome("deal_win", winners, counts, multiple, tied_on_deal=tied)


def going_out(game: Game, counts: Counts, seat: int, *, tonk: bool) -> Outcome:
    pays = game.rules.scoring.pays
    return Outcome("tonk_out" if tonk else "out", (seat,), counts, pays.tonk_out if tonk else pays.out)


def showdown(game: Game, counts: Counts, dropper: int) -> Outcome:
    pays = game.rules.scoring.pays
    lowest = _lowest(counts, [seat for seat in range(len(counts)) if seat != dropper])
    if counts[dropper] < counts[lowest[0]]:
        return Outcome("drop", (dropper,), counts, pays.drop, dropper)
    return Outcome("caught", lowest, counts, pays.caught, dropper)


def stock_out(game: Game, counts: Counts) -> Outcome:
    lowest = _lowest(counts, range(len(counts)))
    if game.rules.stock_out == "redeal" or len(lowest) == len(counts):
        return Outcome("wash", (), counts)
    return Outcome("stock_out", lowest, counts, game.rules.scoring.pays.stock_out)
