"""The few words that a child or a first-timer needs for one hand. They say less than the rules, never other."""

from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import bold, cap
from tonkprint.wording.voice import Voice

KICKER, HOW_TO_WIN, POINTS = "Your first hand", "How to win", "What cards count"
THE_REST = "Ask about the rest as it comes up."


def steps(voice: Voice) -> dict[Topic, str]:
    rules, hidden = voice.rules, voice.game.concealed
    take = "Take one card from either pile."
    if rules.taken_discard == "must_table" and Topic.TAKING_THE_DISCARD not in voice.own:
        take = "Take one card. Take a discard only to play it now."
    hit = {
        "runs": "Add a card that fits a run.",
        "own": f"Add a card that fits your own {voice.spread.noun}.",
    }.get(rules.spreads.hit_on, f"Add a card that fits any {voice.spread.noun}.")
    return {
        Topic.DRAWING: take,
        Topic.SPREADS: "Collect three or more that match." if hidden else "Lay down three or more that match.",
        Topic.HITS: hit,
        Topic.DISCARDING: "Throw one card away.",
    }


def spread_caption(kind: str) -> str:
    return "all alike" if kind == "set" else "in order, one suit"


def going_out() -> str:
    return f"{bold('No cards left?')} You win!"


def dropping(voice: Voice, moment: str) -> str:
    """`moment` is the rule's short form."""
    held = "the cards that don’t match" if voice.game.free_in_hand else "your hand"
    return f"{bold('Think you’re lowest?')} Add up {held}. {moment}."


def showdown(voice: Voice) -> str:
    beaten = "If anyone ties or beats you" if voice.rules.drop.tie == "caught" else "If anyone beats you"
    if not voice.rules.drop.others_get_last_turn:
        return f"Everyone shows, and the lowest wins. {beaten}, you lose."
    return f"The others get a last chance, then the lowest wins. {beaten}, you lose."


def result(count: int, won: bool) -> str:
    return f"{count} wins" if won else str(count)


def wilds(ranks: str) -> str:
    return f"{bold(cap(ranks))} can stand for any card."
