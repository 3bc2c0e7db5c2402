"""What Practice tells its screens while the drop table is still being worked out, and where a tap has two meanings."""

from itertools import count

import pytest

from tonkprint.app import practice
from tonkprint.app.tables import house_of
from tonkprint.odds import drop_table
from tonkprint.players.advised import SITUATIONS

TEXT = "drop: {max_count: 78}"


def test_the_drop_table_comes_in_slices_and_is_the_one_that_is_printed(monkeypatch):
    monkeypatch.setattr(practice, "monotonic", count().__next__)  # so that every step uses up its slice
    printed = drop_table.drop_table(house_of(TEXT).rules, 3).limits
    for _ in range(2):  # the screen may have lost the first
        slices = 1
        while (limits := practice.drop_limits(TEXT, 3)) is None:
            slices += 1
        assert slices > 50
        assert dict(zip(SITUATIONS, limits, strict=True)) == printed


def test_a_hint_does_not_wait_for_the_drop_table(monkeypatch):
    monkeypatch.setattr(drop_table, "records", None)
    text, sitting = "drop: {max_count: 79}", {"seed": 3, "players": 3, "hands": [[]]}
    assert practice.tries(text, sitting, [])["drop"]["ways"]
    assert practice.hint(text, sitting, None)["place"] in ("stock", "discard")
    assert practice.hint(text, sitting, [79] * len(SITUATIONS))["place"] == "drop"


def test_taking_and_eating_are_told_apart():
    text = "out_of_turn: eat\ndeal: {cards: 9, tonk_on: none}"
    for seed in range(200):
        sitting = {"seed": seed, "players": 2, "hands": [[]]}
        for _ in range(3):
            if len(ways := practice.tries(text, sitting, [])["discard"]["ways"]) == 2:
                card = practice.game(text, sitting, None)["playing"]["frames"][-1]["discards"][-1]["face"]
                assert {way["value"]: way["label"] for way in ways} == {
                    "take": f"Take {card}: keep it or play it, as you like",
                    "eat": f"Eat {card}: you must lay a spread with it now",
                }
                return
            if practice.game(text, sitting, None)["playing"]["shown"]:
                break
            hinted = practice.hint(text, sitting, None)
            sitting["hands"][0].append(
                practice.tries(text, sitting, hinted["cards"])[hinted["place"]]["ways"][0]["value"]
            )
    pytest.fail("no discard could be both taken and eaten")
