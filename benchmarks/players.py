"""How much better than random play the simulated players are, under classic rules, in both seats alike."""

import statistics
from random import Random

from tonkprint import api
from tonkprint.engine.game import game_of
from tonkprint.engine.scoring import settle
from tonkprint.players.playing import play_hands
from tonkprint.players.strategies import Haphazard, Sensible

HANDS = 10_000

if __name__ == "__main__":
    game, rng, wins, nets = game_of(api.load("classic").rules), Random(0), [], []
    for seat in (0, 1):
        table = [Haphazard(game, rng)] * 2
        table[seat] = Sensible(game)
        for hand in play_hands(game, table, rng, HANDS // 2, 10**9):
            wins.append(int(hand.outcome.winners == (seat,)))
            nets.append(settle(game.rules, hand.outcome).scores[seat])
    for name, values in (("share of hands won", wins), ("stakes gained a hand", nets)):
        print(f"{name}: {statistics.mean(values):.3f} ± {1.96 * statistics.stdev(values) / HANDS**0.5:.3f}")
