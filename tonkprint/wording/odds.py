"""The words of the odds, for the terminal and the page."""

from tonkprint.wording.grammar import counted
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice

DEALS, DEAL_HEADINGS, ANY_TOTAL = (
    "Winning totals on the deal (exact)",
    ("Total", "Hands", "Chance", "Cards"),
    "Any of these",
)
ENDINGS, ENDING, CAPPED, TURNS = "How hands end", "Ending", "Never ended", "Turns in a hand"
WINS, SEAT = "Each seat’s share of wins", "Seat"
RISK_HEADINGS = ("Count", "Early", "Late")
YOUR_COUNT, SHADING = "your count", "The shading is the margin of error."
TOO_FEW = "Too few chances to measure."
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def caveat(voice: Voice, hands: int) -> str:
    return (
        f"From {counted(hands, 'simulated hand')} at each table size; each ± is a 95% margin of error. "
        "The figures depend on how the simulated players play: they lay down all they can, keep low cards and pairs, "
        f"and {voice.drop} only when well ahead."
    ) + (" They don’t play your own rules." if voice.own else "")


def stages(voice: Voice, early_turns: int) -> str:
    return (
        f"The chance of being caught, measured whenever a player could {voice.drop}. "
        f"Early is your first {early_turns} turns; late is after that. An opponent with few cards makes it riskier. "
        "Counts seen too seldom are left out."
    )


def share_of(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}"


def one_in(wins: int, deals: int) -> str:
    return f"1 in {deals / wins:,.{int(deals < 20 * wins)}f}"


def seat(number: int) -> str:
    return f"{_ORDINALS[number]} to play"


def average_scores(voice: Voice) -> str:
    return f"Each seat’s average score, in {scoring_words(voice).unit} a hand"


def should_i_drop(voice: Voice) -> str:
    return f"Should I {voice.drop}?"


def risks(voice: Voice, players: int) -> str:
    return f"{should_i_drop(voice)} Caught, with {players} players"


def chart(players: int) -> str:
    return f"The chance of being caught, by count, with {players} players."


def table_size(players: int) -> str:
    return counted(players, "player")
