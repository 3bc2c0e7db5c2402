"""Cards as people type them: `AS`, `as`, `A♠`, `10h`, `Th`, `joker`, apart by spaces, commas or hyphens."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from tonkprint.cards import (
    ACE,
    JOKER,
    KING,
    RANK_CODES,
    RANK_NAMES,
    SUIT_CODES,
    Card,
    Cards,
    card_code,
    make_card,
    rank_of,
)
from tonkprint.engine.actions import Refusal
from tonkprint.engine.game import Game, game_of
from tonkprint.engine.spreads import Spread, read_spread
from tonkprint.errors import CardError
from tonkprint.rules.kinds import quoted
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import counted
from tonkprint.wording.refusals import explain
from tonkprint.wording.voice import Voice, card_names, spoken

_SUIT_LETTERS = str.maketrans(
    {**dict(zip("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", strict=True)), "\ufe0e": None, "\ufe0f": None},
)
_RANKS = {code: rank for rank, code in enumerate(RANK_CODES) if rank != JOKER} | {"T": 10}
_CARD = re.compile(r"JOKER|🃏|(10|[2-9ATJQK])([CDHS])")
_CARD_LIKE = re.compile(r"(?i)[\d♣♦♥♠♧♢♡♤❤🃏]|joker|^\W*(?:[ajqkt][cdhs]\W*)+$|^[-–—\[\]]+$|^[jqk].?$")
_LARGEST_DECK = {"deck.packs": 2, "deck.jokers": 4, "deck.without": []}  # for a deck in the host's own words
_MOST_NAMED = 8  # bad cards in one message


def _why_unreadable(word: str, clean: str) -> str:
    rank, suit = clean[:-1], clean[-1:]
    if clean in _RANKS:
        fix = f"it has no suit; write {clean}S, {clean}H, {clean}D or {clean}C"
    elif rank in _RANKS:
        fix = "the suits are S, H, D and C"
    elif suit in SUIT_CODES and (court := {"1": "A", "11": "J", "12": "Q", "13": "K"}.get(rank)):
        fix = f"there is no {rank}; did you mean {court}{suit}?"
    else:
        fix = "write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in 10H, or joker"
    return f"{quoted(word)} is not a card: {fix}"


def looks_like_a_card(word: str) -> bool:
    """Or like a slip for one, as `15C` does; not like a word of English."""
    return bool(_CARD_LIKE.search(unicodedata.normalize("NFKC", word)))


def _check_for_a_range(text: str) -> None:
    for chain in re.findall(r"[^\s,;\[\]]+", re.sub(r"\s*[-–—]+\s*", "-", text)):
        ends = [_CARD.fullmatch(end.translate(_SUIT_LETTERS).upper()) for end in chain.split("-")]
        if len(ends) == 2 and ends[0] and ends[1] and ends[0][1] and ends[0][2] == ends[1][2]:
            low, high = sorted(_RANKS[end[1]] for end in (ends[0], ends[1]))
            if 1 < high - low < KING - ACE:
                first, last = chain.upper().split("-")
                raise CardError(
                    f"{quoted(chain)} could mean two cards, or every card from one to the other; "
                    f"write “{first} {last}” for two, or else list each card"
                )


def read_cards(text: str) -> Cards:
    """Raises `CardError`, naming each word that is not a card."""
    cards, unreadable, text = [], [], unicodedata.normalize("NFKC", text)
    _check_for_a_range(text)
    for word in re.findall(r"[^\s,;\-–—\[\]]+", text):
        clean = word.translate(_SUIT_LETTERS).upper()
        if not clean or _CARD.sub("", clean):
            unreadable.append(_why_unreadable(word, clean))
            continue
        for match in _CARD.finditer(clean):
            cards.append(make_card(_RANKS[match[1]], SUIT_CODES.index(match[2])) if match[1] else JOKER)
    if unreadable:
        raise CardError("\n".join(list(dict.fromkeys(unreadable))[:_MOST_NAMED]))
    return tuple(cards)


def surplus(game: Game, cards: Iterable[Card]) -> dict[Card, str]:
    """Each card that is named more often than the deck holds it, with the complaint."""
    deck, complaints = Counter(game.deck), {}
    for card, times in Counter(cards).items():
        name = card_code(card) + (f" (the {spoken(card)})" if card != JOKER else "")
        if not deck[card]:
            complaints[card] = f"{name} is not in the deck: these rules use no {RANK_NAMES[rank_of(card)]}s"
        elif times > deck[card]:
            given = "twice" if times == 2 else counted(times, "time")
            complaints[card] = f"{name} is given {given}, but the deck has only {deck[card]}; check the cards"
    return complaints


def read_tabled(voice: Voice, cards: Cards) -> Spread:
    """Cards that are said to lie on the table. Raises `CardError` if they are no spread."""
    spread = read_spread(voice.game, cards)
    if isinstance(spread, Refusal):
        raise CardError(f"{card_names(cards)} cannot be on the table: {explain(voice, spread)}")
    return spread


def read_hands(game: Game, texts: Iterable[str]) -> list[Cards]:
    """Several groups of cards that must all come from one deck."""
    hands, complaints = [], []
    for text in texts:
        try:
            hands.append(read_cards(text))
        except CardError as error:
            complaints.append(str(error))
    deck = game_of(game.rules.changed(_LARGEST_DECK)) if game.rules.reworded([Topic.DECK]) else game
    complaints += surplus(deck, (card for hand in hands for card in hand)).values()
    if complaints:
        raise CardError("\n".join(complaints))
    return hands
