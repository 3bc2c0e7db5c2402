"""The ways that a hand ends in play, each with what it is worth."""

from typing import assert_never

from tonkprint.engine.deciding import can_end_in
from tonkprint.engine.endings import Ending
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import cap
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.statement import Said, case
from tonkprint.wording.voice import Voice


def ending_name(voice: Voice, ending: Ending) -> str:
    drop = voice.drop
    return {
        "deal_win": "Tonk",
        "tonk_out": "Tonk out",
        "out": "Out",
        "drop": f"Good {drop}" if drop.noun == drop.word else f"{cap(str(drop))} and win",
        "caught": "Caught",
        "stock_out": "No stock",
        "wash": "No winner",
    }[ending]


def tonk_out(voice: Voice) -> Said | None:
    spread = voice.spread
    if not can_end_in(voice.game, "tonk_out"):
        return None
    full, short = {
        "no_discard": (f"You {voice.tabling} your last card, with no discard.", "Last card played, no discard"),
        "spread_last": (f"You lay your last cards as {spread.a}, with no discard.", f"Last cards laid as {spread.a}"),
        "two_spreads": (
            f"You lay your last cards as your second or later {spread.noun}, with no discard.",
            f"Last cards laid as your second or later {spread.noun}",
        ),
    }[voice.rules.tonk_out]
    return Said(full, short, scoring_words(voice).win_pay("tonk_out"))


def out(voice: Voice) -> Said | None:
    rules, pay = voice.rules, scoring_words(voice).win_pay("out")
    if not can_end_in(voice.game, "out"):
        return None
    if (rules.tonk_out != "no_discard" or not voice.holds(Topic.TONK_OUT)) and not voice.game.concealed:
        return Said("You get rid of your last card any other way.", "Last card gone any other way", pay)
    return Said("You discard your last card.", "Last card discarded", pay)


def _tie_is_caught(voice: Voice) -> bool:
    return voice.rules.drop.tie == "caught" and voice.holds(Topic.TIED_DROP)


def good_drop(voice: Voice) -> Said:
    full = f"You {voice.drop}, and you’re lower than everyone."
    return Said(full, "Lower than everyone", scoring_words(voice).drop_pay())


def caught(voice: Voice) -> Said:
    pay = scoring_words(voice).caught_pay()
    if _tie_is_caught(voice):
        full = f"You {voice.drop}, and someone ties or beats you.\nThe lowest of them wins."
        return Said(full, "Tied or beaten: the lowest of them wins", pay)
    return Said(f"You {voice.drop}, and someone beats you. The lowest hand wins.", "Beaten: the lowest hand wins", pay)


def tied_drop(voice: Voice) -> Said:
    answer, short = {
        "caught": ("You’re caught.", "you’re caught"),
        "wins": ("You win, just as if you were lower.", "you win"),
        "shared": ("Everyone who ties wins with you, and the rest lose.", "everyone tied wins"),
        "wash": ("You’re not caught, and nobody wins that hand.", "nobody wins"),
    }[voice.rules.drop.tie]
    full = case(f"You {voice.drop} and tie, and nobody is lower?", answer)
    return Said(full, f"{cap(str(voice.drop))} and tie for lowest: {short}", quiet=voice.rules.drop.tie == "caught")


def stock_out(voice: Voice) -> Said:
    rules, draw, question = voice.rules, voice.draw, "The stock runs out?"
    may_drop = (rules.moment.with_discard or rules.moment.after_own_turn) and voice.holds(Topic.WHEN_TO_DROP)
    last_call = f" Whoever {draw.did} last may still {voice.drop}." if may_drop else ""
    match rules.stock_out:
        case "lowest_wins":
            full = f"The stock runs out. After that turn, you’re lowest.{last_call}"
            return Said(full, "Lowest when the stock runs out", scoring_words(voice).win_pay("stock_out"))
        case "discards_only":
            full = "The stock is gone, and a player turns down the discard. You’re lowest."
            return Said(full, "Lowest when a player turns down the discard", scoring_words(voice).win_pay("stock_out"))
        case "redeal":
            answer = f"Finish that turn. If the hand isn’t over by then, nobody wins.{last_call}"
            return Said(case(question, answer), "No stock: finish the turn, then nobody wins")
        case "reshuffle":
            answer = "Shuffle all but the top discard to make a new one."
            return Said(case(question, answer), "No stock: shuffle all but the top discard")
        case "play_on":
            answer = f"Keep playing with no picking up, until someone {voice.drop.does} or goes out."
            return Said(case(question, answer), "No stock: play on, with no picking up")


def tie_for_lowest(voice: Voice) -> Said | None:
    rules, cases = voice.rules, list[tuple[str, str]]()
    with_no_stock = rules.can_stock_out and voice.holds(Topic.STOCK_OUT)
    if rules.players[1] > 2:
        match rules.scoring.tie_for_lowest:
            case "all":
                shared = scoring_words(voice).shared_win()
                cases.append((case("Two winners tie for lowest?", shared.full), shared.short))
            case "first_in_turn":
                full = case(
                    "Someone is caught, and two others tie for lowest?", "The first on that player’s left wins."
                )
                cases.append((full, "Two tie after a catch: the first in turn wins"))
                if with_no_stock:
                    full = case("The stock runs out, and two tie for lowest?", "The first on the dealer’s left wins.")
                    cases.append((full, "Two tie with no stock: the first from the dealer’s left wins"))
            case other:
                assert_never(other)
    if with_no_stock:
        cases.append((case("The stock runs out, and all tie?", "Nobody wins."), "All tied with no stock: nobody wins"))
    return Said("\n".join(full for full, _ in cases), "\n".join(short for _, short in cases)) if cases else None
