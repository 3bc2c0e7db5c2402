"""What the scorekeeper and a tournament's papers say, written out from the rules."""

import pytest

from tests.helpers import words_on
from tests.nights.test_night import POINTS, POT, night
from tonkprint import api

COUNTS = "counts: {Ray: 9, Dee: 9, Pat: 20}"


@pytest.mark.parametrize(
    ("rules", "log", "said"),
    [
        ("words: {drop: knock}", ["{drop: Ray}"], ["Ray knocks and wins.", "Ray deals next.", "Dee pays Ray 1 chip."]),
        ("", [f"{{drop: Ray, {COUNTS}}}"], ["Ray drops and is caught. Dee wins."]),
        ("drop: {tie: shared}", [f"{{drop: Ray, {COUNTS}}}"], ["Ray drops and ties. Ray and Dee win."]),
        ("drop: {tie: wash}", [f"{{drop: Ray, {COUNTS}}}"], ["Ray drops and ties. Nobody wins.", "Everyone is even."]),
        (
            "",
            [f"{{stock_out: , {COUNTS}}}", "{deal_win: Pat}"],
            ["The stock runs out. Ray and Dee win.", "Pat wins on the deal."],
        ),
        (
            "side_bet: {card: high_spade}",
            ["{tonk_out: Ray, side_bet: Dee}"],
            ["Ray tonks out. Dee takes the side bet."],
        ),
        (POT, ["wash"], ["  Nobody wins.", "The pot holds 3 chips. If you stop here, it goes back: 1 chip to Ray,"]),
        (
            POINTS,
            [*["{out: Ray, counts: {Dee: 50, Pat: 5}}"] * 2, "{joins: Gus}", "{leaves: Pat}", "{joins: Pat}"],
            ["Ray goes out. Dee is out of the game.", "Gus joins, starting at 10.", "Pat leaves.", "Pat comes back."],
        ),
        ("scoring: {hands: 1}", [f"{{stock_out: , {COUNTS}}}"], ["Ray and Dee share the game."]),
        ("", ["{leaves: Ray}", "{leaves: Dee}"], ["Too few are left for another hand."]),
        ("", ["{pays: Ray, to: Dee, amount: 2, for: talk}"], ["Ray owes Dee 2 chips (talk).", "Ray pays Dee 2 chips."]),
        ("scoring: {target: 2}", ["{out: Pat}"], ["Pat wins the game.", "Settle up in 2 payments:"]),
    ],
)
def test_the_story_of_a_night(rules, log, said):
    told = str(api.score(night(rules, *log)))
    assert [sentence for sentence in said if sentence not in told] == []


@pytest.mark.parametrize(
    ("rules", "players", "said"),
    [
        ("players: 4", 16, ["The highest total wins.", "The highest score in a single", "until the host calls time"]),
        (
            POINTS,
            16,
            [
                "The lowest total wins.",
                "The lowest score in a single",
                "Out at 100: that’s the round",
                "circle the lowest score",
            ],
        ),
        ("players: 4", 5, ["The highest average wins.", "1 table of 4, with 1 sitting out each round. 3 repeats"]),
        (
            "scoring: {mode: pot, hands: 6}",
            16,
            ["Stop after 6 hands:", "left in the pot", "spare rows are for hands with no winner", "No repeats"],
        ),
    ],
)
def test_an_event_says_how_to_play_a_round_and_rank(rules, players, said, tmp_path, monkeypatch):
    monkeypatch.setattr("tonkprint.render.publishing.Printer", lambda: None)  # the words need no layout
    house = api.Text(rules)
    (page,) = api.event_papers(house, api.event(house, 2, players=players), tmp_path, formats=["html"]).files
    text = words_on(page.read_text("utf-8"))
    assert [sentence for sentence in said if sentence not in text] == []


def test_the_referee_on_a_tie_that_nobody_wins():
    answer = api.check(api.Text("drop: {tie: wash}")).drop(9, 9)
    assert "Ann drops with 9 and is tied, so nobody wins." in str(answer) and answer.data["winners"] == []
