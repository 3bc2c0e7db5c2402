"""What playing for stakes and for a pot have in common."""

from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from tonkprint.engine.endings import Outcome
from tonkprint.engine.match import ScoredHand
from tonkprint.engine.scoring import LEAST_GAP, POT, PaidFor, Payment, Settlement, settle
from tonkprint.rules.topics import Topic
from tonkprint.wording import amounts
from tonkprint.wording.grammar import bold, listing
from tonkprint.wording.scoring.common import ScoringWords, Tier
from tonkprint.wording.statement import Said, case


def price_of(settlement: Settlement, why: PaidFor) -> int:
    """One such payment, for each point where it goes by points, or 0 if there is none."""
    return next((payment.stakes // payment.gap for payment in settlement.payments if payment.why == why), 0)


Bill = tuple[tuple[int, tuple[int, ...]], ...]  # each amount with those who get it, the largest first


def _bills(payments: Iterable[Payment]) -> dict[Bill, list[int]]:
    """All that each payer pays, with the payers whose bills are alike."""
    owed = defaultdict[int, Counter[int]](Counter)
    for payment in payments:
        owed[payment.payer][payment.payee] += payment.stakes
    bills: dict[Bill, list[int]] = {}
    for payer, to in owed.items():
        sums = sorted(set(to.values()), reverse=True)
        bill = tuple((stakes, tuple(sorted(payee for payee in to if to[payee] == stakes))) for stakes in sums)
        bills.setdefault(bill, []).append(payer)
    return bills


class MoneyWords(ScoringWords):
    unit = "stakes"
    _each = ("+/−", "Total")
    _bring = "Bring something to pay with, or a pen and the score pad."
    _main_stakes = "what the hand pays"
    _better = _better_shared = "it’s {}"

    def amount(self, stakes: int) -> str:
        return bold(self.voice.money(stakes))

    def price(self, stakes: int, *, dealt: bool = False, level: bool = False) -> str:
        """`level` is for a payment between equal counts."""
        if dealt or self.rules.scoring.mode != "stakes" or self.rules.scoring.by == "hand":
            return self.amount(stakes)
        return f"a flat {self.amount(stakes * LEAST_GAP)}" if level else f"{self.amount(stakes)} a point"

    def _tiered(
        self, first: str, usual: Settlement, better: Sequence[tuple[str, Settlement]], then: str, *, dealt: bool = False
    ) -> str:
        """`then` tells of a higher price."""
        told, last = [first], usual
        for when, won in better:
            if price_of(won, "win") > price_of(last, "win"):
                told.append(f"{when}, {then.format(self.price(price_of(won, 'win'), dealt=dealt))}.")
                last = won
        return "\n".join(told)

    def dealt_pay(self, tiers: Sequence[Tier]) -> str:
        (_, usual), *better = ((f"For {totals}", self.sample_win("deal_win", win)) for totals, win in tiers)
        return self._tiered(self._pay(usual, dealt=True), usual, better, self._better, dealt=True)

    def _for_a_drop(self, tell: Callable[[Settlement], str], then: str) -> str:
        counts = [most for most, _ in reversed(self.rules.scoring.pays.low_drop)]
        better = [
            (f"If your count is {most} or less" if most else "If your count is 0", self.sample_win("drop", count=most))
            for most in counts
        ]
        usual = self.sample_win("drop", count=max(counts, default=0) + 1)
        return self._tiered(tell(usual), usual, better, then)

    def drop_pay(self) -> str:
        return self._for_a_drop(self._pay, self._better)

    def shared_drop_pay(self) -> str:
        return self._for_a_drop(self._shared_pay, self._better_shared)

    @abstractmethod
    def _pay(self, won: Settlement, *, dealt: bool = False) -> str: ...

    @abstractmethod
    def _shared_pay(self, won: Settlement) -> str:
        """From what one winner alone would get."""

    def side_bet(self) -> Said:
        bet = self.rules.side_bet
        if bet is None:
            return Said(case("Is there a side bet?", "No."), "No side bet", quiet=True)
        price = self.amount(price_of(settle(self.rules, Outcome("called_off", (), (1, 1), side_bet=0)), "side_bet"))
        which = "highest" if bet.card == "high_spade" else "lowest"
        twins = "If two players have it, there’s no bet." if self.rules.deck.packs > 1 else ""
        no_wilds = ", and nothing is wild" * bool(self.rules.wild.cards and self.voice.holds(Topic.WILD_CARDS))
        answer = f"Everyone else pays you {price}, apart from {self._main_stakes}. They pay however the hand ends, "
        answer += "even on the deal or with no winner."
        answer += f" For this bet, the ace is {bet.ace}{no_wilds}."
        return Said(
            case(f"Side bet: yours is the {which} spade dealt?", answer, twins),
            f"Side bet: the {which} spade dealt (ace {bet.ace}) gets {price} from everyone",
        )

    def match(self) -> Said:
        question, (full, short), target = "When do you stop?", self._most_hands(), self.rules.scoring.target
        if target:
            full = f"The game stops when someone is up {self.amount(target)}. {full}".strip()
            short = ". ".join(filter(None, (f"Stop when someone is up {self.amount(target)}", short)))
        if not full:
            return Said(case(question, "Whenever you like."), "Stop when you like", quiet=True)
        return Said(case(question, full, "Whoever is up the most wins the game."), short)

    def _last_columns(self) -> tuple[str, ...]:
        return ("Side bet",) if self._has_side_bet else ()

    @property
    def _has_side_bet(self) -> bool:
        return self.rules.side_bet is not None or not self.voice.holds(Topic.SIDE_BET)

    def last_cells(self, row: ScoredHand, names: Sequence[str]) -> tuple[str, ...]:
        won = row.outcome.side_bet
        return ("" if won is None else names[row.seating[won]],) if self._has_side_bet else ()

    def result(self, score: int) -> str:
        if not score:
            return "even"
        return f"gets {self.voice.money(score)}" if score > 0 else f"pays {self.voice.money(-score)}"

    def scores(self, settlement: Settlement, names: Sequence[str]) -> str:
        nets = (amounts.signed(score, self.voice.money(abs(score))) for score in settlement.scores)
        return f"Net: {', '.join(f'{name} {net}' for name, net in zip(names, nets, strict=True))}."

    def payments(self, settlement: Settlement, names: Sequence[str], first: int = 0) -> list[str]:
        def who(seats: Sequence[int]) -> str:
            return listing(names[seat] for seat in sorted(seats, key=lambda seat: (seat - first) % len(names)))

        def do(seats: Sequence[int], verb: str) -> str:
            return f"{who(seats)} each {verb}" if len(seats) > 1 else f"{who(seats)} {verb}s"

        def share(stakes: int, payees: Sequence[int]) -> str:
            return f"{who(payees)} {self.voice.money(stakes)}{' apiece' if len(payees) > 1 else ''}"

        def paid_for(*reasons: PaidFor) -> dict[Bill, list[int]]:
            return _bills(payment for payment in settlement.payments if payment.why in reasons)

        def sentence(bill: Bill, payers: Sequence[int]) -> str:
            stakes, payees = bill[0]
            if POT in payees:
                return f"{do(payers, 'add')} {self.voice.money(stakes)} to the pot."
            if POT in payers:
                return f"{do(payees, 'take')} {self.voice.money(stakes)} from the pot."
            return f"{do(payers, 'pay')} {listing(share(*part) for part in bill)}."

        told = [f"Everyone antes {self.voice.money(bill[0][0])}." for bill in paid_for("ante")]
        told += [sentence(*bill) for bill in paid_for("win", "caught", "lowest", "share").items()]
        told += [f"For the side bet, {sentence(*bill)}" for bill in paid_for("side_bet").items()]
        if settlement.carried:
            told.append(f"That leaves {self.voice.money(settlement.carried)} in the pot.")
        return told

    def _figure(self, stakes: int) -> str:
        return f"{abs(self.voice.worth(stakes)):,.{2 if self.voice.worth(1) % 1 else 0}f}"

    def cells(self, row: ScoredHand, player: int) -> tuple[str, ...]:
        return tuple(amounts.signed(score, self._figure(score)) for score in (row.scores[player], row.totals[player]))
