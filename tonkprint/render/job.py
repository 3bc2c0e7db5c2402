"""All that the documents are made from."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from tonkprint.examples.collection import Examples
from tonkprint.odds.runs import Odds
from tonkprint.referee.judging import Ruling
from tonkprint.rules.model import Rules
from tonkprint.wording.rulebook import Difference, differences
from tonkprint.wording.scoring_rules import CAUGHT
from tonkprint.wording.voice import Voice, seat_names

MARGIN = 36  # points: half an inch
POINTS_PER_MM = 72 / 25.4
LARGE_PRINT = 14
_HANDY_NAME = 20  # letters; a longer name would swamp an example, so it is printed on the pad only


class Paper(NamedTuple):
    css: str
    width: float  # in points, inside the margins
    height: float


PAPERS = {
    "letter": Paper("letter", 612 - 2 * MARGIN, 792 - 2 * MARGIN),
    "a4": Paper("A4", 210 * POINTS_PER_MM - 2 * MARGIN, 297 * POINTS_PER_MM - 2 * MARGIN),
}


@dataclass(frozen=True)
class Kit:
    rules: Rules
    base: Rules
    base_title: str
    title: str
    subtitle: str
    names: tuple[str, ...]
    notes: tuple[str, ...]
    paper: Paper
    large_print: bool
    examples: Examples
    host_examples: tuple[Ruling, ...]
    odds: Odds | None = None

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.rules)

    @cached_property
    def differences(self) -> list[Difference]:
        return differences(self.base, self.rules)

    @property
    def long_title(self) -> bool:
        """Too long for one line at full size."""
        return len(self.title) > 34

    def differs(self, *topics: str) -> bool:
        if CAUGHT in topics and self.rules.scoring.mode != self.base.scoring.mode:
            return True  # it is told as part of the difference in scoring
        return any(difference.topic in topics for difference in self.differences)

    @cached_property
    def fingerprint(self) -> str:
        """Only what departs from classic goes in, so that a new option does not change old fingerprints."""
        departures = sorted((key, str(value)) for key, value in self.rules.departures(Rules()).items())
        return sha256(ascii((departures, self.notes)).encode()).hexdigest()[:6]

    def seats(self, players: int, hero: int = 0) -> tuple[str, ...]:
        """Names by seat, with the first name for the player that an example is about."""
        names = seat_names([name for name in self.names if len(name) <= _HANDY_NAME], players)
        return tuple(names[(seat - hero) % players] for seat in range(players))
