"""Short sentences that the larger tests reach only through a reference text, written out from the rules."""

import pytest

from tests.helpers import rules
from tonkprint import api
from tonkprint.engine.deciding import Objection
from tonkprint.engine.endings import Outcome
from tonkprint.wording import odds, outcomes, rulings
from tonkprint.wording.grammar import plain
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.voice import Voice


@pytest.mark.parametrize(
    ("options", "counts", "paid"),
    [
        ("", (10, 5, 20), ["Ann pays Bo 3 chips.", "Cy pays Bo 1 chip."]),
        ("", (10, 5, 10, 20), ["Ann pays Bo 3 chips and Cy 2 chips.", "Cy and Di each pay Bo 1 chip."]),
        ("", (10, 5, 5), ["Ann pays Bo and Cy 3 chips apiece."]),
        (
            "scoring: {mode: pot}",
            (10, 5),
            ["Everyone antes 1 chip.", "Ann adds 2 chips to the pot.", "Bo takes 4 chips from the pot."],
        ),
    ],
)
def test_a_payment_is_said_once_for_each_payer(options, counts, paid):
    assert list(api.Referee(rules(options)).drop(*counts).paying.told) == paid


def test_the_payments_in_the_data_stay_apart():
    assert [paid["amount"] for paid in api.check().drop(10, 5).data["payments"]] == [2, 1]


@pytest.mark.parametrize(("word", "heading"), [("knock", "Good knock"), ("call tonk", "Call tonk and win")])
def test_a_good_drop_in_the_tables_own_word(word, heading):
    assert rulebook(rules(f"words: {{drop: {word}}}")).heading("good_drop") == heading


def test_a_tie_is_said_to_be_a_catch_where_the_host_keeps_score_their_own_way():
    said = rulebook(rules("own_rules: {scoring: Ask.}")).on("tied_drop")
    assert plain(said.told) == "Tie: You drop and tie for lowest. You’re caught."


def test_the_chart_says_which_way_is_better():
    assert "stakes that you gain (+) or lose (−)" in odds.charted(Voice(rules()), 3, 2, "any size")
    assert "points that you save (+) or add (−)" in odds.charted(Voice(rules("scoring: {mode: points}")), 3, 2, "")


def test_play_on_is_blamed_on_a_short_hand_only_where_that_is_its_one_cause():
    assert "waiting did better at every count" in odds.why_play_on(Voice(rules()), against_short_hands=False)


def test_a_win_on_the_deal_is_refused_where_there_is_none():
    said = rulings.objection(Voice(api.load("seven-card").rules), Objection("no_deal_win", ()), "Ann", 0)
    assert said == "Nobody wins on the deal under these rules."


def test_a_hand_that_is_called_off_has_no_winner():
    assert (
        plain(outcomes.verdict(Voice(api.Rules()), Outcome("called_off", (), (5, 9)), ["Ann", "Bo"])) == "Nobody wins."
    )


def test_a_message_that_is_too_long_is_told_the_limit():
    with pytest.raises(api.TonkprintError, match="20,000 at most"):
        api.read("a" * 20_001)


def test_the_referee_on_a_tie_that_nobody_wins():
    answer = api.check(api.Text("drop: {tie: wash}")).drop(9, 9)
    assert "Ann drops with 9 and is tied, so nobody wins." in str(answer) and answer.data["winners"] == []
