"""Setting one key in a rules file's text. Of a list or a table, only the entries that change are touched."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from enum import IntEnum, auto
from typing import Any

import yaml

from tonkprint.errors import FileError
from tonkprint.rules.kinds import BadValue, Quoted, normalize
from tonkprint.rules.section import nested, options_of
from tonkprint.rulesfile.house import HouseFile
from tonkprint.rulesfile.reader import Reading
from tonkprint.rulesfile.splicing import Splicer, is_blank, is_collection, pair_in
from tonkprint.rulesfile.writing import as_yaml, spell
from tonkprint.rulesfile.yamltree import Text, read_tree
from tonkprint.wording.clashes import CANNOT_EDIT

_PROSE = re.compile(r"[^\W\d_][\w .,'’!?$¢-]*")


class _Quoting(IntEnum):
    """Bare text can change its meaning with its neighbors, as `Mary Ann Lee` does when it is the only name left."""

    AS_ITS_NEIGHBORS = auto()
    THE_NEW_TEXT = auto()
    EVERY_ITEM = auto()


class _Edit:
    def __init__(self, text: str, key: str, quoting: _Quoting) -> None:
        self.path, self.kind, self.quoting = key.split("."), options_of(HouseFile)[key].kind, quoting
        self._become(text)

    def _become(self, text: str) -> None:
        """Finds the way to the key again, as far as the file has it."""
        self.splicer = Splicer(text)
        self.key: Any = None
        self.node: Any = self.splicer.root
        self.missing, self.in_brackets = self.path, False
        while self.missing and (pair := pair_in(self.node, self.missing[0])):
            self.in_brackets = bool(self.node.flow_style)
            (self.key, self.node), self.missing = pair, self.missing[1:]

    def _spelled(self, value: Any, like: Any = None, *, in_brackets: bool = False) -> str:
        """Text is quoted as the node `like` is, where it can be."""
        if not (self.kind.free_text and isinstance(value, str)):
            return spell(value)
        if self.quoting > _Quoting.AS_ITS_NEIGHBORS or getattr(like, "style", None) == '"':
            return spell(Quoted(value))
        if isinstance(like, yaml.ScalarNode) and like.style == "'" and value.isprintable():
            return "'" + value.replace("'", "''") + "'"
        is_bare = isinstance(like, yaml.ScalarNode) and like.style is None and _PROSE.fullmatch(value)
        is_safe = is_bare and not (in_brackets and re.search("[,?]", value)) and yaml.safe_load(value) == value
        return str(value) if is_safe else spell(value)

    def _takes_a_block(self, value: Any) -> bool:
        return bool(value) and self.kind.free_text and not isinstance(value, str) and self.path != ["names"]

    def _lines(self, path: Sequence[str], value: Any) -> list[str]:
        """For the keys of `path`, each under the last, or with none for the value alone."""
        if not path:
            if isinstance(value, dict):
                return [f"{spell(name)}: {self._spelled(cell)}" for name, cell in value.items()]
            return [f"- {self._spelled(item)}" for item in value]
        if len(path) == 1 and not self._takes_a_block(value):
            return [f"{path[0]}: {self._spelled(value)}"]
        return [f"{path[0]}:", *(" " * self.splicer.indent + line for line in self._lines(path[1:], value))]

    def _add_the_key(self, value: Any) -> str:
        splicer, section = self.splicer, self.node
        if not isinstance(section, yaml.MappingNode):
            return splicer.at_the_end(self._lines(self.missing, value)) if self.key is None else self._fill(value)
        if section.flow_style:
            pair = spell(nested({".".join(self.missing): value}))[1:-1]
            return splicer.added_in_brackets(section, len(section.value), pair)
        return splicer.added_to_block(section, len(section.value), self._lines(self.missing, value))

    def _fill(self, value: Any) -> str:
        """In place of a scalar, or of nothing."""
        if is_blank(self.node) and not self.in_brackets and (self.missing or self._takes_a_block(value)):
            return self.splicer.under(self.key, self._lines(self.missing, value))
        whole = nested({".".join(self.missing): value}) if self.missing else value
        return self.splicer.replaced(self.node, self._spelled(whole, self.node, in_brackets=self.in_brackets))

    def _meaning(self, typed: Any) -> Any:
        """One item or entry as its kind writes it, or none if it makes no sense alone."""
        with suppress(BadValue):
            written = self.kind.write(self.kind.read(typed))
            if isinstance(written, type(typed)) and len(written) == 1:
                return next(iter(written.items() if isinstance(written, dict) else written))
        return None

    def _item_meaning(self, item: Any) -> Any:
        if self.quoting == _Quoting.EVERY_ITEM and item.style not in ("'", '"'):
            return None
        return self._meaning([Quoted(item.value)])

    def _neighbor(self, index: int) -> Any:
        near = self.node.value[min(index, len(self.node.value) - 1)] if self.node.value else None
        return near[1] if isinstance(near, tuple) else near

    def _add(self, index: int, lead: str, value: Any) -> None:
        """`lead` is a table's key with its colon, or empty."""
        flow = self.node.flow_style
        spelled = self._spelled(value, self._neighbor(index), in_brackets=flow)
        if flow:
            self._become(self.splicer.added_in_brackets(self.node, index, lead + spelled))
        else:
            self._become(self.splicer.added_to_block(self.node, index, [(lead or "- ") + spelled]))

    def _replace(self, node: Any, value: Any) -> None:
        self._become(self.splicer.replaced(node, self._spelled(value, node, in_brackets=self.node.flow_style)))

    def _remove(self, index: int) -> None:
        self._become(self.splicer.removed(self.node, index))

    def _set_items(self, wanted: list[Any]) -> None:
        """What is added comes before what is removed, so that a block is never left empty in between."""
        had = [self._item_meaning(item) for item in self.node.value]
        if not self.kind.one_to_a_line:  # their order means nothing, so the typed one stands
            wanted = [item for item in dict.fromkeys(had) if item in wanted] + [new for new in wanted if new not in had]
        typed = {} if self.node.flow_style else {old: self.splicer.lines_of(self.node, n) for n, old in enumerate(had)}
        blanks = {index for index, item in enumerate(self.node.value) if is_blank(item)}
        unwanted: list[int] = []
        for change, start, end, first, last in reversed(SequenceMatcher(None, had, wanted, False).get_opcodes()):
            if change == "equal":
                continue
            old, new = [index for index in range(start, end) if index not in blanks], wanted[first:last]
            while old and new and had[old[0]] not in wanted and new[0] not in had:
                self._replace(self.node.value[old.pop(0)], new.pop(0))
            for item in reversed(new):
                if item in typed:  # it has moved, and takes its comment along
                    self._become(self.splicer.added_to_block(self.node, end, typed[item]))
                else:
                    self._add(end, "", item)
            unwanted = [*old, *(index + len(new) for index in unwanted)]
        for index in reversed(unwanted):
            self._remove(index)

    def _set_entries(self, wanted: dict[Any, Any]) -> None:
        def meaning(name: Any, cell: Any) -> Any:
            alone = self._meaning({name.value: cell.value})
            return alone or ((self._meaning({name.value: 1}) or [normalize(name.value)])[0], normalize(cell.value))

        had = [meaning(*pair) for pair in self.node.value]
        for index, (name, cell) in enumerate(had):
            if name in wanted and str(wanted[name]) != str(cell):
                self._replace(self.node.value[index][1], wanted[name])
        for name in wanted:
            if name not in dict(had):
                self._add(len(self.node.value), f"{spell(name)}: ", wanted[name])
        for index in reversed(range(len(had))):
            if had[index][0] not in wanted:
                self._remove(index)

    def set(self, value: Any) -> str:
        if self.missing:
            return self._add_the_key(value)
        if isinstance(self.node, yaml.SequenceNode) and isinstance(value, list):
            self._set_items(value)
        elif isinstance(self.node, yaml.MappingNode) and isinstance(value, dict):
            self._set_entries(value)
        else:
            while is_collection(self.node) and not self.node.flow_style:  # one by one, to leave the comments between
                self._remove(0)
            return self._fill(value)
        return self.splicer.text


def has_key(text: str, key: str) -> bool:
    return not _Edit(text, key, _Quoting.AS_ITS_NEIGHBORS).missing


def without_section(text: str, name: str) -> str:
    """Less one key of the top level, with all that is under it."""
    splicer = Splicer(text)
    return splicer.removed(splicer.root, splicer.root.value.index(pair_in(splicer.root, name)))


def _as_read(text: str, key: str) -> tuple[Any, ...]:
    reading = Reading(HouseFile, read_tree(Text(text)))
    is_sound = key in reading.given and key not in reading.failed
    return is_sound, reading.value.options()[key], len(reading.taken_back.get(key, ()))


def with_key(text: str, key: str, value: Any) -> str:
    """`key` is dotted, and `value` is as its kind writes it. Raises `FileError` if the text is not YAML.

    The result is read back, so that it never says what was not meant.
    """
    meant = _as_read(as_yaml({key: value}), key)
    for quoting in _Quoting:
        edit = _Edit(text, key, quoting)
        with suppress(FileError):
            if _as_read(edited := edit.set(value), key) == meant:
                return edited
    raise BadValue(CANNOT_EDIT)
