"""What a player can do, and the reasons why they may not."""

from typing import Literal, NamedTuple

from tonkprint.cards import CARD_SLOTS, Cards

# `stop` ends a hand whose stock is gone, once the last chance to drop has been let pass.
Verb = Literal["draw", "take", "spread", "hit", "discard", "drop", "stop"]
End = Literal["top", "bottom"]


class Action(NamedTuple):
    verb: Verb
    cards: Cards = ()  # for a drop before the discard, that discard
    target: int = 0  # for a hit, the index of a spread on the table
    end: End | None = None


DRAW, TAKE, DROP, STOP = Action("draw"), Action("take"), Action("drop"), Action("stop")
DISCARD = tuple(Action("discard", (card,)) for card in CARD_SLOTS)

Reason = Literal[
    # spreads
    "too_few_cards",
    "tame_joker",
    "set_too_large",
    "set_lacks_naturals",
    "run_lacks_naturals",
    "mixed",
    "rank_twice",
    "ace_is_low",
    "around_the_corner",
    "gap",
    "run_too_long",
    # hits
    "no_hits",
    "hit_runs_only",
    "hit_own_only",
    "hit_limit",
    "no_such_spread",
    "set_is_full",
    "does_not_fit",
    # the turn
    "hand_is_over",
    "not_your_turn",
    "stock_is_gone",
    "stock_remains",
    "already_drawn",
    "nobody_draws",
    "no_discard_to_take",
    "cannot_table",
    "draw_first",
    "table_it_first",
    "not_held",
    "one_card",
    "keep_taken",
    "must_spread",
    # drops
    "wrong_moment",
    "name_a_discard",
    "last_turn",
    "wait_after_hit",
    "wait_after_spread",
    "count_too_high",
    # what a script says
    "other_card",
    "card_is_elsewhere",
    "not_out",
    "other_ending",
]


class Refusal(NamedTuple):
    reason: Reason
    cards: Cards = ()
    seat: int = 0  # the other player concerned
    number: int = 0


class IllegalAction(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
