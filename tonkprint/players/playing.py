"""Sitting simulated players down to a hand or a match."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from tonkprint.cards import without
from tonkprint.engine.actions import DISCARD, DRAW, DROP, STOP, TAKE, Action
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import droppers, refusal
from tonkprint.engine.match import Match
from tonkprint.engine.state import deal
from tonkprint.players.strategies import Sensible
from tonkprint.players.view import View

# Players could pass one discard around for ever. That is no rule of the game, so only a simulation stops for it.
TURNS_EACH = 60

Watcher = Callable[[Hand, int, Action], None]


def seeded(seed: int, *purpose: object) -> Random:
    """A stream of its own for each purpose, so that one page's examples do not depend on which others are built."""
    return Random(f"{seed} {purpose}")


def play_hand(hand: Hand, players: Sequence[Sensible], watch: Watcher | None = None) -> Hand:
    """Play to the end, or leave the outcome unset at the turn cap. `watch` sees each moment for a drop."""
    views = [View(hand, seat) for seat in range(len(players))]
    between_turns = hand.game.drop_when != "before_discard"
    for _ in range(TURNS_EACH * len(players)):
        if hand.outcome is not None:
            break
        if between_turns and hand.dropper is None:
            for seat in droppers(hand):
                if watch:
                    watch(hand, seat, DROP)
                view = views[seat]
                if players[seat].drops(view, view.cards) and refusal(hand, seat, DROP) is None:
                    hand.play(seat, DROP)
                    break
        if hand.exhausted:
            hand.play(hand.turn, STOP)
        if hand.outcome is None:
            _play_turn(hand, players[hand.turn], views[hand.turn], watch)
    return hand


def _play_turn(hand: Hand, player: Sensible, view: View, watch: Watcher | None) -> None:
    seat = hand.turn
    if hand.pile and (hand.stock or view.may(TAKE)) and player.takes(view):
        hand.play(seat, TAKE)
    elif hand.stock or not hand.draw_waived:
        hand.play(seat, DRAW)
    while hand.outcome is None and view.cards and (action := player.lays(view)):
        hand.play(seat, action)
    if hand.outcome is not None or not view.cards:
        return
    card = player.discards(view)
    if hand.game.drop_when == "before_discard" and len(view.cards) > 1:
        drop = Action("drop", (card,))
        if watch:
            watch(hand, seat, drop)
        if player.drops(view, without(view.cards, drop.cards)) and view.may(drop):
            hand.play(seat, drop)
            return
    hand.play(seat, DISCARD[card])


def play_hands(game: Game, players: Sequence[Sensible], rng: Random, most: int, actions: int) -> Iterator[Hand]:
    """Up to `most` hands. The budget is in actions, not seconds, so that a seed repeats."""
    for _ in range(most):
        hand = play_hand(Hand(game, deal(game, len(players), rng)), players)
        yield hand
        actions -= len(hand.log)
        if actions <= 0:
            return


def play_match(game: Game, players: int, rng: Random, most_hands: int) -> Match:
    match, player = Match(game, players), Sensible(game)
    for _ in range(most_hands):
        if match.winners:
            break
        hand = play_hand(Hand(game, match.deal(rng)), [player] * len(match.playing))
        if hand.outcome:
            match.record(hand.outcome)
    return match
