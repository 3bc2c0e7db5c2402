"""Keeping a night's score by name, one entry of the log at a time."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from difflib import get_close_matches
from fractions import Fraction
from typing import NamedTuple

from tonkprint.engine.endings import Ending
from tonkprint.engine.match import Match
from tonkprint.errors import CardError
from tonkprint.nights.log import BadEntry, Entry, Joins, Leaves, Pays, Played
from tonkprint.nights.logged_hand import LoggedHand
from tonkprint.rules.kinds import quoted
from tonkprint.rules.model import Rules
from tonkprint.rules.names import MOST_NAMES
from tonkprint.wording.grammar import counted, listing
from tonkprint.wording.night import NightWords
from tonkprint.wording.setup import player_range
from tonkprint.wording.voice import Voice


class Line(NamedTuple):
    """What one entry did. Amounts are money, points or wins."""

    story: str
    scores: dict[str, Decimal]
    totals: dict[str, Decimal]
    pot: Decimal
    hand: int | None = None  # its number, if the entry is a hand
    dealer: str | None = None
    ending: Ending | None = None
    winners: tuple[str, ...] = ()
    payments: tuple[str, ...] = ()  # who pays whom, or what goes on the pad


class Scorekeeper:
    def __init__(self, rules: Rules, players: Sequence[str]) -> None:
        """`players` sit clockwise, and the last deals first."""
        if len(players) not in rules.table_sizes:
            raise BadEntry(
                f"that makes {counted(len(players), 'player')}, but these rules seat {player_range(rules)}; "
                "list those at the table for the first hand"
            )
        self.rules, self.voice = rules, Voice(rules)
        self.words = NightWords(self.voice)
        self.names = list(players)
        self.lines: list[Line] = []
        self._match = Match(self.voice.game, len(players))
        self._numbers = {name.casefold(): player for player, name in enumerate(players)}
        self._out: list[int] = []

    def _named(self, players: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.names[player] for player in players)

    @property
    def playing(self) -> tuple[str, ...]:
        """Clockwise."""
        return self._named([player for player in self._match.circle if player in self._match.playing])

    @property
    def out(self) -> tuple[str, ...]:
        return self._named(self._out)

    @property
    def winners(self) -> tuple[str, ...]:
        return self._named(self._match.winners)

    @property
    def dealer(self) -> str | None:
        return self.names[self._match.dealer] if self._match.playing else None

    @property
    def is_short(self) -> bool:
        """Too few are seated for a hand. A table that has put people out plays on, down to two."""
        return len(self._match.playing) < (2 if self._out else self.rules.players[0])

    @property
    def pot(self) -> Decimal:
        return self.voice.worth(self._match.carried)

    @property
    def totals(self) -> dict[str, Decimal]:
        return self._with_payments(self._match.totals)

    @property
    def balances(self) -> dict[str, Decimal]:
        """The totals, with the pot shared back."""
        return self._with_payments(self._match.balances())

    def _with_payments(self, scores: Sequence[int]) -> dict[str, Decimal]:
        return {
            name: self.voice.worth(score) + self.voice.worth(aside.numerator) / aside.denominator
            for name, score, aside in zip(self.names, scores, self._match.paid_aside, strict=True)
        }

    def enter_all(self, entries: Iterable[Entry]) -> None:
        """Raises `BadEntry`, with the `index` of the first that cannot have happened."""
        for index, entry in enumerate(entries):
            try:
                self.enter(entry)
            except BadEntry as error:
                error.index = index
                raise

    def enter(self, entry: Entry) -> None:
        """Raises `BadEntry`, and then nothing has changed."""
        match entry:
            case Played():
                self._play(entry)
            case Joins():
                self._join(entry)
            case Leaves():
                player = self._at_the_table(entry.name)
                self._match.get_up(player)
                self._write(self.words.leaves(self.names[player]))
            case Pays():
                self._pay(entry)

    def _write(self, story: str, scores: dict[str, Decimal] | None = None) -> None:
        self.lines.append(Line(story, scores or {}, self.totals, self.pot))

    def _known(self, name: str) -> int:
        if name.casefold() not in self._numbers:
            close = [self.names[self._numbers[near]] for near in get_close_matches(name.casefold(), self._numbers, 1)]
            fix = f"did you mean {close[0]}?" if close else "give one name, or add a `joins` entry above"
            raise BadEntry(f"{quoted(name)} has not played tonight; {fix}")
        return self._numbers[name.casefold()]

    def _still_in(self, name: str) -> int:
        player = self._known(name)
        if player in self._out:
            raise BadEntry(f"{self.names[player]} is out of the game by then; check the name, and the counts above")
        return player

    def _at_the_table(self, name: str) -> int:
        player = self._still_in(name)
        if player not in self._match.playing:
            raise BadEntry(f"{self.names[player]} has left the table by then; add a `joins` entry above")
        return player

    def _check_not_over(self) -> None:
        if self.winners:
            raise BadEntry(f"{listing(self.winners)} had won the game by then; start another file for another game")

    def _play(self, entry: Played) -> None:
        self._check_not_over()
        match, seating = self._match, self._match.seating
        if self.is_short:
            raise BadEntry(
                f"the table is down to {counted(len(seating), 'player')}, but these rules seat "
                f"{player_range(self.rules)}; add a `joins` entry above"
            )
        names = self._named(seating)
        try:
            hand = LoggedHand(match.game, entry, names, lambda name: seating.index(self._at_the_table(name)))
            outcome = hand.outcome()
        except CardError as error:
            raise BadEntry(str(error)) from None
        match.record(outcome)
        payments = self.words.payments(match.rows[-1].settlement, names)
        put_out = [player for player in seating if player not in match.playing]
        self._out += put_out
        story = self.words.hand(outcome, names, () if match.winners else self._named(put_out))
        scores = {
            self.names[player]: self.voice.worth(score) for player, score in sorted(match.rows[-1].scores.items())
        }
        winners = tuple(names[seat] for seat in outcome.winners)
        self.lines.append(
            Line(story, scores, self.totals, self.pot, len(match.rows), names[-1], outcome.ending, winners, payments)
        )

    def _join(self, entry: Joins) -> None:
        self._check_not_over()
        match, is_new = self._match, entry.name.casefold() not in self._numbers
        if not is_new and self._still_in(entry.name) in match.playing:
            raise BadEntry(f"{entry.name} is at the table already; if this is someone else, add an initial")
        if len(match.playing) == self.rules.players[1]:
            raise BadEntry(f"the table is full: these rules seat {player_range(self.rules)}; someone must leave first")
        if match.standing.tie_break and is_new:
            raise BadEntry("the game is down to a tie-break, which nobody can join; start another file")
        after = self._at_the_table(entry.after) if entry.after else None
        if is_new:
            if len(self.names) == MOST_NAMES:
                raise BadEntry(f"that makes more than {MOST_NAMES} people in one night; start another file")
            self._numbers[entry.name.casefold()] = match.enroll()
            self.names.append(entry.name)
        player = self._known(entry.name)
        match.sit_down(player, after)
        name = self.names[player]
        self._write(self.words.joins(name, match.totals[player]) if is_new else self.words.returns(name))

    def _pay(self, entry: Pays) -> None:
        if not self.rules.scoring.for_money:
            raise BadEntry("these rules are not played for money, so nobody pays; delete this entry")
        payer, payee = self._known(entry.payer), self._known(entry.payee)
        if payer == payee:
            raise BadEntry(f"{self.names[payer]} is both the payer and the one paid; check the names")
        self._match.pay_aside(payer, payee, Fraction(entry.amount) / Fraction(self.rules.scoring.stake))
        pays, paid = self._named((payer, payee))
        self._write(self.words.pays(pays, paid, entry.amount, entry.reason), {pays: -entry.amount, paid: entry.amount})
