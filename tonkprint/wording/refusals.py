"""Why something may not be done, as a clause that can follow "Bo may not drop: "."""

from collections.abc import Sequence
from typing import assert_never

from tonkprint.cards import ACE, JOKER, Cards, rank_of
from tonkprint.engine.actions import Refusal
from tonkprint.wording.grammar import counted, listing
from tonkprint.wording.play_rules import drop_moment, ranks_in_a_row
from tonkprint.wording.voice import Voice, card_name, card_names, rank_plurals


def _over_the_top(voice: Voice, cards: Cards) -> str:
    """The ranks in the order in which they were meant to run."""
    if any(voice.game.is_wild[card] for card in cards):
        return ranks_in_a_row(*voice.game.ranks[-2:], ACE)
    return ranks_in_a_row(*sorted(map(rank_of, cards), key=lambda rank: (rank == ACE, rank)))


def explain(voice: Voice, refusal: Refusal, who: str = "", names: Sequence[str] = ()) -> str:
    """`who` tried the move, and `names` are the seats. A bare spread or hit needs neither."""
    reason, cards, seat, number = refusal
    shown, other = card_names(cards), names[seat] if names else ""
    spread, hit, drop, draw, a_set = voice.spread, voice.hit, voice.drop, voice.draw, voice.set.a
    match reason:
        case "not_in_deck":
            return f"the deck has no {rank_plurals(set(map(rank_of, cards)), 'or')}"
        case "too_few_cards":
            return f"{spread.a} needs at least 3 cards, not {len(cards)}"
        case "tame_joker":
            return f"a {card_name(JOKER)} is not wild here, so it joins no {spread.noun}"
        case "set_too_large" | "set_is_full":
            return f"{a_set} holds at most {number} cards"
        case "set_lacks_naturals":
            return f"{a_set} needs at least {counted(number, 'natural card')}"
        case "run_lacks_naturals":
            return f"a run needs at least {counted(number, 'natural card')}"
        case "mixed":
            return f"{shown} are neither all of one rank nor all of one suit"
        case "rank_twice":
            return f"{shown} are not all of one rank, and a run holds each rank only once"
        case "ace_is_low":
            return f"aces are low here, so {_over_the_top(voice, cards)} is not a run"
        case "around_the_corner":
            corner = ranks_in_a_row(voice.game.ranks[-1], *voice.game.ranks[:2])
            return f"a run never goes around the corner, as in {corner}"
        case "gap":
            return f"{shown} are not in a row, and a run may have no gap"
        case "run_too_long":
            return f"a run holds each rank only once, so it has at most {number} cards"
        case "no_hits":
            return f"no card may be added to {spread.a} here"
        case "hit_runs_only":
            return f"you may {hit}{hit.at} runs only, and {shown} is {a_set}"
        case "hit_own_only":
            return f"you may {hit}{hit.at} your own {spread.nouns} only"
        case "hit_limit":
            return f"you may {hit} at most {counted(number, 'card')} in a turn"
        case "no_such_spread":
            return f"there is no {spread.noun} {shown} on the table"
        case "does_not_fit":
            return f"{card_name(cards[0])} does not fit on {card_names(cards[1:])}"
        case "hand_is_over":
            return "the hand is already over"
        case "not_your_turn":
            return f"it is {other}’s turn"
        case "stock_is_gone":
            return "the stock is gone, so play has stopped"
        case "stock_remains":
            return "play has not stopped for want of cards"
        case "already_drawn":
            return f"{who} has already begun this turn, and only one card is picked up in a turn"
        case "nobody_draws":
            return "the stock is gone, so this turn is played from the hand"
        case "no_discard_to_take":
            return "there is no discard to take"
        case "cannot_table":
            return f"the discard may be taken only to {voice.tabling} with, and {who} cannot play {shown}"
        case "draw_first":
            return f"{who} must first {draw}, or take the discard"
        case "table_it_first":
            return f"{who} took {shown}, and must {voice.tabling} with it first"
        case "not_held":
            return f"{who} does not hold {listing(map(card_name, cards), 'or')}"
        case "one_card":
            return "that takes exactly one card"
        case "keep_taken":
            return f"{shown} was taken this turn, and may not be thrown back"
        case "must_spread":
            return f"{who} holds the {spread.noun} {shown}, and must lay it first"
        case "wrong_moment":
            return drop_moment(voice)
        case "name_a_discard":
            return f"{drop.a} names a discard here, as in “{who} {drop.does} discarding KS”"
        case "last_turn":
            return f"{other} already {drop.did}, and this is the last turn"
        case "wait_after_hit":
            return f"{other} {hit.did}{hit.at} {who}’s {spread.noun}, {counted(number, 'turn')} to wait"
        case "wait_after_spread":
            return f"{who} laid {spread.a}, {counted(number, 'turn')} to wait"
        case "count_too_high":
            return f"{who}’s count is {number}, and {drop.a} needs {voice.rules.drop.max_count} or less"
        case "other_card":
            return f"the top card is {shown}"
        case "card_is_elsewhere":
            return f"{shown} is already somewhere else"
        case "not_out":
            return f"{counted(len(cards), 'card')} {'is' if len(cards) == 1 else 'are'} left in {who}’s hand: {shown}"
        case "other_ending":
            return "that is not how the hand ended"
        case _:
            assert_never(reason)
