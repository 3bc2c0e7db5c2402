"""The phrasebook behind values in a file, typed answers, notes and the search."""

import subprocess
import sys

import pytest

from tests.helpers import rules
from tonkprint import api
from tonkprint.phrasebook.search import topics_asked
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.changing import with_options
from tonkprint.rulesfile.interview import typed_in


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("deal: {low_tonk: 13 and under}", "deal: {low_tonk: 13}"),
        ("deal: {low_tonk: less than 12}", "deal: {low_tonk: 11}"),
        ("deal: {low_tonk: 15 or fewer pays triple}", "deal: {low_tonk: {15: 3}}"),
        ("deal: {tonk_on: exactly 50}", "deal: {tonk_on: 50}"),
        ("deal: {cards: seven each, tonk_on: none}", "deal: {cards: 7, tonk_on: none}"),
        ("deal: {next_dealer: whoever won}", "deal: {next_dealer: winner}"),
        ("drop: {when: before you draw}", ""),
        ("drop: {when: after you throw your card}", "drop: {when: after_discard}"),
        ("drop: {max_count: 10 or less}", "drop: {max_count: 10}"),
        ("drop: {wait_after_hit: two turns}", "drop: {wait_after_hit: 2}"),
        ("drop: {wait_at_start: first time around}", "drop: {wait_at_start: 1}"),
        ("drop: {tie: goes to the dropper}", "drop: {tie: wins}"),
        ("stock_out: shuffle the discards", "stock_out: reshuffle"),
        ("scoring: {stake: a quarter a hand}", "scoring: {stake: 25¢}"),
        ("scoring: {caught_pays: everybody}", "scoring: {caught_pays: everyone}"),
        ("scoring: {pays: {tonk_out: three times}}", "scoring: {pays: {tonk_out: 3}}"),
        ("deck: {without: 8s through 10s}", "deck: {without: [8, 9, 10]}"),
        ("values: aces are 11", "values: {ace: 11}"),
    ],
)
def test_a_value_in_table_talk(said, typed):
    assert api.load(api.Text(said)).rules == rules(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "deal: {low_tonk: under 15}",
        "deal: {low_tonk: 13 and under on Sundays}",
        "deal: {low_tonk: deuces wild}",
        "drop: {when: not after you discard}",
        "drop: {wait_after_hit: 20 turns}",
        "scoring: {pays: {tonk_out: 4 chips}}",
        "scoring: {caught_pays: everybody triple}",
    ],
)
def test_a_value_that_is_unclear_or_says_more_is_still_an_error(typed):
    assert [problem.severity for problem in api.validate(api.Text(typed))] == ["error"]


def test_a_typed_answer_in_table_talk():
    assert typed_in("drop.when", "end of your turn") == {"drop.when": "after_discard"}
    assert typed_in("scoring.stake", "a dime") == {"scoring.stake": 0.1, "scoring.unit": "$"}


def test_a_ruling_never_waits_for_the_phrasebook():
    code = "import sys; from tonkprint import api, cli; api.check('examples/friday.yaml'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "tonkprint.rulesfile.reader" in loaded and "phrasebook" not in loaded


def test_a_note_that_an_option_could_play():
    text = "scoring: {stake: 25¢}\nnotes:\n  - Be nice.\n  - A tonk out pays 75 cents.\n"
    (problem,) = api.validate(api.Text(text))
    assert (problem.severity, problem.place.line) == ("warning", 4) and "`scoring.pays.tonk_out: 3`" in problem.message
    fixed = api.load(api.Text(with_options(text, problem.clash.fixes[0].options)))
    assert (fixed.rules.scoring.pays.tonk_out, fixed.notes, fixed.warnings) == (3, ("Be nice.",), ())


@pytest.mark.parametrize(
    "text",
    [
        "notes: [Deuces are wild.]\nwild: {cards: [2]}",
        "notes: [Aces are low.]",
        "notes: [Deuces are wild on Sundays.]",
        "notes: [Winner deals and loser makes the coffee.]",
        "notes: [Winner deals.]\nown_rules: {next_dealer: Grandma picks.}",
    ],
)
def test_no_warning_where_the_rules_play_the_note_or_it_says_more(text):
    assert api.validate(api.Text(text)) == ()


@pytest.mark.parametrize(
    ("query", "topic"),
    [
        ("can I knock after a hit?", Topic.WAIT_AFTER_HIT),
        ("deuces", Topic.WILD_CARDS),
        ("when can I drop", Topic.WHEN_TO_DROP),
        ("what if the deck runs out", Topic.STOCK_OUT),
        ("is Q K A a run?", Topic.ACES),
        ("how much is an ace worth", Topic.CARD_VALUES),
        ("who deals next", Topic.NEXT_DEALER),
        ("got burned", Topic.CAUGHT),
        ("can i go down first time around", Topic.WAIT_AT_START),
        ("same count as the dropper", Topic.TIED_DROP),
        ("how many cards do you deal", Topic.CARDS_DEALT),
        ("can I throw back the discard", Topic.TAKING_THE_DISCARD),
        ("50", Topic.TONK),
    ],
)
def test_the_search(query, topic):
    assert topics_asked(query)[0] == topic


def test_the_search_knows_the_tables_own_words_and_finds_nothing_for_nonsense():
    assert topics_asked("when can I be yeeting", rules("words: {drop: yeet}").words)[0] == Topic.WHEN_TO_DROP
    assert topics_asked("zebra stripes") == []
