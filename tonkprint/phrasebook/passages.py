"""A message as the passages that state a rule. Whatever lies between them was not read."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tonkprint.phrasebook.frames import Claim, Claims
from tonkprint.phrasebook.groups import grouped
from tonkprint.phrasebook.lexicon import concepts
from tonkprint.phrasebook.notation import Concept, named
from tonkprint.phrasebook.parsing import clauses
from tonkprint.phrasebook.scope import Trust, Weighed, weighed
from tonkprint.phrasebook.voices import corrected
from tonkprint.rules.model import Words
from tonkprint.rules.topics import Topic

UNPRICED = "usual"  # a winning total with no multiple of its own
TOTALS = ("deal.tonk_on", "deal.low_tonk")
_CLEAR_USES = 2  # of a table's own word, with none of the usual one


class Passage(NamedTuple):
    start: int
    end: int
    topic: Topic
    readings: tuple[Claims, ...]  # more than one is a question
    in_doubt: bool = False  # even its one reading is a question
    is_vague: bool = False  # it is a question only if nothing else in the message gives the details
    corrects: bool = False
    loose_word: str = ""  # “go down”, where it could mean to drop or to spread

    @property
    def is_settled(self) -> bool:
        return len(self.readings) == 1 and not self.in_doubt


def _span(found: Sequence[Concept], first: int, last: int) -> tuple[int, int]:
    """With the small words on either side, and a conjunction before it."""
    before, after = found[first - 1], found[last]
    start = before.start if before.name in named("and|but|because") else before.end
    end = after.start if after.name in named("BREAK") else found[last - 1].end
    return min(start, found[first].start), max(end, found[last - 1].end)


def _whole_clause(found: Sequence[Concept], one: Weighed, floor: int, ceiling: int) -> tuple[int, int]:
    """A doubt takes in the unread words that cause it, and a corrected rule takes in its correction."""
    first, last = one.clause.first, one.clause.last
    while (
        first > floor
        and found[first - 1].name not in named("BREAK")
        and (one.trust == Trust.DOUBT or found[first - 1].name in named("LIGHT|others|reported"))
    ):
        first -= 1
    for at in range(last, ceiling):
        name = found[at].name
        if name == "amended" or (one.trust == Trust.DOUBT and name not in named("BREAK")):
            last = at + 1
        elif name not in named("BREAK") or (one.trust == Trust.DOUBT and name != "comma"):
            break
    return first, last


def _carried_on(earlier: Claims, later: Claims) -> Claims | None:
    """One passage's claims, where a clause adds to the one before. None if it contradicts it."""
    price = next((claim for claim in later if claim.key == "worth.deal_win"), None)
    if price and any(claim.key in TOTALS and claim.value == UNPRICED for claim in earlier):
        priced = (c._replace(value=price.value) if c.key in TOTALS and c.value == UNPRICED else c for c in earlier)
        latest = {(claim.key, claim.entry, claim.soft): claim for claim in priced}
        earlier, later = tuple(latest.values()), tuple(claim for claim in later if claim != price)
    said = {(claim.key, claim.entry): claim.value for claim in later if not claim.soft and claim.value != UNPRICED}
    kept = tuple(claim for claim in earlier if claim.key not in TOTALS or (claim.key, claim.entry) not in said)
    is_consistent = all(claim.soft or said.get((claim.key, claim.entry), claim.value) == claim.value for claim in kept)
    return (*kept, *later) if is_consistent else None


def _with_own_words(found: Sequence[Concept], passages: list[Passage]) -> list[Passage]:
    """A word that is used again and again for a rule, and never the usual one, is the table's own."""
    starts = [passage.start for passage in passages]
    kinds = {name: named("DROP") if name == "drop" else {name} for name in Words.model_fields}
    for name, kind in kinds.items():
        uses = [concept for concept in found if concept.name in kind]
        places = ((bisect_right(starts, use.start) - 1, use.start) for use in uses)
        homes = [n for n, at in places if n >= 0 and passages[n].is_settled and at < passages[n].end]
        words = Counter(use.value for use in uses)
        if len(homes) >= _CLEAR_USES and len(words) == 1 and (word := next(iter(words))):
            claims = (*passages[homes[0]].readings[0], Claim(f"words.{name}", word, soft=True))
            passages[homes[0]] = passages[homes[0]]._replace(readings=(claims,))
    return passages


def _loose_word(text: str, plain: Sequence[Concept], start: int, end: int) -> str:
    first, last = (bisect_left(plain, at, key=lambda concept: concept.start) for at in (start, end))
    loose = (concept for concept in plain[first:last] if concept.name in named("down|go_out|lay_down"))
    return next((re.sub(r"\s+", " ", text[c.start : c.end].lower()) for c in loose), "")


@lru_cache(maxsize=128)
def passages(text: str) -> tuple[Passage, ...]:
    plain = concepts(text)
    found = corrected(grouped(plain))
    trusted, made, floor = weighed(found, clauses(found)), list[Passage](), 1
    for index, one in enumerate(trusted):
        if one.clause.frame.force == "opening" and not any(t.clause.borrows for t in trusted[index + 1 : index + 2]):
            continue
        ceiling = trusted[index + 1].clause.first if index + 1 < len(trusted) else len(found) - 1
        first, last = _whole_clause(found, one, floor, ceiling)
        start, end = _span(found, first, last)
        frame, start = one.clause.frame, max(start, made[-1].end if made else 0)
        in_doubt = one.trust == Trust.DOUBT
        word = _loose_word(text, plain, start, end) if frame.force == "unsure" or not in_doubt else ""
        new = Passage(
            start, end, frame.topic, one.clause.readings, in_doubt, frame.force == "vague", one.corrects, word
        )
        is_next = bool(made) and all(concept.name in named("BREAK") for concept in found[floor:first])
        is_more = is_next and one.clause.borrows and made[-1].is_settled and not new.corrects
        is_more = is_more and (not any(made[-1].readings) or (new.is_settled and made[-1].topic == new.topic))
        joined = [_carried_on(made[-1].readings[0], claims) for claims in new.readings] if is_more else [None]
        if None not in joined or start >= end:
            earlier = made.pop()
            readings = tuple(claims for claims in joined if claims is not None) or earlier.readings
            new = new._replace(
                start=earlier.start, end=max(end, earlier.end), readings=readings, corrects=earlier.corrects
            )
        made.append(new)
        floor = last
    return tuple(_with_own_words(plain, made))
