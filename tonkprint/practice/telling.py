"""Moves and refusals in words, for the seat that is practicing. No hidden card is named."""

from collections.abc import Sequence

from tonkprint.engine.actions import Action, Refusal
from tonkprint.engine.grounds import rule_behind
from tonkprint.engine.hand import Hand
from tonkprint.engine.replay import Move, Step
from tonkprint.practice.bearing import Beat
from tonkprint.rules.topics import Topic
from tonkprint.wording import practice as words
from tonkprint.wording.grammar import isolated
from tonkprint.wording.second_person import YOU
from tonkprint.wording.voice import Voice


def as_called(names: Sequence[str], seat: int) -> tuple[str, ...]:
    """The names as they go in a sentence to this seat."""
    return tuple(YOU if place == seat else isolated(name) for place, name in enumerate(names))


def beats_of(hand: Hand) -> list[Beat]:
    again, beats = Hand(hand.game, hand.position), []
    for seat, action in hand.log:
        before = again.fork()
        again.play(seat, action)
        beats.append(Beat(before, seat, action, again.fork()))
    return beats


def tell_beat(voice: Voice, beat: Beat, called: Sequence[str]) -> str:
    before, seat, action, after = beat
    if action is None:
        return words.dealt(voice, called[-1])
    cards = action.cards or before.picked_up_by(action)
    if action.verb == "draw" and cards and called[seat] != YOU:
        told = words.drew_unseen(voice, called[seat])
    else:
        target = {"spread": len(after.table) - 1, "hit": action.target, "slap": action.target}.get(action.verb)
        step = Step(Move(seat, action.verb, cards), (), after.laid_spreads(), (), target)
        told = words.moved(voice, step, called)
    is_reshuffled = len(after.stock) > len(before.stock) and voice.holds(Topic.STOCK_OUT)
    return f"{told} {words.RESHUFFLED}" if is_reshuffled else told


def tell_why_not(voice: Voice, refused: Refusal, action: Action, called: Sequence[str]) -> str:
    topic = rule_behind(refused, action)
    return words.NOT_PLAYED_HERE if topic and not voice.holds(topic) else words.why_not(voice, refused, called)
