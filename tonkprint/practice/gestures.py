"""What a player means by picking some cards and tapping a place. The move may be illegal: the engine says."""

from tonkprint.cards import Cards
from tonkprint.engine.actions import DRAW, EAT, TAKE, TAKE_SECOND, Action, Verb
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import refusal
from tonkprint.practice.choosing import letting_go, ways_to


def ways_meant(hand: Hand, seat: int, action: Action) -> list[Action]:
    """The legal moves that one tap could mean. A discard that may be taken may sometimes be eaten instead."""
    tried = [action, EAT] if action == TAKE else [action]
    return [way for one in tried if not refusal(hand, seat, one) for way in ways_to(hand, seat, one)]


def meant_by(hand: Hand, seat: int, cards: Cards) -> dict[str, Action]:
    """By place. A spread's is its number, from 0."""
    is_picking_up = hand.turn != seat or (hand.before_the_draw and not hand.draw_waived) or hand.outcome is not None
    discard = Action("discard", cards)
    places = {
        "stock": DRAW,
        "discard": (TAKE if hand.turn == seat else EAT) if is_picking_up and not cards else discard,
        "second_discard": discard if cards else TAKE_SECOND,
        "table": Action("spread", cards),
        "drop": Action("drop", cards if hand.game.moment.with_discard else ()),
        "pass": letting_go(hand, seat),
    }
    verb: Verb = (
        "slap" if not cards and (hand.turn != seat or hand.game.out_of_turn == "slap") and is_picking_up else "hit"
    )
    return places | {str(target): Action(verb, cards, target) for target in range(len(hand.table))}
