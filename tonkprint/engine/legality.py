"""The one answer to "may I?". `Hand.play` asks it too, so nothing can be done that it would refuse."""

from collections.abc import Iterator

from tonkprint.cards import Card, Cards, without
from tonkprint.engine.actions import DISCARD, DRAW, DROP, STOP, TAKE, Action, Refusal
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import count_of
from tonkprint.engine.shapes import spreads_in
from tonkprint.engine.spreads import Spread, add_card, order_hits, read_spread
from tonkprint.engine.state import State


def refusal(state: State, seat: int, action: Action) -> Refusal | None:
    verb, phase = action.verb, state.phase
    if phase == "over":
        return Refusal("hand_is_over")
    if verb == "drop":
        return _drop(state, seat, action.cards)
    if phase == "last_call":
        return None if verb == "stop" else Refusal("stock_is_gone")
    if seat != state.turn:
        return Refusal("not_your_turn", seat=state.turn)
    if verb == "draw" or verb == "take":
        if phase == "play":
            return Refusal("already_drawn")
        if not state.stock and state.draw_waived and (verb == "draw" or state.game.rules.stock_out == "play_on"):
            return Refusal("nobody_draws")
        return _take(state, seat) if verb == "take" else None
    if verb == "stop":
        return Refusal("stock_remains")
    return _play_from_hand(state, seat, action)


def _take(state: State, seat: int) -> Refusal | None:
    if not state.pile:
        return Refusal("no_discard_to_take")
    if state.game.taken_discard == "must_table" and not any(plays_with(state, seat, state.pile[-1])):
        return Refusal("cannot_table", (state.pile[-1],))
    return None


def _play_from_hand(state: State, seat: int, action: Action) -> Refusal | None:
    game, held, cards, taken = state.game, state.hands[seat], action.cards, state.taken
    if state.phase == "draw" and not state.draw_waived:
        return Refusal("draw_first")
    if action.verb != "spread" and len(cards) != 1:
        return Refusal("one_card")
    for card in cards:
        if held.count(card) < cards.count(card):
            return Refusal("not_held", tuple(without(cards, held)))
    if taken is not None and game.taken_discard == "must_table" and (action.verb == "discard" or taken not in cards):
        return Refusal("table_it_first", (taken,))
    if action.verb == "discard":
        # The last card may always go, or a player could be left with no move.
        if cards[0] == taken and game.taken_discard == "keep" and held.count(cards[0]) == 1 and len(held) > 1:
            return Refusal("keep_taken", cards)
        if game.compulsory and (spread := next(spreads_in(game, held), None)):
            return Refusal("must_spread", spread)
        return None
    result = read_spread(game, cards) if action.verb == "spread" else _hit(state, seat, action)
    return result if isinstance(result, Refusal) else None


def hit_bar(game: Game, spread: Spread, *, own: bool, hits_made: int) -> Refusal | None:
    """Why no card at all may be hit on this spread."""
    rules = game.rules.spreads
    if rules.hit_on == "none":
        return Refusal("no_hits")
    if rules.hit_on == "runs" and spread.kind == "set":
        return Refusal("hit_runs_only", spread.cards)
    if rules.hit_on == "own" and not own:
        return Refusal("hit_own_only")
    if rules.hits_per_turn is not None and hits_made >= rules.hits_per_turn:
        return Refusal("hit_limit", number=rules.hits_per_turn)
    return None


def hit_spread(game: Game, spread: Spread, cards: Cards) -> Spread | Refusal:
    """The spread with all these cards hit on it in one turn, by someone who has the right to."""
    for made, (card, end) in enumerate(order_hits(game, spread, cards, None)):
        grown = hit_bar(game, spread, own=True, hits_made=made) or add_card(game, spread, card, end)
        if isinstance(grown, Refusal):
            return grown
        spread = grown
    return spread


def _hit(state: State, seat: int, action: Action) -> Spread | Refusal:
    if not 0 <= action.target < len(state.table):
        return Refusal("no_such_spread")
    spread = state.table[action.target]
    barred = hit_bar(state.game, spread, own=state.owners[action.target] == seat, hits_made=state.hits)
    return barred or add_card(state.game, spread, action.cards[0], action.end)


def callers(state: State) -> tuple[int, ...]:
    """Who may speak up before the player to move acts, in the order in which a race is won. Waits and limits aside."""
    when, phase = state.game.drop_when, state.phase
    if phase == "play" or phase == "over" or when == "before_discard" or state.dropper is not None:
        return ()
    if when == "before_draw":
        return (state.turn,)
    if when == "after_discard" or phase == "last_call":
        return () if state.previous is None else (state.previous,)
    seats = len(state.hands)
    return tuple((state.turn + step) % seats for step in range(seats))


def drop_instead_of(state: State, seat: int, action: Action | None) -> Action | None:
    """The drop that this seat could try in place of this move, or of letting a chance to call go by."""
    if state.game.drop_when != "before_discard":
        return DROP if action is None else None
    ends_turn = action is not None and action.verb in ("discard", "drop") and len(state.hands[seat]) > 1
    return Action("drop", action.cards) if action and ends_turn else None


def _drop(state: State, seat: int, discard: Cards) -> Refusal | None:
    game, kept = state.game, state.hands[seat]
    if state.dropper is not None:
        return Refusal("last_turn", seat=state.dropper)
    if game.drop_when != "before_discard":
        if discard or seat not in callers(state):
            return Refusal("wrong_moment")
    else:
        if seat != state.turn or (state.phase == "draw" and not state.draw_waived):
            return Refusal("wrong_moment")
        if not discard:
            return Refusal("name_a_discard")
        if refused := _play_from_hand(state, seat, Action("discard", discard)):
            return refused
        kept = without(kept, discard)
        if not kept:  # that is going out, which no wait or limit blocks
            return None
    # A drop after the discard belongs to the turn that has just been counted.
    wait = state.barred_through[seat] - state.turns_played[seat] + (game.drop_when == "after_discard")
    if wait > 0:
        cause = state.barred_by[seat]
        return Refusal("wait_after_spread" if cause == seat else "wait_after_hit", seat=cause, number=wait)
    return None if game.max_count is None else count_bar(game, count_of(game, kept))


def count_bar(game: Game, count: int) -> Refusal | None:
    """Why nobody may drop with this count."""
    if game.max_count is not None and count > game.max_count:
        return Refusal("count_too_high", number=count)
    return None


def plays_with(state: State, seat: int, card: Card) -> Iterator[Action]:
    """The hits and spreads that would table this card, which is held or about to be taken."""
    held = state.hands[seat] if state.phase == "play" else [*state.hands[seat], card]
    for target in range(len(state.table)):
        if isinstance(_hit(state, seat, hit := Action("hit", (card,), target)), Spread):
            yield hit
    for cards in spreads_in(state.game, held, using=card):
        yield Action("spread", cards)


def legal_actions(state: State, seat: int) -> list[Action]:
    """What this seat may do now. Spreads that differ only in which wild stands where are listed once."""
    held = sorted(set(state.hands[seat]))
    candidates = [DRAW, TAKE, DROP, STOP]
    candidates += [Action("spread", cards) for cards in spreads_in(state.game, state.hands[seat])]
    if state.taken is not None:
        candidates += plays_with(state, seat, state.taken)
    for card in held:
        candidates += [DISCARD[card], Action("drop", (card,))]
        for target, spread in enumerate(state.table):
            if spread.accepts >> card & 1:
                candidates.append(Action("hit", (card,), target))
                if spread.kind == "run" and state.game.is_wild[card]:
                    candidates.append(Action("hit", (card,), target, "bottom"))
    return [action for action in dict.fromkeys(candidates) if refusal(state, seat, action) is None]
