"""One hand of Tonk as a state machine, for every ruleset."""

from copy import copy
from random import Random
from typing import Self, cast

from tonkprint.cards import Card, Cards
from tonkprint.engine import endings
from tonkprint.engine.actions import Action, IllegalAction
from tonkprint.engine.game import Game
from tonkprint.engine.legality import refusal
from tonkprint.engine.spreads import Spread, add_card, read_spread
from tonkprint.engine.state import Position, State, shuffled


class Hand(State):
    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position)
        if position.fresh and (dealt := endings.deal_check(game, position.hands)):
            self._end(dealt)
        elif not self.stock:
            self._run_out_of_stock()

    def play(self, seat: int, action: Action) -> None:
        """Do it, or raise `IllegalAction` and change nothing."""
        refused = refusal(self, seat, action)
        if refused is not None:
            raise IllegalAction(refused)
        self.log.append((seat, action))
        match action.verb:
            case "discard":
                self._discard(seat, action.cards[0])
                if self.outcome is None:
                    self._end_turn()
            case "draw" if self.stock:
                self.hands[seat].append(self.stock.pop())
                self._begin()
            case "take":
                self.taken = self.pile.pop()
                self.hands[seat].append(self.taken)
                self._begin()
            case "spread":
                self._spread(seat, action.cards)
            case "hit":
                self._hit(seat, action)
            case "drop":
                self._drop(seat, action.cards)
            case "stop" | "draw":  # asking for a card from an empty stock stops play too
                self._end(endings.stock_out(self.game, self.counts()))

    def fork(self) -> Self:
        """An independent copy, to try something on."""
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list):
                setattr(twin, name, list(value))
        twin.hands = [list(cards) for cards in self.hands]
        return twin

    def _begin(self) -> None:
        if self.phase == "draw":
            self.phase = "play"
            self.turns_begun += 1

    def _end(self, outcome: endings.Outcome) -> None:
        self.phase, self.outcome = "over", outcome

    def _spread(self, seat: int, cards: Cards) -> None:
        self.table.append(cast(Spread, read_spread(self.game, cards)))
        self.owners.append(seat)
        self._bar_drop(seat, self.game.rules.drop.wait_after_spread, by=seat)
        self._lay(seat, cards)

    def _hit(self, seat: int, action: Action) -> None:
        grown = add_card(self.game, self.table[action.target], action.cards[0], action.end)
        self.table[action.target] = cast(Spread, grown)
        self.hits += 1
        if (owner := self.owners[action.target]) != seat:
            self._bar_drop(owner, self.game.rules.drop.wait_after_hit, by=seat)
        self._lay(seat, action.cards)

    def _bar_drop(self, seat: int, turns: int, by: int) -> None:
        now = self.turns_played[seat] + (by == seat)  # a spread's wait starts after the turn it is laid in
        through = turns + (max(now, self.barred_through[seat]) if self.game.rules.drop.waits_stack else now)
        if turns and through > self.barred_through[seat]:
            self.barred_through[seat], self.barred_by[seat] = through, by

    def _lay(self, seat: int, cards: Cards) -> None:
        self._begin()
        for card in cards:
            self.hands[seat].remove(card)
        if self.taken in cards:
            self.taken = None
        if not self.hands[seat]:
            if self.dropper is None:
                self._end(endings.going_out(self.game, self.counts(), seat, tonk=True))
            else:
                self._end_turn()

    def _discard(self, seat: int, card: Card) -> None:
        self._begin()
        held = self.hands[seat]
        held.remove(card)
        self.pile.append(card)
        if not held and self.dropper is None:
            self._end(endings.going_out(self.game, self.counts(), seat, tonk=False))

    def _drop(self, seat: int, discard: Cards) -> None:
        if discard:
            self._discard(seat, discard[0])
            if self.outcome is not None:
                return
        self.dropper = seat
        if self.game.rules.drop.others_get_last_turn:
            seats = len(self.hands)
            self.last_turns = [other for step in range(seats) if (other := (self.turn + step) % seats) != seat]
        self._start_turn()

    def _end_turn(self) -> None:
        self.turns_played[self.turn] += 1
        self.previous = self.turn
        self._start_turn()

    def _start_turn(self) -> None:
        self.phase = "draw"
        self.taken = None
        self.hits = 0
        if self.dropper is None:
            self.turn = (self.turn + 1) % len(self.hands)
        elif self.last_turns:
            self.turn = self.last_turns.pop(0)
        else:
            self._end(endings.showdown(self.game, self.counts(), self.dropper))
            return
        if not self.stock:
            self._run_out_of_stock()

    def _run_out_of_stock(self) -> None:
        rule = self.game.rules.stock_out
        if rule == "reshuffle" and len(self.pile) > 1:
            self.stock += shuffled(self.pile[:-1], Random(self.position.seed + sum(self.turns_played)))
            del self.pile[:-1]
        elif rule not in ("discards_only", "play_on") and self.dropper is None:
            if self.game.drop_when in ("after_discard", "any_time"):
                self.phase = "last_call"
            else:
                self._end(endings.stock_out(self.game, self.counts()))
