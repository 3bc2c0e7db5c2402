"""Words that the host adds to a rule go wherever that rule goes, and take nothing away."""

import re

import pytest

from tests.helpers import event_words, words_on
from tonkprint import api
from tonkprint.rules.house_kinds import OWN_TOPICS
from tonkprint.wording.rulebook import rulebook

ADDED = "<Ask> Grandma."


def adding(topic, text=ADDED):
    return api.load(api.Text(f"added_rules: {{{topic}: {text}}}"))


def page(house, document):
    return words_on(api.html(house, document, hands=5))


@pytest.mark.parametrize("topic", OWN_TOPICS)
def test_the_words_are_printed_beside_the_rule_with_the_only_star(topic):
    house, usual = adding(topic), rulebook(api.load().rules).on(topic)
    for document in ("sheet", "handout", "cards"):
        assert re.search(rf"★ ?(?:[\w ]+: )?{ADDED}", page(house, document)), document
    assert page(house, "sheet").count("★") == 2, "one more is the legend’s"
    assert usual is None or rulebook(house.rules).on(topic)._replace(added="") == usual
    ((heading, before, after),) = api.diff("classic", house)
    assert (heading, after) == (rulebook(house.rules).heading(topic), f"{before} {ADDED}" if usual else ADDED)


@pytest.mark.parametrize("document", ["starter", "pad", "checklist"])
def test_the_shorter_pages_have_them_beside_the_rules_that_they_tell(document):
    assert ADDED in page(adding("caught"), document)


def test_an_events_papers_have_them():
    assert f"Then finish the hand. {ADDED}" in event_words(adding("match"), 3)


def test_the_examples_and_the_advice_stay():
    pictures = [re.findall(r"\[.*?\]", page(house, "handout")) for house in ("classic", adding("caught"))]
    assert pictures[0] == pictures[1]
    assert "The rules that you added are not played." in page(adding("caught"), "odds")


def test_a_ruling_quotes_them_if_it_rests_on_the_rule_and_is_still_priced():
    referee = api.check(adding("caught"))
    caught, good = referee.drop(9, 5), referee.drop(5, 9)
    assert caught.data["added_rules"] == {"caught": ADDED} and caught.data["scores"] == [-3, 3] and caught.paying
    assert [said.added for said in caught.added_rules] == [ADDED] and str(caught).count(ADDED) == 1
    assert "added_rules" not in good.data and ADDED not in str(good)


def test_a_night_is_priced_by_the_rule_that_stands():
    log = "[{drop: Ray, counts: {Ray: 9, Dee: 5}}]"
    night = api.score(api.Text(f"rules: {{added_rules: {{caught: Ask.}}}}\nplayers: [Ray, Dee]\nlog: {log}"))
    assert night.data["settle"] == [{"from": "Ray", "to": "Dee", "amount": 3}]


def test_they_may_stand_beside_the_hosts_own_words():
    house = api.Text("own_rules: {caught: Pay nothing.}\nadded_rules: {caught: Make coffee.}")
    assert "★ Pay nothing. ★ Make coffee." in page(house, "sheet")
