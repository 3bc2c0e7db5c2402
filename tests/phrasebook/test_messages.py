"""Whole messages: where every word ends up, the questions, and what the host says in answer."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.phrasebook.test_phrases import PHRASES, table_of
from tonkprint import api
from tonkprint.phrasebook.lexicon import entries
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic

TEXTED = "25 cent a hand. 13 and under is automatic. Get caught you pay everybody double. Cant go down the first round."
SETS = sorted(Path(__file__).with_name("messages").glob("*.json"))
MESSAGES = [case["text"] for file in SETS for case in json.loads(file.read_text("utf-8"))]
WORDS = sorted({" ".join(words) for senses, words in entries() if senses and len(words) < 3})
MARKS = [
    " ",
    " ",
    ", ",
    ". ",
    "\n",
    "? ",
    " but ",
    " no wait ",
    " we don't ",
    " 13 ",
    " $2 ",
    " 50 ",
    " 🃏",
    "\x00",
    "-",
]
STRUNG = st.lists(st.tuples(st.sampled_from([m for m, _ in PHRASES]), st.sampled_from(MARKS)), max_size=8)
JUMBLED = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(MARKS)), max_size=25)
ANY_MESSAGE = st.one_of(STRUNG, JUMBLED).map(lambda parts: "".join(map("".join, parts))) | st.text(max_size=60)


def changes(reading):
    table = table_of(reading)
    return table.written(table.departures(Rules()))


def answering(message, *labels):
    """Each question in turn, with the first choice that has those words."""
    chosen = {}
    for label in labels:
        question = api.read(message, api.Decisions(chosen)).questions[0]
        chosen[question.id] = next(reply.id for reply in question.choices if label in reply.label)
    return api.read(message, api.Decisions(chosen))


def assert_every_word_is_in_one_place(reading):
    spans = [piece.span for piece in (*reading.understood, *reading.unread)]
    spans += [span for question in reading.questions for span in question.spans]
    for word in re.finditer(r"\w", reading.message):
        assert sum(start <= word.start() < end for start, end in spans) == 1, reading.message[word.start() :]
    for piece in (*reading.understood, *reading.unread):
        assert piece.text == reading.message[slice(*piece.span)] != ""
    ids = [piece.id for piece in (*reading.understood, *reading.questions, *reading.unread)]
    assert len(ids) == len(set(ids))


def test_a_text_message_becomes_a_true_sheet_with_one_question():
    reading = api.read(TEXTED)
    assert [phrase.keys for phrase in reading.understood] == [
        {"scoring.stake": "25¢"},
        {"deal.low_tonk": [13]},
        {"scoring.caught_pays": "everyone", "scoring.pays.caught": 2, "scoring.lowest_collects": "nobody"},
    ]
    assert "13 or less" in reading.understood[1].says and "50¢" in reading.understood[1].says
    (question,) = reading.questions
    assert (question.text, reading.unread) == ("Cant go down the first round", ())
    assert table_of(reading).drop.wait_at_start == 0
    done = answering(TEXTED, "Stop the hand")
    assert (done.questions, table_of(done).drop.wait_at_start, table_of(done).words.drop) == ((), 1, "go down")
    assert api.check(api.Text(done.rules)).drop(12, 9, 30).data["scores"] == [-1, 0.5, 0.5]


@settings(max_examples=200)
@given(ANY_MESSAGE, st.randoms(use_true_random=False))
def test_every_word_is_in_one_place_and_the_rules_make_a_game_whatever_is_answered(message, rng):
    chosen, reading = {}, api.read(message)
    for _ in range(4):
        assert_every_word_is_in_one_place(reading)
        table = table_of(reading)
        for phrase in reading.understood:
            assert table.changed(phrase.keys) == table
        chosen |= {question.id: rng.choice(question.choices).id for question in reading.questions}
        struck = [phrase.id for phrase in reading.understood if rng.random() < 0.1]
        kept = {piece.id: api.Keep() for piece in reading.unread[:2]}
        reading = api.read(message, api.Decisions(chosen, struck, kept))


def test_every_word_of_the_labelled_messages_is_in_one_place():
    assert MESSAGES
    for message in MESSAGES:
        assert_every_word_is_in_one_place(api.read(message))


def test_two_values_for_one_rule_are_one_question():
    message = "Deal 7 cards. Winner deals. Everybody gets 9."
    (question,) = api.read(message).questions
    assert [message[slice(*span)] for span in question.spans] == ["Deal 7 cards", "Everybody gets 9"]
    assert changes(api.read(message)) == {"deal.next_dealer": "winner"}
    done = answering(message, "9 cards")
    assert (changes(done)["deal.cards"], [piece.text for piece in done.unread]) == (9, ["Deal 7 cards"])


def test_two_lists_that_together_leave_no_deck_are_one_question():
    message = "Take out the 2s, 3s, 4s, 5s and 6s. We also take out the 7s, 8s, 9s and 10s."
    assert len(api.read(message).questions) == 1
    assert table_of(answering(message, "7s")).deck.without == (7, 8, 9, 10)


def test_rules_that_make_no_game_are_a_question_with_the_ways_out():
    message = "We play with 6 to 8 players. 9 cards each"
    assert "isn’t enough" in api.read(message).questions[0].ask
    assert changes(api.read(message)) == {"players": "6-8"}
    assert changes(answering(message, "second deck")) == {"players": "6-8", "deck.packs": 2, "deal.cards": 9}
    assert answering(message, "Leave").unread[0].text == "9 cards each"


def test_a_rule_that_the_rest_would_keep_off_the_sheet_is_a_question():
    (question,) = api.read("We play for points. High spade gets double.").questions
    assert question.text == "High spade gets double" and "never comes up" in question.ask


def test_a_price_is_counted_in_the_stake_wherever_that_is_said():
    assert changes(api.read("Tonk out pays 75 cents. We play for quarters."))["scoring.pays.tonk_out"] == 3
    reading = api.read("Tonk out pays 60 cents. We play for quarters.")
    assert [piece.text for piece in reading.unread] == ["Tonk out pays 60 cents"]


def test_a_loose_word_is_not_asked_about_when_the_message_shows_what_it_means():
    reading = api.read("Can't go down the first round. You need 10 or less to go down.")
    assert changes(reading) == {"drop.max_count": 10, "drop.wait_at_start": 1, "words.drop": "go down"}


def test_one_use_of_a_word_does_not_make_it_the_tables_own():
    assert changes(api.read("Knock after you discard")) == {"drop.when": "after_discard"}
    assert "words.drop" not in changes(api.read("Knock after you discard. Knock with 7 or less. Dropping is fun."))


def test_a_reading_can_be_struck_out_and_kept_in_the_hosts_words():
    message = 'Deuces wild. Loser makes the "coffee": #1 rule'
    (wild,), (rest,) = api.read(message).understood, api.read(message).unread
    kept = {wild.id: api.Keep("own", Topic.WILD_CARDS), rest.id: api.Keep()}
    house = api.load(api.Text(api.read(message, api.Decisions({}, [wild.id], kept)).rules))
    assert (house.rules.wild.cards, house.rules.own) == ((), {Topic.WILD_CARDS: "Deuces wild."})
    assert house.notes == ('Loser makes the "coffee": #1 rule.',)


def test_what_is_left_open_is_in_the_file_as_comments_and_cannot_escape_them():
    reading = api.read("Aces high. Be nice\u2028title: Mine\x85deal: {cards: 9}")
    assert "# “Aces high”" in reading.rules and "Be nice" in reading.rules
    assert (api.load(api.Text(reading.rules)).title, table_of(reading).spreads.ace) == ("House Tonk", "low")


@pytest.mark.parametrize("unit", ["2s wild ", "no wait 13, ", "x", "$1 a hand. $2 a hand. ", "1. "])
def test_the_longest_message_is_read_and_a_longer_one_refused(unit):
    longest = (unit * 20_000)[:20_000]
    assert table_of(api.read(longest)).deal.cards == 5
    with pytest.raises(api.TonkprintError, match="20,001 characters"):
        api.read(longest + ".")
