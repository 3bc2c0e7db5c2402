"""When to drop, by policy iteration: play by a table, see where dropping beat playing on, and mend the table."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import inf
from statistics import fmean
from typing import NamedTuple

from tonkprint.engine.game import game_of
from tonkprint.odds.gains import Gain, Gains
from tonkprint.odds.self_play import Record, records
from tonkprint.players.advised import SITUATIONS, TURNS, Limits, Situation, Threat
from tonkprint.players.playing import cost_of_an_action, seeded
from tonkprint.rules.model import Rules

EFFORT = 230_000  # actions, not seconds, so that the same rules always get the same table
_A_DEAL, _A_PRICE = 5, 2  # as actions: dealing a hand, and pricing a drop in it
_COSTLIEST_HAND = 460  # rules with costlier hands take longer, rather than get a table from too few
_CHARTED_TURN = 2  # the first on which every seat can meet a short opponent
_ROUNDS = (0.08, 0.12, 0.28, 0.52)  # shares of the effort
_SWEEPS = 3  # mendings of the table after each round, over all the hands so far
_TOO_CLOSE = 0.08  # of what a hand usually wins or loses
_STRETCH = 2  # counts
_FRAYED = 3  # counts at the end of the reach, which have too few above them to chart


class DropTable(NamedTuple):
    players: int
    limits: Limits
    charted: dict[Situation, list[Gain]]
    threats: list[Threat]  # those that came up often enough to be measured


def _break_even(falling: Iterable[Gain], too_close: float) -> tuple[int | None, float]:
    """The highest count at which a drop gains, and the highest that could have any bearing on that.

    Over a long stretch that is too close to call, noise would set the limit, so it stays near the top of the stretch.
    """
    count = top_of_stretch = None
    for count, gain in falling:
        if top_of_stretch is None and gain > -too_close:
            top_of_stretch = count
        if gain > 0 or (top_of_stretch is not None and gain > -too_close and count <= top_of_stretch - _STRETCH):
            return count, 1.2 * count + 7
    return None, inf if count is None else 1.2 * count + 7


def open_turns(rules: Rules) -> range:
    """The table's turns on which a drop may be allowed. The last stands for all later ones, so it always is."""
    return TURNS[min(rules.drop.wait_at_start, len(TURNS) - 1) :]


def charted_turn(rules: Rules) -> int:
    return max(_CHARTED_TURN, open_turns(rules)[0])


def _without_spikes(limits: Limits, turns: range) -> Limits:
    """Each limit between two turns becomes the middle one of the three, since a lone high or low one is noise."""
    steady = dict(limits)
    for turn, threat in SITUATIONS:
        if turns[0] < turn < turns[-1]:
            three = [limits[Situation(near, threat)] for near in (turn - 1, turn, turn + 1)]
            steady[Situation(turn, threat)] = sorted(three, key=lambda limit: -1 if limit is None else limit)[1]
    return steady


def drop_table(rules: Rules, players: int, seed: int = 0) -> DropTable:
    """Every page and figure uses the default seed. Others are for measuring how steady the table is."""
    return _worked_out(rules, players, seed, EFFORT)


def drop_table_in_steps(rules: Rules, players: int) -> Iterator[DropTable | None]:
    """For a caller that has other work between them. Each step is short, and the last gives the table."""
    return _steps(rules, players, 0, EFFORT)


@lru_cache(maxsize=16)
def _worked_out(rules: Rules, players: int, seed: int, effort: int) -> DropTable:
    return next(filter(None, _steps(rules, players, seed, effort)))


def _steps(rules: Rules, players: int, seed: int, effort: int) -> Iterator[DropTable | None]:
    if players < 1:  # no seating of nobody has a scout in it, so the search for one would never end
        raise ValueError("a drop table needs players")
    game, rng = game_of(rules), seeded(seed, "drop table", players)
    gains, played = Gains(), list[Record]()
    limits: Limits = dict.fromkeys(SITUATIONS)
    reach = dict.fromkeys(SITUATIONS, inf)
    for share in _ROUNDS:
        left = share * effort / cost_of_an_action(game, players)
        for hands, record in enumerate(records(game, players, limits, reach, rng), 1):
            played.append(record)
            left -= record.actions + _A_DEAL + _A_PRICE * len(record.chances)
            if left <= 0 and hands >= share * effort / _COSTLIEST_HAND:
                break
            yield None
        too_close = _TOO_CLOSE * fmean(abs(edge) for record in played for edge in record.edges)
        for _ in range(_SWEEPS):
            gains.learn(played, limits)
            yield None
            found = {at: _break_even(gains.falling(at, reach[at], too_close), too_close) for at in SITUATIONS}
            limits = {at: limit for at, (limit, _) in found.items()}
            reach = {at: highest for at, (_, highest) in found.items()}
            yield None
    measured = [at.threat for at in SITUATIONS if limits[at] is not None or gains.reaches_low_counts(at)]
    turn = charted_turn(rules)
    curves = {at: sorted(gains.falling(at, reach[at] - _FRAYED, too_close)) for at in SITUATIONS if at.turn == turn}
    charted = {at: curve for at, curve in curves.items() if at.threat in measured and len(curve) > 1}
    yield DropTable(players, _without_spikes(limits, open_turns(rules)), charted, list(dict.fromkeys(measured)))
