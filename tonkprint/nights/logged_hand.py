"""From a hand in the log to the engine's outcome, or to what it needs. It asks only for what changes the score."""

from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.engine import grounds, hearsay
from tonkprint.engine.deciding import decide, objection
from tonkprint.engine.endings import (
    CalledOff,
    DealtTonk,
    Dropped,
    Finish,
    Outcome,
    Showing,
    StockGone,
    TonksShown,
    WentOut,
)
from tonkprint.engine.game import DealWin, Game
from tonkprint.nights.log import Played
from tonkprint.nights.roster import Unscored
from tonkprint.nights.typed_hands import TypedHands
from tonkprint.rules.topics import Topic
from tonkprint.wording import open_entries
from tonkprint.wording.open_entries import EntryNeed
from tonkprint.wording.voice import Voice

_KINDS_OF_TONK = (Topic.TONK, Topic.LOW_TONK, Topic.ALL_SPREADS)
_WHO_WINS = {Topic.TIED_DROP, Topic.TIE_FOR_LOWEST, Topic.TWO_TONKS, Topic.STOCK_OUT}
_BY_THE_COUNTS = {Topic.GOOD_DROP, Topic.CAUGHT, Topic.TIED_DROP, Topic.TIE_FOR_LOWEST}
_HOSTS_TONK = DealtTonk(DealWin(0, False, 1), 0)  # stands for one that the engine does not know, and is never priced


class HandFinding(NamedTuple):
    sure: Outcome | None = None  # where the entry leaves no doubt who won
    priced: Outcome | None = None  # where the engine has a price: the score or, beside a need, a suggestion
    need: EntryNeed | None = None


class Unknowns(NamedTuple):
    """What the night so far has left unknown."""

    first_to_play: bool
    stake: bool


class LoggedHand:
    """`names` are in turn order, and hold all that the entry names."""

    def __init__(self, voice: Voice, entry: Played, typed: TypedHands, names: Sequence[str], unknown: Unknowns) -> None:
        self._voice, self._entry, self._typed, self._names, self._unknown = voice, entry, typed, names, unknown
        self._game: Game = voice.game
        self._rules = voice.rules
        self._named = next(map(names.index, entry.by), None)
        self._untold = [name for name in entry.by if entry.ending == "deal_win" and name not in typed.tonks]
        known = {names.index(name): count for name, count in typed.counts.items()}
        counts = hearsay.filled_in(known, len(names), self._named or 0)
        self._showing = Showing(self._end(), counts, names.index(entry.side_bet) if entry.side_bet else None)
        self._outcome = decide(self._game, self._showing)
        is_complete = len(known) == len(names) and not typed.by_own_values
        wanted = [] if is_complete else self._wanted(known)
        self._wants_every_count = len(wanted) == len(names)
        self._missing = [name for name in wanted if name not in typed.counts]
        self._to_add_up = [name for name in wanted if name in typed.by_own_values]
        self._total_matters = hearsay.totals_matter(self._game, self._showing, list(map(names.index, self._untold)))

    def _wanted(self, known: dict[int, int]) -> list[str]:
        seats = hearsay.counts_wanted(self._game, self._showing.end, self._outcome, known, self._named)
        return [self._names[seat] for seat in seats]

    def _end(self) -> Finish:
        seat = self._named or 0
        match self._entry.ending:
            case "drop":
                return Dropped(seat)
            case "out":
                return WentOut(seat, "discard")
            case "tonk_out":
                return WentOut(seat, "two_spreads")
            case "deal_win":
                return TonksShown({self._names.index(name): self._tonk(name) for name in self._entry.by})
            case "stock_out":
                return StockGone()
            case "wash":
                return CalledOff()

    def _tonk(self, name: str) -> DealtTonk:
        """With no total, any will do until the total proves to matter: by choice, one in tonkprint's own words."""
        if name in self._typed.tonks:
            return self._typed.tonks[name] or _HOSTS_TONK
        possible = hearsay.possible_tonks(self._game)
        return min(possible, key=lambda tonk: not self._voice.holds(tonk.win.topic), default=_HOSTS_TONK)

    @property
    def _has_hosts_tonk(self) -> bool:
        end = self._showing.end
        return isinstance(end, TonksShown) and any(tonk is _HOSTS_TONK for tonk in end.tonks.values())

    def _impossible(self) -> EntryNeed | None:
        """Why no hand could have gone so, unless the host's own words might allow it."""
        name = self._names[self._named or 0]
        if (objected := objection(self._game, self._showing)) and self._voice.holds(*objected.rests_on):
            rests_on_values = objected.reason == "count_too_high" and name in self._typed.by_own_values
            if not rests_on_values:
                count = self._typed.counts.get(name, 0)
                return open_entries.objected_to(self._voice, objected, self._entry.ending, name, count)
        if self._has_hosts_tonk and self._voice.holds(*grounds.DEALING):
            return self._typed.no_tonk()
        return None

    @property
    def _is_undecided(self) -> bool:
        """Who is lowest cannot be told yet."""
        unknown = self._missing or self._to_add_up
        return bool(unknown) and self._wants_every_count and hearsay.goes_to_the_lowest(self._game, self._showing.end)

    @property
    def _winner_is_sure(self) -> bool:
        topics = self._outcome.rests_on & _WHO_WINS
        if len(self._outcome.tonks) > 1:
            if self._total_matters or self._has_hosts_tonk:
                return False
            topics |= set(_KINDS_OF_TONK) if self._untold else self._outcome.rests_on
        if hearsay.went_by_turn(self._outcome):
            topics |= self._own_order_of_play
        return not self._is_undecided and self._voice.holds(*topics)

    @property
    def _own_order_of_play(self) -> set[Topic]:
        """With no dropper to count from, naming the winner settles a tie."""
        return set() if self._outcome.dropper is None else {Topic.ORDER_OF_PLAY}

    def _hosts_price(self) -> dict[Topic, str]:
        if not self._rules.own_rules:
            return {}
        topics = grounds.of_price(self._rules, self._outcome)
        if self._is_undecided:
            topics -= _BY_THE_COUNTS
        elif hearsay.went_by_turn(self._outcome):
            topics |= self._own_order_of_play
        if self._has_hosts_tonk:
            topics.update(grounds.DEALING)
        if self._outcome.side_bet is not None and self._rules.scoring.for_money:
            topics.add(Topic.STAKE)
        return self._rules.reworded(topics if self._unknown.stake else topics - {Topic.STAKE})

    def _wrong_winner(self) -> EntryNeed | None:
        """When the stock is gone, the entry may name one winner and the counts give another, or nobody for sure."""
        if self._entry.ending != "stock_out" or not self._winner_is_sure:
            return None
        outcome, named = self._outcome, self._named
        level = [self._names[seat] for seat in outcome.level]
        if named is None:
            is_a_guess = self._unknown.first_to_play and hearsay.went_by_turn(outcome)
            return open_entries.first_in_turn(level) if is_a_guess else None
        if named in outcome.winners:
            return None
        if named in outcome.level and outcome.winners:
            return open_entries.not_first_in_turn(self._names[named], self._names[outcome.winners[0]], level)
        return open_entries.does_not_win(self._names[named])

    def finding(self) -> HandFinding:
        """Raises `Unscored` for a hand that cannot have happened. With the table's own amounts, any can."""
        impossible, wrong_winner = self._impossible(), self._wrong_winner()
        sure = self._outcome if self._winner_is_sure and not impossible and not wrong_winner else None
        if self._entry.scores is not None:
            is_bare_drop = self._entry.ending == "drop" and len(self._typed.counts) < len(self._names)
            return HandFinding(None if is_bare_drop else sure)
        if mistake := impossible or (wrong_winner if wrong_winner and wrong_winner.is_mistake else None):
            raise Unscored(mistake)
        has_no_side_bet = self._entry.side_bet and not self._rules.side_bet
        has_no_price = self._missing or self._total_matters or self._has_hosts_tonk or wrong_winner or has_no_side_bet
        return HandFinding(sure, None if has_no_price else self._outcome, self._need() or wrong_winner)

    def _need(self) -> EntryNeed | None:
        if own := self._hosts_price():
            return open_entries.own_price(own)
        if self._untold and ((own := self._rules.reworded(_KINDS_OF_TONK)) or self._total_matters):
            return open_entries.total(
                self._untold, self._tonk(self._untold[0]).total, own, alone=len(self._entry.by) == 1
            )
        if self._to_add_up:
            own = {topic: text for name in self._to_add_up for topic, text in self._typed.by_own_values[name].items()}
            return open_entries.own_counts([*self._to_add_up, *self._missing], own)
        return open_entries.counts(self._missing, to_compare=self._is_undecided) if self._missing else None
