"""How one table names things: its terms, its money, and cards."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain

from tonkprint.cards import (
    JOKER,
    RANK_CODES,
    RANK_NAMES,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    Card,
    make_card,
    rank_of,
    suit_of,
)
from tonkprint.engine.game import DealWin, game_of
from tonkprint.engine.spreads import Spread
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import amounts
from tonkprint.wording.grammar import Term, counted, isolated, listing
from tonkprint.wording.statement import Sentence

STOCK_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_MORE_NAMES = ("Ida", "Jo", "Kit", "Lou", "Max", "Nan", "Oz", "Pia")


def card_name(card: Card) -> str:
    return "joker" if card == JOKER else RANK_CODES[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)]


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


def spoken(card: Card) -> str:
    return "joker" if card == JOKER else f"{RANK_NAMES[rank_of(card)]} of {SUIT_NAMES[suit_of(card)]}"


def rank_plurals(ranks: Iterable[int], joiner: str = "and") -> str:
    return listing((RANK_NAMES[rank] + "s" for rank in sorted(ranks, key=lambda rank: (rank == JOKER, rank))), joiner)


def ranks_in_a_row(*ranks: int) -> str:
    return "-".join(RANK_CODES[rank] for rank in ranks)


def stood_for(spread: Spread, index: int) -> str:
    rank = spread.ranks[index]
    return RANK_CODES[rank] if spread.kind == "set" else card_name(make_card(rank, spread.suit))


def spread_name(spread: Spread) -> str:
    """The cards, with what each wild stands for."""
    return " ".join(
        card_name(card) + (f" (as {stood_for(spread, index)})" if spread.stands_in(index) else "")
        for index, card in enumerate(spread.cards)
    )


def arithmetic(values: Sequence[int]) -> str:
    return f"{' + '.join(map(str, values))} = {sum(values)}" if len(values) > 1 else str(sum(values))


def seat_names(given: Sequence[str], players: int) -> tuple[str, ...]:
    """The host's names, made up to the number of players, and ready to go in a sentence."""
    taken = {name.casefold() for name in given}
    return (*map(isolated, given), *(name for name in STOCK_NAMES if name.casefold() not in taken))[:players]


def strangers(entrants: Sequence[str], players: int) -> tuple[str, ...]:
    """Names for examples that belong to nobody on this list."""
    taken = {part.casefold() for name in entrants for part in name.split()}
    spare = chain(STOCK_NAMES, _MORE_NAMES, (f"Player {letter}" for letter in "ABCDEFGH"))
    return tuple(name for name in spare if name.casefold() not in taken)[:players]


class Voice:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.game = game_of(rules)
        words = rules.words
        self.drop, self.hit, self.spread = Term(words.drop), Term(words.hit), Term(words.spread)
        self.set, self.draw = Term(words.set), Term(words.draw)

    def holds(self, *topics: Topic) -> bool:
        """Whether what tonkprint says on these topics stands, since the host has reworded none of them."""
        return not self.rules.reworded(topics)

    def told(self, sentences: Iterable[Sentence]) -> list[str]:
        """Those that hold."""
        return [sentence.told for sentence in sentences if self.holds(*sentence.rests_on)]

    def can_price(self, topics: Iterable[Topic]) -> bool:
        """A stake in the host's words is no obstacle: amounts are then told in stakes."""
        return self.holds(*set(topics) - {Topic.STAKE})

    @property
    def deal_wins(self) -> tuple[DealWin, ...]:
        """The totals to speak of: not those that can never be dealt, nor any that the host has reworded."""
        is_known = self.holds(Topic.DECK, Topic.CARD_VALUES, Topic.CARDS_DEALT, Topic.COUNTING_THE_DEAL)
        wins = self.game.live_deal_wins if is_known else self.game.deal_wins
        return tuple(win for win in wins if self.holds(win.topic))

    def money(self, stakes: int) -> str:
        if stakes and not self.holds(Topic.STAKE):
            return counted(stakes, "stake")
        return amounts.money(self.rules.scoring.stake * stakes, self.rules.scoring.unit) if stakes else "nothing"

    def worth(self, score: int) -> Decimal:
        """A score from the engine as it goes on the pad: stakes become money."""
        return self.rules.scoring.stake * score if self.rules.scoring.for_money else Decimal(score)

    def kind(self, spread: Spread) -> Term:
        return self.set if spread.kind == "set" else Term("run")

    @property
    def tabling(self) -> str:
        """The ways to get a card out of your hand and onto the table, as verbs."""
        return f"{self.spread} or {self.hit}" if self.rules.has_hits else str(self.spread)
