"""Figures from honest simulated play, each with its 95% margin of error."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from math import sqrt
from typing import Literal, NamedTuple, get_args

from tonkprint.engine.actions import Action
from tonkprint.engine.endings import Ending
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import drop_instead_of, refusal
from tonkprint.engine.scoring import mode_of
from tonkprint.engine.state import deal
from tonkprint.odds.drop_table import DropTable
from tonkprint.odds.tried_drops import Showdowns, counts_after
from tonkprint.players.advised import Advised
from tonkprint.players.playing import play_hand, seeded
from tonkprint.rules.model import Rules

Stage = Literal["early", "late"]
EARLY_TURNS = 2  # a player's first turns are early in the hand
_Z = 1.96


class Chances(NamedTuple):
    """One hand's moments for a drop at one stage and count."""

    stage: Stage
    hand_count: int
    moments: int
    caught: int


@dataclass
class Tally:
    """Whole-number sums, so that batches add up to the same figures in any order."""

    players: int
    endings: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)  # by seat
    scores: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))  # by seat
    chances: Counter[Chances] = field(default_factory=Counter)

    @property
    def hands(self) -> int:
        return self.endings.total()

    def add(self, other: "Tally") -> None:
        self.endings.update(other.endings)
        self.turns.update(other.turns)
        self.wins.update(other.wins)
        self.chances.update(other.chances)
        for seat, scores in other.scores.items():
            self.scores[seat].update(scores)


class Estimate(NamedTuple):
    value: float
    margin: float


class Risk(NamedTuple):
    stage: Stage
    hand_count: int
    caught: Estimate
    moments: int
    hands: int


class Figures(NamedTuple):
    players: int
    hands: int
    endings: dict[str, Estimate]  # with `capped` for hands stopped at the turn cap
    turns: Estimate
    wins: list[Estimate]  # by seat
    scores: list[Estimate]  # by seat, in the engine's units
    risks: list[Risk]
    drop_table: DropTable  # that the players followed


class _Moments:
    """Notes what a drop would have come to at every moment when one was allowed, taken or not."""

    def __init__(self, player: Advised, showdowns: Showdowns) -> None:
        self.player, self.showdowns = player, showdowns
        self.seen: dict[tuple[Stage, int], list[int]] = {}

    def note(self, hand: Hand, seat: int, action: Action | None) -> None:
        drop = drop_instead_of(hand, seat, action)
        if drop is None or refusal(hand, seat, drop) is not None:
            return
        counts, _ = counts_after(hand, seat, drop, self.player)
        turn = hand.turn_of_a_drop(seat)
        cell = self.seen.setdefault(("early" if turn <= EARLY_TURNS else "late", counts[seat]), [0, 0])
        cell[0] += 1
        cell[1] += self.showdowns.is_caught(seat, counts)


def tally_batch(rules: Rules, table: DropTable, seed: int, batch: int, hands: int, *, risks: bool = True) -> Tally:
    game, players = game_of(rules), table.players
    player, tally, rng = Advised(game, table.limits), Tally(players), seeded(seed, "odds", players, batch)
    mode, showdowns = mode_of(rules), Showdowns(game)
    for _ in range(hands):
        moments = _Moments(player, showdowns)
        hand = play_hand(Hand(game, deal(game, players, rng)), [player] * players, moments.note if risks else None)
        tally.chances.update(Chances(stage, count, *seen) for (stage, count), seen in moments.seen.items())
        tally.endings[hand.outcome.ending if hand.outcome else "capped"] += 1
        if hand.outcome:
            tally.turns[hand.turns_begun] += 1
            tally.wins.update(hand.outcome.winners)
            for seat, score in enumerate(mode.settle(hand.outcome).scores):
                tally.scores[seat][score] += 1
    return tally


def _share(hits: float, trials: float) -> Estimate:
    """The margin reaches the far end of Wilson's interval, so it stays honest for a share near 0 or 1."""
    share, weight = hits / trials, _Z * _Z / trials
    center = (share + weight / 2) / (1 + weight)
    half = sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight)
    return Estimate(share, abs(center - share) + half)


def _mean(histogram: dict[int, int]) -> Estimate:
    size = max(sum(histogram.values()), 1)
    mean = sum(value * times for value, times in histogram.items()) / size
    variance = sum((value - mean) ** 2 * times for value, times in sorted(histogram.items())) / max(size - 1, 1)
    return Estimate(mean, _Z * sqrt(variance / size))


def _risk(stage: Stage, count: int, hands: dict[Chances, int]) -> Risk:
    """Moments in one hand are alike, so the margin counts each hand, not each moment, as an independent trial."""
    moments = sum(hand.moments * times for hand, times in hands.items())
    share = sum(hand.caught * times for hand, times in hands.items()) / moments
    variance = sum((hand.caught - share * hand.moments) ** 2 * times for hand, times in hands.items()) / moments**2
    independent = sum(hands.values())
    trials = min(share * (1 - share) / variance, moments) if variance > 1e-12 else independent
    return Risk(stage, count, Estimate(share, _share(share * trials, trials).margin), moments, independent)


def figures(tally: Tally, table: DropTable) -> Figures:
    hands, seats = tally.hands, range(tally.players)
    cells = groupby(sorted(tally.chances), lambda chances: (chances.stage, chances.hand_count))
    return Figures(
        tally.players,
        hands,
        {ending: _share(tally.endings[ending], hands) for ending in (*get_args(Ending), "capped")},
        _mean(tally.turns),
        [_share(tally.wins[seat], hands) for seat in seats],
        [_mean(tally.scores[seat]) for seat in seats],
        [_risk(*cell, {chances: tally.chances[chances] for chances in alike}) for cell, alike in cells],
        table,
    )
