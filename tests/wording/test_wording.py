import re
from decimal import Decimal

import pytest

from tests.helpers import ALTERNATIVES, nested, rules
from tonkprint.examples.collection import Examples
from tonkprint.render.documents import sheet
from tonkprint.render.example_blocks import payouts, steps
from tonkprint.render.job import PAPERS, Kit
from tonkprint.rules.model import Rules
from tonkprint.wording import advice
from tonkprint.wording.amounts import money
from tonkprint.wording.choices import house_questions
from tonkprint.wording.grammar import Term, plain
from tonkprint.wording.rulebook import differences, told
from tonkprint.wording.voice import Voice

# What must be in force for an option to matter at all.
NEEDS = {
    "wild.naturals": {"wild.cards": ["2"]},
    "wild.cards": {"deck.jokers": "2"},
    "scoring.pot_penalty": {"scoring.mode": "pot"},
    "scoring.points": {"scoring.mode": "points"},
    "scoring.first_to": {"scoring.mode": "hands_won"},
}


def sheet_sentences(rules):
    kit = Kit(rules, rules, "", "", "", (), (), PAPERS["letter"], False, Examples(rules, rules, 0, 0), ())
    sections = sheet.rule_sections(kit, 0, 25)
    prose = [block for section in sections for block in section.blocks if hasattr(block, "sentences")]
    return repr((prose, steps(kit), payouts(kit), sheet.facts(kit)))


def test_no_option_is_left_out_of_these_tests():
    assert ALTERNATIVES.keys() == Rules().options().keys()


@pytest.mark.parametrize("key", ALTERNATIVES)
def test_every_value_of_every_option_reads_differently_on_the_sheet_and_in_a_diff(key):
    needs = next((needs for start, needs in NEEDS.items() if key.startswith(start)), {})
    usual = Rules.model_validate(nested(needs))
    others = [Rules.model_validate(nested(needs | {key: value})) for value in ALTERNATIVES[key]]
    assert len({sheet_sentences(rules) for rules in (usual, *others)}) == len(others) + 1
    assert all(differences(usual, other) for other in others)


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("drop", "drops, dropping, dropped, a drop, drops"),
        ("knock", "knocks, knocking, knocked, a knock, knocks"),
        ("lay off", "lays off, laying off, laid off, a lay-off, lay-offs"),
        ("go down", "goes down, going down, went down, a go-down, go-downs"),
        ("hit", "hits, hitting, hit, a hit, hits"),
        ("attach", "attaches, attaching, attached, an attach, attaches"),
        ("table", "tables, tabling, tabled, a table, tables"),
        ("carry", "carries, carrying, carried, a carry, carries"),
    ],
)
def test_inflection(word, forms):
    term = Term(word)
    assert ", ".join((term.does, term.doing, term.did, term.a, term.nouns)) == forms


@pytest.mark.parametrize(
    ("amount", "unit", "said"),
    [
        ("0.25", "$", "25¢"),
        ("1.25", "$", "$1.25"),
        ("2000", "$", "$2,000"),
        ("0.5", "£", "50p"),
        ("0.5", "€", "€0.50"),
        ("1", "chips", "1 chip"),
        ("2", "chips", "2 chips"),
        ("2", "penny", "2 pennies"),
        ("1", "matches", "1 match"),
        ("1", "cookies", "1 cookie"),
        ("3", "loaf/loaves", "3 loaves"),
        ("5", "kr", "5 kr"),
    ],
)
def test_money(amount, unit, said):
    assert money(Decimal(amount), unit) == said


def all_advice(options):
    voice = Voice(rules(options))
    lists = (advice.questions, advice.tips, advice.glossary, advice.other_games, advice.slips, advice.read_aloud)
    return plain(told(voice) + repr([make(voice) for make in lists]).replace("\\x02", "").replace("\\x03", ""))


def test_the_tables_own_words_replace_the_usual_ones_everywhere():
    options = "words: {drop: knock, hit: lay off, spread: meld, set: book, draw: pluck}, wild: {cards: [2]}"
    questions = [(q.prompt, [choice.label for choice in q.choices]) for q in house_questions(rules(options))]
    text = all_advice(options) + repr(questions)
    assert not re.findall(r"(?i)\b(?:drop|hits?\b|hitt|spread|sets?\b|draw)\w*", text)
    assert "lays off on a meld" in text


@pytest.mark.parametrize(
    ("phrase", "true_under", "false_under"),
    [
        ("to block", "", "drop: {wait_after_hit: 0}"),
        ("to block", "", "spreads: {hit_on: own}"),
        ("Aim to tonk out", "", "scoring: {pays: {tonk_out: 1}}"),
        ("Aim to tonk out", "scoring: {mode: points, points: {tonk_bonus: 5}}", "scoring: {mode: points}"),
        ("wild", "wild: {cards: [2]}", ""),
        ("on the deal only", "", "deal: {tonk_on: none}"),
        ("Aces are low", "", "spreads: {ace: high_or_low}"),
        ("chip", "", "scoring: {mode: hands_won}"),
    ],
)
def test_advice_is_given_only_where_it_holds(phrase, true_under, false_under):
    assert phrase in all_advice(true_under)
    assert phrase not in all_advice(false_under)


def test_the_checklist_ticks_one_answer_and_adds_an_unusual_one():
    questions = house_questions(rules("deal: {cards: 6}, drop: {wait_after_hit: 7}"))
    ticked = {question.name: [choice.label for choice in question.choices if choice.chosen] for question in questions}
    assert all(len(labels) == 1 for labels in ticked.values())
    assert (ticked["deal.cards"], ticked["drop.wait_after_hit"]) == (["6 each"], ["7 turns"])
