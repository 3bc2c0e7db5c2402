"""A hurried host cannot enter a loss as a win."""

from itertools import product

import pytest

from tonkprint import api
from tonkprint.app import tournament_view, tournaments

PLAN = {"names": ["Ada, Ben, Cal"], "blanks": 0, "rounds": 1, "table_size": 3, "best": None, "date": ""}
OWN_SCORING = "own_rules: {scoring: Losers pay the winner their count in pennies}"


def saved(text, *typed):
    names = [seat["name"] for seat in tournament_view.view(text)["rounds"][0]["slips"][0]["seats"]]
    return tournaments.with_scores(text, (1, 1), list(zip(names, typed, strict=True)), "")


@pytest.mark.parametrize(("second", "third"), list(product(("1", "-1"), ("2", "-2")))[:-1])
def test_for_money_a_loser_who_is_left_on_won_is_noticed(second, third):
    wanted = "add up to zero" if "-" in second + third else "nobody on this slip is marked “Lost”"
    with pytest.raises(api.TonkprintError, match=wanted):
        saved(tournaments.begin("title: Ours", PLAN), "3", second, third)


def test_where_no_sum_can_be_checked_each_sign_must_be_given():
    text = tournaments.begin(OWN_SCORING, PLAN | {"best": "highest"})
    assert tournament_view.view(text)["needs_a_sign"]
    with pytest.raises(api.TonkprintError, match="tap “Plus” or “Minus” for"):
        saved(text, "+3", "3", "0")
    text = saved(text, "+3", "-3", "0")
    shown = [seat["typed"] for seat in tournament_view.view(text)["rounds"][0]["slips"][0]["seats"]]
    assert (shown, saved(text, *shown)) == (["+3", "-3", "0"], text)
