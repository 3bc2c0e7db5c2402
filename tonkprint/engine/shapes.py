"""The spreads and hits that a hand could make, with a blank wherever some wild would stand in."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from tonkprint.cards import JOKER, Card, Cards, bits, rank_of, without
from tonkprint.engine.game import Game
from tonkprint.engine.spreads import SMALLEST_SPREAD, Spread

Shape = tuple[Card | None, ...]


def spreadable(game: Game, cards: Sequence[Card]) -> Cards:
    """Only the cards that might be in a spread, sorted: a quick filter that makes the search worth caching."""
    held, partners, likely = bits(cards), game.partners, []
    needed = 2 - (held.bit_count() < len(cards))  # a twin is a partner that the bit set cannot show
    if held & game.wild_bits:
        needed -= sum(map(game.is_wild.__getitem__, cards))
    for card in cards:
        if (partners[card] & held).bit_count() >= needed or (needed < 2 and game.is_wild[card]):
            likely.append(card)
    return tuple(sorted(likely)) if len(likely) >= SMALLEST_SPREAD else ()


def _stretches(game: Game, held: set[Card], wanted: Sequence[Card], wilds: int, as_themselves: int) -> Iterator[Shape]:
    """Every way to cover the first so many of `wanted`. A wild is named only where a natural may be needed."""
    stack: list[tuple[Shape, int, int]] = [((), wilds, as_themselves)]
    while stack:
        shape, wilds, as_themselves = stack.pop()
        yield shape
        if len(shape) < len(wanted):
            card = wanted[len(shape)]
            if wilds:
                stack.append(((*shape, None), wilds - 1, as_themselves))
            if card in held and not game.is_wild[card]:
                stack.append(((*shape, card), wilds, as_themselves))
            elif card in held and wilds and as_themselves:
                stack.append(((*shape, card), wilds - 1, as_themselves - 1))


def _groups(same_rank: Sequence[Card], sizes: range) -> Iterator[Cards]:
    for size in sizes:
        yield from dict.fromkeys(combinations(same_rank, size))


def spread_shapes(game: Game, cards: Sequence[Card]) -> Iterator[Shape]:
    least = game.rules.wild.naturals
    wilds = sum(game.is_wild[card] for card in cards)
    for rank, of_rank in groupby(sorted(cards), rank_of):
        same = list(of_rank)
        if rank == JOKER or len(same) < least.set:
            continue
        wild_rank = game.is_wild[same[0]]
        for group in _groups(same, range(least.set, (least.set if wild_rank else len(same)) + 1)):
            spare = wilds - len(group) * wild_rank
            for size in range(max(SMALLEST_SPREAD, len(group)), min(game.largest_set, len(group) + spare) + 1):
                yield (*group, *[None] * (size - len(group)))
    held, fewest = set(cards), max(least.run, SMALLEST_SPREAD - wilds)
    for ladder in game.suit_ladders:
        steps = [step for step, card in enumerate(ladder) if card in held]
        # A run starts at most `wilds` steps below a held card, with enough others close above it.
        firsts = [low for low, high in zip(steps, steps[fewest - 1 :], strict=False) if high - low < fewest + wilds]
        for start in sorted({start for first in firsts for start in range(max(first - wilds, 0), first + 1)}):
            for shape in _stretches(game, held, ladder[start : start + len(game.ranks)], wilds, least.run):
                if len(shape) >= SMALLEST_SPREAD and len(shape) - shape.count(None) >= least.run:
                    yield shape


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
    return tuple(wilds.pop() if card is None else card for card in shape)


def spreads_in(game: Game, cards: Sequence[Card], using: Card | None = None) -> Iterator[Cards]:
    """One spread of each shape that these cards can make, or only those with the card `using` in them."""
    likely = spreadable(game, cards)
    for shape in spread_shapes(game, likely):
        wilds = [card for card in without(likely, filter(None, shape)) if game.is_wild[card]]
        spread = fill(shape, sorted(wilds, key=lambda card: card == using))
        if using is None or using in spread:
            yield spread
