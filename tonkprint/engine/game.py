"""What follows from a `Rules` value, worked out once into tables that are quick to look up."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from tonkprint.cards import ACE, CARD_SLOTS, JOKER, RANKS, SUITS, Card, Cards, bits, make_card, rank_of, suit_of
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic


class DealWin(NamedTuple):
    total: int
    or_less: bool
    multiple: int
    all_spread: bool = False  # won by the cards, whatever their total

    @property
    def topic(self) -> Topic:
        return Topic.ALL_SPREADS if self.all_spread else Topic.LOW_TONK if self.or_less else Topic.TONK

    def takes(self, total: int) -> bool:
        return total <= self.total if self.or_less else total == self.total


class Game:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.ranks = tuple(rank for rank in RANKS if rank not in rules.deck.without)
        pack = [make_card(rank, suit) for rank in self.ranks for suit in SUITS]
        self.deck: Cards = tuple(sorted(pack * rules.deck.packs + [JOKER] * rules.deck.jokers))
        self.deck_ranks = (*self.ranks, JOKER) if rules.deck.jokers else self.ranks
        self.ace_high = rules.spreads.ace == "high_or_low" and ACE in self.ranks
        # The ranks in the order of a run. A high ace is on it twice.
        self.ladder = self.ranks + (ACE,) * self.ace_high
        self.suit_ladders = tuple(tuple(make_card(rank, suit) for rank in self.ladder) for suit in SUITS)
        self.largest_set = 4 * rules.deck.packs

        values = {rank: min(rank, 10) for rank in (JOKER, *RANKS)} | dict(rules.values)
        deal_values = values | dict(rules.deal.values)
        self.value = tuple(values[rank_of(card)] for card in CARD_SLOTS)
        self.deal_value = tuple(deal_values[rank_of(card)] for card in CARD_SLOTS)
        self.is_wild = tuple(rank_of(card) in rules.wild.cards for card in CARD_SLOTS)
        self.wild_bits = bits(card for card in self.deck if self.is_wild[card])
        self.partners = tuple(self._partners(card) if card in pack else 0 for card in CARD_SLOTS)
        # The cards that could be two of three in a spread with each card.
        self.company = tuple(
            bits(CARD_SLOTS) if self.is_wild[card] else self.partners[card] | self.wild_bits | 1 << card
            for card in CARD_SLOTS
        )

        usual = rules.scoring.pays.deal_win
        self.deal_wins = tuple(
            DealWin(total, or_less, usual if multiple is None else multiple)
            for or_less, tiers in ((False, rules.deal.tonk_on), (True, rules.deal.low_tonk))
            for total, multiple in tiers
        )

        self._best_wins: dict[int, DealWin | None] = {}
        self.spread_win = DealWin(0, False, rules.deal.all_spread, all_spread=True) if rules.deal.all_spread else None

        # Read on every move: a plain attribute is several times quicker than a model's.
        self.moment = rules.moment
        self.no_stock = rules.no_stock
        self.hittable = rules.hittable
        self.max_count = rules.drop.max_count
        self.taken_discard = rules.taken_discard
        self.compulsory = rules.spreads.compulsory
        self.lay = rules.spreads.lay
        self.concealed = self.lay == "at_showdown"  # spreads stay in the hand until a drop
        self.free_in_hand = rules.spreads.in_hand == "free" or self.concealed
        self.open_discards = rules.open_discards
        self.out_of_turn = rules.out_of_turn
        self.has_deal_win = rules.has_deal_win
        self.has_last_turns = rules.drop.others_get_last_turn
        self.needs_spread = rules.drop.needs_spread
        self.wait_at_start = rules.drop.wait_at_start

    def _partners(self, card: Card) -> int:
        """The other cards that share a natural three-card spread with this one, as a bit set."""
        rank = rank_of(card)
        steps = [step for step, there in enumerate(self.ladder) if there == rank]
        near = [there for step in steps for there in self.ladder[max(step - 2, 0) : step + 3]]
        mates = [make_card(rank, suit) for suit in SUITS] + [make_card(there, suit_of(card)) for there in near]
        return bits(mate for mate in mates if mate != card)

    def total(self, cards: Iterable[Card]) -> int:
        value, total = self.value, 0
        for card in cards:
            total += value[card]
        return total

    def may_drop_with(self, count: int) -> bool:
        return self.max_count is None or count <= self.max_count

    def deal_total(self, cards: Iterable[Card]) -> int:
        return sum(map(self.deal_value.__getitem__, cards))

    def deal_win(self, total: int) -> DealWin | None:
        """The best-paid win that a dealt total earns."""
        if total not in self._best_wins:
            wins = (win for win in self.deal_wins if win.takes(total))
            self._best_wins[total] = max(wins, key=lambda win: win.multiple, default=None)
        return self._best_wins[total]

    @cached_property
    def live_deal_wins(self) -> tuple[DealWin, ...]:
        """Those that are the best win for some hand that can be dealt."""
        dealt = {total for size in self.rules.hand_sizes for total in self._sums(self.deal_value, size)[size]}
        earned = set(map(self.deal_win, dealt))
        return tuple(win for win in self.deal_wins if win in earned)

    @cached_property
    def possible_counts(self) -> frozenset[int]:
        """What a hand with at least one card in it can count."""
        sums = self._sums(self.value, max(self.rules.hand_sizes))
        return frozenset().union(*sums[0 if self.free_in_hand else 1 :])

    def _sums(self, value: tuple[int, ...], most: int) -> list[set[int]]:
        """For each number of cards up to `most`, the totals that so many cards of the deck can make."""
        reached = [1] + [0] * most  # bit sets
        for card in self.deck:
            for held in range(most, 0, -1):
                reached[held] |= reached[held - 1] << value[card]
        return [{total for total in range(sums.bit_length()) if sums >> total & 1} for sums in reached]


@lru_cache(maxsize=64)
def game_of(rules: Rules) -> Game:
    return Game(rules)
