"""A replay told move by move."""

from collections.abc import Sequence

from tonkprint.cards import JOKER
from tonkprint.referee.moves import Move
from tonkprint.referee.replay import Replay, Step
from tonkprint.wording.grammar import Term, bold
from tonkprint.wording.refusals import explain
from tonkprint.wording.voice import Voice, card_names, spread_name


def _verb(voice: Voice, move: Move) -> Term:
    own = {"draw": voice.draw, "spread": voice.spread, "hit": voice.hit, "drop": voice.drop}
    claims = {"claim_out": "go out", "claim_tonk": "tonk", "claim_tonk_out": "tonk out"}
    return own.get(move.verb) or Term(claims.get(move.verb, move.verb))


def _moved(move: Move) -> str:
    return "a joker" if move.cards == (JOKER,) else card_names(move.cards)


def _objects(voice: Voice, move: Move) -> str:
    cards = _moved(move)
    if move.verb == "hit":
        return f" {cards}{voice.hit.on} {card_names(move.on)}"
    if move.verb == "drop" and cards:
        return f", discarding {cards}"
    return f" {cards}" if cards else " the discard" * (move.verb == "take")


def tell_step(voice: Voice, step: Step, names: Sequence[str]) -> str:
    """Without the mover's name, as in `hits 8♥ on Bo’s run`."""
    move, does = step.move, _verb(voice, step.move).does
    if move.verb == "draw" and not move.cards:
        return f"wants to {voice.draw}, but the stock is empty"
    if step.spread is None:
        return does + _objects(voice, move)
    if move.verb == "spread":
        return f"{does} {spread_name(step.spread)}"
    whose = "their own" if step.owner == move.seat else f"{names[step.owner]}’s"
    return f"{does} {_moved(move)}{voice.hit.on} {whose} {voice.kind(step.spread).noun}"


def tell_refusal(voice: Voice, played: Replay, names: Sequence[str]) -> str:
    """Why the replay stopped short, or nothing if it did not."""
    if played.refused is None:
        return ""
    move, refusal = played.refused
    who = names[move.seat]
    return (
        bold(f"{who} may not {_verb(voice, move)}{_objects(voice, move)}") + f": {explain(voice, refusal, who, names)}."
    )
