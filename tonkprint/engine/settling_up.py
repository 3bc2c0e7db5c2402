"""Turning balances into the fewest payments."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

EXACT_UP_TO = 12  # players with a balance; the search doubles with each one


class Debt(NamedTuple):
    payer: int
    payee: int
    amount: int


def _even_groups(balances: Sequence[int], players: Sequence[int]) -> Iterator[list[int]]:
    """As many groups as possible that each sum to zero. Each saves a payment, since n players settle in n − 1."""
    seats = range(len(players))
    sums, groups = [0], [0]  # for each subset: its sum, and the most even groups that it holds
    for subset in range(1, 1 << len(players)):
        members = [seat for seat in seats if subset >> seat & 1]
        sums.append(sums[subset & subset - 1] + balances[players[members[0]]])
        groups.append(max(groups[subset ^ 1 << seat] for seat in members) + (sums[subset] == 0))
    subset, group = len(sums) - 1, []
    while subset:
        seat = max((seat for seat in seats if subset >> seat & 1), key=lambda seat: groups[subset ^ 1 << seat])
        group.append(players[seat])
        subset ^= 1 << seat
        if sums[subset] == 0:
            yield sorted(group)
            group = []


def fewest_payments(balances: Sequence[int]) -> list[Debt]:
    """The balances must sum to zero. In each group, the biggest loser pays the biggest winner first."""
    left, players = list(balances), [player for player, balance in enumerate(balances) if balance]
    debts = []
    for group in _even_groups(balances, players) if len(players) <= EXACT_UP_TO else [players]:
        while any(left[player] for player in group):
            payer, payee = min(group, key=left.__getitem__), max(group, key=left.__getitem__)
            payee = next((player for player in group if left[player] == -left[payer]), payee)
            amount = min(-left[payer], left[payee])
            left[payer] += amount
            left[payee] -= amount
            debts.append(Debt(payer, payee, amount))
    return sorted(debts)


def still_owed(balances: Sequence[int], paid: Sequence[Debt]) -> list[Debt]:
    """What is left once this cash has changed hands. Paying as told, in whole or in part, leaves the rest standing."""
    left = list(balances)
    plan: dict[tuple[int, int], int] | None = None

    def planned() -> dict[tuple[int, int], int]:
        return {(payer, payee): owed for payer, payee, owed in fewest_payments(left)} if plan is None else plan

    for payer, payee, amount in paid:
        plan = planned() if amount <= min(-left[payer], left[payee]) else {}
        if amount <= plan.get((payer, payee), 0):
            plan[payer, payee] -= amount
        else:
            plan = None
        left[payer] += amount
        left[payee] -= amount
    return [Debt(payer, payee, owed) for (payer, payee), owed in planned().items() if owed]
