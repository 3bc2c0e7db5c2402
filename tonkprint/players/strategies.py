"""How simulated players choose."""

from collections.abc import Sequence
from random import Random
from typing import Protocol, cast

from tonkprint.cards import Card, bits
from tonkprint.engine.actions import DISCARD, DRAW, DROP, DROP_DISCARDING, EAT, STOP, TAKE, TAKE_SECOND, Action
from tonkprint.engine.game import Game
from tonkprint.players.view import View


class Player(Protocol):
    def call(self, view: View) -> Action | None:
        """What to say, if anything, at a moment when the engine lets this seat speak up."""

    def move(self, view: View) -> Action:
        """The next action of this seat's own turn."""


class Sensible:
    """Tables all that it can, keeps low cards and pairs, and drops when its opponents are unlikely to be lower."""

    # Its count must be under this share of an average hand as short as the shortest opponent's.
    OPENING_NERVE, NERVE_LOST_A_TURN, LEAST_NERVE = 0.72, 0.075, 0.3
    TURNS_WANTED = 3
    PATIENCE = 40  # turns; in a hand that drags on, its nerve comes back

    def __init__(self, game: Game) -> None:
        self.game = game
        self.average = game.total(game.deck) / len(game.deck)
        self.never_above = self.average * max(game.rules.hand_sizes) * self.OPENING_NERVE
        if game.max_count is not None:
            self.never_above = min(self.never_above, game.max_count)
        self.must_table = game.taken_discard == "must_table"
        self.dreads_stock_out = not game.no_stock.has_winner
        self.lays_early = game.lay == "any_point"
        self.may_be_barred = game.concealed or game.rules.drop.wait_stops == "drop_and_spread"
        self.may_claim = game.out_of_turn != "none"
        self.drops_with_discard = game.moment.with_discard
        self.takings = (TAKE, TAKE_SECOND)[: game.open_discards]

    def call(self, view: View) -> Action | None:
        if self.lays_early and view.is_my_turn() and view.phase() != "last_call" and self.lays(view):
            return None  # it will be lower, and may still drop, once it has laid them
        if self.calls_drop(view, DROP, view.holding.count()):
            return DROP
        return self.claims(view) if self.may_claim and view.discard_is_fresh() else None

    def move(self, view: View) -> Action:
        phase = view.phase()
        if phase == "draw" or phase == "laid":
            if self.lays_early and (laid := self.lays(view)):
                return laid
            stock = view.stock_size()
            for take in self.takings:
                if take.target < len(view.pile) and (stock or view.may(take)) and self.takes(view, take):
                    return take
            if stock or not view.draw_waived():
                return DRAW
        elif phase == "last_call":
            return STOP
        elif phase == "hits_only":
            return self._hits(view) or STOP
        elif phase == "eaten":
            return self._tabling(view, cast(Card, view.taken()))
        elif phase == "slapped":
            return DISCARD[self.discards(view)]
        if laid := self.lays(view):
            return laid
        card = self.discards(view)
        may_drop = self.drops_with_discard and len(view.cards) > 1
        if may_drop and self.calls_drop(view, DROP_DISCARDING[card], view.holding.count_without(card)):
            return DROP_DISCARDING[card]
        return DISCARD[card]

    def claims(self, view: View) -> Action | None:
        claims = (EAT, *(Action("slap", (), target) for target in range(len(view.table))))
        return next(filter(view.may, claims), None)

    def calls_drop(self, view: View, drop: Action, count: int) -> bool:
        return self.drops(view, count) and view.may(drop)

    def drops(self, view: View, count: int) -> bool:
        last_chance = self.dreads_stock_out and view.stock_size() <= view.players()
        if count > self.never_above and not last_chance:
            return False
        turns = view.turns_played()
        nerve = max(self.OPENING_NERVE - self.NERVE_LOST_A_TURN * turns, self.LEAST_NERVE, turns / self.PATIENCE)
        return count <= view.shortest_opponent() * self.average * (1 if last_chance else nerve)

    def takes(self, view: View, take: Action) -> bool:
        game, card = self.game, view.pile[-1 - take.target]
        if game.is_wild[card] or self._tables(view, card):
            return not self.must_table or view.may(take)
        if self.dreads_stock_out and view.stock_size() == 1 and view.turns_played() < self.TURNS_WANTED:
            return view.may(take)  # the last card would end the hand with no result
        worth = game.value[card]
        if self.must_table or worth * 2 > self.average:
            return False
        loose = self._loose(view) if self.may_be_barred else view.cards
        return max(map(game.value.__getitem__, loose), default=0) - worth > self.average / 2

    def _loose(self, view: View) -> Sequence[Card]:
        """The cards that are in no spread which has to stay in the hand for now."""
        return view.holding.loose() if not view.could_spread() else view.cards

    def _tables(self, view: View, card: Card) -> bool:
        for target, spread in enumerate(view.table):
            if spread.accepts >> card & 1 and view.could_hit(target):
                return True
        if not view.holding.could_spread(card):
            return False
        matched = sum(view.holding.spreads_with(card), ())
        if self.may_be_barred and not view.could_spread():
            return len(matched) > sum(map(len, view.holding.spreads()))
        return card in matched

    def lays(self, view: View) -> Action | None:
        if self.must_table and (taken := view.taken()) is not None:
            return self._tabling(view, taken)
        if (not self.may_be_barred or view.could_spread()) and (spreads := view.holding.spreads()):
            return Action("spread", spreads[0])
        return self._hits(view) if view.table else None

    def _tabling(self, view: View, card: Card) -> Action:
        """For a card that has to go on the table at once: in one of the best spreads, or else in the longest play."""
        for spread in view.holding.spreads():
            if card in spread and view.may(best := Action("spread", spread)):
                return best
        return next(filter(view.may, sorted(view.plays_with(card), key=lambda action: -len(action.cards))))

    def _hits(self, view: View) -> Action | None:
        cards, held = view.cards, view.holding.bits
        for target, spread in enumerate(view.table):
            if fitting := spread.accepts & held:
                for card in cards:
                    if fitting >> card & 1 and not self._saves(card, cards) and view.could_hit(target):
                        return Action("hit", (card,), target)
        return None

    def _saves(self, card: Card, cards: Sequence[Card]) -> bool:
        """A cheap wild is worth more in a spread of its own, while there are cards to make one."""
        return self.game.is_wild[card] and len(cards) > 3 and self.game.value[card] < self.average

    def _spare(self, view: View) -> list[Card]:
        """When every card is in a spread: the one whose loss leaves the lowest count."""
        allowed = [card for card in view.cards if view.may(DISCARD[card])]
        return [min(allowed, key=view.holding.count_without)]

    def discards(self, view: View) -> Card:
        game, cards, taken = self.game, view.cards, view.taken()
        if self.may_be_barred:
            cards = [card for card in self._loose(view) if card != taken] or self._spare(view)
        value, partners, is_wild = game.value, game.partners, game.is_wild
        held = bits(cards) if self.may_be_barred else view.holding.bits
        if len(cards) <= 3:
            held = 0  # a short hand is played for its count alone
        choice, highest = cards[0], -1000.0
        for card in cards:
            burden = value[card] * 0.6 if partners[card] & held else value[card]
            if is_wild[card] and held:
                burden = -1
            if burden > highest and card != taken:
                choice, highest = card, burden
        return choice


class Stayer(Sensible):
    """Never drops, which steers a hand toward its later endings."""

    def drops(self, view: View, count: int) -> bool:
        return False


class Teacher(Sensible):
    """Holds off its drop until the others have had a chance to show a hit."""

    TURNS_FIRST = 2

    def drops(self, view: View, count: int) -> bool:
        return view.turns_played() >= self.TURNS_FIRST and super().drops(view, count)


class Prompt(Teacher):
    """Holds it off for just one turn, in which a wait can begin."""

    TURNS_FIRST = 1


class Idler(Stayer):
    """Throws away what it draws, which keeps a stacked hand as it was stacked."""

    def takes(self, view: View, take: Action) -> bool:
        return False

    def claims(self, view: View) -> Action | None:
        return None

    def lays(self, view: View) -> Action | None:
        return super().lays(view) if self.game.compulsory else None

    def discards(self, view: View) -> Card:
        return view.cards[-1]


class Dropper(Idler):
    """Drops at the first chance, which steers a stacked hand to a showdown."""

    def drops(self, view: View, count: int) -> bool:
        return True


class Haphazard(Sensible):
    """Picks among its legal moves at random: the yardstick for sensible play."""

    def __init__(self, game: Game, rng: Random) -> None:
        super().__init__(game)
        self.rng = rng

    def drops(self, view: View, count: int) -> bool:
        return self.rng.random() < 1 / 3  # one of drop, draw and take

    def takes(self, view: View, take: Action) -> bool:
        return view.may(take) and self.rng.random() < 1 / 2

    def lays(self, view: View) -> Action | None:
        action = self.rng.choice(view.legal("spread", "hit", "discard", "draw") or [DRAW])
        return action if action.verb in ("spread", "hit") else None

    def discards(self, view: View) -> Card:
        return self.rng.choice([card for card in view.cards if view.may(DISCARD[card])])
