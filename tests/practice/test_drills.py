"""The short positions behind the lessons and the quiz."""

from typing import get_args

import pytest

from tests.helpers import ALTERNATIVES, BUNDLED, PLAYED_OPTIONS, codes, playable_rules, rules, words_on
from tonkprint import api
from tonkprint.engine.actions import Reason
from tonkprint.engine.game import game_of
from tonkprint.engine.grounds import RULE_BEHIND
from tonkprint.examples.contrasts import SEARCHES
from tonkprint.practice.drills import UNREACHED, answer_under, house_drills, quiz_drills
from tonkprint.practice.plans import PLANS
from tonkprint.referee.checks import Referee
from tonkprint.rules.model import Rules
from tonkprint.rules.section import nested
from tonkprint.rules.topics import Topic
from tonkprint.wording.differences import differences

CLASSIC = Rules()


def test_every_topic_that_cards_can_show_has_a_plan():
    assert {topic for topic, search in SEARCHES.items() if search} <= PLANS.keys()


def test_every_refusal_but_a_slip_has_its_rule():
    slips = {"no_such_spread", "not_held", "one_card", "other_card", "card_is_elsewhere", "not_out", "other_ending"}
    assert set(get_args(Reason)) - RULE_BEHIND.keys() == slips


@pytest.mark.parametrize("name", BUNDLED)
def test_each_starred_rule_that_cards_can_show_has_a_lesson(name):
    table = api.load(name).rules
    shown = {topic for topic in differences(CLASSIC, table) if topic in PLANS}
    assert {drill.topic for drill in house_drills(table, CLASSIC, "lesson")} == shown


@pytest.mark.parametrize(
    ("options", "topic", "verb", "reason"),
    [
        ("drop: {wait_after_hit: 2}", Topic.WAIT_AFTER_HIT, "drop", "wait_after_hit"),
        ("drop: {wait_after_hit: 0}", Topic.WAIT_AFTER_HIT, "drop", None),
        ("drop: {wait_stops: drop_and_spread}", Topic.WAIT_AFTER_HIT, "spread", "spread_must_wait"),
        ("drop: {max_count: 15}", Topic.DROP_LIMIT, "drop", "count_too_high"),
        ("spreads: {hit_on: runs}", Topic.HITS, "hit", "hit_runs_only"),
        ("spreads: {ace: high_or_low}", Topic.ACES, "spread", None),
        ("open_discards: 2", Topic.TAKING_THE_DISCARD, "take", None),
        ("out_of_turn: eat", Topic.CLAIMING_A_DISCARD, "eat", None),
        ("out_of_turn: slap", Topic.CLAIMING_A_DISCARD, "slap", None),
    ],
)
def test_a_drill_turns_on_what_is_different_here(options, topic, verb, reason):
    for seed in range(5):
        drill = next(drill for drill in house_drills(rules(options), CLASSIC, seed) if drill.topic == topic)
        assert (drill.move.verb, drill.refused and drill.refused.reason) == (verb, reason)


@pytest.mark.parametrize("seed", range(25))
def test_a_quiz_has_eight_with_house_rules_first_and_the_referee_agrees(seed):
    table = playable_rules(seed)
    drills, referee = quiz_drills(table, CLASSIC, seed), Referee(table, (), ())
    is_house_rule = [drill.topic in differences(CLASSIC, table) for drill in drills]
    assert len(drills) == 8
    assert is_house_rule[0]
    for drill in drills:
        if drill.asks == "spread":
            assert referee.spread(codes(drill.group)).legal == (drill.refused is None)
        elif drill.asks == "deal":
            assert bool(referee.deal(codes(drill.hand.hands[0])).data["ending"]) == bool(drill.outcome)
        elif drill.asks == "ending" and drill.after.dropper is not None:
            assert referee.drop(*drill.outcome.counts).data["winners"] == list(drill.outcome.winners)


@pytest.mark.parametrize("topic", [topic for topic in PLANS if topic not in (Topic.SPREADS, Topic.GAPS_IN_RUNS)])
def test_no_answer_would_change_with_a_rule_that_the_host_has_reworded(topic):
    table = rules(f"wild: {{cards: [2]}}, deal: {{low_tonk: 13}}, own_rules: {{{topic}: Ask Vi.}}")
    keys = [key for key, option in PLAYED_OPTIONS.items() if option.topic == topic]
    others = [
        table.changed(Rules.model_validate(nested({key: value})).written([key]))
        for key in keys
        for value in ALTERNATIVES[key]
    ]
    for drill in quiz_drills(table, CLASSIC, 0):
        assert drill.topic != topic
        answers = {answer_under(game_of(other), drill) for other in (table, *others)} - {UNREACHED}
        assert len(answers) == 1, drill.topic


def test_the_front_of_the_quiz_gives_nothing_away():
    front, _, back = words_on(api.html(api.Text("wild: {cards: [2]}"), "quiz")).partition("\nAnswers\n")
    assert "(as " in back
    assert not any(sign in front for sign in ("wild", "(as ", "standing", "★", "Yes"))


def test_a_quiz_that_would_rest_on_the_hosts_words_is_short_and_says_so(tmp_path):
    built = api.build(api.Text("own_rules: {deck: Ask Vi.}"), tmp_path, documents=["quiz"], formats=["html"])
    assert built.remarks == ("The quiz has 0 questions: any others would rest on your own rules.",)
