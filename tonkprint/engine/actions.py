"""What a player can do, and the reasons why they may not."""

from typing import Literal, NamedTuple

from tonkprint.cards import CARD_SLOTS, Cards

# `stop` lets a chance go by: the last chance to drop when the stock is gone, or a last turn of hits only.
# `pass` declines to speak up before the next move. It changes no card, so a hand's log leaves it out.
Verb = Literal["draw", "take", "spread", "hit", "discard", "drop", "eat", "slap", "stop", "pass"]
End = Literal["top", "bottom"]


class Action(NamedTuple):
    verb: Verb
    cards: Cards = ()  # for a drop before the discard, that discard
    target: int = 0  # for a hit or a slap, the index of a spread on the table; for a take, the cards above it
    end: End | None = None


DRAW, TAKE, DROP, STOP = Action("draw"), Action("take"), Action("drop"), Action("stop")
TAKE_SECOND, EAT, PASS = Action("take", target=1), Action("eat"), Action("pass")
DISCARD = tuple(Action("discard", (card,)) for card in CARD_SLOTS)
DROP_DISCARDING = tuple(Action("drop", (card,)) for card in CARD_SLOTS)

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
    "hit_droppers_only",
    "zero_is_safe",
    # the turn
    "hand_is_over",
    "not_your_turn",
    "stock_is_gone",
    "no_passing",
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
    "buried",
    "not_until_a_drop",
    "spread_must_wait",
    "hits_only",
    # out of turn
    "no_eating",
    "no_slapping",
    "no_fresh_discard",
    "no_claim_after_a_drop",
    "no_claim_without_stock",
    "cannot_eat",
    "spread_it_first",
    "discard_after_slap",
    # drops
    "wrong_moment",
    "name_a_discard",
    "last_turn",
    "wait_at_start",
    "wait_after_hit",
    "wait_after_spread",
    "wait_after_hitting",
    "count_too_high",
    "no_spread_yet",
    # what a script says
    "other_card",
    "card_is_elsewhere",
    "not_out",
    "other_ending",
]

# Each is an option of `drop` too.
WaitCause = Literal["wait_at_start", "wait_after_hit", "wait_after_spread", "wait_after_hitting"]


class Decision(NamedTuple):
    """Who must choose now, and among what."""

    seat: int
    choices: tuple[Action, ...]


class Refusal(NamedTuple):
    reason: Reason
    cards: Cards = ()
    seat: int = 0  # the other player concerned
    number: int = 0


class IllegalAction(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
