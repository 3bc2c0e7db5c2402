"""Moves as people word them: every word has its meaning, or is reported."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import cards
from tonkprint import api
from tonkprint.engine.replay import Move
from tonkprint.referee.moves import read_moves
from tonkprint.rules.model import Words


def read(line):
    return read_moves(line, ["Ann", "Bo"], Words())


def move(verb, named="", on="", end=None, seat=0):
    return Move(seat, verb, cards(named), cards(on), end)


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("Ann draws the discard", [move("take")]),
        ("Ann draws the upcard", [move("take")]),
        ("Ann draws the top discard, 4H", [move("take", "4H")._replace(depth=0)]),
        ("Ann draws from the discard pile", [move("take")]),
        ("Ann takes a card from the stock", [move("draw")]),
        ("Ann picks up 7S off the top of the deck", [move("draw", "7S")]),
        ("Ann draws from the deck", [move("draw")]),
        ("Ann draws a card.", [move("draw")]),
        ("Ann draws and discards 3C", [move("draw"), move("discard", "3C")]),
        ("Ann draws, discarding the 3C", [move("draw"), move("discard", "3C")]),
        ("Ann takes the discard and discards 3C", [move("take"), move("discard", "3C")]),
        ("Ann discards 3C, then Bo drops", [move("discard", "3C"), move("drop", seat=1)]),
        ("Ann knocks discarding 2S", [move("drop", "2S")]),
        ("Ann takes the second discard", [move("take")._replace(depth=1)]),
        ("Ann eats the discard", [move("eat")]),
        ("Ann slaps on 5H 6H 7H and discards 2S", [move("slap", "", "5H 6H 7H"), move("discard", "2S")]),
        ("Ann slaps 8H on 5H 6H 7H", [move("slap", "8H", "5H 6H 7H")]),
        ("Ann spreads 7H, 7D and 7C", [move("spread", "7H 7D 7C")]),
        ("Ann spreads 7H 7D 7C and 4S 5S 6S", [move("spread", "7H 7D 7C"), move("spread", "4S 5S 6S")]),
        ("Ann hits joker on the bottom of 5H 6H 7H", [move("hit", "joker", "5H 6H 7H", "bottom")]),
        ("Ann lays off 8H and 9H on 5H-6H-7H and goes out", [move("hit", "8H 9H", "5H 6H 7H"), move("claim_out")]),
    ],
)
def test_wordings(line, moves):
    assert read(line) == moves


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Ann takes a card", "could mean either pile"),
        ("Ann draws the discard from the stock", "could mean either pile"),
        ("Ann draws twice", "“twice”"),
        ("Ann discards 3C from the stock", "“from”"),
        ("Ann drops the discard", "“discard”"),
        ("Ann hits 2S on 5H 6H 7H at the top at the bottom", "“at”"),
        ("Ann spreads 4H-7H", "could mean two cards"),
        ("Ann goes out discarding 2S", "“discarding”"),
    ],
)
def test_what_is_not_understood_is_reported(line, said):
    with pytest.raises(api.CardError, match=said):
        read(line)


LINES = [
    "Ann draws",
    "Ann draws 7S from the stock",
    "Ann takes the top discard",
    "Ann spreads 7H 7D 7C",
    "Ann hits 8H on 5H 6H 7H",
    "Ann draws a card and discards 3C",
    "Ann knocks discarding 2S",
    "Ann goes out",
]
# What must be true of the moves if a line with these words in it is accepted at all.
MEANINGS = {
    "from the stock": lambda moves: any(made.verb == "draw" for made in moves),
    "deck": lambda moves: any(made.verb == "draw" for made in moves),
    "the upcard": lambda moves: any(made.verb == "take" for made in moves),
    "discard": lambda moves: any(made.verb in ("take", "discard") for made in moves),
    "and discards KD": lambda moves: any(made.cards == cards("KD") for made in moves),
    "and drops": lambda moves: any(made.verb == "drop" for made in moves),
    "QC": lambda moves: any(cards("QC")[0] in made.cards + made.on for made in moves),
    "bottom": lambda moves: any(made.end == "bottom" for made in moves),
    "Bo": lambda moves: any(made.seat == 1 for made in moves),
    **dict.fromkeys(("not", "twice", "two", "or", "3", "again", "face down"), lambda moves: False),
    "second": lambda moves: moves[0].depth == 1,
}


@settings(max_examples=1500)
@given(st.sampled_from(LINES), st.sampled_from(list(MEANINGS)), st.integers(0, 7), st.booleans())
def test_no_word_put_into_a_move_is_ignored(line, word, place, swapped):
    words = line.split()
    words[place : place + swapped] = [word]
    try:
        moves = read(" ".join(words))
    except api.CardError:
        return
    assert MEANINGS[word](moves), words
