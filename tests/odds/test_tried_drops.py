from random import Random

import pytest

from tests.helpers import ALTERNATIVES, Table, cards, dropped, game, rules
from tonkprint.engine.actions import DROP, Action
from tonkprint.engine.game import game_of
from tonkprint.engine.scoring import mode_of
from tonkprint.odds.tried_drops import Showdowns, counts_after
from tonkprint.players.strategies import Sensible


@pytest.mark.parametrize("mode", ["stakes", "pot", "points", "hands_won"])
def test_a_remembered_ruling_is_the_engines_under_every_way_of_scoring(mode):
    rng = Random(0)
    changes = [
        {key: value} for key in ALTERNATIVES if key.startswith(("scoring.", "drop.tie")) for value in ALTERNATIVES[key]
    ]
    for change in changes:
        played = game_of(rules().changed({"scoring.mode": mode} | change))
        showdowns = Showdowns(played)
        for _ in range(40):
            counts = tuple(rng.choices((0, 5, 11, 12, 30), k=3))
            outcome = dropped(played, counts)
            assert showdowns.edges(0, counts) == mode_of(played.rules).edges(outcome), change
            assert showdowns.is_caught(0, counts) == (outcome.ending == "caught"), change


def test_the_card_that_a_drop_discards_does_not_count():
    hand = Table("drop: {when: before_discard}", "AC 2D", "8H 3S", top="KD").do(0, "draw").hand
    assert counts_after(hand, 0, Action("drop", cards("KD")), Sensible(game())) == ((3, 11), 0)


def test_last_turns_are_played_on_a_copy():
    hand = Table("drop: {others_get_last_turn: true}", "AC 2D", "8H 3S", top="AD").hand
    # The opponent draws the ace and throws the 8.
    assert counts_after(hand, 0, DROP, Sensible(hand.game)) == ((3, 4), 3)
    assert (hand.log, hand.counts()) == ([], (3, 11))
