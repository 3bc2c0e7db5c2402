from collections import Counter
from itertools import combinations
from math import comb, sqrt
from random import Random

import pytest

from tests.helpers import Table, game
from tonkprint import api
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.state import deal, shuffled
from tonkprint.odds.deals import deal_odds, totals
from tonkprint.players.playing import play_hand, play_hands, play_match
from tonkprint.players.strategies import Haphazard, Sensible


@pytest.mark.parametrize(
    ("name", "wins"), [("classic", 11_648), ("kitchen-table", 17_108), ("low-tonk", 11_648 + 5_812)]
)
def test_exact_odds(ask, name, wins):
    answer = ask("odds", name, "--hands", 1)
    assert (answer["deals"], answer["deal_wins"]) == (2_598_960, wins)


def test_each_hand_takes_its_best_paid_win():
    by_win = deal_odds(game_of(api.load("low-tonk").rules), 5).by_win
    assert {win.total: hands for win, hands in by_win.items() if win.or_less} == {9: 364, 13: 5_812 - 364}


def test_totals_agree_with_counting_every_hand():
    played = game("deck: {jokers: 2, without: [3, 4, 5, 6, 8, 9]}, values: {joker: 25}, deal: {values: {ace: 11}}")
    values = [11, 2, 7, 10, 10, 10, 10] * 4 + [25, 25]
    assert totals(played, 4) == Counter(map(sum, combinations(values, 4)))


def test_the_largest_deck_and_hand():
    assert sum(totals(game("deck: {packs: 2, jokers: 4}"), 13).values()) == comb(108, 13)


@pytest.mark.parametrize(("name", "wins"), [("classic", 11_648), ("kitchen-table", 17_108)])
def test_simulated_deal_wins_agree_with_the_exact_odds(name, wins):
    (table,) = api.odds(name, players=2, hands=10_000, cores=1).tables
    # Two hands from one pack are so nearly independent that the difference is far inside the margin.
    share, margin = table.endings["deal_win"]
    assert abs(share - (1 - (1 - wins / 2_598_960) ** 2)) <= margin
    assert margin == pytest.approx(1.96 * sqrt(share * (1 - share) / 10_000), rel=0.15)
    assert sum(estimate.value for estimate in table.endings.values()) == pytest.approx(1)


def test_a_seed_gives_the_same_figures_on_any_number_of_cores():
    one, three, other = (api.odds(hands=600, seed=seed, cores=cores) for seed, cores in ((1, 1), (1, 3), (2, 1)))
    assert one.tables == three.tables != other.tables


def test_risk_is_measured_where_nobody_would_drop():
    (table,) = api.odds(players=3, hands=2000).tables
    early = {risk.hand_count: risk.caught.value for risk in table.risks if risk.stage == "early"}
    assert early[45] > 0.95 > 0.3 > early[5]
    assert sum(risk.moments for risk in table.risks) > 5 * table.hands


def test_risk_is_measured_only_where_a_drop_is_allowed():
    (table,) = api.odds("tunk", players=2, hands=100).tables
    assert max(risk.hand_count for risk in table.risks) == 5


def test_the_odds_as_text(run):
    assert "11,648 of 2,598,960" in run("odds", "--hands", 50).stdout
    assert "seat 2 to 4" in run("odds", "--players", 5).stderr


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
