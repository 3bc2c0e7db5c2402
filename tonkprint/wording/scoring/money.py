"""Playing for stakes, or for a pot."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from tonkprint.engine.endings import Outcome
from tonkprint.engine.match import ScoredHand
from tonkprint.engine.scoring import POT, PaidFor, Payment, Settlement, settle
from tonkprint.rules.topics import Topic
from tonkprint.wording import amounts
from tonkprint.wording.grammar import bold, listing, spelled
from tonkprint.wording.scoring.common import ScoringWords, Tier
from tonkprint.wording.statement import Said, case

_TABLES_PRICED = 3


def _paid(settlement: Settlement, why: PaidFor) -> int:
    """One such payment, for each point where it goes by points, or 0 if there is none."""
    return next((payment.stakes // payment.gap for payment in settlement.payments if payment.why == why), 0)


def _alike(payments: Sequence[Payment]) -> Iterator[tuple[Payment, list[int], list[int]]]:
    """Groups in which every payer pays every payee the same for the same reason: one of them, payers and payees."""
    payees: dict[tuple[PaidFor, int, int], list[int]] = {}
    for payer, payee, stakes, why, _ in payments:
        payees.setdefault((why, stakes, payer), []).append(payee)
    payers: dict[tuple[PaidFor, int, tuple[int, ...]], list[int]] = {}
    for (why, stakes, payer), paid in payees.items():
        payers.setdefault((why, stakes, tuple(paid)), []).append(payer)
    for (why, stakes, receiving), paying in payers.items():
        yield Payment(paying[0], receiving[0], stakes, why), paying, list(receiving)


class _MoneyWords(ScoringWords):
    unit = "stakes"
    _each = ("+/−", "Total")
    _bring = "Bring something to pay with, or a pen and the score pad."

    def _amount(self, stakes: int) -> str:
        return bold(self.voice.money(stakes))

    def _price(self, stakes: int, *, dealt: bool = False) -> str:
        by_the_point = self.rules.scoring.mode == "stakes" and self.rules.scoring.by == "difference" and not dealt
        return f"{self._amount(stakes)} a point" if by_the_point else self._amount(stakes)

    def _tiered(self, usual: Settlement, better: Sequence[tuple[str, Settlement]], *, dealt: bool = False) -> str:
        told, last = [self._pay(usual, dealt=dealt)], usual
        for totals, won in better:
            if _paid(won, "win") > _paid(last, "win"):
                told.append(self._better(totals, self._price(_paid(won, "win"), dealt=dealt)))
                last = won
        return "\n".join(told)

    def dealt_pay(self, tiers: Sequence[Tier]) -> str:
        (_, usual), *better = ((totals, self.sample_win("deal_win", win)) for totals, win in tiers)
        return self._tiered(usual, better, dealt=True)

    def drop_pay(self) -> str:
        counts = [most for most, _ in reversed(self.rules.scoring.pays.low_drop)]
        better = [(f"{most} or less" if most else "0", self.sample_win("drop", count=most)) for most in counts]
        return self._tiered(self.sample_win("drop", count=max(counts, default=0) + 1), better)

    @abstractmethod
    def _pay(self, won: Settlement, *, dealt: bool = False) -> str: ...

    @abstractmethod
    def _better(self, totals: str, price: str) -> str: ...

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
                if payment.why == "side_bet":
                    paid = f"For the side bet, {paid}"
                elif reasons and payment.why not in reasons:
                    paid = f"Then {paid}"
                told.append(paid)
            reasons.add(payment.why)
        if settlement.carried:
            told.append(f"That leaves {self.voice.money(settlement.carried)} in the pot.")
        return told

    def _figure(self, stakes: int) -> str:
        return f"{abs(self.voice.worth(stakes)):,.{2 if self.voice.worth(1) % 1 else 0}f}"

    def cells(self, row: ScoredHand, player: int) -> tuple[str, ...]:
        return tuple(amounts.signed(score, self._figure(score)) for score in (row.scores[player], row.totals[player]))


class StakesWords(_MoneyWords):
    _how_to_keep = "Write each gain or loss, then the new total. Every row adds up to 0."

    def stake(self) -> Said:
        return Said(f"The stake is {self._amount(1)}.", f"Stake {self._amount(1)}")

    def scoring(self) -> Said:
        if self.rules.scoring.by == "difference":
            full = case(
                "What’s a point?", "Take the gap between the payer’s count and the payee’s. Equal counts make 1 point."
            )
            return Said(full, "Pay by the gap between counts, at least 1 point")
        return Said("Losers pay the winner, on the spot or on the score pad.", "Losers pay the winner", quiet=True)

    def _sharing(self) -> Said:
        return Said("Losers pay each in full.", "Tied winners are each paid in full")

    def _pay(self, won: Settlement, *, dealt: bool = False) -> str:
        stakes = _paid(won, "win")
        return f"Everyone pays you {self._price(stakes, dealt=dealt)}." if stakes else "Nobody pays."

    def _better(self, totals: str, price: str) -> str:
        return f"For {totals}, it’s {price}."

    def caught_pay(self) -> str:
        return "\n".join(filter(None, (self._penalty(), self._for_a_tie(), self._collection())))

    def _penalty(self) -> str:
        stakes = _paid(self.sample_catch(), "caught")
        price = self._price(stakes)
        if not stakes and not self._for_a_tie():
            return "You pay no penalty."
        match self.rules.scoring.caught_pays:
            case "at_or_below":
                return f"You pay {price} to each who ties or beats you."
            case "below":
                return f"You pay {price} to each who beats you."
            case "lowest":
                return f"You pay the winner {price}."
            case "everyone":
                return f"You pay everyone {price}."
            case "lowest_for_table":
                return f"You pay for the table: the winner gets {self._by_table_size()}."

    def _for_a_tie(self) -> str:
        scoring = self.rules.scoring
        if (
            self.rules.drop.tie != "caught"
            or not self.voice.holds(Topic.TIED_DROP)
            or scoring.caught_pays == "below"
            or scoring.pays.tied in (None, scoring.pays.caught)
        ):
            return ""
        stakes = _paid(self.sample_catch(tied=True), "caught")
        if not stakes:
            return "If nobody is lower, there’s no penalty."
        if scoring.caught_pays == "lowest_for_table":
            return f"If nobody is lower, that penalty is {self._by_table_size(tied=True)}."
        return f"If nobody is lower, that penalty is {self._price(stakes)}."

    def _by_table_size(self, *, tied: bool = False) -> str:
        sizes = self.rules.table_sizes
        first, *rest = (
            f"{self._price(_paid(self.sample_catch(players, tied=tied), 'caught'))} with {spelled(players)}"
            for players in sizes[:_TABLES_PRICED]
        )
        return ", ".join((f"{first} players", *rest, *(["and so on"] if len(sizes) > _TABLES_PRICED else [])))

    def _collection(self) -> str:
        price, who = self._price(_paid(self.sample_catch(), "lowest")), self.rules.scoring.lowest_collects
        if who == "nobody" or (who != "everyone" and self.rules.players[1] == 2):
            return ""
        return {
            "everyone": f"Then everyone, you too, pays the winner {price}.",
            "all_but_dropper": f"Then everyone but you pays the winner {price}.",
            "higher_hands": f"Then everyone higher than you pays the winner {price}.",
        }[who]


class PotWords(_MoneyWords):
    _how_to_keep = "Write each gain or loss, ante included, then the new total, and what’s left in the pot."

    def stake(self) -> Said:
        ante = self._amount(_paid(self.sample_win("out"), "ante"))
        return Said(f"Before every deal, everyone puts {ante} in the pot: that’s the ante.", f"Ante {ante} every deal")

    def scoring(self) -> Said:
        return Said(
            "The winner takes the pot. If nobody wins, it stays for the next hand.",
            "Winner takes the pot; with no winner, it stays",
        )

    def _sharing(self) -> Said:
        return Said("They split the pot in whole antes. What’s left over stays in.", "Tied winners split the pot")

    def _pay(self, won: Settlement, *, dealt: bool = False) -> str:
        more = _paid(won, "win")
        return f"You take the pot, and everyone pays you {self._amount(more)} more." if more else "You take the pot."

    def _better(self, totals: str, price: str) -> str:
        return f"For {totals}, everyone pays you {price} more."

    def caught_pay(self) -> str:
        caught = self.sample_catch()
        times = _paid(caught, "caught") // sum(paid.stakes for paid in caught.payments if paid.why == "ante")
        if not times:
            return "The winner takes the pot. You pay nothing extra."
        if times == 1:
            return f"You {bold('match the pot')}, and the winner takes it all."
        return f"You put in {bold(f'{times} times the pot')}, and the winner takes it all."

    def _last_columns(self) -> tuple[str, ...]:
        return (*super()._last_columns(), "Left in")

    def last_cells(self, row: ScoredHand, names: Sequence[str]) -> tuple[str, ...]:
        return (*super().last_cells(row, names), self._figure(row.carried))
