"""Long runs of simulated hands, shared among the cores."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tonkprint.engine.game import game_of
from tonkprint.odds.deals import DealOdds, deal_odds
from tonkprint.odds.drop_table import DropTable, drop_table
from tonkprint.odds.statistics import Figures, Tally, figures, tally_batch
from tonkprint.rules.model import Rules
from tonkprint.workers import mapping

# Each batch has its own seed, so the figures do not depend on which core plays which batch.
_BATCH = 250

Progress = Callable[[int], None]


class Odds(NamedTuple):
    rules: Rules
    seed: int
    deals: dict[int, DealOdds]  # by table size
    tables: list[Figures]


def _batch(rules: Rules, table: DropTable, seed: int, hands: int, start: int, *, risks: bool) -> Tally:
    return tally_batch(rules, table, seed, start // _BATCH, min(_BATCH, hands - start), risks=risks)


def measure(
    rules: Rules,
    table_sizes: Sequence[int],
    hands: int,
    seed: int,
    cores: int | None,
    progress: Progress | None,
    *,
    risks: bool = True,
) -> Odds:
    """`hands` are played at each table size, by its drop table. `progress` is told each time some are done."""
    found = []
    with mapping(cores) as mapped:
        for table in mapped(partial(drop_table, rules), table_sizes):
            total = Tally(table.players)
            for tally in mapped(partial(_batch, rules, table, seed, hands, risks=risks), range(0, hands, _BATCH)):
                total.add(tally)
                if progress:
                    progress(tally.hands)
            found.append(figures(total, table))
    deals = {players: deal_odds(game_of(rules), rules.hand_size(players)) for players in table_sizes}
    return Odds(rules, seed, deals, found)
