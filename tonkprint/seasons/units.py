"""Which nights can be added together, and in what."""

import re
from collections.abc import Sequence
from decimal import Decimal

from tonkprint.nights.records import Transfer
from tonkprint.rules.money import agrees, is_currency, is_small_coin
from tonkprint.seasons.tally import NightTally

_A_COUNTRYS_DOLLAR = re.compile(r"[A-Z]{1,3}\$|[A-Z]{2}D")


def _is_one_money(unit: str, other: str) -> bool:
    if not unit or not other:
        return unit == other
    if is_small_coin(other):
        unit, other = other, unit
    if _A_COUNTRYS_DOLLAR.fullmatch(unit) and _A_COUNTRYS_DOLLAR.fullmatch(other) and unit[0] != other[0]:
        return False
    return agrees(unit, other) and (not is_small_coin(unit) or is_small_coin(other) or is_currency(other))


def by_kind(nights: Sequence[NightTally]) -> list[list[NightTally]]:
    """Those that can be added together. The largest group is first, or of two as large, the later one."""
    groups: list[tuple[str, set[str], list[NightTally]]] = []
    for night in nights:
        mode = "" if night.unit else night.mode
        for kind, units, members in groups:
            if kind == mode and all(_is_one_money(night.unit, unit) for unit in units):
                units.add(night.unit)
                members.append(night)
                break
        else:
            groups.append((mode, {night.unit}, [night]))
    return sorted((members for _, _, members in reversed(groups)), key=len, reverse=True)


def common_unit(nights: Sequence[NightTally]) -> str:
    """Dollars, if some nights are counted in cents and some in dollars."""
    return next((night.unit for night in reversed(nights) if not is_small_coin(night.unit)), nights[-1].unit)


def counted_in(unit: str, night: NightTally) -> NightTally:
    if not is_small_coin(night.unit) or is_small_coin(unit):
        return night

    def whole(coins: Decimal) -> Decimal:
        return coins / 100

    def payments(in_coins: Sequence[Transfer]) -> tuple[Transfer, ...]:
        return tuple(payment._replace(amount=whole(payment.amount)) for payment in in_coins)

    outings = {
        name: outing._replace(total=whole(outing.total), scored=whole(outing.scored))
        for name, outing in night.outings.items()
    }
    return night._replace(unit=unit, outings=outings, owed=payments(night.owed), last_cash=payments(night.last_cash))
