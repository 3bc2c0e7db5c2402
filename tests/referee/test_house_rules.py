"""Rulings under the rules of other tables, and under the host's own words."""

import pytest

from tonkprint import api


@pytest.mark.parametrize(
    ("house", "case", "net"),
    [
        ("drop: {tie: caught}", "drop 8 8 12", [-3, 4, -1]),
        ("drop: {tie: wins}", "drop 8 8 12", [2, -1, -1]),
        ("drop: {tie: shared}", "drop 8 8 12", [1, 1, -2]),
        ("drop: {tie: wash}", "drop 8 8 12", [0, 0, 0]),
        *((f"drop: {{tie: {tie}}}", "drop 8 8 5", [-5, 1, 4]) for tie in ("caught", "wins", "shared", "wash")),
        ("scoring: {caught_pays: below}", "drop 18 18 12", [-3, -1, 4]),
        ("scoring: {caught_pays: below}", "drop 8 8 12", [-1, 2, -1]),
        ("scoring: {pays: {tied: 1}, lowest_collects: nobody}", "drop 8 8 12", [-1, 1, 0]),
        ("scoring: {pays: {tied: 1}, lowest_collects: nobody}", "drop 18 18 12", [-4, 2, 2]),
        ("scoring: {tie_for_lowest: first_in_turn}", "drop 10 5 5", [-5, 4, 1]),
        ("scoring: {tie_for_lowest: first_in_turn}", "stock-out 5 5 9", [2, -1, -1]),
        ("scoring: {pays: {low_drop: {11: 3}}}", "drop 9 12 20", [6, -3, -3]),
        ("scoring: {pays: {low_drop: {11: 3}}}", "drop 12 15 20", [2, -1, -1]),
        ("scoring: {by: difference}", "drop 5 9 12", [11, -4, -7]),
        ("scoring: {by: difference}", "drop 10 6 20", [-12, 26, -14]),
        ("scoring: {by: difference, mode: points}", "drop 5 9 12", [0, 4, 7]),
        ("tonk_out: two_spreads", "out 7 12 --by hit", [2, -1, -1]),
        ("tonk_out: two_spreads", "out 7 12 --by spread", [2, -1, -1]),
        ("tonk_out: two_spreads", "out 7 12 --by two-spreads", [4, -2, -2]),
        ("tonk_out: two_spreads", "out 7 12 --tonk", [4, -2, -2]),
        ("scoring: {mode: hands_won, wins: {caught: 2}}", "drop 9 5 20", [0, 2, 0]),
        ("side_bet: {card: high_spade}", "deal AS2H3D4C6D KS2S9H8D7C", [1, -1]),
        ("side_bet: {card: low_spade}", "deal KSKHQSQHJS AS2S9H8D7C", [1, -1]),
    ],
)
def test_what_is_paid(ask, write, house, case, net):
    assert ask("check", *case.split(), "-r", write(house))["scores"] == net


def test_ways_out_that_the_rules_do_not_allow(run, write):
    assert "Nobody can go out that way" in run("check", "out", 7, 12, "-r", "bicycle").stdout
    assert (
        "is no tonk out" in run("check", "out", 7, "--tonk", "--by", "hit", "-r", write("tonk_out: spread_last")).stderr
    )
    assert "only if you’ve laid a spread before" in str(api.check(api.Text("tonk_out: two_spreads")).hand("7H 7D 7C"))


OWN = api.Text("""
own_rules:
  taking_the_discard: You may dig as deep as you like, but you take every card above.
  tonk_out: Double only for spreading twice.
  caught: Get caught and you buy the next round.
""")


def test_a_ruling_that_rests_on_an_own_rule_quotes_it():
    referee, remark = api.check(OWN), "Your own rule, which the engine did not apply: “Get caught and you buy"
    assert remark in str(referee.drop(9, 5)) and "You pay" not in str(referee.drop(9, 5))
    assert referee.out(7, tonk=True).data["own_rules"] == {"tonk_out": "Double only for spreading twice."}
    assert "own_rules" not in referee.drop(4, 5).data
    script = "hands: {A: 5H 6H KS KD 2C, B: 9S 9D 4C 3D QH}\nupcard: KH 3C\nmoves: [A takes 3C]"
    assert "You may dig as deep" in str(api.check_play(api.Text(script), OWN))
