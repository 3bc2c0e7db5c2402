"""One hand between a person and the simulated players."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from tonkprint.cards import card_codes
from tonkprint.engine import grounds
from tonkprint.engine.actions import PASS, STOP, Action, Decision
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import refusal
from tonkprint.engine.sight import seen_by
from tonkprint.errors import TonkprintError
from tonkprint.odds.drop_table import drop_table
from tonkprint.players.advised import Limits
from tonkprint.players.strategies import Player
from tonkprint.players.view import View
from tonkprint.practice.bearing import Beat
from tonkprint.practice.choosing import action_of, choice_of, open_to
from tonkprint.practice.coach import Coach
from tonkprint.practice.scripting import script_of
from tonkprint.practice.telling import as_called, beats_of, tell_why_not
from tonkprint.referee.results import grounded, result
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link import link_to
from tonkprint.rulesfile.script_writing import as_text
from tonkprint.wording import practice as words
from tonkprint.wording.grammar import plain
from tonkprint.wording.narration import NO_EXAMPLE_WITH_PLAYERS_OUT
from tonkprint.wording.voice import Voice

_CALLS = ("drop", "eat", "slap", "pass")
_ANYWHERE = "https://example.org/"  # only what follows the # in a link is read


class Hint(NamedTuple):
    choice: str
    why: str


def move_of(player: Player, hand: Hand, decision: Decision) -> Action:
    view = View(hand, decision.seat)
    call = player.call(view) if decision.seat in hand.to_ask else None
    return call or (PASS if PASS in decision.choices else player.move(view))


class PracticeHand:
    """The others move by themselves, so it is always this seat's decision until the hand is over."""

    def __init__(
        self,
        house: House,
        start: Hand,
        seat: int,
        names: Sequence[str],
        opponent: Player,
        *,
        is_staged: bool = False,
        began_with: int | None = None,
    ) -> None:
        """A staged hand waits where it starts, even on another's turn, so that a move can be tried there.

        `began_with` is how many players the game had before any were put out.
        """
        self._began_with = began_with or len(names)
        self.house, self.seat, self.names = house, seat, tuple(names)
        self.voice, self.called = Voice(house.rules), as_called(names, seat)
        self.coach = Coach(self.voice, seat, self.called)
        self._start, self._opponent, self._is_staged = start, opponent, is_staged
        self._begin()

    def _begin(self) -> None:
        self.state, first = self._start.fork(), Hand(self._start.game, self._start.position)
        self.made: list[str] = []  # this seat's choices so far
        self.beats = [Beat(first, self.seat, None, first), *beats_of(self._start)]  # from the last of them on
        if not self._is_staged:
            self._let_the_others_play()

    def _do(self, seat: int, action: Action) -> None:
        before = self.state.fork()
        self.state.play(seat, action)
        self.beats.append(Beat(before, seat, action, self.state.fork()))

    def _let_the_others_play(self) -> None:
        while decision := self.state.pending:
            if self.state.phase == "last_call" and decision.choices == (STOP,):
                self._do(decision.seat, STOP)
            elif decision.seat == self.seat:
                return
            elif (action := move_of(self._opponent, self.state, decision)) == PASS:
                self.state.play(decision.seat, PASS)  # with no beat, which would show that they could have called
            else:
                self._do(decision.seat, action)

    def _is_forestalled(self) -> bool:
        """To begin a turn is to make no call, and the others may then make theirs first."""
        while (decision := self.state.pending) and PASS in decision.choices and self.state.turn == self.seat:
            action = PASS if decision.seat == self.seat else move_of(self._opponent, self.state, decision)
            if action != PASS:
                self._do(decision.seat, action)
                return True
            self.state.play(decision.seat, PASS)
        return False

    @property
    def choices(self) -> list[str]:
        """This seat's legal moves. There are none once the hand is over."""
        return [choice_of(self.state, action) for action in open_to(self.state, self.seat)]

    def play(self, choice: str) -> None:
        """Make a move, and let the others make theirs. Raises `TonkprintError`, saying why, if it is not allowed."""
        action = action_of(self.state, self.seat, choice)
        if refused := refusal(self.state, self.seat, action):
            raise TonkprintError(f"{choice}: {plain(tell_why_not(self.voice, refused, action, self.called))}")
        self.made.append(choice)
        self.beats = []
        if action.verb in _CALLS or not self._is_forestalled():
            self._do(self.seat, action)
        self._let_the_others_play()

    def follow(self, choices: Sequence[str]) -> None:
        """Go back or on, to where these choices lead from the start. It stops short of one that is not allowed."""
        if list(choices[: len(self.made)]) != self.made:
            self._begin()
        try:
            for choice in choices[len(self.made) :]:
                self.play(choice)
        except TonkprintError:
            return

    def take_back(self) -> None:
        """Undo this seat's last move, and all that followed it."""
        self.follow(self.made[:-1])

    def limits(self) -> Limits:
        """From the drop table, which takes a second or so the first time."""
        return drop_table(self.house.rules, self._began_with).limits

    def hint(self) -> Hint:
        """One of the `choices`, and the reason for it."""
        if self.state.outcome:
            raise TonkprintError("the hand is over, so there is no move to hint at")
        action, why = self.coach.hint(self.state, self.limits)
        return Hint(choice_of(self.state, action), plain(why))

    def remark_with(self, limits: Callable[[], Limits | None]) -> str:
        before, seat, action, _ = self.beats[0]
        return self.coach.remark(before, action, limits) if action and seat == self.seat else ""

    def remark(self) -> str:
        """What the coach says of this seat's last move. It is mostly empty."""
        return plain(self.remark_with(self.limits))

    @property
    def data(self) -> dict[str, Any]:
        """What this seat sees. At the end, also every hand, and the keys that `check play` gives."""
        sight = seen_by(self.state, self.seat)
        data = {
            "seat": self.seat,
            "names": list(self.names),
            "hand": card_codes(sorted(sight.cards)),
            "count": self.state.holdings[self.seat].count(),
            "hand_sizes": list(sight.hand_sizes),
            "table": [{"owner": owner, "cards": card_codes(spread.cards)} for owner, spread in sight.table],
            "discards": card_codes(sight.open_discards),
            "stock_size": sight.stock_size,
            "waits": list(sight.waits),
            "turn": sight.turn,
            "dropper": sight.dropper,
            "moves": [
                {"seat": move.seat, "verb": move.verb, "cards": card_codes(move.cards)} for move in sight.history
            ],
        }
        if sight.outcome is None:
            return data
        ended = result(self.voice, sight.outcome, self.names)
        rests_on = grounds.of_price(self.house.rules, sight.outcome)
        ended = grounded(ended, self.house.rules, self.house.notes, rests_on)
        return data | {"hands": list(map(card_codes, sight.shown))} | ended.data

    def _as_script(self) -> dict[str, Any]:
        if self.state.outcome is None:
            raise TonkprintError("a script shows every player's cards, so play the hand to its end first")
        return script_of(self.voice, self.state, self.names, words.script_title(self.voice, self.state.outcome))

    def example(self) -> dict[str, Any]:
        """The hand as an item of a rules file's `examples`."""
        rules, players = self.house.rules, len(self.names)
        if players not in rules.table_sizes or rules.hand_size(players) != rules.hand_size(self._began_with):
            raise TonkprintError(NO_EXAMPLE_WITH_PLAYERS_OUT)
        return self._as_script()

    def script(self) -> str:
        """The finished hand as a file for `check play`. It carries its rules, as a link."""
        _, sign, table = link_to(self.house, _ANYWHERE).partition("#")
        return as_text(self._as_script() | {"rules": sign + table})
