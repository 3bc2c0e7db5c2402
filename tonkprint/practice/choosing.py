"""A seat's choices as short texts, such as `discard KS` or `hit joker on 2 bottom`, which can be stored."""

import re
from typing import cast

from tonkprint.cards import card_code
from tonkprint.engine.actions import PASS, STOP, TAKE_SECOND, Action, End, Verb
from tonkprint.engine.choices import legal_actions
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import refusal
from tonkprint.engine.spreads import Spread, add_card, read_spread
from tonkprint.errors import TonkprintError
from tonkprint.referee.notation import read_cards
from tonkprint.rules.kinds import quoted

_CHOICE = re.compile(r"(draw|take|spread|hit|discard|drop|eat|slap)\b(.*?)(?: on (\d{1,3})(?: (top|bottom))?)?")


def grown_by(hand: Hand, action: Action) -> Spread:
    """The spread as a legal spread, hit or slap would leave it."""
    if action.verb == "spread":
        return cast(Spread, read_spread(hand.game, action.cards))
    (card,) = action.cards or hand.picked_up_by(action)
    return cast(Spread, add_card(hand.game, hand.table[action.target], card, action.end))


def _plainest(hand: Hand, action: Action) -> Action:
    """So that legal moves which do the same thing are equal."""
    if action.verb == "spread":
        spread = grown_by(hand, action)
        return action._replace(cards=spread.cards if spread.kind == "run" else tuple(sorted(spread.cards)))
    unsaid = action._replace(end=None)
    return unsaid if action.end and grown_by(hand, unsaid) == grown_by(hand, action) else action


def ways_to(hand: Hand, seat: int, action: Action) -> list[Action]:
    """A legal move, and then the same with its wilds at a run's other end."""
    ways = [action]
    if action.verb in ("hit", "slap"):
        ways += [action._replace(end="top"), action._replace(end="bottom")]
    elif action.verb == "spread" and (run := grown_by(hand, action)).kind == "run":
        real = [place for place in range(len(run.cards)) if not run.stands_in(place)]
        middle, outer = run.cards[real[0] : real[-1] + 1], run.cards[: real[0]] + run.cards[real[-1] + 1 :]
        ways += [Action("spread", outer[:below] + middle + outer[below:]) for below in range(len(outer) + 1)]
    return list(dict.fromkeys(_plainest(hand, way) for way in ways if refusal(hand, seat, way) is None))


def letting_go(hand: Hand, seat: int) -> Action:
    """The engine has two ways to pass, and a player has one word for them. Whoever is to move just moves."""
    return PASS if seat in hand.to_ask and seat != hand.turn else STOP


def open_to(hand: Hand, seat: int) -> list[Action]:
    actions = [action for action in legal_actions(hand, seat) if action != STOP or seat == hand.turn]
    actions += [PASS] if actions and letting_go(hand, seat) == PASS else []
    return list(dict.fromkeys(way for action in actions for way in ways_to(hand, seat, action)))


def choice_of(hand: Hand, action: Action) -> str:
    if action in (PASS, STOP):
        return "pass"
    if action == TAKE_SECOND:
        return "take second"
    verb, cards, target, end = _plainest(hand, action)
    place = ["on", str(target + 1), *filter(None, [end])] if verb in ("hit", "slap") else []
    return " ".join((verb, *map(card_code, cards), *place))


def action_of(hand: Hand, seat: int, choice: str) -> Action:
    """It may be illegal. Raises `TonkprintError` if it is no move at all."""
    if choice == "pass":
        return letting_go(hand, seat)
    if choice == "take second":
        return TAKE_SECOND
    if found := _CHOICE.fullmatch(choice):
        verb, cards, target = cast(Verb, found[1]), read_cards(found[2]), found[3]
        if (verb in ("hit", "slap")) == bool(target) and not (cards and verb in ("draw", "take", "eat", "slap")):
            return Action(verb, cards, int(target) - 1 if target else 0, cast(End | None, found[4]))
    raise TonkprintError(f"{quoted(choice)} is not a move; play one of the hand's `choices`")
