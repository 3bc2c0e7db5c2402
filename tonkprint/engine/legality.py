"""The one answer to "may I?". `Hand.play` asks it too, so nothing can be done that it would refuse."""

from collections.abc import Iterator

from tonkprint.cards import Card, Cards, without
from tonkprint.engine.actions import DROP, DROP_DISCARDING, Action, Refusal
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import count_of
from tonkprint.engine.shapes import spreads_in
from tonkprint.engine.spreads import Spread, add_card, order_hits, read_spread
from tonkprint.engine.state import State

_NOT_UNTIL_A_DROP = Refusal("not_until_a_drop")  # made once: a simulated player meets it on every turn
_FROM_THE_HAND = frozenset(("spread", "hit", "discard"))


def refusal(state: State, seat: int, action: Action) -> Refusal | None:
    verb, phase = action.verb, state.phase
    if phase == "over":
        return Refusal("hand_is_over")
    if phase == "play" and seat == state.turn and verb in _FROM_THE_HAND:  # most moves, so it is asked first
        return _play_from_hand(state, seat, action)
    if verb == "drop":
        return _drop(state, seat, action.cards)
    if verb == "pass":
        return None if seat in state.to_ask else Refusal("no_passing")
    if phase == "last_call":
        return None if verb == "stop" else Refusal("stock_is_gone")
    if verb == "eat" or verb == "slap":
        return _claim(state, seat, action)
    if seat != state.turn:
        return Refusal("not_your_turn", seat=state.turn)
    if phase == "hits_only" and verb != "hit":
        return None if verb == "stop" else Refusal("hits_only")
    if phase == "slapped" and verb != "discard":
        return Refusal("discard_after_slap")
    if verb == "draw" or verb == "take":
        return _pick_up(state, seat, action)
    if verb == "stop":
        return Refusal("no_passing")
    return _play_from_hand(state, seat, action)


def _pick_up(state: State, seat: int, action: Action) -> Refusal | None:
    game = state.game
    if state.phase != "draw" and state.phase != "laid":
        return Refusal("already_drawn")
    if not state.stock and state.draw_waived and (action.verb == "draw" or game.no_stock.plays_from_hand):
        return Refusal("nobody_draws")
    if action.verb == "draw":
        return None
    if action.target >= game.open_discards:
        return Refusal("buried", number=game.open_discards)
    if action.target >= len(state.pile):
        return Refusal("no_discard_to_take")
    card = state.pile[-1 - action.target]
    if game.taken_discard == "must_table" and not any(plays_with(state, seat, card)):
        return Refusal("cannot_table", (card,))
    return None


def _claim(state: State, seat: int, action: Action) -> Refusal | None:
    """Eating or slapping another player's discard."""
    if state.game.out_of_turn != action.verb:
        return Refusal("no_eating" if action.verb == "eat" else "no_slapping")
    if state.dropper is not None:
        return Refusal("no_claim_after_a_drop", seat=state.dropper)
    if state.draw_waived:
        return Refusal("no_claim_without_stock")
    if seat not in _claimers(state):
        return Refusal("no_fresh_discard")
    card = state.pile[-1]
    if action.verb == "slap":
        grown = _hit(state, seat, Action("hit", (card,), action.target, action.end))
        return grown if isinstance(grown, Refusal) else None
    if barred := spread_bar(state, seat):
        return barred
    if state.holdings[seat].could_spread(card) and any(spreads_in(state.game, [*state.hands[seat], card], card)):
        return None
    return Refusal("cannot_eat", (card,))


def _play_from_hand(state: State, seat: int, action: Action) -> Refusal | None:
    game, held, taken, phase = state.game, state.hands[seat], state.taken, state.phase
    verb, cards = action.verb, action.cards
    must_draw = phase != "play" and state.before_the_draw and not state.draw_waived
    if must_draw and (verb == "discard" or game.lay != "any_point"):
        return Refusal("draw_first")
    if verb != "spread" and len(cards) != 1:
        return Refusal("one_card")
    if (verb == "spread" or cards[0] not in held) and (missing := without(cards, held)):
        return Refusal("not_held", tuple(missing))
    if taken is not None:
        if phase == "eaten" and (verb != "spread" or taken not in cards):
            return Refusal("spread_it_first", (taken,))
        if game.taken_discard == "must_table" and (verb == "discard" or taken not in cards):
            return Refusal("table_it_first", (taken,))
    if verb == "discard":
        # The last card may always go, or a player could be left with no move.
        if cards[0] == taken and game.taken_discard == "keep" and held.count(cards[0]) == 1 and len(held) > 1:
            return Refusal("keep_taken", cards)
        if game.compulsory and phase != "slapped" and state.holdings[seat].spreads() and not spread_bar(state, seat):
            return next((Refusal("must_spread", spread) for spread in spreads_in(game, held)), None)
        return None
    result = spread_bar(state, seat) or read_spread(game, cards) if verb == "spread" else _hit(state, seat, action)
    return result if isinstance(result, Refusal) else None


def spread_bar(state: State, seat: int) -> Refusal | None:
    """Why this seat may lay no spread at all now."""
    if state.game.concealed and state.dropper is None:
        return _NOT_UNTIL_A_DROP
    wait = state.no_spread_through[seat] - state.turns_played[seat]
    return Refusal("spread_must_wait", number=wait) if wait > 0 else None


def hit_bar(game: Game, spread: Spread, *, own: bool, hits_made: int) -> Refusal | None:
    """Why no card at all may be hit on this spread."""
    rules, hittable = game.rules.spreads, game.hittable
    if not any(hittable) or (game.concealed and not game.has_last_turns):
        return Refusal("no_hits")
    if spread.kind == "set" and not hittable.sets:
        return Refusal("hit_runs_only", spread.cards)
    if not (own or hittable.of_others):
        return Refusal("hit_own_only")
    if rules.hits_per_turn is not None and hits_made >= rules.hits_per_turn:
        return Refusal("hit_limit", number=rules.hits_per_turn)
    return None


def target_bar(state: State, seat: int, target: int) -> Refusal | None:
    """Why this seat may not hit this spread now, whatever the card."""
    game, owner, dropper = state.game, state.owners[target], state.dropper
    if dropper is not None:
        if owner != dropper and game.concealed:
            return Refusal("hit_droppers_only", seat=dropper)
        if owner == dropper and game.rules.drop.zero_is_safe and not count_of(game, state.hands[dropper]):
            return Refusal("zero_is_safe", seat=dropper)
    return hit_bar(game, state.table[target], own=owner == seat, hits_made=state.hits)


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
    barred = target_bar(state, seat, action.target)
    return barred or add_card(state.game, state.table[action.target], action.cards[0], action.end)


def _round_from_the_mover(state: State) -> tuple[int, ...]:
    seats = len(state.hands)
    return tuple((state.turn + step) % seats for step in range(seats))


def _claimers(state: State) -> tuple[int, ...]:
    if not state.fresh_discard or state.phase != "draw" or state.draw_waived:
        return ()
    return tuple(seat for seat in _round_from_the_mover(state) if seat != state.previous)


def droppers(state: State) -> tuple[int, ...]:
    """The seats for which this is the moment to call a drop, waits and limits aside."""
    moment, phase = state.game.moment, state.phase
    if state.dropper is not None:
        return ()
    if phase == "draw" and moment.out_of_turn:
        return _round_from_the_mover(state)
    if moment.after_own_turn and (phase == "draw" or phase == "last_call"):
        return () if state.previous is None else (state.previous,)
    return (state.turn,) if moment.before_own_draw and (phase == "draw" or phase == "laid") else ()


def callers(state: State) -> tuple[int, ...]:
    """Who may drop, eat or slap before the player to move acts, in the order in which a race is won."""
    return tuple(dict.fromkeys((*droppers(state), *_claimers(state))))


def drop_instead_of(state: State, seat: int, action: Action | None) -> Action | None:
    """The drop that this seat could try in place of this move, or of letting a chance to call go by."""
    if not state.game.moment.with_discard:
        return DROP if action is None else None
    ends_turn = action is not None and action.verb in ("discard", "drop") and len(state.hands[seat]) > 1
    return DROP_DISCARDING[action.cards[0]] if action and ends_turn else None


def _drop(state: State, seat: int, discard: Cards) -> Refusal | None:
    game = state.game
    if state.dropper is not None:
        return Refusal("last_turn", seat=state.dropper)
    if not game.moment.with_discard:
        if discard or seat not in droppers(state):
            return Refusal("wrong_moment")
    else:
        if seat != state.turn or state.phase == "slapped" or (state.before_the_draw and not state.draw_waived):
            return Refusal("wrong_moment")
        if not discard:
            return Refusal("name_a_discard")
        if refused := _play_from_hand(state, seat, Action("discard", discard)):
            return refused
        if len(state.hands[seat]) == 1:  # that is going out, which no wait or limit blocks
            return None
    return drop_bar(state, seat, 0 if game.max_count is None else state.holdings[seat].count_at_a_drop(discard))


def drop_bar(state: State, seat: int, count: int) -> Refusal | None:
    """Why this seat may not drop with this count, though the moment is right."""
    if state.game.needs_spread and seat not in state.owners:
        return Refusal("no_spread_yet")
    wait = state.no_drop_through[seat] - state.turn_of_a_drop(seat) + 1
    if wait > 0:
        cause = state.wait_causes[seat]
        return Refusal(cause.reason, (), cause.seat, wait)
    return None if state.game.may_drop_with(count) else Refusal("count_too_high", number=count)


def plays_with(state: State, seat: int, card: Card) -> Iterator[Action]:
    """The hits and spreads that would table this card, which is held or about to be taken."""
    held = [*state.hands[seat], card] if state.before_the_draw else state.hands[seat]
    for target in range(len(state.table)):
        if isinstance(_hit(state, seat, hit := Action("hit", (card,), target)), Spread):
            yield hit
    if not spread_bar(state, seat):
        for cards in spreads_in(state.game, held, using=card):
            yield Action("spread", cards)
