"""Positions that ask whether a drop may be made, or must wait."""

from tonkprint.engine.actions import DISCARD, DROP, Action
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.practice.staging import Staging


def dropping_now(stage: Staging) -> Action:
    stage.hands[0] = stage.low()
    stage.begin()
    way = stage.rng.choice(("before", "during", "after", "as_usual"))
    if way == "as_usual":
        return stage.drop(0)
    if way == "after":
        stage.idle()
    elif way == "during":
        stage.draw(0)
    return DROP


def dropping_with(stage: Staging) -> Action:
    stage.hands[0] = stage.low(stage.rng.randrange(len(stage.deck) * 2 // 3))
    stage.begin()
    return stage.drop(0)


def dropping_unspread(stage: Staging) -> Action:
    stage.hands[0] = stage.loose(stage.size, rising_from=0)
    stage.begin()
    return stage.drop(0)


def _after_waiting(stage: Staging, *causes: str) -> Action:
    waits = [getattr(game.rules.drop, cause) for game in (stage.game, stage.usual) for cause in causes]
    stage.turn = stage.rng.randint(1, max(waits) * len(causes) + 1)
    return stage.drop(stage.seat, stage.turn)


def dropping_early(stage: Staging) -> Action:
    if not stage.game.needs_spread:
        stage.hands[0] = stage.loose(stage.size, rising_from=0)
        stage.begin(fresh=True)
        return _after_waiting(stage, "wait_at_start")
    cards = stage.spread()
    stage.hands[0] = cards + stage.loose(stage.size - len(cards), cards, rising_from=0)
    stage.begin(fresh=True)
    drawn = stage.draw(0)
    stage.do(0, Action("spread", tuple(cards)))
    if stage.game.moment.with_discard:
        stage.turn = 1
        return Action("drop", (drawn,))
    stage.do(0, DISCARD[drawn])
    stage.turn = 1 if stage.game.moment.after_own_turn else 2
    return DROP if stage.turn == 1 else stage.drop(0)


def after_hits(stage: Staging, cards: int = 1, *, is_hit: bool) -> Action:
    """Seat 0 hits. The question is for the spread's owner, or else for the hitter."""
    stage.seat, run = int(is_hit), stage.spread(SMALLEST_SPREAD + cards, "run")
    owner = 1 if is_hit or stage.game.hittable.of_others else 0
    target, hits = stage.lay(owner, run[:SMALLEST_SPREAD]), run[SMALLEST_SPREAD:]
    stage.draws = hits[:1]
    if is_hit:
        stage.hold(0, hits[1:])
        stage.hands[1] = stage.loose(stage.short(laid=SMALLEST_SPREAD), rising_from=0)
    else:
        stage.hands[0] = hits[1:] + stage.low(least=2)
    stage.begin()
    stage.draw(0)
    for card in hits:
        stage.do(0, Action("hit", (card,), target), is_told=True)
    stage.shed(0)
    return _after_waiting(stage, *["wait_after_hit" if is_hit else "wait_after_hitting"] * cards)


def after_being_hit(stage: Staging) -> Action:
    if all(game.rules.drop.wait_stops == "drop" for game in (stage.game, stage.usual)) or stage.rng.random() < 0.5:
        return after_hits(stage, is_hit=True)
    (*laid, hit), (*pair, third) = stage.spread(SMALLEST_SPREAD + 1, "run"), stage.spread()
    stage.seat, stage.turn, stage.draws = 1, 1, [hit, third]
    target = stage.lay(1, laid)
    stage.hold(1, pair)
    stage.begin()
    stage.do(0, Action("hit", (stage.draw(0),), target), is_told=True)
    stage.shed(0)
    stage.draw(1)
    return Action("spread", (*pair, third))


def after_spreading(stage: Staging, *, hits_it: bool = False) -> Action:
    drawn, *held = cards = stage.spread(SMALLEST_SPREAD + hits_it, "run")
    stage.hands[0] = held + stage.loose(stage.short(len(held) + 2) - len(held), cards, rising_from=0)
    stage.draws = [drawn]
    stage.begin()
    stage.draw(0)
    stage.do(0, Action("spread", tuple(cards[:SMALLEST_SPREAD])), is_told=True)
    if hits_it:
        stage.do(0, Action("hit", (cards[-1],), len(stage.hand.table) - 1), is_told=True)
    stage.shed(0)
    return _after_waiting(stage, "wait_after_spread", *["wait_after_hitting"] * hits_it)


def after_two_causes(stage: Staging) -> Action:
    way = stage.rng.randrange(3)
    return after_hits(stage, 2, is_hit=bool(way)) if way < 2 else after_spreading(stage, hits_it=True)
