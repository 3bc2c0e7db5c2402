"""A host's rules in their own words: what was read, and the table that it makes."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from tonkprint import api
from tonkprint.app.calls import call
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.message import suggested_topics
from tonkprint.rulesfile.message_parts import Understood, Unread
from tonkprint.wording import messages as words
from tonkprint.wording.rulebook import rulebook

PhraseKind = Literal["understood", "question", "unread", "between"]


class KeptAs(TypedDict):
    """As a note, or on a topic: `added` beside tonkprint's rule, or `own` in its place."""

    how: Literal["note", "added", "own"]
    topic: Topic | None


class HostSays(TypedDict):
    """All by id: the choice for each question, the phrases struck out, and the unread pieces to print."""

    chosen: dict[str, str]
    struck: list[str]
    kept: dict[str, KeptAs]


class MessageRun(TypedDict):
    """Joined in order, these are the message."""

    text: str
    kind: PhraseKind


class RuleRead(TypedDict):
    heading: str
    says: str


class PhraseRead(TypedDict):
    """`answers` is the question that was answered to get this. Take it out of `chosen` to ask again."""

    id: str
    text: str
    rules: list[RuleRead]
    answers: str


class PhraseChoice(TypedDict):
    id: str
    label: str


class PhraseQuestion(TypedDict):
    id: str
    text: str
    ask: str
    choices: list[PhraseChoice]


class WayToKeep(TypedDict):
    label: str
    kept: KeptAs


class PhraseUnread(TypedDict):
    """`answers` is the question that was answered with none of its choices, if that is why it is here."""

    id: str
    text: str
    is_struck: bool
    answers: str
    is_kept: bool
    ways: list[WayToKeep]


class MessageRead(TypedDict):
    runs: list[MessageRun]
    understood: list[PhraseRead]
    questions: list[PhraseQuestion]
    unread: list[PhraseUnread]
    cautions: list[str]
    the_rest: str
    text: str


def _runs(reading: api.ReadMessage) -> Iterator[MessageRun]:
    pieces: list[tuple[tuple[int, int], PhraseKind]] = [(u.span, "understood") for u in reading.understood]
    pieces += [(span, "question") for question in reading.questions for span in question.spans]
    pieces += [(piece.span, "unread") for piece in reading.unread]
    done = 0
    for (start, end), kind in sorted(pieces):
        yield {"text": reading.message[done:start], "kind": "between"}
        yield {"text": reading.message[start:end], "kind": kind}
        done = end
    yield {"text": reading.message[done:], "kind": "between"}


def _phrase(phrase: Understood) -> PhraseRead:
    rules: list[RuleRead] = [{"heading": r.heading, "says": r.brief} for r in phrase.rules]
    rules = rules or [{"heading": "", "says": phrase.says}]
    return {"id": phrase.id, "text": phrase.text, "rules": rules, "answers": phrase.answers}


def _unread(piece: Unread) -> PhraseUnread:
    ways: list[WayToKeep] = [{"label": words.AS_A_NOTE, "kept": {"how": "note", "topic": None}}]
    for topic in suggested_topics(piece.text):
        heading = rulebook(Rules()).heading(topic)
        ways.append({"label": words.beside(heading), "kept": {"how": "added", "topic": topic}})
        ways.append({"label": words.in_place_of(heading), "kept": {"how": "own", "topic": topic}})
    return {
        "id": piece.id,
        "text": piece.text,
        "is_struck": piece.is_struck,
        "answers": piece.answers,
        "is_kept": bool(piece.kept),
        "ways": ways,
    }


@call
def read(message: str, says: HostSays) -> MessageRead:
    """Call it again after every tap. `text` is the table's rules so far."""
    kept = {name: api.Keep(way["how"], way["topic"]) for name, way in says["kept"].items()}
    reading = api.read(message, api.Decisions(says["chosen"], says["struck"], kept))
    return {
        "runs": [run for run in _runs(reading) if run["text"]],
        "understood": list(map(_phrase, reading.understood)),
        "questions": [
            {"id": q.id, "text": q.text, "ask": q.ask, "choices": [{"id": r.id, "label": r.label} for r in q.choices]}
            for q in reading.questions
        ],
        "unread": list(map(_unread, reading.unread)),
        "cautions": [caution.explanation for caution in reading.cautions],
        "the_rest": words.THE_REST if reading.understood else words.NOTHING_UNDERSTOOD,
        "text": reading.rules,
    }
