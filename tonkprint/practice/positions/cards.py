"""Positions that ask about cards alone: a spread, a count, a dealt hand."""

from tonkprint.cards import ACE, JOKER, SUITS, Card, make_card, rank_of, suit_of
from tonkprint.engine.actions import Action
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.odds.deals import hand_totaling, totals
from tonkprint.practice.staging import Staging
from tonkprint.rules.topics import Topic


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


def run_or_near_miss(stage: Staging) -> Action | None:
    *cards, last = stage.spread(kind="run")
    if stage.rng.random() < 0.6:
        stage.deck.append(last)
        (last,) = stage.take([make_card(rank_of(last), suit_of(last) ^ 3)])
    return _as_a_spread(stage, [*cards, last])


def with_wilds(stage: Staging, most: int) -> Action | None:
    cards = stage.spread()
    for place in (1, 2)[: stage.rng.randint(1, most)]:
        wilds = [(card,) for card in stage.deck if card not in stage.plain() or stage.usual.is_wild[card]]
        stage.deck.append(cards[place])
        (cards[place],) = stage.pick(wilds)
    return _as_a_spread(stage, cards)


def _in_one_suit(stage: Staging, ranks: tuple[int, ...]) -> Action | None:
    suit = stage.rng.choice(SUITS)
    return _as_a_spread(stage, stage.take([make_card(rank, suit) for rank in ranks]))


def high_ace(stage: Staging) -> Action | None:
    return _in_one_suit(stage, (*stage.game.ranks[-2:], ACE))


def from_this_deck(stage: Staging) -> Action | None:
    ranks = stage.game.ranks
    stretches = [ranks[start : start + SMALLEST_SPREAD] for start in range(len(ranks) - 2)]
    if over_a_gap := [stretch for stretch in stretches if stretch[-1] - stretch[0] >= SMALLEST_SPREAD]:
        return _in_one_suit(stage, stage.rng.choice(over_a_gap))
    first, second, third = stage.spread(kind="set")
    stage.deck.append(third)
    return _as_a_spread(stage, [first, second, *stage.take([first if stage.game.rules.deck.packs > 1 else JOKER])])


def counting(stage: Staging) -> None:
    odd = [(card,) for card in stage.deck if stage.game.value[card] != stage.usual.value[card]]
    odd = odd or [(card,) for card in stage.deck if card == JOKER]
    stage.hold(0, stage.pick(odd or [(card,) for card in stage.deck if rank_of(card) in (ACE, stage.game.ranks[0])]))
    stage.begin()


def holding_a_spread(stage: Staging) -> None:
    stage.hold(0, stage.spread())
    stage.begin()


def dealt(stage: Staging, *topics: Topic, seats: int = 1) -> None:
    possible = totals(stage.game, stage.size)
    wins = [win.total for game in (stage.game, stage.usual) for win in game.deal_wins if win.topic in topics]
    near = [total for win in wins for total in (win, win, win - 1, win + 1) if total in possible]
    near = near or [max(possible) if Topic.TONK in topics else min(possible)]
    for seat in range(seats):
        stage.hands[seat] = stage.take(hand_totaling(stage.game, stage.size, stage.rng.choice(near), stage.rng))
    stage.begin(fresh=True)


def dealt_all_spreads(stage: Staging) -> None:
    stage.hands[0] = [card for spread in stage.spreads(stage.size) for card in spread]
    stage.begin(fresh=True)
