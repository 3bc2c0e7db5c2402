"""Sitting simulated players down to a hand or a match."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from tonkprint.cards import JOKER
from tonkprint.engine.actions import Action
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.match import Match, cut
from tonkprint.engine.state import deal, shuffled
from tonkprint.players.strategies import Player, Sensible
from tonkprint.players.view import View

# Players could pass one discard around forever. That is no rule of the game, so only a simulation stops for it.
TURNS_EACH = 60

# Sees each move before it is made, and each chance to call, for which the action is None.
Watcher = Callable[[Hand, int, Action | None], None]


def seeded(seed: int, *purpose: object) -> Random:
    """A stream of its own for each purpose, so that one page's examples do not depend on which others are built."""
    return Random(f"{seed} {purpose}")


def play_hand(hand: Hand, players: Sequence[Player], watch: Watcher | None = None) -> Hand:
    """Play to the end, or leave the outcome unset at the turn cap."""
    views = [View(hand, seat) for seat in range(len(players))]
    cap = hand.turns_begun + TURNS_EACH * len(players)
    while hand.outcome is None and hand.turns_begun <= cap:
        for seat in hand.to_ask:  # these players pass by saying nothing, which is quicker than `PASS`
            action = players[seat].call(views[seat])
            if watch:
                watch(hand, seat, None)
            if action:
                break
        else:
            seat = hand.turn
            action = players[seat].move(views[seat])
            if watch:
                watch(hand, seat, action)
        hand.play(seat, action)
    return hand


def cost_of_an_action(game: Game, players: int) -> float:
    """Roughly, against the classic game: it grows with the hand, the wilds in it, and who may call between turns."""
    cards = game.rules.hand_size(players)
    wilds = cards * sum(game.is_wild[card] for card in game.deck) / len(game.deck)
    asking = (players - 1) / 5 if game.moment.out_of_turn or game.out_of_turn != "none" else 0
    return (1 + asking + wilds * (2 if game.concealed else 0.8)) * max(cards / 7, 1) ** 2


def play_hands(game: Game, players: Sequence[Player], rng: Random, most: int, actions: int) -> Iterator[Hand]:
    """Up to `most` hands. The budget is in actions, not seconds, so that a seed repeats."""
    for _ in range(most):
        hand = play_hand(Hand(game, deal(game, len(players), rng)), players)
        yield hand
        actions -= len(hand.log)
        if actions <= 0:
            return


def play_match(game: Game, players: int, rng: Random, most_hands: int) -> Match:
    dealer = cut(game, shuffled([card for card in game.deck if card != JOKER], rng)[:players])[0]
    match, player = Match(game, players, dealer), Sensible(game)
    for _ in range(most_hands):
        if match.winners:
            break
        hand = play_hand(Hand(game, match.deal(rng)), [player] * len(match.playing))
        if hand.outcome:
            match.record(hand.outcome)
    return match
