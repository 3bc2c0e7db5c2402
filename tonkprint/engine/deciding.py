"""The one path from what the players show to who has won. Played, checked and logged hands all take it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, assert_never

from tonkprint.engine.endings import (
    CalledOff,
    Counts,
    DealtTonk,
    Dropped,
    Ending,
    OutBy,
    Outcome,
    Showing,
    StockGone,
    TonksShown,
    WentOut,
)
from tonkprint.engine.game import Game
from tonkprint.rules.model import TonkOut
from tonkprint.rules.topics import Topic

_TONK_OUTS: dict[TonkOut, tuple[OutBy, ...]] = {
    "no_discard": ("hit", "spread", "two_spreads"),
    "spread_last": ("spread", "two_spreads"),
    "two_spreads": ("two_spreads",),
}


class Objection(NamedTuple):
    """Why no hand could have ended as it is said to have."""

    reason: Literal["no_deal_win", "no_way_out", "count_too_high", "play_goes_on"]
    rests_on: tuple[Topic, ...]


def can_end_in(game: Game, ending: Ending) -> bool:
    """A stock that is reshuffled can still run out, when there is nothing to shuffle."""
    rules = game.rules
    return {
        "deal_win": rules.has_deal_win,
        "tonk_out": not game.concealed,
        "out": rules.can_go_out,
        "stock_out": game.no_stock.can_end_a_hand and game.no_stock.has_winner,
    }.get(ending, True)


def is_tonk_out(game: Game, by: OutBy) -> bool:
    return by in _TONK_OUTS[game.rules.tonk_out]


def objection(game: Game, showing: Showing) -> Objection | None:
    """For a showing that someone reports. One that was played needs no such check."""
    match showing.end:
        case TonksShown() if not can_end_in(game, "deal_win"):
            return Objection("no_deal_win", (Topic.TONK, Topic.LOW_TONK, Topic.ALL_SPREADS))
        case WentOut(_, by) if not can_end_in(game, "out" if by == "discard" else "tonk_out"):
            return Objection("no_way_out", (Topic.WHEN_TO_SPREAD, Topic.OUT if by == "discard" else Topic.TONK_OUT))
        case WentOut(_, "hit") if not game.rules.has_hits:
            return Objection("no_way_out", (Topic.HITS,))
        case Dropped(seat) if not game.may_drop_with(showing.counts[seat]):
            return Objection("count_too_high", (Topic.DROP_LIMIT,))
        case StockGone() if not game.no_stock.can_end_a_hand:
            return Objection("play_goes_on", (Topic.STOCK_OUT,))
    return None


def decide(game: Game, showing: Showing) -> Outcome:
    end, counts, side_bet = showing
    match end:
        case Dropped():
            outcome = _after_a_drop(game, counts, end.seat)
        case WentOut():
            outcome = _after_going_out(game, counts, end)
        case TonksShown():
            outcome = _on_the_deal(game, counts, end.tonks)
        case StockGone():
            outcome = _with_no_stock(game, counts)
        case CalledOff():
            outcome = Outcome("called_off", (), counts)
        case _:
            assert_never(end)
    return outcome if side_bet is None else outcome._replace(side_bet=side_bet)


def _if_several(seats: tuple[int, ...]) -> tuple[int, ...]:
    return seats if len(seats) > 1 else ()


def _lowest(counts: Counts, seats: Sequence[int]) -> tuple[int, ...]:
    low = min([counts[seat] for seat in seats])
    return tuple([seat for seat in seats if counts[seat] == low])


def _takers(game: Game, lowest: tuple[int, ...]) -> tuple[int, ...]:
    """Of several who are lowest, given in turn order, those who win."""
    match rule := game.rules.scoring.tie_for_lowest:
        case "all":
            return tuple(sorted(lowest))
        case "first_in_turn":
            return lowest[:1]
    assert_never(rule)


def merit(tonk: DealtTonk) -> tuple[int, int]:
    """Under `tie: best`, the higher wins."""
    return (0, 0) if tonk.win.all_spread else (2, -tonk.total) if tonk.win.or_less else (1, tonk.total)


def _on_the_deal(game: Game, counts: Counts, shown: Mapping[int, DealtTonk]) -> Outcome:
    tonks = tuple(tonk.win for tonk in shown.values())
    most = max(win.multiple for win in tonks)
    holders = tuple(seat for seat, tonk in shown.items() if tonk.win.multiple == most)
    if len(holders) == 1:
        return Outcome("dealt_a_tonk", holders, counts, tonks=tonks)
    cancelled = Outcome("tonks_cancel", (), counts, tonks=tonks, level=holders)
    match rule := game.rules.deal.tie:
        case "wash":
            return cancelled
        case "all_win":
            return cancelled._replace(why="every_tonk_wins", winners=holders)
        case "first_to_show":
            return cancelled._replace(why="first_to_show", winners=holders[:1])
        case "best":
            top = max(merit(shown[seat]) for seat in holders)
            best = tuple(seat for seat in holders if merit(shown[seat]) == top)
            return cancelled._replace(why="better_tonk", winners=best) if len(best) == 1 else cancelled
    assert_never(rule)


def _after_going_out(game: Game, counts: Counts, end: WentOut) -> Outcome:
    if is_tonk_out(game, end.by):
        return Outcome("tonked_out", (end.seat,), counts)
    return Outcome("discarded_the_last_card" if end.by == "discard" else "out_short_of_a_tonk", (end.seat,), counts)


def _after_a_drop(game: Game, counts: Counts, dropper: int) -> Outcome:
    seats = len(counts)
    lowest = _lowest(counts, [(dropper + step) % seats for step in range(1, seats)])
    margin = counts[lowest[0]] - counts[dropper]
    if margin > 0:
        return Outcome("lower_than_all", (dropper,), counts, dropper)
    if margin < 0:
        return Outcome("beaten", _takers(game, lowest), counts, dropper, level=_if_several(lowest))
    match rule := game.rules.drop.tie:
        case "caught":
            return Outcome("tie_is_caught", _takers(game, lowest), counts, dropper, level=_if_several(lowest))
        case "wins":
            return Outcome("tie_wins", (dropper,), counts, dropper)
        case "shared":
            return Outcome("tie_is_shared", tuple(sorted((dropper, *lowest))), counts, dropper)
        case "wash":
            return Outcome("tie_is_a_wash", (), counts, dropper)
    assert_never(rule)


def _with_no_stock(game: Game, counts: Counts) -> Outcome:
    match won_by := game.no_stock.won_by:
        case "nobody":
            return Outcome("stock_is_a_wash", (), counts)
        case "lowest_count":
            lowest = _lowest(counts, range(len(counts)))
            if len(lowest) == len(counts):
                return Outcome("all_level", (), counts, level=lowest)
            return Outcome("lowest_count", _takers(game, lowest), counts, level=_if_several(lowest))
    assert_never(won_by)
