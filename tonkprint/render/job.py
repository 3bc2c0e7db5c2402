"""All that the documents are made from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from tonkprint.examples.collection import Examples
from tonkprint.odds.drop_table import DropTable
from tonkprint.odds.runs import Odds
from tonkprint.referee.judging import Ruling
from tonkprint.render.palette import Palette
from tonkprint.render.qr_code import QrCode
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording.differences import (
    Departure,
    SideBySide,
    between_notes,
    between_tables,
    differences,
    from_the_usual,
)
from tonkprint.wording.pages import PageWords
from tonkprint.wording.rulebook import Rulebook, rulebook
from tonkprint.wording.statement import Statement
from tonkprint.wording.voice import Voice, seat_names, strangers

POINTS_PER_MM = 72 / 25.4
MARGIN = 36  # points: half an inch
LARGE_PRINT = 14
_FOOTER = 14  # points
_HANDY_NAME = 20  # letters; a longer name would swamp an example, so it is printed on the pad only


class PaperSize(NamedTuple):
    css: str
    width: float  # in points
    height: float


PAPERS = {"letter": PaperSize("letter", 612, 792), "a4": PaperSize("A4", 210 * POINTS_PER_MM, 297 * POINTS_PER_MM)}


class Rule(NamedTuple):
    """A statement, and which part of it gets the star of a house rule."""

    said: Statement
    star: bool
    pay_star: bool
    added_star: bool = False

    @property
    def cases(self) -> list["Rule"]:
        """Each on its own, to have a paragraph to itself."""
        *first, last = [self.said.full] if self.said.own else self.said.full.split("\n")
        parts = [*(self.said._replace(full=case, added="") for case in first), self.said._replace(full=last)]
        return [self._replace(said=part) for part in parts]

    @classmethod
    def beside(cls, said: Statement, departure: Departure | None) -> "Rule":
        if departure is None:
            return cls(said, False, False)
        # Added words that are taken back leave nothing to star but the rule.
        is_taken_back = departure.in_added and not said.added
        return cls(said, departure.in_rule or is_taken_back, departure.in_pay_only, departure.in_added)


@dataclass(frozen=True)
class Job:
    rules: Rules
    base: Rules
    base_title: str
    title: str
    subtitle: str
    names: tuple[str, ...]
    notes: tuple[str, ...]
    paper: PaperSize
    large_print: bool
    examples: Examples
    host_examples: tuple[Ruling, ...]
    palette: Palette
    date: str
    logo: str
    base_notes: tuple[str, ...] | None  # only where the base is another table, set beside this one as an equal
    blank: bool  # the checklist has no marks
    odds: Odds | None
    drop_table: Callable[[], DropTable]  # for the number of players named; it takes a second or so
    qr_code: QrCode | None

    @property
    def sides(self) -> tuple[str, str]:
        """What to call the two tables in a comparison."""
        return (self.words.usually, self.words.here) if self.base_notes is None else (self.base_title, self.title)

    @cached_property
    def book(self) -> Rulebook:
        return rulebook(self.rules)

    @property
    def voice(self) -> Voice:
        return self.book.voice

    @cached_property
    def words(self) -> PageWords:
        return PageWords(self.voice)

    @cached_property
    def differences(self) -> dict[Topic, Departure]:
        return differences(self.base, self.rules)

    @property
    def disagreements(self) -> list[SideBySide]:
        """With the base or, notes and all, with the other table."""
        if self.base_notes is None:
            return from_the_usual(self.differences.values())
        return between_tables(self.base, self.rules) + between_notes(self.base_notes, self.notes)

    @cached_property
    def in_force(self) -> dict[Topic, Rule]:
        """What must be printed. A rule that goes without saying is stated if the usual game has it otherwise."""
        found = {}
        for said in self.book.statements():
            difference = self.differences.get(said.topic)
            if not said.quiet or said.added or (difference and said.topic != Topic.WORDS):
                found[said.topic] = Rule.beside(said, difference)
        return found

    @property
    def letters_in_force(self) -> int:
        """For guessing how long a page will be."""
        return sum(len(said.full) + len(said.pay) + len(said.added) for said, *_ in self.in_force.values())

    @property
    def room(self) -> float:
        """About how much of a page's height is for text, in points."""
        return self.paper.height - 2 * MARGIN - _FOOTER

    def rules_on(self, *topics: Topic) -> list[Rule]:
        return [self.in_force[topic] for topic in topics if topic in self.in_force]

    @property
    def endings(self) -> list[Rule]:
        """An empty stock comes last, so that the ways for a drop to end are together."""
        rows = (rule for rule in self.in_force.values() if rule.said.is_ending)
        return sorted(rows, key=lambda rule: rule.said.topic == Topic.STOCK_OUT)

    def rules_besides(self, *topics: Topic) -> list[Rule]:
        """All but these and the table of endings, so that a page which prints them too has left nothing out."""
        return [rule for topic, rule in self.in_force.items() if topic not in topics and not rule.said.is_ending]

    @cached_property
    def fingerprint(self) -> str:
        """Only what departs from classic goes in, so that a new option does not change old fingerprints."""
        departures = sorted((key, str(value)) for key, value in self.rules.departures(Rules()).items())
        return sha256(ascii((departures, self.notes)).encode()).hexdigest()[:6]

    def seats(self, players: int, hero: int = 0) -> tuple[str, ...]:
        """Names by seat, with the first name for the player that an example is about.

        More names than seats are a club's entrants, and none of those is held up as the one who gets caught.
        """
        names = seat_names([name for name in self.names if len(name) <= _HANDY_NAME], players)
        if len(self.names) > self.rules.players[1]:
            names = strangers(self.names, players)
        return tuple(names[(seat - hero) % players] for seat in range(players))
