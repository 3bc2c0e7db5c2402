"""Finding hands that teach: one for each ending, a barred drop, and a short one to follow turn by turn."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from tonkprint.engine.actions import DROP, Action
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.laydown import count_of, free_cards
from tonkprint.engine.legality import droppers, refusal
from tonkprint.examples.stacked_hands import Aim, staged_hands
from tonkprint.players.playing import play_hands, seeded
from tonkprint.players.strategies import Sensible
from tonkprint.referee.moves import Move
from tonkprint.referee.replay import Replay, moves_of, replay, start_of_turn, turn_starts

_HANDS, _ACTIONS = 120, 4000
_STAGED_TO_COMPARE = 6
_WALK_TURNS = 8


class Scene(NamedTuple):
    """A replay, of which the part from step `start` is shown."""

    replay: Replay
    start: int
    hero: int  # the seat that it is about


def reached(hand: Hand) -> Aim | None:
    outcome = hand.outcome
    if outcome is None or not hand.log:
        return None
    match outcome.ending:
        case "caught":
            tied = outcome.counts[outcome.winners[0]] == outcome.counts[outcome.dropper or 0]
            return "caught_by_tie" if tied else "caught_by_lower"
        case "wash":
            return "stock_out" if hand.game.rules.stock_out == "redeal" else None
        case "deal_win":
            return None
        case ending:
            return ending


def clutter(hand: Hand) -> int:
    """Low for few cards, a close call, and one point at a time."""
    low, next_low = sorted(hand.counts())[:2]
    cards = sum(map(len, hand.hands))
    if hand.dropper is None:
        last_turn = [action for seat, action in hand.log[-6:] if seat == hand.log[-1][0]]
        return cards + 3 * sum(len(action.cards) for action in last_turn) + 9 * (low == next_low)
    odd = sum(not held or bool(free_cards(hand.game, held)) for held in hand.hands)
    ties = len(hand.hands) - len(set(hand.counts()))
    return cards + min(next_low - low, 6) + 8 * odd + 4 * ties + 3 * sum(len(held) == 1 for held in hand.hands)


class Scenes:
    def __init__(self, game: Game, players: int, seed: int) -> None:
        self.game, self.players, self.seed = game, players, seed
        self._endings: dict[Aim, Scene | None] = {}  # the sheet asks again for each setting that it tries

    @cached_property
    def honest(self) -> list[Hand]:
        """Shuffled deals, played sensibly."""
        table = [Sensible(self.game)] * self.players
        return list(play_hands(self.game, table, seeded(self.seed, "hands"), _HANDS, _ACTIONS))

    def staged(self, aim: Aim) -> Iterator[Hand]:
        return staged_hands(self.game, self.players, aim, seeded(self.seed, aim))

    def ending(self, aim: Aim) -> Scene | None:
        """None only where the rules make this ending impossible."""
        if aim not in self._endings:
            self._endings[aim] = self._find_ending(aim)
        return self._endings[aim]

    def _find_ending(self, aim: Aim) -> Scene | None:
        if aim == "stock_out" and self.game.rules.stock_out in ("reshuffle", "play_on"):
            return None
        found = [hand for hand in self.honest if reached(hand) == aim]
        found = found or list(islice((hand for hand in self.staged(aim) if reached(hand) == aim), _STAGED_TO_COMPARE))
        if not found:
            return None
        hand = min(found, key=clutter)
        played = replay(self.game, hand.position, moves_of(hand))
        hero = played.steps[-1].move.seat if hand.dropper is None else hand.dropper
        return Scene(played, turn_starts(played)[-1], hero)

    def barred_drop(self) -> Scene | None:
        rules = self.game.rules
        if not (rules.hits_cause_wait or rules.drop.wait_after_spread):
            return None
        wanted = "wait_after_hit" if rules.hits_cause_wait else "wait_after_spread"
        found = list(islice(_barred_moments(self.honest, wanted), 12))
        found = found or list(islice(_barred_moments(islice(self.staged("barred"), 30), wanted), _STAGED_TO_COMPARE))
        if not found:
            return None
        _, hand, cause, played_so_far, drop = min(found, key=lambda moment: moment[0])
        played = replay(self.game, hand.position, [*moves_of(hand)[:played_so_far], drop])
        return Scene(played, start_of_turn(played, cause), drop.seat)

    def walk_through(self) -> Scene | None:
        """A short hand that shows most kinds of move. If none is short, the last few turns of one."""

        def dullness(hand: Hand) -> int:
            verbs, turns = {action.verb for _, action in hand.log}, hand.turns_begun
            missing = len({"draw", "take", "spread", "hit"} - verbs)
            messy = hand.outcome is not None and (
                hand.outcome.ending in ("wash", "caught") or len(hand.outcome.winners) > 1
            )
            return 5 * missing + 4 * messy + abs(turns - 5) + 9 * (turns > _WALK_TURNS)

        found = [hand for hand in self.honest if hand.outcome and hand.log]
        found = found or [hand for hand in islice(self.staged("out"), _STAGED_TO_COMPARE) if hand.outcome]
        if not found:
            return None
        hand = min(found, key=dullness)
        played = replay(self.game, hand.position, moves_of(hand))
        return Scene(played, turn_starts(played)[-_WALK_TURNS:][0], 0)


def _barred_moments(hands: Iterable[Hand], wanted: str) -> Iterator[tuple[int, Hand, int, int, Move]]:
    """The first moment in each hand when a wait bars a drop: its cost as an example, and the steps around it."""
    for hand in hands:
        again = Hand(hand.game, hand.position)
        began: dict[int, int] = {}
        for step, (seat, action) in enumerate(hand.log):
            if action.verb == "stop":
                break
            drop = Action("drop", action.cards) if hand.game.drop_when == "before_discard" else DROP
            barred = [
                who
                for who in droppers(again)
                if (drop == DROP or action.verb == "discard") and (refusal(again, who, drop) or [""])[0] == wanted
            ]
            if barred:
                who = barred[0]
                cost = count_of(hand.game, again.hands[who]) + 3 * (step - began[who])
                yield cost, hand, began[who], step, Move(who, "drop", drop.cards)
                break
            before = list(again.barred_through)
            again.play(seat, action)
            began |= {who: step for who, turn in enumerate(again.barred_through) if turn != before[who]}
