"""Setting out a short position, and playing it up to the moment that it is about."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from tonkprint.cards import JOKER, Card, Cards, rank_of
from tonkprint.engine.actions import DISCARD, DRAW, DROP, DROP_DISCARDING, Action
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.holding import Holding
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.engine.state import Position
from tonkprint.examples.stacking import Stacking, Unstageable, plain_spreads


class Staging(Stacking):
    """Seat 0 moves first. Every seat ends up with as many cards, held or laid, as it was dealt."""

    def __init__(self, game: Game, usual: Game, players: int, rng: Random) -> None:
        super().__init__(game, players, rng)
        self.usual = usual
        self.draws: list[Card] = []  # the first to be drawn first
        self.seat = 0  # the one that is asked
        self.events: list[int] = []  # the moves that the question has to tell, by their place in the log
        self.turn = 0  # of that seat's own, since those or since the deal, where it matters
        self.group: Cards = ()  # the cards that are asked about, if not the whole hand

    def plain(self) -> list[Card]:
        """The cards left that are only ever themselves."""
        return [card for card in self.deck if card != JOKER and not self.game.is_wild[card]]

    def spread(self, length: int = SMALLEST_SPREAD, kind: Literal["set", "run", "any"] = "any") -> list[Card]:
        found = plain_spreads(self.game, self.plain(), length)
        is_set = {cards: len(set(map(rank_of, cards))) == 1 for cards in found}
        return self.pick([cards for cards in found if kind == "any" or is_set[cards] == (kind == "set")])

    def spreads(self, cards: int) -> list[list[Card]]:
        """Of three to five cards each, and this many in all."""
        found = []
        while cards >= SMALLEST_SPREAD:
            found.append(self.spread(SMALLEST_SPREAD if cards > 5 else cards))
            cards -= len(found[-1])
        return found

    def loose(self, length: int, beside: Sequence[Card] = (), *, rising_from: int | None = None) -> list[Card]:
        """Cards that make no spread, if they can. With `rising_from`, the lowest after skipping so many."""
        left, held = self.plain(), Holding(self.game, beside)
        if rising_from is not None:
            left = sorted(left, key=self.game.value.__getitem__)[rising_from:]
        if len(left) < length:
            raise Unstageable
        for _ in range(length):
            apart = (card for card in left if not held.could_spread(card) or held.spreads_with(card) == held.spreads())
            held.add(card := next(apart, left[0]))
            left.remove(card)
        return self.take(held.cards[len(beside) :])

    def short(self, least: int = 1, laid: int = 0) -> int:
        """A small number of cards to hold. A hand shrinks by whole spreads."""
        lengths = [*range(least, self.size - laid - SMALLEST_SPREAD + 1), self.size - laid]
        return self.rng.choice(lengths[:2])

    def low(self, skip: int = 0, least: int = 1) -> list[Card]:
        """A hand to drop with."""
        if self.game.free_in_hand and not skip and self.game.max_count is not None and self.rng.random() < 0.4:
            return [card for spread in self.spreads(self.short(SMALLEST_SPREAD)) for card in spread]
        return self.loose(self.short(least), rising_from=skip)

    def like(self, cards: Sequence[Card]) -> list[Card]:
        """Other cards of the same values."""
        value = self.game.value
        return [self.pick([(other,) for other in self.plain() if value[other] == value[card]])[0] for card in cards]

    def hold(self, seat: int, cards: Sequence[Card]) -> None:
        """These, and loose cards for all the rest."""
        self.hands[seat] = [*cards, *self.loose(self.missing(seat) - len(cards), cards)]

    def _fill(self, seat: int) -> None:
        cards = self.hands[seat]
        for spread in self.spreads(self.missing(seat)) if cards else ():
            self.give_spread(seat, spread)
        cards += self.loose(self.missing(seat), cards)
        if self.missing(seat) or not cards:
            raise Unstageable

    def begin(self, *, fresh: bool = False, stock: int | None = None) -> None:
        for seat in sorted(range(len(self.hands)), key=lambda seat: not self.hands[seat]):
            self._fill(seat)
        pile = self.loose(int(self.game.rules.deal.upcard) if fresh else 2, self.hands[self.seat])
        rest = sorted(self.deck, key=lambda card: (not self.game.is_wild[card], self.game.value[card]))
        cards = (*rest, *self.draws[::-1])  # idle turns draw high cards, which help nobody
        cut = 0 if stock is None else len(cards) - stock
        hands = tuple(map(tuple, self.hands))
        self.hand = Hand(self.game, Position(hands, cards[cut:], (*cards[:cut], *pile), tuple(self.table), fresh))

    def do(self, seat: int, action: Action, *, is_told: bool = False) -> None:
        if is_told:
            self.events.append(len(self.hand.log))
        self.hand.play(seat, action)

    def draw(self, seat: int) -> Card:
        self.do(seat, DRAW)
        return self.hand.hands[seat][-1]

    def shed(self, seat: int) -> None:
        """End a turn with the costliest card."""
        if not self.hand.hands[seat]:
            raise Unstageable
        self.do(seat, DISCARD[max(self.hand.hands[seat], key=self.game.value.__getitem__)])

    def idle(self) -> None:
        """The player to move throws away what they draw."""
        seat = self.hand.turn
        self.do(seat, DISCARD[self.draw(seat)])

    def come_to(self, seat: int, turn: int = 1) -> None:
        """Idle until the start of this seat's next turn, or a later one."""
        for later in range(turn):
            if later:
                self.idle()
            while self.hand.turn != seat:
                self.idle()

    def drop(self, seat: int, turn: int = 1) -> Action:
        """Idle until this table's moment for a drop in that turn."""
        self.come_to(seat, turn)
        if self.game.moment.with_discard:
            return DROP_DISCARDING[self.draw(seat)]
        if self.game.moment.ends_own_turn:
            self.idle()
        return DROP
