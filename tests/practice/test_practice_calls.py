"""What the app's screens are told, without a browser."""

import json
from random import Random

import pytest

from tests.helpers import BUNDLED, playable_rules
from tests.practice.test_random_play import ever_in_sight, named_in
from tonkprint import api
from tonkprint.app import lessons, practice
from tonkprint.app.tables import house_of
from tonkprint.odds import drop_table
from tonkprint.practice.series import Series
from tonkprint.referee.notation import read_cards
from tonkprint.rules.topics import Topic
from tonkprint.wording.second_person import YOU

TEXTS = [*(f"extends: {name}" for name in BUNDLED), *range(20)]  # a number is the seed of random rules


def text_of(source):
    return api.to_yaml(playable_rules(source)) if isinstance(source, int) else source


def cards_of(choice):
    return [word for word in choice.partition(" on ")[0].split()[1:] if word != "second"]


def without_stand_ins(told):
    """What a wild stands for is no card that anyone holds."""
    for frame in told["playing"]["frames"]:
        for card in (card for spread in frame["spreads"] for card in spread["cards"]):
            card["stands_for"] = ""
    return json.dumps(told, ensure_ascii=False)


@pytest.mark.parametrize("source", TEXTS)
def test_every_choice_can_be_tapped_and_no_screen_holds_a_hidden_card(source):
    text, rng = text_of(source), Random(0)
    sitting = {"seed": 1, "players": house_of(text).rules.players[0], "hands": [[]]}
    mirror = Series(house_of(text), sitting["players"], 1)
    while len(sitting["hands"]) < 3:
        now = practice.game(text, sitting, None)
        mirror.follow(sitting["hands"])
        assert json.dumps(YOU)[1:-1] not in json.dumps(now)
        if now["playing"]["shown"]:
            assert len(now["playing"]["shown"]["hands"]) == len(mirror.hand.names)
            if now["game_over"]:
                break
            sitting["hands"].append([])
            continue
        assert named_in(without_stand_ins(now)) <= ever_in_sight(mirror.hand)
        choices = mirror.hand.choices
        for choice in rng.sample(choices, min(len(choices), 3)):
            tries = practice.tries(text, sitting, cards_of(choice)).values()
            assert choice in [way["value"] for tried in tries for way in tried["ways"]]
            assert all(tried["ways"] or tried["why_not"] for tried in tries)
        hinted = practice.hint(text, sitting, None)
        ways = practice.tries(text, sitting, hinted["cards"])[hinted["place"]]["ways"]
        sitting["hands"][-1].append(rng.choice([ways[0]["value"], rng.choice(choices)]))


@pytest.mark.parametrize("source", TEXTS)
def test_every_lesson_can_be_played_by_tapping(source):
    text = text_of(source)
    for rule in lessons.listed(text):
        lesson, drill = lessons.lesson(text, rule["topic"], None), lessons.drills_of(house_of(text))[rule["topic"]]
        if lesson["has_move"]:
            held = [card["code"] for card in lesson["playing"]["frames"][0]["hand"]]
            picked = [next(code for code in held if read_cards(code) == (card,)) for card in drill.move.cards]
            asked = [one for one in lessons.tries(text, rule["topic"], picked).values() if one["is_the_lesson"]]
            assert asked, rule["topic"]
            assert bool(asked[0]["ways"]) == (lesson["choice"] is not None)
        after = lessons.lesson(text, rule["topic"], lesson["choice"])["playing"]
        if drill.asks == "ending":
            assert bool(after["shown"]) == bool(drill.outcome)


def test_no_tap_waits_for_the_drop_table(monkeypatch):
    monkeypatch.setattr(drop_table, "records", None)
    text, sitting = "drop: {max_count: 77}", {"seed": 3, "players": 3, "hands": [[]]}
    assert practice.setup(text)["has_drop_table"]
    assert practice.tries(text, sitting, [])["drop"]["ways"]
    assert practice.game(text, sitting | {"hands": [["drop"]]}, None)["remark"] == ""
    assert "with 1 or less" in practice.game(text, sitting | {"hands": [["drop"]]}, [1] * 15)["remark"]


def test_a_refusal_quotes_its_rule_or_else_the_hosts_words():
    sitting = {"seed": 3, "players": 3, "hands": [[]]}
    tried = practice.tries("drop: {wait_at_start: 1}", sitting, [])["drop"]
    assert "the hand has only just begun, so you have to wait" in tried["why_not"]
    assert "first turn" in tried["rule"]
    tried = practice.tries("drop: {wait_at_start: 1}\nown_rules: {wait_at_start: Ask Vi.}", sitting, [])["drop"]
    assert "wait" not in tried["why_not"]
    assert "Ask Vi." in tried["rule"]


def test_a_house_rule_comes_up_when_it_first_matters():
    text, sitting = "drop: {others_get_last_turn: true, wait_after_hit: 3}", {"seed": 3, "players": 3, "hands": [[]]}
    assert {rule["topic"] for rule in practice.setup(text)["house_rules"]} == {Topic.LAST_TURN, Topic.WAIT_AFTER_HIT}
    (dealt,) = practice.game(text, sitting, None)["playing"]["frames"]
    dropped = practice.game(text, sitting | {"hands": [["drop"]]}, None)["playing"]["frames"][0]
    assert not {Topic.LAST_TURN, Topic.WAIT_AFTER_HIT} & set(dealt["topics"])
    assert Topic.LAST_TURN in dropped["topics"]


def test_a_price_in_the_hosts_words_is_not_made_up():
    text = "own_rules: {caught: Buy a round., good_drop: Take a bow.}"
    now = practice.game(text, {"seed": 3, "players": 3, "hands": [["drop"]]}, None)
    shown = now["playing"]["shown"]
    assert (shown["flows"], {hand["score"] for hand in shown["hands"]}) == ([], {""})
    assert shown["grounds"]["own_rules"]
    assert {total["total"] for total in now["totals"]} == {"0"}


def test_a_hand_is_not_added_to_a_table_whose_rules_have_changed():
    with pytest.raises(api.TonkprintError, match="as they are now"):
        practice.add_to_handout("", {"seed": 3, "players": 3, "hands": [["drop"]]}, "drop: {max_count: 5}")
