"""What a played hand shows, and what counts against it as an example."""

from itertools import groupby

from tonkprint.engine.hand import Hand
from tonkprint.engine.laydown import free_cards
from tonkprint.engine.legality import drop_instead_of
from tonkprint.examples.soundness import holds_a_spread
from tonkprint.examples.stacked_hands import Aim
from tonkprint.players.advised import Advised
from tonkprint.players.view import View

LESSON_TURNS = 8
DULL = 30  # the cost of one real fault in a lesson


def reached(hand: Hand) -> Aim | None:
    outcome = hand.outcome
    if outcome is None or not hand.log:
        return None
    if outcome.dropper_was_tied:
        return "caught_by_tie"  # or not caught, where the table says so
    match outcome.ending:
        case "caught":
            return "caught_by_lower"
        case "wash":
            return "stock_out" if outcome.why == "stock_is_a_wash" else None
        case "deal_win":
            return None
        case ending:
            return ending


def looks_misdealt(hand: Hand) -> bool:
    """Beside a drop, a short hand with nothing laid looks like a misdeal, and a winning total like a missed tonk."""
    game, dealt = hand.game, hand.game.rules.hand_size(len(hand.hands))
    with_nothing_laid = (held for seat, held in enumerate(hand.hands) if seat not in hand.owners)
    return hand.dropper is not None and any(
        len(held) < dealt or game.deal_win(game.deal_total(held)) for held in with_nothing_laid
    )


def clutter(hand: Hand) -> int:
    """Low for few cards, a close call, and one point at a time."""
    low, next_low = sorted(hand.counts())[:2]
    cards = sum(map(len, hand.hands))
    cards += 5 * sum(spread.accepts >> card & 1 for spread in hand.table for held in hand.hands for card in held)
    if hand.dropper is None:
        last_turn = [action for seat, action in hand.log[-6:] if seat == hand.log[-1][0]]
        return cards + 3 * sum(len(action.cards) for action in last_turn) + 9 * (low == next_low)
    odd = sum(not held or bool(free_cards(hand.game, held)) for held in hand.hands)
    ties = len(hand.hands) - len(set(hand.counts()))
    fuss = sum(len(spread.cards) - spread.naturals + abs(len(spread.cards) - 3) for spread in hand.table)
    lone = sum(len(held) == 1 for held in hand.hands)
    return cards + min(next_low - low, 6) + 8 * odd + 4 * ties + 6 * lone + 2 * fuss


def dullness(hand: Hand) -> int:
    """Of the last turns of a hand, which are all that would be shown."""
    assert hand.outcome
    turns = [
        list(turn) for _, turn in groupby((move for move in hand.log if move[1].verb != "stop"), lambda move: move[0])
    ]
    verbs = {action.verb for turn in turns[-LESSON_TURNS:] for _, action in turn}
    verbs |= {"spread"} if hand.table and hand.game.concealed else set()
    missing = len({"spread", "hit" if hand.game.rules.has_hits else "spread", "drop"} - verbs)
    messy = int(hand.outcome.ending in ("wash", "caught") or len(hand.outcome.winners) > 1)
    messy += 4 * holds_a_spread(hand.game, [hand.hands[hand.dropper]] if hand.dropper is not None else [])
    faults = 2 * missing + messy + (len(turns) > LESSON_TURNS)
    return (
        DULL * faults + 2 * len({"draw", "take"} - verbs) + 2 * abs(min(len(turns), LESSON_TURNS) - 6) + len(hand.table)
    )


def against_advice(hand: Hand, advised: Advised) -> int:
    """A lesson should not show a drop that the table on the same pages warns against, nor many that it calls for."""
    again, cost = Hand(hand.game, hand.position), 0
    for seat, action in hand.log:
        view = View(again, seat)
        drop = (
            action if action.verb == "drop" else drop_instead_of(again, seat, None if seat in again.to_ask else action)
        )
        if drop and view.may(drop):
            called_for = advised.drops(view, view.holding.count_at_a_drop(drop.cards))
            if called_for != (drop == action):
                cost += DULL // 4 if called_for else 10 * DULL
        again.play(seat, action)
    return cost
