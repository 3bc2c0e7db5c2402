"""Where every card is in one hand of Tonk, and whose move it is. Seats are in turn order, and seat 0 is first."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, NamedTuple

from tonkprint.cards import Card, Cards
from tonkprint.engine.actions import Action, Refusal
from tonkprint.engine.endings import Counts, Outcome
from tonkprint.engine.game import Game
from tonkprint.engine.holding import Holding
from tonkprint.engine.spreads import Spread

Phase = Literal[
    "draw",  # a turn is about to start
    "laid",  # cards have been laid before the draw
    "play",  # a card has been picked up, and the turn ends with a discard
    "eaten",  # a discard has been claimed, and must be spread at once
    "slapped",  # a discard has been hit out of turn, and the slapper must discard
    "hits_only",  # a last turn with no draw or discard
    "last_call",  # the stock is gone, and all that is left is one chance to drop
    "over",
]
LaidSpreads = tuple[tuple[int, Spread], ...]  # each spread with its owner

_AT_THE_START = Refusal("wait_at_start")


class Position(NamedTuple):
    """Where a hand starts. With its list of actions, this is all that a replay needs."""

    hands: tuple[Cards, ...]
    stock: Cards  # the top card is last
    pile: Cards = ()  # the discards; the top card is last
    table: LaidSpreads = ()
    fresh: bool = True  # just dealt, so the deal check applies
    seed: int = 0  # for a reshuffle


def is_unplayed(game: Game, position: Position) -> bool:
    """Nobody has had a turn. Whole hands alone do not show that, since they may come with a pile of discards."""
    return position.fresh and len(position.pile) <= game.rules.deal.upcard


def shuffled(cards: Sequence[Card], rng: Random) -> list[Card]:
    """Much quicker than `Random.shuffle`, and built only on `random()`, whose sequence Python keeps for a seed."""
    random = rng.random
    return sorted(cards, key=lambda _: random())


def deal(game: Game, players: int, rng: Random, hand_size: int | None = None) -> Position:
    cards = tuple(shuffled(game.deck, rng))
    dealt = players * (hand_size or game.rules.hand_size(players))
    turned = dealt + game.rules.deal.upcard
    hands = tuple([cards[seat:dealt:players] for seat in range(players)])
    return Position(hands, cards[turned:], cards[dealt:turned], seed=rng.getrandbits(32))


class State:
    def __init__(self, game: Game, position: Position) -> None:
        self.game = game
        self.position = position
        self.hold(position.hands)
        self.stock = list(position.stock)
        self.pile = list(position.pile)
        self.table = [spread for _, spread in position.table]
        self.owners = [owner for owner, _ in position.table]
        self.log: list[tuple[int, Action]] = []
        self.outcome: Outcome | None = None

        self.phase: Phase = "draw"
        self.turn = 0  # who must move, unless someone calls first
        self.to_ask: tuple[int, ...] = ()  # who may still call first, and has not passed
        self.previous: int | None = None  # who played the turn before this one
        self.taken: Card | None = None  # a discard taken this turn and not yet tabled
        self.fresh_discard = False  # the top discard may still be eaten or slapped
        self.interrupted = 0  # whose turn it is again after a slap
        self.hits = 0  # cards hit this turn

        seats = len(self.hands)
        self.turns_begun = 0  # by everyone; a drop in place of a draw is not a turn
        self.turns_played = [0] * seats
        # The last of each player's own turns in which they may not drop.
        self.no_drop_through = [game.wait_at_start if game.wait_at_start and is_unplayed(game, position) else 0] * seats
        self.no_spread_through = [0] * seats
        self.wait_causes = [_AT_THE_START] * seats
        self.dropper: int | None = None
        self.last_turns: list[int] = []  # the opponents still to play after a drop

    def hold(self, hands: Iterable[Iterable[Card]]) -> None:
        self.holdings = [Holding(self.game, cards) for cards in hands]
        self.hands = [holding.cards for holding in self.holdings]  # only to be read

    def counts(self) -> Counts:
        return tuple([holding.count() for holding in self.holdings])

    def laid_spreads(self) -> LaidSpreads:
        return tuple(zip(self.owners, self.table, strict=True))

    def picked_up_by(self, action: Action) -> Cards:
        """The card that a legal action would take off the stock or the discards, if any."""
        if action.verb == "draw":
            return tuple(self.stock[-1:])
        if action.verb == "take":
            return (self.pile[-1 - action.target],)
        return (self.pile[-1],) if action.verb == "eat" or action.verb == "slap" else ()

    def turn_of_a_drop(self, seat: int) -> int:
        """Of this seat's own turns, from 1. A drop after the discard belongs to the turn that has just been counted."""
        return self.turns_played[seat] + (not self.game.moment.ends_own_turn)

    def waits(self) -> tuple[int, ...]:
        """Each seat's own turns that are still to be played without a drop."""
        return tuple(
            max(last - played, 0) for last, played in zip(self.no_drop_through, self.turns_played, strict=True)
        )

    @property
    def before_the_draw(self) -> bool:
        return self.phase == "draw" or self.phase == "laid"

    @property
    def draw_waived(self) -> bool:
        """Whether this turn may be played without a draw."""
        return not self.stock and (self.dropper is not None or self.game.no_stock.plays_from_hand)
