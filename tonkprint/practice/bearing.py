"""Which rule bears on a moment of play: the one that forbids a move, or one that has just come to matter."""

from collections.abc import Iterator
from typing import NamedTuple

from tonkprint.cards import ACE, rank_of
from tonkprint.engine import grounds
from tonkprint.engine.actions import DROP, DROP_DISCARDING, Action, Verb
from tonkprint.engine.grounds import RULE_BEHIND
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import refusal
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording.differences import differences

_AT_THE_DEAL = (Topic.WORDS, *grounds.WHOLE_HANDS, Topic.FIRST_DISCARD, Topic.CARD_VALUES, *grounds.DEALING)
_WITH_A_MOVE: dict[Verb, tuple[Topic, ...]] = {
    "take": (Topic.TAKING_THE_DISCARD,),
    "spread": (Topic.SPREADS, Topic.WHEN_TO_SPREAD, Topic.HITS),
    "hit": (Topic.HITS, Topic.HITS_PER_TURN),
    "eat": (Topic.CLAIMING_A_DISCARD,),
    "slap": (Topic.CLAIMING_A_DISCARD,),
    "drop": (Topic.WHEN_TO_DROP, Topic.DROP_LIMIT, Topic.SPREAD_BEFORE_DROP),
}


class Beat(NamedTuple):
    """One move, with the hand on either side of it. The deal is a beat with no move."""

    before: Hand
    seat: int
    action: Action | None
    after: Hand


def house_rules(rules: Rules, base: Rules) -> dict[Topic, Rules]:
    """Each unusual rule that the engine plays, with the game that it departs from.

    The starred ones come first. A guest may not know the base either, so its own departures from classic follow.
    """
    found: dict[Topic, Rules] = {}
    for usual in (base, Rules()):
        for topic, departure in differences(usual, rules).items():
            if (departure.in_rule or departure.in_pay) and not departure.here.own:
                found.setdefault(topic, usual)
    return found


def _of_waits(beat: Beat) -> Iterator[Topic]:
    before, after = beat.before, beat.after
    for seat, (old, new) in enumerate(zip(before.no_drop_through, after.no_drop_through, strict=True)):
        if new > old:
            yield RULE_BEHIND[after.wait_causes[seat].reason]
            yield from [Topic.SEVERAL_WAITS] if before.waits()[seat] else []
    if beat.action and beat.action.verb == "hit" and before.owners[beat.action.target] != beat.seat:
        yield Topic.WAIT_AFTER_HIT  # at a table that has no such wait, too


def _of_what_is_seen(hand: Hand, seat: int) -> Iterator[Topic]:
    game, held = hand.game, hand.hands[seat]
    laid = [card for spread in hand.table for card in spread.cards]
    if any(game.is_wild[card] for card in (*held, *laid, *hand.pile[-1:])):
        yield Topic.WILD_CARDS
    if any(spread.naturals < len(spread.cards) for spread in hand.table) or sum(game.is_wild[c] for c in held) > 1:
        yield Topic.REAL_CARDS
    if any(spread.kind == "run" and {ACE, game.ranks[-1]} & set(map(rank_of, spread.cards)) for spread in hand.table):
        yield Topic.ACES
    if hand.holdings[seat].spreads():
        yield from (Topic.WHEN_TO_SPREAD, Topic.HOLDING_BACK, Topic.SPREADS_IN_HAND)
    if not hand.stock:
        yield Topic.STOCK_OUT


def brought_up_by(beat: Beat, seat: int) -> list[Topic]:
    """As this seat sees it."""
    hand, action = beat.after, beat.action
    topics = [*(_WITH_A_MOVE.get(action.verb, ()) if action else _AT_THE_DEAL), *_of_waits(beat)]
    topics += [Topic.LAST_TURN] if action and action.verb == "drop" else []
    topics += _of_what_is_seen(hand, seat)
    if hand.outcome:
        ended = grounds.of_price(hand.game.rules, hand.outcome) | grounds.of_counts(hand.game, hand.hands)
        topics += [topic for topic in Topic if topic in ended]
    return list(dict.fromkeys(topics))


def bearing_on_a_choice(hand: Hand, seat: int, choices: list[Action]) -> list[Topic]:
    """The rules that offer this seat a claim, a discard or a drop, or that bar its drop now."""
    verbs = {action.verb for action in choices}
    topics = [Topic.CLAIMING_A_DISCARD] if verbs & {"eat", "slap"} else []
    topics += [Topic.TAKING_THE_DISCARD] if "draw" in verbs and hand.pile and hand.turns_played[seat] else []
    if "drop" in verbs:
        return [*topics, *_WITH_A_MOVE["drop"]]
    drop = DROP_DISCARDING[hand.hands[seat][-1]] if choices and hand.game.moment.with_discard else DROP
    barred = refusal(hand, seat, drop) if choices else None
    is_the_moment = barred and barred.reason in RULE_BEHIND and barred.reason != "wrong_moment"
    return [*topics, RULE_BEHIND[barred.reason]] if barred and is_the_moment else topics
