"""Seeded random games, checked at every step."""

from random import Random

import pytest

from tests.engine.invariants import play_at_random
from tests.helpers import BUNDLED, playable_rules
from tonkprint import api
from tonkprint.engine.game import game_of
from tonkprint.players.playing import play_hands
from tonkprint.players.strategies import Haphazard, Sensible


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_rulesets(name):
    rules, rng = api.load(name).rules, Random(name)
    assert all(play_at_random(rules, rng, eagerness).outcome for eagerness in (0.002, 0.002, 0.3) * 7)


@pytest.mark.parametrize("seed", range(120))
def test_random_rules(seed):
    rules, rng = playable_rules(seed), Random(seed)
    for eagerness in (0.002, 0.02, 0.3):
        play_at_random(rules, rng, eagerness)
    game = game_of(rules)
    players = [Haphazard(game, rng), *[Sensible(game)] * (rules.players[1] - 1)]
    assert list(play_hands(game, players, rng, 10, 1500)), "simulated players make only legal moves"
