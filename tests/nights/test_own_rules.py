"""A night under the host's own words, and the table's own amounts."""

import pytest

from tests.nights.logs import POINTS, POT, scored
from tonkprint import api
from tonkprint.rules.house_kinds import OWN_TOPICS

CATCH = "drop: Ray, counts: {Ray: 9, Dee: 4, Pat: 20}"
TIE = "drop: Ray, counts: {Ray: 9, Dee: 9, Pat: 20}"
LEVEL = "counts: {Ray: 4, Dee: 4, Pat: 9}"
BY_TURN = "scoring: {tie_for_lowest: first_in_turn}"
PRICED = {"stake", "scoring"}
TONKS = {"tonk", "low_tonk", "all_spreads"}


def own(topic, rules=""):
    return f"own_rules: {{{topic}: Ours.}}, {rules}"


@pytest.mark.parametrize(
    ("rules", "entry", "topics"),
    [
        ("", "{drop: Ray}", PRICED | {"good_drop"}),
        ("", f"{{{CATCH}}}", PRICED | {"caught"}),
        ("", f"{{{TIE}}}", PRICED | {"caught", "tied_drop"}),
        ("", "{drop: Ray, counts: {Ray: 2S, Dee: 9, Pat: 9}}", PRICED | {"good_drop", "card_values"}),
        (
            "",
            "{drop: Ray, counts: {Ray: AS AH AD, Dee: 9, Pat: 9}}",
            PRICED | {"good_drop", "card_values", "spreads_in_hand"},
        ),
        ("", "{out: Ray, counts: {Dee: KS}}", PRICED | {"out"}),
        ("", "{tonk_out: Ray}", PRICED | {"tonk_out"}),
        ("", "{deal_win: Ray}", PRICED | TONKS),
        ("", "{deal_win: Ray, total: 50}", PRICED | {"tonk"}),
        ("", "{deal_win: {Ray: 50, Dee: 49}}", {"tonk", "two_tonks"}),
        ("", f"{{stock_out: , {LEVEL}}}", PRICED | {"stock_out", "tie_for_lowest"}),
        (
            BY_TURN,
            f"{{stock_out: , {LEVEL}}}",
            PRICED | {"stock_out", "tie_for_lowest", "first_dealer", "order_of_play"},
        ),
        ("", "wash", set()),
        (POT, "wash", PRICED),
        ("side_bet: high_spade", "{wash: yes, side_bet: Ray}", PRICED | {"side_bet"}),
        (POINTS, "{out: Ray, counts: {Dee: KS, Pat: 5}}", {"scoring", "out", "card_values"}),
        (POINTS, "{joins: Gus}", {"joining_and_leaving"}),
        ("", "{joins: Gus}", set()),
    ],
)
def test_an_entry_is_open_under_just_the_words_that_it_rests_on(rules, entry, topics):
    assert {topic for topic in OWN_TOPICS if scored(own(topic, rules), entry)["open"]} == topics


def test_the_hosts_price_is_asked_for_with_the_usual_one_as_a_suggestion():
    data = scored(own("caught"), "{drop: Ray}", f"{{{CATCH}}}")
    assert (data["open"], data["settle"], data["totals"]) == ([2], [], {"Ray": 2, "Dee": -1, "Pat": -1})
    assert (data["rows"][1]["scores"], data["rows"][1]["needs"]["kind"]) == ({}, "scores")
    assert data["rows"][1]["needs"]["suggestion"] == {"Ray": -3, "Dee": 4, "Pat": -1}


@pytest.mark.parametrize(
    ("topic", "rules", "entry", "needs"),
    [
        *((topic, "", "{drop: Ray, counts: {Ray: 9, Dee: 99, Pat: 20}}", None) for topic in ("card_values", "deck")),
        ("cards_dealt", "", "{drop: Ray, counts: {Ray: 9, Dee: 99, Pat: KS KH QS QH JS JH}}", None),
        ("deck", "", "{drop: Ray, counts: {Ray: 9, Dee: KS KS, Pat: KS joker}}", None),
        ("last_turn", "", "{drop: Ray, counts: {Ray: 9, Dee: 0, Pat: 20}}", None),
        ("drop_limit", "drop: {max_count: 5}", "{drop: Ray, counts: {Ray: 9}}", None),
        ("when_to_spread", "spreads: {lay: at_showdown}", "{tonk_out: Ray}", None),
        ("players", "players: 2-3", "{joins: Gus}", None),
        ("card_values", "drop: {max_count: 5}", "{drop: Ray, counts: {Ray: KS}}", None),
        ("tonk", "", "{deal_win: Ray, total: 48}", "scores"),
        ("low_tonk", "", "{deal_win: Ray, total: 11}", "scores"),
        ("all_spreads", "", "{deal_win: Ray, total: all spreads}", "scores"),
        ("tonk", "deal: {tonk_on: none}", "{deal_win: Ray}", "scores"),
        ("card_values", "deal: {tonk_on: {49: 1, 50: 3}}", "{deal_win: Ray, total: AS AH KS KH QD}", "total"),
        ("side_bet", "", "{out: Ray, side_bet: Dee}", "scores"),
        ("stock_out", "stock_out: play_on", "{stock_out: Ray}", "scores"),
        ("stock_out", "", "{stock_out: Pat, counts: {Ray: 4, Dee: 5, Pat: 9}}", "scores"),
    ],
)
def test_a_check_that_rests_on_the_hosts_words_refuses_nothing(topic, rules, entry, needs):
    (row,) = scored(own(topic, rules), entry)["rows"]
    assert (row["needs"] and row["needs"]["kind"]) == needs


def test_counts_are_not_asked_for_where_they_could_not_settle_the_price():
    (row,) = scored(own("scoring", POINTS), "{drop: Ray}")["rows"]
    assert (row["needs"]["kind"], row["needs"]["suggestion"]) == ("scores", None)


@pytest.mark.parametrize(
    ("rules", "entry", "scores", "ending", "winners"),
    [
        ("", "{drop: Ray, scores: {Ray: -2, dee: +2}}", [-2, 2, 0], "caught", ["Dee"]),
        ("", "{drop: Ray, scores: {Ray: 5 chips, Dee: −5}}", [5, -5, 0], "drop", ["Ray"]),
        ("", "{drop: Ray, scores: {}}", [0, 0, 0], "wash", []),
        (own("caught"), f"{{{CATCH}, scores: {{}}}}", [0, 0, 0], "caught", ["Dee"]),
        (own("tied_drop"), f"{{{TIE}, scores: {{Ray: 2, Dee: -1, Pat: -1}}}}", [2, -1, -1], "drop", ["Ray"]),
        ("", "{deal_win: Ray, total: 48, scores: {Ray: -2, Dee: 1, Pat: 1}}", [-2, 1, 1], "deal_win", ["Dee", "Pat"]),
        ("", "{wash: yes, scores: {Ray: 1, Dee: -1}}", [1, -1, 0], "wash", []),
        (
            "side_bet: {card: high_spade, pays: 2}",
            "{drop: Ray, side_bet: Dee, scores: {Ray: 0, Dee: 3, Pat: -3}}",
            [0, 3, -3],
            "drop",
            ["Ray"],
        ),
        (
            "scoring: {stake: 25¢}",
            "{out: Ray, scores: {Ray: $1, Dee: -60¢, Pat: $-.40}}",
            [1, -0.6, -0.4],
            "out",
            ["Ray"],
        ),
        (POT, "{drop: Ray, scores: {Ray: -3}}", [-3, 0, 0], "wash", []),
        (POINTS, "{drop: Ray, scores: {Ray: 30, Dee: -5, Pat: 12 points}}", [30, -5, 12], "caught", ["Dee"]),
        ("scoring: {mode: hands_won}", "{tonk_out: Pat, scores: {Pat: 2}}", [0, 0, 2], "tonk_out", ["Pat"]),
    ],
)
def test_the_tables_own_amounts(rules, entry, scores, ending, winners):
    (row,) = scored(rules, entry)["rows"]
    assert (list(row["scores"].values()), row["ending"], row["winners"]) == (scores, ending, winners)


def test_the_winner_by_the_tables_amounts_deals_and_counts_toward_the_limit():
    rules, hand = "deal: {next_dealer: winner}, scoring: {hands: 2}", "{drop: Ray, scores: {Ray: -2, Dee: 2}}"
    data = scored(rules, "{drop: Ray, scores: {}}", hand)
    assert (data["dealer"], data["winners"], scored(rules, hand, hand)["winners"]) == ("Dee", [], ["Dee"])


def test_with_a_pot_the_tables_amounts_balance_against_it():
    takes_it, feeds_it = "{out: Ray, scores: {Ray: 5, Dee: -1, Pat: -1}}", "{drop: Ray, scores: {Ray: -4}}"
    data = scored(POT, "wash", takes_it)
    assert (data["pot"], data["totals"], data["open"]) == (0, {"Ray": 4, "Dee": -2, "Pat": -2}, [])
    assert scored(POT, takes_it)["rows"][0]["needs"]["kind"] == "pot"
    data = scored(POT, "wash", feeds_it)
    assert (data["pot"], data["settle"]) == (7, [])
    assert scored(POT, "wash", feeds_it, "{out: Dee}")["totals"] == {"Ray": -6, "Dee": 8, "Pat": -2}


def test_a_logged_stake_ends_the_doubt_about_the_hosts_and_may_name_the_money():
    data = scored(own("stake", "scoring: {target: 4}"), "{stake: 50¢}", "{out: Ray}", "{out: Ray}")
    assert (data["open"], data["totals"]["Ray"], data["stake"], data["winners"]) == ([], 2, 0.5, ["Ray"])
    data = scored(own("stake", "scoring: {target: 4}"), "{out: Ray, scores: {Ray: $9, Dee: -$9}}")
    assert (data["stake"], data["winners"]) == (None, [])
    with pytest.raises(api.FileError, match="not in this table's unit"):
        scored(own("stake"), "{stake: 50¢}", "{stake: €1}")


@pytest.mark.parametrize(
    ("rules", "dealers"),
    [
        (own("next_dealer"), ["Pat", None, None]),
        (own("first_dealer"), [None, None, None]),
        (own("first_dealer", "deal: {next_dealer: winner}"), [None, "Dee", "Pat"]),
    ],
)
def test_no_dealer_is_announced_against_the_hosts_words(rules, dealers):
    data = scored(rules, "{out: Dee}", "wash")
    assert [*(row["dealer"] for row in data["rows"]), data["dealer"]] == dealers


def test_a_tie_that_goes_by_turn_wants_its_winner_when_the_dealer_is_not_known():
    rules = own("next_dealer", BY_TURN)
    needs = scored(rules, "wash", f"{{stock_out: , {LEVEL}}}")["rows"][1]["needs"]
    assert (needs["kind"], needs["whose"], needs["suggestion"]) == ("winner", ["Ray", "Dee"], None)
    for name in ("Ray", "Dee"):
        assert scored(rules, "wash", f"{{stock_out: {name}, {LEVEL}}}")["totals"][name] == 2
    assert scored(rules, "wash", f"{{drop: Pat, {LEVEL}}}")["rows"][1]["winners"] == ["Ray"]  # next after the dropper


@pytest.mark.parametrize("scoring", ["mode: points", "mode: hands_won, first_to: 1", "target: 1", "hands: 1"])
def test_nobody_is_out_or_wins_against_the_hosts_words(scoring):
    data = scored(own("match", f"scoring: {{{scoring}}}"), *["{out: Ray, counts: {Dee: 50, Pat: 50}}"] * 3)
    assert (data["open"], data["out"], data["winners"], len(data["playing"])) == ([], [], [], 3)


def test_a_newcomers_points_under_the_hosts_words():
    rules, hand = own("joining_and_leaving", POINTS), "{out: Ray, counts: {Dee: 30, Pat: 5}}"
    assert scored(rules, hand, "{joins: Gus}")["rows"][1]["needs"]["suggestion"] == {"Gus": 30}
    data = scored(rules, hand, "{joins: Gus, total: 10}")
    assert (data["open"], data["totals"]["Gus"]) == ([], 10)
