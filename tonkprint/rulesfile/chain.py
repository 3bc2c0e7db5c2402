"""Following `extends`, and laying each file over the one beneath it."""

from collections.abc import Sequence
from pathlib import Path

from tonkprint.errors import FileError, Place, Problem
from tonkprint.rules.model import Rules
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, find, is_bundled
from tonkprint.rulesfile.house import HouseFile
from tonkprint.rulesfile.reader import Reading
from tonkprint.rulesfile.yamltree import read_tree

LONGEST_CHAIN = 10
_MERGED_BY_KEY = ("values", "deal.values")

Layer = Reading[HouseFile]


class Chain:
    """A file and those that it extends, its own first. A broken chain is kept as far as it could be read."""

    def __init__(self, file: Path) -> None:
        self.layers: list[Layer] = []
        self.files: list[Path] = []  # with any that is missing or unreadable
        self.problems: list[Problem] = []
        self.whole = False
        following: Path | None = file
        while following:
            self.files.append(following)
            try:
                layer = Reading(HouseFile, read_tree(following))
            except FileError as error:
                self.problems += error.problems
                return
            self.layers.append(layer)
            self.problems += layer.problems
            following = self._base_of(layer)

    def _base_of(self, layer: Layer) -> Path | None:
        if is_bundled(layer.file) and layer.file.stem == ROOT:
            self.whole = True
            return None
        try:
            base = find(layer.value.extends or ROOT, layer.file.parent)
        except NoSuchRules as missing:
            self.files.append(missing.looked_for)
            message = str(missing)
        else:
            if base.resolve() in [file.resolve() for file in self.files]:
                circle = " → ".join(file.name for file in (*self.files, base))
                message = f"goes round in a circle ({circle}); make one of them extend a bundled ruleset"
            elif len(self.files) >= LONGEST_CHAIN and not is_bundled(base):
                message = f"makes a chain of more than {LONGEST_CHAIN} files; merge some of them"
            else:
                return base
        self.problems.append(Problem(layer.place(("extends",)), "extends", message))
        return None

    def setter(self, keys: Sequence[str]) -> tuple[Place, str]:
        """Of the keys that share the blame for something, the one nearest to the user's own hand, and its place."""
        for layer in self.layers:
            for key in keys:
                if key in layer.given:
                    return layer.place(tuple(key.split("."))), key
        return Place(self.files[0]), keys[0]


def merged(layers: Sequence[Layer]) -> Rules:
    options = Rules().options()
    for layer in reversed(layers):
        own = layer.value.options()
        for key in options.keys() & set(layer.given):
            options[key] = tuple(sorted(dict(options[key] + own[key]).items())) if key in _MERGED_BY_KEY else own[key]
    return Rules().changed(options)
