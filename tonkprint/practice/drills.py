"""A drill is a short position that turns on one rule. The app plays it as a lesson, and the quiz asks about it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tonkprint.cards import Cards
from tonkprint.engine import grounds
from tonkprint.engine.actions import Action, IllegalAction, Refusal
from tonkprint.engine.endings import Outcome
from tonkprint.engine.game import Game, game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import refusal
from tonkprint.engine.scoring import settle
from tonkprint.engine.spreads import Spread, read_spread
from tonkprint.examples.stacking import Unstageable
from tonkprint.players.playing import play_hand, seeded
from tonkprint.players.strategies import Idler
from tonkprint.practice.bearing import house_rules
from tonkprint.practice.plans import PLANS, Asks
from tonkprint.practice.staging import Staging
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording.rulebook import rulebook

QUESTIONS = 8
_ATTEMPTS, _TO_COMPARE = 120, 30
_IF_REWORDED = 12  # most of those that rest on a reworded rule always will
UNREACHED = "unreached"  # under other rules, the play does not get as far as the question
_ALSO_SHOWN_BY = {Topic.SEVERAL_WAITS: grounds.WAITS}


class Drill(NamedTuple):
    topic: Topic
    asks: Asks
    hand: Hand  # at the moment of the question
    seat: int
    move: Action | None
    after: Hand  # once the move is made, if it may be; for an ending, with any last turns played
    group: Cards
    events: tuple[int, ...]
    turn: int
    is_telling: bool = False  # the usual rule would give another answer

    @property
    def refused(self) -> Refusal | None:
        if self.asks == "spread":
            read = read_spread(self.hand.game, self.group)
            return read if isinstance(read, Refusal) else None
        return self.move and refusal(self.hand, self.seat, self.move)

    @property
    def outcome(self) -> Outcome | None:
        """A side bet is left out: it is no part of the question."""
        return self.after.outcome and self.after.outcome.without_side_bet()

    @property
    def rests_on(self) -> set[Topic]:
        game, hand, topics = self.hand.game, self.hand, {self.topic, Topic.DECK}
        if self.asks == "spread":
            return topics | grounds.of_cards(game, self.group, refused=bool(self.refused))
        topics |= {Topic.CARDS_DEALT}
        if self.asks == "count":
            return topics | grounds.of_counts(game, [hand.hands[self.seat]])
        if hand.position.fresh:
            topics |= {Topic.WAIT_AT_START} if self.move else {*grounds.DEALING, Topic.CARD_VALUES}
        moves = [*(action for _, action in hand.log), *filter(None, [self.move])]
        verbs = {action.verb for action in moves}
        topics.update(*(grounds.BY_VERB[verb] for verb in verbs))
        topics.update(*(grounds.of_cards(game, spread.cards) for spread in self.after.table))
        if "drop" in verbs or (self.asks == "ending" and self.move):
            topics |= grounds.of_counts(game, hand.hands)
        if verbs & {"spread", "hit"} and moves[-1].verb in ("drop", "spread"):
            topics.update(grounds.WAITS)
        if self.move and self.refused and (behind := grounds.rule_behind(self.refused, self.move)):
            topics.add(behind)
        if self.outcome and self.asks != "may":
            topics |= grounds.of_price(game.rules, self.outcome) - {Topic.STAKE}
        return topics


def _staged(topic: Topic, stage: Staging) -> Drill:
    asks, plan, _ = PLANS[topic]
    move = plan(stage)
    after = stage.hand.fork()
    if move and not refusal(after, stage.seat, move):
        after.play(stage.seat, move)
        if asks == "ending" and (after.dropper is not None or after.phase == "last_call"):
            play_hand(after, [Idler(stage.game)] * len(after.hands))
    return Drill(topic, asks, stage.hand, stage.seat, move, after, stage.group, tuple(stage.events), stage.turn)


def _is_to_the_point(drill: Drill) -> bool:
    """No other rule gets in the way, and the answer follows from what the question shows."""
    topic, outcome, refused = drill.topic, drill.outcome, drill.refused
    match drill.asks:
        case "may" if drill.move and refused:
            is_unplayed = drill.hand.outcome is None or topic == Topic.LAST_TURN
            return is_unplayed and grounds.rule_behind(refused, drill.move) in _ALSO_SHOWN_BY.get(topic, (topic,))
        case "deal":
            return outcome is None or (outcome.winners == (drill.seat,) and len(outcome.tonks) == 1)
        case "spread":
            return not drill.move or refusal(drill.hand, drill.seat, drill.move) == refused
        case "ending":
            others = [seat for seat in range(len(drill.hand.hands)) if seat != drill.seat]
            if refused or any(drill.hand.counts()[seat] != drill.after.counts()[seat] for seat in others):
                return False
            shown = Topic.GOOD_DROP if topic == Topic.SCORING else topic
            return topic == Topic.STOCK_OUT or bool(outcome and shown in outcome.rests_on)
    return True


def answer_under(game: Game, drill: Drill) -> object:
    if drill.asks == "spread":
        return isinstance(read_spread(game, drill.group), Spread)
    hand = Hand(game, drill.hand.position)
    if drill.asks == "count":
        return hand.counts()[drill.seat]
    try:
        for seat, action in (drill.hand if drill.asks == "may" else drill.after).log:
            hand.play(seat, action)
    except IllegalAction:
        return UNREACHED
    if drill.move and drill.asks == "may":
        return refusal(hand, drill.seat, drill.move) is None
    outcome = hand.outcome and hand.outcome.without_side_bet()
    return outcome and (outcome.ending, outcome.winners, settle(game.rules, outcome).scores[drill.seat])


def _candidates(game: Game, usual: Game, topic: Topic, seed: object) -> Iterator[Drill]:
    players, rng = game.rules.table_size_nearest(PLANS[topic].players), seeded(0, "drill", topic, seed)
    for _ in range(_ATTEMPTS):
        try:
            drill = _staged(topic, Staging(game, usual, players, rng))
        except (Unstageable, IllegalAction):
            continue
        if _is_to_the_point(drill):
            yield drill


def drill_on(rules: Rules, base: Rules, topic: Topic, seed: object) -> Drill | None:
    """If it can be found, one that someone who went by the rule in `base` would get wrong."""
    if topic not in PLANS or rules.reworded([topic, Topic.DECK]) or rulebook(rules).on(topic) is None:
        return None
    game, usual = game_of(rules), game_of(rules.playing_as(base, topic))
    first = None
    for drill in islice(_candidates(game, usual, topic, seed), _IF_REWORDED if rules.own else _TO_COMPARE):
        if rules.reworded(drill.rests_on):
            continue
        if answer_under(usual, drill) not in (answer_under(game, drill), UNREACHED):
            return drill._replace(is_telling=True)
        first = first or drill
        if usual.rules == rules:
            break
    return first


def house_drills(rules: Rules, base: Rules, seed: object) -> list[Drill]:
    """One for each unusual rule that cards can show: the starred ones first, and among those the most telling."""
    unusual = house_rules(rules, base)
    drills = filter(None, (drill_on(rules, unusual[topic], topic, seed) for topic in PLANS if topic in unusual))
    return sorted(drills, key=lambda drill: (unusual[drill.topic] != base, not drill.is_telling))


_BASICS = (
    Topic.SPREADS,
    Topic.WHEN_TO_DROP,
    Topic.CAUGHT,
    Topic.WAIT_AFTER_HIT,
    Topic.TONK,
    Topic.CARD_VALUES,
    Topic.TONK_OUT,
    Topic.ACES,
)


def quiz_drills(rules: Rules, base: Rules, seed: int) -> list[Drill]:
    """House rules first, then the basics. There are fewer than eight only if the host has reworded nearly all."""
    found = house_drills(rules, base, seed)[:QUESTIONS]
    asked = {drill.topic for drill in found}
    others = [topic for topic in dict.fromkeys((*_BASICS, *PLANS)) if topic not in asked]
    found += islice(filter(None, (drill_on(rules, rules, topic, seed) for topic in others)), QUESTIONS - len(found))
    again = [drill_on(rules, rules, drill.topic, f"{seed} again") for drill in found[: QUESTIONS - len(found)]]
    return found + list(filter(None, again))
