"""What the coach says. Every figure is handed in from the engine or the drop table."""

from collections.abc import Sequence

from tonkprint.cards import Card, Cards
from tonkprint.engine.actions import Verb
from tonkprint.engine.endings import Ending
from tonkprint.engine.spreads import Spread
from tonkprint.wording.grammar import bold, cap
from tonkprint.wording.second_person import to_you
from tonkprint.wording.voice import Voice, card_name, card_names, spread_name

AS_THEY_PLAY = "That’s what the practice players would do. They don’t know your table’s own words."


def play(voice: Voice, verb: Verb, cards: Cards, laid: Spread | None, owner: str) -> str:
    """As an order, such as `hit 8♥ on Bo’s run`. `laid` is the spread that it makes or grows."""
    if laid is None:
        return f"{verb} {card_names(cards)}"
    if verb == "spread":
        return f"{voice.spread} {spread_name(laid)}"
    onto = f"{voice.hit} {card_names(cards)}{voice.hit.on}" if verb == "hit" else f"slap {card_names(cards)} on"
    return to_you(voice, f"{onto} {owner}’s {voice.kind(laid).noun}")


def _in_order(plays: Sequence[str]) -> str:
    return ", then ".join(plays)


def _going_out(ending: Ending) -> str:
    return "a tonk out" if ending == "tonk_out" else "a way out"


def missed(plays: Sequence[str], before: int, after: int, ending: Ending | None) -> str:
    if ending:
        return f"{bold(f'You had {_going_out(ending)}')}: {_in_order(plays)}."
    return f"{bold('You had a play')}: {_in_order(plays)}. It would have taken your count from {before} to {after}."


def suggested(plays: Sequence[str], before: int, after: int, ending: Ending | None) -> str:
    told = bold(f"{cap(_in_order(plays))}.")
    if ending:
        return f"{told} {'That’s a tonk out' if ending == 'tonk_out' else 'Then you’re out'}."
    if after >= before:
        return f"{told} That leaves you fewer cards, and a count of {after}."
    return f"{told} Your count goes from {before} to {after}."


def drop_table_says(voice: Voice, limit: int | None) -> str:
    if limit is None:
        return "At this point it’s usually best to play on, whatever your count."
    return f"At this point it’s usually best to {voice.drop} with {f'{limit} or less' if limit else 0}."


def passed_up_a_drop(voice: Voice, count: int, limit: int | None) -> str:
    return f"{bold(f'You played on with {count}.')} {drop_table_says(voice, limit)}"


def dropped(voice: Voice, count: int, limit: int | None) -> str:
    is_sound = limit is not None and count <= limit
    lead = f"{cap(voice.drop.doing)} with {count} was sound." if is_sound else f"You {voice.drop.did} with {count}."
    return f"{bold(lead)} {drop_table_says(voice, limit)}"


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _on_dropping(count: int, on_dropping: str) -> str:
    return on_dropping and f"Your count is {count}. {on_dropping}"


def hint_drop(voice: Voice, discard: Cards, count: int, on_dropping: str) -> str:
    told = cap(f"{voice.drop}, discarding {card_names(discard)}." if discard else f"{voice.drop}.")
    return _sentences(bold(told), f"Your count is {count}.", on_dropping)


def hint_discard(card: Card, before: int, after: int, on_dropping: str) -> str:
    change = f"Your count goes from {before} to {after}." if after != before else f"Your count stays at {after}."
    return _sentences(bold(f"Discard {card_name(card)}."), change, on_dropping)


def hint_take(voice: Voice, card: Card, makes_a_spread: bool) -> str:
    if voice.game.is_wild[card]:
        why = "It’s wild."
    else:
        why = f"It fits {voice.spread.a} in your hand." if makes_a_spread else f"It counts {voice.game.value[card]}."
    return f"{bold(f'Take {card_name(card)}.')} {why}"


def hint_draw(voice: Voice, count: int, on_dropping: str, *, has_stock: bool) -> str:
    if not has_stock:
        return _sentences(bold("Ask for a card."), "The stock is empty, so that ends the hand.")
    why = _on_dropping(count, on_dropping) or "There’s no discard worth taking."
    return _sentences(bold(f"{cap(str(voice.draw))} from the stock."), why)


def hint_pass(count: int, on_dropping: str) -> str:
    return _sentences(bold("Pass."), _on_dropping(count, on_dropping) or "There’s nothing here worth playing.")
