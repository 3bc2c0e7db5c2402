"""Whose rule it is, and whether the writer stands by it: “they play …, but we”, “no wait, 13”."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from tonkprint.phrasebook.notation import Concept, Sum, named

_REACH = 40  # concepts, back from a correction to what it corrects
_SMALL_CHANGE = 5


def _in_its_place(old: Concept, new: Concept) -> Concept | None:
    """The old concept with the new value, if they are of a kind."""
    value: Any = new.value
    if old.name == new.name or any({old.name, new.name} <= named(kind) for kind in ("CARD", "at_most under")):
        return old._replace(name=new.name, value=value)
    if isinstance(old.value, Sum) and new.name == "number":
        is_cents = old.value.number < 1 and value >= _SMALL_CHANGE
        return old._replace(value=old.value._replace(number=Decimal(value) / (100 if is_cents else 1)))
    is_alike = isinstance(old.value, Sum) and isinstance(value, Sum)
    is_count = isinstance(old.value, int) and isinstance(value, int) and old.name not in named("CARD")
    if is_count and (old.name, new.name) == ("number", "at_most"):
        return old._replace(name=new.name, value=value)
    return old._replace(value=value) if is_alike or (is_count and "number" in (old.name, new.name)) else None


def _bare_value(found: Sequence[Concept], marker: int) -> int | None:
    """Where the clause after a marker has a value, if it has nothing else."""
    value = None
    for at in range(marker + 1, min(marker + _REACH, len(found))):
        name = found[at].name
        if value is not None and name in named("BREAK"):
            return value
        if value is None and isinstance(found[at].value, int | Decimal | tuple):
            value = at
        elif name not in named("LIGHT|correction|sorry|stop"):
            return value if value is not None and found[marker].name == "correction" else None
    return None


def corrected(found: list[Concept]) -> list[Concept]:
    """A value that stands alone after “no wait” takes the place of the last of its kind, and so does one after
    another table's rule and “but we”. What is left of the correction is `amended`."""
    found = list(found)
    for marker, concept in enumerate(found):
        if (
            concept.name not in named("correction|retraction|sorry|ours|we")
            or (value := _bare_value(found, marker)) is None
        ):
            continue
        earlier = range(marker - 1, max(marker - _REACH, 0), -1)
        stops = [at for at in earlier if found[at].name == "stop" and found[at + 1].name != "stop"]
        earlier = range(marker - 1, next((at for at in stops if at < marker - 2), earlier.stop), -1)
        theirs = [at for at in earlier if found[at].name in named("others|reported")]
        if concept.name in named("ours|we") and (not theirs or isinstance(found[value].value, Sum)):
            continue
        fits = [(at, new) for at in earlier if (new := _in_its_place(found[at], found[value]))]
        if fits and (len(fits) == 1 or not theirs):
            found[fits[0][0]] = fits[0][1]
            for at in theirs:
                found[at] = found[at]._replace(name="we")
            for at in (*(at for at in earlier if theirs and found[at].name == "denial"), *range(marker, value + 1)):
                found[at] = found[at]._replace(name="amended", value=None)
    return found


def _is_contrasted(found: Sequence[Concept], marker: int) -> bool:
    """Whether “Ray says …” or “we used to …” is followed by what this table does instead."""
    for at in range(marker + 1, min(marker + 2 * _REACH, len(found) - 1)):
        if found[at].name in named("but|ours|denial"):
            return True
        if found[at].name == "stop":
            return found[at + 1].name in named("but|ours|denial|retraction")
    return False


def hearsay(found: Sequence[Concept]) -> set[int]:
    """The concepts that tell how others play, or how this table once did."""
    theirs, is_theirs, has_content = set(), False, False
    for at, concept in enumerate(found):
        if concept.name == "others" or (concept.name == "reported" and _is_contrasted(found, at)):
            is_theirs, has_content = True, False
        elif concept.name in named("ours|denial|agreed") or (concept.name in named("we|but") and has_content):
            is_theirs = False
        elif concept.name == "stop" and at + 1 < len(found):
            is_theirs = is_theirs and found[at + 1].name in named("they|and")
        elif concept.name not in named("LIGHT"):
            has_content = True
        if is_theirs:
            theirs.add(at)
    return theirs
