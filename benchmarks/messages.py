"""Scores `tonkprint read` on labelled messages: benchmarks/messages.py [--misses] [FILE...]

A stated rule is understood only if it is set without a question. A reading is an option that a message sets and that
either has a label or departs from the classic game. It is wrong if the labels give another value, or do not allow it.
The messages are model-written and model-labelled.
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path

from tonkprint import api
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rulesfile.message import LONGEST_MESSAGE

SETS = Path(__file__).parent.parent / "tests/phrasebook/messages"
TOTALS = ("deal.tonk_on", "deal.low_tonk")
CLASSIC = Rules()


def meaning(rules, key):
    """The same for two ways of writing one rule."""
    value = rules.options()[key]
    if key in TOTALS:
        return {total: times or rules.scoring.pays.deal_win for total, times in value}
    if key == "scoring.stake":
        return value, rules.scoring.unit
    if key == "scoring.pays.deal_win":
        return {times for totals in TOTALS for times in meaning(rules, totals).values()} or {value}
    if key == "values":
        return {rank: count for rank, count in value if count != min(rank, 10)}
    return value.removesuffix("s") if key == "scoring.unit" else value


def is_allowed(key, either):
    return any(f"{key}.".startswith(f"{other}.") or other.startswith(f"{key}.") for other in either)


def as_labelled(labels):
    typed = {}
    for key, value in labels.items():
        table, _, entry = key.rpartition(".")
        typed |= {key: value} if key in options_of(Rules) else {table: typed.get(table, {}) | {entry: value}}
    return CLASSIC.changed(typed), list(typed)


def score(case):
    """The counts, and a line for each miss."""
    reading, (wanted, stated) = api.read(case["text"]), as_labelled(case["rules"])
    rules, counts, misses = api.load(api.Text(reading.rules)).rules, Counter(), []
    claimed = {key for phrase in reading.understood for key in phrase.keys} | rules.departures(CLASSIC).keys()
    offered = [reply.keys for question in reading.questions for reply in question.choices]
    counts["questions"] = len(reading.questions)
    for key in stated:
        counts["stated"] += 1
        if meaning(rules, key) == meaning(wanted, key):
            counts["understood"] += 1
        elif any(key in keys and meaning(rules.changed(keys), key) == meaning(wanted, key) for keys in offered):
            counts["asked"] += 1
            misses.append(f"asked   {key}")
        else:
            misses.append(f"missed  {key}: {wanted.written([key])[key]}")
    for key in sorted(claimed):
        is_implied = key == "scoring.unit" and "scoring.stake" in claimed and key not in stated
        if is_implied or (key not in stated and key not in rules.departures(CLASSIC)):
            continue
        counts["readings"] += 1
        if meaning(rules, key) != meaning(wanted, key) and (key in stated or not is_allowed(key, case["either"])):
            counts["wrong"] += 1
            misses.append(f"WRONG   {key}: {rules.written([key])[key]}")
    return counts, misses


def time_the_longest():
    text = " ".join(
        case["text"] for file in sorted(SETS.glob("*.json")) for case in json.loads(file.read_text("utf-8"))
    )
    began = time.process_time()
    api.read(text[:LONGEST_MESSAGE])
    print(f"{LONGEST_MESSAGE:,} characters of them as one message: {time.process_time() - began:.2f} s")


def main(arguments):
    time_the_longest()
    for file in [Path(name) for name in arguments if name != "--misses"] or sorted(SETS.glob("*.json")):
        cases, total, slowest = json.loads(file.read_text("utf-8")), Counter(), 0.0
        for case in cases:
            began = time.process_time()
            api.read(case["text"])
            slowest = max(slowest, time.process_time() - began)
            counts, misses = score(case)
            total += counts
            if misses and "--misses" in arguments:
                print(case["text"], *misses, sep="\n    ")
        print(
            f"{file.name}: {len(cases)} messages; {total['understood']} of {total['stated']} stated rules understood "
            f"({total['understood'] / total['stated']:.1%}), and {total['asked']} more through a question; "
            f"{total['wrong']} of {total['readings']} readings wrong ({total['wrong'] / total['readings']:.1%}); "
            f"{total['questions']} questions; slowest {slowest:.2f} s"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
