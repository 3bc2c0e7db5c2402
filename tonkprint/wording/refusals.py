"""Why something may not be done, as a clause that can follow "Bo can’t drop: "."""

from collections.abc import Sequence
from typing import assert_never

from tonkprint.cards import ACE, Cards, rank_of
from tonkprint.engine.actions import Refusal
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.wording.grammar import counted, listing, spelled
from tonkprint.wording.voice import Voice, card_name, card_names, ranks_in_a_row


def _over_the_top(voice: Voice, cards: Cards) -> str:
    """The ranks in the order in which they were meant to run."""
    if any(voice.game.is_wild[card] for card in cards):
        return ranks_in_a_row(*voice.game.ranks[-2:], ACE)
    return ranks_in_a_row(*sorted(map(rank_of, cards), key=lambda rank: (rank == ACE, rank)))


def _moment(voice: Voice) -> str:
    drop = voice.drop
    return {
        "before_draw": f"you can {drop} only at the start of your own turn, before you {voice.draw}",
        "before_discard": f"you can {drop} only in your own turn, as you discard",
        "after_discard": f"you can {drop} only right after your own discard",
        "any_time": f"you can {drop} between turns, but never during one",
    }[voice.rules.drop.when]


def _wait(voice: Voice, who: str, turns: int) -> str:
    """`turns` counts this one. It is told by which turns are barred, so that it cannot be counted two ways."""
    if voice.rules.moment.out_of_turn:
        return f"{who} has to play {spelled(turns, 'more turn')} first"
    return _these_turns(who, turns)


def _these_turns(who: str, turns: int) -> str:
    if turns == 1:
        return f"{who} has to wait out this turn"
    return f"{who} has to wait out this turn and the next{f' {spelled(turns - 1)}' if turns > 2 else ''}"


def explain(voice: Voice, refusal: Refusal, who: str = "", names: Sequence[str] = ()) -> str:
    """`who` tried the move, and `names` are the seats. A bare spread or hit needs neither."""
    reason, cards, seat, number = refusal
    shown, other = card_names(cards), names[seat] if names else ""
    spread, hit, drop, draw, a_set = voice.spread, voice.hit, voice.drop, voice.draw, voice.set.a
    match reason:
        case "too_few_cards":
            return f"{spread.a} needs at least {SMALLEST_SPREAD} cards, not {len(cards)}"
        case "tame_joker":
            return f"a joker isn’t wild, so it fits no {spread.noun}"
        case "set_too_large" | "set_is_full":
            return f"{a_set} holds at most {number} cards"
        case "set_lacks_naturals":
            return f"{a_set} needs at least {spelled(number, 'real card')}"
        case "run_lacks_naturals":
            return f"a run needs at least {spelled(number, 'real card')}"
        case "mixed":
            return f"{shown} are neither all of one rank nor all of one suit"
        case "rank_twice":
            return f"{shown} aren’t all of one rank, and a run holds each rank only once"
        case "ace_is_low":
            return f"aces are low, so {_over_the_top(voice, cards)} isn’t a run"
        case "around_the_corner":
            corner = ranks_in_a_row(voice.game.ranks[-1], *voice.game.ranks[:2])
            return f"a run never turns the corner, as in {corner}"
        case "gap":
            return f"{shown} aren’t in order, and a run can’t have a gap"
        case "run_too_long":
            return f"a run holds each rank only once, so it has at most {number} cards"
        case "no_hits":
            return f"no card can be added to {spread.a}"
        case "hit_runs_only":
            return f"you can {hit}{hit.at} runs only, and {shown} is {a_set}"
        case "hit_own_only":
            return f"you can {hit}{hit.at} your own {spread.nouns} only"
        case "hit_limit":
            return f"you can {hit} at most {counted(number, 'card')} in a turn"
        case "no_such_spread":
            return f"there’s no {spread.noun} {shown} on the table"
        case "does_not_fit":
            return f"{card_name(cards[0])} doesn’t fit on {card_names(cards[1:])}"
        case "hand_is_over":
            return "the hand is already over"
        case "not_your_turn":
            return f"it’s {other}’s turn"
        case "stock_is_gone":
            return "the stock is gone, so play has stopped"
        case "no_passing":
            return "a turn can’t be passed"
        case "buried":
            return "only the top discard can be taken" if number == 1 else "only the top two discards can be taken"
        case "not_until_a_drop":
            return f"nothing is laid until someone {drop.does}"
        case "spread_must_wait":
            return f"someone {hit.did}{hit.at} {who}’s {spread.noun}, so {_these_turns(who, number)}"
        case "hits_only":
            return f"this last turn is for {hit.doing} only"
        case "hit_droppers_only":
            return f"in the last turn you can {hit}{hit.at} only {other}’s {spread.nouns}"
        case "zero_is_safe":
            return f"{other} {drop.did} with 0, so nobody can add to {other}’s {spread.nouns}"
        case "no_eating":
            return "there’s no eating at this table"
        case "no_slapping":
            return "there’s no slapping at this table"
        case "no_fresh_discard":
            return "you can claim only the card that another player has just discarded to end a turn"
        case "no_claim_after_a_drop":
            return f"{other} already {drop.did}, and nobody can {voice.rules.out_of_turn} after that"
        case "no_claim_without_stock":
            return f"the stock is gone, and nobody can {voice.rules.out_of_turn} after that"
        case "cannot_eat":
            return f"{shown} doesn’t make {spread.a} in {who}’s hand"
        case "spread_it_first":
            return f"{who} ate {shown}, and must lay {spread.a} with it first"
        case "discard_after_slap":
            return f"{who} slapped, and can only discard now"
        case "wait_after_hitting":
            return f"{who} {hit.did}{hit.at} {spread.a}, so {_wait(voice, who, number)}"
        case "already_drawn":
            return f"{who} has already started this turn, and a turn has just one pickup"
        case "nobody_draws":
            return "the stock is gone, so this turn is played from the hand"
        case "no_discard_to_take":
            return "there’s no discard to take"
        case "cannot_table":
            return f"the discard can be taken only to {voice.tabling} with, and {who} can’t play {shown}"
        case "draw_first":
            return f"{who} must first {draw}, or take the discard"
        case "table_it_first":
            return f"{who} took {shown}, and must {voice.tabling} with it first"
        case "not_held":
            return f"{who} doesn’t hold {listing(map(card_name, cards), 'or')}"
        case "one_card":
            return "that takes exactly one card"
        case "keep_taken":
            return f"{shown} was taken this turn, and can’t go right back"
        case "must_spread":
            return f"{who} holds the {spread.noun} {shown}, and must lay it first"
        case "wrong_moment":
            return _moment(voice)
        case "name_a_discard":
            return f"{drop.doing} takes a discard, as in “{who} {drop.does} discarding KS”"
        case "last_turn":
            return f"{other} already {drop.did}, and this is the last turn"
        case "wait_at_start":
            return f"the hand has only just begun, so {_wait(voice, who, number)}"
        case "wait_after_hit":
            return f"{other} {hit.did}{hit.at} {who}’s {spread.noun}, so {_wait(voice, who, number)}"
        case "wait_after_spread":
            return f"{who} laid {spread.a}, so {_wait(voice, who, number)}"
        case "count_too_high":
            return f"{who}’s count is {number}, and {drop.doing} takes {voice.rules.drop.max_count} or less"
        case "no_spread_yet":
            return f"{who} hasn’t laid {spread.a} yet"
        case "other_card":
            return f"the card there is {shown}"
        case "card_is_elsewhere":
            return f"{shown} is already somewhere else"
        case "not_out":
            return f"{counted(len(cards), 'card')} {'is' if len(cards) == 1 else 'are'} left in {who}’s hand: {shown}"
        case "other_ending":
            return "that isn’t how the hand ended"
        case _:
            assert_never(reason)
