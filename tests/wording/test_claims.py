"""Every printed rule is held to the engine, and no option, value or topic escapes the table of claims."""

from contextlib import suppress

import pytest

from tests.helpers import ALTERNATIVES, rules
from tests.helpers import PLAYED_OPTIONS as OPTIONS
from tests.wording.claims import CLAIMS
from tonkprint.examples.contrasts import SEARCHES
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import MANNERS, Topic
from tonkprint.wording.grammar import on_one_line, plain
from tonkprint.wording.questions import house_questions
from tonkprint.wording.rulebook import rulebook

ROWS = [(claim, rules(claim.options)) for claim in sorted(CLAIMS, key=lambda claim: len(claim.options))]


def rows_that_test(option):
    return [(claim, house) for claim, house in ROWS if claim.topic == option.topic and not option.why_no_effect(house)]


def named_values(option):
    """Every choice, and each value that switches a number or a list off."""
    found = list(option.kind.choices)
    for typed in () if found or option.topic in (Topic.WORDS, Topic.STAKE) else ("yes", "none", "unlimited"):
        with suppress(BadValue):
            option.kind.read(typed)
            found.append(typed)
    return [option.kind.read(typed) for typed in (*found, *(["no"] if "yes" in found else []))]


@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: f"{claim.topic} {claim.options}")
def test_the_words_and_the_rulings_that_they_lead_to(claim):
    house = rules(claim.options)
    said = rulebook(house).on(claim.topic)
    assert tuple(" ".join(plain(on_one_line(text)).split()) for text in (said.full, said.short, said.pay)) == claim[2:5]
    assert [ruling(house) for ruling, _ in claim.rulings] == [expected for _, expected in claim.rulings]
    assert claim.rulings or claim.topic in MANNERS


def test_every_topic_has_a_row():
    assert {claim.topic for claim in CLAIMS} | set(MANNERS) == set(Topic)


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_value_of_every_option_has_a_row(option):
    assert option.topic, "a rule declares its topic"
    claimed = {house.options()[option.key] for _, house in rows_that_test(option)}
    assert claimed >= {option.default, *named_values(option)}
    assert len(claimed) > 1


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_option_is_felt_by_the_engine(option):
    """For each value, some row's rulings would be wrong under the classic one."""
    felt, claimed = set(), set()
    for claim, house in rows_that_test(option):
        value, without_it = house.options()[option.key], house.changed(Rules().written([option.key]))
        claimed.add(value)
        if any(ruling(without_it) != expected for ruling, expected in claim.rulings):
            felt.add(value)
    assert felt and felt >= set(named_values(option)) - {option.default}


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_value_reads_differently_in_full_and_in_short(option):
    """So a card may be brief, but never leaves a reader with another table's rule."""
    usual = rows_that_test(option)[0][1]
    usual = usual.changed(
        {"wild.cards": {"deck.jokers": 2}, "scoring.points.limit": {"scoring.hands": 5}}.get(option.key, {})
    )
    houses = {usual, *(usual.changed({option.key: value}) for value in ALTERNATIVES[option.key])}
    said = [rulebook(house).on(option.topic) for house in houses]
    assert (
        len({(rule.full, rule.pay) for rule in said}) == len({(rule.short, rule.pay) for rule in said}) == len(houses)
    )


def test_only_what_the_classic_game_lacks_too_goes_without_saying():
    for claim, house in ROWS:
        said = rulebook(house).on(claim.topic)
        classic = Rules().playing_as(house, Topic.SCORING) if claim.topic == Topic.TIE_FOR_LOWEST else Rules()
        assert not said.quiet or claim.topic == Topic.WORDS or said == rulebook(classic).on(claim.topic), claim.options


def test_random_games_try_every_choice():
    assert ALTERNATIVES.keys() == OPTIONS.keys()
    for key, option in OPTIONS.items():
        if option.kind.choices:
            assert {option.default, *ALTERNATIVES[key]} == set(named_values(option)), key


def test_every_topic_with_an_option_is_asked_about_and_considered_for_an_example():
    topics = {option.topic for option in OPTIONS.values()}
    asked = {question.topic for claim, house in ROWS for question in house_questions(house, claim.topic)}
    assert asked == topics == SEARCHES.keys()


@pytest.mark.parametrize("key", [key for key, option in OPTIONS.items() if option.kind.choices])
def test_every_choice_can_be_picked_in_a_question(key):
    option = OPTIONS[key]
    house = rows_that_test(option)[0][1]
    (question,) = house_questions(house, option.topic)
    offered = {house.changed(choice.options).options()[option.key] for choice in question.choices}
    assert offered == set(named_values(option))
    assert [choice.chosen for choice in question.choices].count(True) == 1
