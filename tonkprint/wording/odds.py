"""The words of the odds, for the terminal and the page."""

from collections.abc import Sequence

from tonkprint.wording.grammar import cap, counted, spelled
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice

DEALS, DEAL_HEADINGS, ANY_TOTAL = (
    "Winning totals on the deal (exact)",
    ("Total", "Hands", "Chance", "Cards"),
    "Any of these",
)
ENDINGS, ENDING, CAPPED, TURNS = "How hands end", "Ending", "Never ended", "Turns in a hand"
WINS, SEAT = "Each seat’s share of wins", "Seat"
TURN_HEADINGS = ("1st turn", "2nd", "3rd", "4th", "later")
ANY_HANDS, YOUR_COUNT = "Whatever the others hold", "your count"
KEY = {"none": "nobody is short of cards", "some": "someone is only a little short", "short": "someone is short"}
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def caveat(voice: Voice, hands: int) -> str:
    return (
        f"From {counted(hands, 'simulated hand')} at each table size; each ± is a 95% margin of error. "
        "The simulated players lay down all they can, keep low cards and pairs, "
        f"and {voice.drop} when the table says to. Your friends will play differently."
    ) + (" They don’t play your own rules." if voice.own else "")


def share_of(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}"


def one_in(wins: int, deals: int) -> str:
    return f"1 in {deals / wins:,.{int(deals < 20 * wins)}f}"


def seat(number: int) -> str:
    return f"{_ORDINALS[number]} to play"


def average_scores(voice: Voice) -> str:
    return f"Each seat’s average score, in {scoring_words(voice).unit} a hand"


def when_to_drop(voice: Voice) -> str:
    return f"When to {voice.drop}"


def how_to_read(voice: Voice, players: int | None = None) -> str:
    size = f"With {spelled(players, 'player')}, " if players else ""
    return cap(f"{size}{voice.drop} if your count is this or less.")


def drop_table_title(voice: Voice, players: int) -> str:
    return f"{when_to_drop(voice)}. {how_to_read(voice, players)}"


def only_advice(voice: Voice) -> str:
    return f"This is advice, not a rule: in simulated hands, it’s where {voice.drop.doing} did better than playing on."


def opponents(held: Sequence[int], dealt: int) -> str:
    """`held` is the numbers of cards that the shortest hand among them may have."""
    if held[-1] == dealt:
        return f"Everyone else has {held[0]} cards or more"
    if held[0] > 1:
        return f"Someone has {held[0]} {'or' if len(held) == 2 else 'to'} {held[-1]} cards, nobody fewer"
    return f"Someone else has {counted(held[-1], 'card')}{' or fewer' if len(held) > 1 else ''}"


def limit(count: int | None) -> str:
    return "play on" if count is None else str(count)


def what_it_gains(voice: Voice) -> str:
    return f"What {voice.drop.doing} gains"


def charted(voice: Voice, turn: int) -> str:
    return (
        f"On your {_ORDINALS[turn - 1]} turn, against playing on, in {scoring_words(voice).unit} a hand. "
        "An upright line marks the last count where it pays."
    )


def gain(amount: float) -> str:
    return f"{amount:+,g}".replace("-", "−") if amount else "0"


def chart(voice: Voice, players: int) -> str:
    return f"{what_it_gains(voice)}, by count, with {players} players."


def table_size(players: int) -> str:
    return counted(players, "player")
