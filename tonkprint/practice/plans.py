"""For each rule that cards can show, a way to stage it. Each varies by chance, and gives the move to try, if any.

No plan knows the answer: the engine gives that.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from tonkprint.cards import ACE, JOKER, SUITS, Card, make_card, rank_of, suit_of
from tonkprint.engine.actions import DISCARD, DRAW, DROP, EAT, TAKE, TAKE_SECOND, Action
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.examples.stacking import Unstageable
from tonkprint.odds.deals import hand_totaling, totals
from tonkprint.practice.staging import Staging
from tonkprint.rules.topics import Topic

Asks = Literal["may", "spread", "count", "deal", "ending"]


def _as_a_spread(stage: Staging, cards: list[Card]) -> Action | None:
    stage.group = tuple(cards)
    if stage.game.concealed:
        stage.hold(0, cards)
        stage.begin()
        return None
    stage.hold(0, cards[1:])
    stage.draws = cards[:1]
    stage.begin()
    stage.draw(0)
    return Action("spread", stage.group)


def _run_or_near_miss(stage: Staging) -> Action | None:
    *cards, last = stage.spread(kind="run")
    if stage.rng.random() < 0.6:
        stage.deck.append(last)
        (last,) = stage.take([make_card(rank_of(last), suit_of(last) ^ 3)])
    return _as_a_spread(stage, [*cards, last])


def _with_wilds(stage: Staging, most: int) -> Action | None:
    cards = stage.spread()
    for place in (1, 2)[: stage.rng.randint(1, most)]:
        wilds = [(card,) for card in stage.deck if card not in stage.plain() or stage.usual.is_wild[card]]
        stage.deck.append(cards[place])
        (cards[place],) = stage.pick(wilds)
    return _as_a_spread(stage, cards)


def _in_one_suit(stage: Staging, ranks: tuple[int, ...]) -> Action | None:
    suit = stage.rng.choice(SUITS)
    return _as_a_spread(stage, stage.take([make_card(rank, suit) for rank in ranks]))


def _high_ace(stage: Staging) -> Action | None:
    return _in_one_suit(stage, (*stage.game.ranks[-2:], ACE))


def _from_this_deck(stage: Staging) -> Action | None:
    ranks = stage.game.ranks
    stretches = [ranks[start : start + SMALLEST_SPREAD] for start in range(len(ranks) - 2)]
    if over_a_gap := [stretch for stretch in stretches if stretch[-1] - stretch[0] >= SMALLEST_SPREAD]:
        return _in_one_suit(stage, stage.rng.choice(over_a_gap))
    first, second, third = stage.spread(kind="set")
    stage.deck.append(third)
    return _as_a_spread(stage, [first, second, *stage.take([first if stage.game.rules.deck.packs > 1 else JOKER])])


def _counting(stage: Staging) -> None:
    odd = [(card,) for card in stage.deck if stage.game.value[card] != stage.usual.value[card]]
    odd = odd or [(card,) for card in stage.deck if card == JOKER]
    stage.hold(0, stage.pick(odd or [(card,) for card in stage.deck if rank_of(card) in (ACE, stage.game.ranks[0])]))
    stage.begin()


def _holding_a_spread(stage: Staging) -> None:
    stage.hold(0, stage.spread())
    stage.begin()


def _dealt(stage: Staging, *topics: Topic, seats: int = 1) -> None:
    possible = totals(stage.game, stage.size)
    wins = [win.total for game in (stage.game, stage.usual) for win in game.deal_wins if win.topic in topics]
    near = [total for win in wins for total in (win, win, win - 1, win + 1) if total in possible]
    near = near or [max(possible) if Topic.TONK in topics else min(possible)]
    for seat in range(seats):
        stage.hands[seat] = stage.take(hand_totaling(stage.game, stage.size, stage.rng.choice(near), stage.rng))
    stage.begin(fresh=True)


def _dealt_all_spreads(stage: Staging) -> None:
    stage.hands[0] = [card for spread in stage.spreads(stage.size) for card in spread]
    stage.begin(fresh=True)


def _taking(stage: Staging) -> Action:
    stage.begin()
    way = stage.rng.choice(("take", "throw_back", "second"))
    if way != "throw_back":
        return TAKE if way == "take" else TAKE_SECOND
    stage.do(0, TAKE, is_told=True)
    return DISCARD[stage.hand.hands[0][-1]]


def _claiming(stage: Staging) -> Action:
    stage.seat = len(stage.hands) - 1
    if stage.rng.random() < 0.5:
        *pair, thrown = stage.spread()
        stage.hold(stage.seat, pair)
        claim = EAT
    else:
        *laid, thrown = stage.spread(SMALLEST_SPREAD + 1)
        claim = Action("slap", (), stage.lay(stage.seat, laid))
    stage.draws = [thrown]
    stage.begin()
    stage.do(0, DISCARD[stage.draw(0)], is_told=True)
    return claim


def _laying(stage: Staging) -> Action:
    stage.hold(0, cards := stage.spread())
    stage.begin()
    if stage.rng.random() < 0.5:
        stage.draw(0)
    return Action("spread", tuple(cards))


def _holding_back(stage: Staging) -> Action:
    _holding_a_spread(stage)
    return DISCARD[stage.draw(0)]


def _hitting(stage: Staging, most: int = 1) -> Action:
    """The last of up to `most` cards, on one spread."""
    if stage.game.concealed:
        return _hitting_the_dropper(stage)
    cards = stage.spread(SMALLEST_SPREAD + stage.rng.randint(min(most, 2), most), stage.rng.choice(("set", "run")))
    target = stage.lay(stage.rng.choice((0, 1, 1)), cards[:SMALLEST_SPREAD])
    *made, last = cards[SMALLEST_SPREAD:]
    stage.hold(0, made)
    stage.draws = [last]
    stage.begin()
    stage.draw(0)
    for card in made:
        stage.do(0, Action("hit", (card,), target), is_told=True)
    return Action("hit", (last,), target)


def _dropping_now(stage: Staging) -> Action:
    stage.hands[0] = stage.low()
    stage.begin()
    way = stage.rng.choice(("before", "during", "after", "as_usual"))
    if way == "as_usual":
        return stage.drop(0)
    if way == "after":
        stage.idle()
    elif way == "during":
        stage.draw(0)
    return DROP


def _dropping_with(stage: Staging) -> Action:
    stage.hands[0] = stage.low(stage.rng.randrange(len(stage.deck) * 2 // 3))
    stage.begin()
    return stage.drop(0)


def _dropping_unspread(stage: Staging) -> Action:
    stage.hands[0] = stage.loose(stage.size, rising_from=0)
    stage.begin()
    return stage.drop(0)


def _after_waiting(stage: Staging, *causes: str) -> Action:
    waits = [getattr(game.rules.drop, cause) for game in (stage.game, stage.usual) for cause in causes]
    stage.turn = stage.rng.randint(1, max(waits) * len(causes) + 1)
    return stage.drop(stage.seat, stage.turn)


def _dropping_early(stage: Staging) -> Action:
    if not stage.game.needs_spread:
        stage.hands[0] = stage.loose(stage.size, rising_from=0)
        stage.begin(fresh=True)
        return _after_waiting(stage, "wait_at_start")
    cards = stage.spread()
    stage.hands[0] = cards + stage.loose(stage.size - len(cards), cards, rising_from=0)
    stage.begin(fresh=True)
    drawn = stage.draw(0)
    stage.do(0, Action("spread", tuple(cards)))
    if stage.game.moment.with_discard:
        stage.turn = 1
        return Action("drop", (drawn,))
    stage.do(0, DISCARD[drawn])
    stage.turn = 1 if stage.game.moment.after_own_turn else 2
    return DROP if stage.turn == 1 else stage.drop(0)


def _after_hits(stage: Staging, cards: int = 1, *, is_hit: bool) -> Action:
    """Seat 0 hits. The question is for the spread's owner, or else for the hitter."""
    stage.seat, run = int(is_hit), stage.spread(SMALLEST_SPREAD + cards, "run")
    owner = 1 if is_hit or stage.game.hittable.of_others else 0
    target, hits = stage.lay(owner, run[:SMALLEST_SPREAD]), run[SMALLEST_SPREAD:]
    stage.draws = hits[:1]
    if is_hit:
        stage.hold(0, hits[1:])
        stage.hands[1] = stage.loose(stage.short(laid=SMALLEST_SPREAD), rising_from=0)
    else:
        stage.hands[0] = hits[1:] + stage.low(least=2)
    stage.begin()
    stage.draw(0)
    for card in hits:
        stage.do(0, Action("hit", (card,), target), is_told=True)
    stage.shed(0)
    return _after_waiting(stage, *["wait_after_hit" if is_hit else "wait_after_hitting"] * cards)


def _after_being_hit(stage: Staging) -> Action:
    if all(game.rules.drop.wait_stops == "drop" for game in (stage.game, stage.usual)) or stage.rng.random() < 0.5:
        return _after_hits(stage, is_hit=True)
    (*laid, hit), (*pair, third) = stage.spread(SMALLEST_SPREAD + 1, "run"), stage.spread()
    stage.seat, stage.turn, stage.draws = 1, 1, [hit, third]
    target = stage.lay(1, laid)
    stage.hold(1, pair)
    stage.begin()
    stage.do(0, Action("hit", (stage.draw(0),), target), is_told=True)
    stage.shed(0)
    stage.draw(1)
    return Action("spread", (*pair, third))


def _after_spreading(stage: Staging, *, hits_it: bool = False) -> Action:
    drawn, *held = cards = stage.spread(SMALLEST_SPREAD + hits_it, "run")
    stage.hands[0] = held + stage.loose(stage.short(len(held) + 2) - len(held), cards, rising_from=0)
    stage.draws = [drawn]
    stage.begin()
    stage.draw(0)
    stage.do(0, Action("spread", tuple(cards[:SMALLEST_SPREAD])), is_told=True)
    if hits_it:
        stage.do(0, Action("hit", (cards[-1],), len(stage.hand.table) - 1), is_told=True)
    stage.shed(0)
    return _after_waiting(stage, "wait_after_spread", *["wait_after_hitting"] * hits_it)


def _after_two_causes(stage: Staging) -> Action:
    way = stage.rng.randrange(3)
    return _after_hits(stage, 2, is_hit=bool(way)) if way < 2 else _after_spreading(stage, hits_it=True)


def _hitting_the_dropper(stage: Staging) -> Action:
    *laid, hit = stage.spread(SMALLEST_SPREAD + 1, stage.rng.choice(("set", "run")))
    stage.seat, stage.hands[0] = 1, stage.loose(stage.short(laid=len(laid)), laid, rising_from=0)
    stage.give_spread(0, laid)
    stage.hold(1, [hit])
    stage.begin()
    stage.do(0, stage.drop(0), is_told=True)
    if stage.hand.phase == "draw":
        stage.draw(1)
    targets = [target for target, spread in enumerate(stage.hand.table) if spread.accepts >> hit & 1]
    if not targets:
        raise Unstageable
    return Action("hit", (hit,), targets[0])


def _after_a_drop(stage: Staging) -> Action:
    if stage.rng.random() < 0.4:
        return _hitting_the_dropper(stage)
    stage.seat, stage.hands[0] = 1, stage.low()
    stage.begin()
    stage.do(0, stage.drop(0), is_told=True)
    return DRAW


def _showdown(stage: Staging, rival: Literal["higher", "lower", "level", "two_lower"]) -> Action:
    if rival in ("lower", "two_lower"):
        stage.hands[1] = stage.low()
    if rival == "two_lower" and len(stage.hands) > 2:
        stage.hands[2] = stage.like(stage.hands[1])
    stage.hands[0] = stage.low(stage.rng.choice((0, 0, 2, 6, 10)))
    if rival == "level":
        stage.hands[1] = stage.like(stage.hands[0])
    for seat, cards in enumerate(stage.hands[:3]):
        stage.hands[seat] = cards or stage.low(stage.rng.randrange(6, 16))
    stage.begin()
    return stage.drop(0)


def _caught(stage: Staging) -> Action:
    return _showdown(stage, stage.rng.choice(("lower", "lower", "level")))


def _last_play(stage: Staging) -> Action:
    if stage.rng.random() < 0.5:
        cards = stage.spread(stage.short(2) + 1)
        stage.hands[0], stage.draws = cards[1:], cards[:1]
        stage.begin()
        stage.draw(0)
        return Action("spread", tuple(cards))
    *laid, near, far = stage.spread(SMALLEST_SPREAD + 2, "run")
    target = stage.lay(int(stage.game.hittable.of_others), laid)
    stage.hands[0], stage.draws = [far], [near]
    stage.begin()
    stage.do(0, Action("hit", (stage.draw(0),), target))
    return Action("hit", (far,), target)


def _last_discard(stage: Staging) -> Action:
    cards = stage.spread(stage.short(SMALLEST_SPREAD))
    stage.hands[0] = cards
    stage.begin()
    drawn = stage.draw(0)
    stage.do(0, Action("spread", tuple(cards)))
    return DISCARD[drawn]


def _last_of_the_stock(stage: Staging) -> Action:
    for seat in range(min(len(stage.hands), 3)):
        stage.hands[seat] = stage.low(stage.rng.randrange(12), least=2)
    stage.begin(stock=1)
    return DISCARD[stage.draw(0)]


class DrillPlan(NamedTuple):
    asks: Asks
    stage: Callable[[Staging], Action | None]
    players: int = 2  # or as near as the rules allow


# The weightiest first.
PLANS: dict[Topic, DrillPlan] = {
    Topic.WILD_CARDS: DrillPlan("spread", partial(_with_wilds, most=1)),
    Topic.WHEN_TO_DROP: DrillPlan("may", _dropping_now, 3),
    Topic.TONK: DrillPlan("deal", lambda stage: _dealt(stage, Topic.TONK)),
    Topic.LOW_TONK: DrillPlan("deal", lambda stage: _dealt(stage, Topic.LOW_TONK)),
    Topic.WAIT_AFTER_HIT: DrillPlan("may", _after_being_hit),
    Topic.CAUGHT: DrillPlan("ending", _caught, 3),
    Topic.DROP_LIMIT: DrillPlan("may", _dropping_with),
    Topic.CLAIMING_A_DISCARD: DrillPlan("may", _claiming, 3),
    Topic.WAIT_AFTER_SPREAD: DrillPlan("may", _after_spreading),
    Topic.WAIT_AT_START: DrillPlan("may", _dropping_early),
    Topic.LAST_TURN: DrillPlan("may", _after_a_drop),
    Topic.TIED_DROP: DrillPlan("ending", partial(_showdown, rival="level")),
    Topic.SPREAD_BEFORE_DROP: DrillPlan("may", _dropping_unspread),
    Topic.WHEN_TO_SPREAD: DrillPlan("may", _laying),
    Topic.WAIT_AFTER_HITTING: DrillPlan("may", partial(_after_hits, is_hit=False)),
    Topic.ACES: DrillPlan("spread", _high_ace),
    Topic.HITS: DrillPlan("may", _hitting),
    Topic.HITS_PER_TURN: DrillPlan("may", partial(_hitting, most=4)),
    Topic.TAKING_THE_DISCARD: DrillPlan("may", _taking),
    Topic.SPREADS_IN_HAND: DrillPlan("count", _holding_a_spread),
    Topic.CARD_VALUES: DrillPlan("count", _counting),
    Topic.TONK_OUT: DrillPlan("ending", _last_play, 3),
    Topic.SPREADS: DrillPlan("spread", _run_or_near_miss),
    Topic.GOOD_DROP: DrillPlan("ending", partial(_showdown, rival="higher"), 3),
    Topic.STOCK_OUT: DrillPlan("ending", _last_of_the_stock),
    Topic.OUT: DrillPlan("ending", _last_discard, 3),
    Topic.SCORING: DrillPlan("ending", partial(_showdown, rival="higher"), 3),
    Topic.ALL_SPREADS: DrillPlan("deal", _dealt_all_spreads),
    Topic.COUNTING_THE_DEAL: DrillPlan("deal", lambda stage: _dealt(stage, Topic.TONK, Topic.LOW_TONK)),
    Topic.SEVERAL_WAITS: DrillPlan("may", _after_two_causes),
    Topic.REAL_CARDS: DrillPlan("spread", partial(_with_wilds, most=2)),
    Topic.DECK: DrillPlan("spread", _from_this_deck),
    Topic.GAPS_IN_RUNS: DrillPlan("spread", _from_this_deck),
    Topic.HOLDING_BACK: DrillPlan("may", _holding_back),
    Topic.TWO_TONKS: DrillPlan("ending", lambda stage: _dealt(stage, Topic.TONK, Topic.LOW_TONK, seats=2)),
    Topic.TIE_FOR_LOWEST: DrillPlan("ending", partial(_showdown, rival="two_lower"), 3),
}
