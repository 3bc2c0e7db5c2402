"""The ways that a hand ends in play, each with what it is worth."""

from typing import assert_never

from tonkprint.engine.deciding import can_end_in
from tonkprint.engine.endings import Ending
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import cap
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.scoring.common import LOSERS_COUNT, THE_OTHER_LOSES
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
    words = scoring_words(voice)
    winner = "All with the lowest count win." if words.can_share_a_win else "The lowest hand wins."
    if not words.winning_a_catch_pays and not _winner_deals(voice):
        winner = "You lose."
    short = (
        "Tied or beaten: the lowest of them wins" if tie_is_like_any_catch(voice) else "Beaten: the lowest hand wins"
    )
    return Said(f"You {voice.drop}, and someone is lower.\n{winner}", short, words.caught_pay())


def _same_as(voice: Voice, ending: Ending) -> str:
    return f"Same as “{ending_name(voice, ending)}.”"


def _winner_deals(voice: Voice) -> bool:
    """Or may decide who does, so that it matters who won even where the score is the same."""
    return voice.rules.deal.next_dealer != "left" or not voice.holds(Topic.NEXT_DEALER)


def _ties_are_broken(voice: Voice) -> bool:
    """Between two who both tie the dropper, so that it makes a difference."""
    rules = voice.rules
    first_only = rules.scoring.tie_for_lowest == "first_in_turn" and voice.holds(Topic.TIE_FOR_LOWEST)
    _, first, second, _ = scoring_words(voice).sample_drop(1, 1, 1, LOSERS_COUNT).scores
    return first_only and rules.players[1] > 2 and (first != second or _winner_deals(voice))


def tied_drop(voice: Voice) -> Said:
    words, is_scored = scoring_words(voice), voice.holds(Topic.SCORING)
    tie = f"{voice.drop} and tie for lowest"
    lost = f"You lose. Whoever ties you wins{': if two do, the first after you' * _ties_are_broken(voice)}."
    match rule := voice.rules.drop.tie:
        case "caught" if tie_is_like_any_catch(voice):
            pay = _same_as(voice, "caught")
            answer, short = lost if is_scored else "You’re caught.", "you’re caught"
        case "caught":
            answer, short, pay = lost, "whoever ties you wins", words.tied_catch_pay()
            dropper, level, _ = words.sample_drop(1, 1, LOSERS_COUNT).scores
            if is_scored and dropper == level and not voice.rules.scoring.for_money and not _winner_deals(voice):
                answer = "You score the same as whoever ties you."
        case "wins":
            pay = words.drop_pay() if is_scored and voice.holds(Topic.GOOD_DROP) else _same_as(voice, "drop")
            answer, short = "You alone win.", "you win"
        case "shared":
            pay = words.shared_drop_pay() if is_scored and voice.holds(Topic.GOOD_DROP) else ""
            answer, short = "All who tie win, you too.", "everyone tied wins"
        case "wash":
            answer, short, pay = "Nobody wins.", "nobody wins", words.wash_pay if is_scored else ""
        case _:
            assert_never(rule)
    return Said(f"You {tie}.\n{answer}", f"{cap(tie)}: {short}", pay)


def _lowest_gains_nothing(voice: Voice) -> bool:
    """In a race for wins, where "you win" would promise one. The next deal and a limit on hands still need a winner."""
    scoring = voice.rules.scoring
    is_worthless = scoring.mode == "hands_won" and not scoring.wins.stock_out
    matters = _winner_deals(voice) or scoring.hands is not None
    return is_worthless and not matters and voice.holds(Topic.SCORING, Topic.MATCH)


def stock_out(voice: Voice) -> Said:
    rules, words, gone = voice.rules, scoring_words(voice), "The stock runs out."
    may_drop = (rules.moment.with_discard or rules.moment.after_own_turn) and voice.holds(Topic.WHEN_TO_DROP)
    finish = f"Finish that turn. That player may still {voice.drop} at its end." if may_drop else "Finish that turn."
    lowest_wins = f"You win if you’re lowest{', even tied' * words.can_share_a_win}. If all tie, {words.no_winner}."
    pay = words.lowest_pay()
    if _lowest_gains_nothing(voice):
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
            full = f"{gone} Shuffle all but the top discard to make a new stock, and play on."
            return Said(full, "Shuffle all but the top discard, and play on")
        case "play_on":
            full = f"{gone} Play on until someone {voice.drop.does} or goes out."
            full += " Nobody picks up from either pile, but the rest of each turn is as usual."
            return Said(full, "Play on, with no picking up")


def _scored_alike(voice: Voice, ending: Topic) -> bool:
    """Whether two who tie for lowest score the same, though only one of them is the winner."""
    is_known = voice.holds(Topic.SCORING, ending) and (ending == Topic.CAUGHT or voice.rules.scoring.mode == "points")
    return is_known and scoring_words(voice).catchers_score_alike


def _tie_break(voice: Voice, ending: Topic, first: str) -> str:
    words = scoring_words(voice)
    if _scored_alike(voice, ending):
        return words.level_pay() + f" For the next deal, the winner is {first}." * _winner_deals(voice)
    if ending == Topic.STOCK_OUT:
        return f"Only one wins: {first}."
    return f"Only one wins: {first}. {words.runner_up() if voice.holds(Topic.SCORING, ending) else THE_OTHER_LOSES}"


def tie_for_lowest(voice: Voice) -> Said | None:
    rules = voice.rules
    if rules.players[1] == 2:
        return None
    match rule := rules.scoring.tie_for_lowest:
        case "all":
            shared = scoring_words(voice).shared_win()
            is_in_the_endings = voice.holds(Topic.CAUGHT, Topic.STOCK_OUT)
            return shared._replace(
                full=case("Two win the hand?", shared.full), quiet=shared.quiet and is_in_the_endings
            )
        case "first_in_turn":
            first = _tie_break(voice, Topic.CAUGHT, "the one whose turn comes first after yours")
            full = [case("You’re caught, and two others tie for lowest?", first)]
            short = ["Two tie after a catch: the first in turn wins"]
            if rules.can_stock_out and voice.holds(Topic.STOCK_OUT) and not _lowest_gains_nothing(voice):
                first = _tie_break(
                    voice, Topic.STOCK_OUT, "the first of them from the dealer’s left, with the dealer last"
                )
                full.append(case("The stock runs out, and some but not all tie for lowest?", first))
                short.append("Two tie with no stock: the first from the dealer’s left wins")
            return Said("\n".join(full), "\n".join(short))
    assert_never(rule)
