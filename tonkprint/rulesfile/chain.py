"""Following `extends`, and laying each file over the one beneath it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tonkprint.errors import FileError, Place, Problem
from tonkprint.rules.model import Rules
from tonkprint.rules.section import nested, options_of
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, find, is_bundled, passed_over
from tonkprint.rulesfile.house import HouseFile
from tonkprint.rulesfile.reader import Reading
from tonkprint.rulesfile.yamltree import Text, Tree, read_tree

LONGEST_CHAIN = 10

Layer = Reading[HouseFile]


class Chain:
    """A file and those that it extends, its own first. A broken chain is kept as far as it could be read."""

    def __init__(self, source: Path | Text, part: Tree | None = None) -> None:
        self.layers: list[Layer] = []
        self.files: list[Path] = []  # with any that is missing or unreadable
        self.problems: list[Problem] = []
        self.whole = False
        self.from_text = isinstance(source, Text)
        following: Path | Text | None = source
        while following:
            self.files.append(following.file if isinstance(following, Text) else following)
            try:
                layer = Reading(HouseFile, part if part and not self.layers else read_tree(following))
            except FileError as error:
                self.problems += error.problems
                return
            self.layers.append(layer)
            self.problems += layer.problems
            following = self._base_of(layer)

    def is_bundled(self, layer: Layer) -> bool:
        return is_bundled(layer.file) and not (self.from_text and layer is self.layers[0])

    def _base_of(self, layer: Layer) -> Path | None:
        if self.is_bundled(layer) and layer.file.stem == ROOT:
            self.whole = True
            return None
        try:
            base = find(layer.value.extends or ROOT, None if self.from_text else layer.file.parent)
        except NoSuchRules as missing:
            self.files.append(missing.looked_for)
            message = str(missing)
        else:
            if base.resolve() in [file.resolve() for file in self.files[self.from_text :]]:
                circle = " → ".join(file.name for file in (*self.files, base))
                message = f"goes around in a circle ({circle}); make one of them extend a bundled ruleset"
            elif len(self.files) >= LONGEST_CHAIN and not is_bundled(base):
                message = f"makes a chain of more than {LONGEST_CHAIN} files; merge some of them"
            else:
                self._note_a_namesake(layer)
                return base
        self.problems.append(Problem(layer.place(("extends",)), "extends", message))
        return None

    def _note_a_namesake(self, layer: Layer) -> None:
        name = layer.value.extends
        if "extends" in layer.given and not self.from_text and name != layer.file.stem:
            remark = passed_over(name, layer.file.parent)
            self.problems += [Problem(layer.place(("extends",)), "extends", remark, "warning")] if remark else []

    def setter(self, keys: Sequence[str]) -> tuple[Place, str]:
        """Of the keys that share the blame for something, the one nearest to the user's own hand, and its place."""
        for layer in self.layers:
            for key in keys:
                if key in layer.given:
                    return layer.place(tuple(key.split("."))), key
        return Place(self.files[0]), keys[0]


def merged(layers: Sequence[Layer]) -> Rules:
    declared, typed = options_of(Rules), dict[str, Any]()
    for layer in reversed(layers):
        for key, value in layer.value.written(key for key in layer.given if key in declared).items():
            typed[key] = typed.get(key, {}) | value if declared[key].kind.merges else value
    return Rules.model_validate(nested(typed))
