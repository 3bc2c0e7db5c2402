import re
from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from tests.helpers import Table, game, rules, words_on
from tonkprint import api
from tonkprint.engine.actions import DROP
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.scoring import settle
from tonkprint.engine.state import deal
from tonkprint.examples.collection import Examples
from tonkprint.odds import drop_table as solver
from tonkprint.odds.drop_table import drop_table
from tonkprint.odds.gains import Gains
from tonkprint.odds.self_play import Chance, Record
from tonkprint.odds.statistics import tally_batch
from tonkprint.players.advised import SITUATIONS, Advised, Situation, situation_of
from tonkprint.players.playing import play_hand
from tonkprint.players.strategies import Sensible
from tonkprint.players.view import View

OPENING = Situation(1, "none")
NEVER = dict.fromkeys(SITUATIONS)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(solver, "EFFORT", 50_000)


def chance_of_at_most(count):
    """That five cards from a full deck add up to no more."""
    in_deck = {value: 16 if value == 10 else 4 for value in range(1, 11)}
    hands = (hand for hand in combinations_with_replacement(in_deck, 5) if sum(hand) <= count)
    return sum(prod(comb(in_deck[v], n) for v, n in Counter(hand).items()) for hand in hands) / comb(52, 5)


@pytest.mark.parametrize("seed", range(3))
def test_the_classic_table_whatever_the_seed(real_drop_tables, seed):
    limits = drop_table(rules(), 2, seed).limits
    # A good drop wins 1 and a catch costs 3, so a drop that is caught one time in four is worth nothing. Someone this
    # far ahead does better than nothing by playing on, but a drop that is all but safe is hard to beat.
    assert 0.03 < chance_of_at_most(limits[OPENING]) < 0.25
    assert all(18 <= limits[Situation(turn, "none")] <= 25 for turn in (2, 3, 4))
    assert all((limit or 0) <= 5 for at, limit in limits.items() if at.threat == "short")


def test_the_price_of_a_catch_moves_the_limit(quick):
    dear, usual, cheap = (
        drop_table(rules(f"scoring: {{{scoring}}}"), 2).limits[OPENING]
        for scoring in ("pays: {caught: 6}", "", "pays: {caught: 1}, lowest_collects: nobody")
    )
    assert dear + 2 < usual < cheap - 2


def test_no_limit_calls_for_a_drop_that_the_rules_forbid(quick):
    assert max(filter(None, drop_table(rules("drop: {max_count: 12}"), 3).limits.values())) == 12
    limits = drop_table(rules("drop: {needs_spread: yes}"), 2).limits
    assert (limits[OPENING], limits[Situation(3, "none")] > 5) == (None, True)


@pytest.mark.parametrize(("name", "sign"), [("kitchen-table", 1), ("points", -1)])
def test_following_it_beats_the_plain_player(quick, name, sign):
    played, rng, lead = game_of(api.load(name).rules), Random(0), 0
    advised, plain = Advised(played, drop_table(played.rules, 2).limits), Sensible(played)
    for _ in range(2000):
        position = deal(played, 2, rng)
        for seat, seating in enumerate(([advised, plain], [plain, advised])):
            scores = settle(played.rules, play_hand(Hand(played, position), seating).outcome).scores
            lead += sign * (scores[seat] - scores[1 - seat])
    assert lead > 200


@pytest.mark.parametrize(
    ("dealt", "laid", "threat"),
    [
        ("5H 6H 7H 8H KS", "", "none"),
        ("5H 6H 7H 9D KS", "5H 6H 7H", "short"),
        ("5H 6H 7H 9D KS QD 2D", "5H 6H 7H", "some"),
        ("5H 6H 7H 8H 9H QD 2D", "5H 6H 7H 8H 9H", "short"),
    ],
)
def test_who_is_short(dealt, laid, threat):
    size = len(dealt.split())
    table = Table("", dealt, " ".join(["AC", "3S", "4D", "9C", "JS", "QC", "10D"][:size]), top="JD").do(0, "draw")
    if laid:
        table.do(0, "spread", laid)
    assert situation_of(View(table.do(0, "discard", "JD").hand, 1)) == Situation(1, threat)


@pytest.mark.parametrize(("limit", "called"), [(None, None), (14, None), (15, DROP), (30, DROP)])
def test_a_follower_drops_at_the_limit_or_under(limit, called):
    hand = Table("", "AC 2D 3H 4S 5S", "KS QD 9H 8S 7C").hand
    assert Advised(hand.game, NEVER | {OPENING: limit}).call(View(hand, 0)) == called


def test_a_drop_is_set_against_the_next_drop_that_the_table_calls_for():
    later = Situation(2, "none")
    chances = [Chance(0, OPENING, 30, (-3, 3)), Chance(1, OPENING, 10, (-1, 1)), Chance(0, later, 10, (2, -2))]
    gains = Gains()
    gains.learn([Record(chances, (9, -9), 0)] * 200, NEVER | {OPENING: 20, later: 20})
    # Seat 0 loses 3 where waiting loses 1. Seat 1 wins 1 where waiting loses 2. The last chance is never reached.
    assert list(gains.falling(OPENING, 99, 0)) == [(30, -2), (10, 3)]


def test_the_figures_come_from_players_who_follow_it():
    table = drop_table(rules(), 2)
    at_once, never = (
        tally_batch(rules(), table._replace(limits=dict.fromkeys(SITUATIONS, limit)), 0, 0, 100) for limit in (99, None)
    )
    assert (set(at_once.turns), never.endings["drop"] + never.endings["caught"]) == ({0}, 0)


def test_the_handout_the_odds_page_and_the_data_agree_at_any_seed(ask):
    first, other = (ask("odds", "points", "--players", 3, "--hands", 1, "--seed", seed) for seed in (0, 7))
    rows = first["tables"][0]["drop_table"]
    assert rows == other["tables"][0]["drop_table"]
    assert [(row["short"], row["turn"]) for row in rows] == [(s, turn) for s in (False, True) for turn in range(1, 6)]
    for document in ("handout", "odds"):
        text = words_on(api.html("points", document, hands=1, seed=3))
        for label, five in (("4 cards or more", rows[:5]), ("3 cards or fewer", rows[5:])):
            assert " | ".join([label, *(str(row["drop_at"] or "play on") for row in five)]) in text


def test_a_row_that_was_not_measured_gives_no_advice(run):
    # Whoever spreads knocks in the same turn, before anyone else can face a short hand.
    assert "3 cards or fewer | too rare to say" in words_on(api.html("kitchen-table", "handout"))
    assert re.search("3 cards or fewer +too rare to say", run("odds", "kitchen-table", "--hands", 1).stdout)


def test_a_big_hand_has_a_limit_for_opponents_who_are_only_a_little_short(quick, ask):
    rows = ask("odds", "seven-card", "--players", 2, "--hands", 1, "--cores", 1)["tables"][0]["drop_table"]
    nobody, short = rows[2], rows[7]
    assert nobody["drop_at"] > short["drop_at_if_not_nearly_out"] > (short["drop_at"] or 0)


@pytest.mark.parametrize(("topic", "advised"), [("misdeal", True), ("caught", False), ("hits", False)])
def test_no_table_is_handed_out_for_rules_that_the_engine_does_not_play(topic, advised):
    text = words_on(api.html(api.Text(f"own_rules: {{{topic}: Ask Ruth.}}"), "handout"))
    assert bool(re.search("When to drop, with", text)) == advised


@pytest.mark.parametrize("most", [4, 12])
def test_the_lesson_shows_no_drop_that_the_table_warns_against(most):
    limits = NEVER | {at: most for at in SITUATIONS if at.threat == "none"}
    for seed in range(5):
        played = Examples(game().rules, rules(), 0, seed).scenes.lesson(limits).replay
        dropper = played.outcome.dropper
        assert played.outcome.counts[dropper] <= most
        assert all(len(cards) >= 4 for seat, cards in enumerate(played.hands) if seat != dropper)
