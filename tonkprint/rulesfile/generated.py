"""What is generated from the model: the JSON Schema, the starter file and the option reference."""

import json
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from tonkprint.referee.script import Script
from tonkprint.rules.card_kinds import VALUES
from tonkprint.rules.kinds import Kind, words_schema
from tonkprint.rules.model import Rules
from tonkprint.rules.section import Section, kind_of, section_of, walk
from tonkprint.rulesfile.house import Front, HouseFile
from tonkprint.rulesfile.reader import USUAL
from tonkprint.rulesfile.writing import spell

SCHEMA_FILE = "rules.schema.json"
_WIDTH = 100


def _takes(kind: Kind) -> str:
    return f"{kind.takes}; `{USUAL}` takes back the base's value" if kind is VALUES else kind.takes


def _tidy(schema: Any, model: type[Section]) -> None:
    """Defaults are given as they would be typed, and a section may be left empty."""
    schema["type"] = ["object", "null"]
    for name, field in model.model_fields.items():
        entry = schema["properties"][name]
        entry.pop("default", None)
        entry.pop("title", None)
        if kind := kind_of(field):
            entry["description"] += f" Takes {_takes(kind)}. Default: {spell(kind.write(field.default))}."
        if kind is VALUES:
            entry["additionalProperties"] = {"anyOf": [entry["additionalProperties"], *words_schema([USUAL])]}


def schema() -> str:
    whole = HouseFile.model_json_schema()
    _tidy(whole, HouseFile)

    sections: list[type[Section]] = [
        section for root in (HouseFile, Script) for _, field in walk(root) if (section := section_of(field))
    ]
    sections.append(Script)
    for model in sections:
        _tidy(whole["$defs"][model.__name__], model)
    whole["properties"]["examples"]["type"] = ["array", "null"]
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(head | whole | {"title": "tonkprint rules file"}, indent=2, ensure_ascii=False) + "\n"


def _starter_lines(
    model: type[Section], values: Mapping[str, Any], answers: Mapping[str, Any], path: str = ""
) -> Iterator[str]:
    indent = "  " * path.count(".")

    def answered(name: str) -> bool:
        return any(f"{key}.".startswith(f"{path}{name}.") for key in answers)

    for name in sorted(model.model_fields, key=lambda name: not answered(name)):
        field, key = model.model_fields[name], path + name
        if section := section_of(field):
            # The heading is live even with nothing under it, so that any one line works when its # is removed.
            gap = [] if path else [""]
            yield from gap
            yield f"{indent}{name}:"
            yield from _starter_lines(section, values, answers, f"{key}.")
            yield from gap
        elif key in answers:
            yield f"{indent}{name}: {spell(answers[key])}"
        elif kind := kind_of(field):
            about = f"{field.description} Takes {_takes(kind)}.".replace("`", "")
            yield from textwrap.wrap(about, _WIDTH, initial_indent=f"{indent}## ", subsequent_indent=f"{indent}## ")
            yield f"{indent}# {name}: {spell(values[key])}"


def starter(base: Rules, answers: Mapping[str, Any], schema_address: str) -> str:
    """`answers` are by dotted key, as typed. Every other option follows as a comment, with its value in `base`."""
    lines = [
        f"# yaml-language-server: $schema={schema_address}",
        "## House rules for tonkprint. To change an option, delete the “# ” before it and edit its value.",
        "",
        *_starter_lines(HouseFile, Front().written() | base.written(), answers),
    ]
    return "\n".join(lines).replace("\n\n\n", "\n\n").rstrip() + "\n"


def option_table(model: type[Section], *, defaults: bool = True) -> str:
    """Markdown, with a row for each key."""
    rows = [["Key", "Default", "Takes", "Meaning"], ["---"] * 4]
    for path, field in walk(model):
        if not section_of(field):
            kind = kind_of(field)
            takes = _takes(kind) if kind else "a list of [scripted hands](checking.md#scripted-hands)"
            default = spell(kind.write(field.default)) if kind else "[]"
            rows.append([f"`{'.'.join(path)}`", f"`{default}`", takes, field.description or ""])
    if not defaults:
        rows = [[key, *rest] for key, _, *rest in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
