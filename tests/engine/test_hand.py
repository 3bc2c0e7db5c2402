"""Each option's effect on play. Seat 0 is to move, and the top discard is the king of clubs unless a test says not."""

from random import Random

import pytest

from tests.helpers import Table, cards, game
from tonkprint import api
from tonkprint.engine.actions import IllegalAction
from tonkprint.engine.game import game_of
from tonkprint.engine.state import deal

BO_HAS_A_RUN = [(1, "5H 6H 7H")]
LOW, HIGH = "AC 2D", "8H 9H KS QD 9C"
FIFTY, FORTY_NINE, NINE, DULL = "KS KH QS QH JS", "KD QD JD 10C 9S", "AC AD AH 3S 3C", "2H 5D 8C 9D 4S"


@pytest.mark.parametrize("name", ["classic", "kitchen-table"])
@pytest.mark.parametrize(("players", "left"), [(2, 41), (3, 36), (4, 31)])
def test_the_stock_after_the_deal(name, players, left):
    position = deal(game_of(api.load(name).rules), players, Random(0))
    assert (len(position.stock), len(position.pile)) == (left, 1)


@pytest.mark.parametrize(
    ("options", "size", "stock", "pile"),
    [
        ("deal: {upcard: false}", 5, 37, 0),
        ("deal: {cards: {2: 9, 3: 7, 4: 5}}", 7, 30, 1),
        ("deck: {packs: 2, jokers: 3}", 5, 91, 1),
        ("deck: {without: [8, 9, 10]}", 5, 24, 1),
    ],
)
def test_the_deal_to_three(options, size, stock, pile):
    position = deal(game(options), 3, Random(0))
    assert ([*map(len, position.hands)], len(position.stock), len(position.pile)) == ([size] * 3, stock, pile)


@pytest.mark.parametrize(
    ("options", "hands", "result"),
    [
        ("", (DULL, FORTY_NINE), ("deal_win", (1,))),
        ("", (DULL, NINE), None),
        ("", (FORTY_NINE, FIFTY, DULL), ("wash", ())),
        ("deal: {tonk_on: none}", (DULL, FIFTY), None),
        ("deal: {tonk_on: {49: 1, 50: 2}}", (FORTY_NINE, FIFTY), ("deal_win", (1,))),
        ("deal: {low_tonk: 13}", (DULL, NINE), ("deal_win", (1,))),
        ("deal: {low_tonk: {13: 2, 9: 3}}", (FIFTY, NINE), ("deal_win", (1,))),
        ("deal: {tie: first_to_show}", (DULL, FORTY_NINE, FIFTY), ("deal_win", (1,))),
        ("deal: {tie: all_win}", (DULL, FORTY_NINE, FIFTY), ("deal_win", (1, 2))),
        ("deal: {values: {ace: 11}}", (DULL, "AS KD QD JD 9S"), ("deal_win", (1,))),
        ("values: {king: 13}", (DULL, FIFTY), None),
    ],
)
def test_the_deal_check(options, hands, result):
    assert Table(options, *hands, fresh=True).result == result


def test_deal_values_do_not_count_in_play():
    assert Table("deal: {values: {ace: 11}}, values: {2: 25}", LOW, HIGH).hand.counts() == (26, 46)


def test_the_order_of_a_turn():
    table = Table("", HIGH, LOW, top="3C")
    assert table.why_not(0, "discard", "KS") == "draw_first"
    assert table.why_not(1, "draw") == "not_your_turn"
    table.do(0, "draw")
    assert table.why_not(0, "take") == "already_drawn"
    assert table.why_not(0, "discard", "AC") == "not_held"
    assert table.do(0, "discard", "KS").do(1, "take").hand.hands[1] == list(cards("AC 2D KS"))


def test_an_illegal_action_changes_nothing():
    table = Table("", HIGH, LOW).do(0, "draw")
    before = vars(table.hand.fork())
    with pytest.raises(IllegalAction):
        table.do(0, "spread", "8H 9H KS")
    assert vars(table.hand) == before | {"holdings": table.hand.holdings}  # their cards are in `hands`


def test_going_out_with_and_without_a_discard():
    assert Table("", "KS KH", HIGH).do(0, "take").do(0, "spread", "KS KH KC").result == ("tonk_out", (0,))
    table = Table("", "KS KH 4D", LOW).do(0, "take").do(0, "spread", "KS KH KC")
    assert table.do(0, "discard", "4D").result == ("out", (0,))


@pytest.mark.parametrize(
    ("other", "result"), [("4S", ("drop", (0,))), ("3S", ("caught", (1,))), ("2S", ("caught", (1,)))]
)
def test_a_drop_must_be_strictly_lowest(other, result):
    assert Table("", LOW, other, HIGH).do(0, "drop").result == result


@pytest.mark.parametrize(("rule", "reason"), [("free", None), ("keep", "keep_taken")])
def test_throwing_a_taken_discard_back(rule, reason):
    assert Table(f"taken_discard: {rule}", HIGH, LOW).do(0, "take").why_not(0, "discard", "KC") == reason


def test_a_taken_discard_may_go_back_as_the_last_card():
    table = Table("taken_discard: keep", "4S 4H 4D", HIGH).do(0, "take").do(0, "spread", "4S 4H 4D")
    assert table.do(0, "discard", "KC").result == ("out", (0,))


def test_must_table():
    assert Table("taken_discard: must_table", HIGH, LOW).why_not(0, "take") == "cannot_table"
    table = Table("taken_discard: must_table", "KS KH 8H 2S 3D", LOW, table=BO_HAS_A_RUN).do(0, "take")
    assert table.why_not(0, "hit", "8H") == table.why_not(0, "discard", "2S") == "table_it_first"
    assert table.do(0, "spread", "KS KH KC").why_not(0, "hit", "8H") is None


@pytest.mark.parametrize(
    ("rule", "reasons"),
    [
        ("any", [None, None]),
        ("runs", [None, "hit_runs_only"]),
        ("own", ["hit_own_only", None]),
        ("none", ["no_hits", "no_hits"]),
    ],
)
def test_which_spreads_may_be_hit(rule, reasons):
    table = Table(f"spreads: {{hit_on: {rule}}}", "8H 2S", LOW, table=[*BO_HAS_A_RUN, (0, "KS KH KD")]).do(0, "take")
    assert [table.why_not(0, "hit", "8H", 0), table.why_not(0, "hit", "KC", 1)] == reasons


@pytest.mark.parametrize(("most", "reason"), [("1", "hit_limit"), ("2", None)])
def test_hits_per_turn(most, reason):
    table = Table(f"spreads: {{hits_per_turn: {most}}}", HIGH, LOW, table=BO_HAS_A_RUN).do(0, "take").do(0, "hit", "8H")
    assert table.why_not(0, "hit", "9H") == reason
    assert table.do(0, "discard", "KS").idle(1).do(0, "draw").why_not(0, "hit", "9H") is None


@pytest.mark.parametrize(("compulsory", "reason"), [("false", None), ("true", "must_spread")])
def test_compulsory_spreads(compulsory, reason):
    table = Table(f"spreads: {{compulsory: {compulsory}}}", "KS KH 8H 2S 3D", LOW).do(0, "take")
    assert table.why_not(0, "discard", "8H") == reason


@pytest.mark.parametrize(
    ("when", "allowed"),
    [
        ("before_draw", ["own start", "next player"]),
        ("before_discard", ["with a discard"]),
        ("after_discard", ["after discard"]),
        ("any_time", ["own start", "other's start", "after discard", "next player"]),
    ],
)
def test_the_moment_for_a_drop(when, allowed):
    table = Table(f"drop: {{when: {when}}}", LOW, HIGH)
    moments = {"own start": table.why_not(0, "drop"), "other's start": table.why_not(1, "drop")}
    table.do(0, "take")
    moments |= {"mid-turn": table.why_not(0, "drop"), "with a discard": table.why_not(0, "drop", "KC")}
    table.do(0, "discard", "KC")
    moments |= {"after discard": table.why_not(0, "drop"), "next player": table.why_not(1, "drop")}
    table.do(1, "draw")
    moments["too late"] = table.why_not(0, "drop")
    assert [moment for moment, reason in moments.items() if reason is None] == allowed


def test_before_discard_counts_what_is_left_and_the_last_card_is_out():
    options = "drop: {when: before_discard, max_count: 3}"
    assert Table(options, LOW, HIGH).do(0, "take").why_not(0, "drop", "AC") == "count_too_high"
    assert Table(options, LOW, HIGH).do(0, "take").do(0, "drop", "KC").hand.outcome.counts == (3, 46)
    table = Table(options, "4S 4H 4D", HIGH).do(0, "take").do(0, "spread", "4S 4H 4D")
    assert table.do(0, "drop", "KC").result == ("out", (0,))


def _turns_barred(table, seat):
    """How many of its own turns `seat`, who is to move, must play before it may drop at the start of one."""
    turns = 0
    while table.why_not(seat, "drop"):
        table.idle(seat, 1 - seat)
        turns += 1
    return turns


@pytest.mark.parametrize(
    ("options", "turns"),
    [("", 1), ("wait_after_hit: 0", 0), ("wait_after_hit: 3", 3), ("wait_after_hit: 2, waits_stack: true", 4)],
)
def test_the_wait_after_two_hits(options, turns):
    table = Table(f"drop: {{{options}}}", HIGH, LOW, table=BO_HAS_A_RUN)
    table.do(0, "take").do(0, "hit", "8H").do(0, "hit", "9H").do(0, "discard", "KS")
    assert _turns_barred(table, 1) == turns


def test_hitting_your_own_spread_causes_no_wait():
    table = Table("", "8H 2S", HIGH.replace("8H", "8S"), table=[(0, "5H 6H 7H")])
    assert _turns_barred(table.do(0, "take").do(0, "hit", "8H").do(0, "discard", "KC").idle(1), 0) == 0


@pytest.mark.parametrize(("stack", "turns"), [("false", 2), ("true", 3)])
def test_a_spread_and_then_a_hit(stack, turns):
    table = Table(f"drop: {{wait_after_spread: 2, waits_stack: {stack}}}", "5H 6H 7H AC 2D", HIGH)
    table.do(0, "take").do(0, "spread", "5H 6H 7H").do(0, "discard", "KC")
    assert _turns_barred(table.do(1, "draw").do(1, "hit", "8H").do(1, "discard", "KS"), 0) == turns


@pytest.mark.parametrize(("wait", "reason"), [(0, None), (1, "wait_after_spread")])
def test_a_spreads_wait_blocks_the_rest_of_its_turn(wait, reason):
    table = Table(f"drop: {{when: after_discard, wait_after_spread: {wait}}}", "5H 6H 7H AC 2D", HIGH)
    table.do(0, "take").do(0, "spread", "5H 6H 7H").do(0, "discard", "KC")
    assert table.why_not(0, "drop") == table.idle(1, 0).why_not(0, "drop") == reason
    assert table.idle(1, 0).why_not(0, "drop") is None


@pytest.mark.parametrize(("when", "reason"), [("after_discard", "wait_after_hit"), ("any_time", None)])
def test_when_a_wait_ends(when, reason):
    table = Table(f"drop: {{when: {when}}}", HIGH, LOW, table=BO_HAS_A_RUN)
    table.do(0, "take").do(0, "hit", "8H").do(0, "discard", "KS")
    assert table.why_not(1, "drop") is not None
    assert table.idle(1).why_not(1, "drop") == reason


def test_a_wait_never_blocks_going_out():
    table = Table("", HIGH, "KH KD", table=BO_HAS_A_RUN).do(0, "draw").do(0, "hit", "8H").do(0, "discard", "KS")
    assert table.do(1, "take").do(1, "spread", "KH KD KS").result == ("tonk_out", (1,))


def test_a_last_turn_can_catch_the_dropper_but_never_ends_the_hand_early():
    table = Table("drop: {others_get_last_turn: true}", LOW, "KH KD", HIGH).do(0, "drop")
    assert table.why_not(1, "drop") == "last_turn"
    assert table.do(1, "take").do(1, "spread", "KH KD KC").result is None
    assert table.idle(2).result == ("caught", (1,))
    assert table.hand.outcome.counts == (3, 0, 46)


def test_a_last_turn_with_no_stock_needs_no_draw():
    table = (
        Table("drop: {others_get_last_turn: true, when: after_discard}", LOW, HIGH, stock="3C").idle(0).do(0, "drop")
    )
    assert table.why_not(1, "draw") == "nobody_draws"
    assert table.do(1, "discard", "KS").hand.outcome.counts == (3, 36)


def test_last_turns_after_a_drop_out_of_turn():
    table = Table("drop: {others_get_last_turn: true, when: any_time}", HIGH, LOW, "10S JS").do(1, "drop")
    assert table.idle(0).result is None
    assert table.idle(2).result == ("drop", (1,))


@pytest.mark.parametrize(
    ("rule", "other", "result"),
    [
        ("lowest_wins", HIGH, ("stock_out", (0,))),
        ("lowest_wins", "3S", ("wash", ())),
        ("redeal", HIGH, ("wash", ())),
        ("discards_only", HIGH, None),
        ("reshuffle", HIGH, None),
        ("play_on", HIGH, None),
    ],
)
def test_after_the_last_card_is_drawn(rule, other, result):
    assert Table(f"stock_out: {rule}", LOW, other, stock="3C").idle(0).result == result


def test_whoever_draws_the_last_card_may_still_drop():
    table = Table("drop: {when: any_time}", LOW, HIGH, stock="3C").idle(0)
    assert (table.why_not(0, "drop"), table.why_not(1, "drop")) == (None, "wrong_moment")
    assert table.why_not(1, "take") == "stock_is_gone"
    assert table.do(1, "stop").result == ("stock_out", (0,))


def test_discards_only_goes_on_until_someone_draws():
    table = Table("stock_out: discards_only", LOW, HIGH, stock="3C").idle(0).do(1, "take").do(1, "discard", "KS")
    assert table.result is None
    assert table.do(0, "draw").result == ("stock_out", (0,))


def test_a_reshuffle_leaves_the_top_discard():
    hand = Table("stock_out: reshuffle", LOW, HIGH, stock="3C", pile="4C KC").idle(0).hand
    assert (sorted(hand.stock), hand.pile) == (list(cards("4C KC")), list(cards("3C")))
    assert Table("stock_out: reshuffle", LOW, HIGH, stock="3C", pile="").idle(0).result == ("stock_out", (0,))


def test_play_on_sheds_a_card_each_turn():
    table = Table("stock_out: play_on", LOW, HIGH, stock="3C").idle(0)
    assert table.why_not(1, "take") == table.why_not(1, "draw") == "nobody_draws"
    table.do(1, "discard", "KS").do(0, "discard", "2D").do(1, "discard", "QD")
    assert table.do(0, "discard", "AC").result == ("out", (0,))
