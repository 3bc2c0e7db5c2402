"""A section of a file as a frozen value, and what each of its options declares about itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo

from tonkprint.rules.kinds import Kind
from tonkprint.rules.topics import Topic


class Need(NamedTuple):
    """What must be true of the rest of the rules for an option to have any effect."""

    met: Callable[[Any], object]
    otherwise: str  # the reason for a warning, with the rules as its format's first argument


@dataclass(frozen=True)
class _Declared:
    topic: Topic | None
    needs: tuple[Need, ...]


class Option(NamedTuple):
    key: str  # dotted, as in `drop.when`
    kind: Kind
    default: Any
    description: str
    topic: Topic | None  # none for what is no rule, such as a title
    needs: tuple[Need, ...]

    def why_no_effect(self, rules: "Section") -> str:
        return next((need.otherwise.format(rules) for need in self.needs if not need.met(rules)), "")


def option(default: Any, description: str, topic: Topic | None = None, *needs: Need) -> Any:
    field: Any = Field(default=default, description=description)
    field.metadata.append(_Declared(topic, needs))
    return field


def kind_of(field: FieldInfo) -> Kind | None:
    return next((mark for mark in field.metadata if isinstance(mark, Kind)), None)


def section_of(field: FieldInfo) -> "type[Section] | None":
    return type(field.default) if isinstance(field.default, Section) else None


def walk(model: "type[Section]", path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], FieldInfo]]:
    """Every key of a model, each section before what is in it."""
    for name, field in model.model_fields.items():
        yield (*path, name), field
        if section := section_of(field):
            yield from walk(section, (*path, name))


@cache
def options_of(model: "type[Section]") -> dict[str, Option]:
    found = {}
    for path, field in walk(model):
        if kind := kind_of(field):
            declared = next(mark for mark in field.metadata if isinstance(mark, _Declared))
            key = ".".join(path)
            found[key] = Option(key, kind, field.default, field.description or "", declared.topic, declared.needs)
    return found


def nested(by_key: Mapping[str, Any]) -> dict[str, Any]:
    """`{"drop.when": x}` as `{"drop": {"when": x}}`."""
    tree: dict[str, Any] = {}
    for key, value in by_key.items():
        *sections, name = key.split(".")
        branch = tree
        for section in sections:
            branch = branch.setdefault(section, {})
        branch[name] = value
    return tree


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def options(self) -> dict[str, Any]:
        """Every option's value, by dotted key."""
        flat: dict[str, Any] = {}
        for name, value in self:
            if isinstance(value, Section):
                flat.update({f"{name}.{key}": inner for key, inner in value.options().items()})
            else:
                flat[name] = value
        return flat

    def departures(self, base: Self) -> dict[str, Any]:
        """The options that differ from `base`, by dotted key."""
        usual = base.options()
        return {key: value for key, value in self.options().items() if value != usual[key]}

    def written(self, keys: Iterable[str] | None = None) -> dict[str, Any]:
        """These options, or all of them, as they would be typed."""
        declared, values = options_of(type(self)), self.options()
        return {key: declared[key].kind.write(values[key]) for key in (declared if keys is None else keys)}

    def changed(self, typed: Mapping[str, Any]) -> Self:
        """A copy with options replaced by dotted key. Keys and values are checked as they are in a file."""
        return self._under(self.model_validate(nested(typed)))

    def _under(self, top: Self) -> Self:
        update = {name: getattr(top, name) for name in top.model_fields_set}
        for name, value in update.items():
            if isinstance(value, Section):
                update[name] = getattr(self, name)._under(value)
        return self.model_copy(update=update)
