"""What is said to someone who is practicing, besides the coach's remarks and the quiz's questions."""

from collections.abc import Collection, Sequence

from tonkprint.cards import Cards
from tonkprint.engine import grounds
from tonkprint.engine.actions import Refusal, Verb
from tonkprint.engine.endings import Outcome
from tonkprint.engine.replay import Step
from tonkprint.engine.sight import SeenMove
from tonkprint.engine.spreads import Spread
from tonkprint.rules.topics import Topic
from tonkprint.wording import amounts
from tonkprint.wording.endings import ending_name
from tonkprint.wording.grammar import bold, cap, counted, listing
from tonkprint.wording.narration import tell_step, term_for
from tonkprint.wording.refusals import explain
from tonkprint.wording.second_person import YOU, to_you
from tonkprint.wording.voice import Voice, card_names

GUEST = "Guest"  # in a script
RESHUFFLED = "The discards are shuffled into a new stock."
NOT_PLAYED_HERE = f"{bold('Practice can’t play that.')} Your table has its own words here, and they decide."
NOT_PLAYED = "Practice can’t play your table’s own words. At the table, they come first."
NOT_SCORED = "Your table’s own words say what this hand is worth, so it isn’t scored here."
OTHER_RULES = "this hand doesn’t fit the table’s rules as they are now, so it can’t go in the handout"
NO_SUCH_LESSON = "this table has no such house rule to try"
NOT_THE_LESSON = "That’s allowed, but it isn’t the move to try here."
THE_POT, WILD = "The pot", "wild"


def own_words(heading: str, text: str) -> str:
    return f"{bold(heading)}: {text}"


def dealt(voice: Voice, dealer: str) -> str:
    return to_you(voice, f"{dealer} deals.")


def drew_unseen(voice: Voice, name: str) -> str:
    return f"{name} {voice.draw.does} from the stock."


def moved(voice: Voice, step: Step, names: Sequence[str]) -> str:
    who = names[step.move.seat]
    return to_you(voice, f"{who} passes." if step.move.verb == "pass" else f"{who} {tell_step(voice, step, names)}.")


def last_turn_in_brief(voice: Voice, moves: Sequence[SeenMove]) -> str:
    """To go under a player's name."""
    done = {"eat": "ate", "discard": "threw"}

    def brief(move: SeenMove) -> str:
        did = done.get(move.verb) or term_for(voice, move.verb).did
        return f"{did} {card_names(move.cards)}" if move.verb in ("take", "eat", "discard") else did

    return ", ".join(dict.fromkeys(map(brief, moves)))


def why_not(voice: Voice, refused: Refusal, names: Sequence[str]) -> str:
    if refused.reason == "name_a_discard":
        return f"{bold('First tap the card to discard.')} Then {voice.drop}."
    if refused.reason == "one_card":
        return f"{bold('Tap one card,')} and then where it goes."
    return to_you(voice, f"{bold('Not allowed')}: {explain(voice, refused, YOU, names)}.")


def prompt(voice: Voice, verbs: Collection[Verb], discard: Cards) -> str:
    """All that may be done now."""
    if not verbs:
        return ""
    shown, spread, hit = card_names(discard), str(voice.spread), str(voice.hit)
    ways: dict[Verb, str] = {
        "draw": f"{voice.draw} from the stock",
        "take": "take a discard" if voice.game.open_discards > 1 else "take the discard",
        "eat": f"eat {shown}",
        "slap": f"slap {shown} on {voice.spread.a}",
        "spread": spread,
        "hit": hit,
        "discard": "discard",
        "drop": f"{voice.drop} as you discard" if voice.game.moment.with_discard else str(voice.drop),
        "pass": "pass",
        "stop": "pass",
    }
    told = cap(listing(dict.fromkeys(way for verb, way in ways.items() if verb in verbs), "or"))
    if "pass" in verbs:
        return f"{bold('Your call.')} {told}."
    how = " Tap cards, then where they go." if {"spread", "hit", "discard"} & set(verbs) else ""
    return f"{bold('Your turn.')} {told}.{how}" if "draw" in verbs else f"{bold(f'{told}.')}{how}"


def button(voice: Voice, verb: Verb) -> str:
    return cap(str(term_for(voice, verb)))


def take_or_eat(voice: Voice, verb: Verb, discard: Cards) -> str:
    """Where one tap on the discard could mean either."""
    must_play = voice.rules.taken_discard == "must_table"
    taking = "play it right away, any way that it fits" if must_play else "keep it or play it, as you like"
    then = f"you must lay {voice.spread.a} with it now" if verb == "eat" else taking
    return f"{button(voice, verb)} {card_names(discard)}: {then}"


def whose(voice: Voice, name: str, spread: Spread) -> str:
    return to_you(voice, f"{name}’s {voice.kind(spread).noun}")


def waiting(voice: Voice, turns: int) -> str:
    return (
        f"can’t {voice.drop} for {counted(turns, 'turn')}"
        if turns and voice.holds(Topic.WAIT_AT_START, *grounds.WAITS)
        else ""
    )


def holding(cards: int) -> str:
    return counted(cards, "card")


def stock_left(cards: int) -> str:
    return f"{cards} left" if cards else "none left"


def count(voice: Voice, points: int) -> str:
    return f"Count {points}" if voice.holds(Topic.CARD_VALUES, Topic.SPREADS_IN_HAND) else ""


def total(voice: Voice, score: int) -> str:
    return amounts.signed(score, voice.money(abs(score))) if voice.rules.scoring.for_money else str(score)


def change(voice: Voice, score: int) -> str:
    return total(voice, score) if voice.rules.scoring.for_money else amounts.signed(score, str(abs(score)))


def game_over(voice: Voice, winners: Sequence[str]) -> str:
    if not winners:
        return "You’re out of the game."
    return to_you(voice, f"{listing(winners)} {'win' if len(winners) > 1 else 'wins'} the game.")


def caption(hand: int) -> str:
    return f"Practice · hand {hand}"


def lesson_caption(number: int, lessons: int) -> str:
    return f"House rule {number} of {lessons}"


def script_title(voice: Voice, outcome: Outcome) -> str:
    return f"From practice: {ending_name(voice, outcome.ending)}"
