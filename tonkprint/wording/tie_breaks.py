"""Who wins when two tie for lowest, and whether it makes any difference."""

from typing import assert_never

from tonkprint.rules.topics import Topic
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.scoring.common import LOSERS_COUNT, THE_OTHER_LOSES
from tonkprint.wording.statement import Said, case
from tonkprint.wording.voice import Voice


def winner_deals(voice: Voice) -> bool:
    """Or may decide who does, so that it matters who won even where the score is the same."""
    return voice.rules.deal.next_dealer != "left" or not voice.holds(Topic.NEXT_DEALER)


def ties_are_broken(voice: Voice) -> bool:
    """Between two who both tie the dropper, so that it makes a difference."""
    rules = voice.rules
    first_only = rules.scoring.tie_for_lowest == "first_in_turn" and voice.holds(Topic.TIE_FOR_LOWEST)
    _, first, second, _ = scoring_words(voice).sample_drop(1, 1, 1, LOSERS_COUNT).scores
    return first_only and rules.players[1] > 2 and (first != second or winner_deals(voice))


def lowest_gains_nothing(voice: Voice) -> bool:
    """In a race for wins, where "you win" would promise one. The next deal and a limit on hands still need a winner."""
    scoring = voice.rules.scoring
    is_worthless = scoring.mode == "hands_won" and not scoring.wins.stock_out
    matters = winner_deals(voice) or scoring.hands is not None
    return is_worthless and not matters and voice.holds(Topic.SCORING, Topic.MATCH)


def _scored_alike(voice: Voice, ending: Topic) -> bool:
    """Whether two who tie for lowest score the same, though only one of them is the winner."""
    is_known = voice.holds(Topic.SCORING, ending) and (ending == Topic.CAUGHT or voice.rules.scoring.mode == "points")
    return is_known and scoring_words(voice).catchers_score_alike


def _tie_break(voice: Voice, ending: Topic, first: str) -> str:
    words = scoring_words(voice)
    if _scored_alike(voice, ending):
        dealing = f" For the next deal, the winner is {first}." * winner_deals(voice)
        return f"Score it as usual: {words.level_pay()}.{dealing}"
    if ending == Topic.STOCK_OUT:
        return f"Only one wins: {first}."
    other = words.runner_up() if voice.holds(Topic.SCORING, ending) else THE_OTHER_LOSES
    return f"Only one wins: {first}. {other}"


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
            if rules.can_stock_out and voice.holds(Topic.STOCK_OUT) and not lowest_gains_nothing(voice):
                first = _tie_break(
                    voice, Topic.STOCK_OUT, "the first of them from the dealer’s left, with the dealer last"
                )
                full.append(case("The stock runs out, and some but not all tie for lowest?", first))
                short.append("Two tie with no stock: the first from the dealer’s left wins")
            return Said("\n".join(full), "\n".join(short))
    assert_never(rule)
