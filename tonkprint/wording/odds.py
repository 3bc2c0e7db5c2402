"""The words of the odds, for the terminal and the page."""

from collections.abc import Sequence

from tonkprint.engine.scoring import mode_of
from tonkprint.wording.advice import BEARING_ON_PLAY
from tonkprint.wording.grammar import cap, counted, listing, spelled
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice

DEALS, DEAL_HEADINGS, ANY_TOTAL = (
    "Winning totals on the deal (exact)",
    ("Total", "Hands", "Chance", "Cards"),
    "Any of these",
)
ENDINGS, ENDING, CAPPED, TURNS = "How hands end", "Ending", "Never ended", "Turns in a hand"
WINS, SEAT = "Each seat’s share of wins", "Seat"
OPPONENTS, BARRED = "Smallest other hand", "must wait"
ANY_HANDS, TOO_RARE, YOUR_COUNT = "any size", "too rare to say", "your count"
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th")


def caveat(voice: Voice, hands: int) -> str:
    if own := voice.rules.reworded(BEARING_ON_PLAY):
        headings = listing(f"“{rulebook(voice.rules).heading(topic)}”" for topic in own)
        return f"There are no figures on play, because a computer can’t follow your own words on {headings}."
    return (
        f"From {counted(hands, 'simulated hand')} at each table size; each ± is a 95% margin of error. "
        "The simulated players lay down all they can, keep low cards and pairs, "
        f"and {voice.drop} when the table says to. Your friends will play differently."
        + (" The rules that you added are not played." if voice.rules.added_to(BEARING_ON_PLAY) else "")
    )


def share_of(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}"


def one_in(wins: int, deals: int) -> str:
    return f"1 in {deals / wins:,.{int(deals < 20 * wins)}f}"


def seat(number: int) -> str:
    return f"{_ORDINALS[number]} to play"


def average_scores(voice: Voice) -> str:
    return f"Each seat’s average score, in {scoring_words(voice).unit} a hand"


def when_to_drop(voice: Voice, players: int | None = None) -> str:
    return f"When to {voice.drop}" + (f", with {spelled(players, 'player')}" if players else "")


def turn_headings(voice: Voice) -> tuple[str, ...]:
    """A long wait at the start takes up the fourth column, so that the last holds only turns that allow a drop."""
    waited = voice.rules.drop.wait_at_start
    return "Your 1st turn", "2nd", "3rd", f"4th–{_ORDINALS[waited - 1]}" if waited > 4 else "4th", "later"


def how_to_read(voice: Voice) -> str:
    return f"{cap(str(voice.drop))} if your count is at or below the number shown."


def only_advice(voice: Voice) -> str:
    return f"This is advice, not a rule. In hands played by computer, {voice.drop.doing} at these counts did best."


def opponents(held: Sequence[int], dealt: int) -> str:
    """`held` is the numbers of cards that the shortest hand among them may have."""
    if held[-1] == dealt:
        return f"{held[0]} cards or more"
    if held[0] > 1:
        return f"{held[0]} {'or' if len(held) == 2 else 'to'} {held[-1]} cards"
    return counted(held[-1], "card") + (" or fewer" if len(held) > 1 else "")


def limit(count: int | None) -> str:
    return "play on" if count is None else str(count)


def why_play_on(voice: Voice, *, against_short_hands: bool) -> str:
    if against_short_hands:
        return f"“Play on”: a player with so few cards may well be lower. Go out, or catch them if they {voice.drop}."
    return "“Play on”: there, waiting did better at every count."


def what_it_gains(voice: Voice) -> str:
    return f"What {voice.drop.doing} gains or loses"


def charted(voice: Voice, players: int, turn: int, opponents: str) -> str:
    better, worse = ("save", "add") if mode_of(voice.rules).low_is_good else ("gain", "lose")
    case = [f"It’s your {_ORDINALS[turn - 1]} turn", f"{spelled(players)} are playing"]
    case += [] if opponents == ANY_HANDS else [f"the smallest other hand is {opponents}"]
    return (
        f"The {scoring_words(voice).unit} that you {better} (+) or {worse} (−), on average, "
        f"by {voice.drop.doing} instead of playing on. {listing(case)}."
    )


LITTLE_TO_GAIN = "A very low hand gains little, since it would mostly win anyway."


def counts(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def bar_sides(voice: Voice) -> tuple[str, str]:
    """Over the counts within the limit, and over the rest."""
    return str(voice.drop), limit(None)


def gain(amount: float) -> str:
    return f"{amount:+,.1f}".replace("-", "−") if round(amount, 1) else "0"


def table_size(players: int) -> str:
    return counted(players, "player")
