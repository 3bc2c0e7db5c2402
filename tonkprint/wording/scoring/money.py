"""Playing for stakes, or for a pot."""

from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from tonkprint.engine.deciding import decide
from tonkprint.engine.endings import Counts, Dropped, Outcome, Showing
from tonkprint.engine.match import ScoredHand
from tonkprint.engine.scoring import LEAST_GAP, POT, PaidFor, Payment, Settlement, settle
from tonkprint.rules.topics import Topic
from tonkprint.wording import amounts
from tonkprint.wording.grammar import bold, counted, listing, spelled
from tonkprint.wording.scoring.common import LOSERS_COUNT, ScoringWords, Tier
from tonkprint.wording.statement import Said, case

# Sample catches: the dropper's count, the winner's, a higher one, and then the others that can be paid.
_BEATEN, _TIED = (5, 1, 9, 5, 3), (5, 5, 9, 5)
_WINNER, _HIGHER = 1, 2


def _paid(settlement: Settlement, why: PaidFor) -> int:
    """One such payment, for each point where it goes by points, or 0 if there is none."""
    return next((payment.stakes // payment.gap for payment in settlement.payments if payment.why == why), 0)


def _between(settlement: Settlement, payer: int, payee: int) -> int:
    """All that one player pays another, for each point where it goes by points."""
    return sum(paid.stakes // paid.gap for paid in settlement.payments if (paid.payer, paid.payee) == (payer, payee))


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


class _MoneyWords(ScoringWords):
    unit = "stakes"
    _each = ("+/−", "Total")
    _bring = "Bring something to pay with, or a pen and the score pad."

    def _amount(self, stakes: int) -> str:
        return bold(self.voice.money(stakes))

    def _price(self, stakes: int, *, dealt: bool = False) -> str:
        by_the_point = self.rules.scoring.mode == "stakes" and self.rules.scoring.by == "difference" and not dealt
        return f"{self._amount(stakes)} a point" if by_the_point else self._amount(stakes)

    def _tiered(
        self, first: str, usual: Settlement, better: Sequence[tuple[str, Settlement]], *, dealt: bool = False
    ) -> str:
        told, last = [first], usual
        for when, won in better:
            if _paid(won, "win") > _paid(last, "win"):
                told.append(self._better(when, self._price(_paid(won, "win"), dealt=dealt)))
                last = won
        return "\n".join(told)

    def dealt_pay(self, tiers: Sequence[Tier]) -> str:
        (_, usual), *better = ((f"For {totals}", self.sample_win("deal_win", win)) for totals, win in tiers)
        return self._tiered(self._pay(usual, dealt=True), usual, better, dealt=True)

    def _for_a_drop(self, tell: Callable[[Settlement], str]) -> str:
        counts = [most for most, _ in reversed(self.rules.scoring.pays.low_drop)]
        better = [
            (f"With a count of {most} or less" if most else "With a count of 0", self.sample_win("drop", count=most))
            for most in counts
        ]
        usual = self.sample_win("drop", count=max(counts, default=0) + 1)
        return self._tiered(tell(usual), usual, better)

    def drop_pay(self) -> str:
        return self._for_a_drop(self._pay)

    def shared_drop_pay(self) -> str:
        return self._for_a_drop(self._shared_pay)

    @abstractmethod
    def _pay(self, won: Settlement, *, dealt: bool = False) -> str: ...

    @abstractmethod
    def _shared_pay(self, won: Settlement) -> str:
        """From what one winner alone would get."""

    @abstractmethod
    def _better(self, when: str, price: str) -> str: ...

    def side_bet(self) -> Said:
        bet = self.rules.side_bet
        if bet is None:
            return Said(case("Is there a side bet?", "No."), "No side bet", quiet=True)
        price = self._amount(_paid(settle(self.rules, Outcome("called_off", (), (1, 1), side_bet=0)), "side_bet"))
        which = "highest" if bet.card == "high_spade" else "lowest"
        twins = "If two players have it, there’s no bet." if self.rules.deck.packs > 1 else ""
        answer = f"Everyone pays you {price} on the side, however the hand ends. For this bet, the ace is {bet.ace}."
        return Said(
            case(f"Yours is the {which} spade dealt?", answer, twins),
            f"Side bet: the {which} spade dealt (ace {bet.ace}) gets {price} from everyone",
        )

    def match(self) -> Said:
        question, (full, short), target = "When do you stop?", self._most_hands(), self.rules.scoring.target
        if target:
            full = f"The game stops when someone is up {self._amount(target)}. {full}".strip()
            short = ". ".join(filter(None, (f"Stop when someone is up {self._amount(target)}", short)))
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
        return f"wins {self.voice.money(score)}" if score > 0 else f"pays {self.voice.money(-score)}"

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


class StakesWords(_MoneyWords):
    _how_to_keep = "Write each gain or loss, then the new total. Every row adds up to 0."
    wash_pay, _both_win = "Nobody pays.", "both win, and the others pay each in full"

    def stake(self) -> Said:
        return Said(f"The stake is {self._amount(1)}.", f"Stake {self._amount(1)}")

    def scoring(self) -> Said:
        if self.rules.scoring.by == "difference":
            least = counted(LEAST_GAP, "point")
            full = case(
                "How many points?",
                f"The gap between your count and the count of the player you pay. Equal counts make {least}.",
            )
            return Said(full, f"Pay by the gap between counts, at least {least}")
        return Said("Losers pay the winner, on the spot or on the score pad.", "Losers pay the winner", quiet=True)

    def _sharing(self) -> Said:
        return Said("Each loser pays both in full.", "Tied winners are each paid in full")

    def _pay(self, won: Settlement, *, dealt: bool = False) -> str:
        stakes = _paid(won, "win")
        return f"Everyone pays you {self._price(stakes, dealt=dealt)}." if stakes else self.wash_pay

    def _shared_pay(self, won: Settlement) -> str:
        stakes = _paid(won, "win")
        return f"The others pay each of you {self._price(stakes)}." if stakes else self.wash_pay

    def _better(self, when: str, price: str) -> str:
        return f"{when}, it’s {price}."

    def caught_pay(self) -> str:
        return self._catch(_BEATEN)

    def tied_catch_pay(self) -> str:
        tied, beaten = (self.sample_drop(*counts[:2]) for counts in (_TIED, _BEATEN))
        return "" if _between(tied, 0, _WINNER) == _between(beaten, 0, _WINNER) else self._catch(_TIED)

    def _catch(self, counts: Counts) -> str:
        """One sentence for all that the dropper pays, and one for the other losers."""
        caught = self.sample_drop(*counts)
        if self.rules.players[1] == 2:
            return self._droppers_bill(self.sample_drop(*counts[:2]), counts[:2])
        price, payers = self._price(_between(caught, _HIGHER, _WINNER)), self.rules.scoring.lowest_collects
        paid_by_you = {paid.payee for paid in caught.payments if paid.payer == 0}
        pays_a_loser = any(paid.payer in paid_by_you for paid in caught.payments)
        losers = f"Other losers{', even those you paid,' * pays_a_loser} pay the winner {price}."
        others = {
            "everyone": losers,
            "all_but_dropper": losers,
            "higher_hands": f"Only those higher than you pay the winner {price}.",
            "nobody": "Nobody else pays.",
        }[payers]
        if not caught.payments:
            return self.wash_pay
        return f"{self._droppers_bill(caught, counts)} {others}"

    def _droppers_bill(self, caught: Settlement, counts: Counts) -> str:
        winner = _between(caught, 0, _WINNER)
        if not winner:
            return "You pay nothing."
        if self.rules.scoring.caught_pays == "lowest_for_table" and _paid(caught, "caught"):
            return f"You pay the winner {self._by_table_size(counts)}."
        losers = decide(self.voice.game, Showing(Dropped(0), counts)).losers
        paid = {counts[seat] - counts[0]: stakes for seat in losers if (stakes := _between(caught, 0, seat))}
        if not paid:
            return f"You pay the winner {self._price(winner)}."
        more = max(paid.values())
        if max(paid) > 0:
            if more == winner:
                return f"You pay everyone {self._price(winner)}."
            return f"You pay the winner {self._price(winner)}, and everyone else {self._price(more)}."
        who = listing([verb for verb, is_so in (("ties", 0 in paid), ("beats", min(paid) < 0)) if is_so], "or")
        if more == winner:
            return f"You pay {self._price(winner)} to each player who {who} you."
        return f"You pay the winner {self._price(winner)}, and {self._price(more)} to anyone else who {who} you."

    def _by_table_size(self, counts: Counts) -> str:
        def price(players: int) -> str:
            return self._price(_between(self.sample_drop(*counts[:2], *[LOSERS_COUNT] * (players - 2)), 0, _WINNER))

        first, *rest = self.rules.table_sizes
        if not rest:
            return price(first)
        return ", ".join(
            (f"{price(first)} with {spelled(first)} players", *(f"{price(n)} with {spelled(n)}" for n in rest))
        )


class PotWords(_MoneyWords):
    _how_to_keep = "Write each gain or loss, ante included, then the new total, and what’s left in the pot."
    wash_pay, _no_winner = "The pot stays. Everyone antes again.", "nobody wins, and the pot stays"
    _both_win = "both win. Each loser adds any extra to the pot once, and the winners split it in whole antes"

    def stake(self) -> Said:
        ante = self._amount(_paid(self.sample_win("out"), "ante"))
        return Said(f"Before every deal, everyone puts {ante} in the pot: that’s the ante.", f"Ante {ante} every deal")

    def scoring(self) -> Said:
        return Said(
            "The winner takes the pot. If nobody wins, it stays for the next hand.",
            "Winner takes the pot; with no winner, it stays",
        )

    def _sharing(self) -> Said:
        return Said("They share the pot, an ante each at a time. Any left over stays in.", "Tied winners split the pot")

    def _pay(self, won: Settlement, *, dealt: bool = False) -> str:
        more = _paid(won, "win")
        return f"You take the pot, and {self._amount(more)} more from each loser." if more else "You take the pot."

    def _shared_pay(self, won: Settlement) -> str:
        more = _paid(won, "win")
        return f"The others each add {self._amount(more)}, and you split the pot." if more else "You split the pot."

    def _better(self, when: str, price: str) -> str:
        return f"{when}, it’s the pot and {price} from each loser."

    def caught_pay(self) -> str:
        caught = self.sample_drop(*_BEATEN)
        times = _paid(caught, "caught") // sum(paid.stakes for paid in caught.payments if paid.why == "ante")
        if not times:
            return "The winner takes the pot. You pay nothing extra."
        much = {1: "as much", 2: "twice as much"}.get(times, f"{spelled(times)} times as much")
        return f"You put in {bold(f'{much} as the pot holds')}. Then the winner takes it all."

    def _last_columns(self) -> tuple[str, ...]:
        return (*super()._last_columns(), "Left in")

    def last_cells(self, row: ScoredHand, names: Sequence[str]) -> tuple[str, ...]:
        return (*super().last_cells(row, names), self._figure(row.carried))
