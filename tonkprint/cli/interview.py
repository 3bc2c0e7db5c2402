"""The questions that `new` asks on a terminal."""

from string import ascii_lowercase
from typing import Any

import click

from tonkprint.cli import terminal
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.money import read_stake
from tonkprint.rules.section import kind_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.findings import examine
from tonkprint.rulesfile.house import UNTITLED, Front, House
from tonkprint.wording.grammar import bold
from tonkprint.wording.questions import house_questions
from tonkprint.wording.voice import Voice

_ASKED = (Topic.CARDS_DEALT, Topic.WILD_CARDS, Topic.TONK, Topic.WHEN_TO_DROP, Topic.WAIT_AFTER_HIT, Topic.SCORING)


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


def _choose(rules: Rules, topic: Topic) -> Rules:
    question = next(iter(house_questions(rules, topic)), None)
    if question is None:
        return rules
    terminal.say(f"\n{bold(question.prompt)}")
    # Letters, because a number could be taken for the answer itself: 2 turns, 7 cards.
    letters = dict(zip(ascii_lowercase, question.choices, strict=False))
    for letter, choice in letters.items():
        terminal.say(f"  {letter}) {choice.label}")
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
        rules = rules.changed({"deal.tonk_on": "none", "deal.low_tonk": "none"})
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
    for topic in _ASKED:
        rules = _choose(rules, topic)
        if topic == Topic.CARDS_DEALT:
            rules = _suit_the_deal(rules)
    if rules.scoring.for_money:
        prompt, usual = "What is the stake? For example 25¢, $1 or 2 matchsticks.", Voice(rules).money(1)
        stake, unit = _typed(
            prompt, usual, lambda typed: (rules.scoring.stake, "") if typed == usual else read_stake(typed)
        )
        rules = rules.changed({"scoring.stake": stake, "scoring.unit": unit or rules.scoring.unit})
    rules = _choose(rules, Topic.CAUGHT)
    paper = _front("paper", "Letter or A4 paper?", house.paper)
    extras = {"names": list(names), "paper": paper if paper != house.paper else None}
    return front | {key: value for key, value in extras.items() if value} | rules.written(rules.departures(base))
