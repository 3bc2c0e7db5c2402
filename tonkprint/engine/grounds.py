"""Which topics a piece of play rests on. Where a host has put their own rule on one, the engine is no authority."""

from collections.abc import Iterable, Sequence

from tonkprint.cards import ACE, Card, rank_of
from tonkprint.engine.actions import Action, Reason, Refusal
from tonkprint.engine.endings import Outcome
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import best_spreads
from tonkprint.engine.replay import Move, MoveVerb, Replay
from tonkprint.engine.scoring import settle
from tonkprint.engine.state import is_unplayed
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic

DEALING = (Topic.TONK, Topic.LOW_TONK, Topic.ALL_SPREADS, Topic.COUNTING_THE_DEAL)
WAITS = (Topic.WAIT_AFTER_HIT, Topic.WAIT_AFTER_SPREAD, Topic.WAIT_AFTER_HITTING, Topic.SEVERAL_WAITS)
WHOLE_HANDS = (Topic.DECK, Topic.CARDS_DEALT)  # for any cards that are shown as someone's hand
_CLAIMING_OUT = (Topic.TONK_OUT, Topic.OUT)
BY_VERB: dict[MoveVerb, tuple[Topic, ...]] = {
    "draw": (Topic.DRAWING,),
    "take": (Topic.DRAWING, Topic.TAKING_THE_DISCARD),
    "spread": (Topic.SPREADS, Topic.WHEN_TO_SPREAD),
    "hit": (Topic.HITS, Topic.HITS_PER_TURN),
    "discard": (Topic.DISCARDING,),
    "drop": (Topic.WHEN_TO_DROP, Topic.DROP_LIMIT, Topic.SPREAD_BEFORE_DROP, Topic.LAST_TURN),
    "eat": (Topic.CLAIMING_A_DISCARD,),
    "slap": (Topic.CLAIMING_A_DISCARD, Topic.HITS),
    "stop": (Topic.LAST_TURN,),
    "claim_out": _CLAIMING_OUT,
    "claim_tonk": _CLAIMING_OUT,
    "claim_tonk_out": _CLAIMING_OUT,
}
_REASONS: dict[Topic, tuple[Reason, ...]] = {
    Topic.SPREADS: ("too_few_cards", "set_too_large", "mixed", "rank_twice", "gap", "run_too_long"),
    Topic.WILD_CARDS: ("tame_joker",),
    Topic.REAL_CARDS: ("set_lacks_naturals", "run_lacks_naturals"),
    Topic.ACES: ("ace_is_low", "around_the_corner"),
    Topic.HITS: ("no_hits", "hit_runs_only", "hit_own_only", "set_is_full", "does_not_fit"),
    Topic.HITS_PER_TURN: ("hit_limit",),
    Topic.LAST_TURN: ("hit_droppers_only", "zero_is_safe", "hits_only", "last_turn", "hand_is_over"),
    Topic.ORDER_OF_PLAY: ("not_your_turn", "no_passing"),
    Topic.STOCK_OUT: ("stock_is_gone", "nobody_draws"),
    Topic.DRAWING: ("already_drawn", "draw_first", "no_discard_to_take"),
    Topic.TAKING_THE_DISCARD: ("cannot_table", "table_it_first", "keep_taken", "buried"),
    Topic.HOLDING_BACK: ("must_spread",),
    Topic.WHEN_TO_SPREAD: ("not_until_a_drop",),
    Topic.CLAIMING_A_DISCARD: (
        "no_eating",
        "no_slapping",
        "no_fresh_discard",
        "no_claim_after_a_drop",
        "no_claim_without_stock",
        "cannot_eat",
        "spread_it_first",
        "discard_after_slap",
    ),
    Topic.WHEN_TO_DROP: ("wrong_moment", "name_a_discard"),
    Topic.WAIT_AT_START: ("wait_at_start",),
    Topic.WAIT_AFTER_HIT: ("wait_after_hit", "spread_must_wait"),
    Topic.WAIT_AFTER_SPREAD: ("wait_after_spread",),
    Topic.WAIT_AFTER_HITTING: ("wait_after_hitting",),
    Topic.DROP_LIMIT: ("count_too_high",),
    Topic.SPREAD_BEFORE_DROP: ("no_spread_yet",),
}
# The other reasons are slips, such as playing a card that is not held, and rest on no rule.
RULE_BEHIND = {reason: topic for topic, reasons in _REASONS.items() for reason in reasons}


def rule_behind(refused: Refusal, action: Action) -> Topic | None:
    if refused.reason == "draw_first" and action.verb in ("spread", "hit"):
        return Topic.WHEN_TO_SPREAD
    return RULE_BEHIND.get(refused.reason)


def of_cards(game: Game, cards: Iterable[Card], *, refused: bool = False) -> set[Topic]:
    """For cards that are laid together. Any that are `refused` might be rescued by a wild."""
    cards, topics = tuple(cards), {Topic.SPREADS, Topic.WILD_CARDS} if refused else {Topic.SPREADS}
    ranks = set(map(rank_of, cards))
    if any(game.is_wild[card] for card in cards):
        topics |= {Topic.WILD_CARDS, Topic.REAL_CARDS}
    if len(ranks) > 1:
        topics |= {Topic.GAPS_IN_RUNS, Topic.ACES} if ACE in ranks else {Topic.GAPS_IN_RUNS}
    return topics


def of_price(rules: Rules, outcome: Outcome) -> set[Topic]:
    """For who wins and what goes on the pad, once the counts are agreed."""
    topics, paid = outcome.rests_on, settle(rules, outcome).payments
    if outcome.winners or paid:
        topics.add(Topic.SCORING)
    if paid:
        topics.add(Topic.STAKE)
    return topics if outcome.side_bet is None else topics | {Topic.SIDE_BET}


def of_counts(game: Game, hands: Iterable[Sequence[Card]]) -> set[Topic]:
    """For adding these hands up."""
    has_spread = any(best_spreads(game, cards) for cards in hands)
    return {Topic.CARD_VALUES, Topic.SPREADS_IN_HAND} if has_spread else {Topic.CARD_VALUES}


def of_showdown(outcome: Outcome) -> set[Topic]:
    """For its having come about at all, with these counts."""
    if outcome.on_deal:
        return outcome.rests_on | {Topic.COUNTING_THE_DEAL}
    return outcome.rests_on | (set() if outcome.dropper is None else {Topic.DROP_LIMIT, Topic.SPREAD_BEFORE_DROP})


def _of_move(game: Game, move: Move) -> set[Topic]:
    topics = set(BY_VERB[move.verb])
    return topics | of_cards(game, move.cards + move.on) if move.verb in ("spread", "hit", "slap") else topics


def of_replay(played: Replay, start: int = 0) -> set[Topic]:
    """For the part from step `start`, with the table as it then stands. What it pays is no part of this."""
    game, steps, moves = played.game, played.steps[start:], played.moves_tried(start)
    verbs = {move.verb for move in moves}
    topics = {*WHOLE_HANDS, *of_counts(game, played.hands)}.union(*(_of_move(game, move) for move in moves))
    topics.update(*(of_cards(game, spread.cards) for _, spread in played.table_before(len(played.steps))))
    if any(step.move.verb in ("hit", "slap") or any(step.waits) for step in steps):
        topics.update(WAITS)
    elif {"drop", "spread"} <= verbs:
        topics.add(Topic.WAIT_AFTER_SPREAD)
    if "drop" in verbs and is_unplayed(game, played.position):
        topics.add(Topic.WAIT_AT_START)
    if played.refused and played.refused[1].reason == "not_your_turn":
        topics |= {Topic.ORDER_OF_PLAY, Topic.CLAIMING_A_DISCARD}
    if Topic.SPREADS_IN_HAND in topics:
        topics.add(Topic.HOLDING_BACK)
    if played.table_before(start):
        topics.add(Topic.WHEN_TO_SPREAD)
    if not start and played.position.fresh and moves and moves[0].verb == "take":
        topics.add(Topic.FIRST_DISCARD)
    if played.outcome and played.outcome.dropper is not None and not all(played.hands):
        topics.add(Topic.LAST_TURN)
    return topics | of_showdown(played.outcome) if played.outcome else topics
