"""Questions on a pictured position, and their answers, for the quiz and the app's lessons."""

from collections.abc import Sequence
from typing import Literal

from tonkprint.cards import Cards
from tonkprint.engine.actions import Action, Refusal, Verb
from tonkprint.engine.endings import DealtTonk, Outcome
from tonkprint.engine.laydown import count_of
from tonkprint.engine.scoring import settle
from tonkprint.engine.spreads import Spread
from tonkprint.wording import outcomes, rulings
from tonkprint.wording.grammar import bold, cap, counted, spelled
from tonkprint.wording.practice import button
from tonkprint.wording.refusals import explain
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.second_person import YOU, to_you
from tonkprint.wording.voice import Voice, card_names

TurnPart = Literal["before", "during", "after"]

KICKER, ANSWERS = "Quiz", "Answers"
YOUR_HAND, YOUR_ANSWER = "Your hand", "Answer"
YES = bold("Yes.")
JUST_DEALT, WHO_WINS = "These hands have just been dealt.", bold("Who wins?")
WHAT_COUNT = f"The hand ends, and you’re holding these. {bold('What’s your count?')}"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def lead(*, is_one_sheet: bool) -> str:
    return f"Do you know how we play? The answers are {'on the back' if is_one_sheet else 'at the end'}."


def too_few(questions: int) -> str:
    return f"The quiz has {counted(questions, 'question')}: any others would rest on your own rules."


def holder(name: str) -> str:
    return "You" if name == YOU else name


def discards(several: bool) -> str:
    return "Discards, the top one last" if several else "The discard"


def nothing_laid(voice: Voice) -> str:
    return f"You haven’t laid {voice.spread.a}."


def spreads_down(voice: Voice, spreads: int) -> str:
    return f"You’ve laid {spelled(spreads, voice.spread.noun)} already." if spreads else nothing_laid(voice)


def drew_the_last_card(voice: Voice) -> str:
    return f"You just {voice.draw.did} the last card of the stock."


def you_are_next(voice: Voice, *, has_drawn: bool) -> str:
    return f"You’re next, and you {voice.draw}." if has_drawn else "You’re next."


def whose_turn(voice: Voice, name: str) -> str:
    return to_you(voice, f"{name} is next, and hasn’t started.")


def in_your_turn(voice: Voice, part: TurnPart, turn: int, *, is_since_the_deal: bool) -> str:
    """`turn` counts from the deal or from what has just been told, and is 0 where that does not matter."""
    ordinal = _ORDINALS[turn - 1] if turn <= len(_ORDINALS) else f"number {turn}"
    which = f"your {ordinal} turn {'of the hand' if is_since_the_deal else 'after that'}" if turn else "your turn"
    return {
        "before": f"It’s the start of {which}.",
        "during": f"It’s {which}, and you just {voice.draw.did}.",
        "after": f"You just discarded, to end {which}.",
    }[part]


def the_move(voice: Voice, move: Action, cards: Cards, onto: tuple[str, Spread] | None) -> str:
    """To follow "Can you". `onto` is the spread for a hit or a slap, with its owner."""
    shown, target = card_names(cards), to_you(voice, f" {onto[0]}’s {voice.kind(onto[1]).noun}") if onto else ""
    match move.verb:
        case "drop":
            return f"{voice.drop}, discarding {shown}" if cards else str(voice.drop)
        case "draw":
            return f"{voice.draw} a card"
        case "spread":
            return f"{voice.spread} {shown}"
        case "hit":
            return f"{voice.hit} {shown}{voice.hit.on}{target}"
        case "slap":
            return f"grab {shown} and put it on{target}"
        case "eat":
            return f"grab {shown} to make {voice.spread.a}"
    return f"{move.verb} {shown}"


def may_you(doing: str) -> str:
    return bold(f"Can you {doing}?")


def _how(voice: Voice, verb: Verb) -> str:
    """On the app's screen."""
    return {
        "draw": "tap the stock",
        "take": "tap that card",
        "eat": "tap that card",
        "slap": f"tap the {voice.spread.noun}",
        "hit": f"tap the card, then the {voice.spread.noun}",
        "discard": "tap the card, then the discards",
        "spread": f"tap the cards, then “{button(voice, 'spread')}”",
    }.get(verb, f"tap “{button(voice, verb)}”")


def how_to(voice: Voice, move: Action) -> str:
    how = _how(voice, move.verb)
    return how.replace("tap", "tap the card, then", 1) if move.verb == "drop" and move.cards else how


def try_to(doing: str, how: str) -> str:
    return f"{may_you(doing)} Try it: {how}."


def may(doing: str) -> str:
    return f"{bold('Yes')}: you can {doing}."


def may_not(voice: Voice, refused: Refusal, names: Sequence[str]) -> str:
    return to_you(voice, f"{bold('No')}: {explain(voice, refused, YOU, names)}.")


def _worth(voice: Voice) -> str:
    return {"points": "what do you add", "hands_won": "how many wins is it"}.get(
        voice.rules.scoring.mode, "what do you win or pay in all"
    )


def what_comes_of(voice: Voice, doing: str, *, is_last: bool, has_last_turns: bool, has_stock: bool) -> str:
    told = f"You {doing}, and have no cards left." if is_last else f"You {doing}, and these are the hands."
    told += " The last turns change nothing." if has_last_turns else ""
    return f"{told} {bold(f'Who wins, and {_worth(voice)}?' if has_stock else 'What happens?')}"


def do_and_see(doing: str, how: str) -> str:
    return f"{bold(cap(doing))}, and see what comes of it. Just {how}."


def _paid(voice: Voice, outcome: Outcome, names: Sequence[str]) -> str:
    words, settlement = scoring_words(voice), settle(voice.rules, outcome)
    if not any(settlement.scores):
        return ""
    return " ".join((*words.payments(settlement, names), words.scores(settlement, names)))


def how_it_ends(voice: Voice, outcome: Outcome | None, names: Sequence[str]) -> str:
    if outcome is None:
        return bold("Play goes on.")
    return to_you(voice, f"{bold(outcomes.verdict(voice, outcome, names))} {_paid(voice, outcome, names)}".strip())


def your_count(voice: Voice, cards: Cards) -> str:
    return f"{bold(f'{count_of(voice.game, cards)}.')} That’s {outcomes.count_sum(voice, cards)}."


def is_it_a_tonk(players: int) -> str:
    return f"You’re dealt these, in a game for {spelled(players)}. {bold('Is it a tonk? If so, what’s it worth?')}"


def on_the_deal(
    voice: Voice, cards: Cards, tonk: DealtTonk | None, outcome: Outcome | None, names: Sequence[str]
) -> str:
    added_up = f"It makes {outcomes.deal_sum(voice, cards)}."
    if tonk is None or outcome is None:
        return f"{bold('No.')} {added_up} Play on."
    why = rulings.dealt_a_tonk(tonk) if tonk.win.all_spread else added_up
    return to_you(voice, f"{YES} {why} {_paid(voice, outcome, names)}".strip())


def are_these_a_spread(voice: Voice) -> str:
    return bold(f"Do these make {voice.spread.a}?")


def is_it_a_spread(voice: Voice, cards: Cards, *, may_try: bool) -> str:
    question = bold(f"Do {card_names(cards)} make {voice.spread.a}?")
    return f"{question} Try it: {_how(voice, 'spread')}." if may_try else question


def as_a_spread(voice: Voice, read: Spread | Refusal) -> str:
    if isinstance(read, Refusal):
        return f"{bold('No')}: {explain(voice, read)}."
    return f"{bold('Yes')}: {rulings.is_a_spread(voice, read)}."
