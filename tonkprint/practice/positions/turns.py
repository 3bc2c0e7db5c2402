"""Positions that ask whether a card may be taken, laid or thrown."""

from tonkprint.engine.actions import DISCARD, DRAW, EAT, TAKE, TAKE_SECOND, Action
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.examples.stacking import Unstageable
from tonkprint.practice.positions.cards import holding_a_spread
from tonkprint.practice.staging import Staging


def taking(stage: Staging) -> Action:
    stage.begin()
    way = stage.rng.choice(("take", "throw_back", "second"))
    if way != "throw_back":
        return TAKE if way == "take" else TAKE_SECOND
    stage.do(0, TAKE, is_told=True)
    return DISCARD[stage.hand.hands[0][-1]]


def claiming(stage: Staging) -> Action:
    stage.seat = len(stage.hands) - 1
    if stage.rng.random() < 0.5:
        *pair, thrown = stage.spread()
        stage.hold(stage.seat, pair)
        claim = EAT
    else:
        *laid, thrown = stage.spread(SMALLEST_SPREAD + 1)
        claim = Action("slap", (), stage.lay(stage.seat, laid))
    stage.draws = [thrown]
    stage.begin()
    stage.do(0, DISCARD[stage.draw(0)], is_told=True)
    return claim


def laying(stage: Staging) -> Action:
    stage.hold(0, cards := stage.spread())
    stage.begin()
    if stage.rng.random() < 0.5:
        stage.draw(0)
    return Action("spread", tuple(cards))


def holding_back(stage: Staging) -> Action:
    holding_a_spread(stage)
    return DISCARD[stage.draw(0)]


def hitting(stage: Staging, most: int = 1) -> Action:
    """The last of up to `most` cards, on one spread."""
    if stage.game.concealed:
        return _hitting_the_dropper(stage)
    cards = stage.spread(SMALLEST_SPREAD + stage.rng.randint(min(most, 2), most), stage.rng.choice(("set", "run")))
    target = stage.lay(stage.rng.choice((0, 1, 1)), cards[:SMALLEST_SPREAD])
    *made, last = cards[SMALLEST_SPREAD:]
    stage.hold(0, made)
    stage.draws = [last]
    stage.begin()
    stage.draw(0)
    for card in made:
        stage.do(0, Action("hit", (card,), target), is_told=True)
    return Action("hit", (last,), target)


def _hitting_the_dropper(stage: Staging) -> Action:
    *laid, hit = stage.spread(SMALLEST_SPREAD + 1, stage.rng.choice(("set", "run")))
    stage.seat, stage.hands[0] = 1, stage.loose(stage.short(laid=len(laid)), laid, rising_from=0)
    stage.give_spread(0, laid)
    stage.hold(1, [hit])
    stage.begin()
    stage.do(0, stage.drop(0), is_told=True)
    if stage.hand.phase == "draw":
        stage.draw(1)
    targets = [target for target, spread in enumerate(stage.hand.table) if spread.accepts >> hit & 1]
    if not targets:
        raise Unstageable
    return Action("hit", (hit,), targets[0])


def after_a_drop(stage: Staging) -> Action:
    if stage.rng.random() < 0.4:
        return _hitting_the_dropper(stage)
    stage.seat, stage.hands[0] = 1, stage.low()
    stage.begin()
    stage.do(0, stage.drop(0), is_told=True)
    return DRAW
