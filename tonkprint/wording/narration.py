"""A replay told move by move, and turn by turn."""

from collections.abc import Sequence

from tonkprint.cards import JOKER, RANK_NAMES, Card, rank_of, without
from tonkprint.engine.laydown import count_of, free_cards
from tonkprint.engine.replay import Move, Replay, Step
from tonkprint.wording import outcomes
from tonkprint.wording.grammar import Term, bold, cap, counted, listing, spelled
from tonkprint.wording.refusals import explain
from tonkprint.wording.voice import Voice, card_name, card_names, spread_name

NO_EXAMPLE_WITH_PLAYERS_OUT = (
    "this hand can’t go in the handout: with players out, it isn’t dealt the way your rules start a game. "
    "Add one that everyone plays"
)
_CLAIMS = {"claim_out": "go out", "claim_tonk": "tonk", "claim_tonk_out": "tonk out", "stop": "pass"}


def term_for(voice: Voice, verb: str) -> Term:
    """In the table's own word, where it has one."""
    own = {"draw": voice.draw, "spread": voice.spread, "hit": voice.hit, "drop": voice.drop}
    return own.get(verb) or Term(_CLAIMS.get(verb, verb))


def _moved(move: Move) -> str:
    return "a joker" if move.cards == (JOKER,) else card_names(move.cards)


def _onto(voice: Voice, move: Move) -> str:
    return voice.hit.on if move.verb == "hit" else " on"


def _objects(voice: Voice, move: Move) -> str:
    cards = _moved(move)
    if move.verb in ("hit", "slap"):
        return f" {cards or 'the discard'}{_onto(voice, move)} {card_names(move.on)}"
    if not cards:
        return " the discard" if move.verb in ("take", "eat") else ""
    return f", discarding {cards}" if move.verb == "drop" else f" {cards}"


def tell_step(voice: Voice, step: Step, names: Sequence[str]) -> str:
    """Without the mover's name, as in `hits 8♥ on Bo’s run`."""
    move, does = step.move, term_for(voice, step.move.verb).does
    if move.verb == "draw" and not move.cards:
        return f"wants to {voice.draw}, but the stock is empty"
    if step.target is None:
        return does + _objects(voice, move)
    owner, spread = step.table[step.target]
    if move.verb == "spread":
        return f"{does} {spread_name(spread)}"
    whose = "their own" if owner == move.seat else f"{names[owner]}’s"
    return f"{does} {_moved(move)}{_onto(voice, move)} {whose} {voice.kind(spread).noun}"


def tell_turn(voice: Voice, steps: Sequence[Step], names: Sequence[str]) -> str:
    """As a sentence to stand beside the player's name."""
    if [step.move.verb for step in steps] == ["draw", "discard"] and steps[0].move.cards == steps[1].move.cards:
        return f"{cap(tell_step(voice, steps[0], names))} and discards it."
    return f"{cap(listing(tell_step(voice, step, names) for step in steps))}."


def tell_refusal(voice: Voice, played: Replay, names: Sequence[str]) -> str:
    """Why the replay stopped short, or nothing if it did not."""
    if played.refused is None:
        return ""
    move, refusal = played.refused
    who, verb = names[move.seat], term_for(voice, move.verb)
    return f"{bold(f'{who} can’t {verb}{_objects(voice, move)}')}: {explain(voice, refusal, who, names)}."


def what_happens(voice: Voice, played: Replay, names: Sequence[str]) -> str:
    if played.outcome:
        return outcomes.verdict(voice, played.outcome, names)
    seat = played.steps[-1].move.seat if played.steps else 0
    left = played.hands[seat]
    return f"The hand isn’t over: {names[seat]} has {counted(len(left), 'card')} left, {card_names(left)}."


def _promise(voice: Voice, kept: Card, others: Sequence[Card]) -> str:
    """What a card that was kept might become."""
    game = voice.game
    if game.is_wild[kept]:
        return "A wild is worth keeping."
    if any(rank_of(card) == rank_of(kept) != JOKER for card in others):
        pair = 1 + sum(rank_of(card) == rank_of(kept) for card in others)
        return f"Two {RANK_NAMES[rank_of(kept)]}s could become {voice.set.a}." if pair == 2 else ""
    mate = next((card for card in others if game.partners[kept] >> card & 1), None)
    return "" if mate is None else f"{listing(map(card_name, sorted((mate, kept))))} could become a run."


def why(voice: Voice, played: Replay, turn: range, names: Sequence[str], *, should_drop: bool) -> str:
    """What one turn, given by its steps, did for its player. `should_drop` is the advice for the hand it began with."""
    steps = [played.steps[number] for number in turn]
    seat, verbs = steps[0].move.seat, [step.move.verb for step in steps]
    before, after = (count_of(voice.game, cards) for cards in (played.hands_before(turn[0])[seat], steps[-1].held))
    dropped = any(step.move.verb == "drop" for step in played.steps[: turn[0]])
    waits = played.waits_before(turn[0])
    if verbs[0] in ("eat", "slap"):
        return f"There’s no need to wait for a turn. That takes the count from {before} to {after}."
    if "drop" in verbs:
        return f"With a count of {after}, {names[seat]} expects to be lowest."
    if not steps[-1].held:
        return "That’s every card gone."
    if blocked := [
        other for other, wait in enumerate(steps[-1].waits) if other != seat and wait > waits[other] and not dropped
    ]:
        turns = steps[-1].waits[blocked[0]]
        return f"Now {names[blocked[0]]} has to wait {spelled(turns, 'turn')} to {voice.drop}."
    if waits[seat] and not dropped and should_drop and not {"spread", "hit"} & set(verbs):
        return f"{names[seat]} would like to {voice.drop}, but has to wait."
    picked = steps[0].move.cards if verbs[0] in ("draw", "take") else ()
    if picked and verbs[1:] == ["discard"]:
        if steps[-1].move.cards == picked:
            return f"It’s no help, and it would count {voice.game.value[picked[0]]}."
        if (
            not dropped
            and picked[0] not in free_cards(voice.game, steps[-1].held)
            and (promise := _promise(voice, picked[0], without(steps[-1].held, picked)))
        ):
            return promise
    return (
        f"That takes the count from {before} down to {after}." if after < before else f"That leaves a count of {after}."
    )
