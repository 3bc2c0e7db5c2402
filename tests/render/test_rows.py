"""A reader looks at one row of the endings, so that row must hold all that decides it."""

from tests.helpers import words_on
from tonkprint import api


def rows(typed):
    sheet = words_on(api.html(api.Text(typed), "sheet"))
    return dict(line.split(" | ", 1) for line in reversed(sheet.splitlines()) if " | " in line), sheet


def test_each_total_says_how_the_deal_is_added_up():
    found, _ = rows("deal: {low_tonk: 15, values: {ace: 11}}")
    assert all("an ace counts 11, not 1" in found[name] for name in ("Tonk", "Low tonk"))


def test_a_tie_break_is_in_the_row_that_it_decides():
    found, sheet = rows("scoring: {tie_for_lowest: first_in_turn}")
    assert "first after yours" in sheet.split("\nCaught |")[1].split("\nTie |")[0]
    assert "with the dealer last" in found["No stock"]
    assert "tie for lowest?" not in sheet.split("What if…")[1]


def test_a_tie_break_that_changes_no_score_is_kept_out_of_the_rows():
    found, sheet = rows("scoring: {tie_for_lowest: first_in_turn, mode: points}")
    assert "two others" not in found["Caught"] and "two others" in sheet.split("What if…")[1]


def test_examples_own_up_to_leaving_out_a_side_bet():
    assert "leave out the side bet" in rows("side_bet: {card: high_spade}")[1]
    assert "side bet" not in rows("")[1]
