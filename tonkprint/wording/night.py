"""What the scorekeeper says."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from tonkprint.engine.endings import Outcome
from tonkprint.engine.scoring import Settlement
from tonkprint.wording import amounts
from tonkprint.wording.grammar import bold, counted, isolated, listing, plain
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice


def bare(text: str) -> str:
    """For another program: no emphasis, and no marks of direction around names."""
    return re.sub("[\u2068\u2069\u200e]", "", plain(text))


def _sum(amount: Decimal, unit: str) -> str:
    return amounts.money(amount, unit) if unit else amounts.number(amount)


def payment(payer: str, payee: str, amount: Decimal, unit: str) -> str:
    return f"{isolated(payer)} pays {isolated(payee)} {_sum(amount, unit)}"


def settling_up(owed: Sequence[tuple[str, str, Decimal]], unit: str) -> list[str]:
    if not owed:
        return [bold("Everyone is even.")]
    return [bold(f"Settle up in {counted(len(owed), 'payment')}:"), *(f"{payment(*one, unit)}." for one in owed)]


def balances_miss(miss: Decimal, unit: str) -> str:
    more, less = ("winnings", "losses") if miss > 0 else ("losses", "winnings")
    return (
        f"the balances miss zero by {_sum(abs(miss), unit)}: the {more} are that much more than the {less}; "
        "check the sums, that each loser has a minus sign, and that cents are marked as cents"
    )


def _do(names: Iterable[str], one: str, several: str) -> str:
    named = [isolated(name) for name in names]
    return f"{listing(named)} {one if len(named) == 1 else several}"


class NightWords:
    hand_column, what_happened, total, pot = "Hand", "What happened", "Total", "Pot"
    too_few = "Too few are left for another hand."
    this_hand = "+/−"
    continued = "The same hands, for the other players"

    def __init__(self, voice: Voice) -> None:
        self.voice, self._scoring = voice, voice.rules.scoring

    def change(self, amount: Decimal) -> str:
        decimals = 2 if amount % 1 or self.voice.worth(1) % 1 else 0
        return amounts.signed(amount, f"{abs(amount):,.{decimals}f}")

    def figure(self, total: Decimal) -> str:
        return self.change(total) if self._scoring.for_money else self.change(total).removeprefix("+")

    def hand(self, outcome: Outcome, names: Sequence[str], put_out: Sequence[str]) -> str:
        """It gives no counts, which may not have been written down."""
        told = [self._ending(outcome, names)]
        if outcome.side_bet is not None:
            told.append(f"{isolated(names[outcome.side_bet])} takes the side bet.")
        return " ".join([*told, self.out(put_out)] if put_out else told)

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
            return "Nobody wins."
        return {
            "deal_win": f"{win} on the deal.",
            "tonk_out": f"{isolated(winners[0])} tonks out.",
            "out": f"{isolated(winners[0])} goes out.",
            "stock_out": f"The stock runs out. {win}.",
        }[outcome.ending]

    def payments(self, settlement: Settlement, names: Sequence[str]) -> tuple[str, ...]:
        words, named = scoring_words(self.voice), [isolated(name) for name in names]
        return (
            tuple(words.payments(settlement, named)) if self._scoring.for_money else (words.scores(settlement, named),)
        )

    def joins(self, name: str, total: int) -> str:
        return (
            f"{isolated(name)} joins, starting at {self.figure(Decimal(total))}."
            if total
            else f"{isolated(name)} joins."
        )

    def returns(self, name: str) -> str:
        return f"{isolated(name)} comes back."

    def leaves(self, name: str) -> str:
        return f"{isolated(name)} leaves."

    def pays(self, payer: str, payee: str, amount: Decimal, reason: str) -> str:
        paid = f"{isolated(payer)} owes {isolated(payee)} {_sum(amount, self._scoring.unit)}"
        return f"{paid} ({isolated(reason)})." if reason else f"{paid}."

    def out(self, names: Sequence[str]) -> str:
        return f"{_do(names, 'is', 'are')} out of the game."

    def won(self, names: Sequence[str]) -> str:
        return bold(f"{_do(names, 'wins', 'share')} the game.")

    def deals_next(self, name: str) -> str:
        return f"{isolated(name)} deals next."

    def pot_shared(self, pot: Decimal, shares: Mapping[str, Decimal]) -> str:
        unit = self._scoring.unit
        back = listing(f"{_sum(share, unit)} to {isolated(name)}" for name, share in shares.items())
        return f"The pot holds {_sum(pot, unit)}. If you stop here, it goes back: {back}."
