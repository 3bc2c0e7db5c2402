"""Hints, and remarks on a move. Both go by the seat's own cards, the table and the drop table, and nothing else."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tonkprint.cards import Cards
from tonkprint.engine import grounds
from tonkprint.engine.actions import DISCARD, DROP, DROP_DISCARDING, PASS, Action
from tonkprint.engine.endings import Ending
from tonkprint.engine.hand import Hand
from tonkprint.engine.laydown import best_laydown
from tonkprint.engine.legality import drop_instead_of, refusal, target_bar
from tonkprint.players.advised import Advised, Limits, situation_of
from tonkprint.players.strategies import Sensible
from tonkprint.players.view import View
from tonkprint.practice.choosing import grown_by, open_to
from tonkprint.rules.topics import Topic
from tonkprint.wording import coach as words
from tonkprint.wording.advice import simulations_hold
from tonkprint.wording.voice import Voice

WORTH_A_WORD = 6  # points of count
CLOSE_CALL = 2  # points from the drop table's limit


class Line(NamedTuple):
    """Moves that a seat could make one after another, with no card that it has yet to see."""

    moves: tuple[Action, ...]
    told: tuple[str, ...]
    before: int  # the count
    after: int
    ending: Ending | None  # if it empties the hand
    rests_on: frozenset[Topic]

    @property
    def worth(self) -> tuple[bool, bool, int]:
        return self.ending == "tonk_out", self.ending is not None, -self.after


def _laydown(hand: Hand, seat: int) -> list[Action]:
    """Hits come first, since some tables want a spread last for a tonk out."""
    most = hand.game.rules.spreads.hits_per_turn
    table = [(target, spread) for target, spread in enumerate(hand.table) if not target_bar(hand, seat, target)]
    best = best_laydown(hand.game, tuple(hand.hands[seat]), table, None if most is None else most - hand.hits)
    return [*best.hits, *(Action("spread", cards) for cards in best.spreads)]


class Coach:
    def __init__(self, voice: Voice, seat: int, called: Sequence[str]) -> None:
        self.voice, self.seat, self.called = voice, seat, called

    def _line(self, hand: Hand, *first: Action) -> Line:
        """These moves, and then the best laydown that the engine allows."""
        seat, trial, moves, told = self.seat, hand.fork(), [], []
        topics = grounds.of_counts(hand.game, [hand.hands[seat]])

        def play(action: Action) -> None:
            laid = grown_by(trial, action) if action.verb in ("spread", "hit", "slap") else None
            cards = action.cards or trial.picked_up_by(action)
            owner = self.called[trial.owners[action.target]] if action.verb in ("hit", "slap") else ""
            told.append(words.play(self.voice, action.verb, cards, laid, owner))
            topics.update(grounds.BY_VERB[action.verb], grounds.of_cards(hand.game, laid.cards) if laid else ())
            moves.append(action)
            trial.play(seat, action)

        for action in first:
            play(action)
        if trial.phase == "slapped":
            play(DISCARD[Sensible(hand.game).discards(View(trial, seat))])
        wanted = _laydown(trial, seat) if trial.hands[seat] else []
        while allowed := next((action for action in wanted if not refusal(trial, seat, action)), None):
            wanted.remove(allowed)
            play(allowed)
        count, left = trial.holdings[seat].count(), trial.hands[seat]
        if moves and len(left) == 1 and trial.dropper is None and not refusal(trial, seat, DISCARD[left[0]]):
            play(DISCARD[left[0]])
        ending = trial.outcome.ending if trial.outcome and trial.dropper is None and not left else None
        topics.update((Topic.TONK_OUT, Topic.OUT) if ending else ())
        return Line(tuple(moves), tuple(told), hand.holdings[seat].count(), count, ending, frozenset(topics))

    def _missed(self, hand: Hand, action: Action) -> Line | None:
        """A line that this move gives up, and that is worth a word."""
        if action.verb in ("discard", "stop") or (action.verb == "drop" and action.cards):
            lines, kept = [self._line(hand)], hand.holdings[self.seat].count_at_a_drop(action.cards)
            is_out = len(hand.hands[self.seat]) == len(action.cards)
            lines = [line for line in lines if line.ending == "tonk_out" or not is_out]
            # Throwing away a card that could have been hit sheds it too, so only what was kept is held against it.
            lines = [line for line in lines if line.ending or line.after < kept]
            anyway = hand.holdings[self.seat].count()
        elif action.verb in ("draw", "pass"):
            claims = [way for way in open_to(hand, self.seat) if way.verb in ("take", "eat", "slap")]
            lines = [self._line(hand, claim) for claim in claims]
            anyway = self._count_once_laid(hand)
        else:
            return None
        lines = [line for line in lines if line.moves and (line.ending or line.after <= anyway - WORTH_A_WORD)]
        return max(
            (line for line in lines if self.voice.holds(*line.rests_on)), key=lambda one: one.worth, default=None
        )

    def _count_once_laid(self, hand: Hand) -> int:
        """With the spreads and hits that are in the hand already, which a pickup should get no credit for."""
        laid = [card for action in _laydown(hand, self.seat) for card in action.cards]
        held = hand.holdings[self.seat]
        return min(held.count(), hand.game.total(held.cards) - hand.game.total(laid))

    def _limit(self, hand: Hand, limits: Limits) -> int | None:
        return limits[situation_of(View(hand, self.seat))]

    def _if_it_applies(self, hand: Hand, limits: Limits | None) -> Limits | None:
        """A row with no limit in it may only have come up too seldom to be measured."""
        threat = situation_of(View(hand, self.seat)).threat
        return limits if limits and any(limits[at] is not None for at in limits if at.threat == threat) else None

    def _drop_on_offer(self, hand: Hand, action: Action) -> Action | None:
        """The drop that this move is, or gives up."""
        if action.verb == "drop":
            return action if len(hand.hands[self.seat]) > len(action.cards) else None
        lets_it_go = action.verb in ("draw", "take", "pass")
        drop = drop_instead_of(hand, self.seat, None if lets_it_go else action)
        return drop if drop and not refusal(hand, self.seat, drop) else None

    def remark(self, hand: Hand, action: Action, limits: Callable[[], Limits | None]) -> str:
        """On a move, given the hand before it: how it turned out plays no part. Mostly there is nothing to say."""
        if line := self._missed(hand, action):
            return words.missed(line.told, line.before, line.after, line.ending)
        drop = self._drop_on_offer(hand, action)
        if drop is None or not simulations_hold(self.voice) or (table := self._if_it_applies(hand, limits())) is None:
            return ""
        count, limit = hand.holdings[self.seat].count_at_a_drop(drop.cards), self._limit(hand, table)
        if drop != action:
            is_clear = limit is not None and count <= limit - CLOSE_CALL and action.verb != "take"
            return words.passed_up_a_drop(self.voice, count, limit) if is_clear else ""
        is_close = limit is not None and limit < count <= limit + CLOSE_CALL
        return "" if is_close else words.dropped(self.voice, count, limit)

    def hint(self, hand: Hand, limits: Callable[[], Limits]) -> tuple[Action, str]:
        """A move, and why. The drop table is asked for only where a drop is allowed."""
        seat, view, choices = self.seat, View(hand, self.seat), open_to(hand, self.seat)
        may_drop = any(action.verb == "drop" for action in choices)
        table = self._if_it_applies(hand, limits()) if may_drop and simulations_hold(self.voice) else None
        player = Advised(hand.game, table) if table else Sensible(hand.game)
        action = player.call(view) if seat in hand.to_ask else None
        action = action or (player.move(view) if hand.turn == seat else PASS)
        line = self._missed(hand, action)
        if line is None and action.verb in ("spread", "hit", "take", "eat", "slap"):
            best = self._line(hand) if action.verb in ("spread", "hit") else None
            line = best if best and best.moves else self._line(hand, action)
        action = line.moves[0] if line else action
        if not self.voice.holds(*grounds.BY_VERB.get(action.verb, ()), *(line.rests_on if line else ())):
            return action, words.AS_THEY_PLAY
        if line and (len(line.moves) > 1 or action.verb != "take"):
            return action, words.suggested(line.told, line.before, line.after, line.ending)
        return action, self._why(hand, action, table)

    def _why(self, hand: Hand, action: Action, table: Limits | None) -> str:
        voice, held = self.voice, hand.holdings[self.seat]
        if not voice.holds(*grounds.of_counts(hand.game, [held.cards]), Topic.WILD_CARDS):
            return words.AS_THEY_PLAY
        cards: Cards = action.cards or (hand.picked_up_by(action) if action.verb == "take" else ())
        count = held.count_at_a_drop(action.cards)
        drop = DROP_DISCARDING[cards[0]] if action.verb in ("discard", "drop") and cards else DROP
        on_dropping = ""
        if table and len(held.cards) > len(drop.cards) and not refusal(hand, self.seat, drop):
            on_dropping = words.drop_table_says(voice, self._limit(hand, table))
        match action.verb:
            case "drop":
                return words.hint_drop(voice, cards, count, on_dropping)
            case "discard":
                return words.hint_discard(cards[0], held.count(), count, on_dropping)
            case "take":
                return words.hint_take(voice, cards[0], cards[0] in sum(held.spreads_with(cards[0]), ()))
            case "draw":
                return words.hint_draw(voice, count, on_dropping, has_stock=bool(hand.stock))
        return words.hint_pass(count, on_dropping)
