"""Playing for stakes, or for a pot."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from tonkprint.engine.match import Row
from tonkprint.engine.scoring import POT, PaidFor, Payment, Settlement
from tonkprint.wording import amounts
from tonkprint.wording.grammar import bold, listing, spelled
from tonkprint.wording.scoring.common import Ledger, ScoringWords, Tier
from tonkprint.wording.statement import Said, case

_TABLES_PRICED = 3


def _paid(settlement: Settlement, why: PaidFor) -> int:
    """One such payment, or 0 if there is none."""
    return next((payment.stakes for payment in settlement.payments if payment.why == why), 0)


def _alike(payments: Sequence[Payment]) -> Iterator[tuple[Payment, list[int], list[int]]]:
    """Groups in which every payer pays every payee the same for the same reason: one of them, payers and payees."""
    payees: dict[tuple[PaidFor, int, int], list[int]] = {}
    for payer, payee, stakes, why in payments:
        payees.setdefault((why, stakes, payer), []).append(payee)
    payers: dict[tuple[PaidFor, int, tuple[int, ...]], list[int]] = {}
    for (why, stakes, payer), paid in payees.items():
        payers.setdefault((why, stakes, tuple(paid)), []).append(payer)
    for (why, stakes, receiving), paying in payers.items():
        yield Payment(paying[0], receiving[0], stakes, why), paying, list(receiving)


class _MoneyWords(ScoringWords):
    unit = "stakes"
    bring = "Bring something to pay with, or a pen and the score pad."

    def _amount(self, stakes: int) -> str:
        return bold(self.voice.money(stakes))

    def dealt_pay(self, tiers: Sequence[Tier]) -> str:
        usual, *better = (self.sample_win("deal_win", win) for _, win in tiers)
        more = [self._better(totals, won) for (totals, _), won in zip(tiers[1:], better, strict=True) if won != usual]
        return " ".join((self._pay(usual), *more))

    @abstractmethod
    def _better(self, totals: str, won: Settlement) -> str: ...

    def match(self) -> Said:
        question, (full, short) = "When do you stop?", self._most_hands()
        if not full:
            return Said(case(question, "Whenever you like."), "Stop when you like", quiet=True)
        return Said(case(question, full, "Whoever has won the most takes it."), short)

    def result(self, score: int) -> str:
        if not score:
            return "even"
        return f"wins {self.voice.money(score)}" if score > 0 else f"pays {self.voice.money(-score)}"

    def scores(self, settlement: Settlement, names: Sequence[str]) -> str:
        nets = (amounts.signed(score, self.voice.money(abs(score))) for score in settlement.scores)
        return f"Net: {', '.join(f'{name} {net}' for name, net in zip(names, nets, strict=True))}."

    def payments(self, settlement: Settlement, names: Sequence[str], first: int = 0) -> list[str]:
        def who(seats: list[int]) -> str:
            return listing(names[seat] for seat in sorted(seats, key=lambda seat: (seat - first) % len(names)))

        def do(seats: list[int], verb: str) -> str:
            return f"{who(seats)} each {verb}" if len(seats) > 1 else f"{who(seats)} {verb}s"

        told, reasons = [], set[PaidFor]()
        for payment, payers, payees in _alike(settlement.payments):
            amount = self.voice.money(payment.stakes)
            if payment.why == "ante":
                told.append(f"Everyone antes {amount}.")
            elif payment.payee == POT:
                told.append(f"{do(payers, 'add')} {amount} to the pot.")
            elif payment.payer == POT:
                told.append(f"{do(payees, 'take')} {amount} from the pot.")
            else:
                paid = f"{do(payers, 'pay')} {who(payees)} {amount}{' apiece' if len(payees) > 1 else ''}."
                told.append(f"Then {paid}" if reasons and payment.why not in reasons else paid)
            reasons.add(payment.why)
        if settlement.carried:
            told.append(f"That leaves {self.voice.money(settlement.carried)} in the pot.")
        return told

    def _figure(self, stakes: int) -> str:
        return f"{abs(self.voice.worth(stakes)):,.{2 if self.voice.worth(1) % 1 else 0}f}"

    def cells(self, row: Row, player: int) -> tuple[str, ...]:
        return tuple(amounts.signed(score, self._figure(score)) for score in (row.scores[player], row.totals[player]))


class StakesWords(_MoneyWords):
    def stake(self) -> Said:
        return Said(f"The stake is {self._amount(1)}.", f"Stake {self._amount(1)}")

    def scoring(self) -> Said:
        return Said("Losers pay the winner, on the spot or on the score pad.", "Losers pay the winner")

    def shared_win(self) -> Said:
        return Said("Each is paid in full.", "Tied winners are each paid in full")

    def _pay(self, won: Settlement) -> str:
        stakes = _paid(won, "win")
        return f"Everyone pays you {self._amount(stakes)}." if stakes else "Nobody pays."

    def _better(self, totals: str, won: Settlement) -> str:
        return f"For {totals}, it’s {self._amount(_paid(won, 'win'))}."

    def caught_pay(self) -> str:
        return " ".join(filter(None, (self._penalty(), self._collection())))

    def _penalty(self) -> str:
        stakes = _paid(self.sample_catch(), "caught")
        price = self._amount(stakes)
        if not stakes:
            return "You pay no penalty."
        match self.rules.scoring.caught_pays:
            case "at_or_below":
                return f"You pay {price} to each who ties or beats you."
            case "lowest":
                return f"You pay the winner {price}."
            case "everyone":
                return f"You pay everyone {price}."
            case "lowest_for_table":
                return f"You pay for the table: the winner gets {self._by_table_size()}."

    def _by_table_size(self) -> str:
        sizes = self.rules.table_sizes
        first, *rest = (
            f"{self._amount(_paid(self.sample_catch(players), 'caught'))} with {spelled(players)}"
            for players in sizes[:_TABLES_PRICED]
        )
        return ", ".join((f"{first} players", *rest, *(["and so on"] if len(sizes) > _TABLES_PRICED else [])))

    def _collection(self) -> str:
        price, who = self._amount(_paid(self.sample_catch(), "lowest")), self.rules.scoring.lowest_collects
        if who == "nobody" or (who != "everyone" and self.rules.players[1] == 2):
            return ""
        return {
            "everyone": f"Then everyone, you too, pays the winner {price}.",
            "all_but_dropper": f"Then everyone but you pays the winner {price}.",
            "higher_hands": f"Then everyone higher than you pays the winner {price}.",
        }[who]

    def ledger(self) -> Ledger:
        return Ledger(("+/−", "Total"), (), "Write each gain or loss, then the new total. Every row adds up to 0.")


class PotWords(_MoneyWords):
    def stake(self) -> Said:
        ante = self._amount(_paid(self.sample_win("out"), "ante"))
        return Said(f"Before every deal, everyone puts {ante} in the pot: that’s the ante.", f"Ante {ante} every deal")

    def scoring(self) -> Said:
        return Said(
            "The winner takes the pot. If nobody wins, it stays for the next hand.",
            "Winner takes the pot; with no winner, it stays",
        )

    def shared_win(self) -> Said:
        return Said("They split the pot. An ante that won’t split stays in.", "Tied winners split the pot")

    def _pay(self, won: Settlement) -> str:
        more = _paid(won, "win")
        return f"You take the pot, and everyone pays you {self._amount(more)} more." if more else "You take the pot."

    def _better(self, totals: str, won: Settlement) -> str:
        return f"For {totals}, everyone pays you {self._amount(_paid(won, 'win'))} more."

    def caught_pay(self) -> str:
        caught = self.sample_catch()
        times = _paid(caught, "caught") // sum(paid.stakes for paid in caught.payments if paid.why == "ante")
        if not times:
            return "The winner takes the pot. You pay nothing extra."
        if times == 1:
            return f"You {bold('match the pot')}, and the winner takes it all."
        return f"You put in {bold(f'{times} times the pot')}, and the winner takes it all."

    def ledger(self) -> Ledger:
        how = "Write each gain or loss, ante included, then the new total. The last column is what stays in the pot."
        return Ledger(("+/−", "Total"), ("Left in",), how)

    def last_cells(self, row: Row) -> tuple[str, ...]:
        return (self._figure(row.carried),)
