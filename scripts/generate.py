"""Rewrite the files that are generated from the model. The tests fail while any of them is stale."""

import re
import textwrap
from pathlib import Path

from scripts.app_types import bridge_types
from tonkprint.rules.house_kinds import OWN_TOPICS
from tonkprint.rules.model import Rules
from tonkprint.rulesfile import generated
from tonkprint.rulesfile.house import UNTITLED, HouseFile, ScriptFile

ROOT = Path(__file__).resolve().parent.parent


def _with_table(page: Path, table: str) -> str:
    between = r"(?s)(?<=<!-- generated -->\n).*?(?=<!-- end -->)"
    return re.sub(between, lambda _: f"{table}\n", page.read_text("utf-8"))


def _with_topics(page: str) -> str:
    topics = textwrap.fill(f"The topics are {', '.join(f'`{topic}`' for topic in OWN_TOPICS)}.", 120)
    return re.sub(r"(?s)(?<=<!-- topics -->\n).*?(?=<!-- end topics -->)", f"{topics}\n", page)


def generated_files() -> dict[Path, str]:
    reference, checking = ROOT / "docs/rules-file.md", ROOT / "docs/checking.md"
    answers = {"extends": "classic", "title": UNTITLED}
    return {
        ROOT / "assets" / generated.SCHEMA_FILE: generated.schema(),
        ROOT / "examples/starter.yaml": generated.starter(Rules(), answers, f"../assets/{generated.SCHEMA_FILE}"),
        reference: _with_topics(_with_table(reference, generated.option_table(HouseFile))),
        checking: _with_table(checking, generated.option_table(ScriptFile, defaults=False)),
        ROOT / "web/src/python/bridge.ts": bridge_types(),
    }


if __name__ == "__main__":
    for file, text in generated_files().items():
        file.write_text(text, "utf-8")
