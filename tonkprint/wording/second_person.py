"""The rulings speak of players by name. In practice one of them is the reader, and is called "you"."""

import re

from tonkprint.wording.grammar import BOLD, END_BOLD, Term
from tonkprint.wording.voice import Voice

YOU = "\x04"  # goes in place of a name; no name can hold it

_VERBS = ("hold", "win", "tonk", "go", "pay", "add", "take", "score", "get", "discard", "eat", "slap", "pass", "want")
_IRREGULAR = {"has": "have", "hasn’t": "haven’t", "doesn’t": "don’t", "is": "are", "deals": "deal"}
_SENTENCE_START = re.compile(rf"(^|[.?!]{END_BOLD}? )({BOLD}?){YOU}")


def to_you(voice: Voice, text: str) -> str:
    """Makes `YOU drops and wins` read "You drop and win"."""
    terms = (*map(Term, _VERBS), voice.drop, voice.hit, voice.spread, voice.draw)
    forms = _IRREGULAR | {term.does: term.word for term in terms}
    verb = rf"(?:{'|'.join(map(re.escape, sorted(forms, key=len, reverse=True)))})(?![\w’])"

    def agreed(clause: re.Match[str]) -> str:
        told = re.sub(rf"(?:(?<={YOU} )|(?<= and )){verb}", lambda found: forms[found[0]], clause[0])
        return told.replace(" their own ", " your own ")

    text = re.sub(rf"{YOU} {verb}[^.,:;!]*", agreed, text).replace(f"{YOU}’s", f"{YOU}r")
    return _SENTENCE_START.sub(r"\1\2You", text).replace(YOU, "you")
