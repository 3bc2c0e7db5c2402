"""YAML as plain lists, tables and text, with the place of everything. No value is retyped: the model converts it."""

import codecs
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from tonkprint.errors import FileError, KeyPath, Place, Problem
from tonkprint.rules.kinds import Bracketed, Quoted, normalize, quoted
from tonkprint.rulesfile.yaml_slips import QUOTE_IT, RefusedYaml, lacks_a_space, place_of, syntax_problem

LARGEST_FILE = 256 * 1024
DEEPEST = 20
_BARE_LINK = re.compile(r" +#r\d+\.[\w-]{12}")
_COLON = re.compile(r"\s*:")
_CUTTING_HASH = re.compile(r" ?#| +#\d")  # only two or more spaces set off a comment, and never one like #2


class Text(NamedTuple):
    """A file's contents, in place of a path. It can name only bundled rulesets, so reading it opens no other file."""

    content: str | bytes
    name: str = "house.yaml"  # for messages, and the stem of what is built
    logo: bytes | str | None = None  # the picture that its `logo` names, or a browser's data address for it

    @property
    def file(self) -> Path:
        return Path(self.name)


@dataclass
class Tree:
    file: Path
    data: Any = None
    places: dict[KeyPath, Place] = field(default_factory=dict)
    cut_short: set[KeyPath] = field(default_factory=set)  # unquoted text that runs into a `#` that may be part of it
    run_on: set[KeyPath] = field(default_factory=set)  # unquoted text over several lines, which YAML joins into one
    no_colon: set[KeyPath] = field(default_factory=set)  # keys that stand alone in braces, as in {Ada, Ben}
    problems: list[Problem] = field(default_factory=list)

    def place(self, path: KeyPath) -> Place:
        """The place of this key or item, or else of the nearest one around it."""
        while path and path not in self.places:
            path = path[:-1]
        return self.places.get(path, Place(self.file))

    def spelled(self, key: str) -> str:
        """A key of the top level, as it was typed."""
        return next((typed for typed in self.data or () if normalize(typed) == key), key)

    def part(self, key: str) -> "Tree":
        """One section as a tree of its own, with its places in this file."""
        places = {path[1:]: place for path, place in self.places.items() if path[0] == key}
        cut_short, run_on, no_colon = (
            {path[1:] for path in paths if path[:1] == (key,)} for paths in (self.cut_short, self.run_on, self.no_colon)
        )
        return Tree(self.file, self.data[key], places, cut_short, run_on, no_colon)


def dotted(path: KeyPath) -> str:
    return ".".join(part for part in path if isinstance(part, str))


def _without_stray_tabs(line: re.Match[str]) -> str:
    """Only in an indent is a tab unclear, though PyYAML refuses it almost anywhere."""
    text = line[0].lstrip(" \t")
    indent = (
        line[0][: len(line[0]) - len(text)] if text and not text.startswith("#") else " " * (len(line[0]) - len(text))
    )
    return indent + text.replace("\t#", "  #").replace("\t", " ")


class _Composer(yaml.BaseLoader):
    depth = 0

    def __init__(self, raw: bytes) -> None:
        super().__init__(raw)
        self.buffer = re.sub(r"[^\r\n\0]+", _without_stray_tabs, self.buffer)

    def check_printable(self, data: str) -> None:
        if found := self.NON_PRINTABLE.search(data):
            line = len((data[: found.start()] + ".").splitlines()) - 1
            problem = (
                f"has the control character U+{ord(found[0]):04X}; delete it, and save the file as plain UTF-8 text"
            )
            raise RefusedYaml(problem=problem, problem_mark=yaml.Mark("", 0, line, 0, "", 0))

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if event.anchor or getattr(event, "tag", None):
            problem = f"*, & and ! start aliases and tags in YAML, which are not allowed here; {QUOTE_IT}"
            raise RefusedYaml(problem=problem, problem_mark=event.start_mark)
        if self.depth > DEEPEST:
            problem = f"this is nested more than {DEEPEST} deep; remove the extra brackets or indents"
            raise RefusedYaml(problem=problem, problem_mark=event.start_mark)
        self.depth += 1
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node


def _bytes_of(source: Path | Text, largest: int) -> bytes:
    if isinstance(source, Text):
        return source.content if isinstance(source.content, bytes) else source.content.encode(errors="surrogatepass")
    with source.open("rb") as stream:
        return stream.read(largest + 1)


def _file_of(source: Path | Text) -> Path:
    return source.file if isinstance(source, Text) else source


def _not_text(file: Path, readable: bytes) -> FileError:
    message = "has a character that is not plain UTF-8 text; save the file as UTF-8, in a plain text editor"
    return FileError([Problem(Place(file, readable.count(b"\n") + 1), "", message)])


def text_of(content: bytes, name: str = "house.yaml") -> str:
    """A file's bytes as the text that YAML reads in them. Raises `FileError`."""
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise _not_text(Path(name), content[: error.start]) from None


def _whole(source: Path | Text, largest: int) -> bytes:
    file = _file_of(source)

    def refuse(message: str) -> FileError:
        return FileError([Problem(Place(file), "", message)])

    try:
        raw = _bytes_of(source, largest)
    except OSError as error:
        raise refuse(f"cannot be read: {error.strerror}; check the path") from None
    # Text is measured in characters, so that a file which fits as UTF-16 still fits once it has been decoded.
    if len(source.content if isinstance(source, Text) else raw) > largest:
        raise refuse(f"is larger than {largest // 1024:,} KB, the most that is read; shorten it")
    return raw


def decoded(source: Path | Text) -> str:
    """Raises `FileError`."""
    return text_of(_whole(source, LARGEST_FILE), str(_file_of(source)))


def compose(source: Path | Text, largest: int = LARGEST_FILE) -> yaml.Node | None:
    file, raw = _file_of(source), _whole(source, largest)
    try:
        node: yaml.Node | None = yaml.compose(raw, _Composer)
    except yaml.MarkedYAMLError as error:
        raise FileError([syntax_problem(file, error)]) from None
    except yaml.reader.ReaderError as error:
        raise _not_text(file, raw[: error.position]) from None
    except (ValueError, OverflowError):  # PyYAML's answer to an escape such as "\U99999999"
        message = "has a backslash code that is no character; use single quotes around that text"
        raise FileError([Problem(Place(file), "", message)]) from None
    return node


def _convert(tree: Tree, node: Any, path: KeyPath) -> Any:
    if isinstance(node, yaml.ScalarNode):
        start: Any = node.start_mark
        end: Any = node.end_mark
        if node.style is None and _CUTTING_HASH.match(end.buffer, end.pointer):
            tree.cut_short.add(path)
        if node.style is None and not node.value and _BARE_LINK.match(end.buffer, end.pointer):
            message = "the # makes a comment of this link; put it in quotes"
            tree.problems.append(Problem(place_of(tree.file, start), dotted(path), message))
        if node.style is None and end.line > start.line:
            tree.run_on.add(path)
            if re.search(r"\n\s*-", end.buffer[start.pointer : end.pointer]):
                message = "the lines here would be joined into one; line their dashes up, each with a space after it"
                tree.problems.append(Problem(place_of(tree.file, start), dotted(path), message))
        is_item = bool(path) and isinstance(path[-1], int)  # in a list of names, Null is a name
        blank = ("", "~") if is_item else ("", "~", "null", "Null", "NULL")
        if node.style in ("'", '"'):
            return Quoted(node.value)
        return None if node.style is None and node.value in blank else node.value
    if isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            tree.places[*path, index] = place_of(tree.file, item.start_mark)
        items = [_convert(tree, item, (*path, index)) for index, item in enumerate(node.value)]
        return Bracketed(items) if node.flow_style else items
    table: dict[str, Any] = {}
    for key_node, value_node in node.value:
        key, place = key_node.value, place_of(tree.file, key_node.start_mark)
        if not isinstance(key, str):
            message = f"a bracket stands where a key should be; {QUOTE_IT}"
        elif key in table:
            message = (
                f"{quoted(key)} is given twice, on lines {tree.places[*path, key].line} and {place.line}; keep one"
            )
        elif key.startswith("\u00a0"):
            message = "this line is indented with no-break spaces, as pasted from a web page; retype the indent"
        elif ":" in key and value_node.value == "" and not key_node.style:
            message = lacks_a_space(key)
        else:
            tree.places[*path, key] = place
            if not _COLON.match(key_node.end_mark.buffer, key_node.end_mark.pointer):
                tree.no_colon.add((*path, key))
            table[Quoted(key) if key_node.style else key] = _convert(tree, value_node, (*path, key))
            continue
        tree.problems.append(Problem(place, dotted(path), message))
    return table


def read_tree(source: Path | Text, largest: int = LARGEST_FILE) -> Tree:
    """Raises `FileError` if the file cannot be read as YAML at all."""
    tree, node = Tree(_file_of(source)), compose(source, largest)
    if node is not None:
        tree.data = _convert(tree, node, ())
    return tree
