"""Positions that are one move from the end of the hand."""

from typing import Literal

from tonkprint.engine.actions import DISCARD, Action
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.practice.staging import Staging


def showdown(stage: Staging, rival: Literal["higher", "lower", "level", "two_lower"]) -> Action:
    if rival in ("lower", "two_lower"):
        stage.hands[1] = stage.low()
    if rival == "two_lower" and len(stage.hands) > 2:
        stage.hands[2] = stage.like(stage.hands[1])
    stage.hands[0] = stage.low(stage.rng.choice((0, 0, 2, 6, 10)))
    if rival == "level":
        stage.hands[1] = stage.like(stage.hands[0])
    for seat, cards in enumerate(stage.hands[:3]):
        stage.hands[seat] = cards or stage.low(stage.rng.randrange(6, 16))
    stage.begin()
    return stage.drop(0)


def caught(stage: Staging) -> Action:
    return showdown(stage, stage.rng.choice(("lower", "lower", "level")))


def last_play(stage: Staging) -> Action:
    if stage.rng.random() < 0.5:
        cards = stage.spread(stage.short(2) + 1)
        stage.hands[0], stage.draws = cards[1:], cards[:1]
        stage.begin()
        stage.draw(0)
        return Action("spread", tuple(cards))
    *laid, near, far = stage.spread(SMALLEST_SPREAD + 2, "run")
    target = stage.lay(int(stage.game.hittable.of_others), laid)
    stage.hands[0], stage.draws = [far], [near]
    stage.begin()
    stage.do(0, Action("hit", (stage.draw(0),), target))
    return Action("hit", (far,), target)


def last_discard(stage: Staging) -> Action:
    cards = stage.spread(stage.short(SMALLEST_SPREAD))
    stage.hands[0] = cards
    stage.begin()
    drawn = stage.draw(0)
    stage.do(0, Action("spread", tuple(cards)))
    return DISCARD[drawn]


def last_of_the_stock(stage: Staging) -> Action:
    for seat in range(min(len(stage.hands), 3)):
        stage.hands[seat] = stage.low(stage.rng.randrange(12), least=2)
    stage.begin(stock=1)
    return DISCARD[stage.draw(0)]
