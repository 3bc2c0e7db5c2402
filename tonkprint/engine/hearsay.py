"""A hand that is only reported, perhaps in part: what must still be known before it can be scored."""

from collections.abc import Collection, Mapping

from tonkprint.engine.deciding import decide
from tonkprint.engine.endings import Counts, DealtTonk, Dropped, Finish, Outcome, Showing, StockGone, TonksShown
from tonkprint.engine.game import Game
from tonkprint.engine.scoring import counts_that_matter, settle


def may_be_empty_after_a_drop(game: Game) -> bool:
    """Whether an opponent can have no cards left when the counts are compared."""
    return game.has_last_turns


def filled_in(known: Mapping[int, int], players: int, winner: int) -> Counts:
    """Where a count is not known, one that leaves the winner lowest."""
    lowest = known.get(winner, 0)
    return tuple([known.get(seat, lowest + (seat != winner)) for seat in range(players)])


def goes_to_the_lowest(game: Game, end: Finish) -> bool:
    return isinstance(end, Dropped) or (isinstance(end, StockGone) and game.no_stock.has_winner)


def counts_wanted(game: Game, end: Finish, outcome: Outcome, given: Collection[int], named: int | None) -> list[int]:
    """The seats whose counts change the score. The word that `named` was lowest is taken until another is counted."""
    everyone, compares = list(range(len(outcome.counts))), goes_to_the_lowest(game, end)
    if compares and (named is None or any(seat != named for seat in given)):
        return everyone
    wanted = counts_that_matter(game.rules, outcome)
    return everyone if compares and any(seat != named for seat in wanted) else wanted


def went_by_turn(outcome: Outcome) -> bool:
    """Several were lowest, and the order of play chose among them."""
    return not outcome.on_deal and 0 < len(outcome.winners) < len(outcome.level)


def possible_tonks(game: Game) -> list[DealtTonk]:
    """One of each that could be paid or ranked differently."""
    wins = [*game.deal_wins, *filter(None, [game.spread_win])]
    lower = [DealtTonk(win, win.total - 1) for win in wins if win.or_less and win.total]
    return [*(DealtTonk(win, win.total) for win in wins), *lower]


def totals_matter(game: Game, showing: Showing, untold: Collection[int]) -> bool:
    """Whether the hand would go another way if one of these seats had been dealt another kind of tonk."""
    if not untold or not isinstance(showing.end, TonksShown):
        return False
    results = set()
    for seat in untold:
        for tonk in possible_tonks(game):
            outcome = decide(game, showing._replace(end=TonksShown({**showing.end.tonks, seat: tonk})))
            results.add((outcome.winners, settle(game.rules, outcome).scores))
    return len(results) > 1
