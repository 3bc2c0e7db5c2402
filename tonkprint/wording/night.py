"""What the scorekeeper says."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache

from tonkprint.engine.endings import Ending, Outcome
from tonkprint.engine.scoring import Settlement
from tonkprint.rules.model import Rules
from tonkprint.wording import amounts
from tonkprint.wording.endings import ending_name
from tonkprint.wording.grammar import bold, cap, counted, isolated, listing
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.scoring.common import ScoringWords
from tonkprint.wording.sums import Sums
from tonkprint.wording.voice import Voice

TOO_LONG_FOR_A_FILE = "this night is too long for one file; move its last hands to another night"


def sum_in(amount: Decimal, unit: str) -> str:
    return amounts.money(amount, unit) if unit else amounts.number(amount)


def _signed_sum(amount: Decimal, unit: str) -> str:
    return amounts.signed(amount, sum_in(abs(amount), unit))


def payment(payer: str, payee: str, amount: Decimal, unit: str | Sums) -> str:
    paid = unit.paid(amount) if isinstance(unit, Sums) else sum_in(amount, unit)
    return f"{isolated(payer)} pays {isolated(payee)} {paid}"


def settling_up(owed: Sequence[tuple[str, str, Decimal]], unit: str | Sums, *, after_cash: bool = False) -> list[str]:
    if not owed:
        return [bold("Everyone is paid up." if after_cash else "Everyone is even.")]
    heading = f"Settle up in {counted(len(owed), 'more payment' if after_cash else 'payment')}:"
    return [bold(heading), *(f"{payment(*one, unit)}." for one in owed)]


def _each(balances: Mapping[str, Decimal], unit: str) -> str:
    return ", ".join(f"{isolated(name)} {_signed_sum(balance, unit)}" for name, balance in balances.items())


def balances_read(balances: Mapping[str, Decimal], unit: str) -> str:
    return f"Balances: {_each(balances, unit)}."


def balances_miss(balances: Mapping[str, Decimal], unit: str) -> str:
    miss = sum(balances.values(), Decimal(0))
    more, less = ("winnings", "losses") if miss > 0 else ("losses", "winnings")
    return (
        f"the balances miss zero by {sum_in(abs(miss), unit)}: the {more} are that much more than the {less}; "
        "check the sums, that each loser has a minus sign, and that cents are marked as cents\n"
        f"{balances_read(balances, unit)}"
    )


def mend_before_saving(entry: int, hand: int | None, why: str) -> str:
    which = f"hand {hand}" if hand else f"entry {entry:,}"
    return f"Change or delete {which} first, or the file won’t open again. {why}"


def are_open(entries: int) -> str:
    return "1 entry is still open" if entries == 1 else f"{entries:,} entries are still open"


def _do(names: Iterable[str], one: str, several: str) -> str:
    named = [isolated(name) for name in names]
    return f"{listing(named)} {one if len(named) == 1 else several}"


@lru_cache(maxsize=16)
def _in_hundredths(rules: Rules) -> ScoringWords:
    """For a night's settlements. They count money in hundredths, and are made only where the price is known."""
    scoring = rules.scoring.model_copy(update={"stake": Decimal("0.01")})
    return scoring_words(Voice(rules.model_copy(update={"scoring": scoring, "own_rules": ()})))


class NightWords:
    hand_column, what_happened, total, so_far, pot = "Hand", "What happened", "Total", "So far", "Pot"
    too_few = "Too few are left for another hand."
    this_hand, unknown = "+/−", "?"
    continued = "The same hands, for the other players"
    is_open, unread = "Still open.", "An entry that isn’t clear."
    joins_label, leaves_label, stake_label = "Joins", "Leaves", "New stake"
    penalty_label, cash_label, unread_label = "Penalty", "Cash paid", "Not read"
    settled_label = "All paid"
    all_is_square, tonight_is_paid = "All is square, earlier nights too.", "Everyone has paid for this night."

    def __init__(self, rules: Rules, later_stakes: Iterable[Decimal] = ()) -> None:
        self.voice, self._scoring, self._settled = Voice(rules), rules.scoring, _in_hundredths(rules)
        self._has_change = rules.scoring.for_money and any(stake % 1 for stake in (rules.scoring.stake, *later_stakes))

    def _decimals(self, amount: Decimal) -> int:
        return 2 if amount % 1 or self._has_change else 0

    def change(self, amount: Decimal) -> str:
        """For a column of figures."""
        return amounts.signed(amount, f"{abs(amount):,.{self._decimals(amount)}f}")

    def figure(self, total: Decimal) -> str:
        return self.change(total) if self._scoring.for_money else self.change(total).removeprefix("+")

    def amount(self, amount: Decimal) -> str:
        """A gain or a loss with its unit, as in −75¢."""
        return _signed_sum(amount, self._scoring.unit) if self._scoring.for_money else self.figure(amount)

    def typed(self, amount: Decimal) -> str:
        """As it would go in a file."""
        return f"{amount:.{self._decimals(amount)}f}"

    def label(self, ending: Ending) -> str:
        return ending_name(self.voice, ending)

    def reported_label(self, ending: Ending) -> str:
        """While it is not known who won."""
        return cap(str(self.voice.drop)) if ending == "drop" else self.label(ending)

    def hand(self, outcome: Outcome, names: Sequence[str]) -> str:
        """It gives no counts, which may not have been written down."""
        return self._with_side_bet(
            self._ending(outcome, names), "" if outcome.side_bet is None else names[outcome.side_bet]
        )

    @staticmethod
    def _with_side_bet(told: str, taker: str) -> str:
        return f"{told} {isolated(taker)} takes the side bet." if taker else told

    def _ending(self, outcome: Outcome, names: Sequence[str]) -> str:
        winners = [names[seat] for seat in outcome.winners]
        win = _do(winners, "wins", "win") if winners else ""
        if outcome.dropper is not None:
            drops = f"{isolated(names[outcome.dropper])} {self.voice.drop.does}"
            if outcome.ending == "caught":
                return f"{drops} and is caught. {win}."
            return (
                f"{drops} and wins."
                if outcome.winners == (outcome.dropper,)
                else f"{drops} and ties. {win or 'Nobody wins'}."
            )
        if not winners:
            tonks = [names[seat] for seat in outcome.level] if outcome.on_deal else []
            return f"{_do(tonks, 'is', 'are')} dealt a tonk. Nobody wins." if tonks else "Nobody wins."
        return {
            "deal_win": f"{win} on the deal.",
            "tonk_out": f"{isolated(winners[0])} tonks out.",
            "out": f"{isolated(winners[0])} goes out.",
            "stock_out": f"The stock runs out. {win}.",
        }[outcome.ending]

    def reported(self, ending: Ending, by: Sequence[str], side_bet: str, winners: Sequence[str] | None = None) -> str:
        """Just what the entry says of a hand, and its `winners` if the table's own amounts show them."""
        match ending:
            case "drop" | "caught":
                told = f"{isolated(by[0])} {self.voice.drop.does}."
            case "out" | "tonk_out":
                told = f"{isolated(by[0])} {'goes' if ending == 'out' else 'tonks'} out."
            case "deal_win":
                told = f"{_do(by, 'calls', 'call')} a tonk on the deal."
            case "stock_out":
                told = "The stock runs out."
            case "wash":
                return self._with_side_bet("Nobody wins.", side_bet)
        if winners is not None:
            told += f" {_do(winners, 'wins', 'win')}." if winners else " Nobody wins."
        return self._with_side_bet(told, side_bet)

    def payments(self, settlement: Settlement, names: Sequence[str]) -> tuple[str, ...]:
        """Money is in hundredths."""
        words, named = self._settled, [isolated(name) for name in names]
        return (
            tuple(words.payments(settlement, named)) if self._scoring.for_money else (words.scores(settlement, named),)
        )

    def _money(self, amount: Decimal) -> str:
        return sum_in(amount, self._scoring.unit)

    def own_payments(self, payments: Iterable[tuple[str, str, Decimal]]) -> tuple[str, ...]:
        """A blank name is the pot."""

        def told(payer: str, payee: str, amount: Decimal) -> str:
            if not payer:
                return f"{isolated(payee)} takes {self._money(amount)} from the pot."
            if not payee:
                return f"{isolated(payer)} adds {self._money(amount)} to the pot."
            return f"{payment(payer, payee, amount, self._scoring.unit)}."

        return tuple(told(*one) for one in payments)

    def own_points(self, scores: Mapping[str, Decimal]) -> str:
        """Or wins."""
        return f"On the pad: {', '.join(f'{isolated(name)} {self.change(score)}' for name, score in scores.items())}."

    def left_in_the_pot(self, pot: Decimal) -> tuple[str, ...]:
        return (f"That leaves {self._money(pot)} in the pot.",) if pot else ()

    def _starting(self, start: Decimal | None) -> str:
        return "" if start is None else f", starting at {self.figure(start)}"

    def joins(self, name: str, start: Decimal | None = None) -> str:
        return f"{isolated(name)} joins{self._starting(start)}."

    def returns(self, name: str, start: Decimal | None) -> str:
        return f"{isolated(name)} comes back{self._starting(start)}."

    def leaves(self, name: str) -> str:
        return f"{isolated(name)} leaves."

    @staticmethod
    def _because(told: str, reason: str) -> str:
        return f"{told} ({isolated(reason)})." if reason else f"{told}."

    def owes(self, payer: str, payee: str, amount: Decimal, reason: str) -> str:
        return self._because(f"{isolated(payer)} owes {isolated(payee)} {self._money(amount)}", reason)

    def has_paid(self, payer: str, payee: str, amount: Decimal, reason: str) -> str:
        return self._because(f"{isolated(payer)} has paid {isolated(payee)} {self._money(amount)}", reason)

    def new_stake(self, stake: Decimal) -> str:
        return f"The stake is now {self._money(stake)}."

    def figures(self, scores: Mapping[str, Decimal]) -> str:
        return ", ".join(f"{isolated(name)} {self.figure(score)}" for name, score in scores.items())

    def suggestion(self, scores: Mapping[str, Decimal]) -> str:
        return f"Usually it would be {self.figures(scores)}."

    def waits_for(self, hand: int | None, story: str) -> str:
        return f"Waits for hand {hand}." if hand else f"Waits for “{story.removesuffix('.')}.”"

    def still_open(self, entries: int) -> str:
        told = f"{are_open(entries)}, so {'nobody pays yet' if self._scoring.for_money else 'the totals aren’t final'}."
        return bold(told) if entries == 1 else f"{bold(told)} Start at the top: one may clear up the next."

    def to_mend(self, entry: int, hand: int | None, need: str, usual: str) -> str:
        which = f"hand {hand}" if hand else f"entry {entry}"
        return f"{which}: {need} (usually it would be {usual})" if usual else f"{which}: {need}"

    def out(self, names: Sequence[str]) -> str:
        return f"{_do(names, 'is', 'are')} out of the game."

    def won(self, names: Sequence[str]) -> str:
        return bold(f"{_do(names, 'wins', 'share')} the game.")

    def deals_next(self, name: str) -> str:
        return f"{isolated(name)} deals next."

    def pot_shared(self, pot: Decimal, shares: Mapping[str, Decimal]) -> str:
        back = listing(f"{self._money(share)} to {isolated(name)}" for name, share in shares.items())
        return f"The pot holds {self._money(pot)}. If you stop here, it goes back: {back}."
