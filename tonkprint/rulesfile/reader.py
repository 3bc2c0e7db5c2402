"""Fitting a YAML tree to a model: keys as people spell them, and every problem with its place."""

from difflib import get_close_matches
from typing import Any, Generic, TypeVar, get_args

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from tonkprint.errors import FileError, KeyPath, Place, Problem
from tonkprint.rules.card_kinds import VALUES
from tonkprint.rules.kinds import CURLY_QUOTES, RETYPE_QUOTES, BadValue, normalize, quoted
from tonkprint.rules.model import Rules
from tonkprint.rules.section import Section, kind_of, section_of, walk
from tonkprint.rulesfile.table_talk import in_table_talk
from tonkprint.rulesfile.yaml_slips import lacks_a_space
from tonkprint.rulesfile.yamltree import Tree, dotted

Model = TypeVar("Model", bound=Section)
Part = TypeVar("Part", bound=Section)
MOST_EXAMPLES = 50
USUAL = "usual"  # for a card's value: it takes back what a base file said
_MOST_GUESSES = 50  # looking for what was meant is slow, and a file with more wrong keys is not a rules file
_OTHER_NAMES = {"knock": "drop", "wilds": "wild", "stakes": "stake", "bet": "stake", "ante": "stake", "name": "title"}


def cut_short(text: object) -> str:
    curly = str(text).startswith(CURLY_QUOTES)
    fix = RETYPE_QUOTES if curly else "put it in quotes (or, for a real comment, put two spaces before the #)"
    return f"the # starts a comment, which would cut this text short; {fix}"


class Reading(Generic[Model]):
    """A file's values, less those that could not be read, so that the rest can still be checked."""

    def __init__(self, model: type[Model], tree: Tree) -> None:
        self.file = tree.file
        self.problems = list(tree.problems)
        self.given: list[str] = []  # the dotted keys that were read
        self.failed: set[str] = set()
        self.taken_back: dict[str, list[str]] = {}  # for a table of values, the ranks that are `usual`, as typed
        self.tree = tree
        self._typed: dict[KeyPath, KeyPath] = {}  # each clean path, as it was spelled
        self.value: Model = self._section(model, tree.data, (), (), model)

    def place(self, path: KeyPath) -> Place:
        known = next(length for length in range(len(path), -1, -1) if path[:length] in self._typed or not length)
        return self.tree.place(self._typed.get(path[:known], ()) + path[known:])

    def _complain(self, path: KeyPath, message: str, at: KeyPath | None = None) -> None:
        self.failed.add(dotted(path))
        self.problems.append(Problem(self.place(path) if at is None else self.tree.place(at), dotted(path), message))

    def _section(self, model: type[Part], data: Any, path: KeyPath, typed: KeyPath, root: type[Section]) -> Part:
        values: dict[str, Any] = {}
        if data is not None and not isinstance(data, dict):
            self._complain(path, self._not_a_section(model, data))
        for key, value in data.items() if isinstance(data, dict) else ():
            name = normalize(key)
            here, spelled = (*path, name), (*typed, key)
            if name not in model.model_fields:
                self._complain((*path, key[:40]), self._unknown(name, model, root), spelled)
            elif here in self._typed:
                lines = f"{self.place(here).line} and {self.tree.place(spelled).line}"
                self._complain(here, f"is given twice, on lines {lines}; keep one", spelled)
            else:
                self._typed[here] = spelled
                values[name] = self._field(model.model_fields[name], value, here, spelled, root)
        return self._validated(model, values, path)

    def _field(self, field: FieldInfo, value: Any, path: KeyPath, typed: KeyPath, root: type[Section]) -> Any:
        if section := section_of(field):
            return self._section(section, value, path, typed, root)
        kind = kind_of(field)
        if kind is None:
            return self._examples(get_args(field.annotation)[0], value, path, typed)
        if kind.one_to_a_line and typed in self.tree.run_on:
            self._complain(path, "these lines would be joined into one; start each with a dash and a space")
        entries = enumerate(value) if isinstance(value, list) else value.items() if isinstance(value, dict) else None
        for spot, text in [(typed, value)] if entries is None else (((*typed, key), item) for key, item in entries):
            if kind.free_text and spot in self.tree.cut_short:
                self._complain(path, cut_short(text), spot)
        if kind is VALUES and isinstance(value, dict):
            ranks = self.taken_back[dotted(path)] = [rank for rank in value if normalize(str(value[rank])) == USUAL]
            return value | dict.fromkeys(ranks, 0)  # so that the ranks are checked with the rest
        return in_table_talk(dotted(path), value) if issubclass(root, Rules) else value

    def _examples(self, model: type[Any], value: Any, path: KeyPath, typed: KeyPath) -> tuple[Section, ...]:
        if value is not None and not isinstance(value, list):
            self._complain(path, "takes a list; start each example with a dash")
        elif value and len(value) > MOST_EXAMPLES:
            self._complain(path, f"has {len(value):,} examples; keep it to {MOST_EXAMPLES}")
        elif value:
            return tuple(self._section(model, item, (*path, n), (*typed, n), model) for n, item in enumerate(value))
        return ()

    def _validated(self, model: type[Part], values: dict[str, Any], path: KeyPath) -> Part:
        read = None
        while read is None:
            try:
                read = model.model_validate(values)
            except ValidationError as invalid:
                for error in invalid.errors():
                    bad = error["ctx"]["error"]
                    name = str(error["loc"][0]) if error["loc"] else bad.at
                    if error["loc"]:
                        self._bad_value((*path, name), bad)
                    else:  # two keys of the section disagree
                        lines = " and ".join(str(self.place((*path, key)).line) for key in (bad.clash, name))
                        self._complain((*path, name), f"{bad} (lines {lines})")
                    del values[name]
        leaves = [name for name in read.model_fields_set if not section_of(model.model_fields[name])]
        self.given += [dotted((*path, name)) for name in sorted(leaves)]
        return read

    def _bad_value(self, path: KeyPath, bad: BadValue) -> None:
        message, typed = str(bad), self._typed[path]
        at = typed if bad.at is None else (*typed, bad.at)
        if bad.clash is not None:
            message += f" (lines {self.tree.place((*typed, bad.clash)).line} and {self.tree.place(at).line})"
        self._complain(path, message, at)

    @staticmethod
    def _not_a_section(model: type[Section], data: Any) -> str:
        if isinstance(data, str) and ":" in data:
            return lacks_a_space(data)
        first, second, *_ = model.model_fields
        found = "a list; remove the dashes, and write" if isinstance(data, list) else f"just {quoted(data)}; write"
        return f"should hold keys, not {found} lines such as `{first}: …` and `{second}: …`"

    def _unknown(self, name: str, model: type[Section], root: type[Section]) -> str:
        if len(self.problems) > _MOST_GUESSES:
            return "is not a key"
        if name == "log":
            return (
                "belongs in a night file, which `tonkprint score` and `tonkprint season` read; give the rules file here"
            )
        if name == "rounds":
            return "belongs in an event file, which `tonkprint standings` and `tonkprint reseat` read"
        name, here = _OTHER_NAMES.get(name, name[:40]), list(model.model_fields)
        paths = [path for path, _ in walk(root)]
        exact = [path for path in paths if name in (path[-1], ".".join(path), "_".join(path))]
        if name in here or (not exact and get_close_matches(name, here, 1)):
            return f"is not a key; did you mean `{get_close_matches(name, here, 1)[0]}`?"
        near = get_close_matches(name, [path[-1] for path in paths], 1, 0.7)
        if meant := exact or [path for path in paths if path[-1] in near]:
            self.failed.update(map(dotted, meant))
            homes = [
                f"`{dotted(path)}` (write `{path[-1]}:` indented under `{path[-2]}:`)"
                if len(path) > 1
                else f"`{path[0]}` (at the top level, with no indent)"
                for path in meant[:2]
            ]
            return f"is not a key here; did you mean {' or '.join(homes)}?"
        return f"is not a key; the keys here are {', '.join(here)}"


def read_soundly(model: type[Model], tree: Tree) -> Reading[Model]:
    """Raises `FileError` unless every value could be read."""
    reading = Reading(model, tree)
    if reading.problems:
        raise FileError(reading.problems)
    return reading
