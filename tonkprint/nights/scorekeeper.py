"""Keeping a night's score, one entry of the log at a time. No entry stops it: one that cannot be scored is open."""

from collections.abc import Sequence
from decimal import Decimal
from typing import assert_never

from tonkprint.nights.books import Books
from tonkprint.nights.hand_keeping import HandKeeper, not_seated
from tonkprint.nights.log import (
    MOST_ENTRIES,
    Cash,
    Entry,
    Joins,
    Leaves,
    NewStake,
    Penalty,
    Played,
    Settled,
    takes_room,
)
from tonkprint.nights.log_entries import clean_key
from tonkprint.nights.log_reading import SUM_KEYS
from tonkprint.nights.records import Effect, NightRow, Transfer
from tonkprint.nights.roster import Roster, Unscored
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.names import MOST_NAMES
from tonkprint.rules.topics import Topic
from tonkprint.wording import open_entries
from tonkprint.wording.night import NightWords
from tonkprint.wording.open_entries import EntryNeed


class Scorekeeper:
    def __init__(self, rules: Rules, players: Sequence[str], entries: Sequence[Entry | BadValue]) -> None:
        """`players` sit clockwise, and the last deals first. `entries` are all that are to come."""
        self.words = NightWords(rules, [entry.amount for entry in entries if isinstance(entry, NewStake)])
        self.books = Books(self.words.voice.game, players)
        self._rules, self._match = rules, self.books.match
        self._roster = Roster((*players, *(entry.name for entry in entries if isinstance(entry, Joins))))
        self.hands = HandKeeper(self.books, self._roster, self.words)
        self._number = self.room_taken = 0

    def enter(self, entry: Entry | BadValue) -> NightRow:
        books, seated = self.books, self.books.playing
        self._number += 1
        self.room_taken += takes_room(entry)
        try:
            effect = self._effect(entry)
        except Unscored as unscored:
            effect = self._told(entry)._replace(need=unscored.need)
        if effect.need and self._number not in books.open[-1:]:
            books.open.append(self._number)
        read = None if isinstance(entry, BadValue) else entry
        return NightRow(read, seated, effect, books.by_name(self._match.totals), books.pot, bool(books.open))

    def _effect(self, entry: Entry | BadValue) -> Effect:
        if takes_room(entry) and self.room_taken > MOST_ENTRIES:
            raise Unscored(open_entries.too_many_entries(MOST_ENTRIES))
        match entry:
            case Played():
                return self.hands.enter(entry, self._number)
            case Joins():
                return self._join(entry._replace(name=self._roster.spelled(entry.name)))
            case Leaves():
                name = self._roster.spelled(entry.name)
                _refuse(not_seated(self.books, [name]))
                self.books.get_up(name)
                return self._told(Leaves(name))
            case Penalty() | Cash():
                return self._pay(entry)
            case NewStake():
                self._check_for_money()
                self.books.set_stake(entry.amount)
                return self._told(entry)
            case Settled():
                self._check_for_money()
                self.books.square_up()
                return self._told(entry)
            case BadValue():
                self.books.lose_track(self._number)
                is_a_sum = clean_key(entry.at) in SUM_KEYS
                raise Unscored(open_entries.unreadable(str(entry), self._rules.scoring if is_a_sum else None))
        assert_never(entry)

    def _told(self, entry: Entry | BadValue) -> Effect:
        """What an entry says, whether or not it can be so."""
        words = self.words
        match entry:
            case Played():
                story = words.reported(entry.ending, list(entry.by), entry.side_bet)
                return Effect(story, words.reported_label(entry.ending))
            case Joins():
                return Effect(words.joins(self._roster.spelled(entry.name)), words.joins_label)
            case Leaves():
                return Effect(words.leaves(entry.name), words.leaves_label)
            case Penalty():
                return Effect(words.owes(*entry), words.penalty_label)
            case Cash():
                return Effect(words.has_paid(*entry), words.cash_label)
            case NewStake():
                return Effect(words.new_stake(entry.amount), words.stake_label)
            case Settled():
                return Effect(words.tonight_is_paid if entry.tonight_only else words.all_is_square, words.settled_label)
        return Effect(words.unread, words.unread_label)

    def _check_for_money(self) -> None:
        if not self._rules.scoring.for_money:
            raise Unscored(open_entries.NO_MONEY)

    def _pay(self, entry: Penalty | Cash) -> Effect:
        books, payer, payee = self.books, self._roster.spelled(entry.payer), self._roster.spelled(entry.payee)
        self._check_for_money()
        if payer == payee:
            raise Unscored(open_entries.pays_self(payer))
        _refuse(not_seated(books, [name for name in (payer, payee) if name not in books.numbers]))
        effect = self._told(entry._replace(payer=payer, payee=payee))
        effect = effect._replace(payments=(Transfer(payer, payee, entry.amount),))
        if isinstance(entry, Cash):
            books.hand_over(payer, payee, entry.amount)
            return effect
        self._match.pay_aside(books.numbers[payer], books.numbers[payee], books.coins(entry.amount))
        return effect._replace(scores={payer: -entry.amount, payee: entry.amount})

    def _check_may_join(self, entry: Joins) -> None:
        books, match, player = self.books, self._match, self.books.numbers.get(entry.name)
        if entry.total is not None and self._rules.scoring.for_money:
            raise Unscored(open_entries.NO_HEAD_START)
        if match.is_closed or (match.winners and match.standing.tie_break and player is None):
            raise Unscored(open_entries.game_over(books.named(match.winners)))
        if player in match.out:
            raise Unscored(open_entries.is_out(entry.name))
        if player in match.playing:
            raise Unscored(open_entries.seated_already(entry.name))
        if player is None and match.standing.tie_break and not self._rules.reworded([Topic.JOINING_AND_LEAVING]):
            raise Unscored(open_entries.tie_break(entry.name))
        if player is None and len(books.names) == MOST_NAMES:
            raise Unscored(open_entries.too_many_people(MOST_NAMES))

    def _join(self, entry: Joins) -> Effect:
        """Someone who can be seated is, even if the entry is open, so that the hands below can name them."""
        books, match, name = self.books, self._match, entry.name
        beside = entry.after and self._roster.spelled(entry.after)
        self._check_may_join(entry)
        need = not_seated(books, [beside]) if beside else None
        after = books.numbers[beside] if beside and not need else None
        if len(match.playing) >= books.sizes[-1]:
            need, self.hands.crowded_by = open_entries.table_full(name, books.sizes), self._number
        is_new = name not in books.numbers
        if is_new:
            books.enroll(name)
        player = books.numbers[name]
        had = 0 if is_new else match.totals[player]
        is_leveled = match.mode.newcomers_start_level and (is_new or match.has_missed_a_hand(player))
        match.sit_down(player, after)
        waits_for = None
        if entry.total is not None:
            match.totals[player] = entry.total
        elif is_leveled and (own := self._rules.reworded([Topic.JOINING_AND_LEAVING])):
            usual = {} if books.open else {name: books.worth(match.totals[player])}
            need, match.totals[player] = need or open_entries.own_start(name, own)._replace(suggestion=usual), had
        elif is_leveled and books.open:
            waits_for, match.totals[player] = None if need else books.open[0], had
        start = Decimal(match.totals[player]) if match.totals[player] != had else None
        story = self.words.joins(name, start) if is_new else self.words.returns(name, start)
        return Effect(story, self.words.joins_label, need=need, waits_for=waits_for)


def _refuse(need: EntryNeed | None) -> None:
    if need:
        raise Unscored(need)
