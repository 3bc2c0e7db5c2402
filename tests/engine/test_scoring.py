from random import Random

import pytest

from tests.helpers import cards, dealt_tonks, dropped, game, stock_gone, went_out
from tonkprint.engine.match import Match
from tonkprint.engine.scoring import settle

FIFTY, FORTY_NINE, TWENTY_EIGHT = cards("KS KH QS QH JS"), cards("KD QD JD 10C 9S"), cards("2H 5D 8C 9D 4S")
ENDINGS = {
    "deal_win": lambda played: dealt_tonks(played, [FIFTY, TWENTY_EIGHT, cards("2S 3D 8D 9H 4C")]),
    "tonk_out": lambda played: went_out(played, (0, 7, 9), "spread"),
    "out": lambda played: went_out(played, (0, 7, 9), "discard"),
    "drop": lambda played: dropped(played, (4, 7, 9)),
    "caught": lambda played: dropped(played, (8, 7, 9)),
    "stock_out": lambda played: stock_gone(played, (4, 7, 9)),
    "shared": lambda played: stock_gone(played, (4, 4, 9)),
    "wash": lambda played: stock_gone(played, (4, 4, 4)),
}


def scores(scoring, ending, carried=0):
    played = game(f"scoring: {{{scoring}}}")
    outcome = ENDINGS[ending](played) if ending in ENDINGS else dropped(played, ending)
    return settle(played.rules, outcome, carried).scores


@pytest.mark.parametrize(
    ("counts", "nets"),
    [
        ((18, 18, 12), [(-5, 1, 4), (-4, 1, 3), (-4, 2, 2), (-4, 2, 2)]),
        ((10, 10, 5, 20), [(-5, 1, 5, -1), (-4, 1, 4, -1), (-4, 2, 3, -1), (-4, 2, 2, 0)]),
        ((8, 8, 12), [(-3, 4, -1), (-2, 3, -1), (-2, 3, -1), (-2, 2, 0)]),
    ],
)
def test_whom_the_lowest_collects_from(counts, nets):
    rules = ("everyone", "all_but_dropper", "higher_hands", "nobody")
    assert [scores(f"lowest_collects: {rule}", counts) for rule in rules] == nets


@pytest.mark.parametrize(
    ("rule", "net"),
    [
        ("at_or_below", (-4, 2, 2, 0)),
        ("lowest", (-2, 0, 2, 0)),
        ("everyone", (-6, 2, 2, 2)),
        ("lowest_for_table", (-6, 0, 6, 0)),
    ],
)
def test_whom_a_caught_dropper_pays(rule, net):
    assert scores(f"caught_pays: {rule}, lowest_collects: nobody", (10, 10, 5, 20)) == net


@pytest.mark.parametrize(
    ("ending", "usual"), {"deal_win": 2, "tonk_out": 2, "out": 1, "drop": 1, "stock_out": 1}.items()
)
def test_each_loser_pays_the_endings_multiple(ending, usual):
    assert scores("", ending) == (2 * usual, -usual, -usual)
    assert scores(f"pays: {{{ending}: 5}}", ending) == (10, -5, -5)


@pytest.mark.parametrize(
    ("scoring", "ending", "expected"),
    [
        ("", "shared", (1, 1, -2)),
        ("", "wash", (0, 0, 0)),
        ("pays: {caught: triple}", "caught", (-4, 5, -1)),
        ("mode: pot", "drop", (2, -1, -1)),
        ("mode: pot", "tonk_out", (4, -2, -2)),
        ("mode: pot", "caught", (-4, 5, -1)),
        ("mode: pot, pot_penalty: 2", "caught", (-7, 8, -1)),
        ("mode: pot", "shared", (0, 0, -1)),
        ("mode: pot", "wash", (-1, -1, -1)),
        ("mode: points", "drop", (4, 7, 9)),
        ("mode: points", "deal_win", (0, 28, 26)),
        ("mode: points", "wash", (0, 0, 0)),
        ("mode: points, points: {winner_scores: zero}", "caught", (8, 0, 9)),
        ("mode: points, points: {caught_multiplier: 2, caught_penalty: 25}", "caught", (41, 7, 9)),
        ("mode: points, points: {tonk_bonus: 10}", "tonk_out", (-10, 7, 9)),
        ("mode: points, points: {tonk_bonus: 10}", "out", (0, 7, 9)),
        ("mode: hands_won", "shared", (1, 1, 0)),
        ("mode: hands_won", "caught", (0, 1, 0)),
    ],
)
def test_scores(scoring, ending, expected):
    assert scores(scoring, ending) == expected


def test_a_carried_pot_is_won_and_matched():
    assert scores("mode: pot", "drop", carried=3) == (5, -1, -1)
    assert scores("mode: pot", "caught", carried=3) == (-7, 11, -1)


def test_all_win_pays_each_holder():
    played = game("deal: {tie: all_win}")
    assert settle(played.rules, dealt_tonks(played, [FIFTY, FORTY_NINE, TWENTY_EIGHT])).scores == (
        2,
        2,
        -4,
    )


def match_of(options, *hands):
    """Each hand is the players' counts at stock out, by player."""
    match = Match(game(options), len(hands[0]))
    for counts in hands:
        assert not match.winners
        match.record(stock_gone(match.game, tuple(counts[player] for player in match.seating)))
    return match


@pytest.mark.parametrize(("rule", "dealers"), [("left", [2, 0, 1]), ("winner", [2, 1, 2])])
def test_the_next_dealer(rule, dealers):
    match = match_of(f"deal: {{next_dealer: {rule}}}", (9, 1, 9), (5, 5, 5), (9, 1, 9))
    assert [row.dealer for row in match.rows] == dealers
    assert match.rows[1].seating[-1] == dealers[1]


@pytest.mark.parametrize(
    ("scoring", "hands", "winners"),
    [
        ("", [(1, 5)] * 9, ()),
        ("hands: 2", [(1, 5), (5, 5), (1, 5)], (0,)),
        ("mode: hands_won", [(1, 5)] * 3, (0,)),
        ("mode: hands_won, first_to: 1", [(1, 1, 5)], ()),
        ("mode: hands_won, first_to: 1", [(1, 1, 5), (5, 5, 1), (5, 1, 5)], (1,)),
        ("mode: points", [(60, 1, 5), (40, 1, 5)], ()),
        ("mode: points", [(100, 1, 5), (0, 99, 5)], (2,)),
        ("mode: points", [(101, 100, 120)], (1,)),
        ("mode: points", [(100, 100, 120)], ()),
        ("mode: points", [(100, 100, 120), (3, 2, 0)], (1,)),
        ("mode: points, points: {limit: 50, at_limit: lowest_wins}", [(50, 9, 5)], (2,)),
        ("mode: points, hands: 1", [(4, 4, 9), (9, 4, 0)], (1,)),
    ],
)
def test_who_wins_the_match(scoring, hands, winners):
    assert match_of(f"scoring: {{{scoring}}}", *hands).winners == winners


def test_play_goes_on_with_the_same_hand_size():
    match = match_of("deal: {cards: {2: 9, 3: 7, 4: 5}}, scoring: {mode: points}", (100, 1, 5))
    assert [len(hand) for hand in match.deal(Random(0)).hands] == [7, 7]


def test_a_wash_leaves_the_pot_for_the_next_hand():
    assert match_of("scoring: {mode: pot}", (5, 5), (1, 5)).totals == [2, -2]
