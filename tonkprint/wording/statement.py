"""The unit in which rules are told."""

from typing import NamedTuple

from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import bold, on_one_line


class Said(NamedTuple):
    """What there is to say on one topic."""

    full: str  # sentences that stand on their own
    short: str  # a phrase for a card or a table cell; it too must differ for every value of the rule
    pay: str = ""  # for a way to end the hand, what it is worth
    quiet: bool = False  # it goes without saying: a rule that the classic game lacks too


class Statement(NamedTuple):
    topic: Topic
    heading: str
    full: str
    short: str
    pay: str
    quiet: bool
    is_ending: bool  # it is a row of the table of endings
    own: bool = False  # in the host's words

    @property
    def told(self) -> str:
        """Away from the table of endings."""
        text = on_one_line(f"{self.full} {self.pay}".strip())
        return f"{bold(self.heading)}: {text}" if self.is_ending or self.own else text


def case(question: str, *answer: str) -> str:
    """The case, then what happens."""
    return " ".join((bold(question), *filter(None, answer)))
