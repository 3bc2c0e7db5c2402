"""Entering a night's hands in its books."""

from collections.abc import Sequence
from decimal import Decimal

from tonkprint.engine import grounds
from tonkprint.engine.pot import is_taken_from
from tonkprint.engine.scoring import POT, Settlement
from tonkprint.nights import own_amounts
from tonkprint.nights.books import Books
from tonkprint.nights.log import Played
from tonkprint.nights.logged_hand import HandFinding, LoggedHand, Unknowns
from tonkprint.nights.records import THE_POT, Effect, Transfer
from tonkprint.nights.roster import Roster, Unscored
from tonkprint.nights.typed_hands import TypedHands
from tonkprint.rules.topics import Topic
from tonkprint.wording import open_entries
from tonkprint.wording.night import NightWords
from tonkprint.wording.open_entries import EntryNeed


def not_seated(books: Books, names: Sequence[str]) -> EntryNeed | None:
    for name in names:
        player = books.numbers.get(name)
        if player is None:
            return open_entries.not_here_yet(name)
        if player not in books.match.playing:
            return open_entries.is_out(name) if player in books.match.out else open_entries.has_left(name)
    return None


class HandKeeper:
    def __init__(self, books: Books, roster: Roster, words: NightWords) -> None:
        self._books, self._roster, self._words = books, roster, words
        self._hands = 0
        self.crowded_by = 0  # the last entry that seated one too many
        self.may_be_out: set[str] = set()  # for all that is known, while an entry is open

    def enter(self, entry: Played, number: int) -> Effect:
        books, finding, counts = self._books, HandFinding(), dict[str, int]()
        self._hands += 1
        names, dealer = books.turn_order(), books.dealer
        try:
            entry = entry.respelled(self._roster.spelled)
            if entry.ending == "stock_out" and entry.by:
                names = books.turn_order(*entry.by)
            typed = TypedHands(books.match.game, entry)
            counts = {name: typed.counts[name] for name in entry.counts if name not in typed.by_own_values}
            finding = self._finding(entry, typed, names)
        except Unscored as unscored:
            finding = HandFinding(need=unscored.need)
        told = self._words.reported(entry.ending, list(entry.by), entry.side_bet)
        effect = Effect(told, self._words.reported_label(entry.ending), hand=self._hands, dealer=dealer, counts=counts)
        if books.match.winners:
            suggested = books.match.price(finding.priced) if finding.priced else None
            return effect._replace(need=finding.need and self._suggesting(finding.need, suggested, names))
        return self._scored(effect, entry, finding, names, number)

    def _check_amounts(self, entry: Played) -> None:
        rules, miss = self._books.rules, sum((entry.scores or {}).values(), Decimal(0))
        has_side_bet = rules.has_side_bet or rules.reworded([Topic.SIDE_BET])
        if entry.side_bet and not has_side_bet:
            raise Unscored(open_entries.NO_SIDE_BET)
        if miss and rules.scoring.for_money and not self._books.match.mode.has_pot:
            raise Unscored(open_entries.unbalanced(miss, rules.scoring.unit))

    @property
    def _is_crowded(self) -> bool:
        return len(self._books.match.playing) > self._books.sizes[-1]

    def _finding(self, entry: Played, typed: TypedHands, names: Sequence[str]) -> HandFinding:
        books, winners = self._books, self._books.match.winners
        self._check_amounts(entry)
        over = open_entries.game_over(books.named(winners)) if winners else None
        if need := not_seated(books, entry.names):
            return HandFinding(need=over or need)
        if books.is_short:
            return HandFinding(need=over or open_entries.too_few(len(names), books.sizes))
        if self._is_crowded:
            return HandFinding()
        unknown = Unknowns(not books.knows_first_to_play, not books.knows_stake)
        finding = LoggedHand(self._words.voice, entry, typed, names, unknown).finding()
        return finding._replace(need=over or finding.need)

    def _by_name(self, settlement: Settlement, names: Sequence[str]) -> dict[str, Decimal]:
        """In the order of the pad's columns."""
        scores = dict(zip(names, map(self._books.worth, settlement.scores), strict=True))
        return {name: scores[name] for name in sorted(names, key=self._books.numbers.__getitem__)}

    def _wants_the_pot(self, settlement: Settlement) -> bool:
        return bool(self._books.pot_waits_for) and is_taken_from(settlement)

    def _suggesting(self, need: EntryNeed, price: Settlement | None, names: Sequence[str]) -> EntryNeed:
        if price is None or self._wants_the_pot(price):
            return need
        return need._replace(suggestion=self._by_name(price, names))

    def _scored(self, effect: Effect, entry: Played, finding: HandFinding, names: Sequence[str], number: int) -> Effect:
        books, (sure, priced, need) = self._books, finding
        price, winners = books.match.price(priced) if priced else None, None
        if outcome := sure or priced:
            effect = effect._replace(rests_on=frozenset(grounds.of_price(books.rules, outcome)))
        if sure:
            winners, story = [names[seat] for seat in sure.winners], self._words.hand(sure, names)
            effect = effect._replace(story=story, label=self._words.label(sure.ending), ending=sure.ending)
        if entry.scores is not None and not need and not self._is_crowded:
            scores = [books.coins(entry.scores.get(name, Decimal(0))) for name in names]
            if winners is None:
                winners = [
                    names[seat] for seat in own_amounts.winners_by_scores(books.match.mode, entry, names, scores)
                ]
                effect = self._won_by(effect, entry, winners)
            effect = self._at_own_amounts(effect, scores, names, number)
        else:
            effect = self._at_the_engines_price(effect, price, need, names, number)
        if books.may_have_put_out:
            self.may_be_out.update(name for name in names if not effect.need or name not in effect.need.whose)
        if (put_out := books.end_hand(winners)) and not books.match.winners:
            effect = effect._replace(story=f"{effect.story} {self._words.out(put_out)}")
        return effect._replace(winners=tuple(winners or ()))

    def _won_by(self, effect: Effect, entry: Played, winners: Sequence[str]) -> Effect:
        ending = own_amounts.ending_by_winners(entry, winners)
        story = self._words.reported(entry.ending, list(entry.by), entry.side_bet, winners)
        return effect._replace(story=story, label=self._words.label(ending), ending=ending)

    def _left_open(self, effect: Effect, need: EntryNeed, number: int) -> Effect:
        self._books.open.append(number)
        self._books.leave_unscored(number)
        return effect._replace(need=need)

    def _at_the_engines_price(
        self, effect: Effect, price: Settlement | None, need: EntryNeed | None, names: Sequence[str], number: int
    ) -> Effect:
        books = self._books
        if need and not (need.kind == "counts" and self.may_be_out.issuperset(need.whose)):
            return self._left_open(effect, self._suggesting(need, price, names), number)
        if need or price is None:  # it is not known who was playing
            waits_for = books.open[0] if need else self.crowded_by
            books.leave_unscored(waits_for)
            return effect._replace(waits_for=waits_for)
        if self._wants_the_pot(price):
            effect = effect._replace(waits_for=books.pot_waits_for)
            books.leave_unscored(number, price)
            return effect
        effect = self._added(effect, price, names)
        return effect._replace(told=self._words.payments(price._replace(carried=books.coins(self._pot)), names))

    def _at_own_amounts(self, effect: Effect, scores: Sequence[int], names: Sequence[str], number: int) -> Effect:
        books, words, scoring = self._books, self._words, self._books.rules.scoring
        price = own_amounts.as_settlement(books.match.mode, scores, books.match.pot.amount)
        if price.carried < 0 and books.pot is not None:
            need = open_entries.pot_too_small(books.worth(sum(scores)), books.pot, scoring.unit)
            return self._left_open(effect, need, number)
        effect = self._added(effect, price, names)
        if not scoring.for_money:
            return effect._replace(told=(words.own_points(effect.scores),))
        left = words.left_in_the_pot(self._pot)  # in the story, since a slip in the scores would end up there
        return effect._replace(story=" ".join((effect.story, *left)), told=words.own_payments(effect.payments))

    @property
    def _pot(self) -> Decimal:
        """As much as can be spoken of."""
        return self._books.pot or Decimal(0)

    def _added(self, effect: Effect, price: Settlement, names: Sequence[str]) -> Effect:
        books, parties = self._books, {POT: THE_POT, **dict(enumerate(names))}
        books.add(names, price)
        paid = [Transfer(parties[one.payer], parties[one.payee], books.worth(one.stakes)) for one in price.payments]
        return effect._replace(scores=self._by_name(price, names), payments=tuple(paid))
