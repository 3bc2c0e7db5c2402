"""The host's own words on the pages."""

import re

import pytest

from tests.helpers import words_on
from tests.referee.test_house_rules import OWN
from tonkprint import api
from tonkprint.rules.house_kinds import OWN_TOPICS


@pytest.mark.parametrize("document", ["sheet", "handout", "cards", "pad"])
def test_a_page_says_nothing_against_the_hosts_own_rules(document):
    text = words_on(api.html(OWN, document))
    for topic, own in api.load(OWN).rules.own.items():
        assert re.search(rf"★ ?(?:[\w ]+: )?{re.escape(own)}", text) or document == "pad", topic
    text = re.sub(r"(?s)What’s different here.*Questions people ask", "", text)  # that table quotes the usual rules
    against = r"top discard|right back|with no discard|no discard|ties or beats|Caught by|is caught|Takes \d|tonk out\."
    assert re.findall(against, text) == []


@pytest.mark.parametrize("topic", OWN_TOPICS)
def test_any_topic_can_be_put_in_the_hosts_words(topic):
    house = api.Text(f"extends: jokers\nown_rules: {{{topic}: <Ask> Grandma.}}")
    for document in ("sheet", "handout", "cards"):
        assert "<Ask> Grandma." in words_on(api.html(house, document)), document
    assert words_on(api.html(house, "sheet")).count("★") == 2, "the rule and the legend"
    assert "<Ask>" not in api.html(house, "checklist"), "it has only some topics, and those as text"


def test_a_heading_after_right_to_left_words_is_bold_and_not_a_control_character():
    house = api.Text("own_rules: {drawing: בלי טלפונים., taking_the_discard: רק בשבת.}")
    page = api.html(house, "starter")
    assert "<b>Taking the discard</b>" in page and not re.search("[\x02\x03]", page)
