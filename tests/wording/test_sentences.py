"""Whatever states a rule outside the rulebook has a topic, and a position that bears it out.

As in the table of claims, a row is worked out from the rules. Numbers are not part of what makes a sentence new.
"""

import re

import pytest

from tests.helpers import BUNDLED, cards, game, playable_rules, rules, words_on
from tests.wording.claims import (
    DULL,
    FIFTY,
    FORTY_EIGHT,
    GOES_OUT,
    HIGH,
    LOW,
    NINE,
    POINTS,
    POT,
    RACE,
    RUN,
    TONKS_OUT,
    TWOS,
    after_a_hit,
)
from tests.wording.positions import count, dealt, drop, laid, match, play, totals
from tonkprint import api
from tonkprint.engine.legality import hit_spread
from tonkprint.engine.spreads import read_spread
from tonkprint.events.tournament import adds_up_to_zero
from tonkprint.rules.kinds import NUMBER_WORDS
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import advice, starter
from tonkprint.wording.event import EventWords
from tonkprint.wording.grammar import on_one_line, plain
from tonkprint.wording.pages import PageWords
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice

HIDDEN, FREE = "spreads: {lay: at_showdown}", "spreads: {in_hand: free}"
A_TURN = play(f"5H 6H 7H {LOW} | {HIGH}", "A take; A spread 5H 6H 7H; A discard KC; B draw")
HITS_B = play(f"{HIGH} | {LOW}", "A take; A hit 8H", RUN)
WON, BEATEN, TIED = (drop(4, 9), "drop A: 1 -1"), (drop(9, 4), "caught B: -3 3"), (drop(9, 9), "caught B: -3 3")
OUT = GOES_OUT, "out A: 2 -1 -1"
MATCHED = play("KS KH KD 9C | 2S 3D 4C AH", "A drop"), "drop A: 1 -1"
WINS_BY = "Add up each player’s scores. The {} total wins."
CIRCLE = "Copy each slip’s scores to the standings. There, circle the {} from each table, and any that ties it."
STILL_TIED = "Still tied? The {} score in a single round played takes it. If that ties too, share the place."
STOPS_AT = (
    "The whole table stops after the hand in which anyone reaches 100{}. That’s the round, even if it ends in a tie."
)
ROUND = "{}: that’s the round, even if it ends in a tie."

# fmt: off
ROWS = [
    # Under the title, and read aloud
    ("", "Empty your hand, or drop when you’re lowest.", *OUT, *WON),
    (HIDDEN, "Match up your cards, and drop when you’re lowest.", *MATCHED),
    ("own_rules: {out: Ask.}", "Drop when you’re lowest.", *WON),
    ("own_rules: {good_drop: Ask.}", "Empty your hand.", *OUT),
    ("", "You want low cards, and few of them.", count("AS 2D"), 3, count("AS 2D KC"), 13, *WON),
    (HIDDEN, "You want cards that go together, and low ones for the rest.", *MATCHED),
    ("", "Each turn you pick up a card, lay down cards that go together, and throw one away.", A_TURN, "ok"),
    (HIDDEN, "Each turn you pick up a card and throw one away. Keep your hand hidden.",
     A_TURN, "move 2: not_until_a_drop", play(f"{LOW} | {HIGH}", "A idle; B draw"), "ok"),
    ("", "Get rid of all your cards and you win.", *OUT, TONKS_OUT, "tonk_out A: 4 -2 -2"),
    ("", "When you think you’re lowest, you can stop the hand: that’s called dropping.",
     play(f"{LOW} | {HIGH}", "A drop"), "drop A: 1 -1"),
    ("", "If anyone ties or beats you, you’re caught.", *BEATEN, *TIED),
    ("drop: {tie: wins}", "If anyone beats you, you’re caught.", *BEATEN, drop(9, 9), "drop A: 1 -1"),
    (TWOS, "2s are wild.", laid("KS KH 2D"), "set"),
    ("", "Now add up your hand. If it makes 49 or 50, say “Tonk!”",
     dealt(f"{FIFTY} | {DULL}"), "deal_win A: 2 -2", dealt(f"{FORTY_EIGHT} | {DULL}"), "ok"),
    ("deal: {low_tonk: 9, tonk_on: none}", "Now add up your hand. If it makes 9 or less, say “Tonk!”",
     dealt(f"{NINE} | {DULL}"), "deal_win A: 2 -2", dealt(f"AC AD AH 3S 4C | {DULL}"), "ok"),
    ("deal: {low_tonk: 9}", "Now add up your hand. If it makes 49 or 50, or 9 or less, say “Tonk!”",
     dealt(f"{NINE} | {FIFTY}"), "wash: 0 0"),
    ("deal: {values: {ace: 11}}",
     "Now add up your hand. For this total only, an ace counts 11. If it makes 49 or 50, say “Tonk!”",
     dealt(f"AS KS KH QS 9D | {DULL}"), "deal_win A: 2 -2", count("AS"), 1),

    # Questions and tips. test_advice.py has the rules under which each is left out.
    ("", "Your hand makes 49 later on. Is that a tonk? No. Only the hand you’re dealt can win that way.",
     play(f"KS QS JS 9D 2C | {LOW}", "A take; A discard 2C"), "ok"),
    ("", "Can you take a card from under the top discard? No.",
     play(f"{LOW} | 4S", "A take @1", pile="3C KC"), "buried"),
    ("open_discards: 2", "Can you take a card from under the top two discards? No.",
     play(f"{LOW} | 4S", "A take @1", pile="5C 3C KC"), "ok",
     play(f"{LOW} | 4S", "A take @2", pile="5C 3C KC"), "buried"),
    ("", "Do you fill your hand back up after a spread? No. A short hand is what you want.",
     play(f"KS KH 4D 5D | {LOW}", "A take; A spread KS KH KC; A draw"), "already_drawn"),
    ("spreads: {ace: high_or_low}", "Is K-A-2 a run? No. A run never turns the corner.",
     laid("KS AS 2S"), "around_the_corner"),
    (TWOS + ", values: {2: 25}", "What does a leftover wild count? Its own value. 2s count 25.", count("2S"), 25),
    ("", "You hit your own spread. Do you have to wait? No.",
     play(f"8H 2S | {HIGH}", "A take; A hit 8H; A discard KC; B idle; A drop", "A 5H 6H 7H"), "drop A: 1 -1"),
    ("", "Can you go out during a wait? Yes. A wait never stops you from emptying your hand.",
     play(f"{HIGH} | KH KD", "A draw; A hit 8H; A discard KS; B take; B spread KH KD KS", RUN), "tonk_out B: -2 2"),
    ("", "Shed what counts most. Keep a costly card only if it’s close to a spread.",
     play("KS | 9D", "A drop"), "caught B: -3 3",
     play("KS | 9D", "A take; A discard KS; B drop", pile="2C"), "caught A: 3 -3"),
    ("", "Watch the short hands. Think twice before you drop against someone who has only a card or two.",
     play("AS 2S 3D 4C AH | KD", "A drop"), "caught B: -3 3"),
    ("drop: {wait_after_hit: 2}", "Hit to block. One card on a low player’s spread buys you two turns.",
     after_a_hit("B idle; A idle; B drop"), "wait_after_hit", after_a_hit("B idle; A idle; B idle; A idle; B drop"),
     "drop B: -1 1"),
    ("", "Look for a tonk out. It’s worth more than going out with a discard.", *OUT, TONKS_OUT, "tonk_out A: 4 -2 -2"),
    (TWOS, "Hang on to wilds. One turns a high pair into a spread.", laid("KS KH 2D"), "set"),
    ("", "Watch what the next player takes. Don’t throw them a card that goes with it.",
     play("KD 4S | KS KH", "A draw; A discard KD; B take; B spread KS KH KD"), "tonk_out B: -2 2"),

    # The glossary, and other games
    ("", "count what the cards in your hand add up to", count("KS KH KD 2C"), 32),
    (HIDDEN, "count what the cards in your hand add up to, leaving out spreads", count("KS KH KD 2C"), 2),
    ("", "drop stop the hand and claim the lowest count", *WON, *BEATEN),
    ("", "run cards in order in one suit", laid("5H 6H 7H"), "run", laid("5H 6H 8H"), "gap", laid("5H 6H 7S"), "mixed"),
    ("", "set cards of one rank", laid("5H 5S 5D"), "set", laid("5H 5S 6D"), "mixed"),
    ("", "spread a set or a run", laid("5H 5S 5D"), "set", laid("5H 6H 7H"), "run"),
    ("", "hit add a card to a spread on the table", HITS_B, "ok"),
    (TWOS, "wild a card that can stand for any other", laid("KS KH 2D"), "set", laid("5H 2S 7H"), "run"),
    ("", "Gin rummy keeps your cards hidden to the end. Here you lay spreads as you go.", A_TURN, "ok"),
    ("", "31 is about a high total in one suit. Here you want a low one, in any suits.", *WON, count("AS 2D"), 3),
    (f"{POINTS}}}", "Rummy 500 scores what you lay down. Here spreads score nothing.",
     play("2S | 9D", "A drop", "A KS KH KD"), "drop A: 2 9"),

    # The starter
    ("", "Take one card.", play(f"{LOW} | 4S", "A draw; A take"), "already_drawn"),
    ("", "Either pile will do.", play(f"{LOW} | 4S", "A draw"), "ok", play(f"{LOW} | 4S", "A take"), "ok"),
    ("taken_discard: must_table", "Take a discard only to play it now.",
     play(f"{LOW} | 4S", "A take"), "cannot_table", play("KS KH 2D | 4S", "A take"), "ok"),
    ("", "Lay down three or more that match.", A_TURN, "ok", laid("5H 6H"), "too_few_cards"),
    (HIDDEN, "Collect three or more that match.", count("KS KH KD 2C"), 2, count("KS KH 2C"), 22),
    ("", "Add a card that fits any spread.", HITS_B, "ok", play("KD 2S | 4S", "A draw; A hit KD", "B KS KH KC"), "ok"),
    ("spreads: {hit_on: runs}", "Add a card that fits a run.",
     HITS_B, "ok", play("KD 2S | 4S", "A draw; A hit KD", "B KS KH KC"), "hit_runs_only"),
    ("spreads: {hit_on: own}", "Add a card that fits your own spread.",
     HITS_B, "hit_own_only", play(f"{HIGH} | {LOW}", "A take; A hit 8H", "A 5H 6H 7H"), "ok"),
    ("", "Throw one card away.", play(f"{LOW} | 4S", "A take; A discard AC 2D"), "one_card"),
    (TWOS, "2s can stand for any card.", laid("KS KH 2D"), "set"),
    ("", "No cards left? You win!", *OUT),
    ("", "Dealt 49 or 50 in all? That’s a tonk: you win at once!", dealt(f"{FIFTY} | {DULL}"), "deal_win A: 2 -2"),
    ("deal: {low_tonk: 9, tonk_on: none}", "Dealt 9 or less in all? That’s a tonk: you win at once!",
     dealt(f"{NINE} | {DULL}"), "deal_win A: 2 -2"),
    ("deal: {low_tonk: 9}", "Dealt 49 or 50, or 9 or less in all? That’s a tonk: you win at once!",
     dealt(f"{NINE} | {DULL}"), "deal_win A: 2 -2", dealt(f"{FIFTY} | {DULL}"), "deal_win A: 2 -2"),
    ("deal: {values: {ace: 11}}", "Dealt 49 or 50 in all? That’s a tonk: you win at once! For this, an ace counts 11.",
     dealt(f"AS KS KH QS 9D | {DULL}"), "deal_win A: 2 -2"),
    ("deal: {tonk_on: none}", "Last card played, no discard: that’s a tonk out.", TONKS_OUT, "tonk_out A: 4 -2 -2"),
    ("deal: {tonk_on: none}, tonk_out: spread_last", "Last cards laid as a spread: that’s a tonk out.",
     TONKS_OUT, "tonk_out A: 4 -2 -2"),
    ("deal: {tonk_on: none}, tonk_out: two_spreads",
     "Last cards laid as your second or later spread: that’s a tonk out.", TONKS_OUT, "out A: 2 -1 -1"),
    ("", "Think you’re lowest? Add up your hand.", count("KS KH KD 2C"), 32),
    (FREE, "Think you’re lowest? Add up the cards that don’t match.", count("KS KH KD 2C"), 2),
    ("", "Everyone shows.", play(f"{LOW} | {HIGH}", "A drop"), "drop A: 1 -1"),
    ("drop: {others_get_last_turn: yes}", "The others get a last chance.",
     play(f"{LOW} | {HIGH}", "A drop; B draw"), "ok"),
    ("", "The lowest wins.", *WON, *BEATEN),
    ("", "If anyone ties or beats you, you lose.", *BEATEN, *TIED),
    ("drop: {tie: wash}", "If anyone beats you, you lose.", *BEATEN, drop(9, 9), "wash: 0 0"),

    # The pad
    ("", "Bring something to pay with, or a pen and the score pad.", *WON),
    (f"{POINTS}}}", "Bring a pen and the score pad.", drop(4, 9), "drop A: 4 9"),
    (f"{RACE}}}", "Bring a pen, to mark who wins.", drop(4, 9), "drop A: 1 0"),
    ("", "Write each gain or loss, then the new total. Every row adds up to 0.",
     drop(9, 5, 5), "caught BC: -6 3 3", totals((1, 5), (1, 5)), (2, -2)),
    (f"{POT}}}", "Write each gain or loss, ante included, then the new total, and what’s left in the pot.",
     totals((5, 5)), (-1, -1), totals((5, 5), (1, 5)), (2, -2)),
    (f"{POINTS}}}", "Write what each player adds, then the new total.", totals((1, 5), (2, 9)), (3, 14)),
    (f"{RACE}}}", "Check a box for each win.", totals((1, 5), (2, 9)), (2, 0)),

    # A tournament's papers
    *(("", sentence.format("highest"), totals((1, 5)), (1, -1)) for sentence in (CIRCLE, STILL_TIED)),
    (f"{RACE}}}", WINS_BY.format("highest"), totals((1, 5)), (1, 0)),
    ("", WINS_BY.format("highest") + " A round that someone didn’t play counts as 0.", totals((1, 5)), (1, -1)),
    (f"{POINTS}}}", STOPS_AT.format(""), totals((1, 60), (1, 40)), (2, 100)),
    (f"{POINTS}, hands: 2}}", STOPS_AT.format(", or after 2 hands if that’s sooner"),
     match((1, 5), (1, 5)), "A won"),
    *((f"{POINTS}}}", sentence.format("lowest"), totals((1, 5)), (1, 5)) for sentence in (WINS_BY, CIRCLE, STILL_TIED)),
    ("", "A round lasts until the host calls time. Then finish the hand.", match(*[(1, 5)] * 30), "AB play on"),
    ("scoring: {hands: 2}", ROUND.format("Stop after 2 hands"), match((1, 5), (5, 1)), "AB won"),
    ("scoring: {hands: 2}", "The spare rows are for hands with no winner.",
     match((5, 5), (5, 5), (1, 5)), "AB play on"),
    (f"{POT}}}", "At the end, share out anything left in the pot.", totals((5, 5)), (-1, -1)),
    (f"{POT}}}", "Players copy their last total to “Round score” and to their player cards. "
     "They share out anything left in the pot first.", totals((5, 5)), (-1, -1)),
]
# fmt: on
# These state no rule of the game, or quote the rulebook whole.
NO_RULE = re.compile(
    r"rank a card’s|stock the face-down|Sit clockwise|Cut out|Hand each player|Give each table|Everyone moves"
    r"|A tie\? It |Did the tables differ|Players copy [^.]*\.$|A round is one game|.*\bbest (?:score|total)"
)
_RANKS = r"(?:\d+|ace|jack|queen|king|joker)s"
_VARYING = (
    rf"(?i)\b(?:{_RANKS}(?:(?:,| and) {_RANKS})*|\d+(?:(?:,| or) \d+)*|{'|'.join(NUMBER_WORDS[1:])}|[AJQK](?=-))\b"
)


def sentences(house):
    voice, words = Voice(house), scoring_words(Voice(house))
    event = EventWords(voice)
    lists = (advice.read_aloud, advice.questions, advice.tips, advice.glossary, advice.other_games)
    lists += (starter.wilds, starter.tonk, starter.going_out, starter.dropping)
    every = [
        advice.aim(voice),
        words.bring(),
        words.how_to_keep(),
        *event.slip(),
        *event.steps(),
        *event.ranking(adds_up_to_zero=adds_up_to_zero(house)),
    ]
    every += [sentence for make in lists for sentence in make(voice)]
    every += [sentence for step in starter.steps(voice).values() for sentence in step]
    return {plain(sentence.told): sentence for sentence in every if sentence.text and voice.holds(*sentence.rests_on)}


def shape(text):
    text = re.sub(r"-[AJQK]\b", " #", re.sub(r" For this(?: total only)?, [^.]*\.", "", text))
    return re.sub(r"#(?:[- ]*#)*(?: turns?)?", "#", re.sub(_VARYING, "#", text))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[1][:30])
def test_a_position_bears_it_out(row):
    options, text, *rulings = row
    assert sentences(rules(options))[text].rests_on
    assert [ruling(rules(options)) for ruling in rulings[::2]] == rulings[1::2]


@pytest.mark.parametrize("source", [*BUNDLED, *range(60)])
def test_every_sentence_has_a_row(source):
    house = api.load(source).rules if isinstance(source, str) else playable_rules(source)
    house = house.playing_as(Rules(), Topic.WORDS)
    said = [plain(on_one_line(text)) for rule in rulebook(house).statements() for text in (rule.told, f"{rule.short}.")]
    said += [ROUND.format(text.rstrip(".")) for text in said]
    claimed = {shape(row[1]) for row in ROWS}
    unclaimed = [text for text in sentences(house) if shape(text) not in claimed and text not in said]
    assert [text for text in unclaimed if not NO_RULE.match(text)] == []


@pytest.mark.parametrize(
    ("options", "spread", "added", "caption"),
    [
        ("", "5H 6H 7H", "", "run"),
        ("", "5H 5S 5D", "", "set"),
        ("", "QS KS AS", "", "no high aces"),
        ("spreads: {ace: high_or_low}", "KS AS 2S", "", "no corners"),
        ("", "5H 6H 7S", "", "two suits"),
        ("", "5H 5S", "", "too few"),
        ("wild: {cards: [2], naturals: {run: 2}}", "9H 2S 2D", "", "too many wilds"),
        ("", "5H 6H 7H", "8H", "on a run"),
        ("", "5H 5S 5D", "5C", "on a set"),
        ("", "5H 6H 7H", "8S", "wrong suit"),
        ("spreads: {hit_on: runs}", "5H 5S 5D", "5C", "runs only"),
    ],
)
def test_a_caption_says_what_is_so_of_its_cards(options, spread, added, caption):
    verdict = read_spread(game(options), cards(spread))
    verdict = hit_spread(game(options), verdict, cards(added)) if added else verdict
    assert PageWords(Voice(rules(options))).caption(verdict, added=bool(added), high_ace=False) == caption


def test_the_pads_way_to_settle_brings_everyone_back_to_0():
    assert "the biggest loser pays the biggest winner, until everyone is back to 0" in words_on(
        api.html("classic", "pad")
    )
    owed = api.settle({"A": -7, "B": -2, "C": 4, "D": 5}).data["settle"]
    assert [tuple(payment.values()) for payment in owed] == [("A", "C", 2), ("A", "D", 5), ("B", "C", 2)]
