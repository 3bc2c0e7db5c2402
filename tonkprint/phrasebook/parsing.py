"""Cutting a message's concepts into the clauses that frames account for best, with or without punctuation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tonkprint.phrasebook.denial import denied
from tonkprint.phrasebook.frames import Claims, ClauseFrame, Sense, frames
from tonkprint.phrasebook.lexicon import HEADING, LINE
from tonkprint.phrasebook.notation import Concept, named

_LONGEST_CLAUSE, _LONGEST_HEADING, _MOST_ALIKE, _MOST_UNKNOWN = 28, 3, 4, 2
# Each concept that a frame accounts for scores 1. These settle the rest.
_CUT_IN_MID_CLAUSE, _CUT_AT_A_NEW_SUBJECT, _BREAK_CROSSED = -0.35, -0.1, -0.1
_DENIED, _WEAK, _BORROWED = -0.2, -0.2, 0.03
_FAR_BEHIND = 1.5  # another subject will not make up for this
_RAGGED_AND_LONG = 3.5  # times the cost of a cut, for a clause that reaches over a comma into the middle of another


class Clause(NamedTuple):
    first: int
    last: int  # the concept after it
    frame: ClauseFrame
    readings: tuple[Claims, ...]
    borrows: bool  # its subject, from the clause before
    has_gaps: bool  # there are unknown words inside it


class _Subject(NamedTuple):
    """What the last clause was about. It lasts into the next sentence, and no further."""

    senses: tuple[Sense, ...] = ()
    is_old: bool = False
    is_headed: bool = False  # it has a heading's senses too


class _Path(NamedTuple):
    score: float
    clause: Clause | None
    before: "_Path | None"


@cache
def _allowing(name: str) -> int:
    """A bit for each frame."""
    return sum(
        1 << index for index, frame in enumerate(frames()) if name in frame.allowed or name in ("not", "unknown")
    )


@cache
def _subjects() -> frozenset[str]:
    return frozenset(name for frame in frames() for place in frame.slots if place.mark == "^" for name in place.names)


@lru_cache(maxsize=8192)
def _candidates(live: int, names: frozenset[str], borrowable: frozenset[str]) -> list[ClauseFrame]:
    found, both = [], names | borrowable
    while live:
        frame, live = frames()[(live & -live).bit_length() - 1], live & (live - 1)
        for place in frame.slots:
            if place.is_needed and place.names.isdisjoint(both if place.mark else names):
                break
        else:
            found.append(frame)
    return found


def _is_denial(said: Sequence[Sense]) -> bool:
    """“We don't play …” before a whole rule, or “no” after it. “You can't …” is a rule of its own."""
    names = [name for name, _ in said]
    content = [name for name in names if name not in named("LIGHT")]
    return ("may" not in names or "we" in names) and "not" in (content[0], names[-1])


@lru_cache(maxsize=8192)
def _best_frame(live: int, said: tuple[Sense, ...], subject: _Subject) -> tuple[float, Clause, _Subject] | None:
    names, best = frozenset(name for name, _ in said), None
    for frame in _candidates(live, names, frozenset(name for name, _ in subject.senses)):
        is_denied = "not" in names and "not" not in frame.allowed
        if is_denied and not _is_denial(said):
            continue
        affirmed = list(said)
        if is_denied:
            affirmed.remove(("not", None))
        if not (filled := frame.filled(affirmed, subject.senses)):
            continue
        readings, borrowed = filled
        if borrowed and (subject.is_old or subject.is_headed) and names - named("LIGHT") <= named("money|sum|stake"):
            continue  # an amount in a sentence of its own is not the price of the rule before
        if is_denied:
            if not (opposite := denied(readings)):
                continue
            readings, frame = (opposite,), frame._replace(force="plain")
        score = _DENIED * is_denied + _WEAK * (frame.force in ("weak", "opening"))
        score += _BORROWED * bool(borrowed) * (-1 if subject.is_old else 1)
        if best is None or score > best[0]:
            senses = (*said, *borrowed, (f"on_{frame.topic}", None))
            about = tuple(dict.fromkeys(sense for sense in senses if sense[0] in _subjects()))
            best = score, Clause(0, 0, frame, readings, bool(borrowed), "unknown" in names), _Subject(about)
    return best


def _cost_of_a_cut(found: Sequence[Concept], at: int) -> float | None:
    """None where no clause could start: small words go with the clause that they lead into."""
    before, after = found[at - 1].name, found[at].name
    if before in named("BREAK") or after in named("BREAK"):
        return 0
    if after in named("OPENER"):
        return _CUT_AT_A_NEW_SUBJECT
    is_between = after not in named("TRAILING") and (before not in named("LIGHT") or before in named("TRAILING"))
    return _CUT_IN_MID_CLAUSE if is_between else None


def _stretches(
    found: Sequence[Concept], first: int, cuts: Sequence[float | None]
) -> Iterator[tuple[int, int, tuple[Sense, ...], float]]:
    """Where a clause from `first` could end, with the frames that allow it, its senses and its score."""
    light, breaks, live, said, seen = named("LIGHT"), named("BREAK"), -1, list[Sense](), Counter[str]()
    content = crossed = 0
    for at in range(first, min(first + _LONGEST_CLAUSE, len(found) - 1)):
        name = found[at].name
        live &= _allowing(name)
        seen[name] += 1
        is_many = seen[name] > _MOST_ALIKE and (name not in ("rank", "comma") or seen["number"] > 1)
        if not live or is_many or seen["unknown"] > _MOST_UNKNOWN or (name == "unknown" and not content):
            return
        if name in breaks:
            crossed += 1
        elif (sense := (name, found[at].value)) not in said or name == "not" or sense[1] is not None:
            said.append(sense)
        content += name not in light and name not in breaks and name != "unknown"
        if content and name not in breaks and name != "unknown" and (cut := cuts[at + 1]) is not None:
            score = content * (0.6 if seen["unknown"] else 1) + 0.01 * (at - first - crossed)
            ragged = (cut + (cuts[first] or 0)) * (_RAGGED_AND_LONG if crossed else 1)
            yield at + 1, live, tuple(said), score + ragged + _BREAK_CROSSED * crossed


def _past(subject: _Subject, unread: str) -> _Subject:
    if unread == "stop":
        return subject._replace(is_old=True) if subject.senses and not subject.is_old else _Subject()
    if unread in named("LIGHT|BREAK"):
        return subject
    return _Subject() if subject.is_old or unread == "if" or unread in _subjects() else subject


def _headings(found: Sequence[Concept]) -> list[tuple[Sense, ...]]:
    """For each concept, the subject of a heading such as “Tonk out:” earlier in its line."""
    current: tuple[Sense, ...] = ()
    headings, opening = [], 0
    for at, concept in enumerate(found):
        if concept.value == HEADING and at - opening <= _LONGEST_HEADING:
            senses = ((word.name, word.value) for word in found[opening:at])
            current = tuple(sense for sense in senses if sense[0] in _subjects())
        elif concept.name == "stop":
            current, opening = () if concept.value == LINE else current, at + 1
        headings.append(current)
    return headings


def clauses(found: Sequence[Concept]) -> list[Clause]:
    cuts = [0, *(_cost_of_a_cut(found, at) for at in range(1, len(found)))]
    paths: list[dict[_Subject, _Path]] = [{} for _ in range(len(found) + 1)]
    headings = _headings(found)
    paths[0][_Subject()] = _Path(0, None, None)

    def offer(at: int, subject: _Subject, path: _Path) -> None:
        if subject not in paths[at] or path.score > paths[at][subject].score:
            paths[at][subject] = path

    for first, concept in enumerate(found):
        leading = sorted(paths[first].items(), key=lambda pair: -pair[1].score)[:2]
        leading = [(subject, path) for subject, path in leading if path.score > leading[0][1].score - _FAR_BEHIND]
        for subject, path in leading:
            is_over = concept.value == LINE and not (path.clause and path.clause.frame.force == "opening")
            offer(first + 1, _Subject() if is_over else _past(subject, concept.name), path)
        if concept.name in named("BREAK") or cuts[first] is None:
            continue
        for last, live, said, score in _stretches(found, first, cuts):
            for subject, path in leading:
                under = _Subject((*subject.senses, *headings[first]), False, True) if headings[first] else subject
                if best := _best_frame(live, said, under):
                    total = path.score + score + best[0]
                    offer(last, best[2], _Path(total, best[1]._replace(first=first, last=last), path))
    chosen, step = [], max(paths[-1].values(), key=lambda path: path.score)
    while step.clause and step.before:
        chosen.append(step.clause)
        step = step.before
    return chosen[::-1]
