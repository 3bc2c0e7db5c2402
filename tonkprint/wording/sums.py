"""Money in standings, where many amounts are read together, and so are all written one way."""

from collections.abc import Iterable
from decimal import Decimal

from tonkprint.wording import amounts


def unit_name(unit: str) -> str:
    return amounts.money(Decimal(2), unit).replace("2", "", 1).strip()


class Sums:
    """If any amount `among` them has cents, they all show cents: $0.75 and $2.00. `unit` is empty without money."""

    def __init__(self, unit: str, among: Iterable[Decimal]) -> None:
        self._unit, self._decimals = unit, 2 if any(amount % 1 for amount in among) else 0
        self._one = amounts.money(Decimal(1), unit) if unit else "1"
        self._is_a_word = " " in self._one

    def _brief(self, amount: Decimal) -> str:
        digits = f"{amount:,.{self._decimals}f}"
        return digits if self._is_a_word else self._one.replace("1", digits)

    def paid(self, amount: Decimal) -> str:
        return amounts.money(amount, self._unit) if self._is_a_word else self._brief(amount)

    def gained(self, amount: Decimal) -> str:
        return amounts.signed(amount, self.paid(abs(amount))).removeprefix("" if self._unit else "+")

    def in_a_column(self, amount: Decimal) -> str:
        """With a currency's sign, but with no word that would crowd it."""
        return amounts.signed(amount, self._brief(abs(amount))).removeprefix("" if self._unit else "+")

    @property
    def counted_in(self) -> str:
        """What the columns leave out."""
        return f"Amounts are in {unit_name(self._unit)}." if self._is_a_word else ""
