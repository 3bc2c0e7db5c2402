"""Seasons to test with."""

from tonkprint import api

DOLLAR, POINTS, WINS = "scoring: {stake: $1}", "scoring: {mode: points}", "scoring: {mode: hands_won}"


def text(*log, players="Ray, Dee", rules=DOLLAR, on=""):
    return f"rules: {{{rules}}}\ndate: {on}\nplayers: [{players}]\nlog:\n" + "".join(f"  - {entry}\n" for entry in log)


def nights(*texts):
    return [api.Text(one, f"week-{number}.yaml") for number, one in enumerate(texts, 1)]
