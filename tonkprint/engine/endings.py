"""How a hand ends, and who has won it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tonkprint.cards import ACE, KING, SPADES, Card, rank_of, suit_of
from tonkprint.engine.game import DealWin, Game
from tonkprint.engine.laydown import best_spreads, count_of

Ending = Literal["deal_win", "tonk_out", "out", "drop", "caught", "stock_out", "wash"]
Counts = tuple[int, ...]
OutBy = Literal["discard", "hit", "spread", "two_spreads"]  # the last play; `two_spreads` is a second spread or later

_TONK_OUTS = {
    "no_discard": ("hit", "spread", "two_spreads"),
    "spread_last": ("spread", "two_spreads"),
    "two_spreads": ("two_spreads",),
}


class Outcome(NamedTuple):
    """The facts. What they are worth is for `scoring` to say."""

    ending: Ending
    winners: tuple[int, ...]
    counts: Counts
    dropper: int | None = None
    deal_win: DealWin | None = None  # the best that was dealt
    tied_on_deal: tuple[int, ...] = ()  # its holders, if there was more than one
    side_bet: int | None = None  # who won it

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
    low = min([counts[seat] for seat in seats])
    return tuple([seat for seat in seats if counts[seat] == low])


class Dealt(NamedTuple):
    """A hand that wins on the deal."""

    win: DealWin
    total: int


def dealt_win(game: Game, cards: Sequence[Card]) -> DealWin | None:
    """The best-paid win that one dealt hand earns."""
    by_total, by_cards = game.deal_win(game.deal_total(cards)), game.spread_win
    if by_cards and (not by_total or by_cards.multiple > by_total.multiple):
        return by_cards if sum(map(len, best_spreads(game, cards))) == len(cards) else by_total
    return by_total


def deal_check(game: Game, hands: Sequence[Sequence[Card]]) -> Outcome | None:
    shown = {
        seat: Dealt(win, game.deal_total(cards)) for seat, cards in enumerate(hands) if (win := dealt_win(game, cards))
    }
    return won_on_the_deal(game, shown, tuple(count_of(game, cards) for cards in hands)) if shown else None


def won_on_the_deal(game: Game, shown: Mapping[int, Dealt], counts: Counts) -> Outcome:
    """`shown` is by seat, in the order of showing."""
    best = max((dealt.win for dealt in shown.values()), key=lambda win: win.multiple)
    holders = tuple(seat for seat, dealt in shown.items() if dealt.win.multiple == best.multiple)

    def merit(seat: int) -> tuple[int, int]:
        win, total = shown[seat]
        return (0, 0) if win.all_spread else (2, -total) if win.or_less else (1, total)

    rule, winners = game.rules.deal.tie, holders
    if rule == "best":
        winners = tuple(seat for seat in holders if merit(seat) == max(map(merit, holders)))
    if len(winners) > 1 and rule != "all_win":
        winners = winners[:1] if rule == "first_to_show" else ()
    tied = holders if len(holders) > 1 else ()
    return Outcome("deal_win" if winners else "wash", winners, counts, deal_win=best, tied_on_deal=tied)


def side_bet_winner(game: Game, hands: Sequence[Sequence[Card]]) -> int | None:
    """Nobody, if no spade was dealt, or if two players hold the twins of the best one."""
    bet = game.rules.side_bet
    spades = {
        (KING + 1 if rank_of(card) == ACE else rank_of(card), seat)
        for seat, cards in enumerate(hands)
        for card in cards
        if suit_of(card) == SPADES
    }
    if not (bet and spades):
        return None
    rank, _ = max(spades) if bet.card == "high_spade" else min(spades)
    holders = [seat for held, seat in spades if held == rank]
    return holders[0] if len(holders) == 1 else None


def can_end_in(game: Game, ending: Ending) -> bool:
    """A stock that is reshuffled can still run out, when there is nothing to shuffle."""
    rules = game.rules
    return {
        "deal_win": rules.has_deal_win,
        "tonk_out": not game.concealed,
        "out": rules.can_go_out,
        "stock_out": rules.stock_out not in ("play_on", "redeal"),
    }.get(ending, True)


def is_tonk_out(game: Game, by: OutBy) -> bool:
    return by in _TONK_OUTS[game.rules.tonk_out]


def going_out(game: Game, counts: Counts, seat: int, by: OutBy) -> Outcome:
    return Outcome("tonk_out" if is_tonk_out(game, by) else "out", (seat,), counts)


def _takers(game: Game, lowest: tuple[int, ...]) -> tuple[int, ...]:
    """Of several who are lowest, given in turn order, those who win."""
    return lowest[:1] if game.rules.scoring.tie_for_lowest == "first_in_turn" else tuple(sorted(lowest))


def showdown(game: Game, counts: Counts, dropper: int) -> Outcome:
    seats = len(counts)
    lowest = _lowest(counts, [(dropper + step) % seats for step in range(1, seats)])
    margin, tie = counts[lowest[0]] - counts[dropper], game.rules.drop.tie
    if margin < 0 or (margin == 0 and tie == "caught"):
        return Outcome("caught", _takers(game, lowest), counts, dropper)
    if margin > 0 or tie == "wins":
        return Outcome("drop", (dropper,), counts, dropper)
    if tie == "shared":
        return Outcome("drop", tuple(sorted((dropper, *lowest))), counts, dropper)
    return Outcome("wash", (), counts, dropper)


def stock_out(game: Game, counts: Counts) -> Outcome:
    lowest = _lowest(counts, range(len(counts)))
    if game.rules.stock_out == "redeal" or len(lowest) == len(counts):
        return Outcome("wash", (), counts)
    return Outcome("stock_out", _takers(game, lowest), counts)
