"""Laying one file over another, and the reverse: what a file must say to get from its base to the wanted rules."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from tonkprint.rules.card_kinds import VALUES
from tonkprint.rules.model import Rules
from tonkprint.rules.section import nested, options_of
from tonkprint.rulesfile.bundled import ROOT, bundled
from tonkprint.rulesfile.house import Front, HouseFile, Paper
from tonkprint.rulesfile.reader import USUAL, Reading
from tonkprint.rulesfile.yamltree import read_tree

Layer = Reading[HouseFile]


def merged(layers: Sequence[Layer]) -> Rules:
    """`layers` run from the top one down."""
    declared, typed = options_of(Rules), dict[str, Any]()
    for layer in reversed(layers):
        for key, value in layer.value.written(key for key in layer.given if key in declared).items():
            typed[key] = typed.get(key, {}) | value if declared[key].kind.merges else value
            for rank in VALUES.write(VALUES.read(dict.fromkeys(layer.taken_back.get(key, ()), 0))):
                del typed[key][rank]
    return Rules.model_validate(nested(typed))


class Inheritance(NamedTuple):
    """All that some layers pass on to a file that extends them."""

    rules: Rules
    names: tuple[str, ...]
    notes: tuple[str, ...]
    paper: Paper


def inheritance(layers: Sequence[Layer]) -> Inheritance:
    def nearest(key: str) -> Front:
        return next((layer.value for layer in layers if key in layer.given), Front())

    notes = tuple(note for layer in reversed(layers) for note in layer.value.notes)
    return Inheritance(merged(layers), nearest("names").names, notes, nearest("paper").paper)


@cache
def bundled_layers(name: str) -> tuple[Layer, ...]:
    layer = Reading(HouseFile, read_tree(bundled()[name]))
    return (layer,) if name == ROOT else (layer, *bundled_layers(layer.value.extends))


def written_over(base: Rules, wanted: Rules, keys: Iterable[str] | None = None) -> dict[str, Any]:
    """These options, or all that differ, as a file that extends `base` must write them.

    A table that merges has only the entries that differ, and takes back those that are not wanted.
    """
    keys = list(wanted.departures(base) if keys is None else keys)
    if "scoring.unit" in keys and "scoring.stake" not in keys:  # a new unit may not lean on an inherited amount
        keys.insert(keys.index("scoring.unit"), "scoring.stake")
    written, inherited = wanted.written(keys), base.written(keys)
    for key, table in written.items():
        kind = options_of(Rules)[key].kind
        if kind.merges:
            unwanted = {name: USUAL if kind is VALUES else "" for name in inherited[key] if name not in table}
            written[key] = {name: cell for name, cell in table.items() if inherited[key].get(name) != cell} | unwanted
    return written


def notes_over(inherited: Sequence[str], wanted: Sequence[str]) -> list[str]:
    """The wanted notes, less those that the base brings."""
    own = list(wanted)
    for note in inherited:
        if note in own:
            own.remove(note)
    return own
