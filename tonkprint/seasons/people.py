"""Who is who from night to night. Case and spacing do not matter; any other likeness is only pointed out."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from tonkprint.errors import TonkprintError
from tonkprint.nights.records import Transfer
from tonkprint.rules.names import nearest_name
from tonkprint.seasons.tally import NightTally
from tonkprint.wording import season as said

MOST_PEOPLE = 500
_ALIKE = 0.8  # of their letters
_SHORTEST_NICKNAME, _SHORTEST_MISSPELLING = 3, 4


class NearMiss(NamedTuple):
    name: str  # the one with fewer nights
    like: str


def _key(name: str) -> str:
    signs = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return "".join(sign for sign in signs if not sign.isspace() and unicodedata.category(sign) != "Cf")


def _letters(name: str) -> str:
    """Without accents or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def _look_alike(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    digits = [list(filter(str.isdigit, name)) for name in (one, other)]
    if not shorter or (all(digits) and digits[0] != digits[1]):
        return False
    if len(shorter) >= _SHORTEST_NICKNAME and longer.startswith(shorter):
        return True
    if len(one) == len(other) and one[0] == other[0]:
        slips = sum(mine != theirs for mine, theirs in zip(one, other, strict=True))
        if sorted(one) == sorted(other) or (slips == 1 and len(one) >= _SHORTEST_MISSPELLING):
            return True
    matcher = SequenceMatcher(None, one, other)
    return matcher.quick_ratio() >= _ALIKE and matcher.ratio() >= _ALIKE


class People:
    def __init__(self, nights: Sequence[NightTally]) -> None:
        self._nights = nights
        self._known_as: dict[str, str] = {}  # by key: as it was first typed, or whoever it was said to be
        self._attended: dict[str, set[int]] = defaultdict(set)
        for number, night in enumerate(nights):
            here: dict[str, str] = {}
            for name in night.outings:
                if (twin := here.setdefault(_key(name), name)) != name:
                    raise TonkprintError(said.cannot_tell_apart(twin, name, night.source))
                self._attended[self._known_as.setdefault(_key(name), " ".join(name.split()))].add(number)
        if len(self._attended) > MOST_PEOPLE:
            raise TonkprintError(said.too_many_people(len(self._attended), MOST_PEOPLE))

    def known_as(self, name: str) -> str:
        if _key(name) not in self._known_as:
            raise TonkprintError(said.never_plays(name, nearest_name(_key(name), self._known_as)))
        return self._known_as[_key(name)]

    def merge(self, name: str, into: str) -> None:
        """Raises `TonkprintError`, and changes nothing, if they cannot be one person."""
        name, into = self.known_as(name), self.known_as(into)
        if name == into:
            return
        if together := self._attended[name] & self._attended[into]:
            raise TonkprintError(said.played_together(name, into, self._nights[min(together)].source))
        self._attended[into] |= self._attended.pop(name)
        self._known_as = {key: into if known == name else known for key, known in self._known_as.items()}

    def near_misses(self) -> tuple[NearMiss, ...]:
        """Two who have sat at one table are two people."""
        regulars_first = sorted(self._attended, key=lambda name: -len(self._attended[name]))
        letters = {name: _letters(name) for name in regulars_first}
        return tuple(
            NearMiss(name, like)
            for like, name in combinations(regulars_first, 2)
            if self._attended[name].isdisjoint(self._attended[like]) and _look_alike(letters[name], letters[like])
        )

    def respelled(self, night: NightTally) -> NightTally:
        names = {name: self.known_as(name) for name in night.outings}

        def payments(typed: Iterable[Transfer]) -> tuple[Transfer, ...]:
            return tuple(Transfer(names[payer], names[payee], amount) for payer, payee, amount in typed)

        outings = {names[name]: outing for name, outing in night.outings.items()}
        return night._replace(outings=outings, owed=payments(night.owed), last_cash=payments(night.last_cash))
