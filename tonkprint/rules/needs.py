"""The conditions under which an option has any effect."""

from tonkprint.cards import ACE
from tonkprint.rules.section import Need

_MODE = "scoring.mode is {0.scoring.mode}"
_HIT_ON = "spreads.hit_on is {0.spreads.hit_on}"

MONEY = Need(lambda rules: rules.scoring.for_money, _MODE)
STAKES = Need(lambda rules: rules.scoring.mode == "stakes", _MODE)
POT = Need(lambda rules: rules.scoring.mode == "pot", _MODE)
POINTS = Need(lambda rules: rules.scoring.mode == "points", _MODE)
HANDS_WON = Need(lambda rules: rules.scoring.mode == "hands_won", _MODE)
WILDS = Need(lambda rules: rules.wild.cards, "wild.cards is empty")
ACES = Need(lambda rules: ACE not in rules.deck.without, "the deck has no aces")
DEAL_WIN = Need(lambda rules: rules.has_deal_win, "no hand wins on the deal")
UNPRICED_TOTAL = Need(
    lambda rules: any(multiple is None for _, multiple in rules.deal.tonk_on + rules.deal.low_tonk),
    "every winning total has its own multiple",
)
PLAY_AFTER_A_SPREAD = Need(lambda rules: rules.play_goes_on_after_a_spread, "with three cards, a spread goes out")
HITS = Need(lambda rules: any(rules.hittable), _HIT_ON)
OPPONENTS_HIT = Need(lambda rules: rules.hittable.of_others, _HIT_ON)
WAITS = Need(lambda rules: rules.play_causes_waits, "there are no waits to add up")
STOCK_OUT_WIN = Need(lambda rules: rules.can_stock_out, "stock_out is {0.stock_out}")
STAKES_OR_POINTS = Need(lambda rules: rules.scoring.mode in ("stakes", "points"), _MODE)
BY_HAND = Need(lambda rules: rules.scoring.by == "hand", "scoring.by is difference, so a winner adds 0")
POINTS_LIMIT = Need(lambda rules: rules.scoring.points.limit, "scoring.points.limit is none")
OPEN_SPREADS = Need(lambda rules: rules.spreads.lay != "at_showdown", "spreads.lay is at_showdown")
GOING_OUT = Need(lambda rules: rules.can_go_out, "spreads.lay is at_showdown, so nobody goes out")
HIT_WAIT = Need(lambda rules: rules.hits_cause_wait, "being hit causes no wait")
LAST_TURN = Need(lambda rules: rules.drop.others_get_last_turn, "drop.others_get_last_turn is false")
THREE_PLAYERS = Need(lambda rules: rules.players[1] > 2, "only two play")
TIE_IS_PAID = Need(
    lambda rules: rules.drop.tie == "caught" and rules.scoring.caught_pays != "below",
    "a dropper who is only tied pays no penalty",
)
