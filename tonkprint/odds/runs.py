"""Long runs of simulated hands, shared among the cores. `multiprocessing` is imported late: a browser has none."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, NamedTuple

from tonkprint.engine.game import game_of
from tonkprint.odds.deals import DealOdds, deal_odds
from tonkprint.odds.drop_table import DropTable, drop_table
from tonkprint.odds.statistics import Figures, Tally, figures, tally_batch
from tonkprint.rules.model import Rules

# Each batch has its own seed, so the figures do not depend on which core plays which batch.
_BATCH = 250
_MOST_PROCESSES = 60  # Windows can wait on no more

Progress = Callable[[int], None]


class Odds(NamedTuple):
    rules: Rules
    seed: int
    deals: dict[int, DealOdds]  # by table size
    tables: list[Figures]


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _usable(cores: int | None) -> int:
    return min(cores or os.cpu_count() or 1, _MOST_PROCESSES)


@contextmanager
def _mapping(cores: int | None) -> Iterator[Callable[..., Iterator[Any]]]:
    if _usable(cores) == 1:
        yield map
        return
    from multiprocessing import Pool

    with Pool(_usable(cores), _leave_interrupts_to_the_parent) as pool:
        yield pool.imap


def _batch(rules: Rules, table: DropTable, seed: int, hands: int, start: int) -> Tally:
    return tally_batch(rules, table, seed, start // _BATCH, min(_BATCH, hands - start))


def measure(
    rules: Rules, table_sizes: Sequence[int], hands: int, seed: int, cores: int | None, progress: Progress | None
) -> Odds:
    """`hands` are played at each table size, by its drop table. `progress` is told each time some are done."""
    found = []
    with _mapping(cores) as mapped:
        for table in mapped(partial(drop_table, rules), table_sizes):
            total = Tally(table.players)
            for tally in mapped(partial(_batch, rules, table, seed, hands), range(0, hands, _BATCH)):
                total.add(tally)
                if progress:
                    progress(tally.hands)
            found.append(figures(total, table))
    deals = {players: deal_odds(game_of(rules), rules.hand_size(players)) for players in table_sizes}
    return Odds(rules, seed, deals, found)


def _send_drop_table(send: Callable[[DropTable], None], rules: Rules, players: int) -> None:
    _leave_interrupts_to_the_parent()
    send(drop_table(rules, players))


@contextmanager
def drop_table_meanwhile(rules: Rules, players: int, cores: int | None) -> Iterator[Callable[[], DropTable]]:
    """Gives a way to get the table. With a core to spare, work on it starts at once."""
    if _usable(cores) == 1:
        yield partial(drop_table, rules, players)
        return
    from multiprocessing import Pipe, Process

    receiver, sender = Pipe(duplex=False)
    worker = Process(target=_send_drop_table, args=(sender.send, rules, players), daemon=True)
    worker.start()
    sender.close()  # so that a worker which dies is noticed
    try:
        yield cache(receiver.recv)
    finally:
        worker.kill()
        worker.join()
        receiver.close()
