"""For each rule that cards can show, what is asked and how it is staged. The engine gives the answer."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from tonkprint.engine.actions import Action
from tonkprint.practice.positions import cards, drops, endings, turns
from tonkprint.practice.staging import Staging
from tonkprint.rules.topics import Topic

Asks = Literal["may", "spread", "count", "deal", "ending"]


class DrillPlan(NamedTuple):
    asks: Asks
    stage: Callable[[Staging], Action | None]
    players: int = 2  # or as near as the rules allow


# The weightiest first.
PLANS: dict[Topic, DrillPlan] = {
    Topic.WILD_CARDS: DrillPlan("spread", partial(cards.with_wilds, most=1)),
    Topic.WHEN_TO_DROP: DrillPlan("may", drops.dropping_now, 3),
    Topic.TONK: DrillPlan("deal", lambda stage: cards.dealt(stage, Topic.TONK)),
    Topic.LOW_TONK: DrillPlan("deal", lambda stage: cards.dealt(stage, Topic.LOW_TONK)),
    Topic.WAIT_AFTER_HIT: DrillPlan("may", drops.after_being_hit),
    Topic.CAUGHT: DrillPlan("ending", endings.caught, 3),
    Topic.DROP_LIMIT: DrillPlan("may", drops.dropping_with),
    Topic.CLAIMING_A_DISCARD: DrillPlan("may", turns.claiming, 3),
    Topic.WAIT_AFTER_SPREAD: DrillPlan("may", drops.after_spreading),
    Topic.WAIT_AT_START: DrillPlan("may", drops.dropping_early),
    Topic.LAST_TURN: DrillPlan("may", turns.after_a_drop),
    Topic.TIED_DROP: DrillPlan("ending", partial(endings.showdown, rival="level")),
    Topic.SPREAD_BEFORE_DROP: DrillPlan("may", drops.dropping_unspread),
    Topic.WHEN_TO_SPREAD: DrillPlan("may", turns.laying),
    Topic.WAIT_AFTER_HITTING: DrillPlan("may", partial(drops.after_hits, is_hit=False)),
    Topic.ACES: DrillPlan("spread", cards.high_ace),
    Topic.HITS: DrillPlan("may", turns.hitting),
    Topic.HITS_PER_TURN: DrillPlan("may", partial(turns.hitting, most=4)),
    Topic.TAKING_THE_DISCARD: DrillPlan("may", turns.taking),
    Topic.SPREADS_IN_HAND: DrillPlan("count", cards.holding_a_spread),
    Topic.CARD_VALUES: DrillPlan("count", cards.counting),
    Topic.TONK_OUT: DrillPlan("ending", endings.last_play, 3),
    Topic.SPREADS: DrillPlan("spread", cards.run_or_near_miss),
    Topic.GOOD_DROP: DrillPlan("ending", partial(endings.showdown, rival="higher"), 3),
    Topic.STOCK_OUT: DrillPlan("ending", endings.last_of_the_stock),
    Topic.OUT: DrillPlan("ending", endings.last_discard, 3),
    Topic.SCORING: DrillPlan("ending", partial(endings.showdown, rival="higher"), 3),
    Topic.ALL_SPREADS: DrillPlan("deal", cards.dealt_all_spreads),
    Topic.COUNTING_THE_DEAL: DrillPlan("deal", lambda stage: cards.dealt(stage, Topic.TONK, Topic.LOW_TONK)),
    Topic.SEVERAL_WAITS: DrillPlan("may", drops.after_two_causes),
    Topic.REAL_CARDS: DrillPlan("spread", partial(cards.with_wilds, most=2)),
    Topic.DECK: DrillPlan("spread", cards.from_this_deck),
    Topic.GAPS_IN_RUNS: DrillPlan("spread", cards.from_this_deck),
    Topic.HOLDING_BACK: DrillPlan("may", turns.holding_back),
    Topic.TWO_TONKS: DrillPlan("ending", lambda stage: cards.dealt(stage, Topic.TONK, Topic.LOW_TONK, seats=2)),
    Topic.TIE_FOR_LOWEST: DrillPlan("ending", partial(endings.showdown, rival="two_lower"), 3),
}
