"""A script as YAML: a file of its own, or one more of a rules file's `examples`."""

from typing import Any

import yaml

from tonkprint.errors import TonkprintError
from tonkprint.rules.kinds import normalize
from tonkprint.rulesfile.splicing import Splicer, is_blank
from tonkprint.rulesfile.writing import spell
from tonkprint.wording.clashes import CANNOT_EDIT


def as_text(script: dict[str, Any]) -> str:
    lines = []
    for key, value in script.items():
        if key == "hands":
            lines += ["hands:", *(f"  {spell(name)}: {spell(cards)}" for name, cards in value.items())]
        elif key == "moves":
            lines += ["moves:", *(f"  - {spell(move)}" for move in value)]
        else:
            lines.append(f"{key}: {spell(value)}")
    return "".join(f"{line}\n" for line in lines)


def with_example(text: str, script: dict[str, Any]) -> str:
    """A rules file with one more of its `examples`, and all else as it was typed. No hand is added twice."""
    first, *rest = as_text(script).splitlines()
    item, splicer = [f"- {first}", *(f"  {line}" for line in rest)], Splicer(text)
    whole, root = ["examples:", *(" " * splicer.indent + line for line in item)], splicer.root
    if not isinstance(root, yaml.MappingNode):
        return splicer.at_the_end(whole)
    key, examples = next((pair for pair in root.value if normalize(str(pair[0].value)) == "examples"), (None, None))
    if key is None and root.flow_style:
        return splicer.added_in_brackets(root, len(root.value), f"examples: [{spell(script)}]")
    if key is None:
        return splicer.added_to_block(root, len(root.value), whole)
    if not isinstance(examples, yaml.SequenceNode):
        if root.flow_style or not is_blank(examples):
            raise TonkprintError(CANNOT_EDIT)
        return splicer.under(key, item)
    if yaml.load(as_text(script), yaml.BaseLoader) in yaml.load(yaml.serialize(examples), yaml.BaseLoader):
        return text
    if examples.flow_style:
        return splicer.added_in_brackets(examples, len(examples.value), spell(script))
    return splicer.added_to_block(examples, len(examples.value), item)
