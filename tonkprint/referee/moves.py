"""Reading a move as a script words it."""

import re
from collections.abc import Sequence

from tonkprint.engine.actions import End
from tonkprint.engine.replay import Move, MoveVerb
from tonkprint.errors import CardError
from tonkprint.referee.notation import read_cards
from tonkprint.rules.kinds import quoted
from tonkprint.rules.model import Words
from tonkprint.wording.grammar import Term, listing

_COMMON: dict[MoveVerb, tuple[str, ...]] = {
    "draw": ("draw", "pluck"),
    "take": ("take", "pick up"),
    "spread": ("spread", "meld", "lay down", "lay"),
    "hit": ("hit", "lay off"),
    "discard": ("discard", "throw"),
    "drop": ("drop", "knock"),
    "claim_out": ("go out", "is out", "claim out"),
    "claim_tonk": ("tonk",),
    "claim_tonk_out": ("tonk out", "go out with no discard", "claim out with no discard"),
}
_FILLER = re.compile(
    r"\b(?:from the stock|the top discard|the discard|the upcard|a card|discarding|and discards|the)\b"
)
_END = re.compile(r"\(?\b(?:(?:at|on) )?(?:the )?(top|bottom|high|low)\b(?: end)?(?: of)?\)?")


def _verbs(words: Words) -> dict[str, MoveVerb]:
    own: dict[MoveVerb, str] = {"draw": words.draw, "spread": words.spread, "hit": words.hit, "drop": words.drop}
    pairs = [(word, verb) for verb, common in _COMMON.items() for word in common]
    pairs += [(word, verb) for verb, word in own.items()]  # last, so that the table's meaning wins
    return {form: verb for word, verb in pairs for form in (word, Term(word).does)}


def _longest_start(text: str, starts: Sequence[str]) -> str | None:
    found = [start for start in starts if re.match(re.escape(start) + r"(?![\w’'-])", text)]
    return max(found, key=len, default=None)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def read_move(text: str, names: Sequence[str], words: Words) -> Move:
    """Raises `CardError` for a line that is not a move."""
    line, players, verbs = _folded(text).rstrip(".!"), [_folded(name) for name in names], _verbs(words)
    player = _longest_start(line, players)
    if player is None:
        raise CardError(f"{quoted(text)} does not start with a player; start with {listing(names, 'or')}")
    seat, line = players.index(player), line[len(player) :].lstrip(" :")
    said = _longest_start(line, list(verbs))
    if said is None:
        choices = [Term(word).does for word in (words.draw, "take", words.spread, words.hit, "discard", words.drop)]
        raise CardError(f"{quoted(text)} is not a move; after the name, write {listing(choices, 'or')}")
    verb, rest = verbs[said], line[len(said) :]
    if verb == "hit":
        return _read_hit(seat, rest, text, words)
    cards = read_cards(_FILLER.sub(" ", rest).upper())
    if verb in ("spread", "discard") and not cards:
        raise CardError(f"{quoted(text)} names no card; add it, as in “{names[seat]} {said} 7H”")
    if verb != "spread" and len(cards) > (not verb.startswith("claim")):
        raise CardError(f"{quoted(text)} names too many cards; write one move to a line")
    return Move(seat, verb, cards)


def _read_hit(seat: int, rest: str, text: str, words: Words) -> Move:
    end: End | None = None
    if named := _END.search(rest):
        end = "top" if named[1] in ("top", "high") else "bottom"
        rest = _END.sub(" on ", rest)
    by_owner = re.search(r"['’]s\b", rest)  # as in "on Bo's run"
    texts = [part for part in re.split(r"\b(?:on|onto|to)\b", rest) if part.strip(" ,")]
    parts = [] if by_owner else [read_cards(part.upper()) for part in texts]
    if len(parts) != 2 or not all(parts):
        example = f"{Term(words.hit).does} 10S on JS QS KS"
        raise CardError(
            f"{quoted(text)} needs a card, and the cards of the {words.spread} that it goes on, as in “{example}”"
        )
    return Move(seat, "hit", parts[0], parts[1], end)
