"""A hand that is stepped from outside, and what each seat sees of it."""

from collections import Counter
from random import Random

import pytest

from tests.helpers import Table, cards, playable_rules
from tonkprint.engine.actions import DRAW, DROP, EAT, PASS, STOP, TAKE, IllegalAction
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.sight import seen_by
from tonkprint.engine.state import deal


def asked(table):
    seat, choices = table.hand.pending
    return seat, set(choices)


def test_a_player_who_alone_may_speak_is_not_asked_to_pass():
    assert asked(Table("", "AC 2D", "9S 9H")) == (0, {DROP, DRAW, TAKE})


def test_everyone_who_may_drop_is_asked_in_turn():
    table = Table("drop: {when: any_time, max_count: 10}", "AC 2D", "9S 9H", "4S")
    assert asked(table) == (0, {DROP, PASS})
    assert asked(table.do(0, "pass")) == (2, {DROP, PASS}), "18 is too high to drop with"
    assert asked(table.do(2, "pass")) == (0, {DROP, DRAW, TAKE})
    assert asked(table.idle(0)) == (2, {DROP, PASS}), "a pass lasts for one moment"
    assert [action.verb for _, action in table.hand.log] == ["draw", "discard"]


def test_a_discard_is_offered_only_to_those_who_can_eat_it():
    table = Table("out_of_turn: eat, drop: {when: before_discard}", "AC 2D", "4S 8H", "9S 9H 3C", top="9D").idle(0)
    assert asked(table) == (2, {EAT, PASS})
    assert asked(table.do(2, "pass")) == (1, {DRAW, TAKE})
    with pytest.raises(IllegalAction):
        table.do(2, "pass")


def test_the_last_chance_to_drop():
    table = Table("drop: {when: after_discard}", "AC 2D", "9S 9H", stock="3C").idle(0)
    assert asked(table) == (0, {DROP, PASS})
    assert asked(table.do(0, "pass")) == (1, {STOP})
    assert table.do(1, "stop").hand.pending is None


def test_what_a_seat_sees():
    table = Table("", "8H 9H KS", "AC 2D", table=[(1, "5H 6H 7H")], top="QD", pile="4C")
    table.do(0, "draw").do(0, "hit", "8H").do(0, "discard", "KS").do(1, "take")
    sight = seen_by(table.hand, 1)
    assert (sight.cards, sight.hand_sizes, sight.open_discards) == (cards("AC 2D KS"), (2, 3), cards("4C"))
    assert [(owner, spread.cards) for owner, spread in sight.table] == [(1, cards("5H 6H 7H 8H"))]
    assert (sight.waits, sight.turn, sight.shown) == ((0, 1), 1, ())
    assert sight.history == (
        (0, "draw", (), None),
        (0, "hit", cards("8H"), 0),
        (0, "discard", cards("KS"), None),
        (1, "take", cards("KS"), None),
    )
    assert seen_by(table.hand, 0).history[0].cards == cards("QD")


def with_hidden_cards_swapped(position, hand, seat):
    """The deal, but for the bottom card of the stock changing places with one that an opponent has never played."""
    other = (seat + 1) % len(hand.hands)
    played = {card for _, action in hand.log for card in action.cards}
    kept = list((Counter(position.hands[other]) & Counter(hand.hands[other])).keys() - played)
    if not kept or not hand.stock or hand.stock != list(position.stock[: len(hand.stock)]):
        return None
    held = list(position.hands[other])
    held[held.index(kept[0])] = position.stock[0]
    hands = (*position.hands[:other], tuple(held), *position.hands[other + 1 :])
    return position._replace(hands=hands, stock=(kept[0], *position.stock[1:]))


def choose(hand, rng):
    seat, choices = hand.pending
    hand.play(seat, rng.choices(choices, [0.05 if action.verb == "drop" else 1 for action in choices])[0])


def dealt_at_random(seed):
    rules, rng = playable_rules(seed), Random(seed)
    game = game_of(rules)
    return Hand(game, deal(game, rng.choice(rules.table_sizes), rng)._replace(fresh=False)), rng


@pytest.mark.parametrize("seed", range(60))
def test_any_choices_lead_to_an_end(seed):
    hand, rng = dealt_at_random(seed)
    while hand.pending and len(hand.log) < 600:
        choose(hand, rng)
    assert hand.outcome or hand.game.no_stock.reshuffles
    assert seen_by(hand, 0).shown == (tuple(map(tuple, hand.hands)) if hand.outcome else ())


def test_what_a_seat_sees_does_not_depend_on_a_hidden_card():
    compared = 0
    for hand, rng in map(dealt_at_random, range(60)):
        while hand.pending and len(hand.log) < 9:
            choose(hand, rng)
        if hand.outcome or hand.dropper is not None:
            continue
        seat = hand.pending.seat
        if swapped := with_hidden_cards_swapped(hand.position, hand, seat):
            twin = Hand(hand.game, swapped)
            try:
                for move in hand.log:
                    twin.play(*move)
            except IllegalAction:  # the new card has to be spread, say
                continue
            assert seen_by(twin, seat) == seen_by(hand, seat)
            compared += 1
    assert compared > 30
