"""From a hand in the log to the engine's outcome. Counts are asked for only where they change the score."""

from collections.abc import Callable, Sequence

from tonkprint.engine.dealt_cards import dealt_win
from tonkprint.engine.deciding import can_end_in, decide
from tonkprint.engine.endings import (
    CalledOff,
    Counts,
    DealtTonk,
    Dropped,
    Outcome,
    Showing,
    StockGone,
    TonksShown,
    WentOut,
)
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import count_of
from tonkprint.engine.scoring import counts_that_matter
from tonkprint.errors import CardError
from tonkprint.nights.log import BadEntry, Played
from tonkprint.referee.notation import read_hands
from tonkprint.referee.showing import check_count, check_hand_size, read_dealt, typed_count
from tonkprint.rules.kinds import normalize
from tonkprint.wording.grammar import listing

_ALL_SPREAD = ("all_spread", "all_spreads")


class LoggedHand:
    """`names` are in turn order. Raises `BadEntry`, or `CardError` for a count that no hand can have."""

    def __init__(self, game: Game, entry: Played, names: Sequence[str], seat_of: Callable[[str], int]) -> None:
        self._game, self._rules, self._entry, self._names = game, game.rules, entry, names
        self._by = {seat_of(name): total for name, total in entry.by.items()}
        self._side_bet = seat_of(entry.side_bet) if entry.side_bet else None
        self._known = self._read_counts({seat_of(name): text for name, text in entry.counts.items()})

    def outcome(self) -> Outcome:
        if self._side_bet is not None and not (self._rules.side_bet and self._rules.scoring.for_money):
            raise BadEntry("these rules have no side bet; add `side_bet` to the rules, or delete it here")
        ended = {
            "drop": self._drop,
            "out": self._out,
            "tonk_out": self._out,
            "deal_win": self._deal_win,
            "stock_out": self._stock_out,
            "wash": self._wash,
        }[self._entry.ending]()
        if len(self._known) < len(self._names):
            self._need(counts_that_matter(self._rules, ended), "these rules score it by the counts")
        return ended._replace(side_bet=self._side_bet)

    def _read_counts(self, typed: dict[int, str]) -> dict[int, int]:
        numbers = {seat: typed_count(text) for seat, text in typed.items()}
        try:
            held = read_hands(self._game, (text if numbers[seat] is None else "" for seat, text in typed.items()))
        except CardError as error:
            raise BadEntry(f"{str(error).splitlines()[0]}, or give the count as a number") from None
        counts = {}
        for (seat, number), cards in zip(numbers.items(), held, strict=True):
            check_hand_size(cards, max(self._rules.hand_sizes))
            if number is None and not cards:
                raise BadEntry(f"{self._names[seat]}’s hand has no cards; give the cards, or the count as a number")
            if number is not None and (number or not self._may_be_empty(seat)):
                check_count(self._game, number)
            counts[seat] = count_of(self._game, cards) if number is None else number
        return counts

    def _may_be_empty(self, seat: int) -> bool:
        if self._entry.ending == "drop":
            return self._rules.drop.others_get_last_turn and seat not in self._by
        return self._entry.ending in ("out", "tonk_out") and seat in self._by

    def _need(self, seats: Sequence[int], why: str) -> None:
        if missing := [self._names[seat] for seat in seats if seat not in self._known]:
            raise BadEntry(f"{why}; give `counts` for {listing(missing)}", "counts")

    def _counts(self, winner: int | None = None) -> Counts:
        """Where a count is not known, and so does not matter, one that leaves the winner lowest."""
        lowest = 0 if winner is None else self._known.get(winner, 0)
        return tuple(self._known.get(seat, lowest + (seat != winner)) for seat in range(len(self._names)))

    def _drop(self) -> Outcome:
        (dropper,) = self._by
        if self._known.keys() - {dropper}:
            self._need(range(len(self._names)), "it takes every count to tell who is lowest")
        counts = self._counts(dropper)
        if not self._game.may_drop_with(counts[dropper]):
            raise BadEntry(
                f"{self._names[dropper]} has {counts[dropper]}, but these rules allow a drop only with "
                f"{self._rules.drop.max_count} or less; check the count"
            )
        return decide(self._game, Showing(Dropped(dropper), counts))

    def _out(self) -> Outcome:
        (seat,), ending = self._by, self._entry.ending
        if not can_end_in(self._game, ending):
            raise BadEntry(f"no hand can end in `{ending}` under these rules; write how it really ended")
        if self._known.setdefault(seat, 0):
            raise BadEntry(f"{self._names[seat]} went out, and so has no count; delete it")
        return decide(
            self._game, Showing(WentOut(seat, "discard" if ending == "out" else "two_spreads"), self._counts(seat))
        )

    def _deal_win(self) -> Outcome:
        if not can_end_in(self._game, "deal_win"):
            raise BadEntry("nobody wins on the deal under these rules; write how the hand really ended")
        shown = {seat: self._dealt(seat, total) for seat, total in self._by.items()}
        return decide(self._game, Showing(TonksShown(shown), self._counts()))

    def _dealt(self, seat: int, typed: str) -> DealtTonk:
        game, name = self._game, self._names[seat]
        if not typed:
            wins = [*game.deal_wins, *filter(None, [game.spread_win])]
            is_tied = len(self._by) > 1
            is_priced = len({win.multiple for win in wins}) > 1 and (self._rules.scoring.for_money or is_tied)
            if is_priced or (is_tied and self._rules.deal.tie == "best"):
                raise BadEntry(
                    f"these rules go by what {name} was dealt; add the total, as in `total: {wins[0].total}`", "total"
                )
            return DealtTonk(wins[0], wins[0].total)
        total = typed_count(typed)
        if normalize(typed) in _ALL_SPREAD:
            win = game.spread_win
        elif total is None:
            ((_, cards, total),) = read_dealt(game, [typed], ())
            win = dealt_win(game, cards)
        else:
            win = game.deal_win(total)
        if win is None:
            raise BadEntry(f"{typed} does not win on the deal under these rules; check what {name} was dealt")
        return DealtTonk(win, total or 0)

    def _stock_out(self) -> Outcome:
        if not self._game.no_stock.can_end_a_hand:
            raise BadEntry("under these rules play goes on without a stock; write how the hand really ended")
        named = next(iter(self._by), None)
        if self._game.no_stock.has_winner and (named is None or self._known.keys() - {named}):
            self._need(range(len(self._names)), "it takes every count to tell who is lowest")
        outcome = decide(self._game, Showing(StockGone(), self._counts(named)))
        if named is not None and named not in outcome.winners:
            raise BadEntry(f"{self._names[named]} does not win that hand under these rules; give only the counts")
        return outcome

    def _wash(self) -> Outcome:
        return decide(self._game, Showing(CalledOff(), self._counts()))
