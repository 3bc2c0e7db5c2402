"""The spreads and hits that a hand could make, with a blank wherever some wild would stand in."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from tonkprint.cards import JOKER, SUITS, Card, Cards, rank_of, suit_of, without
from tonkprint.engine.game import Game
from tonkprint.engine.spreads import SMALLEST_SPREAD, Spread

Shape = tuple[Card | None, ...]


def _stretches(
    game: Game, held: set[Card], wanted: Sequence[Card], wilds: int, as_themselves: int, named: Card | None = None
) -> Iterator[Shape]:
    """Every way to cover the first so many of `wanted`. A wild is named only where a natural may be needed."""
    stack: list[tuple[Shape, int, int]] = [((), wilds, as_themselves)]
    while stack:
        shape, wilds, as_themselves = stack.pop()
        yield shape
        if len(shape) < len(wanted):
            card = wanted[len(shape)]
            if wilds and card != named:
                stack.append(((*shape, None), wilds - 1, as_themselves))
            if card in held and not game.is_wild[card]:
                stack.append(((*shape, card), wilds, as_themselves))
            elif card in held and wilds and as_themselves:
                stack.append(((*shape, card), wilds - 1, as_themselves - 1))


def _groups(same_rank: Sequence[Card], sizes: range) -> Iterator[Cards]:
    for size in sizes:
        yield from dict.fromkeys(combinations(same_rank, size))


def set_shapes(game: Game, same: Sequence[Card], wilds: int) -> Iterator[Shape]:
    """The sets that these cards of one rank can make. `wilds` includes any of them that are wild."""
    least = game.rules.wild.naturals.set
    if len(same) < least or same[0] == JOKER:
        return
    wild_rank = game.is_wild[same[0]]
    for group in _groups(same, range(least, (least if wild_rank else len(same)) + 1)):
        spare = wilds - len(group) * wild_rank
        for size in range(max(SMALLEST_SPREAD, len(group)), min(game.largest_set, len(group) + spare) + 1):
            yield (*group, *[None] * (size - len(group)))


def run_shapes(game: Game, suit: int, held: set[Card], wilds: int, through: Card | None = None) -> Iterator[Shape]:
    """The runs in this suit, or only those that name the card `through`."""
    least, ladder = game.rules.wild.naturals.run, game.suit_ladders[suit]
    fewest = max(least, SMALLEST_SPREAD - wilds)
    steps = [step for step, card in enumerate(ladder) if card in held]
    # A run starts at most `wilds` steps below a held card, with enough others close above it.
    firsts = [low for low, high in zip(steps, steps[fewest - 1 :], strict=False) if high - low < fewest + wilds]
    for start in sorted({start for first in firsts for start in range(max(first - wilds, 0), first + 1)}):
        wanted = ladder[start : start + len(game.ranks)]
        if through is not None:
            if through not in wanted:
                continue
            below = wanted[: wanted.index(through)]
            if sum(card not in held or game.is_wild[card] for card in below) > wilds:
                continue
        for shape in _stretches(game, held, wanted, wilds, least, through):
            long_enough = len(shape) >= SMALLEST_SPREAD and len(shape) - shape.count(None) >= least
            if long_enough and (through is None or through in shape):
                yield shape


def spread_shapes(game: Game, cards: Sequence[Card], wilds: int) -> Iterator[Shape]:
    """With no more than `wilds` wild cards in any one."""
    for _, same in groupby(sorted(cards), rank_of):
        yield from set_shapes(game, list(same), wilds)
    for suit in SUITS:
        yield from run_shapes(game, suit, set(cards), wilds)


def hit_shapes(game: Game, cards: Sequence[Card], spread: Spread) -> Iterator[tuple[Shape, Shape]]:
    """What could go on top of a spread and below it, each from the spread outwards."""
    wilds = sum(game.is_wild[card] for card in cards)
    if spread.kind == "set":
        room = game.largest_set - len(spread.cards)
        same = sorted(card for card in cards if rank_of(card) == spread.ranks[0] and not game.is_wild[card])
        for group in _groups(same, range(room + 1)):
            for blanks in range(min(wilds, room - len(group)) + 1):
                yield (*group, *[None] * blanks), ()
        return
    held, room = set(cards), len(game.ranks) - len(spread.cards)
    ladder = game.suit_ladders[spread.suit]
    above, below = ladder[spread.start + len(spread.cards) :], ladder[: spread.start][::-1]
    for top in _stretches(game, held, above[:room], wilds, 0):
        for bottom in _stretches(game, held, below[: room - len(top)], wilds - top.count(None), 0):
            yield top, bottom


def fill(shape: Shape, wilds: list[Card]) -> Cards:
    """The shape with its blanks filled from the end of `wilds`, which are used up."""
    return tuple([wilds.pop() if card is None else card for card in shape])


def spreads_in(game: Game, cards: Sequence[Card], using: Card | None = None) -> Iterator[Cards]:
    """One spread of each shape that these cards can make, or only those with the card `using` in them."""
    all_wilds = [card for card in sorted(cards) if game.is_wild[card]]
    if using is not None and not game.is_wild[using]:
        cards = [card for card in cards if rank_of(card) == rank_of(using) or suit_of(card) == suit_of(using)]
    for shape in spread_shapes(game, cards, len(all_wilds)):
        if using is not None and using not in shape and not game.is_wild[using]:
            continue
        wilds = without(all_wilds, filter(None, shape))
        spread = fill(shape, sorted(wilds, key=lambda card: card == using))
        if using is None or using in spread:
            yield spread
