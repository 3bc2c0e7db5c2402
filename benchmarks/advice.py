"""Whether the drop tables win, and how steady they are. Prints Markdown tables."""

import statistics
from multiprocessing import Pool
from random import Random

from benchmarks.measure import heading
from tonkprint import api
from tonkprint.engine.game import Game, game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.scoring import mode_of
from tonkprint.engine.state import deal
from tonkprint.odds.drop_table import drop_table
from tonkprint.players.advised import TURNS, Advised, Situation
from tonkprint.players.playing import play_hand
from tonkprint.players.strategies import Haphazard, Player, Sensible
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice

HANDS = 30_000
SEEDS = 10
SIZES = range(2, 7)


def edge(game: Game, players: int, challenger: Player) -> str:
    """Against plain players, a hand. Each deal is played with the challenger in each seat, so most luck cancels."""
    rng, plain, mode, by_deal = Random(0), Sensible(game), mode_of(game.rules), []
    for _ in range(HANDS // players):
        position, total = deal(game, players, rng), 0.0
        for seat in range(players):
            seating = [challenger if other == seat else plain for other in range(players)]
            if outcome := play_hand(Hand(game, position), seating).outcome:
                total += mode.edges(outcome)[seat]
        by_deal.append(total / players)
    mean, margin = statistics.fmean(by_deal), 1.96 * statistics.stdev(by_deal) / len(by_deal) ** 0.5
    return f"{mean:+z.3f} ± {margin:.3f}".replace("-", "−") + (" (**missed**)" if mean + margin < 0 else "")


def followed(name: str) -> str:
    rules = api.load(name).rules
    game = game_of(rules)
    cells = [
        edge(game, players, Advised(game, drop_table(rules, players).limits)) if players in rules.table_sizes else ""
        for players in SIZES
    ]
    return f"| `{name}` | {scoring_words(Voice(rules)).unit} | {' | '.join(cells)} |"


def steadiness(players: int) -> list[str]:
    tables = [drop_table(api.Rules(), players, seed).limits for seed in range(SEEDS)]

    def span(situation: Situation) -> str:
        limits = sorted((table[situation] for table in tables), key=lambda limit: -1 if limit is None else limit)
        return " to ".join(dict.fromkeys("never" if end is None else str(end) for end in (limits[0], limits[-1])))

    return [
        f"| {players} players, {label} | {' | '.join(span(Situation(turn, threat)) for turn in TURNS)} |"
        for threat, label in (("none", "nobody short"), ("short", "someone short"))
    ]


if __name__ == "__main__":
    with Pool() as pool:
        heading("Ruleset", "Unit", *(f"{players} players" for players in SIZES))
        print(*pool.imap(followed, api.rulesets()), sep="\n")
        heading("`classic`", "1st turn", "2nd", "3rd", "4th", "later")
        print(*(row for rows in pool.imap(steadiness, api.Rules().table_sizes) for row in rows), sep="\n")
    classic = game_of(api.Rules())
    print("\nRandom moves, two players:", edge(classic, 2, Haphazard(classic, Random(1))).removesuffix(" (**missed**)"))
