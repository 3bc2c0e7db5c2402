"""The controls that change a table: every option has one, and an answer changes only what was asked."""

import re
from random import Random

import pytest

from tests.app.screen_steps import document_call
from tests.helpers import ROOT, playable_rules, rules
from tonkprint import api
from tonkprint.app import changing, printing
from tonkprint.app.control_answers import options_for
from tonkprint.app.controls import SET_ELSEWHERE, controls_on
from tonkprint.app.tables import house_of, names_in
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile import interview
from tonkprint.wording.controls import labels
from tonkprint.wording.voice import Voice

FILE_TALK = re.compile(r"[{}\[\]`_]|--|\bline \d|in quotes")


def every_control(table_rules):
    return [
        control for topic in interview.topics_that_come_up(table_rules) for control in controls_on(table_rules, topic)
    ]


def after(text, control, value):
    changed = changing.answer(text, control, value)
    assert changed["trouble"] is None
    return changed["text"]


def changes(text, control, value):
    before, now = house_of(text).rules.options(), house_of(after(text, control, value)).rules.options()
    return {key: now[key] for key in now if now[key] != before[key]}


@pytest.mark.parametrize("seed", range(40))
def test_every_option_that_has_an_effect_has_a_control(seed):
    played = playable_rules(seed)
    offered = {control["id"].partition("/")[0] for control in every_control(played)}
    live = {key for key, option in options_of(api.Rules).items() if not option.why_no_effect(played)}
    assert live - offered <= {"own_rules", "added_rules", *SET_ELSEWHERE}


@pytest.mark.parametrize("key", [key for key, option in options_of(api.Rules).items() if option.kind.choices])
def test_every_value_of_a_choice_has_a_label(key):
    assert set(labels(Voice(rules()))[key].answers) == set(options_of(api.Rules)[key].kind.choices)


@pytest.mark.parametrize("seed", range(10))
def test_no_control_speaks_of_the_file(seed):
    for control in every_control(playable_rules(seed)):
        picks = [*control.get("choices", ()), *control.get("ranks", ()), *control.get("units", ())]
        shown = [control["label"], control.get("means", ""), *(pick["label"] for pick in picks)]
        assert not FILE_TALK.search(" ".join(shown)), shown


@pytest.mark.parametrize("seed", range(10))
def test_a_control_that_is_left_as_it_is_changes_nothing(seed):
    text = api.to_yaml(playable_rules(seed))
    for control in every_control(house_of(text).rules):
        for part in control["ranks"] if control["kind"] == "values" else [control]:
            shown = every_control(house_of(after(text, part["id"], part["value"])).rules)
            assert control in shown


def test_eleven_or_under_pays_triple():
    assert changes("title: Ours", "deal.low_tonk", [{"total": "11", "multiple": "3"}]) == {"deal.low_tonk": ((11, 3),)}


def test_a_stake_in_cents_stays_in_cents():
    text = "scoring: {stake: $0.25}"
    [control] = controls_on(house_of(text).rules, Topic.STAKE)
    assert control["value"] == {"amount": "25", "unit": "¢"}
    assert changes(text, control["id"], control["value"] | {"amount": "50"}) == {"scoring.stake": 0.5}


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        (["Ruth, Dee, Marcus, Sam", ""], ["Ruth", "Dee", "Marcus", "Sam"]),
        (["Mom & Dad", " no ", "007"], ["Mom & Dad", "no", "007"]),
    ],
)
def test_names_as_they_are_typed(rows, names):
    assert names_in(rows) == names
    assert list(house_of(after("title: Ours", "names", rows)).names) == names


@pytest.mark.parametrize(
    ("typed", "verb"),
    [
        ("Going down", "go down"),
        ("dropping", "drop"),
        ("calling", "call"),
        ("knocking", "knock"),
        ("laying off", "lay off"),
        ("taking it", "take it"),
        ("shooting", "shoot"),
        ("ring", "ring"),
    ],
)
def test_a_word_may_be_given_as_it_is_spoken_of(typed, verb):
    assert changes("words: {drop: fall}", "words.drop", typed) == {"words.drop": verb}


def test_more_names_than_seats_is_pointed_out():
    text = "names: [Vi, Lonnie, Carl, Bea, Junior]"
    [fix] = changing.seating(text)["fixes"]
    assert house_of(seated := after(text, "options", fix["options"])).rules.players == (2, 5)
    assert changing.seating(seated) is None


def test_a_listed_answer_leaves_the_hosts_words_alone():
    text = after(after("title: Ours", "own/tied_drop", "We cut for it"), "added/caught", "And you deal")
    asked = changing.answer(text, "drop.tie", "wins")
    assert asked["text"] == text and "“We cut for it”" in asked["trouble"]["explanation"]
    assert changing.rule(after(text, "scoring.pays.caught", "3"), Topic.CAUGHT)["added_words"] == "And you deal"


def test_own_words_are_offered_on_every_rule():
    overview = changing.overview("title: Ours")
    topics = [rule["topic"] for stage in overview["stages"] for rule in stage["rules"]]
    assert [topic for topic in topics if changing.rule("title: Ours", topic)["own_words"] is None] == [Topic.WORDS]


@pytest.mark.parametrize(
    ("control", "value"),
    [
        ("deal.cards", "lots"),
        ("deal.cards", "99"),
        ("scoring.stake", {"amount": "a lot", "unit": "$"}),
        ("scoring.stake", {"amount": "2", "unit": ""}),
        ("deal.tonk_on", [{"total": "50", "multiple": "2"}] * 2),
        ("names", ["Dee", "dee"]),
        ("title", "x" * 500),
        ("words.drop", "7 up"),
    ],
)
def test_a_refusal_has_no_file_talk(control, value):
    with pytest.raises((BadValue, api.TonkprintError)) as refused:
        changing.answer("title: Ours", control, value)
    message = refused.value.problems[0].message if isinstance(refused.value, api.FileError) else str(refused.value)
    assert not FILE_TALK.search(message)


def test_an_answer_that_makes_no_game_changes_nothing_and_offers_ways_out():
    text = "players: 8"
    changed = changing.answer(text, "deal.cards", "7")
    assert changed["text"] == text
    assert changed["trouble"]["fixes"]
    for fix in changed["trouble"]["fixes"]:
        assert not FILE_TALK.search(changed["trouble"]["explanation"] + fix["label"])
        assert house_of(after(text, "options", fix["options"])).rules != house_of(text).rules


def test_a_missing_logo_blocks_nothing():
    text = after("title: Ours\nlogo: gone.png\n", "drop.tie", "wins")
    [warning] = changing.warnings({"text": text, "logo": ""})
    assert (house_of(text).rules.drop.tie, warning["fixes"][0]["label"]) == ("wins", "Do without a logo")


@pytest.mark.parametrize("name", ["friday", "barbershop", "starter"])
def test_answers_lose_nothing_of_a_file(name):
    rng, text = Random(name), (ROOT / f"examples/{name}.yaml").read_text("utf-8")
    comments, before = [line for line in text.splitlines() if line.lstrip().startswith("#")], house_of(text)
    for _ in range(25):
        control = rng.choice([control for control in every_control(house_of(text).rules) if "choices" in control])
        text = changing.answer(text, control["id"], rng.choice(control["choices"])["value"])["text"]
    now = house_of(text)
    assert (now.title, now.notes, now.names) == (before.title, before.notes, before.names)
    assert now.rules != before.rules
    assert [line for line in text.splitlines() if line.lstrip().startswith("#")] == comments


def test_an_example_that_no_longer_plays_out_does_not_stop_the_printing():
    text = after((ROOT / "examples/barbershop.yaml").read_text("utf-8"), "deal.cards", "4")
    assert any("example" in warning["explanation"] for warning in changing.warnings({"text": text, "logo": ""}))
    _, table, order = document_call(text, "pad")
    assert "Barbershop" in printing.document(table, order, [])["html"]


@pytest.mark.parametrize("part", ["total", "multiple"])
def test_a_totals_steppers_stop_where_the_rules_do(part):
    [control] = controls_on(rules(), Topic.LOW_TONK)
    most = control[f"most_{part}"]
    assert options_for(rules(), control["id"], [control["fresh"] | {part: str(most)}])[control["id"]] != "none"
    with pytest.raises(BadValue):
        options_for(rules(), control["id"], [control["fresh"] | {part: str(most + 1)}])
