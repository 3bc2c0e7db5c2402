"""What every scoring mode must be able to say."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.engine.deciding import decide
from tonkprint.engine.endings import REASONS, Dropped, Ending, Outcome, Showing
from tonkprint.engine.game import DealWin
from tonkprint.engine.match import ScoredHand
from tonkprint.engine.scoring import Settlement, settle
from tonkprint.rules.card_kinds import TOP_COUNT
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import bold, counted
from tonkprint.wording.statement import Said, Sentence, stating
from tonkprint.wording.voice import Voice

Tier = tuple[str, DealWin]  # totals in words, and one of the wins that they earn
THE_OTHER_LOSES = "The other loses."
LOSERS_COUNT = TOP_COUNT + 2  # in a sample: above any winner's


class Ledger(NamedTuple):
    """The score pad's columns."""

    each: tuple[str, ...]  # under each player
    last: tuple[str, ...]  # at the end of the row
    how: str  # to fill it in


class ScoringWords(ABC):
    unit: str  # of the engine's scores
    _bring: str
    _each: tuple[str, ...]  # the pad's columns under each player
    _how_to_keep: str
    wash_pay: str  # when nobody wins
    _no_winner = "nobody wins"

    def __init__(self, voice: Voice) -> None:
        self.voice, self.rules = voice, voice.rules

    def sample_win(self, ending: Ending, deal_win: DealWin | None = None, count: int = 1) -> Settlement:
        """The first of two players wins, with this count if they have any cards."""
        held = 0 if ending in ("tonk_out", "out") else count
        dropper = 0 if ending == "drop" else None
        why = next(why for why, (comes_to, _) in REASONS.items() if comes_to == ending)
        return settle(self.rules, Outcome(why, (0,), (held, LOSERS_COUNT), dropper, (deal_win,) if deal_win else ()))

    def sample_drop(self, *counts: int) -> Settlement:
        """The first player drops."""
        return settle(self.rules, decide(self.voice.game, Showing(Dropped(0), counts)))

    def win_pay(self, ending: Ending) -> str:
        return self._pay(self.sample_win(ending))

    def dealt_pay(self, tiers: Sequence[Tier]) -> str:
        """`tiers` run from the least paid up."""
        return self._pay(self.sample_win("deal_win", tiers[0][1]))

    def lowest_pay(self) -> str:
        """When the stock runs out."""
        return self.win_pay("stock_out")

    def drop_pay(self) -> str:
        return self.win_pay("drop")

    def tied_win_pay(self) -> str:
        """For a dropper who is tied, and wins alone."""
        return self.drop_pay()

    def like_any_catch_pay(self) -> str:
        """For a tie that is paid like any catch. Empty if it is as quick to look that up."""
        return ""

    def tied_catch_pay(self) -> str:
        """Empty if a dropper who is only tied pays like one who is beaten."""
        return ""

    @property
    def no_winner(self) -> str:
        """As a clause, with what that means for the score."""
        return self._no_winner if self.voice.holds(Topic.SCORING) else ScoringWords._no_winner

    def both_win(self, wins: Sequence[DealWin]) -> str:
        """The same, for two tonks. `wins` are those that can be dealt, if they are known."""
        return self._both_win(wins) if self.voice.holds(Topic.SCORING) else "both win"

    @abstractmethod
    def _both_win(self, wins: Sequence[DealWin]) -> str: ...

    @property
    def catchers_score_alike(self) -> bool:
        """Two with the same count, whichever of them is the winner."""
        _, first, second, _ = self.sample_drop(5, 1, 1, LOSERS_COUNT).scores
        return first == second

    @property
    def winning_a_catch_pays(self) -> bool:
        """False where the winner is paid just like anyone else who is lower than the dropper."""
        return True

    def worked_catch(self, names: Sequence[str]) -> str:
        """With figures, where a catch takes some arithmetic."""
        return ""

    def level_pay(self) -> str:
        """A clause, for two who tie for lowest where `catchers_score_alike`."""
        return "each of them scores the same"

    def runner_up(self) -> str:
        """Of two who catch the dropper with the same count, where only one may win."""
        return THE_OTHER_LOSES

    @property
    def can_share_a_win(self) -> bool:
        """By tying for lowest, after a catch or with no stock."""
        all_win = self.rules.scoring.tie_for_lowest == "all" and self.voice.holds(Topic.TIE_FOR_LOWEST)
        return all_win and self.rules.players[1] > 2

    @property
    def winner(self) -> str:
        return "each winner" if self.can_share_a_win else "the winner"

    def side_bet(self) -> Said | None:
        return None

    def stake(self) -> Said | None:
        return None

    def _most_hands(self) -> tuple[str, str]:
        """A limit on the hands, as a sentence and as a phrase."""
        if self.rules.scoring.hands is None:
            return "", ""
        hands = bold(counted(self.rules.scoring.hands, "hand"))
        return f"The game stops after {hands}, not counting any that nobody wins.", f"Stop after {hands}"

    def shared_win(self) -> Said:
        return (self._sharing() if self.voice.holds(Topic.SCORING) else None) or Said(
            "Each counts as a winner.", "Tied winners both win"
        )

    def _sharing(self) -> Said | None:
        """Quiet where the table of endings says as much already."""
        return None

    def bring(self) -> Sentence:
        return stating(self._bring, Topic.SCORING)

    def how_to_keep(self) -> Sentence:
        return stating(self._how_to_keep, Topic.SCORING)

    def ledger(self) -> Ledger:
        if not self.voice.holds(Topic.SCORING):
            return Ledger(("Score", "Total"), (), "Write each player’s score for the hand, then the new total.")
        return Ledger(self._each, self._last_columns(), self.how_to_keep().told)

    def _last_columns(self) -> tuple[str, ...]:
        return ()

    def payments(self, settlement: Settlement, names: Sequence[str], first: int = 0) -> list[str]:
        """Who pays whom. Players are listed from seat `first` around."""
        return []

    @abstractmethod
    def _pay(self, won: Settlement) -> str: ...

    @abstractmethod
    def caught_pay(self) -> str: ...

    @abstractmethod
    def shared_drop_pay(self) -> str:
        """For a dropper who wins along with those who tie."""

    @abstractmethod
    def scoring(self) -> Said: ...

    @abstractmethod
    def match(self) -> Said: ...

    @abstractmethod
    def result(self, score: int) -> str:
        """Beside a player's name."""

    @abstractmethod
    def scores(self, settlement: Settlement, names: Sequence[str]) -> str:
        """What goes on the pad."""

    @abstractmethod
    def cells(self, row: ScoredHand, player: int) -> tuple[str, ...]:
        """Under one player's name on the pad."""

    def last_cells(self, row: ScoredHand, names: Sequence[str]) -> tuple[str, ...]:
        return ()
