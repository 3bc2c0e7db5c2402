"""What `new` asks on a terminal, besides the questions on each rule."""

from collections.abc import Sequence

from tonkprint.wording.grammar import bold, listing

OPENING = "A few questions about how your table plays. Press Enter to keep what is in [brackets]."
TITLE, PAPER = bold("What is your game called?"), bold("Letter or A4 paper?")
STAKE = bold("What’s the stake? For example 25¢, $1 or 2 matchsticks.")
SO_FAR = bold("This is how your table plays so far.")
ANYTHING_ELSE = bold("Anything else? Type a number to change that rule, or press Enter to finish.")
SOMETHING_ELSE = "Something else"


def who_plays(so_far: Sequence[str]) -> str:
    blank = f"leave this blank to keep {listing(so_far)}" if so_far else "leave this blank"
    return bold(f"Who plays? Put commas between the names, or {blank}.")


def one_option(description: str, takes: str) -> str:
    return f"{bold(description)} Say it in your own words, or type {takes}.".replace("`", "")


def own_rule(*, after_options: bool) -> str:
    lead = "If that does not cover it, type" if after_options else "Type"
    return f"{bold(lead)} your rule in your own words, or press Enter."


def will_not_work(why: object) -> str:
    return f"That will not work: {why}."
