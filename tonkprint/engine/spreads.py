"""Reading cards as a set or a run, and adding a card to one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tonkprint.cards import ACE, JOKER, SUITS, Card, Cards, bits, make_card, rank_of, suit_of, without
from tonkprint.engine.actions import End, Refusal
from tonkprint.engine.game import Game

SMALLEST_SPREAD = 3


class Spread(NamedTuple):
    kind: Literal["set", "run"]
    cards: Cards  # a run's are in order, low to high
    ranks: tuple[int, ...]  # what each card stands for
    suit: int  # runs only
    start: int  # runs only: the step of `Game.ladder` under the first card
    accepts: int  # the cards that could be added, as a bit set

    def stands_in(self, index: int) -> bool:
        """Whether the card at this place is a wild that stands for another card."""
        card, rank = self.cards[index], self.ranks[index]
        return rank_of(card) != rank if self.kind == "set" else card != make_card(rank, self.suit)

    @property
    def naturals(self) -> int:
        return sum(not self.stands_in(index) for index in range(len(self.cards)))


def _set(game: Game, cards: Cards, rank: int) -> Spread:
    room = len(cards) < game.largest_set
    accepts = bits(make_card(rank, suit) for suit in SUITS) | game.wild_bits if room else 0
    return Spread("set", cards, (rank,) * len(cards), 0, 0, accepts)


def _open_ends(game: Game, suit: int, start: int, length: int) -> dict[End, Card]:
    """The natural card for each end of a run that can still grow."""
    ends: dict[End, Card] = {}
    if length < len(game.ranks):
        if start + length < len(game.ladder):
            ends["top"] = make_card(game.ladder[start + length], suit)
        if start > 0:
            ends["bottom"] = make_card(game.ladder[start - 1], suit)
    return ends


def _run(game: Game, cards: Cards, suit: int, start: int) -> Spread:
    ends = _open_ends(game, suit, start, len(cards))
    accepts = bits(ends.values()) | game.wild_bits if ends else 0
    return Spread("run", cards, game.ladder[start : start + len(cards)], suit, start, accepts)


def _set_readings(game: Game, cards: Cards) -> list[Spread]:
    plain = {rank_of(card) for card in cards if not game.is_wild[card]}
    if len(plain) > 1:
        return []
    ranks = sorted((plain or set(map(rank_of, cards))) - {JOKER})
    return sorted((_set(game, cards, rank) for rank in ranks), key=lambda spread: -spread.naturals)


def _run_readings(game: Game, cards: Cards) -> Iterator[Spread]:
    """Every way to lay these cards as a run: as written where that works, and with each card in its own place."""
    plain = [card for card in cards if not game.is_wild[card]]
    if len(cards) > len(game.ranks) or len(set(plain)) < len(plain):
        return
    for suit in {suit_of(card) for card in plain or cards}:
        for start in range(len(game.ladder) - len(cards) + 1):
            wanted = game.suit_ladders[suit][start : start + len(cards)]
            if all(card in wanted for card in plain):
                if all(game.is_wild[card] or card == there for card, there in zip(cards, wanted, strict=True)):
                    yield _run(game, cards, suit, start)
                spare = iter(without(cards, wanted))
                yield _run(game, tuple(card if card in cards else next(spare) for card in wanted), suit, start)


@lru_cache(maxsize=1 << 14)
def read_spread(game: Game, cards: Cards) -> Spread | Refusal:
    """A set if they can be one, else a run as written, else a run with wilds in the gaps, on top, then below."""
    if len(cards) < SMALLEST_SPREAD:
        return Refusal("too_few_cards", cards)
    if JOKER in cards and not game.is_wild[JOKER]:
        return Refusal("tame_joker", cards)
    least = game.rules.wild.naturals
    sets = _set_readings(game, cards)
    if sets and sets[0].naturals >= least.set and len(cards) <= game.largest_set:
        return sets[0]
    readings = list(_run_readings(game, cards))

    def preference(run: Spread) -> tuple[bool, int, int, int]:
        below = next(index for index in range(len(cards)) if not run.stands_in(index))
        return run.cards != cards, -run.naturals, below, run.start

    if runs := [run for run in readings if run.naturals >= least.run]:
        return min(runs, key=preference)
    if sets and sets[0].naturals >= least.set:
        return Refusal("set_too_large", cards, number=game.largest_set)
    if readings:
        return Refusal("run_lacks_naturals", cards, number=least.run)
    if sets:
        return Refusal("set_lacks_naturals", cards, number=least.set)
    return _why_no_run(game, cards)


def _why_no_run(game: Game, cards: Cards) -> Refusal:
    plain = [card for card in cards if not game.is_wild[card]]
    if len({suit_of(card) for card in plain}) > 1:
        return Refusal("mixed", cards)
    if len(set(plain)) < len(plain):
        return Refusal("rank_twice", cards)
    if len(cards) > len(game.ranks):
        return Refusal("run_too_long", cards, number=len(game.ranks))
    ranks = {rank_of(card) for card in plain}
    circle = game.ranks * 2
    wraps = [circle[start : start + len(cards)] for start in range(len(game.ranks))]
    wraps = [stretch for stretch in wraps if ranks <= set(stretch)]
    if any(stretch[-1] == ACE for stretch in wraps):
        return Refusal("ace_is_low", cards)
    return Refusal("around_the_corner" if wraps else "gap", cards)


@lru_cache(maxsize=1 << 14)
def add_card(game: Game, spread: Spread, card: Card, end: End | None = None) -> Spread | Refusal:
    """The spread with a card hit on it. On a run a wild goes in its own place if it can, else on top, else below."""
    if card == JOKER and not game.is_wild[JOKER]:
        return Refusal("tame_joker", (card,))
    if spread.kind == "set":
        if len(spread.cards) >= game.largest_set:
            return Refusal("set_is_full", spread.cards, number=game.largest_set)
        if spread.accepts >> card & 1:
            return _set(game, (*spread.cards, card), spread.ranks[0])
        return Refusal("does_not_fit", (card, *spread.cards))
    ends = _open_ends(game, spread.suit, spread.start, len(spread.cards))
    allowed = [there for there in ends if end in (None, there)]
    fits = [there for there in allowed if ends[there] == card] or (allowed if game.is_wild[card] else [])
    if not fits:
        high_ace = card == make_card(ACE, spread.suit) and spread.ranks[-1] == game.ranks[-1] and not game.ace_high
        return Refusal("ace_is_low" if high_ace else "does_not_fit", (card, *spread.cards))
    if fits[0] == "top":
        return _run(game, (*spread.cards, card), spread.suit, spread.start)
    return _run(game, (card, *spread.cards), spread.suit, spread.start - 1)


def order_hits(game: Game, spread: Spread, cards: Sequence[Card], end: End | None) -> list[tuple[Card, End | None]]:
    """An order in which several cards go on one spread. If there is none, those that fit come first."""
    best: list[tuple[Card, End | None]] = []
    tried = set()

    def extend(spread: Spread, left: Sequence[Card], order: list[tuple[Card, End | None]]) -> None:
        nonlocal best
        best = max(best, order, key=len)
        # Which wild went where makes no difference to what else fits.
        state = (spread.start, len(left), tuple(sorted(card for card in left if not game.is_wild[card])))
        if state in tried:
            return
        tried.add(state)
        ends: tuple[End | None, ...] = (end,) if end else (None, "top", "bottom")
        for card in left:
            for there in ends:
                grown = add_card(game, spread, card, there)
                if isinstance(grown, Spread):
                    extend(grown, without(left, [card]), [*order, (card, there)])

    extend(spread, cards, [])
    return best + [(card, end) for card in without(cards, (card for card, _ in best))]
