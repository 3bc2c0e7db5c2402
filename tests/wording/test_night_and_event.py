"""What a tournament's papers say, written out from the rules."""

import pytest

from tests.helpers import words_on
from tests.nights.logs import POINTS
from tonkprint import api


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
                "The whole table stops after the hand in which anyone reaches 100. That’s the round",
                "circle the lowest from",
            ],
        ),
        (
            "players: 4",
            5,
            ["A round that someone didn’t play counts as 0.", "1 table of 4, with 1 sitting out each round. 3 repeats"],
        ),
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
