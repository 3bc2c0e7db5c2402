"""Text that counts only if every word of it is understood: a typed value, or a note."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from tonkprint.phrasebook.frames import Claims
from tonkprint.phrasebook.lexicon import concepts
from tonkprint.phrasebook.notation import Sum, lines, named
from tonkprint.phrasebook.options import MODE, STAKE, options_for, priced
from tonkprint.phrasebook.passages import passages
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules

_LONGEST_VALUE = 200
_CLASSIC = Rules()


def _claims(text: str) -> Claims:
    """Raises `BadValue` if any of it is unread or in doubt."""
    found = passages(text)
    edges = [0, *(edge for passage in found for edge in (passage.start, passage.end)), len(text)]
    rest = " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    if not all(p.is_settled for p in found) or any(
        concept.name not in named("stop|comma") for concept in concepts(rest)
    ):
        raise BadValue("not all of it is understood")
    return tuple(claim for passage in found for claim in passage.readings[0])


def options_in(text: str, rules: Rules) -> dict[str, Any] | None:
    """What the text would set at a table with these rules."""
    with suppress(BadValue):
        claims = _claims(text)
        basis = rules.changed(options_for((claim for claim in claims if claim.key in (STAKE, MODE)), rules))
        return options_for(priced(claims, basis.scoring), rules)
    return None


@cache
def _sentences() -> dict[str, list[str]]:
    return {key: typed.split(", ") for key, _, typed in (line.partition(": ") for line in lines("options.txt"))}


def _readings(key: str, typed: str) -> Iterator[dict[str, Any]]:
    for sentence in ("{}", *_sentences().get(key, ())):
        with suppress(BadValue):
            claims = _claims(sentence.format(typed))
            if any(isinstance(claim.value, Sum) and claim.key != STAKE for claim in claims):
                continue  # what a sum comes to depends on a stake that is not known here
            claims = priced(claims, _CLASSIC.scoring)
            if all(claim.soft or claim.key == key for claim in claims):
                yield options_for((claim for claim in claims if claim.key == key), _CLASSIC)


def value_in_words(key: str, typed: str) -> dict[str, Any] | None:
    """The option that is set by `13 and under` or `before you draw`, with the unit if it is a stake.

    None unless the words are all understood, and set nothing else.
    """
    if len(typed) > _LONGEST_VALUE or any(concept.name in named("plus|hedge") for concept in concepts(typed)):
        return None
    return next((options for options in _readings(key, typed) if key in options), None)
