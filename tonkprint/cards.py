"""A card is a small integer, rank × 4 + suit. Twin cards from two decks are the same integer."""

from collections.abc import Iterable

Card = int
Cards = tuple[Card, ...]

JOKER = 0  # both the card and its rank
ACE, KING = 1, 13
RANKS = tuple(range(ACE, KING + 1))
RANK_CODES = ("joker", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = ("joker", "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
SUITS = range(4)
SUIT_CODES = "CDHS"
SPADES = SUIT_CODES.index("S")
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
CARD_SLOTS = range((KING + 1) * 4)  # the indices of a table looked up by card


def make_card(rank: int, suit: int) -> Card:
    return rank * 4 + suit


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def is_red(card: Card) -> bool:
    return SUIT_CODES[suit_of(card)] in "DH"


def bits(cards: Iterable[Card]) -> int:
    """The cards as a bit set, for quick tests of overlap."""
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def without(cards: Iterable[Card], taken: Iterable[Card]) -> list[Card]:
    """`cards` less one copy of each of `taken` that it holds."""
    left = list(cards)
    for card in taken:
        if card in left:
            left.remove(card)
    return left


def card_code(card: Card) -> str:
    """The plain notation, as in `10H`."""
    return "joker" if card == JOKER else RANK_CODES[rank_of(card)] + SUIT_CODES[suit_of(card)]


def card_codes(cards: Iterable[Card]) -> list[str]:
    return [card_code(card) for card in cards]
