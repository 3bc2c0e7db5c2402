"""Listing what may be done. Every candidate is put to `legality`, so the two cannot disagree."""

from collections.abc import Iterable, Iterator

from tonkprint.engine.actions import (
    DISCARD,
    DRAW,
    DROP,
    DROP_DISCARDING,
    EAT,
    PASS,
    STOP,
    TAKE,
    TAKE_SECOND,
    Action,
    Decision,
)
from tonkprint.engine.legality import plays_with, refusal
from tonkprint.engine.shapes import spreads_in
from tonkprint.engine.state import State


def pending_decision(state: State) -> Decision | None:
    """Nobody is asked who has nothing to say, nor asked to pass when the move is theirs anyway."""
    if state.outcome is not None:
        return None
    calls = {seat: legal for seat in state.to_ask if (legal := _legal(state, seat, _calls(state)))}
    if calls.keys() <= {state.turn}:
        return Decision(state.turn, tuple(legal_actions(state, state.turn)))
    seat = next(iter(calls))
    return Decision(seat, (*calls[seat], PASS))


def legal_actions(state: State, seat: int) -> list[Action]:
    """What this seat may do now. Spreads that differ only in which wild stands where are listed once."""
    candidates = [*_calls(state), STOP]
    if seat == state.turn:
        candidates += [DRAW, TAKE, TAKE_SECOND, *_plays_from_hand(state, seat)]
    return _legal(state, seat, candidates)


def _legal(state: State, seat: int, candidates: Iterable[Action]) -> list[Action]:
    return [action for action in dict.fromkeys(candidates) if refusal(state, seat, action) is None]


def _calls(state: State) -> Iterator[Action]:
    yield DROP
    if state.fresh_discard:
        yield EAT
        for target, spread in enumerate(state.table):
            yield Action("slap", (), target)
            if spread.kind == "run" and state.game.is_wild[state.pile[-1]]:
                yield Action("slap", (), target, "bottom")


def _plays_from_hand(state: State, seat: int) -> Iterator[Action]:
    game = state.game
    yield from (Action("spread", cards) for cards in spreads_in(game, state.hands[seat]))
    if state.taken is not None:
        yield from plays_with(state, seat, state.taken)
    for card in sorted(set(state.hands[seat])):
        yield DISCARD[card]
        if game.moment.with_discard:
            yield DROP_DISCARDING[card]
        for target, spread in enumerate(state.table):
            if spread.accepts >> card & 1:
                yield Action("hit", (card,), target)
                if spread.kind == "run" and game.is_wild[card]:
                    yield Action("hit", (card,), target, "bottom")
