"""Tips and answers: the words, the rules under which they are printed, and the play that bears them out."""

import re

import pytest

from tests.helpers import playable_rules, rules
from tests.wording.claims import GOES_OUT, HIGH, LOW, RUN, TONKS_OUT, TWOS, after_a_hit
from tests.wording.positions import count, laid, play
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
    ("words", "printed_under", "position", "ruling", "left_out_under"),
    [
        (
            "Hit to block. One card on a low player’s spread buys you two turns.",
            "drop: {wait_after_hit: 2}",
            after_a_hit("B idle; A idle; B drop"),
            "wait_after_hit",
            ["drop: {wait_after_hit: 0}", "spreads: {hit_on: own}", "deal: {cards: 3}"],
        ),
        (
            "Hang on to wilds. One turns a high pair into a spread.",
            TWOS,
            laid("KS KH 2D"),
            "set",
            ["", "wild: {cards: [2], naturals: {set: 3, run: 3}}"],
        ),
        (
            "Look for a tonk out. It’s worth more than going out with a discard.",
            "scoring: {mode: points, points: {tonk_bonus: 5}}",
            lambda house: (TONKS_OUT(house), GOES_OUT(house)),
            ("tonk_out A: -5 7 9", "out A: 0 7 9"),
            ["scoring: {pays: {tonk_out: 1}}", "scoring: {mode: points}", "scoring: {mode: hands_won}"],
        ),
        (
            "Your hand makes 49 later on. Is that a tonk? No. Only the hand you’re dealt can win that way.",
            "",
            play(f"KS QS JS 9D 2C | {LOW}", "A take; A discard 2C"),
            "ok",
            ["deal: {tonk_on: none}", "deal: {cards: 4}"],
        ),
        (
            "Is K-A-2 a run? No. A run never turns the corner.",
            "spreads: {ace: high_or_low}",
            laid("KS AS 2S"),
            "around_the_corner",
            ["wild: {cards: [king]}", "deck: {without: [ace]}"],
        ),
        (
            "What does a leftover wild count? Its own value. 2s count 25.",
            TWOS + ", values: {2: 25}",
            count("2S"),
            25,
            [""],
        ),
        (
            "You hit your own spread. Do you have to wait? No.",
            "",
            play(f"8H 2S | {HIGH}", "A take; A hit 8H; A discard KC; B idle; A drop", "A 5H 6H 7H"),
            "drop A: 1 -1",
            ["drop: {wait_after_hit: 0}", "drop: {wait_after_hitting: 1}"],
        ),
        (
            "Can you go out during a wait? Yes. A wait never stops you from emptying your hand.",
            "",
            play(f"{HIGH} | KH KD", "A draw; A hit 8H; A discard KS; B take; B spread KH KD KS", RUN),
            "tonk_out B: -2 2",
            ["drop: {wait_after_hit: 0}", "drop: {wait_stops: drop_and_spread}"],
        ),
        (
            "Do you fill your hand back up after a spread? No. A short hand is what you want.",
            "",
            play(f"KS KH 4D 5D | {LOW}", "A take; A spread KS KH KC; A draw"),
            "already_drawn",
            ["deal: {cards: 3}"],
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_advice_is_printed_only_where_the_engine_bears_it_out(words, printed_under, position, ruling, left_out_under):
    assert words in all_advice(rules(printed_under))
    assert position(rules(printed_under)) == ruling
    lead = re.split(r"(?<=[.?]) ", words)[0]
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
