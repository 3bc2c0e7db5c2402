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
        "drop": f"Good {drop}" if " " not in drop.word else f"{cap(str(drop))} and win",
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


def tie_is_like_any_catch(voice: Voice) -> bool:
    """So that one rule, and one picture, serves for both."""
    is_caught = voice.rules.drop.tie == "caught" and voice.holds(Topic.TIED_DROP)
    return is_caught and not (voice.holds(Topic.CAUGHT) and scoring_words(voice).tied_catch_pay())


def good_drop(voice: Voice) -> Said:
    full = f"You {voice.drop}, and you’re lower than everyone."
    return Said(full, "Lower than everyone", scoring_words(voice).drop_pay())


def caught(voice: Voice) -> Said:
    pay = scoring_words(voice).caught_pay()
    if tie_is_like_any_catch(voice):
        full = f"You {voice.drop}, and someone ties or beats you.\nThe lowest of them wins."
        return Said(full, "Tied or beaten: the lowest of them wins", pay)
    return Said(f"You {voice.drop}, and someone is lower. The lowest hand wins.", "Beaten: the lowest hand wins", pay)


def _same_as(voice: Voice, ending: Ending) -> str:
    return f"Same as “{ending_name(voice, ending)}.”"


def tied_drop(voice: Voice) -> Said:
    words, is_scored = scoring_words(voice), voice.holds(Topic.SCORING)
    tie = f"{voice.drop} and tie for lowest"
    match rule := voice.rules.drop.tie:
        case "caught" if tie_is_like_any_catch(voice):
            scoring, pay = voice.rules.scoring, _same_as(voice, "caught")
            if is_scored and scoring.by == "difference" and scoring.mode == "points":
                pay += " Your gap is 0."
            lost = f"You {voice.drop}, tie for lowest, and {'lose' if is_scored else 'are caught'}."
            return Said(lost, f"{cap(tie)}: you’re caught", pay)
        case "caught":
            answer, short, pay = "Whoever ties you wins.", "whoever ties you wins", words.tied_catch_pay()
        case "wins":
            pay = words.drop_pay() if is_scored and voice.holds(Topic.GOOD_DROP) else _same_as(voice, "drop")
            answer, short = "You still win.", "you win"
        case "shared":
            pay = words.shared_drop_pay() if is_scored and voice.holds(Topic.GOOD_DROP) else ""
            answer, short = "All who tie win, you too.", "everyone tied wins"
        case "wash":
            answer, short, pay = "Nobody wins.", "nobody wins", words.wash_pay if is_scored else ""
        case _:
            assert_never(rule)
    return Said(f"You {tie}. {answer}", f"{cap(tie)}: {short}", pay)


def stock_out(voice: Voice) -> Said:
    rules, words, gone = voice.rules, scoring_words(voice), "The stock runs out."
    may_drop = (rules.moment.with_discard or rules.moment.after_own_turn) and voice.holds(Topic.WHEN_TO_DROP)
    last_call = f" Whoever {voice.draw.did} last may still {voice.drop}." if may_drop else ""
    all_tie = f"If all tie, {words.no_winner}."
    match rules.stock_out:
        case "lowest_wins":
            full = f"{gone} That turn is the last, and you’re lowest.{last_call}\n{all_tie}"
            return Said(full, "Lowest when the stock runs out", words.win_pay("stock_out"))
        case "discards_only":
            play = "Play goes on while each player takes a discard. When one won’t, all show, and you’re lowest."
            short = "Lowest when the stock is gone and a player won’t take a discard"
            return Said(f"{gone} {play}\n{all_tie}", short, words.win_pay("stock_out"))
        case "redeal":
            full = f"{gone} That turn is the last.{last_call} If the hand isn’t over by then, nobody wins."
            return Said(full, "Finish the turn, then nobody wins", words.wash_pay if voice.holds(Topic.SCORING) else "")
        case "reshuffle":
            full = f"{gone} Shuffle all but the top discard to make a new one, and play on."
            return Said(full, "Shuffle all but the top discard, and play on")
        case "play_on":
            full = f"{gone} Play on with no picking up, until someone {voice.drop.does} or goes out."
            return Said(full, "Play on, with no picking up")


def tie_for_lowest(voice: Voice) -> Said | None:
    rules = voice.rules
    if rules.players[1] == 2:
        return None
    match rule := rules.scoring.tie_for_lowest:
        case "all":
            shared = scoring_words(voice).shared_win()
            return Said(case("Two winners tie?", shared.full), shared.short)
        case "first_in_turn":
            sooner = "Only one wins: the one whose turn comes first after"
            full = [case("You’re caught, and two others tie for lowest?", f"{sooner} yours.")]
            short = ["Two tie after a catch: the first in turn wins"]
            if rules.can_stock_out and voice.holds(Topic.STOCK_OUT):
                full.append(case("The stock runs out, and two tie for lowest?", f"{sooner} the dealer’s."))
                short.append("Two tie with no stock: the first from the dealer’s left wins")
            return Said("\n".join(full), "\n".join(short))
    assert_never(rule)
