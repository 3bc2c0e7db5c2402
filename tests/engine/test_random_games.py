"""Seeded random games, checked at every step."""

from random import Random

import pytest

from tests.helpers import BUNDLED, playable_rules
from tonkprint import api
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import legal_actions
from tonkprint.engine.scoring import settle
from tonkprint.engine.state import deal


def play_at_random(rules, rng):
    game, players = game_of(rules), rng.choice(rules.table_sizes)
    hand, eagerness = Hand(game, deal(game, players, rng)), rng.choice((0.002, 0.002, 0.3))
    while hand.outcome is None and len(hand.log) < 3000:
        assert legal_actions(hand, hand.turn), "the player to move has no legal move"
        moves = [(seat, action) for seat in range(players) for action in legal_actions(hand, seat)]
        weights = [{"drop": eagerness, "spread": 9, "hit": 9}.get(action.verb, 1) for _, action in moves]
        hand.play(*rng.choices(moves, weights)[0])
        everywhere = [*hand.hands, hand.stock, hand.pile, *(spread.cards for spread in hand.table)]
        assert sorted(card for place in everywhere for card in place) == list(game.deck)
    if hand.outcome is None:
        assert rules.stock_out == "reshuffle", "only a stock that comes back can make a hand endless"
        return
    settlement = settle(rules, hand.outcome)
    if rules.scoring.for_money:
        assert sum(settlement.scores) + settlement.carried == 0
    again = Hand(game, hand.position)
    for seat, action in hand.log:
        again.play(seat, action)
    assert again.outcome == hand.outcome


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_rulesets(name):
    rules, rng = api.load(name).rules, Random(name)
    for _ in range(20):
        play_at_random(rules, rng)


@pytest.mark.parametrize("seed", range(80))
def test_random_rules(seed):
    rules, rng = playable_rules(seed), Random(seed)
    for _ in range(3):
        play_at_random(rules, rng)
