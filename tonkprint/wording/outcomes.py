"""How a hand came out, and who pays whom."""

from collections.abc import Sequence
from itertools import groupby

from tonkprint.cards import Cards, without
from tonkprint.engine.endings import Outcome
from tonkprint.engine.laydown import free_cards
from tonkprint.engine.settlement import POT, Payment, Settlement
from tonkprint.wording.grammar import counted, listing
from tonkprint.wording.voice import Voice, arithmetic, card_names


def count_sum(voice: Voice, cards: Cards) -> str:
    free = free_cards(voice.game, cards)
    values = [voice.game.value[card] for card in without(cards, free)]
    return arithmetic(values) + (f" ({card_names(free)} count nothing)" if free else "")


def deal_sum(voice: Voice, cards: Cards) -> str:
    return arithmetic([voice.game.deal_value[card] for card in cards])


def verdict(voice: Voice, outcome: Outcome, names: Sequence[str]) -> str:
    counts, several = outcome.counts, len(outcome.winners) > 1
    winners = listing(names[seat] for seat in outcome.winners) if outcome.winners else ""
    win = "win" if several else "wins"
    holders = listing(names[seat] for seat in outcome.tied_on_deal) if outcome.tied_on_deal else ""
    low = counts[outcome.winners[0]] if outcome.winners else 0
    match outcome.ending:
        case "deal_win" if holders and not several:
            return (
                f"{holders} each have a winning deal, and the first to show it wins. "
                f"That is a race at the table; going by turn order, {winners} wins."
            )
        case "deal_win":
            return f"{winners} {win} on the deal."
        case "tonk_out":
            return f"{winners} tonks out: no cards left, and no discard."
        case "out":
            return f"{winners} goes out by discarding the last card."
        case "drop":
            others = listing(count for seat, count in enumerate(counts) if seat != outcome.dropper)
            return f"{winners} {voice.drop.does} and wins with {low} against {others}."
        case "caught" if outcome.dropper is not None:
            count = counts[outcome.dropper]
            how = "a tie is not enough" if low == count else f"{low} is lower"
            return f"{names[outcome.dropper]} {voice.drop.does} with {count} and is caught: {how}. {winners} {win}."
        case "stock_out":
            return f"The stock is gone, and {winners} {win} with the lowest count, {low}."
    if holders:
        return f"{holders} each have a winning deal, so nobody wins."
    if voice.rules.stock_out == "redeal":
        return "The stock is gone, so the hand is thrown in and nobody wins."
    return f"The stock is gone and everyone has {counts[0]}, so nobody wins."


def _transfer(voice: Voice, group: list[Payment], names: Sequence[str], start: int) -> str:
    first = group[0]
    amount = voice.money(first.stakes)
    payers, payees = (list(dict.fromkeys(seats)) for seats in zip(*(payment[:2] for payment in group), strict=True))

    def who(seats: list[int]) -> str:
        return listing(names[seat] for seat in sorted(seats, key=lambda seat: (seat - start) % len(names)))

    def does(seats: list[int], verb: str) -> str:
        return f"{who(seats)} each {verb}" if len(seats) > 1 else f"{who(seats)} {verb}s"

    if first.why == "ante":
        return f"Everyone antes {amount}."
    if first.payee == POT:
        return f"{does(payers, 'add')} {amount} to the pot."
    if first.payer == POT:
        return f"{does(payees, 'take')} {amount} from the pot."
    if first.why == "lowest":
        each = "each of " * (len(payers) > 1)
        return f"For being lowest, {does(payees, 'collect')} {amount} from {each}{who(payers)}."
    return f"{does(payers, 'pay')} {amount} to {'each of ' * (len(payees) > 1)}{who(payees)}."


def payments(voice: Voice, settlement: Settlement, names: Sequence[str], first: int = 0) -> list[str]:
    """Who pays whom, a sentence for each kind of payment. Players are listed from seat `first` round."""
    told = [
        _transfer(voice, list(group), names, first) for _, group in groupby(settlement.payments, lambda paid: paid.why)
    ]
    if settlement.carried:
        told.append(f"That leaves {voice.money(settlement.carried)} in the pot.")
    return told


def scores(voice: Voice, settlement: Settlement, names: Sequence[str]) -> str:
    mode, pairs = voice.rules.scoring.mode, list(zip(names, settlement.scores, strict=True))
    if mode == "hands_won":
        won = [name for name, score in pairs if score]
        return f"On the pad: {counted(1, 'win')} for {listing(won)}." if won else "Nothing goes on the pad."
    listed = ", ".join(f"{name} {voice.score(score)}" for name, score in pairs)
    return f"{'Points' if mode == 'points' else 'Net'}: {listed}."
