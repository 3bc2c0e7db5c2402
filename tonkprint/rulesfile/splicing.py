"""Cutting and inserting in YAML text at the places of its nodes, so that every other character stays."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from tonkprint.rules.kinds import normalize
from tonkprint.rulesfile.yamltree import Text, compose

_REST_OF_LINE = re.compile(r"[^\r\n]*")
_NEWLINE = re.compile(r"\r\n|\n|\r")
_GAP = r"(?:\s|#[^\r\n]*+)*+"  # spaces and comments
_COMMA, _COLON = re.compile(f"{_GAP},"), re.compile(f"{_GAP}:")
_NOTHING_MORE = re.compile(r"[ \t]*(?:#[^\r\n]*)?(?![^\r\n])")
_USUAL_INDENT = 2


def is_collection(node: Any) -> bool:
    return not isinstance(node, yaml.ScalarNode)


def is_blank(node: Any) -> bool:
    """A key with nothing after its colon."""
    return bool(node.start_mark.index == node.end_mark.index)


def pair_in(section: Any, name: str) -> Any:
    """The key and value under this name, however it is spelled, or none."""
    pairs = section.value if isinstance(section, yaml.MappingNode) else ()
    return next((pair for pair in pairs if normalize(str(pair[0].value)) == name), None)


def _head(entry: Any) -> Any:
    """An entry is a list's item, or a table's key and value."""
    return entry[0] if isinstance(entry, tuple) else entry


def _tail(entry: Any) -> Any:
    return entry[1] if isinstance(entry, tuple) else entry


class Splicer:
    """Each change gives a new text, in which the old nodes have no meaning."""

    def __init__(self, text: str) -> None:
        self.text = text
        unshifted = text.replace("\t#", " #")  # the composer would widen these, and shift the rest
        self.root: Any = compose(Text(unshifted), len(text))
        self.newline = found[0] if (found := _NEWLINE.search(text)) else "\n"

    @property
    def indent(self) -> int:
        """How far this file indents a section."""
        pairs = self.root.value if isinstance(self.root, yaml.MappingNode) else ()
        blocks = (pair for pair in pairs if isinstance(pair[1], yaml.MappingNode) and not pair[1].flow_style)
        return next((int(block.start_mark.column - key.start_mark.column) for key, block in blocks), _USUAL_INDENT)

    def _splice(self, start: int, end: int, new: str = "") -> str:
        return self.text[:start] + new + self.text[end:]

    def _line_start(self, index: int) -> int:
        return max(*(self.text.rfind(sign, 0, index) for sign in "\r\n"), self.text.startswith("\ufeff") - 1) + 1

    def _line_end(self, index: int) -> int:
        rest = _REST_OF_LINE.match(self.text, index)
        return rest.end() if rest else index

    def _next_line(self, index: int) -> int:
        found = _NEWLINE.search(self.text, index)
        return found.end() if found else len(self.text)

    def _end(self, node: Any) -> int:
        """YAML counts the comments and blank lines after a block as part of it."""
        if is_collection(node) and not node.flow_style:
            return self._end(_tail(node.value[-1]))
        return len(self.text[: node.end_mark.index].rstrip(" \t\r\n"))

    def _first_line(self, block: Any, index: int) -> int:
        """Where an entry's lines start. An item may stand below its dash."""
        start = self._line_start(_head(block.value[index]).start_mark.index)
        while isinstance(block, yaml.SequenceNode) and start and not self.text[start:].lstrip(" ").startswith("-"):
            start = self._line_start(start - 1)
        return start

    def _below(self, index: int, lines: Sequence[str], column: int, *, past_comments: bool = False) -> str:
        """`past_comments` passes over those that are indented further, and so belong to what is above them."""
        end = self._line_end(index)
        deeper = re.compile(rf"(?:(?:\r\n|\n|\r) {{{column + 1},}}#[^\r\n]*)*").match(self.text, end)
        end = deeper.end() if deeper and past_comments else end
        return self._splice(end, end, "".join(f"{self.newline}{' ' * column}{line}" for line in lines))

    def _has_own_line(self, start: int, end: int) -> bool:
        return not self.text[self._line_start(start) : start].strip() and bool(_NOTHING_MORE.match(self.text, end))

    def replaced(self, node: Any, spelled: str) -> str:
        start, end = node.start_mark.index, self._end(node)
        if is_blank(node):
            return self._splice(start, start, f" {spelled}" if self.text[start - 1] in ":-" else f": {spelled}")
        if getattr(node, "style", None) in ("|", ">"):
            spelled += self.text[start : min(self._line_end(start), end)].lstrip("|>+-0123456789")  # its comment
        return self._splice(start, end, spelled)

    def under(self, key: Any, lines: Sequence[str]) -> str:
        """For a key that has nothing after its colon."""
        colon = _COLON.match(self.text, key.end_mark.index)
        return self._below(colon.end() if colon else key.end_mark.index, lines, key.start_mark.column + self.indent)

    def at_the_end(self, lines: Sequence[str]) -> str:
        """For a file that has no keys yet."""
        text = self.text if self.root is None else self._splice(self.root.start_mark.index, self.root.end_mark.index)
        gap = self.newline if text.removeprefix("\ufeff")[-1:] not in "\r\n" else ""
        return text + gap + "".join(line + self.newline for line in lines)

    def lines_of(self, block: Any, index: int) -> list[str]:
        """An entry of a block as it is typed, with its comment, and less the block's indent."""
        typed = self.text[self._first_line(block, index) : self._line_end(self._end(_tail(block.value[index])))]
        return [line[block.start_mark.column :] for line in _NEWLINE.split(typed)]

    def added_to_block(self, block: Any, index: int, lines: Sequence[str]) -> str:
        column = block.start_mark.column
        if index:
            return self._below(self._end(_tail(block.value[index - 1])), lines, column, past_comments=True)
        start = self._first_line(block, 0)
        return self._splice(start, start, "".join(f"{' ' * column}{line}{self.newline}" for line in lines))

    def added_in_brackets(self, brackets: Any, index: int, spelled: str) -> str:
        if not brackets.value:
            return self._splice(brackets.start_mark.index + 1, brackets.start_mark.index + 1, spelled)
        neighbor = brackets.value[min(index, len(brackets.value) - 1)]
        start, end = _head(neighbor).start_mark.index, self._end(_tail(neighbor))
        comma = _COMMA.match(self.text, end)
        own_line = self._has_own_line(start, comma.end() if comma else end)
        margin = self.newline + " " * _head(neighbor).start_mark.column
        if index < len(brackets.value):
            return self._splice(start, start, f"{spelled},{margin if own_line else ' '}")
        if not own_line:
            return self._splice(end, end, f", {spelled}")
        line_end = self._line_end(comma.end() if comma else end)
        rest = self.text[end:line_end]
        return self._splice(end, line_end, f"{rest}{margin}{spelled}," if comma else f",{rest}{margin}{spelled}")

    def removed(self, collection: Any, index: int) -> str:
        """An entry that has its lines to itself takes them along, with the comment at their end."""
        entry = collection.value[index]
        start, end = _head(entry).start_mark.index, self._end(_tail(entry))
        if not collection.flow_style:
            return self._splice(self._first_line(collection, index), self._next_line(end))
        comma = _COMMA.match(self.text, end)
        if comma and comma[0].strip(" \t") != ",":  # it is on a later line
            return self.text[:start] + self.text[end : comma.end() - 1] + self.text[comma.end() :]
        end = comma.end() if comma else end
        if self._has_own_line(start, end):
            return self._splice(self._line_start(start), self._next_line(end))
        if comma and not _NOTHING_MORE.match(self.text, end):
            return self._splice(start, len(self.text) - len(self.text[end:].lstrip(" \t")))
        before = self.text[self._line_start(start) : start]
        kept = before.rstrip(" \t") if comma else re.sub(r",[ \t]*$", "", before)
        return self._splice(start - len(before) + len(kept), end)
