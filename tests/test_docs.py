"""The commands, YAML and Python in the README and the manual are run."""

import re
import shlex

import pytest

from tests.helpers import ROOT
from tests.rulesfile.test_generated import SCHEMA, as_an_editor_sees
from tonkprint import api

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.fixture(autouse=True)
def in_an_empty_folder_with_the_examples(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pages_with("sh")
def test_commands(run, page):
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *arguments = shlex.split(line.replace("python3 scripts/run.py", "tonkprint"), comments=True)
        assert program == "tonkprint"
        assert arguments == ["test"] or run(*arguments).exit_code == 0, line


@pages_with("console")
def test_transcripts(run, page):
    for transcript in "".join(blocks(page, "console")).split("$ tonkprint ")[1:]:
        command, _, shown = transcript.partition("\n")
        pattern = re.escape(shown).replace(re.escape("...\n"), r"(?:.*\n)+")
        assert re.fullmatch(pattern, run(*shlex.split(command)).stdout), command


@pages_with("yaml")
def test_yaml(write, page):
    for text in blocks(page, "yaml"):
        if re.search(r"(?m)^moves:", text):
            answer = api.check_play(write(text))
            assert answer.legal or answer.data["as_expected"]
        elif re.search(r"(?m)^rounds:", text):
            assert api.standings(write(text)).data["standings"]
        elif re.search(r"(?m)^log:", text):
            assert api.score(write(text)).data["rows"]
        else:
            assert api.validate(write(text)) == ()
            SCHEMA.validate(as_an_editor_sees(text))


@pages_with("python")
def test_python(page):
    for code in blocks(page, "python"):
        assert "assert" in code
        exec(code, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
