"""The unit in which rules are told."""

from typing import NamedTuple

from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import bold, on_one_line, plain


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
    meaning: str = ""  # beside the host's words: a word that tonkprint's own would have explained
    added: str = ""  # the host's words beside this rule, which still stands

    @property
    def in_brief(self) -> str:
        """On one line, with no emphasis."""
        return plain(on_one_line(self.with_added(f"{self.short}. {self.pay}" if self.pay else self.short)))

    @property
    def told(self) -> str:
        """Away from the table of endings."""
        text = on_one_line(" ".join(filter(None, (self.full, self.pay, self.meaning, self.added))))
        return f"{bold(self.heading)}: {text}" if self.is_ending or self.own else text

    def with_added(self, phrase: str) -> str:
        """Some form of this rule, and then what the host has added to it."""
        return f"{phrase.removesuffix('.')}. {self.added}" if self.added and phrase else phrase or self.added


class Sentence(NamedTuple):
    """What is said of the rules anywhere but in the rulebook, with the topics that it rests on."""

    lead: str
    text: str
    rests_on: tuple[Topic, ...]

    @property
    def told(self) -> str:
        return case(self.lead, self.text) if self.lead else self.text


def stating(text: str, *rests_on: Topic) -> Sentence:
    return Sentence("", text, rests_on)


def case(question: str, *answer: str) -> str:
    """The case, then what happens."""
    return " ".join((bold(question), *filter(None, answer)))
