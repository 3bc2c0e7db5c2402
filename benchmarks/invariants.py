"""Random legal play under random rules, with the tests' invariants checked at every step. Run from the checkout:

python -m benchmarks.invariants [HANDS] [PROCESSES]
"""

import sys
import time
from collections import Counter
from multiprocessing import Pool
from random import Random

from tests.engine.invariants import play_at_random
from tests.helpers import playable_rules

HANDS_EACH = 200


def play(seed: int) -> tuple[Counter, Counter]:
    rules, rng, endings, verbs = playable_rules(f"benchmark {seed}"), Random(seed), Counter(), Counter()
    for number in range(HANDS_EACH):
        hand = play_at_random(rules, rng, 0.01 if number % 20 == 0 else 1, thorough=False)
        endings[hand.outcome.ending if hand.outcome else "unfinished"] += 1
        verbs.update(action.verb for _, action in hand.log)
    return endings, verbs


if __name__ == "__main__":
    hands, processes = (*map(int, sys.argv[1:]), None)[:2] if sys.argv[1:] else (1_000_000, None)
    start, endings, verbs = time.perf_counter(), Counter(), Counter()
    with Pool(processes) as pool:
        for more_endings, more_verbs in pool.imap_unordered(play, range(hands // HANDS_EACH)):
            endings += more_endings
            verbs += more_verbs
    print(f"{endings.total():,} hands under {hands // HANDS_EACH:,} sets of rules, {verbs.total():,} actions")
    print(f"{time.perf_counter() - start:.0f} s; no invariant was broken", dict(endings), dict(verbs), sep="\n")
