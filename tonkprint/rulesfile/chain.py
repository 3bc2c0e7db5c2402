"""Following `extends`, from a file, a text or a link down to the classic game."""

from collections.abc import Sequence
from pathlib import Path

from tonkprint.errors import Clash, FileError, Place, Problem, TonkprintError
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, find, is_bundled, passed_over
from tonkprint.rulesfile.house import UNTITLED, House, HouseFile
from tonkprint.rulesfile.layers import Layer, inheritance, merged
from tonkprint.rulesfile.link import open_link
from tonkprint.rulesfile.link_format import Link
from tonkprint.rulesfile.reader import Reading
from tonkprint.rulesfile.yamltree import Text, Tree, read_tree
from tonkprint.wording import clashes, links

LONGEST_CHAIN = 10


class Chain:
    """A file and those that it extends, its own first. A broken chain is kept as far as it could be read.

    Only a link at its head that cannot be opened raises an error.
    """

    def __init__(self, source: Path | Text | Link, part: Tree | None = None) -> None:
        self.layers: list[Layer] = []
        self.files: list[Path] = []  # with any that is missing or unreadable
        self.problems: list[Problem] = []
        self.whole = False
        self.from_link = isinstance(source, Link)
        self._on_disk: dict[Layer, Path] = {}
        following: Path | Text | None = self._opened(source)
        self.source = following
        while following:
            self.files.append(following.file if isinstance(following, Text) else following)
            try:
                layer = Reading(HouseFile, part if part and not self.layers else read_tree(following))
            except FileError as error:
                self.problems += error.problems
                return
            if isinstance(following, Path):
                self._on_disk[layer] = following.resolve()
            self.layers.append(layer)
            self.problems += layer.problems
            following = self._base_of(layer)

    def _opened(self, source: Path | Text | Link) -> Path | Text:
        if not isinstance(source, Link):
            return source
        opened = open_link(source.text)
        text = Text(opened.text, f"{opened.stem}.link")
        if opened.notes_left_out:
            said = links.notes_on_paper_alone(opened.notes_left_out)
            self.problems.append(Problem(Place(text.file), "notes", said, "warning", Clash(said)))
        return text

    def is_bundled(self, layer: Layer) -> bool:
        return layer in self._on_disk and is_bundled(layer.file)

    def _base_of(self, layer: Layer) -> Path | Text | None:
        if self.is_bundled(layer) and layer.file.stem == ROOT:
            self.whole = True
            return None
        clash = None
        try:
            base = find(layer.value.extends or ROOT, layer.file.parent if layer in self._on_disk else None)
            if isinstance(base, Path) and base.resolve() in self._on_disk.values():
                circle = " → ".join(file.name for file in (*self.files, base))
                message = f"goes around in a circle ({circle}); make one of them extend a bundled ruleset"
            elif len(self.files) >= LONGEST_CHAIN and not (isinstance(base, Path) and is_bundled(base)):
                message = f"makes a chain of more than {LONGEST_CHAIN} files; merge some of them"
            else:
                self._note_a_namesake(layer)
                return self._opened(base)
        except NoSuchRules as missing:
            self.files.append(missing.looked_for)
            message, clash = str(missing), clashes.base_is_missing(layer.value.extends)
        except TonkprintError as damaged:
            message = str(damaged)
        self.problems.append(Problem(layer.place(("extends",)), "extends", message, clash=clash))
        return None

    def _note_a_namesake(self, layer: Layer) -> None:
        name = layer.value.extends
        if "extends" in layer.given and layer in self._on_disk and name != layer.file.stem:
            remark = passed_over(name, layer.file.parent)
            self.problems += [Problem(layer.place(("extends",)), "extends", remark, "warning")] if remark else []

    def setter(self, keys: Sequence[str]) -> tuple[Place, str]:
        """Of the keys that share the blame for something, the one nearest to the user's own hand, and its place."""
        for layer in self.layers:
            for key in keys:
                if key in layer.given:
                    return layer.place(tuple(key.split("."))), key
        return Place(self.files[0]), keys[0]

    def house(self) -> House:
        """What a whole chain says, unchecked, and with no logo or examples."""
        own, whole = self.layers[0], inheritance(self.layers)
        beneath = self.layers[-1:] if self.is_bundled(own) else self.layers[1:]
        usual = beneath[next(depth for depth, layer in enumerate(beneath) if self.is_bundled(layer)) :]
        return House(
            rules=whole.rules,
            title=own.value.title or UNTITLED,
            subtitle=own.value.subtitle,
            date=own.value.date,
            logo="",
            color=own.value.color,
            names=whole.names,
            notes=whole.notes,
            paper=whole.paper,
            examples=(),
            base=merged(usual),
            base_name=usual[0].file.stem,
            base_title=usual[0].value.title,
            files=tuple(self.files),
            warnings=(),
        )
