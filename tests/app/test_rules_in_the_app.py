"""What the app needs of a rules file, with no browser: opening it, and changing it by answers."""

import subprocess
import sys
from random import Random

import pytest
from PIL import ImageColor
from tests.app.test_other_runtimes import IN_PYODIDE

from tests.helpers import ROOT, playable_rules
from tonkprint import api
from tonkprint.rules.section import options_of
from tonkprint.rulesfile import interview
from tonkprint.rulesfile.answers import Accepted, answered
from tonkprint.rulesfile.changing import with_options
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.web_colors import WEB_COLORS
from tonkprint.rulesfile.yamltree import text_of


@pytest.mark.parametrize(
    "file", [ROOT / f"examples/{name}.yaml" for name in ("friday", "barbershop", "starter")], ids=lambda file: file.stem
)
def test_answers_change_a_file_and_lose_nothing(file):
    rng, text = Random(file.stem), file.read_text("utf-8")
    comments, before = [line for line in text.splitlines() if line.lstrip().startswith("#")], api.load(file)
    for topic, *_ in rng.sample(interview.overview(before.rules), 25):
        rules = load_house(api.Text(text), thorough=False).rules
        if (asked := interview.enquiry(rules, topic)) and asked.choices:
            choice = rng.choice(asked.choices)
            if isinstance(result := answered(rules, choice.options), Accepted):
                text = with_options(text, choice.options)
                assert load_house(api.Text(text), thorough=False).rules == result.rules
    after = load_house(api.Text(text), thorough=False)
    assert (after.title, after.notes, after.names) == (before.title, before.notes, before.names)
    assert after.rules != before.rules
    assert [line for line in text.splitlines() if line.lstrip().startswith("#")] == comments


@pytest.mark.parametrize("seed", range(40))
def test_every_option_that_has_an_effect_has_a_control(seed):
    rules = playable_rules(seed)
    offered = {field.key for topic, *_ in interview.overview(rules) for field in interview.fields(rules, topic)}
    live = {key for key, option in options_of(api.Rules).items() if not option.why_no_effect(rules)}
    assert live - offered <= {"own_rules"}


# As files are saved: each is a table of its own color, in its own encoding.
SAVED = [
    f"color: {color}\r\ntitle: Zoë’s 🂡\r\nlogo: logo.png\r\n".encode(encoding)
    for color, encoding in (("navy", "utf-16"), ("Dark Orange", "utf-8-sig"), ("teal", "utf-8"))
] + [b"\xfe\xff" + "color: navy\ntitle: Zoë’s 🂡".encode("utf-16-be")]
OPEN_THEM = f"""
import sys; sys.path.insert(0, '/app'); sys.modules['PIL'] = None
from tonkprint import api
from tonkprint.rulesfile.yamltree import text_of
for saved in {SAVED!r}:
    house = api.load(api.Text(saved))
    assert house == api.load(api.Text(text_of(saved))) and house.title == {"Zoë’s 🂡"!a}
    assert api.load(api.link(house, 'https://example.org/')).title == house.title
    print(house.color)
"""
COLORS = ["#000080", "#ff8c00", "#008080", "#000080"]


def test_files_open_without_pillow():
    assert subprocess.check_output([sys.executable, "-c", OPEN_THEM], text=True).split() == COLORS


@pytest.mark.skipif(not (ROOT / "build/app").exists(), reason="needs `python3 scripts/run.py app`")
def test_files_and_links_open_in_pyodide():
    parts = [*(ROOT / "build/app").glob("packages-*"), *(ROOT / "build/app").glob("tonkprint-*")]
    command = ["node", "--input-type=module", "--eval", IN_PYODIDE, OPEN_THEM, *parts]
    assert subprocess.check_output(command, cwd=ROOT / "web", text=True).split() == COLORS


def test_the_colors_are_those_of_css():
    assert {name: "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(name)) for name in ImageColor.colormap} == WEB_COLORS


def test_a_file_that_fits_as_utf_16_still_fits_as_text():
    saved = ("title: Ours\n#" + "牌" * 100_000).encode("utf-16")
    assert api.load(api.Text(text_of(saved))).title == "Ours"


def test_bytes_that_are_no_text_are_refused_with_their_line():
    with pytest.raises(api.FileError, match=r"house\.yaml:2:1: has a character that is not plain UTF-8"):
        text_of("title: A\nnames: [Zoë]".encode("cp1252"))
