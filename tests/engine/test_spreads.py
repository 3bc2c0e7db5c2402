from random import Random

import pytest

from tests.engine import brute
from tests.helpers import cards, game
from tonkprint.cards import without
from tonkprint.engine.game import game_of
from tonkprint.engine.holding import Holding
from tonkprint.engine.laydown import best_laydown, count_of
from tonkprint.engine.shapes import spreads_in
from tonkprint.engine.spreads import Spread, add_card, read_spread

TWOS = "wild: {cards: [2]}"
JOKERS = "deck: {jokers: 2}, wild: {cards: [joker]}"
HIGH = "spreads: {ace: high_or_low}"
SMALL = "without: [6, 7, 8, 9, 10, jack]"  # so that random cards often go together
WILD_GAMES = [
    f"deck: {{{SMALL}}}",
    f"deck: {{{SMALL}}}, {TWOS}",
    f"deck: {{{SMALL}, jokers: 3}}, wild: {{cards: [2, joker], naturals: {{set: 1, run: 2}}}}, values: {{joker: 9}}",
    f"deck: {{{SMALL}, packs: 2}}, wild: {{cards: [ace, 3], naturals: {{set: 3, run: 3}}}}, {HIGH}",
    f"deck: {{{SMALL}, packs: 2, jokers: 2}}, wild: {{cards: [king]}}, {HIGH}",
]


@pytest.mark.parametrize(
    ("options", "laid", "verdict"),
    [
        ("", "KS KH KD KC", "set"),
        ("", "7C 5C 6C", "run"),
        ("", "KS KH", "too_few_cards"),
        ("", "5C 6C 8C", "gap"),
        ("", "5C 6C 7D", "mixed"),
        ("", "QS KS AS", "ace_is_low"),
        ("", "KS AS 2S", "around_the_corner"),
        ("spreads: {ace: high_or_low}", "QS KS AS", "run"),
        ("spreads: {ace: high_or_low}", "KS AS 2S", "around_the_corner"),
        ("deck: {without: [8, 9, 10]}", "6H 7H JH", "run"),
        ("deck: {packs: 2}", "KS KS KH KH KD", "set"),
        ("deck: {packs: 2}", "5S 5S 6S", "rank_twice"),
        ("deck: {jokers: 1}", "KS KH joker", "tame_joker"),
        (TWOS, "KS KH KD KC 2S", "set_too_large"),
        (TWOS, "2S 2H 2D", "set"),
        (TWOS, "9S 2H 2D", "run"),
        ("wild: {cards: [2], naturals: {set: 1}}", "9S 2H 2D", "set"),
        ("wild: {cards: [2], naturals: {run: 2}}", "9S 2H 2D", "run_lacks_naturals"),
        ("wild: {cards: [2], naturals: {run: 3}}", "AH 2H 3H", "run"),
        ("wild: {cards: [2], naturals: {set: 3}}", "9S 9H 2D", "set_lacks_naturals"),
    ],
)
def test_what_is_a_spread(options, laid, verdict):
    assert read_spread(game(options), cards(laid))[0] == verdict


@pytest.mark.parametrize(
    ("laid", "ranks"),
    [
        ("joker 5H 6H", (4, 5, 6)),  # as written
        ("7H 5H joker", (5, 6, 7)),  # the gap first
        ("6H 5H joker", (5, 6, 7)),  # then the top
        ("KH QH joker", (11, 12, 13)),  # then the bottom
        ("8H joker 5H joker", (5, 6, 7, 8)),
    ],
)
def test_where_a_wild_stands(laid, ranks):
    assert read_spread(game(JOKERS), cards(laid)).ranks == ranks


@pytest.mark.parametrize(
    ("run", "card", "end", "ranks"),
    [
        ("5H 6H 7H", "2S", None, (5, 6, 7, 8)),
        ("5H 6H 7H", "2S", "bottom", (4, 5, 6, 7)),
        ("JH QH KH", "2S", None, (10, 11, 12, 13)),
        ("3H 4H 5H", "2H", None, (2, 3, 4, 5)),
    ],
)
def test_where_a_wild_hit_goes(run, card, end, ranks):
    played = game(TWOS)
    assert add_card(played, read_spread(played, cards(run)), *cards(card), end).ranks == ranks


def test_a_tabled_wild_is_never_swapped_out():
    played = game(JOKERS)
    assert add_card(played, read_spread(played, cards("5H joker 7H")), *cards("6H")).reason == "does_not_fit"


def test_a_run_holds_each_rank_once():
    played = game("deck: {packs: 2}, spreads: {ace: high_or_low}")
    whole_suit = read_spread(played, cards("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"))
    assert add_card(played, whole_suit, *cards("AH")).reason == "does_not_fit"


@pytest.mark.parametrize(("options", "count"), [("", 30), ("spreads: {in_hand: free}", 12)])
def test_a_spread_in_hand_is_free_only_if_the_table_says_so(options, count):
    assert count_of(game(options), cards("5H 6H 7H 2S KD")) == count


@pytest.mark.parametrize("options", WILD_GAMES)
def test_spreads_agree_with_brute_force(options):
    played, rng, legal = game(options), Random(1), 0
    for _ in range(1500):
        laid = tuple(rng.sample(played.deck, rng.choice((3, 3, 4, 5))))
        kind = "set" if brute.is_set(played.rules, laid) else "run" if brute.is_run(played.rules, laid) else None
        read = read_spread(played, laid)
        assert (read.kind if isinstance(read, Spread) else None) == kind, laid
        assert not kind or sorted(read.cards) == sorted(laid)
        legal += bool(kind)
    assert legal > 10


@pytest.mark.parametrize("options", WILD_GAMES)
def test_the_best_laydown_agrees_with_brute_force_and_can_be_played(options):
    played, rng = game(options), Random(2)
    for _ in range(120):
        table = rng.sample([cards("4H 5H QH"), cards("QS QC QD"), cards("3C 4C 5C")], rng.randrange(3))
        table = [spread for spread in table if not any(played.is_wild[card] for card in spread)]
        hand = tuple(rng.sample(without(played.deck, sum(table, ())), rng.randrange(1, 7)))
        hits = rng.choice((1, 2, 9))
        spreads = [read_spread(played, spread) for spread in table]
        best = best_laydown(played, hand, list(enumerate(spreads)), hits)
        assert played.total(best.left) == brute.least_count(played.rules, hand, table, hits), (hand, table, hits)
        assert all(isinstance(read_spread(played, spread), Spread) for spread in best.spreads)
        assert len(best.hits) <= hits
        for hit in best.hits:
            spreads[hit.target] = add_card(played, spreads[hit.target], hit.cards[0], hit.end)
            assert isinstance(spreads[hit.target], Spread)
        holds_one = brute.least_count(played.rules, hand, (), 0) < played.total(hand)
        assert not holds_one or any(spreads_in(played, hand))


@pytest.mark.parametrize("options", WILD_GAMES)
def test_a_holding_knows_its_count_as_cards_come_and_go(options):
    played, rng = game_of(game(options).rules.changed({"spreads.in_hand": "free"})), Random(3)
    for _ in range(12):
        stock = rng.sample(played.deck, 16)
        holding = Holding(played, [stock.pop() for _ in range(5)])
        while stock and holding.cards:
            holding.add(stock.pop())
            assert holding.count() == brute.least_count(played.rules, holding.cards, (), 0), holding.cards
            card = rng.choice(holding.cards)
            expected = brute.least_count(played.rules, without(holding.cards, [card]), (), 0)
            assert holding.count_without(card) == expected
            holding.remove(card)
            assert holding.count() == expected
            if holding.spreads() and rng.random() < 0.3:
                holding.lay(rng.choice(holding.spreads()))
                assert holding.count() == expected
