"""What a tournament's papers say, written out from the rules."""

import pytest

from tests.helpers import event_words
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
            [
                "A round that someone didn’t play counts as 0.",
                "1 table of 4, with 1 sitting out each round. That makes 3",
            ],
        ),
        (
            "scoring: {mode: pot, hands: 6}",
            16,
            ["Stop after 6 hands:", "left in the pot", "spare rows are for hands with no winner", "No repeats"],
        ),
    ],
)
def test_an_event_says_how_to_play_a_round_and_rank(rules, players, said):
    text = event_words(api.Text(rules), players)
    assert [sentence for sentence in said if sentence not in text] == []
