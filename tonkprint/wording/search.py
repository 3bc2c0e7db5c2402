"""Finding the rules that a few words ask about."""

import re
from collections import Counter
from collections.abc import Sequence
from math import log

from tonkprint.wording.grammar import Term, plain
from tonkprint.wording.voice import Voice

_MOST = 5
_NEARLY_AS_GOOD = 0.6
_SAYS_NOTHING = frozenset(
    "a an and are be can do does for how i if in is it me my of on or the to we what when you your".split()  # noqa: SIM905
)


def _stems(voice: Voice, text: str) -> set[str]:
    """The usual word for a thing and the table's own count as one."""
    text = plain(text).casefold()
    for usual, word in voice.rules.words:
        forms = "|".join(map(re.escape, (Term(word).doing, Term(word).does, Term(word).did, Term(word).noun, word)))
        text = re.sub(rf"\b(?:{forms})\b", usual, text)
    words = set(re.findall(r"[^\W_]+", text)) - _SAYS_NOTHING
    return {re.sub(r"(?<=\w\w)(?:(?<=(.))\1)?(?:ing|ed|es|s|e)$", "", word) for word in words}


def best_matches(voice: Voice, query: str, entries: Sequence[tuple[str, str]]) -> list[int]:
    """Indices into `entries`, each a heading and a text. A rare word counts for more, and so does one in a heading."""
    asked = _stems(voice, query)
    found = [(_stems(voice, heading) & asked, _stems(voice, text) & asked) for heading, text in entries]
    uses = Counter(stem for heading, text in found for stem in heading | text)
    scores = [
        sum(log(1 + len(entries) / uses[stem]) * (1.5 if stem in heading else 1) for stem in heading | text)
        for heading, text in found
    ]
    best = sorted((index for index, score in enumerate(scores) if score), key=lambda index: -scores[index])
    return [index for index in best[:_MOST] if scores[index] >= _NEARLY_AS_GOOD * scores[best[0]]]
