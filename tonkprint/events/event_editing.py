"""Changing the day's record in place, so that all else in it stays as it was typed."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from tonkprint.events.event_writing import FlowEntries, after_the_rounds, table_entries
from tonkprint.events.tournament import Slip, Tournament
from tonkprint.events.typed_seats import has_a_figure
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link import standing_alone
from tonkprint.rulesfile.splicing import Splicer, is_collection, pair_in
from tonkprint.rulesfile.writing import spell
from tonkprint.rulesfile.yamltree import Text, read_tree


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def _scalars(node: Any) -> Iterator[Any]:
    if not is_collection(node):
        yield node
        return
    for entry in node.value:
        for part in entry if isinstance(entry, tuple) else [entry]:
            yield from _scalars(part)


def _leans_on_other_rounds(table: Any, slip: Slip) -> bool:
    """`Ada 7` is read by who else plays, which is about to change."""
    clear = {one.value.casefold() for one in _scalars(table) if one.style or not has_a_figure(one.value)}
    return any(name.casefold() not in clear for name in slip)


class _Record(Splicer):
    def node_at(self, key: str) -> Any:
        pair = pair_in(self.root, key)
        return pair and pair[1]

    def _comments(self, node: Any, end: int, names: Mapping[str, str]) -> dict[str, list[str]]:
        """Those inside a collection, each under the name on its line if that is one of `names`, or else under ""."""
        scalars, found = list(_scalars(node)), dict[str, list[str]]()
        starts = [node.start_mark.index, *(scalar.end_mark.index for scalar in scalars)]
        for start, stop in zip(starts, [*(scalar.start_mark.index for scalar in scalars), end], strict=True):
            for comment in re.compile(r"#[^\r\n]*").finditer(self.text, start, stop):
                line = range(self._line_start(comment.start()), comment.start())
                owners = [one.value for one in scalars if one.start_mark.index in line and one.value in names]
                found.setdefault(owners[-1] if owners else "", []).append(comment[0])
        return found

    def rewritten(self, node: Any, entries: FlowEntries) -> _Splice:
        """A collection with other entries, and all of its comments."""
        start, is_block = node.start_mark.index, is_collection(node) and not node.flow_style
        if not is_collection(node):
            return _Splice(start, node.end_mark.index, f"{'' if node.end_mark.index > start else ' '}{entries}")
        end = self._line_end(self._end(node) - 1) if is_block else self._end(node)
        comments, column = self._comments(node, end, entries.spelled), node.start_mark.column
        if is_block and entries.spelled and isinstance(node, yaml.MappingNode) == (entries.brackets == "{}"):
            dash, comma, opening, closing = "- " * (entries.brackets == "[]"), "", [], []
        elif comments or is_block:
            # A block list may stand level with its key, where brackets may not.
            dash, comma, opening, closing = "   ", ",", [f" {entries.brackets[0]}"], [f" {entries.brackets[1]}"]
        else:
            return _Splice(start, end, str(entries))
        lines = [
            "  ".join([f"{dash}{spelled.rstrip() if not comma else spelled}{comma}", *comments.get(name, [])])
            for name, spelled in entries.spelled.items()
        ]
        body = [*opening, *lines, *closing] if len(comments) > ("" in comments) or not comma else [f" {entries}"]
        return _Splice(start, end, (self.newline + " " * column).join([*comments.get("", []), *body]))

    def extended(self, tables: Any, added: list[FlowEntries]) -> _Splice:
        end = self._end(tables.value[-1])
        if tables.flow_style:
            return _Splice(end, end, "".join(f", {table}" for table in added))
        end, margin = self._line_end(end - 1), self.newline + " " * tables.start_mark.column
        return _Splice(end, end, "".join(f"{margin}- {table}" for table in added))

    def dropped(self, table: Any) -> _Splice | None:
        """For a table that has a line to itself, and no comment."""
        start, end = self._line_start(table.start_mark.index), self._next_line(self._end(table) - 1)
        return _Splice(start, end, "") if re.fullmatch(r" *- *\{[^#\r\n]*\}\s*", self.text[start:end]) else None

    def spliced(self, splices: list[_Splice]) -> str:
        text = self.text
        for start, end, new in sorted(splices, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def with_key(self, key: str, entries: FlowEntries) -> str:
        if node := self.node_at(key):
            return self.spliced([self.rewritten(node, entries)])
        if self.root.flow_style:
            return self.added_in_brackets(self.root, len(self.root.value), f"{key}: {entries}")
        return self.added_to_block(self.root, len(self.root.value), [f"{key}: {entries}"])


def carrying_its_rules(text: str, house: House) -> str:
    """With the rules themselves in place of their path."""
    record = _Record(text)
    return record.replaced(record.node_at("rules"), spell(read_tree(Text(standing_alone(house))).data))


def edited(text: str, before: Tournament, after: Tournament) -> str:
    """`text` is the record of `before`. Only the tables and keys that differ are written anew."""
    record, splices = _Record(text), []
    for node, old, new in zip(record.node_at("rounds").value, before.rounds, after.rounds, strict=True):
        for place, table in enumerate(node.value):
            was, slip = (slips[place] if place < len(slips) else {} for slips in (old, new))
            if list(was.items()) != list(slip.items()) or _leans_on_other_rounds(table, slip):
                gone = record.dropped(table) if place >= len(new) else None
                splices.append(gone or record.rewritten(table, table_entries(slip, after)))
        if added := new[len(node.value) :]:
            splices.append(record.extended(node, [table_entries(slip, after) for slip in added]))
    text, earlier = record.spliced(splices), after_the_rounds(before)
    for key, entries in after_the_rounds(after).items():
        if str(entries) != str(earlier[key]):
            text = _Record(text).with_key(key, entries)
    return text
