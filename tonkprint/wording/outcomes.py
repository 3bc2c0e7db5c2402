"""How a hand came out."""

from collections.abc import Sequence
from typing import assert_never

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


def verdict(voice: Voice, outcome: Outcome, names: Sequence[str]) -> str:
    counts, winners = outcome.counts, listing([names[seat] for seat in outcome.winners] or [""])
    wins = f"{winners} win" if len(outcome.winners) > 1 else f"{winners} wins"
    tonks = f"{listing([names[seat] for seat in outcome.level] or [''])} are each dealt a tonk"
    dropper = outcome.dropper or 0
    drops, count = f"{names[dropper]} {voice.drop.does}", counts[dropper]
    match outcome.why:
        case "dealt_a_tonk" | "every_tonk_wins":
            return f"{wins} on the deal."
        case "better_tonk":
            return f"{tonks}, and {wins} with the better one."
        case "first_to_show":
            return f"{tonks}, and the first to show it wins. Going by turn order, {wins}."
        case "tonks_cancel":
            return f"{tonks}, so nobody wins."
        case "tonked_out":
            return f"{winners} tonks out: no cards left, and no discard."
        case "discarded_the_last_card" | "out_short_of_a_tonk":
            return f"{winners} goes out."
        case "lower_than_all" | "tie_wins":
            return f"{drops} and wins with {count} against {listing(counts[:dropper] + counts[dropper + 1 :])}."
        case "beaten":
            return f"{drops} with {count}, but {min(counts)} beats that. Caught! {wins}."
        case "tie_is_caught":
            return f"{drops} with {count}, but a tie isn’t good enough. Caught! {wins}."
        case "tie_is_shared":
            return f"{drops} with {count} and is tied, so {wins}."
        case "tie_is_a_wash":
            return f"{drops} with {count} and is tied, so nobody wins."
        case "lowest_count":
            return f"The stock is gone, and {wins} with the lowest count, {min(counts)}."
        case "all_level":
            return f"The stock is gone and everyone has {counts[0]}, so nobody wins."
        case "stock_is_a_wash":
            return "The stock is gone, so nobody wins."
        case "called_off":
            return "Nobody wins."
    assert_never(outcome.why)
