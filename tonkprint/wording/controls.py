"""What the app's controls ask, for each option, and what their answers are called."""

from collections.abc import Mapping
from typing import NamedTuple

from tonkprint.cards import JOKER, RANK_CODES
from tonkprint.wording.grammar import cap, counted, spelled
from tonkprint.wording.voice import Voice

FEWEST_PLAYERS, MOST_PLAYERS = "Fewest players", "Most players"
SAME_FOR_ALL = "Does it depend on how many play?"
YES_OR_NO: Mapping[object, str] = {False: "No", True: "Yes"}
BET_PAYS = "Each player pays"
NOT_AN_AMOUNT = "type the stake as a number, such as 25 or 1.50"
NO_UNIT = "say what you play for, such as matchsticks"
TOTAL_TWICE = "each total can be there only once"
UNITS = {"¢": "Cents", "$": "Dollars", "chip": "Chips"}


class Label(NamedTuple):
    asks: str
    answers: Mapping[object, str] = {}  # for a choice
    off: str = ""  # for a number that can be done without
    on: str = ""
    start: int = 1  # when it is turned on


BET_ACE = Label("For the bet, the ace of spades is", {"high": "High", "low": "Low"})


def _before_play(voice: Voice) -> dict[str, Label]:
    spread = voice.spread
    return {
        "deck.packs": Label("How many decks?", {1: "One", 2: "Two"}),
        "deck.jokers": Label("Jokers in all"),
        "deck.without": Label("Tap any cards that you take out"),
        "wild.cards": Label("Tap the cards that are wild"),
        "wild.naturals.set": Label(f"Real cards needed in {voice.set.a}"),
        "wild.naturals.run": Label("Real cards needed in a run"),
        "values": Label("What each card counts"),
        "deal.cards": Label("Cards for each player"),
        "deal.upcard": Label("Is a card turned up after the deal?", YES_OR_NO),
        "deal.values": Label("What each card counts, on the deal only"),
        "deal.tonk_on": Label("Totals that win on the deal"),
        "deal.low_tonk": Label("Low totals that win on the deal"),
        "deal.all_spread": Label(f"Does a deal of all {spread.nouns} win?", off="No", on="Yes", start=2),
        "deal.tie": Label(
            "When the two are worth the same",
            {"wash": "Nobody wins", "first_to_show": "The first to show wins", "all_win": "Both win"}
            | {"best": "The better total wins"},
        ),
        "deal.first_dealer": Label(
            "The first deal goes to", {"high_card": "High card", "low_card": "Low card", "anyone": "Anyone"}
        ),
        "deal.next_dealer": Label(
            "After a hand",
            {
                "left": "The deal passes left",
                "winner": "The winner deals",
                "winner_plays_first": "The winner plays first",
            },
        ),
        "side_bet": Label(
            "Who wins a side bet?",
            {
                "none": "There’s no side bet",
                "high_spade": "The highest spade dealt",
                "low_spade": "The lowest spade dealt",
            },
        ),
    }


def _in_a_turn(voice: Voice) -> dict[str, Label]:
    hit, spread, draw = voice.hit, voice.spread, voice.draw
    return {
        "taken_discard": Label(
            "When you take the discard",
            {"free": "You may throw it right back", "keep": "You can’t throw it back that turn"}
            | {"must_table": "You must play it right away"},
        ),
        "open_discards": Label("Which discards can you take?", {1: "Only the top one", 2: "Either of the top two"}),
        "out_of_turn": Label(
            "Out of turn, a fresh discard",
            {"none": "Can’t be touched", "eat": f"Can be eaten, to lay {spread.a}"}
            | {"slap": f"Can be slapped on {spread.a}"},
        ),
        "spreads.lay": Label(
            f"You lay {spread.nouns}",
            {"after_draw": f"Only after you {draw}", "any_point": f"Before or after you {draw}"}
            | {"at_showdown": f"Not until someone {voice.drop.does}"},
        ),
        "spreads.ace": Label("In a run, an ace is", {"low": "Low", "high_or_low": "High or low"}),
        "spreads.hit_on": Label(
            f"You can {hit}{hit.at}",
            {"any": f"Anyone’s {spread.noun}", "runs": "Runs only", "own": "Only your own", "none": "Nothing"},
        ),
        "spreads.hits_per_turn": Label(f"Cards you can {hit} in a turn", off="No limit", on="A limit"),
        "spreads.in_hand": Label(f"{cap(spread.a)} still in your hand", {"count": "Counts", "free": "Counts nothing"}),
        "spreads.compulsory": Label(f"Must you lay every {spread.noun} you hold?", YES_OR_NO),
        "stock_out": Label(
            "When the stock runs out",
            {
                "lowest_wins": "The lowest count wins",
                "discards_only": "Play on while players take the discard",
                "redeal": "Nobody wins",
                "reshuffle": "Shuffle the discards",
                "play_on": "Play on, with no picking up",
            },
        ),
        "tonk_out": Label(
            "A tonk out is",
            {"no_discard": "Any way out with no discard", "spread_last": f"Going out with {spread.a}"}
            | {"two_spreads": f"Going out with a second or later {spread.noun}"},
        ),
    }


def _dropping(voice: Voice) -> dict[str, Label]:
    drop, hit, spread = voice.drop, voice.hit, voice.spread
    return {
        "drop.when": Label(
            f"You {drop}",
            {
                "before_draw": f"Before you {voice.draw}",
                "before_discard": "As you discard",
                "after_discard": "Right after you discard",
                "any_time": "Between any two turns",
            },
        ),
        "drop.max_count": Label(f"The highest count that can {drop}", off="Any count", on="A limit", start=10),
        "drop.tie": Label(
            "When someone ties you, and nobody is lower",
            {"caught": "You’re caught", "wins": "You win", "shared": "Everyone tied wins", "wash": "Nobody wins"},
        ),
        "drop.needs_spread": Label(f"Must you have laid {spread.a}?", YES_OR_NO),
        "drop.wait_at_start": Label(f"Turns that you must play before you can {drop}"),
        "drop.wait_after_hit": Label(f"Turns to wait when someone {hit.does}{hit.at} your {spread.noun}"),
        "drop.wait_after_spread": Label(f"Turns to wait when you lay {spread.a}"),
        "drop.wait_after_hitting": Label(f"Turns to wait when you {hit}"),
        "drop.wait_stops": Label(
            "While you wait, you can’t", {"drop": cap(str(drop)), "drop_and_spread": f"{cap(str(drop))} or {spread}"}
        ),
        "drop.waits_stack": Label("Do two waits add up?", YES_OR_NO),
        "drop.others_get_last_turn": Label(f"When you {drop}, do the others get a last turn?", YES_OR_NO),
        "drop.last_turn": Label("That last turn is", {"full": "A whole turn", "hits_only": f"For {hit.doing} only"}),
        "drop.zero_is_safe": Label(f"Is a count of 0 safe from {hit.nouns}?", YES_OR_NO),
    }


def _catching() -> dict[str, Label]:
    return {
        "scoring.pays.caught": Label("Your penalty"),
        "scoring.pays.tied": Label("If you’re only tied, the penalty is", off="The same", on="Different"),
        "scoring.caught_pays": Label(
            "You pay it to",
            {
                "at_or_below": "Each who ties or beats you",
                "below": "Each who beats you",
                "lowest": "The winner",
                "everyone": "Everyone",
                "lowest_for_table": "The winner, once for each opponent",
            },
        ),
        "scoring.lowest_collects": Label(
            "Who also pays the winner one stake?",
            {"everyone": "Everyone, you too", "all_but_dropper": "Everyone but you"}
            | {"higher_hands": "Those higher than you", "nobody": "Nobody"},
        ),
        "scoring.pot_penalty": Label("Times the pot that you put in"),
        "scoring.points.caught_multiplier": Label("Times your count that you add"),
        "scoring.points.caught_penalty": Label("Points added on top"),
        "scoring.wins.caught": Label("Wins for whoever catches you"),
    }


def _scoring() -> dict[str, Label]:
    endings = ("deal_win", "tonk_out", "out", "drop", "stock_out")
    return {
        **{f"scoring.pays.{ending}": Label("What it pays") for ending in endings},
        **{f"scoring.wins.{ending}": Label("Wins that it counts as") for ending in endings},
        "scoring.pays.low_drop": Label("Low counts that pay more"),
        "scoring.mode": Label(
            "You play for",
            {"stakes": "Money or chips, paid to the winner", "pot": "A pot, with an ante"}
            | {"points": "Points, where low is good", "hands_won": "Hands won"},
        ),
        "scoring.by": Label("Do you score by the difference between counts?", {"hand": "No", "difference": "Yes"}),
        "scoring.target": Label("Stop when someone is far enough ahead?", off="No", on="Yes", start=20),
        "scoring.hands": Label("Stop after so many hands?", off="No", on="Yes", start=10),
        "scoring.stake": Label("The stake"),
        "scoring.tie_for_lowest": Label(
            "When two are lowest", {"all": "Both win", "first_in_turn": "The first in turn wins"}
        ),
        "scoring.points.limit": Label("Is there a limit on points?", off="No", on="Yes", start=100),
        "scoring.points.at_limit": Label(
            "When someone reaches it", {"eliminated": "That player is out", "lowest_wins": "The game is over"}
        ),
        "scoring.points.winner_scores": Label("The winner of a hand adds", {"count": "Their count", "zero": "Nothing"}),
        "scoring.points.tonk_bonus": Label("Points taken off for any tonk"),
        "scoring.first_to": Label("Wins that take the game"),
    }


_WORDS = {
    "words.drop": Label("Stopping the hand, such as drop or knock"),
    "words.hit": Label("Adding to cards on the table, such as hit or lay off"),
    "words.spread": Label("Cards laid face up, such as spread or meld"),
    "words.set": Label("Cards of one rank, such as set or book"),
    "words.draw": Label("Taking from the stock, such as draw or pluck"),
}


def labels(voice: Voice) -> dict[str, Label]:
    """By the option's key."""
    return _before_play(voice) | _in_a_turn(voice) | _dropping(voice) | _catching() | _scoring() | _WORDS


def rank(number: int) -> str:
    return "Joker" if number == JOKER else RANK_CODES[number]


def cards_with(players: int) -> str:
    return f"Cards each, with {spelled(players, 'player')}"


def in_stakes(voice: Voice, stakes: int) -> str:
    times, money = counted(stakes, "stake"), voice.money(stakes)
    return times if times == money else f"{times}: {money}"


def a_total(*, or_less: bool) -> str:
    return "This or less" if or_less else "Exactly"


def out_of_range(least: int, most: int) -> str:
    return f"type a whole number from {least:,} to {most:,}"
