"""Finding hands that teach: one for each ending, a barred drop, and a short one to follow turn by turn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple, Self

from tonkprint.engine import grounds
from tonkprint.engine.deciding import can_end_in
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.laydown import count_of
from tonkprint.engine.legality import drop_instead_of, refusal
from tonkprint.engine.replay import Move, Replay, moves_of, replay, start_of_turn, turns_of
from tonkprint.examples.card_groups import Dealt, Laid
from tonkprint.examples.merits import DULL, LESSON_TURNS, against_advice, clutter, dullness, looks_misdealt, reached
from tonkprint.examples.soundness import cautious_limits, flaw_of_a_drop, flaws, holds_a_spread
from tonkprint.examples.stacked_hands import Aim, staged_hands
from tonkprint.players.advised import Advised, Limits
from tonkprint.players.playing import cost_of_an_action, play_hands, seeded
from tonkprint.players.strategies import Sensible
from tonkprint.rules.topics import Topic

_HANDS, _ACTIONS = 120, 6000
_STAGED_TO_COMPARE, _STAGED_TO_TRY = 6, 30
_STAGED_LESSONS = 40
_TRIED_AGAINST_OWN_RULES, _MOST_TRIED = 30, 80


class Scene(NamedTuple):
    """A replay, of which the part from step `start` is shown."""

    replay: Replay
    start: int
    hero: int  # the seat that it is about

    def rests_on(self, game: Game) -> set[Topic]:
        return grounds.of_replay(self.replay, self.start)


class Scenes:
    def __init__(self, game: Game, players: int, seed: int) -> None:
        self.game, self.players, self.seed = game, players, seed
        self._endings: dict[Aim, Scene | None] = {}  # the sheet asks again for each setting that it tries
        self.limits = cautious_limits(game, players)  # that the drops in examples keep to

    def keeping_to(self, limits: Limits) -> Self:
        """The same hands, for a page that prints these limits."""
        twin = copy(self)
        twin.honest, twin.limits, twin._endings = self.honest, limits, {}
        return twin

    @cached_property
    def honest(self) -> list[Hand]:
        """Shuffled deals, played sensibly."""
        table = [Sensible(self.game)] * self.players
        actions = int(_ACTIONS / cost_of_an_action(self.game, self.players))
        return list(play_hands(self.game, table, seeded(self.seed, "hands"), _HANDS, actions))

    def allows(self, example: Scene | Dealt | Laid) -> bool:
        """Whether it rests on no rule that the host has replaced."""
        rules = self.game.rules
        return not (rules.own_rules and rules.reworded(example.rests_on(self.game)))

    def _first_allowed(self, scenes: Iterable[Scene]) -> Scene | None:
        return next(filter(self.allows, islice(scenes, _TRIED_AGAINST_OWN_RULES)), None)

    def _soundest(self, scenes: Iterable[Scene]) -> Scene | None:
        """The first without a flaw, or else the one with the least."""
        found = []
        for scene in filter(self.allows, islice(scenes, _MOST_TRIED)):
            if not (flawed := flaws(self.game, self.limits, scene.replay)):
                return scene
            found.append((flawed, scene))
        return min(found, key=lambda pair: pair[0])[1] if found else None

    def staged(self, aim: Aim, *, fair: bool = False) -> Iterator[Hand]:
        return staged_hands(self.game, self.players, aim, seeded(self.seed, aim), fair=fair)

    def ending(self, aim: Aim) -> Scene | None:
        """None only where the rules make this ending impossible."""
        if aim not in self._endings:
            self._endings[aim] = self._find_ending(aim)
        return self._endings[aim]

    def _find_ending(self, aim: Aim) -> Scene | None:
        if aim == "stock_out" and not self.game.no_stock.usually_ends_a_hand:
            return None
        if (aim == "tonk_out" or aim == "out") and not can_end_in(self.game, aim):
            return None
        return self._soundest(map(self._ending_of, self._reaching(aim)))

    def _reaching(self, aim: Aim) -> Iterator[Hand]:
        """Honest hands first, and the plainest of each few. Those that would mislead are the last resort."""
        tries = max(int(_STAGED_TO_TRY / cost_of_an_action(self.game, self.players)), _STAGED_TO_COMPARE)
        last_resort = list[Hand]()

        def batches() -> Iterator[Iterable[Hand]]:
            yield self.honest
            for fair in (True, False):
                reaching = islice((hand for hand in self.staged(aim, fair=fair) if reached(hand) == aim), tries)
                while batch := list(islice(reaching, _STAGED_TO_COMPARE)):
                    yield batch

        for batch in batches():
            found = sorted((hand for hand in batch if reached(hand) == aim), key=clutter)
            clean = [hand for hand in found if not holds_a_spread(self.game, hand.hands) and not looks_misdealt(hand)]
            last_resort += [hand for hand in found if hand not in clean]
            yield from sorted(clean, key=self._looks_rash)[:_STAGED_TO_COMPARE]
        yield from last_resort

    def _looks_rash(self, hand: Hand) -> int:
        """From the last cards alone, which is quicker than a replay, and is what a reader sees."""
        return 0 if hand.dropper is None else flaw_of_a_drop(self.game, self.limits, hand.hands, hand.dropper)

    def _ending_of(self, hand: Hand) -> Scene:
        played = replay(self.game, hand.position, moves_of(hand)).without_side_bet()
        if hand.outcome and hand.outcome.ending in ("tonk_out", "out"):
            return Scene(played, turns_of(played)[-1].start, played.steps[-1].move.seat)
        return Scene(played, len(played.steps), played.steps[-1].move.seat if hand.dropper is None else hand.dropper)

    def barred_drop(self) -> Scene | None:
        rules = self.game.rules
        if not rules.has_waits:
            return None
        wanted = "wait_after_hit" if rules.hits_cause_wait else "wait_after_" if rules.play_causes_waits else "wait_at"

        def scene(moment: _Barred) -> Scene:
            played = replay(self.game, moment.hand.position, [*moves_of(moment.hand)[: moment.steps], moment.drop])
            return Scene(played, start_of_turn(played, played.wait_began(moment.drop.seat)), moment.drop.seat)

        sources = (self.honest, self.staged("barred", fair=True), islice(self.staged("barred"), _MOST_TRIED))
        found = (
            sorted(islice(_barred_moments(hands, wanted), 12), key=lambda moment: moment.cost) for hands in sources
        )
        return self._soundest(map(scene, chain.from_iterable(found)))

    def lesson(self, limits: Limits | None = None) -> Scene | None:
        """A short hand with a spread, a hit and a good drop in it, as far as the rules and these limits allow."""
        advised = Advised(self.game, limits) if limits else None

        def cost_of(hand: Hand) -> int:
            return dullness(hand) + (against_advice(hand, advised) if advised else 0)

        found = [(cost_of(hand), hand) for hand in self.honest if hand.outcome and hand.log]
        if self.game.rules.own_rules or all(cost >= DULL for cost, _ in found):
            staged = islice(self.staged("lesson"), _STAGED_LESSONS)
            found += [(cost_of(hand), hand) for hand in staged if hand.outcome and hand.log]
        found.sort(key=lambda pair: pair[0])
        replays = (replay(self.game, hand.position, moves_of(hand)) for _, hand in found)
        first = bool(self.game.rules.reworded([Topic.FIRST_DISCARD]))  # the first turn may take that card
        shown = ((played, turns_of(played)[first:][-LESSON_TURNS:]) for played in replays)
        return self._first_allowed(Scene(played, turns[0].start, 0) for played, turns in shown if turns)


class _Barred(NamedTuple):
    cost: int  # as an example
    hand: Hand
    steps: int  # played before it
    drop: Move


def _barred_moments(hands: Iterable[Hand], wanted: str) -> Iterator[_Barred]:
    """The first moment in each hand when a wait with just one cause bars a drop."""
    for hand in hands:
        again, causes = Hand(hand.game, hand.position), Counter[int]()
        for step, (seat, action) in enumerate(hand.log):
            chances = [(who, drop_instead_of(again, who, None)) for who in again.to_ask]
            barred = [
                Move(who, "drop", drop.cards)
                for who, drop in (*chances, (seat, drop_instead_of(again, seat, action)))
                if drop and (refused := refusal(again, who, drop)) and refused.reason.startswith(wanted)
            ]
            if barred and causes[barred[0].seat] == (wanted != "wait_at"):
                cost = count_of(hand.game, again.hands[barred[0].seat]) + 3 * len(again.table)
                yield _Barred(cost, hand, step, barred[0])
            if barred or action.verb == "stop":
                break
            before = again.waits()
            again.play(seat, action)
            causes.update(who for who, wait in enumerate(again.waits()) if wait > before[who])
