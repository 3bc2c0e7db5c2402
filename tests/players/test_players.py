from random import Random

import pytest

from tests.helpers import Table, game
from tonkprint import api
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.state import deal, shuffled
from tonkprint.players.playing import play_hand, play_hands, play_match
from tonkprint.players.strategies import Haphazard, Idler, Sensible


def test_sensible_play_beats_random_play():
    played, rng = game(), Random(0)
    hands = list(play_hands(played, [Haphazard(played, rng), Sensible(played)], rng, 500, 10**9))
    assert sum(hand.outcome.winners == (1,) for hand in hands) > 0.6 * len(hands)


@pytest.mark.parametrize("name", ["classic", "seven-card", "tunk"])
def test_a_player_cannot_see_hidden_cards(name):
    """Shuffle all that the first player cannot see, bar the card they may draw: their turn stays the same."""
    played, rng = game_of(api.load(name).rules), Random(0)

    def first_turn(position):
        log = play_hand(Hand(played, position._replace(fresh=False)), [Sensible(played)] * 2).log
        return log[: next((n for n, (seat, _) in enumerate(log) if seat), len(log))]

    for _ in range(100):
        position = deal(played, 2, rng)
        hidden, size = tuple(shuffled(position.hands[1] + position.stock[:-1], rng)), len(position.hands[1])
        other = position._replace(hands=(position.hands[0], hidden[:size]), stock=hidden[size:] + position.stock[-1:])
        assert first_turn(position) == first_turn(other)


def test_an_endless_hand_stops_at_the_cap_with_no_outcome():
    class Passer(Sensible):
        def drops(self, view, count):
            return False

        def takes(self, view, take):
            return True

        def discards(self, view):
            return view.taken()

    hand = Table("", "AC 2D", "8H 3S").hand
    assert play_hand(hand, [Passer(hand.game)] * 2).outcome is None


@pytest.mark.parametrize("name", ["points", "kitchen-table", "tunk"])
def test_a_simulated_match_is_played_to_a_winner(name):
    match = play_match(game_of(api.load(name).rules), 4, Random(0), 200)
    (winner,) = match.winners
    if name == "kitchen-table":
        assert match.totals[winner] == max(match.totals) >= 3
    else:
        assert all(total >= 100 for player, total in enumerate(match.totals) if player != winner)


@pytest.mark.parametrize(
    ("house", "made"),
    [
        ("out_of_turn: eat", lambda hand, seat, action, before: action.verb == "eat"),
        ("out_of_turn: slap", lambda hand, seat, action, before: action.verb == "slap"),
        ("open_discards: 2", lambda hand, seat, action, before: action.verb == "take" and action.target == 1),
        ("spreads: {lay: any_point}", lambda hand, seat, action, before: (before, action.verb) == ("spread", "drop")),
        ("extends: bicycle", lambda hand, seat, action, before: action.verb == "hit" and seat != hand.dropper),
    ],
)
def test_simulated_players_use_what_the_rules_allow(house, made):
    game = game_of(api.load(api.Text(house)).rules)
    assert any(
        made(hand, seat, action, hand.log[step - 1][1].verb)
        for hand in play_hands(game, [Sensible(game), Sensible(game), Idler(game)], Random(0), 200, 10**6)
        for step, (seat, action) in enumerate(hand.log)
    )
