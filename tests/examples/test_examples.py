import pytest

from tests.helpers import ALTERNATIVES, BUNDLED, ROOT, nested, rules
from tonkprint import api
from tonkprint.cards import rank_of, without
from tonkprint.engine.actions import Refusal
from tonkprint.engine.laydown import count_of
from tonkprint.engine.shapes import spreads_in
from tonkprint.engine.spreads import Spread
from tonkprint.examples.collection import Examples, players_at_the_table, players_in_examples
from tonkprint.examples.played_hands import Scene
from tonkprint.odds.drop_table import drop_table
from tonkprint.players.advised import Situation, threat_of
from tonkprint.rules.model import Rules


def examples_of(rules, seed=0):
    return Examples(rules, Rules(), 0, seed)


def pips(cards):
    return sum(min(rank_of(card), 10) for card in cards)


@pytest.mark.parametrize("seed", range(5))
def test_classic_examples_show_what_they_claim(seed):
    examples = examples_of(Rules(), seed)
    assert [(pips(cards), bool(win)) for cards, _, win in examples.deals] == [(49, True), (48, False)]
    for aim, holds in (("drop", int.__lt__), ("caught_by_tie", int.__eq__), ("caught_by_lower", int.__gt__)):
        played, _, hero = examples.scenes.ending(aim)
        assert holds(
            pips(played.hands[hero]), min(pips(cards) for seat, cards in enumerate(played.hands) if seat != hero)
        )
    assert examples.scenes.ending("tonk_out").replay.steps[-1].move.verb in ("spread", "hit")
    assert examples.scenes.ending("out").replay.steps[-1].move.verb == "discard"


def test_a_low_win_has_its_own_pair():
    assert [pips(hand.cards) for hand in examples_of(rules("deal: {low_tonk: 13}")).deals] == [49, 48, 13, 14]


@pytest.mark.parametrize(("options", "verdict"), [("", Refusal), ("spreads: {ace: high_or_low}", Spread)])
def test_queen_king_ace_is_shown_as_it_is_ruled(options, verdict):
    (laid,) = [laid for laid in examples_of(rules(options)).spreads if laid.point == "high_ace"]
    assert ([rank_of(card) for card in laid.cards], type(laid.verdict)) == ([12, 13, 1], verdict)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_wild_spread_is_shown_only_under_wild_rules(name):
    played = api.load(name).rules
    shown = [laid.verdict for laid in examples_of(played).spreads if isinstance(laid.verdict, Spread)]
    assert any(spread.naturals < len(spread.cards) for spread in shown) == bool(played.wild.cards)


@pytest.mark.parametrize("rule", ["reshuffle", "play_on"])
def test_an_impossible_ending_is_left_out(rule):
    assert examples_of(rules(f"stock_out: {rule}")).scenes.ending("stock_out") is None


# A third hit in one turn is too rare to be worth a picture, and the others have no effect by themselves.
# A limit or a winning total would show only that one number is more than another.
NOT_SHOWN = ("drop.max_count", "deal.tonk_on", "deal.low_tonk")
NOT_ALONE = [("spreads.hits_per_turn", "2"), ("drop.last_turn", "hits_only"), ("drop.zero_is_safe", "true")]
CONTRASTS = [
    (key, value)
    for key, values in ALTERNATIVES.items()
    if key.startswith(("taken", "spreads", "drop", "stock", "deal.t", "deal.low", "deal.values", "scoring.mode"))
    or key in ("open_discards", "out_of_turn", "tonk_out", "deal.all_spread", "scoring.by", "scoring.tie_for_lowest")
    or key in ("scoring.caught_pays", "scoring.lowest_collects", "scoring.pays.tonk_out", "scoring.pays.stock_out")
    for value in values
    if (key, value) not in NOT_ALONE and key not in NOT_SHOWN
] + [("wild.cards", ["2"]), ("values", {"ace": "11"}), ("deck.without", ["8", "9", "10"])]


@pytest.mark.parametrize(("key", "value"), CONTRASTS, ids=str)
def test_a_house_rule_is_shown_on_the_same_cards_under_both_rules(key, value):
    house = Rules.model_validate(nested({key: value}))
    (contrast,) = examples_of(house).contrasts(3)
    assert contrast.usual_rules == Rules()
    if isinstance(contrast.here, Scene):
        usual, here = contrast.usual.replay, contrast.here.replay
        assert (usual.position, usual.game.rules, here.game.rules) == (here.position, Rules(), house)
        assert (usual.refused, usual.outcome, usual.settlement) != (here.refused, here.outcome, here.settlement)
    else:
        assert contrast.usual.cards == contrast.here.cards
        assert contrast.usual != contrast.here


@pytest.mark.parametrize("name", BUNDLED)
def test_the_lesson_has_a_spread_a_hit_and_a_good_drop(name):
    played, start, _ = examples_of(api.load(name).rules).scenes.lesson()
    assert {step.move.verb for step in played.steps[start:]} >= {"hit", "drop"}
    assert played.steps[-1].table
    assert (played.refused, played.outcome.ending) == (None, "drop")


@pytest.mark.parametrize("seed", range(6))
def test_an_example_of_a_stacking_wait_shows_every_card_that_caused_it(seed):
    played, start, hero = examples_of(rules("drop: {wait_after_hit: 1, waits_stack: yes}"), seed).scenes.barred_drop()
    hits = [step for step in played.steps[start:] if step.move.verb == "hit" and step.table[step.target][0] == hero]
    assert played.refused[1].number == sum(step.move.seat != hero for step in hits) == 1


def printed_examples(house, limits):
    """The sheet’s, which are found without the drop table, and the handout’s."""
    examples = Examples(house.rules, house.base, len(house.names), 0, lambda: limits)
    for scenes in (examples.scenes, examples.advised):
        yield from filter(None, map(scenes.ending, ("drop", "caught_by_lower", "caught_by_tie")))
    yield from filter(None, (*map(examples.advised.ending, ("tonk_out", "out")), examples.advised.barred_drop()))


@pytest.mark.parametrize("name", ["classic", "kitchen-table", "tunk", "seven-card", ROOT / "examples/barbershop.yaml"])
def test_no_example_holds_a_spread_or_drops_against_the_table(name, real_drop_tables):
    house = api.load(name)
    limits = drop_table(house.rules, players_at_the_table(house.rules, len(house.names))).limits
    for played, *_ in printed_examples(house, limits):
        moves = played.moves_tried()
        assert not any(list(spreads_in(played.game, cards)) for cards in played.hands)
        for step, move in enumerate(moves):
            if move.verb == "drop":
                hands = played.hands_before(step)
                shortest = min(len(cards) for seat, cards in enumerate(hands) if seat != move.seat)
                threat = threat_of(shortest, house.rules.hand_size(len(hands)))
                count = count_of(played.game, without(hands[move.seat], move.cards))
                assert count <= limits[Situation(3, threat)], moves


@pytest.mark.parametrize(("named", "table", "shown"), [(0, 3, 3), (2, 2, 2), (4, 4, 3), (16, 4, 3)])
def test_the_advice_is_for_as_many_as_are_named_and_the_examples_stay_small(named, table, shown):
    assert (players_at_the_table(Rules(), named), players_in_examples(Rules(), named)) == (table, shown)


def test_examples_are_dealt_what_the_named_table_is_dealt():
    assert players_in_examples(rules("deal: {cards: {2: 9, 3: 7, 4: 5}}"), 4) == 4


def test_a_total_is_shown_both_ways_only_if_it_is_added_up_differently():
    assert examples_of(rules("deal: {low_tonk: 13}")).contrasts(2) == []
    (contrast,) = examples_of(rules("deal: {values: {ace: 11}}")).contrasts(2)
    assert contrast.usual.total != contrast.here.total


@pytest.mark.parametrize("options", ["", "drop: {needs_spread: yes}", "deal: {low_tonk: 13}"])
def test_no_hand_beside_a_good_drop_looks_misdealt_or_like_a_missed_tonk(options):
    played = examples_of(rules(options)).scenes.ending("drop").replay
    owners = {owner for owner, _ in played.table_before(len(played.steps))}
    for cards in (cards for seat, cards in enumerate(played.hands) if seat not in owners):
        assert len(cards) == 5 and ("low_tonk" not in options or pips(cards) > 13)


@pytest.mark.parametrize("seed", range(8))
def test_no_card_is_pictured_thrown_on_one_of_its_own_rank(seed):
    assert len(set(map(rank_of, examples_of(Rules(), seed).loose_cards))) == 3
