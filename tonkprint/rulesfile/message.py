"""From a message in a host's own words to a rules file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tonkprint.errors import TonkprintError
from tonkprint.phrasebook.options import STAKE, standing
from tonkprint.phrasebook.passages import Passage, passages
from tonkprint.phrasebook.search import topics_asked
from tonkprint.rules.house_kinds import OWN_TOPICS
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.money import is_currency
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.answers import cautions
from tonkprint.rulesfile.house import HouseFile
from tonkprint.rulesfile.message_claims import ClaimsInForce, id_of, topics_of
from tonkprint.rulesfile.message_parts import (
    Decisions,
    OpenQuestion,
    ReadMessage,
    Span,
    Understood,
    Unread,
    as_printed,
    between,
    trimmed,
)
from tonkprint.rulesfile.writing import as_yaml, spell
from tonkprint.wording import messages
from tonkprint.wording.amounts import money
from tonkprint.wording.grammar import cap

LONGEST_MESSAGE = 20_000
_MOST_SUGGESTIONS = 3
_UNIT, _DEAL_WIN = "scoring.unit", "scoring.pays.deal_win"


def suggested_topics(text: str) -> list[Topic]:
    """Where an unread piece might be printed."""
    return [Topic(topic) for topic in topics_asked(text) if topic in OWN_TOPICS][:_MOST_SUGGESTIONS]


def _written(rules: Rules, keys: Sequence[str]) -> dict[str, Any]:
    """A stake in money is written with its sign, as people write it."""
    written = rules.written(keys)
    if _UNIT in written and is_currency(rules.scoring.unit):
        written[STAKE] = money(rules.scoring.stake, written.pop(_UNIT))
    return written


def _understood(message: str, settled: ClaimsInForce, rules: Rules) -> Iterator[Understood]:
    options = settled.options
    holding = {claim[:3] for claim in standing(claim for claims in settled.claims.values() for claim in claims)}
    for passage, claims in sorted(settled.claims.items()):
        held = [claim for claim in claims if claim.key in options and (not claim.soft or claim[:3] in holding)]
        if claims and not held and any(claim.value != "none" for claim in claims):
            continue
        keys = list(dict.fromkeys(claim.key for claim in sorted(held, key=lambda claim: claim.soft)))
        keys += [_UNIT] if STAKE in keys and _UNIT in options else []
        if _DEAL_WIN in options and any(key.startswith("deal.") and key.endswith(("tonk", "tonk_on")) for key in keys):
            keys.append(_DEAL_WIN)
        usual = Rules().options()
        outright = {claim.key for claim in held if not claim.soft} or keys
        shown = [key for key in keys if key in outright or rules.options()[key] != usual[key]]
        topics = topics_of(shown or [claim.key for claim in claims]) or [passage.topic]
        start, end = span = trimmed(message, passage.start, passage.end)
        told, answers = tuple(messages.told(rules, topics)), settled.answers.get(passage, "")
        yield Understood(id_of(passage), span, message[start:end], _written(rules, keys), told, answers)


def _unread(
    message: str, taken: Sequence[Span], set_aside: Mapping[Passage, str], decisions: Decisions
) -> Iterator[Unread]:
    """`set_aside` are the passages that the host has struck out, or has left out in answer to a question."""
    known = {trimmed(message, passage.start, passage.end): passage for passage in set_aside}
    for span in sorted((*known, *between(message, [*taken, *known]))):
        name, answers = (id_of(known[span]), set_aside[known[span]]) if span in known else (f"u{span[0]}", "")
        is_struck = span in known and not answers
        yield Unread(name, span, message[slice(*span)], is_struck, answers, decisions.kept.get(name))


def _kept(unread: Sequence[Unread]) -> dict[str, Any]:
    typed: dict[str, Any] = {}
    for piece in unread:
        if piece.kept:
            text = cap(as_printed(piece.text))
            text += "." if text[-1:].isalnum() else ""
            if piece.kept.how == "note" or piece.kept.topic is None:
                typed.setdefault("notes", []).append(text)
            else:
                table = typed.setdefault(f"{piece.kept.how}_rules", {})
                table[piece.kept.topic] = f"{table.get(piece.kept.topic, '')} {text}".strip()
    kinds = {key: options_of(HouseFile)[key].kind for key in typed}
    try:
        return {key: kind.write(kind.read(typed[key])) for key, kind in kinds.items()}
    except BadValue as error:
        raise TonkprintError(f"what is kept in your own words {error}") from None


def _comments(questions: Sequence[OpenQuestion], unread: Sequence[Unread]) -> Iterator[str]:
    for question in questions:
        yield from ("", f"# “{as_printed(question.text)}”", f"# {as_printed(question.ask)}")
        for reply in question.choices:
            typed = ", ".join(f"{key}: {spell(value)}" for key, value in reply.keys.items())
            yield f"#   - {as_printed(reply.label)}" + (f" ({typed})" if typed else "")
    if left := [piece for piece in unread if not piece.kept]:
        yield from ("", "# Not read. To print any of it, put it under `notes`.")
        yield from (f"#   - {spell(as_printed(piece.text))}" for piece in left)


def read_message(message: str, decisions: Decisions | None = None) -> ReadMessage:
    """Raises `TonkprintError` only if the message, or what is kept of it, is too long."""
    if len(message) > LONGEST_MESSAGE:
        raise TonkprintError(messages.too_long(len(message), LONGEST_MESSAGE))
    decisions, found = decisions or Decisions(), passages(message)
    struck = [passage for passage in found if id_of(passage) in decisions.struck]
    settled = ClaimsInForce([passage for passage in found if id_of(passage) not in decisions.struck], decisions.chosen)
    rules = settled.rules
    understood = tuple(_understood(message, settled, rules))
    questions = []
    for doubt in sorted(settled.doubts, key=lambda doubt: doubt.passages[0].start):
        spans = tuple(trimmed(message, passage.start, passage.end) for passage in doubt.passages)
        text = " … ".join(message[start:end] for start, end in spans)
        questions.append(OpenQuestion(doubt.id, spans, text, doubt.ask, doubt.choices))
    taken = [*(phrase.span for phrase in understood), *(span for question in questions for span in question.spans)]
    unread = list(_unread(message, taken, dict.fromkeys(struck, "") | settled.left_out, decisions))
    written = _written(rules, list(rules.departures(Rules()))) | _kept(unread)
    text = (as_yaml(written) or "extends: classic\n") + "".join(f"{line}\n" for line in _comments(questions, unread))
    return ReadMessage(message, understood, tuple(questions), tuple(unread), text, cautions(Rules(), rules, {}))
