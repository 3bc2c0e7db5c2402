"""The rules under which tips and answers are printed. test_sentences.py has the play that bears them out."""

import re

import pytest

from tests.helpers import playable_rules, rules, words_on
from tonkprint import api
from tonkprint.wording import advice
from tonkprint.wording.grammar import plain
from tonkprint.wording.questions import house_questions
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.voice import Voice


def all_advice(house):
    lists = (advice.read_aloud, advice.questions, advice.tips, advice.glossary, advice.other_games)
    return plain("\n".join(entry.told for make in lists for entry in make(Voice(house))))


@pytest.mark.parametrize(
    ("lead", "left_out_under"),
    [
        ("Hit to block.", ["drop: {wait_after_hit: 0}", "spreads: {hit_on: own}", "deal: {cards: 3}"]),
        ("Hang on to wilds.", ["", "wild: {cards: [2], naturals: {set: 3, run: 3}}"]),
        (
            "Look for a tonk out.",
            ["scoring: {pays: {tonk_out: 1}}", "scoring: {mode: points}", "scoring: {mode: hands_won}"],
        ),
        ("Your hand makes 49 later on.", ["deal: {tonk_on: none}", "deal: {cards: 4}"]),
        ("Is K-A-2 a run?", ["wild: {cards: [king]}", "deck: {without: [ace]}"]),
        ("What does a leftover wild count?", [""]),
        ("You hit your own spread.", ["drop: {wait_after_hit: 0}", "drop: {wait_after_hitting: 1}"]),
        ("Can you go out during a wait?", ["drop: {wait_after_hit: 0}", "drop: {wait_stops: drop_and_spread}"]),
        ("Do you fill your hand back up after a spread?", ["deal: {cards: 3}"]),
    ],
)
def test_advice_is_left_out_where_the_engine_does_not_bear_it_out(lead, left_out_under):
    assert lead in all_advice(rules("wild: {cards: [3]}"))
    assert [options for options in left_out_under if lead in all_advice(rules(options))] == []


@pytest.mark.parametrize("seed", range(25))
def test_a_tonk_out_is_praised_exactly_when_it_pays_better(seed):
    house = playable_rules(seed).changed(
        {"players": "2-4", "deal.cards": 5, "deck.without": [], "wild.cards": [], "spreads.lay": "after_draw"}
    )
    answers = (api.Referee(house).out("7S", "9S", tonk=tonk).data["scores"][0] for tonk in (True, False))
    tonk_out, out = answers
    better = tonk_out < out if house.scoring.mode == "points" else tonk_out > out
    assert ("Look for a tonk out" in all_advice(house)) == better


def test_the_tables_own_words_replace_the_usual_ones_everywhere():
    house = rules("words: {drop: knock, hit: lay off, spread: meld, set: book, draw: pluck}, wild: {cards: [2]}")
    asked = [question for question in house_questions(house) if question.topic != "words"]
    text = " ".join(
        (
            all_advice(house),
            *(" ".join(said[1:5]) for said in rulebook(house).statements()),
            *(text for question in asked for text in (question.prompt, *(choice.label for choice in question.choices))),
        )
    )
    assert not re.findall(r"(?i)\b(?:drop|hits?\b|hitt|spread|sets?\b|draw)\w*", text)
    assert "lays off on your meld" in text


def test_a_lesson_says_when_its_player_passes_up_a_knock(real_drop_tables):
    told = re.search(
        r"down to (\d+)\. \w+ could knock now, but plays on", words_on(api.html("kitchen-table", "handout"))
    )
    assert told and int(told[1]) < 20
    assert "could drop now" not in words_on(api.html("classic", "handout"))
