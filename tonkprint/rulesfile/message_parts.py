"""The three places in which a message's words end up, and what a host may say about them."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from tonkprint.errors import Clash
from tonkprint.rules.house_kinds import LONGEST_OWN_RULE
from tonkprint.rules.topics import Topic
from tonkprint.wording.messages import AS_USUAL, Told

Span = tuple[int, int]  # indices into the message
_WORD = re.compile(r"\w")
_EDGE = frozenset(" \t\r\n\u00a0\u2028\u2029\ufeff,;:.…-–—•·*>")
_SENTENCE_END = re.compile(r"(?<=[^\s\d][.!?])\s+(?![a-z\s])|(?<=\d[.!?]) +(?=[A-Z])|[\r\n]\s*+(?![a-z])")


class Understood(NamedTuple):
    id: str
    span: Span
    text: str
    keys: dict[str, Any]  # the options that it sets, as they are written in a file
    rules: tuple[Told, ...]
    answers: str  # the question whose answer made it understood, if any

    @property
    def says(self) -> str:
        return " ".join(rule.full for rule in self.rules) or AS_USUAL


class Reply(NamedTuple):
    """One answer to a question."""

    id: str
    label: str
    keys: dict[str, Any]


class OpenQuestion(NamedTuple):
    id: str
    spans: tuple[Span, ...]  # several, where phrases are at odds with each other
    text: str
    ask: str
    choices: tuple[Reply, ...]


class Keep(NamedTuple):
    """How an unread piece is printed: as a note, or on a topic, beside tonkprint's rule or in its place."""

    how: Literal["note", "added", "own"] = "note"
    topic: Topic | None = None


class Unread(NamedTuple):
    id: str
    span: Span
    text: str
    is_struck: bool  # it was understood, and the host has struck that out
    answers: str  # the question that was answered with none of its readings, if any
    kept: Keep | None


class Decisions(NamedTuple):
    """What the host has said so far. An id that no longer comes up is passed over."""

    chosen: Mapping[str, str] = MappingProxyType({})  # a reply's id, by its question's
    struck: Collection[str] = ()
    kept: Mapping[str, Keep] = MappingProxyType({})


class ReadMessage(NamedTuple):
    message: str
    understood: tuple[Understood, ...]
    questions: tuple[OpenQuestion, ...]
    unread: tuple[Unread, ...]
    rules: str  # the rules file so far
    cautions: tuple[Clash, ...]  # the rules make a game, but perhaps not the one that was meant

    @property
    def data(self) -> dict[str, Any]:
        """As `--json` prints it."""
        return {
            "understood": [
                {"text": u.text, "span": list(u.span), "keys": u.keys, "says": u.says} for u in self.understood
            ],
            "questions": [
                {
                    "text": question.text,
                    "spans": list(map(list, question.spans)),
                    "ask": question.ask,
                    "choices": [{"says": reply.label, "keys": reply.keys} for reply in question.choices],
                }
                for question in self.questions
            ],
            "unread": [piece.text for piece in self.unread],
            "rules": self.rules,
        }


def trimmed(message: str, start: int, end: int) -> Span:
    """Less the spaces and stops at either end. The point of `.25` is no stop."""
    while start < end and (message[start] in _EDGE or message[start] in "!?)"):
        if re.match(r"\.\d", message[start : start + 2]):
            break
        start += 1
    while start < end and (message[end - 1] in _EDGE or message[end - 1] == "("):
        end -= 1
    return start, end


def _sentences(message: str, start: int, end: int) -> Iterator[Span]:
    for stop in (*(match.end() for match in _SENTENCE_END.finditer(message, start, end)), end):
        while stop - start > LONGEST_OWN_RULE:
            space = max(message.rfind(blank, start + 1, start + LONGEST_OWN_RULE) for blank in " \n")
            cut = space if space > 0 else start + LONGEST_OWN_RULE
            yield start, cut
            start = cut
        yield start, stop
        start = stop


def between(message: str, spans: Sequence[Span]) -> Iterator[Span]:
    """The rest of the message, a sentence at a time, each short enough to be kept as a rule."""
    edges = [0, *(edge for span in sorted(spans) for edge in span), len(message)]
    for gap in zip(edges[::2], edges[1::2], strict=True):
        pieces = (trimmed(message, *sentence) for sentence in _sentences(message, *gap))
        yield from (piece for piece in pieces if _WORD.search(message, *piece))


def as_printed(text: str) -> str:
    """On one line, with nothing that a rules file refuses."""
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text).split())
