"""The ways that a hand ends in play, each with what it is worth."""

from typing import assert_never

from tonkprint.engine.deciding import can_end_in
from tonkprint.engine.endings import Ending
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import cap
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.scoring.common import LOSERS_COUNT
from tonkprint.wording.statement import Said
from tonkprint.wording.tie_breaks import lowest_gains_nothing, ties_are_broken, winner_deals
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


def tie_spelled_out(voice: Voice) -> str:
    """Its pay, for a table of endings in which "Same as" would send a reader to lines that seem to fit the winner."""
    is_known = tie_is_like_any_catch(voice) and voice.holds(Topic.SCORING, Topic.CAUGHT)
    return scoring_words(voice).like_any_catch_pay() if is_known else ""


def good_drop(voice: Voice) -> Said:
    full = f"You {voice.drop}, and everyone is higher."
    return Said(full, "Lower than everyone", scoring_words(voice).drop_pay())


def caught(voice: Voice) -> Said:
    words = scoring_words(voice)
    winner = "All with the lowest count win." if words.can_share_a_win else "The lowest hand wins."
    if voice.holds(Topic.SCORING) and not words.winning_a_catch_pays and not winner_deals(voice):
        winner = "You lose."
    short = (
        "Tied or beaten: the lowest of them wins" if tie_is_like_any_catch(voice) else "Beaten: the lowest hand wins"
    )
    return Said(f"You {voice.drop}, and someone is lower.\n{winner}", short, words.caught_pay())


def _same_as(voice: Voice, ending: Ending) -> str:
    return f"Same as “{ending_name(voice, ending)}.”"


def tied_drop(voice: Voice) -> Said:
    words, is_scored = scoring_words(voice), voice.holds(Topic.SCORING)
    tie = f"{voice.drop} and tie for lowest"
    lost = f"Whoever ties you wins{': if two do, the first after you' * ties_are_broken(voice)}."
    if voice.rules.scoring.mode != "stakes" or not is_scored:  # where no line says that you pay
        lost = f"You lose. {lost}"
    match rule := voice.rules.drop.tie:
        case "caught" if tie_is_like_any_catch(voice):
            pay = _same_as(voice, "caught")
            answer, short = lost if is_scored else "You’re caught.", "you’re caught"
        case "caught":
            answer, short, pay = lost, "whoever ties you wins", words.tied_catch_pay()
            dropper, level, _ = words.sample_drop(1, 1, LOSERS_COUNT).scores
            if is_scored and dropper == level and not voice.rules.scoring.for_money and not winner_deals(voice):
                answer = "You score the same as whoever ties you."
        case "wins":
            pay = words.tied_win_pay() if is_scored and voice.holds(Topic.GOOD_DROP) else _same_as(voice, "drop")
            answer, short = "You alone win.", "you win"
        case "shared":
            pay = words.shared_drop_pay() if is_scored and voice.holds(Topic.GOOD_DROP) else ""
            answer, short = "All who tie win, you too.", "everyone tied wins"
        case "wash":
            answer, short, pay = "Nobody wins.", "nobody wins", words.wash_pay if is_scored else ""
        case _:
            assert_never(rule)
    return Said(f"You {tie}.\n{answer}", f"{cap(tie)}: {short}", pay)


def stock_out(voice: Voice) -> Said:
    rules, words, gone = voice.rules, scoring_words(voice), "The stock runs out."
    may_drop = (rules.moment.with_discard or rules.moment.after_own_turn) and voice.holds(Topic.WHEN_TO_DROP)
    finish = f"Finish that turn. That player may still {voice.drop} at its end." if may_drop else "Finish that turn."
    lowest_wins = f"You win if you’re lowest{', even tied' * words.can_share_a_win}. If all tie, {words.no_winner}."
    pay = words.lowest_pay()
    if lowest_gains_nothing(voice):
        lowest_wins, pay = "Then the hand is over.", "Nobody gets a win, not even the lowest."
    match rules.stock_out:
        case "lowest_wins":
            full = f"{gone} {finish}\n{lowest_wins}"
            return Said(full, "Finish the turn, then lowest wins", pay)
        case "discards_only":
            play = "Play goes on as long as each player takes a discard. When one won’t or can’t, all show."
            short = "Play on till a player won’t take a discard, then lowest wins"
            return Said(f"{gone} {play}\n{lowest_wins}", short, pay)
        case "redeal":
            full = f"{gone} {finish} If the hand isn’t over by then, it ends and nobody wins."
            return Said(full, "Finish the turn, then nobody wins", words.wash_pay if voice.holds(Topic.SCORING) else "")
        case "reshuffle":
            full = f"{gone} Shuffle the discards, all but the top one, to make a new stock, and play on."
            return Said(full, "Shuffle all but the top discard, and play on")
        case "play_on":
            full = f"{gone} Play on until someone {voice.drop.does} or goes out."
            full += " Nobody picks up from either pile, but the rest of each turn is as usual."
            return Said(full, "Play on, with no picking up")
