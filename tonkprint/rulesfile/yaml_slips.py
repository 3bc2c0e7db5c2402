"""What is wrong with text that is not sound YAML, in words for whoever typed it."""

import re
from pathlib import Path
from typing import Any

import yaml

from tonkprint.errors import Place, Problem
from tonkprint.rules.kinds import CURLY_QUOTES, RETYPE_QUOTES, quoted

QUOTE_IT = "if this is text, put it in quotes"
_PASTED_SPACE = re.compile(r"(?m)(?:^ *-?|:)\u00a0")


class RefusedYaml(yaml.MarkedYAMLError):
    """Sound YAML that a rules file may not use."""


def lacks_a_space(typed: str) -> str:
    """For a key and its value that YAML has taken for one piece of text."""
    if ":\u00a0" in typed:
        return f"{quoted(typed)} has a no-break space after its colon, as pasted from a web page; retype that space"
    return f"{quoted(typed)} lacks a space after its colon; write {typed[:40].replace(':', ': ', 1)}"


def place_of(file: Path, mark: Any) -> Place:
    return Place(file, mark.line + 1, mark.column + 1)


def syntax_problem(file: Path, error: yaml.MarkedYAMLError) -> Problem:
    said, context = error.problem or "", error.context or ""
    unclosed = "quoted scalar" in context or "flow" in context or "simple key" in context
    mark: Any = error.context_mark if unclosed and error.context_mark else error.problem_mark
    line = (mark.buffer[mark.pointer - mark.column :].splitlines() or [""])[0]
    if isinstance(error, RefusedYaml):
        message = said
    elif "\\t" in said:
        message = "YAML does not allow a tab here; use spaces"
    elif line.startswith("```"):
        message = "``` is left over from where this was copied; delete the lines that start with it"
    elif pasted := _PASTED_SPACE.search(mark.buffer, 0, mark.pointer - mark.column + len(line)):
        message = "this line has a no-break space, as pasted from a web page; retype its spaces"
        return Problem(Place(file, mark.buffer.count("\n", 0, pasted.end()) + 1), "", message)
    elif "mapping values" in said and line.count(":") > 1:
        fix = RETYPE_QUOTES if line.partition(":")[2].strip().startswith(CURLY_QUOTES) else "put the text in quotes"
        message = f"a second colon on this line starts another key; {fix}"
    elif "mapping values" in said:
        message = "this key does not line up with the line above, or that line lacks its colon or the space after it"
    elif "escape" in said:
        message = "a backslash is special inside double quotes; use single quotes"
    elif "quoted scalar" in context:
        message = "this quote is never closed; add the closing quote"
    elif "flow" in context:
        message = f"a bracket here is not closed, or a comma is missing; mend it or, {QUOTE_IT}"
    elif "simple key" in context:
        message = "this line is not `key: value`; add the colon and a space after it, or start the line with `- `"
    elif "single document" in context:
        message = "`---` starts a second document; delete this line"
    elif ("block" in said and "start" in said) or "found '-'" in said or "found '?'" in said:
        message = "this line does not line up with those above it; indent the lines of one section alike"
    else:
        message = f"YAML takes a sign here for punctuation ({said}); {QUOTE_IT}"
    return Problem(place_of(file, mark), "", message)
