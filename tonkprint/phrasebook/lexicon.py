"""Tokens to concepts, by the longest phrase in data/words."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any

from tonkprint.phrasebook.notation import Concept, lines, literal
from tonkprint.phrasebook.spelling import Speller
from tonkprint.phrasebook.tokens import Token, tokens

_ARTICLES = ("a", "an", "the", "da", "tha")  # passed over inside a phrase that does not name them
HEADING, LINE = "heading", "line"  # the values of a colon, and of the stop at the end of a line
_MEANING = ""  # the key under which a branch of the tree keeps what the phrase so far means
_Tree = dict[str, Any]
_Senses = tuple[tuple[str, Any], ...]


def spelled_out(pattern: str) -> Iterator[list[str]]:
    """`go|come [on] down` is four phrases. An underscore joins the words of one alternative."""
    parts = [
        [*part.strip("[]").split("|"), ""] if part.startswith("[") else part.split("|") for part in pattern.split()
    ]
    for choice in product(*parts):
        yield " ".join(choice).replace("_", " ").split()


def entries(files: str = "*") -> Iterator[tuple[_Senses, list[str]]]:
    for line in lines(f"words/{files}.txt"):
        head, _, patterns = line.partition(": ")
        parts = (sense.partition("=") for sense in head.split() if sense != "-")
        senses = tuple((name, literal(value) if value else None) for name, _, value in parts)
        for pattern in patterns.split(", "):
            for words in spelled_out(pattern):
                yield senses, words


@cache
def _book() -> tuple[_Tree, Speller]:
    tree: _Tree = {}
    known, meaningful = set[str](), set[str]()
    for senses, words in entries():
        branch = tree
        for word in words:
            branch = branch.setdefault(word, {})
        branch[_MEANING] = senses
        known.update(words)
        meaningful.update(words if senses and senses[0][0] not in ("unknown", "occasion", "place", "kin") else ())
    return tree, Speller(known, meaningful)


@lru_cache(maxsize=4096)
def _forms(text: str, number: object) -> tuple[str, ...]:
    return _book()[1].forms(text) if number is None else (text, str(number))


def _longest(found: Sequence[Token], first: int) -> tuple[int, _Senses] | None:
    branches, best = [_book()[0]], None
    for at in range(first, len(found)):
        token = found[at]
        further = [branch[form] for branch in branches for form in _forms(token.text, token.number) if form in branch]
        if meant := [branch[_MEANING] for branch in further if _MEANING in branch]:
            best = at + 1, meant[0]
        if at > first and token.text in _ARTICLES and found[at - 1].text not in _ARTICLES:
            further += branches
        if not (branches := further):
            break
    return best


def _by_itself(token: Token) -> _Senses:
    if token.number is not None:
        return (("number", token.number),)
    if token.text in (":", "\n"):
        return (("comma", HEADING),) if token.text == ":" else (("stop", LINE),)
    if token.kind == "mark":  # a dash, a bracket or an emoji parts two clauses as a comma does
        return (("comma", None),)
    return (("unknown", None),)


def concepts(text: str) -> list[Concept]:
    """With a stop at each end. A word that means nothing, such as “the”, gives none."""
    found, at = tokens(text), 0
    made = [Concept("stop", None, 0, 0)]
    while at < len(found):
        after, senses = _longest(found, at) or (at + 1, _by_itself(found[at]))
        made += [Concept(name, value, found[at].start, found[after - 1].end) for name, value in senses]
        at = after
    return [*made, Concept("stop", None, len(text), len(text))]
