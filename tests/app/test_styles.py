"""The screens' style sheets, as text."""

import re

import pytest

from tests.helpers import ROOT

SOURCES = ROOT / "web/src"
SHEETS = [file for file in sorted(SOURCES.glob("styles/*.css")) if file.name != "all.css"]


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda file: file.stem)
def test_the_oldest_firefox_can_read_every_selector(sheet):
    """It lacks `:has` and nesting, and drops the whole of a rule that uses one."""
    assert re.findall(r":has\(|&", sheet.read_text("utf-8")) == []


def test_every_class_that_is_styled_is_used():
    styled = {name for sheet in SHEETS for name in re.findall(r"\.([a-z][\w-]*)", sheet.read_text("utf-8"))}
    screens = " ".join(file.read_text("utf-8") for file in SOURCES.rglob("*.ts*"))
    assert styled - set(re.findall(r"[\"` ]([\w-]+)(?=[\"` $])", screens)) == set()
