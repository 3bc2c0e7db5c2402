"""Nights to test with."""

from tests.helpers import ROOT
from tonkprint import api

SAMPLE = ROOT / "examples/nights/march-6.yaml"
NAMES = ["Ray", "Dee", "No", "007", "Pat", "Gus", "Flo", "Hal"]
POINTS, POT = "scoring: {mode: points}", "scoring: {mode: pot}"


def night(rules, *log, players="Ray, Dee, Pat"):
    entries = "".join(f"\n  - {entry}" for entry in log)
    return api.Text(f"rules: {{{rules}}}\nplayers: [{players}]\nlog:{entries}", "night.yaml")


def scored(*args, **options):
    return api.score(night(*args, **options)).data
