"""Setting one key in a rules file's text, and leaving the rest, comments too, as it was typed."""

from collections.abc import Sequence
from typing import Any

import yaml

from tonkprint.rules.kinds import normalize
from tonkprint.rules.section import nested
from tonkprint.rulesfile.writing import spell
from tonkprint.rulesfile.yamltree import Text, compose


def _end_of(node: Any, text: str) -> int:
    """YAML counts the comments and blank lines after a block as part of it."""
    if not isinstance(node, yaml.ScalarNode) and not node.flow_style:
        last = node.value[-1]
        return _end_of(last[1] if isinstance(node, yaml.MappingNode) else last, text)
    return len(text[: node.end_mark.index].rstrip())


def _as_lines(path: Sequence[str], value: Any, indent: int) -> str:
    *sections, key = path
    lines = [f"{' ' * (indent + 2 * depth)}{section}:" for depth, section in enumerate(sections)]
    return "\n".join([*lines, f"{' ' * (indent + 2 * len(sections))}{key}: {spell(value)}"])


def _added(text: str, section: Any, path: Sequence[str], value: Any) -> str:
    if section.flow_style:
        start, pair = section.start_mark.index + 1, spell(nested({".".join(path): value}))[1:-1]
        return f"{text[:start]}{pair}{', ' if section.value else ''}{text[start:]}"
    end = text.index("\n", _end_of(section, text))
    return f"{text[:end]}\n{_as_lines(path, value, section.value[0][0].start_mark.column)}{text[end:]}"


def with_key(typed: str, key: str, value: Any) -> str:
    """`key` is dotted, and `value` is as its kind writes it. Raises `FileError` if the text is not YAML."""
    text, path = typed.removeprefix("\ufeff").replace("\r\n", "\n").rstrip("\n") + "\n", key.split(".")
    section: Any = compose(Text(text))
    if not isinstance(section, yaml.MappingNode):
        return f"{text}{_as_lines(path, value, 0)}\n".lstrip("\n")
    while True:
        found = next((pair for pair in section.value if normalize(str(pair[0].value)) == path[0]), None)
        if found is None:
            return _added(text, section, path, value)
        (name, section), path = found, path[1:]
        if not path or not isinstance(section, yaml.MappingNode):
            written = spell(nested({".".join(path): value}) if path else value)
            return f"{text[: name.end_mark.index]}: {written}{text[_end_of(section, text) :]}"
