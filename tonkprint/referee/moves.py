"""Reading a line of a script as moves. Every word is given its meaning, or else reported."""

import re
from collections.abc import Iterable, Sequence

from tonkprint.cards import Cards
from tonkprint.engine.actions import End
from tonkprint.engine.replay import Move, MoveVerb
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.errors import CardError
from tonkprint.referee.notation import looks_like_a_card, read_cards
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
    "eat": ("eat",),
    "slap": ("slap",),
    "stop": ("pass",),
    "claim_out": ("go out", "is out", "claim out"),
    "claim_tonk": ("tonk",),
    "claim_tonk_out": ("tonk out", "go out with no discard", "claim out with no discard"),
}
_WORD_END = r"(?![\w’'-])"
_JOINER = r"(?:\s?[,;.]\s?(?:and )?(?:then )?| and (?:then )?| then )"
_FROM = r"(?:from|off) (?:the )?(?:top of the )?"
_STOCK = re.compile(rf"\b{_FROM}(?:stock(?: ?pile)?|deck|pack|draw pile)\b")
_PILE = re.compile(rf"\b(?:{_FROM}(?:discard pile|discards?)|(?:the )?(?:top )?(?:discard|up[ -]?card))\b")
_SECOND = re.compile(r"\b(?:the )?second discard\b")
_SOME_CARD = re.compile(r"\b(?:a|one|the top|the next) card\b")
_END = re.compile(r"\(?\b(?:(?:at|on) )?(?:the )?(top|bottom|high|low)\b(?: end)?(?: of)?\)?")


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _any_of(phrases: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))


class _Line:
    def __init__(self, text: str, names: Sequence[str], words: Words) -> None:
        self.text, self.names, self.words = text, names, words
        self.players = [_folded(name) for name in names]
        own: dict[MoveVerb, str] = {"draw": words.draw, "spread": words.spread, "hit": words.hit, "drop": words.drop}
        pairs = [(word, verb) for verb, common in _COMMON.items() for word in common]
        pairs += [(word, verb) for verb, word in own.items()]  # last, so that the table's meaning wins
        self.verbs = {form: verb for word, verb in pairs for form in (word, Term(word).does)}

    def error(self, cause: str) -> CardError:
        return CardError(f"{quoted(self.text)} {cause}")

    def moves(self) -> list[Move]:
        player = rf"(?P<player>{_any_of(self.players)}){_WORD_END}[ :]*"
        verb = rf"(?P<verb>{_any_of(self.verbs)}){_WORD_END}"
        line = _folded(self.text).rstrip(".!")
        if not re.match(player, line):
            raise self.error(f"does not start with a player; start with {listing(self.names, 'or')}")
        start = re.match(player + verb, line)
        if start is None:
            words = self.words
            known = [Term(word).does for word in (words.draw, "take", words.spread, words.hit, "discard", words.drop)]
            raise self.error(f"is not a move; after the name, write {listing(known, 'or')}")
        moves, seat, following = [], 0, re.compile(f"{_JOINER}(?:{player})?{verb}")
        while start:
            seat = self.players.index(start["player"]) if start["player"] else seat
            after = following.search(line, start.end())
            moves += self._clause(seat, start["verb"], line[start.end() : after.start() if after else None])
            start = after
        return moves

    def _clause(self, seat: int, said: str, rest: str) -> list[Move]:
        verb = self.verbs[said]
        if verb.startswith("claim") or verb == "stop":
            return [Move(seat, verb, self._cards(rest, said, most=0))]
        rest, discarding, thrown = rest.partition(" discarding")
        discard = self._clause(seat, "discard", thrown) if discarding else []
        match verb:
            case "draw" | "take":
                return [self._pick_up(seat, said, rest), *discard]
            case "hit":
                return [self._hit(seat, said, rest), *discard]
            case "eat":
                return [Move(seat, verb, self._cards(_PILE.sub(" ", rest, count=1), said, most=1)), *discard]
            case "slap":
                return [self._hit(seat, said, _PILE.sub(" ", rest, count=1)), *discard]
            case "spread":
                return [*(Move(seat, verb, cards) for cards in self._spreads(said, rest)), *discard]
            case "drop" if discard:
                self._cards(rest, said, most=0)
                return [discard[0]._replace(verb="drop"), *discard[1:]]
        cards = self._cards(rest, said, most=1)
        if verb == "discard" and not cards:
            raise self.error(f"names no card; add it, as in “{self.names[seat]} {said} 7H”")
        return [Move(seat, verb, cards), *discard]

    def _cards(self, text: str, said: str, most: int | None = None) -> Cards:
        text = re.sub(r"\b(?:the|and) (?=\S)", " ", text)
        words = re.findall(r"[^\s,;]+", text)
        if stray := next((word for word in words if not looks_like_a_card(word)), None):
            raise self.error(f"has the word {quoted(stray)}, which means nothing after “{said}”; delete or reword it")
        cards = read_cards(text.upper())
        if most is not None and len(cards) > most:
            raise self.error("names too many cards; write one move to a line")
        return cards

    def _pick_up(self, seat: int, said: str, rest: str) -> Move:
        """Where the line says which pile, that decides, whatever its verb."""
        depth = 1 if _SECOND.search(rest) else 0 if re.search(r"\btop (?:discard|of)\b", rest) else None
        rest = _SECOND.sub("the discard", rest, count=1)
        rest, from_stock = _STOCK.subn(" ", rest, count=1)
        rest, from_pile = _PILE.subn(" ", rest, count=1)
        rest, some_card = _SOME_CARD.subn(" ", rest, count=1)
        cards, verb = self._cards(rest, said, most=1), self.verbs[said]
        if from_stock == from_pile and (from_stock or (some_card and verb == "take")):
            name, draws = self.names[seat], Term(self.words.draw).does
            raise self.error(f"could mean either pile; write “{name} {draws}” or “{name} takes the discard”")
        verb = "draw" if from_stock else "take" if from_pile else verb
        return Move(seat, verb, cards, depth=depth if verb == "take" else None)

    def _spreads(self, said: str, rest: str) -> list[Cards]:
        """`and` joins the cards of one spread, or two whole spreads."""
        parts = [self._cards(part, said) for part in rest.split(" and ")]
        if not any(parts):
            raise self.error(f"names no card; add them, as in “{self.names[0]} {said} 7H 8H 9H”")
        return parts if all(len(part) >= SMALLEST_SPREAD for part in parts) else [sum(parts, ())]

    def _hit(self, seat: int, said: str, rest: str) -> Move:
        end: End | None = None
        if named := _END.search(rest):
            end = "top" if named[1] in ("top", "high") else "bottom"
            rest = _END.sub(" on ", rest, count=1)
        by_owner = re.search(r"['’]s\b", rest)  # as in "on Bo's run"
        texts = [part for part in re.split(r"\b(?:on|onto|to)\b", rest) if part.strip(" ,")]
        parts = [] if by_owner else [self._cards(part, said) for part in texts]
        verb = self.verbs[said]
        if verb == "slap" and len(parts) == 1 and re.match(r"\s*(?:on|onto|to)\b", rest):
            parts.insert(0, ())
        if len(parts) != 2 or not parts[1] or (len(parts[0]) > 1 if verb == "slap" else not parts[0]):
            example = f"{said} 10S on JS QS KS"
            raise self.error(
                f"needs a card, and the cards of the {self.words.spread} that it goes on, as in “{example}”"
            )
        return Move(seat, verb, parts[0], parts[1], end)


def read_moves(text: str, names: Sequence[str], words: Words) -> list[Move]:
    """Raises `CardError` for a line that is not wholly made of moves."""
    return _Line(text, names, words).moves()
