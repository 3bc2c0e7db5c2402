"""Under every value of every option, a hand comes out the same whether it is played, checked or logged.

The values come from the model, so a new one is tried here as soon as it exists.
"""

import json
from functools import cache
from itertools import islice
from random import Random
from typing import get_args

import pytest

from tests.engine.invariants import check_outcome
from tests.helpers import ALTERNATIVES, codes
from tests.helpers import PLAYED_OPTIONS as OPTIONS
from tonkprint import api
from tonkprint.cards import without
from tonkprint.engine.endings import Why
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.scoring import settle
from tonkprint.engine.state import Position, deal, shuffled
from tonkprint.examples.stacked_hands import staged_hands
from tonkprint.odds.deals import hand_totaling, totals
from tonkprint.players.playing import play_hand
from tonkprint.players.strategies import Idler, Sensible, Stayer
from tonkprint.rules.model import Rules
from tonkprint.rulesfile.findings import examine

NAMES = ("Ray", "Dee", "Pat", "Gus", "Flo")
VALUES = [(key, value) for key, option in OPTIONS.items() for value in option.kind.choices or ALTERNATIVES.get(key, ())]
SCORINGS = [
    {},
    {"scoring.by": "difference"},
    {"scoring.mode": "pot"},
    {"scoring.mode": "points", "scoring.hands": 9},
    {"scoring.mode": "points", "scoring.by": "difference"},
    {"scoring.mode": "hands_won"},
]
STACKED = {"drop": 1, "caught_by_tie": 2, "caught_by_lower": 2, "out": 1, "stock_out": 4}
# What an option may need of the others, to have any effect or to make a game at all.
COMPANIONS = [
    {},
    {"wild.cards": [2]},
    {"deck.jokers": 2},
    {"drop.others_get_last_turn": True},
    {"deal.tonk_on": "none", "deal.low_tonk": 13},
    {"deck.packs": 2, "deal.tonk_on": "none"},
]


def houses(key, value):
    """Under each way of scoring in which the option has an effect."""
    for scoring in SCORINGS:
        tried = (Rules().changed(scoring | companion | {key: value}) for companion in COMPANIONS)
        live = (rules for rules in tried if not OPTIONS[key].why_no_effect(rules))
        yield from islice((rules for rules in live if all(found.severity == "warning" for found in examine(rules))), 1)


def dealt_tonks(game, players, rng):
    """One tonk, and then two at once."""
    size = game.rules.hand_size(players)
    winning = [total for total in totals(game, size) if game.deal_win(total)][-2:]
    for holders in (1, 2, 2, 2, 2, 2) if winning else ():
        hands = [hand_totaling(game, size, rng.choice(winning), rng) for _ in range(holders)]
        rest = shuffled(without(game.deck, sum(hands, ())), rng)
        if len(rest) == len(game.deck) - holders * size:
            hands += [tuple(rest.pop() for _ in range(size)) for _ in range(players - holders)]
            yield Hand(game, Position(tuple(shuffled(hands, rng)), tuple(rest)))


def shortest_is_highest(game, players):
    """The stock is nearly gone, and the player with the fewest cards holds the most."""
    *deck, highest = sorted(game.deck, key=game.value.__getitem__)
    hands = ((highest,), *(tuple(deck[2 * seat : 2 * seat + 2]) for seat in range(players - 1)))
    return play_hand(Hand(game, Position(hands, (deck[-1],), (deck[-2],), fresh=False)), [Idler(game)] * players)


@cache
def ended_hands(rules):
    """Dealt and played out by players of different tempers, and stacked for the endings that are rare."""
    game, rng = game_of(rules), Random(0)
    players = rules.table_size_nearest(3)
    hands = [*dealt_tonks(game, players, rng), shortest_is_highest(game, players)]
    for first, others in ((Sensible, Sensible), (Stayer, Stayer), (Idler, Idler), (Stayer, Idler)):
        hands.append(play_hand(Hand(game, deal(game, players, rng)), [first(game), *[others(game)] * (players - 1)]))
    for aim, tries in STACKED.items():
        hands += islice(staged_hands(game, players, aim, rng), tries)
    tonk_outs = islice(staged_hands(game, players, "tonk_out", rng), 12)
    hands += {last_play(hand): hand for hand in tonk_outs if hand.log}.values()
    return [hand for hand in hands if hand.outcome]


def watched(hand, as_cards):
    """What someone at the table could say of the end: how it came, who brought it about, and what each player held."""
    held = [
        codes(cards) if as_cards and cards else count for cards, count in zip(hand.hands, hand.counts(), strict=True)
    ]
    if not hand.log and hand.position.fresh:
        return "deal_win", 0, held
    if hand.dropper is not None:
        return "drop", hand.dropper, held
    return ("stock_out", 0, held) if all(hand.hands) else ("out", hand.hands.index([]), held)


def last_play(hand):
    seat, action = hand.log[-1]
    if action.verb == "spread":
        return "two-spreads" if hand.owners.count(seat) > 1 else "spread"
    return "hit" if action.verb == "hit" else "discard"


def checked(hand, as_cards):
    end, first, held = watched(hand, as_cards)
    referee, seats = api.Referee(hand.game.rules), [(first + step) % len(held) for step in range(len(held))]
    shown = [held[seat] for seat in seats]
    answer = {
        "deal_win": lambda: referee.deal(*map(codes, hand.hands)),
        "drop": lambda: referee.drop(*shown),
        "out": lambda: referee.out(*shown[1:], by=last_play(hand)),
        "stock_out": lambda: referee.stock_out(*shown),
    }[end]().data
    scores = [answer["scores"][seats.index(seat)] for seat in range(len(seats))]
    return answer["ending"], sorted(seats[winner] for winner in answer["winners"]), scores


def logged(hand, as_cards, house):
    (end, first, held), outcome, names = watched(hand, as_cards), hand.outcome, NAMES[: len(hand.hands)]
    tonks = {names[seat]: codes(hand.hands[seat]) for seat in outcome.level or outcome.winners}
    entry = {
        "deal_win": {"deal_win": tonks},
        "drop": {"drop": names[first]},
        "out": {outcome.ending: names[first]},
        "stock_out": {"stock_out": None},
    }[end] | {"counts": dict(zip(names, held, strict=True))}
    if end == "deal_win" and outcome.side_bet is not None and hand.game.rules.scoring.for_money:
        entry["side_bet"] = names[outcome.side_bet]
    (row,) = api.score(api.Text(f"{house}players: {json.dumps(names)}\nlog: [{json.dumps(entry)}]")).data["rows"]
    return row["ending"], sorted(map(names.index, row["winners"])), [row["scores"].get(name) for name in names]


def played(hand):
    """Neither `check` nor this log is told of a side bet, but at the deal."""
    rules, outcome = hand.game.rules, hand.outcome
    scores = settle(rules, outcome if outcome.on_deal else outcome._replace(side_bet=None)).scores
    unit = rules.scoring.stake if rules.scoring.for_money else 1
    return outcome.ending, sorted(outcome.winners), [float(score * unit) for score in scores]


def one_of_each_reason(hands):
    return {(hand.outcome.why, len(hand.outcome.winners)): hand for hand in hands}.values()


@pytest.mark.parametrize(("key", "value"), VALUES, ids=str)
@pytest.mark.parametrize("face", ["engine", "check", "score"])
def test_every_value_gives_one_answer(face, key, value):
    tried = 0
    for number, rules in enumerate(houses(key, value)):
        house = "rules:\n" + "".join(f"  {line}\n" for line in api.to_yaml(rules).splitlines())
        for hand in one_of_each_reason(ended_hands(rules)) if face == "score" else ended_hands(rules):
            if face == "engine":
                check_outcome(rules, hand)
            elif face == "check":
                assert checked(hand, as_cards=True) == checked(hand, as_cards=False) == played(hand)
            else:
                assert logged(hand, number % 2, house) == played(hand)
            tried += 1
    assert tried


def test_those_hands_end_for_every_reason():
    keys = ("deal.tie", "drop.tie", "stock_out", "tonk_out")
    every = (hand for key, value in VALUES if key in keys for hand in ended_hands(next(houses(key, value))))
    rare = {"called_off", "all_level"}  # the table of claims has these
    assert {hand.outcome.why for hand in every} | rare == set(get_args(Why))


@pytest.mark.parametrize(
    ("key", "value"), [(key, value) for key, value in VALUES if OPTIONS[key].kind.choices], ids=str
)
def test_a_price_has_no_effect_only_if_no_hand_is_paid_it(key, value):
    for rules in houses(key, value):
        for price, option in OPTIONS.items():
            if price.startswith("scoring.") and option.why_no_effect(rules):
                other = rules.changed({price: ALTERNATIVES[price][-1]})
                outcomes = [hand.outcome for hand in ended_hands(rules)]
                assert [settle(other, end) for end in outcomes] == [settle(rules, end) for end in outcomes], price
