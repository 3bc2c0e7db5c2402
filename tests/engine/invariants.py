"""Random legal play, checked at every step. The tests play a few hands, and benchmarks/invariants.py a million."""

from tonkprint.engine.choices import legal_actions
from tonkprint.engine.dealt_cards import dealt_win
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.scoring import settle
from tonkprint.engine.state import deal

LONGEST = 3000
_KEEN = {"spread": 9, "hit": 9, "eat": 9, "slap": 9}


def _check_step(hand, deck):
    places = [*hand.hands, hand.stock, hand.pile, *(spread.cards for spread in hand.table)]
    assert sorted(card for place in places for card in place) == deck, "a card was lost or made"
    assert hand.dropper is not None or hand.game.lay != "at_showdown" or not hand.table, "a spread was not hidden"
    assert (hand.phase == "over") == (hand.outcome is not None)


def _reasons_that_are_true(hand):
    """From the cards alone. A new reason needs a line here, and a sentence in the verdict."""
    counts, winners, dropper = hand.counts(), set(hand.outcome.winners), hand.dropper
    lowest = {seat for seat, count in enumerate(counts) if count == min(counts)}
    tonks = {seat for seat, cards in enumerate(hand.hands) if not hand.log and dealt_win(hand.game, cards)}
    emptied = dropper is None and winners == {seat for seat, cards in enumerate(hand.hands) if not cards}
    discarded = bool(hand.log) and hand.log[-1][1].verb in ("discard", "drop")
    tied, no_stock = dropper in lowest and len(lowest) > 1, dropper is None and not hand.stock
    return {
        "dealt_a_tonk": len(winners) == 1 and winners <= tonks,
        "every_tonk_wins": len(winners) > 1 and winners <= tonks,
        "better_tonk": len(winners) == 1 and winners < tonks,
        "first_to_show": len(winners) == 1 and winners < tonks,
        "tonks_cancel": len(tonks) > 1 and not winners,
        "tonked_out": emptied and not discarded,
        "discarded_the_last_card": emptied and discarded,
        "out_short_of_a_tonk": emptied and not discarded,
        "lower_than_all": winners == lowest == {dropper},
        "beaten": dropper is not None and dropper not in lowest and set() < winners <= lowest,
        "tie_is_caught": tied and set() < winners <= lowest - {dropper},
        "tie_wins": tied and winners == {dropper},
        "tie_is_shared": tied and winners == lowest,
        "tie_is_a_wash": tied and not winners,
        "lowest_count": no_stock and set() < winners <= lowest,
        "all_level": no_stock and len(lowest) == len(counts) and not winners,
        "stock_is_a_wash": no_stock and not winners,
    }


def check_outcome(rules, hand):
    outcome = hand.outcome
    settlement = settle(rules, outcome)
    if rules.scoring.for_money:
        assert sum(settlement.scores) + settlement.carried == 0, "money was lost or made"
    assert bool(outcome.winners) == (outcome.ending != "wash")
    assert _reasons_that_are_true(hand).get(outcome.why), f"the verdict would give a false reason, {outcome.why}"
    assert all(added.points > 0 for added in settlement.additions if added.why == "count"), "a loser took points off"
    again = Hand(hand.game, hand.position)
    for seat, action in hand.log:
        again.play(seat, action)
    assert again.outcome == outcome, "the replay came out differently"


def play_at_random(rules, rng, eagerness, *, thorough=True):
    """`eagerness` is the weight of a drop among the moves. A `thorough` hand also asks those who may not act."""
    game, players = game_of(rules), rng.choice(rules.table_sizes)
    hand, deck, weights = Hand(game, deal(game, players, rng)), list(game.deck), _KEEN | {"drop": eagerness}
    while hand.outcome is None and len(hand.log) < LONGEST:
        acting = {hand.turn, *hand.to_ask}
        legal = {seat: legal_actions(hand, seat) for seat in (range(players) if thorough else sorted(acting))}
        assert legal[hand.turn], "the player to move has no legal move"
        moves = [(seat, action) for seat, actions in legal.items() for action in actions]
        assert all(seat in acting or action.verb == "stop" for seat, action in moves), "someone else could act"
        hand.play(*rng.choices(moves, [weights.get(action.verb, 1) for _, action in moves])[0])
        _check_step(hand, deck)
    if hand.outcome is None:
        assert rules.no_stock.reshuffles, "only a stock that comes back can make a hand endless"
    else:
        check_outcome(rules, hand)
    return hand
