"""What dealt hands win before anyone plays: a tonk, and the side bet."""

from collections.abc import Sequence

from tonkprint.cards import ACE, KING, SPADES, Card, rank_of, suit_of
from tonkprint.engine.endings import DealtTonk
from tonkprint.engine.game import DealWin, Game
from tonkprint.engine.laydown import best_spreads


def dealt_win(game: Game, cards: Sequence[Card]) -> DealWin | None:
    """The best-paid win that one dealt hand earns."""
    by_total, by_cards = game.deal_win(game.deal_total(cards)), game.spread_win
    if by_cards and (not by_total or by_cards.multiple > by_total.multiple):
        return by_cards if sum(map(len, best_spreads(game, cards))) == len(cards) else by_total
    return by_total


def tonks_in(game: Game, hands: Sequence[Sequence[Card]]) -> dict[int, DealtTonk]:
    """By seat."""
    return {
        seat: DealtTonk(win, game.deal_total(cards))
        for seat, cards in enumerate(hands)
        if (win := dealt_win(game, cards))
    }


def side_bet_winner(game: Game, hands: Sequence[Sequence[Card]]) -> int | None:
    """Nobody, if no spade was dealt, or if two players hold the twins of the best one."""
    bet = game.rules.side_bet
    if bet is None:
        return None
    ace = {"high": KING + 1, "low": ACE}[bet.ace]
    spades = {
        (ace if rank_of(card) == ACE else rank_of(card), seat)
        for seat, cards in enumerate(hands)
        for card in cards
        if suit_of(card) == SPADES
    }
    if not spades:
        return None
    rank, _ = {"high_spade": max, "low_spade": min}[bet.card](spades)
    holders = [seat for held, seat in spades if held == rank]
    return holders[0] if len(holders) == 1 else None
