"""One hand of Tonk as a state machine, for every ruleset."""

from copy import copy
from random import Random
from typing import Self, cast

from tonkprint.cards import Card, Cards
from tonkprint.engine.actions import Action, Decision, IllegalAction, Refusal, WaitCause
from tonkprint.engine.choices import pending_decision
from tonkprint.engine.dealt_cards import side_bet_winner, tonks_in
from tonkprint.engine.deciding import decide
from tonkprint.engine.endings import Dropped, Finish, OutBy, Showing, StockGone, TonksShown, WentOut
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import best_spreads
from tonkprint.engine.legality import callers, droppers, refusal
from tonkprint.engine.spreads import Spread, add_card, read_spread
from tonkprint.engine.state import Position, State, shuffled


class Hand(State):
    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position)
        if position.fresh and game.has_deal_win and (tonks := tonks_in(game, position.hands)):
            self._end(TonksShown(tonks))
        elif not self.stock:
            self._run_out_of_stock()
        self.to_ask = droppers(self)

    @property
    def pending(self) -> Decision | None:
        """Whose decision it is, and their choices. None once the hand is over."""
        return pending_decision(self)

    def play(self, seat: int, action: Action) -> None:
        """Do it, or raise `IllegalAction` and change nothing."""
        refused = refusal(self, seat, action)
        if refused is not None:
            raise IllegalAction(refused)
        if action.verb == "pass":
            self.to_ask = self.to_ask[self.to_ask.index(seat) + 1 :]
            return
        self.log.append((seat, action))
        self.fresh_discard = False
        match action.verb:
            case "discard":
                self._discard(seat, action.cards[0])
                if self.phase == "slapped":
                    self.turn, self.phase = self.interrupted, "draw"
                elif self.outcome is None:
                    self.fresh_discard = self.game.out_of_turn != "none" and self.dropper is None
                    self._end_turn()
            case "draw" if self.stock:
                self._pick_up(seat, self.stock.pop())
            case "take":
                self.taken = self.pile.pop(-1 - action.target)
                self._pick_up(seat, self.taken)
            case "spread":
                self._spread(seat, action.cards)
            case "hit":
                self._hit(seat, action.cards[0], action)
                self.hits += 1
                self._after_laying(seat, action.cards, "hit")
            case "drop":
                self._drop(seat, action.cards)
            case "eat":
                self.turn, self.taken = seat, self.pile.pop()
                self._pick_up(seat, self.taken)
                self.phase = "eaten"
            case "slap":
                self.interrupted, self.turn, self.phase = self.turn, seat, "slapped"
                self._hit(seat, self.pile.pop(), action)
            case "stop" if self.phase == "hits_only":
                self._end_turn()
            case "stop" | "draw":  # asking for a card from an empty stock stops play too
                self._end(StockGone())
        self.to_ask = () if self.phase == "play" else callers(self) if self.fresh_discard else droppers(self)

    def fork(self) -> Self:
        """An independent copy, to try something on."""
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list):
                setattr(twin, name, list(value))
        twin.hold(self.hands)
        return twin

    def _end(self, end: Finish) -> None:
        side_bet = side_bet_winner(self.game, self.position.hands) if self.position.fresh else None
        self.phase, self.outcome = "over", decide(self.game, Showing(end, self.counts(), side_bet))

    def _pick_up(self, seat: int, card: Card) -> None:
        self.holdings[seat].add(card)
        self.turns_begun += self.phase == "draw"
        self.phase = "play"

    def _put_down(self, seat: int, cards: Cards) -> None:
        self.table.append(cast(Spread, read_spread(self.game, cards)))
        self.owners.append(seat)

    def _spread(self, seat: int, cards: Cards) -> None:
        self._put_down(seat, cards)
        self.start_wait(seat, "wait_after_spread")
        self._after_laying(seat, cards, "two_spreads" if self.owners.count(seat) > 1 else "spread")

    def _hit(self, seat: int, card: Card, action: Action) -> None:
        rules, owner = self.game.rules.drop, self.owners[action.target]
        self.table[action.target] = cast(Spread, add_card(self.game, self.table[action.target], card, action.end))
        self.start_wait(seat, "wait_after_hitting")
        if owner != seat:
            self.start_wait(owner, "wait_after_hit", by=seat)
            if rules.wait_stops == "drop_and_spread":
                self.no_spread_through[owner] = self._through(owner, rules.wait_after_hit, self.no_spread_through)

    def _through(self, seat: int, turns: int, so_far: list[int]) -> int:
        """The last own turn of a wait that starts now. The turn that a player is in does not count toward it."""
        now = self.turns_played[seat] + (seat == self.turn and self.phase != "slapped")
        return max(so_far[seat], turns + (max(now, so_far[seat]) if self.game.rules.drop.waits_stack else now))

    def start_wait(self, seat: int, cause: WaitCause, by: int = 0) -> None:
        turns = getattr(self.game.rules.drop, cause)
        if turns and (through := self._through(seat, turns, self.no_drop_through)) > self.no_drop_through[seat]:
            self.no_drop_through[seat], self.wait_causes[seat] = through, Refusal(cause, seat=by)

    def _after_laying(self, seat: int, cards: Cards, by: OutBy) -> None:
        if self.phase == "draw":
            self.turns_begun += 1
            self.phase = "laid" if self.game.lay == "any_point" else "play"
        elif self.phase == "eaten":
            self.phase = "play"
        self.holdings[seat].lay(cards)
        if self.taken in cards:
            self.taken = None
        if not self.hands[seat]:
            if self.dropper is None:
                self._end(WentOut(seat, by))
            else:
                self._end_turn()

    def _discard(self, seat: int, card: Card) -> None:
        self.turns_begun += self.phase == "draw"
        self.holdings[seat].remove(card)
        self.pile.append(card)
        if not self.hands[seat] and self.dropper is None:
            self._end(WentOut(seat, "discard"))

    def _drop(self, seat: int, discard: Cards) -> None:
        if discard:
            self._discard(seat, discard[0])
            if self.outcome is not None:
                return
        self.dropper = seat
        if self.game.concealed:
            for cards in best_spreads(self.game, self.hands[seat]):
                self._put_down(seat, cards)
                self.holdings[seat].lay(cards)
        if self.game.has_last_turns:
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
            if self.game.rules.drop.last_turn == "hits_only":
                self.phase = "hits_only"
        else:
            self._end(Dropped(self.dropper))
        if not self.stock and self.phase == "draw":
            self._run_out_of_stock()

    def _run_out_of_stock(self) -> None:
        rule = self.game.no_stock
        if rule.reshuffles and len(self.pile) > 1:
            self.stock += shuffled(self.pile[:-1], Random(self.position.seed + sum(self.turns_played)))
            del self.pile[:-1]
        elif rule.stops and self.dropper is None:
            if self.game.moment.after_own_turn:
                self.phase = "last_call"
            else:
                self._end(StockGone())
