"""What one seat can see of a hand, as plain data. It holds no hidden card, so it may be handed to anyone."""

from typing import NamedTuple

from tonkprint.cards import Cards
from tonkprint.engine.actions import Verb
from tonkprint.engine.endings import Outcome
from tonkprint.engine.hand import Hand
from tonkprint.engine.state import LaidSpreads


class SeenMove(NamedTuple):
    seat: int
    verb: Verb
    cards: Cards  # none for a card that someone else drew
    target: int | None  # the spread that was hit


class Sight(NamedTuple):
    seat: int
    cards: Cards
    hand_sizes: tuple[int, ...]
    table: LaidSpreads
    open_discards: Cards  # the top one last
    stock_size: int
    waits: tuple[int, ...]  # each seat's own turns that are still to be played without a drop
    turn: int
    dropper: int | None
    history: tuple[SeenMove, ...]
    outcome: Outcome | None
    shown: tuple[Cards, ...]  # every hand, once it is over


def _history(hand: Hand, seat: int) -> tuple[SeenMove, ...]:
    again, seen = Hand(hand.game, hand.position), []
    for mover, action in hand.log:
        cards = () if action.verb == "draw" and mover != seat else action.cards or again.picked_up_by(action)
        seen.append(SeenMove(mover, action.verb, cards, action.target if action.verb in ("hit", "slap") else None))
        again.play(mover, action)
    return tuple(seen)


def seen_by(hand: Hand, seat: int) -> Sight:
    return Sight(
        seat=seat,
        cards=tuple(hand.hands[seat]),
        hand_sizes=tuple(map(len, hand.hands)),
        table=hand.laid_spreads(),
        open_discards=tuple(hand.pile[-hand.game.open_discards :]),
        stock_size=len(hand.stock),
        waits=hand.waits(),
        turn=hand.turn,
        dropper=hand.dropper,
        history=_history(hand, seat),
        outcome=hand.outcome,
        shown=tuple(map(tuple, hand.hands)) if hand.outcome else (),
    )
