"""Small examples of one thing each: a dealt hand, a spread, a hit. The engine gives each its verdict."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

from tonkprint.cards import ACE, SUITS, Cards, make_card, rank_of, suit_of, without
from tonkprint.engine import grounds
from tonkprint.engine.actions import Refusal
from tonkprint.engine.dealt_cards import dealt_win
from tonkprint.engine.game import DealWin, Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.laydown import best_spreads
from tonkprint.engine.legality import hit_spread
from tonkprint.engine.spreads import SMALLEST_SPREAD, Spread, read_spread
from tonkprint.engine.state import shuffled
from tonkprint.examples.stacking import plain_spreads
from tonkprint.odds.deals import hand_totaling, totals
from tonkprint.rules.topics import Topic

Point = Literal["plain", "wild", "high_ace", "too_wild", "over_gap", "mistake"]


class Dealt(NamedTuple):
    cards: Cards
    total: int
    win: DealWin | None

    def rests_on(self, game: Game) -> set[Topic]:
        wins = (self.win.topic, Topic.COUNTING_THE_DEAL) if self.win else grounds.DEALING
        return {*wins, *grounds.WHOLE_HANDS, Topic.CARD_VALUES}


class Laid(NamedTuple):
    cards: Cards
    verdict: Spread | Refusal
    point: Point
    added: Cards = ()  # for a hit

    def rests_on(self, game: Game) -> set[Topic]:
        topics = {Topic.DECK} | grounds.of_cards(
            game, self.cards + self.added, refused=isinstance(self.verdict, Refusal)
        )
        return topics | {Topic.HITS} if self.added else topics


def dealt(game: Game, cards: Cards) -> Dealt:
    return Dealt(cards, game.deal_total(cards), dealt_win(game, cards))


def dealt_hands(game: Game, size: int, rng: Random) -> list[Dealt]:
    """A hand that wins and one that just misses; then the same for a low win, if there are both kinds."""
    possible, found = totals(game, size), []
    misses = [total for total in possible if not game.deal_win(total)]
    for or_less in (False, True):
        winning = [total for total in possible if any(w.takes(total) and w.or_less == or_less for w in game.deal_wins)]
        if winning and misses:
            pairs = [(win, miss) for win in winning for miss in misses]
            for total in min(pairs, key=lambda pair: abs(pair[0] - pair[1])):
                hands = [hand_totaling(game, size, total, rng) for _ in range(12)]
                found.append(dealt(game, max(hands, key=lambda cards: _telling(game, cards))))
    return found


def _telling(game: Game, cards: Cards) -> tuple[bool, bool, int]:
    """Best is a hand with a card that counts otherwise on the deal, and nothing else to look at."""
    return not best_spreads(game, cards), game.deal_total(cards) != game.total(cards), len(set(map(rank_of, cards)))


class CardGroups:
    """Spreads that were laid in `hands` are used where there are any; the rest are built from the deck."""

    def __init__(self, game: Game, hands: Sequence[Hand], rng: Random) -> None:
        self.game, self.rng = game, rng
        self.deck = shuffled(game.deck, rng)
        laid = [spread.cards for hand in hands for spread in hand.table]
        built = [cards for length in (3, 4) for cards in plain_spreads(game, self.deck, length)]
        rng.shuffle(built)
        self.known = [spread for cards in laid + built if isinstance(spread := read_spread(game, cards), Spread)]

    def _plain(self, kind: str, length: int) -> Spread:
        def fuss(spread: Spread) -> tuple[bool, bool, bool]:
            wilds = any(self.game.is_wild[card] for card in spread.cards)
            return spread.naturals < length, wilds, kind == "run" and not _consecutive(spread.ranks)

        return min((known for known in self.known if (known.kind, len(known.cards)) == (kind, length)), key=fuss)

    def _laid(self, cards: Cards, point: Point) -> Laid:
        return Laid(cards, read_spread(self.game, cards), point)

    def _in_a_suit(self, ranks: Sequence[int]) -> Cards:
        suit = self.rng.choice(SUITS)
        return tuple(make_card(rank, suit) for rank in ranks)

    def spreads(self) -> list[Laid]:
        """The most telling first."""
        game, ranks = self.game, self.game.ranks
        group, run = self._plain("set", SMALLEST_SPREAD).cards, self._plain("run", SMALLEST_SPREAD).cards
        found = [self._laid(group, "plain"), self._laid(run, "plain"), *self._with_wilds(group, run)]
        tries: list[tuple[Cards, Point]] = []
        if ACE in ranks:
            tries.append((self._in_a_suit((*ranks[-2:], ACE)), "high_ace"))
        stretches = [ranks[start : start + SMALLEST_SPREAD] for start in range(len(ranks) - 2)]
        tries += [(self._in_a_suit(stretch), "over_gap") for stretch in stretches if not _consecutive(stretch)][:1]
        if game.ace_high:
            tries.append((self._in_a_suit((ranks[-1], *ranks[:2])), "mistake"))
        tries += [((*run[:2], make_card(rank_of(run[2]), suit_of(run[2]) ^ 1)), "mistake"), (group[:2], "mistake")]
        for cards, point in tries:
            laid = self._laid(cards, point)
            # A wild can rescue what was meant as a mistake, and then it teaches nothing.
            if isinstance(laid.verdict, Refusal) or (point != "mistake" and laid.verdict.naturals == len(cards)):
                found.append(laid)
        return found

    def _with_wilds(self, group: Cards, run: Cards) -> Iterator[Laid]:
        wilds = [card for card in without(self.deck, group + run) if self.game.is_wild[card]]
        if not wilds:
            return
        plain = [known.cards for known in self.known if not any(self.game.is_wild[card] for card in known.cards)]
        tries = [known.cards for known in self.known] + [(cards[0], wilds[0], *cards[2:]) for cards in plain]
        tries += [(*cards, wilds[0]) for cards in plain]
        read = (self._laid(cards, "wild") for cards in tries)
        good = [
            laid for laid in read if isinstance(laid.verdict, Spread) and laid.verdict.naturals == len(laid.cards) - 1
        ]
        if good:
            yield min(good, key=lambda laid: (len(laid.cards), laid.cards[1] not in wilds))
        short = self._laid((run[0], *wilds[:2]), "too_wild")
        if isinstance(short.verdict, Refusal) and short.verdict.reason.endswith("naturals"):
            yield short

    def hits(self) -> list[Laid]:
        """On a run, on a set, and one that does not fit."""
        if not self.game.rules.has_hits:
            return []
        run, group = self._plain("run", 4).cards, self._plain("set", 4).cards
        stray = make_card(rank_of(run[-1]), suit_of(run[-1]) ^ 1)
        found = []
        for *cards, card in (run, group, (*run[:-1], stray)):
            spread = read_spread(self.game, tuple(cards))
            if isinstance(spread, Spread) and not (card == stray and self.game.is_wild[card]):
                found.append(Laid(spread.cards, hit_spread(self.game, spread, (card,)), "plain", (card,)))
        return found


def _consecutive(ranks: Sequence[int]) -> bool:
    return list(ranks) == list(range(ranks[0], ranks[0] + len(ranks)))
