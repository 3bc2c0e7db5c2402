"""What is said to a host about their message: what was read, and what has to be asked."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tonkprint.errors import Clash, Fix
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import cap, listing, on_one_line, plain
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.statement import Statement

WHICH_WAY = "Which way does your table play it?"
IS_THAT_RIGHT = "Part of this wasn’t clear. Is this your rule?"
NONE_OF_THESE, NOT_THAT, LEAVE_IT_OUT = "Something else", "No, something else", "Leave this rule out"
STOP_THE_HAND, LAY_DOWN_CARDS, EMPTY_YOUR_HAND = "Stop the hand", "Lay down cards", "Get rid of every card"
MAKE_IT_A_RULE = "Make it a rule, and remove the note"
AS_USUAL = "That’s how the classic game is played."

UNDERSTOOD, QUESTIONS, UNREAD = "Understood", "Questions", "Not read"
UNANSWERED = "Rules with a question are left out, as comments in the file. Run this on a terminal to answer them."
THE_REST = "Everything else is the classic game."
NOTHING_UNDERSTOOD = "No rule was understood, so this is the classic game."
WHAT_TO_DO_WITH_IT = "This wasn’t read. Should it be printed?"
NOT_PRINTED, AS_A_NOTE = "No, leave it off", "Yes, as a house note"


class Told(NamedTuple):
    """What the sheet says on one topic."""

    topic: Topic
    heading: str
    full: str
    brief: str


def _sentences(*parts: str) -> str:
    return plain(on_one_line(" ".join(part if part[-1] in ".?!" else f"{part}." for part in map(plain, parts) if part)))


def _brief(said: Statement) -> str:
    """Under its heading, “Stake 25¢” is just “25¢”."""
    rest = plain(said.short).removeprefix(plain(said.heading))
    return cap(rest.lstrip(": ")) if re.match(r": | [\d\W]", rest) else said.short


def told(rules: Rules, topics: Iterable[Topic]) -> list[Told]:
    found = filter(None, map(rulebook(rules).on, dict.fromkeys(topics)))
    return [Told(s.topic, plain(s.heading), _sentences(s.full, s.pay), _sentences(_brief(s), s.pay)) for s in found]


def labels(choices: Sequence[Sequence[Told]]) -> list[str]:
    """For each choice, its rules, less any that every choice has."""
    shared = set(choices[0]).intersection(*choices[1:]) if len(choices) > 1 else set()
    own = [[rule for rule in rules if rule not in shared] or rules for rules in choices]
    is_headed = len({rule.topic for rules in own for rule in rules}) > 1 or len(choices) == 1
    return [" ".join(f"{r.heading}: {r.brief}" if is_headed else r.brief for r in rules) or AS_USUAL for rules in own]


def what_it_means(word: str) -> str:
    return f"What does “{word}” mean at your table?"


def said_two_ways(heading: str) -> str:
    return f"Your message gives “{heading}” more than one way. Which is right?"


def idle_rule(rules: Rules, heading: str, causes: Mapping[str, Mapping[str, Any]]) -> Clash:
    """`causes` are the rules that keep it from coming up, by heading, each with the options that undo it."""
    fixes = []
    for options in causes.values():
        topics = filter(None, (options_of(Rules)[key].topic for key in options))
        fixes.append(Fix(f"Keep this rule. {labels([told(rules.changed(options), topics)])[0]}", options))
    others = listing(f"“{other}”" for other in causes)
    return Clash(f"This rule on “{heading}” never comes up with your rule on {others}.", tuple(fixes))


def beside(heading: str) -> str:
    return f"Yes, beside the rule on “{heading}”"


def in_place_of(heading: str) -> str:
    return f"Yes, in place of the rule on “{heading}”"


def too_long(length: int, longest: int) -> str:
    return f"the message is {length:,} characters long; cut it to {longest:,} at most, keeping just the rules"


def note_could_be_played(note: str, rules: Sequence[Told]) -> str:
    played = " ".join(f"{rule.heading}: {rule.brief}" for rule in rules)
    return f"Your note “{note}” is only printed, so rulings and examples don’t follow it. It can be a rule. {played}"
