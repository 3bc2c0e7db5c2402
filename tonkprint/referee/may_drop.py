"""Whether a player may drop. They say what has happened to them, and the engine's own waits and gate decide."""

from collections.abc import Mapping
from typing import NamedTuple

from tonkprint.engine.actions import Refusal, WaitCause
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import drop_bar
from tonkprint.engine.state import Position
from tonkprint.rules.model import Rules

ASKER, OTHER = 0, 1
_STACKED_TURNS = 6  # how far back it is worth asking, where waits add up


class Happened(NamedTuple):
    turns_ago: int  # 0 is in the turn that a drop would belong to or, for the deal or being hit, just before it
    times: int = 1  # where waits add up: from then until now


def waits_in_force(rules: Rules) -> dict[WaitCause, range]:
    """For each cause of a wait, the `turns_ago` that could make a difference."""
    drop, moment = rules.drop, rules.moment
    first = int(moment.before_own_draw and rules.spreads.lay != "any_point")  # or it is still to come in this turn

    def last(turns: int) -> int:
        return max(turns, _STACKED_TURNS) if drop.waits_stack else turns

    causes: dict[WaitCause, tuple[bool, range]] = {
        "wait_at_start": (drop.wait_at_start > 0, range(last(drop.wait_at_start))),
        "wait_after_hit": (rules.hits_cause_wait, range(last(drop.wait_after_hit))),
        "wait_after_spread": (rules.spreads_cause_wait, range(first, last(drop.wait_after_spread) + 1)),
        "wait_after_hitting": (rules.hitting_causes_wait, range(first, last(drop.wait_after_hitting) + 1)),
    }
    return {cause: turns for cause, (is_in_force, turns) in causes.items() if is_in_force}


def why_no_drop(game: Game, happened: Mapping[WaitCause, Happened], count: int, *, has_spread: bool) -> Refusal | None:
    """At the right moment for one. No card matters to this, so any will do."""
    hand = Hand(game, Position((game.deck[:1], game.deck[1:2]), game.deck[2:], fresh=False))
    for turns_ago in range(max((ago for ago, _ in happened.values()), default=0), -1, -1):
        for cause in waits_in_force(game.rules):  # in the order that they can happen
            hand.turn = OTHER if cause in ("wait_at_start", "wait_after_hit") else ASKER
            if cause in happened and happened[cause].turns_ago == turns_ago:
                for _ in range(happened[cause].times):
                    hand.start_wait(ASKER, cause, by=OTHER)
        hand.turns_played[ASKER] += bool(turns_ago) or game.moment.ends_own_turn
    hand.owners = [ASKER] if has_spread else []
    return drop_bar(hand, ASKER, count)
