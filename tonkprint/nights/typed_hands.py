"""The counts and dealt totals in a logged hand. A check that rests on the host's own words refuses nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from tonkprint.cards import Cards
from tonkprint.engine import grounds
from tonkprint.engine.dealt_cards import dealt_win
from tonkprint.engine.endings import DealtTonk
from tonkprint.engine.game import Game
from tonkprint.engine.hearsay import may_be_empty_after_a_drop
from tonkprint.engine.laydown import count_of
from tonkprint.errors import CardError
from tonkprint.nights.log import Played
from tonkprint.nights.roster import Unscored
from tonkprint.referee.notation import read_cards, read_hands
from tonkprint.referee.showing import check_count, check_hand_size, typed_count
from tonkprint.rules.card_kinds import MOST_CARDS
from tonkprint.rules.kinds import normalize
from tonkprint.rules.topics import Topic
from tonkprint.wording import open_entries
from tonkprint.wording.open_entries import EntryNeed

_ALL_SPREAD = ("all_spread", "all_spreads")
_ANY_COUNT = (Topic.CARD_VALUES, *grounds.WHOLE_HANDS)
_NO_COUNT = (*_ANY_COUNT, Topic.LAST_TURN, Topic.SPREADS_IN_HAND, Topic.WHEN_TO_SPREAD)
_ADDING_THE_DEAL = (Topic.CARD_VALUES, Topic.COUNTING_THE_DEAL)


@contextmanager
def _blaming_cards(names: list[str]) -> Iterator[None]:
    try:
        yield
    except CardError as error:
        raise Unscored(open_entries.bad_cards(names, str(error).splitlines()[0])) from None


class TypedHands:
    """Raises `Unscored` for what no hand could hold."""

    def __init__(self, game: Game, entry: Played) -> None:
        self._game, self._rules, self._entry = game, game.rules, entry
        self.counts: dict[str, int] = {}
        self.by_own_values: dict[str, dict[Topic, str]] = {}  # whose cards the host's words would add up, and the words
        self.tonks: dict[str, DealtTonk | None] = {}  # where the total is known; none if that is no tonk
        self._read_counts()
        for name, typed in entry.by.items():
            if typed:
                self._read_dealt(name, typed)

    def _cards(self, typed: dict[str, str]) -> dict[str, Cards]:
        rules = self._rules
        with _blaming_cards(list(typed)):
            any_deck, texts = rules.reworded([Topic.DECK]), typed.values()
            hands = dict(zip(typed, map(read_cards, texts) if any_deck else read_hands(self._game, texts), strict=True))
        for name, cards in hands.items():
            if not cards:
                raise Unscored(open_entries.no_cards(name))
            with _blaming_cards([name]):
                check_hand_size(cards, MOST_CARDS if rules.reworded([Topic.CARDS_DEALT]) else max(rules.hand_sizes))
        return hands

    def _read_counts(self) -> None:
        as_cards = {}
        for name, text in self._entry.counts.items():
            if (count := typed_count(text)) is None:
                as_cards[name] = text
            else:
                self._check(name, count)
                self.counts[name] = count
        for name, cards in self._cards(as_cards).items() if as_cards else ():
            self.counts[name] = count_of(self._game, cards)
            if self._rules.own_rules and (own := self._rules.reworded(grounds.of_counts(self._game, [cards]))):
                self.by_own_values[name] = own
        if self._entry.ending in ("out", "tonk_out"):
            (name,) = self._entry.by
            if self.counts.setdefault(name, 0):
                raise Unscored(open_entries.out_with_a_count(name))

    def _check(self, name: str, count: int) -> None:
        if not count and self._may_be_empty(name):
            return
        try:
            check_count(self._game, count)
        except CardError as error:
            if not self._rules.reworded(_ANY_COUNT if count else _NO_COUNT):
                raise Unscored(open_entries.no_such_count(name, count, str(error))) from None

    def _may_be_empty(self, name: str) -> bool:
        if self._entry.ending == "drop":
            return may_be_empty_after_a_drop(self._game) and name not in self._entry.by
        return self._entry.ending in ("out", "tonk_out") and name in self._entry.by

    def _read_dealt(self, name: str, typed: str) -> None:
        game, rules, total = self._game, self._rules, typed_count(typed)
        if normalize(typed) in _ALL_SPREAD:
            win = game.spread_win
        elif total is not None:
            win = game.deal_win(total)
        else:
            cards = self._cards({name: typed})[name]
            if len(cards) not in rules.hand_sizes and not rules.reworded([Topic.CARDS_DEALT]):
                raise Unscored(open_entries.not_a_whole_deal(name, len(cards), rules.hand_sizes))
            if rules.reworded(_ADDING_THE_DEAL):
                return  # only the table can add these up
            win, total = dealt_win(game, cards), game.deal_total(cards)
        self.tonks[name] = DealtTonk(win, total or 0) if win else None

    def no_tonk(self) -> EntryNeed | None:
        wrong = (name for name, tonk in self.tonks.items() if tonk is None)
        return next((open_entries.no_tonk(name, self._entry.by[name]) for name in wrong), None)
