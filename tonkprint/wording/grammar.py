"""Just enough English to fit a table's own words into a sentence."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tonkprint.rules.kinds import NUMBER_WORDS

# Control characters mark emphasis. Rules files may not hold them, so a user's text can never be taken for markup.
BOLD, END_BOLD = "\x02", "\x03"

_PAST = dict(
    pair.split(":")
    for pair in (  # noqa: SIM905
        "lay:laid pay:paid say:said go:went hit:hit set:set put:put cut:cut shut:shut split:split quit:quit "
        "spread:spread draw:drew throw:threw take:took hold:held come:came get:got sit:sat stand:stood fall:fell "
        "stick:stuck make:made buy:bought catch:caught give:gave build:built feed:fed dig:dug break:broke "
        "hang:hung sell:sold steal:stole strike:struck shed:shed blow:blew ring:rang sting:stung slide:slid"
    ).split()
)
_PARTICLES = {"off", "on", "down", "up", "out", "in", "over", "onto", "to", "away", "back"}


def bold(text: object) -> str:
    return f"{BOLD}{text}{END_BOLD}"


def plain(text: str) -> str:
    return text.replace(BOLD, "").replace(END_BOLD, "")


def on_one_line(text: str) -> str:
    """A statement breaks its line between cases. Run together, phrases need a stop there."""
    return re.sub(r"(?<=[.?!])\n", " ", text).replace("\n", ". ")


def without_lead(phrases: Sequence[str]) -> list[str]:
    """Less the case that they all begin with, as in "Two tonks: ", where a heading has given it already."""
    lead = re.match(r"[^:?]+[:?] ", phrases[0])
    if lead and all(phrase.startswith(lead[0]) for phrase in phrases):
        return [cap(phrase.removeprefix(lead[0])) for phrase in phrases]
    return list(phrases)


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in text)


def isolated(name: str) -> str:
    """So that a Hebrew or Arabic name does not pull the figures and names beside it out of order."""
    return f"\u2068{name}\u2069\u200e" if is_right_to_left(name) else name


def bare(text: str) -> str:
    """For another program: no emphasis, and no marks of direction around names."""
    return re.sub("[\u2068\u2069\u200e]", "", plain(text))


def cap(text: str) -> str:
    """Upper-case the first letter and leave the rest alone."""
    start = len(BOLD) if text.startswith(BOLD) else 0
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def listing(parts: Iterable[object], joiner: str = "and") -> str:
    *rest, last = map(str, parts)
    comma = "," if any(f" {joiner} " in part for part in (*rest, last)) else ""
    return f"{', '.join(rest)}{comma} {joiner} {last}" if rest else last


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """In columns, for a terminal."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip() for row in rows
    ]


def with_s(word: str) -> str:
    if re.search(r"(s|x|z|ch|sh|\bgo|\bdo|tato|mino)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search(r"[^aeiou]y$", word) else word + "s"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else with_s(noun)}"


def spelled(number: int, noun: str = "") -> str:
    """As in `two` or `two turns`."""
    word = NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else str(number)
    return f"{word} {noun if number == 1 else with_s(noun)}" if noun else word


def article(noun: str, style: Callable[[str], str] = str) -> str:
    vowel = re.match(r"[aeio]|u(?!ni|se)|8|1[18]\b", noun) and not noun.startswith(("one", "eu"))
    return f"{'an' if vowel else 'a'} {style(noun)}"


def _stem(verb: str) -> str:
    """What -ing and -ed are added to: drop → dropp, table → tabl."""
    if re.fullmatch(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]", verb):
        return verb + verb[-1]
    return verb[:-1] if re.search(r"[^eo]e$", verb) else verb


class Term(NamedTuple):
    """A word such as `knock` or `lay off`, which prints as its plain verb."""

    word: str

    def __str__(self) -> str:
        return self.word

    @property
    def _verb(self) -> str:
        return self.word.split()[0]

    def _as(self, form: str) -> str:
        return form + self.word[len(self._verb) :]

    @property
    def does(self) -> str:
        return self._as(with_s(self._verb))

    @property
    def doing(self) -> str:
        return self._as(_stem(self._verb) + "ing")

    @property
    def did(self) -> str:
        regular = re.sub(r"(?<=[^aeiou])y$", "i", _stem(self._verb)).removesuffix("e") + "ed"
        return self._as(_PAST.get(self._verb, regular))

    @property
    def noun(self) -> str:
        return self.word.replace(" ", "-") if self.word.split()[-1] in _PARTICLES else self.word

    @property
    def nouns(self) -> str:
        head, of, rest = self.noun.partition(" of ")
        return with_s(head) + of + rest

    @property
    def a(self) -> str:
        return article(self.noun)

    @property
    def on(self) -> str:
        """The preposition before the spread, with its space. `add on` has its own."""
        last = self.word.split()[-1]
        return "" if last in ("on", "onto", "to") else " to" if last == "add" else " on"

    @property
    def at(self) -> str:
        """The same where no card is named: you hit a spread, but lay off on one."""
        return "" if self.word == "hit" else self.on
