"""How a hand came out."""

from collections.abc import Sequence

from tonkprint.cards import Cards, without
from tonkprint.engine.endings import Outcome
from tonkprint.engine.laydown import free_cards
from tonkprint.wording.grammar import listing
from tonkprint.wording.voice import Voice, arithmetic, card_names


def count_sum(voice: Voice, cards: Cards) -> str:
    free = free_cards(voice.game, cards)
    total = arithmetic([voice.game.value[card] for card in without(cards, free)])
    return f"{total} ({card_names(free)} count nothing)" if free else total


def deal_sum(voice: Voice, cards: Cards) -> str:
    return arithmetic([voice.game.deal_value[card] for card in cards])


def _win(outcome: Outcome, names: Sequence[str]) -> str:
    """As in `Bo wins`."""
    winners = listing(names[seat] for seat in outcome.winners)
    return f"{winners} win" if len(outcome.winners) > 1 else f"{winners} wins"


def _on_the_deal(voice: Voice, outcome: Outcome, names: Sequence[str]) -> str:
    if len(outcome.winners) >= max(len(outcome.tied_on_deal), 1):
        return f"{_win(outcome, names)} on the deal."
    tied = f"{listing(names[seat] for seat in outcome.tied_on_deal)} are each dealt a tonk"
    if not outcome.winners:
        return f"{tied}, so nobody wins."
    if voice.rules.deal.tie == "best":
        return f"{tied}, and {_win(outcome, names)} with the better one."
    return f"{tied}, and the first to show it wins. Going by turn order, {_win(outcome, names)}."


def _after_a_drop(voice: Voice, outcome: Outcome, dropper: int, names: Sequence[str]) -> str:
    count, drops = outcome.counts[dropper], f"{names[dropper]} {voice.drop.does}"
    if outcome.winners == (dropper,):
        others = listing(count for seat, count in enumerate(outcome.counts) if seat != dropper)
        return f"{drops} and wins with {count} against {others}."
    if not outcome.winners:
        return f"{drops} with {count} and is tied, so nobody wins."
    if outcome.ending == "drop":
        return f"{drops} with {count} and is tied, so {_win(outcome, names)}."
    if outcome.dropper_was_tied:
        return f"{drops} with {count}, but a tie isn’t good enough. Caught! {_win(outcome, names)}."
    return f"{drops} with {count}, but {min(outcome.counts)} beats that. Caught! {_win(outcome, names)}."


def verdict(voice: Voice, outcome: Outcome, names: Sequence[str]) -> str:
    if outcome.on_deal:
        return _on_the_deal(voice, outcome, names)
    if outcome.dropper is not None:
        return _after_a_drop(voice, outcome, outcome.dropper, names)
    if outcome.ending == "tonk_out":
        return f"{names[outcome.winners[0]]} tonks out: no cards left, and no discard."
    if outcome.ending == "out":
        return f"{names[outcome.winners[0]]} goes out."
    if outcome.winners:
        return f"The stock is gone, and {_win(outcome, names)} with the lowest count, {min(outcome.counts)}."
    if voice.rules.stock_out == "redeal":
        return "The stock is gone, so nobody wins."
    return f"The stock is gone and everyone has {outcome.counts[0]}, so nobody wins."
