"""The questions and the answer of "Can I drop?"."""

from tonkprint.engine.actions import Refusal, WaitCause
from tonkprint.wording.grammar import bold, spelled
from tonkprint.wording.voice import Voice

YOUR_COUNT = "Your count"


def has_spread(voice: Voice) -> str:
    return f"Have you laid {voice.spread.a} this hand?"


def did_it_happen(voice: Voice, cause: WaitCause) -> str:
    hit, spread = voice.hit, voice.spread
    if cause == "wait_at_start":
        besides = "" if voice.rules.moment.before_own_draw else ", besides this one"
        return f"How many turns have you played in this hand{besides}?"
    asked = {
        "wait_after_hit": f"Did someone {hit}{hit.at} your {spread.noun}?",
        "wait_after_spread": f"Did you lay {spread.a}?",
        "wait_after_hitting": f"Did you {hit}{hit.at} {spread.a}?",
    }[cause]
    return f"{asked} Go by when your wait began." if voice.rules.drop.waits_stack else asked


def how_many(voice: Voice, cause: WaitCause) -> str:
    return f"How many {voice.spread.nouns if cause == 'wait_after_spread' else 'cards'} in all, from then until now?"


def when(voice: Voice, cause: WaitCause, turns_ago: int) -> str:
    if cause == "wait_at_start":
        return str(turns_ago or "None")
    if cause != "wait_after_hit":
        return ("In this turn", "On my last turn")[turns_ago] if turns_ago < 2 else f"{turns_ago} of my turns ago"
    if voice.rules.moment.before_own_draw:
        return f"I’ve played {spelled(turns_ago, 'turn')} since" if turns_ago else "Since my last turn"
    return f"I’ve played {spelled(turns_ago, 'turn')} since, besides this one" if turns_ago else "Just before this turn"


def longer_ago(cause: WaitCause) -> str:
    return "More" if cause == "wait_at_start" else "No, or longer ago"


def verdict(voice: Voice, refusal: Refusal | None) -> str:
    drop = voice.drop
    if refusal is None:
        return bold(f"Yes, you can {drop}.")
    match refusal.reason:
        case "no_spread_yet":
            return f"{bold('Not yet.')} Lay {voice.spread.a} first."
        case "count_too_high":
            return f"{bold(f'Not with {refusal.number}.')} It takes {voice.rules.drop.max_count} or less."
    return f"{bold('Not yet.')} {_wait(voice, refusal.number)}"


def _wait(voice: Voice, turns: int) -> str:
    if voice.rules.moment.out_of_turn:
        return f"Play {spelled(turns, 'more turn')} first."
    more = f" and {spelled(turns - 1)} more" if turns > 1 else ""
    return f"Play this turn{more} without {voice.drop.doing}."
