"""The questions that `new` asks on a terminal."""

from string import ascii_lowercase
from typing import Any

import click

from tonkprint.cli import terminal
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.money import read_stake
from tonkprint.rulesfile.findings import examine
from tonkprint.rulesfile.house import UNTITLED, Front, House
from tonkprint.rulesfile.reader import kind_of
from tonkprint.wording.choices import cost_of_a_catch, house_questions
from tonkprint.wording.grammar import bold, listing
from tonkprint.wording.voice import Voice

_ASKED = ("deal.cards", "wild.cards", "deal.tonk_on", "drop.when", "drop.wait_after_hit", "scoring.mode")
_A_CATCH = (18, 18, 12, 25)  # the dropper's count first


def _typed(prompt: str, default: str, read: Any) -> Any:
    while True:
        terminal.say(f"\n{bold(prompt)}")
        try:
            return read(click.prompt(">", default, show_default=bool(default), prompt_suffix=" "))
        except BadValue as error:
            terminal.say(f"That will not work: {error}.")


def _front(key: str, prompt: str, default: str) -> Any:
    kind = kind_of(Front.model_fields[key])
    assert kind
    return _typed(prompt, default, kind.read)


def _choose(rules: Rules, name: str) -> Rules:
    question = next((question for question in house_questions(rules) if question.name == name), None)
    if question is None:
        return rules
    terminal.say(f"\n{bold(question.prompt)}")
    priced = name == "scoring.caught_pays"
    if priced:
        terminal.say(f"Say you {rules.words.drop} with {_A_CATCH[0]}, and the others hold {listing(_A_CATCH[1:])}.")
    # Letters, because a number could be taken for the answer itself: 2 turns, 7 cards.
    letters = dict(zip(ascii_lowercase, question.choices, strict=False))
    for letter, choice in letters.items():
        cost = f" (you lose {cost_of_a_catch(rules.changed(choice.options), _A_CATCH)})" if priced else ""
        terminal.say(f"  {letter}) {choice.label}{cost}")
    default = next(letter for letter, choice in letters.items() if choice.chosen)
    letter = click.prompt(
        ">", default, type=click.Choice(letters, case_sensitive=False), show_choices=False, prompt_suffix=" "
    )
    return rules.changed(letters[letter].options)


def _suit_the_deal(rules: Rules) -> Rules:
    """More cards or players may need a second pack, and make the usual winning totals far too common."""
    if rules.deck.packs == 1 and any(
        "deck.packs" in found.keys and "players" in found.keys for found in examine(rules)
    ):
        terminal.say("That takes two packs of cards.")
        rules = rules.changed({"deck.packs": 2})
    if any(found.keys[0] in ("deal.tonk_on", "deal.low_tonk") for found in examine(rules)):
        rules = rules.changed({"deal.tonk_on": (), "deal.low_tonk": ()})
    return rules


def interview(house: House) -> dict[str, Any]:
    """The answers that differ from `house`, by dotted key."""
    base = house.rules
    terminal.say("A few questions about how your table plays. Press Enter to keep what is in [brackets].")
    front = {"title": _front("title", "What is your game called?", UNTITLED) or UNTITLED}
    names = _front("names", "Who plays? Put commas between the names, or leave this blank.", "")
    rules = base
    if len(names) > base.players[1] and isinstance(base.deal.cards, int):
        rules = rules.changed({"players": (base.players[0], len(names))})
    for name in _ASKED:
        rules = _choose(rules, name)
        if name == "deal.cards":
            rules = _suit_the_deal(rules)
    if rules.scoring.for_money:
        prompt, usual = "What is the stake? For example 25¢, $1 or 2 matchsticks.", Voice(rules).money(1)
        stake, unit = _typed(
            prompt, usual, lambda typed: (rules.scoring.stake, "") if typed == usual else read_stake(typed)
        )
        rules = _choose(
            rules.changed({"scoring.stake": stake, "scoring.unit": unit or rules.scoring.unit}), "scoring.caught_pays"
        )
    paper = _front("paper", "Letter or A4 paper?", house.paper)
    extras = {"names": names, "paper": paper if paper != house.paper else None}
    return front | {key: value for key, value in extras.items() if value} | rules.departures(base)
