"""Figures from honest simulated play, each with its 95% margin of error."""

from collections import Counter
from math import sqrt
from typing import Any, Literal, NamedTuple, get_args

from tonkprint.cards import without
from tonkprint.engine.actions import Action
from tonkprint.engine.endings import Ending
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.laydown import count_of
from tonkprint.engine.legality import refusal
from tonkprint.engine.settlement import settle
from tonkprint.engine.state import deal
from tonkprint.players.playing import play_hand, seeded
from tonkprint.players.strategies import Sensible
from tonkprint.rules.model import Rules

Stage = Literal["early", "late"]
EARLY_TURNS = 2  # a player's first turns are early in the hand
_Z = 1.96

# Whole-number sums by name, so that batches add up to the same figures in any order.
Tally = Counter[tuple[Any, ...]]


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


class _Moments:
    """Notes what a drop would have come to at every moment when one was allowed, taken or not."""

    def __init__(self, players: list[Sensible]) -> None:
        self.players = players
        self.seen: dict[tuple[Stage, int], list[int]] = {}

    def __call__(self, hand: Hand, seat: int, drop: Action) -> None:
        if refusal(hand, seat, drop) is not None:
            return
        game, held = hand.game, hand.hands[seat]
        count = count_of(game, without(held, drop.cards) if drop.cards else held)
        if game.rules.drop.others_get_last_turn:
            trial = hand.fork()
            trial.play(seat, drop)
            hand = play_hand(trial, self.players)
        caught = False
        for other, cards in enumerate(hand.hands):
            if other != seat and count_of(game, cards) <= count:
                caught = True
                break
        turn = hand.turns_played[seat] + (game.drop_when != "after_discard")
        cell = self.seen.setdefault(("early" if turn <= EARLY_TURNS else "late", count), [0, 0])
        cell[0] += 1
        cell[1] += caught


def tally_batch(rules: Rules, players: int, seed: int, batch: int, hands: int) -> Tally:
    game, rng = game_of(rules), seeded(seed, "odds", players, batch)
    table = [Sensible(game)] * players
    tally: Tally = Counter({("hands",): hands})
    patterns: Counter[tuple[tuple[Stage, int], int, int]] = Counter()
    for _ in range(hands):
        moments = _Moments(table)
        hand = play_hand(Hand(game, deal(game, players, rng)), table, moments)
        patterns.update((cell, seen, caught) for cell, (seen, caught) in moments.seen.items())
        tally["ending", hand.outcome.ending if hand.outcome else "capped"] += 1
        if hand.outcome:
            tally["turns", hand.turns_begun] += 1
            tally.update(("win", seat) for seat in hand.outcome.winners)
            tally.update(("score", *scored) for scored in enumerate(settle(rules.scoring, hand.outcome).scores))
    for (cell, seen, caught), times in patterns.items():
        tally["risk", *cell, seen, caught] += times
    return tally


def _share(hits: float, trials: float) -> Estimate:
    """The margin reaches the far end of Wilson's interval, so it stays honest for a share near 0 or 1."""
    share, weight = hits / trials, _Z * _Z / trials
    centre = (share + weight / 2) / (1 + weight)
    half = sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight)
    return Estimate(share, abs(centre - share) + half)


def _mean(histogram: dict[int, int]) -> Estimate:
    size = max(sum(histogram.values()), 1)
    mean = sum(value * times for value, times in histogram.items()) / size
    variance = sum((value - mean) ** 2 * times for value, times in sorted(histogram.items())) / max(size - 1, 1)
    return Estimate(mean, _Z * sqrt(variance / size))


def _risk(stage: Stage, count: int, hands: list[tuple[int, int, int]]) -> Risk:
    """Moments in one hand are alike, so the margin counts each hand, not each moment, as an independent trial."""
    moments = sum(seen * times for seen, _, times in hands)
    share = sum(caught * times for _, caught, times in hands) / moments
    variance = sum((caught - share * seen) ** 2 * times for seen, caught, times in hands) / moments**2
    independent = sum(times for *_, times in hands)
    trials = min(share * (1 - share) / variance, moments) if variance > 1e-12 else independent
    return Risk(stage, count, Estimate(share, _share(share * trials, trials).margin), moments, independent)


def figures(tally: Tally, players: int) -> Figures:
    hands = tally["hands",]

    def part(*prefix: object) -> dict[tuple[Any, ...], int]:
        return {key[len(prefix) :]: times for key, times in tally.items() if key[: len(prefix)] == prefix}

    cells: dict[tuple[Stage, int], list[tuple[int, int, int]]] = {}
    for (stage, count, seen, caught), times in sorted(part("risk").items()):
        cells.setdefault((stage, count), []).append((seen, caught, times))
    endings = (*get_args(Ending), "capped")
    return Figures(
        players,
        hands,
        {ending: _share(tally["ending", ending], hands) for ending in endings},
        _mean({turns: times for (turns,), times in part("turns").items()}),
        [_share(tally["win", seat], hands) for seat in range(players)],
        [_mean({score: times for (score,), times in part("score", seat).items()}) for seat in range(players)],
        [_risk(*cell, rows) for cell, rows in cells.items()],
    )
