from collections import Counter
from itertools import combinations
from math import comb, sqrt

import pytest

from tests.helpers import game
from tonkprint import api
from tonkprint.engine.game import game_of
from tonkprint.odds.deals import deal_odds, totals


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


def test_leaving_the_risks_out_changes_no_other_figure():
    (whole,), (quick,) = (api.odds(players=3, hands=200, risks=risks).tables for risks in (True, False))
    assert whole.risks
    assert quick == whole._replace(risks=[])


def test_risk_is_measured_only_where_a_drop_is_allowed():
    (table,) = api.odds("tunk", players=2, hands=100).tables
    assert max(risk.hand_count for risk in table.risks) == 5


def test_the_odds_as_text(run):
    assert "11,648 of 2,598,960" in run("odds", "--hands", 50).stdout
    assert "seat 2 to 4" in run("odds", "--players", 5).stderr
