"""Long runs of simulated hands, shared among the cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tonkprint.engine.game import game_of
from tonkprint.odds.deals import DealOdds, deal_odds
from tonkprint.odds.statistics import Figures, Tally, figures, tally_batch
from tonkprint.rules.model import Rules

# Each batch has its own seed, so the figures do not depend on which core plays which batch.
_BATCH = 250
_MOST_PROCESSES = 60  # Windows can wait on no more
_WORTH_SHARING = 4000  # hands; below this, starting other processes costs more than it saves

Progress = Callable[[int], None]
_Job = tuple[Rules, int, int, int, int]


class Odds(NamedTuple):
    rules: Rules
    seed: int
    deals: dict[int, DealOdds]  # by table size
    tables: list[Figures]


def _run(job: _Job) -> Tally:
    return tally_batch(*job)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _tallies(jobs: Iterator[_Job], cores: int) -> Iterator[Tally]:
    if cores == 1:
        yield from map(_run, jobs)
        return
    from multiprocessing import Pool  # a browser has none

    with Pool(min(cores, _MOST_PROCESSES), _leave_interrupts_to_the_parent) as pool:
        yield from pool.imap_unordered(_run, jobs)


def measure(
    rules: Rules, table_sizes: Sequence[int], hands: int, seed: int, cores: int | None, progress: Progress | None
) -> Odds:
    """`hands` are played at each table size. `progress` is told each time some are done."""
    if cores is None:
        cores = os.cpu_count() or 1 if hands * len(table_sizes) >= _WORTH_SHARING else 1
    jobs = (
        (rules, players, seed, start // _BATCH, min(_BATCH, hands - start))
        for players in table_sizes
        for start in range(0, hands, _BATCH)
    )
    totals = {players: Tally(players) for players in table_sizes}
    for tally in _tallies(jobs, cores):
        totals[tally.players].add(tally)
        if progress:
            progress(tally.hands)
    deals = {players: deal_odds(game_of(rules), rules.hand_size(players)) for players in table_sizes}
    return Odds(rules, seed, deals, [figures(tally) for tally in totals.values()])
