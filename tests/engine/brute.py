"""Spreads and lay-downs by trying everything, written straight from the rules and sharing no code with the engine."""

from functools import cache
from itertools import combinations, permutations


def _ranks(rules):
    return [rank for rank in range(1, 14) if rank not in rules.deck.without]


def _runs(rules, length):
    ranks = _ranks(rules)
    line = ranks + [1] * (rules.spreads.ace == "high_or_low" and 1 in ranks)
    stretches = [line[start : start + length] for start in range(len(line) - length + 1)]
    return [[rank * 4 + suit for rank in run] for run in stretches if len(set(run)) == length for suit in range(4)]


def _wild(rules, card):
    return card // 4 in rules.wild.cards


def is_set(rules, cards):
    return 3 <= len(cards) <= 4 * rules.deck.packs and any(
        all(card // 4 == rank or _wild(rules, card) for card in cards)
        and sum(card // 4 == rank for card in cards) >= rules.wild.naturals.set
        for rank in _ranks(rules)
    )


def _fits(rules, order, run):
    return all(card == there or _wild(rules, card) for card, there in zip(order, run, strict=True))


def is_run(rules, cards):
    plain = {card for card in cards if not _wild(rules, card)}
    return len(cards) >= 3 and any(
        _fits(rules, order, run) and sum(a == b for a, b in zip(order, run, strict=True)) >= rules.wild.naturals.run
        for run in _runs(rules, len(cards))
        if plain <= set(run)
        for order in permutations(cards)
    )


def _can_hit(rules, tabled, cards):
    """`tabled` is a set or an ascending run of natural cards."""
    if tabled[0] // 4 == tabled[1] // 4:
        fit = all(card // 4 == tabled[0] // 4 or _wild(rules, card) for card in cards)
        return fit and len(tabled) + len(cards) <= 4 * rules.deck.packs
    return any(
        _fits(rules, order, run[:at] + run[at + len(tabled) :])
        for run in _runs(rules, len(tabled) + len(cards))
        for at in range(len(cards) + 1)
        if tuple(run[at : at + len(tabled)]) == tabled
        for order in permutations(cards)
    )


def least_count(rules, cards, table, hits):
    values = {rank: min(rank, 10) for rank in range(14)} | dict(rules.values)

    def splits(cards, sizes):
        for size in sizes:
            for chosen in combinations(range(len(cards)), size):
                yield tuple(cards[n] for n in chosen), tuple(card for n, card in enumerate(cards) if n not in chosen)

    @cache
    def best(cards, table, hits):
        if table:
            ways = splits(cards, range(min(hits, len(cards)) + 1))
            return min(best(rest, table[1:], hits - len(hit)) for hit, rest in ways if _can_hit(rules, table[0], hit))
        ways = splits(cards, range(3, len(cards) + 1))
        laid = [best(rest, (), 0) for spread, rest in ways if is_set(rules, spread) or is_run(rules, spread)]
        return min([sum(values[card // 4] for card in cards), *laid])

    return best(tuple(cards), tuple(table), hits)
