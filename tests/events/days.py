"""Days to test with, as plain data and as files."""

import yaml

from tonkprint import api

MONEY, POINTS = "{players: 2-4}", "{players: 2-4, scoring: {mode: points}}"
POT, WINS = "{players: 2-4, scoring: {mode: pot}}", "{players: 2-4, scoring: {mode: hands_won, hands: 6}}"


def day_text(rules, rounds, more=""):
    return f"rules: {rules}\n{more}" + yaml.safe_dump({"rounds": rounds}, sort_keys=False, default_flow_style=None)


def day(rules, rounds, more=""):
    return api.Text(day_text(rules, rounds, more))


def scored(rng, table, rules):
    """Small scores, so that ties are common."""
    scores = [rng.randint(0, 2) for _ in table]
    if rules in (MONEY, POT):
        scores[-1] = -sum(scores[:-1])
    return dict(zip(table, scores, strict=True))


def dealt(rng, names, sizes):
    order = iter(rng.sample(names, len(names)))
    return [[next(order) for _ in range(size)] for size in sizes]
