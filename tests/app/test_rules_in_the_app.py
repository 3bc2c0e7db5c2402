"""What the app needs of a rules file, with no browser: opening it, however it was saved."""

import json
import subprocess
import sys

import pytest
from PIL import ImageColor

from tests.app.test_runtime import in_pyodide
from tonkprint import api
from tonkprint.rulesfile.web_colors import WEB_COLORS
from tonkprint.rulesfile.yamltree import text_of

# As files are saved: each is a table of its own color, in its own encoding.
SAVED = [
    f"color: {color}\r\ntitle: Zoë’s 🂡\r\nlogo: logo.png\r\n".encode(encoding)
    for color, encoding in (("navy", "utf-16"), ("Dark Orange", "utf-8-sig"), ("teal", "utf-8"))
] + [b"\xfe\xff" + "color: navy\ntitle: Zoë’s 🂡".encode("utf-16-be")]
OPEN_THEM = f"""
import json, sys; sys.modules['PIL'] = None
from tonkprint import api
from tonkprint.rulesfile.yamltree import text_of
colors = []
for saved in {SAVED!r}:
    house = api.load(api.Text(saved))
    assert house == api.load(api.Text(text_of(saved))) and house.title == {"Zoë’s 🂡"!a}
    assert api.load(api.link(house, 'https://example.org/')).title == house.title
    colors.append(house.color)
print(json.dumps(colors)) or json.dumps(colors)
"""
COLORS = ["#000080", "#ff8c00", "#008080", "#000080"]


def test_files_open_without_pillow():
    assert json.loads(subprocess.check_output([sys.executable, "-c", OPEN_THEM])) == COLORS


def test_files_and_links_open_in_pyodide(built, tmp_path):
    assert in_pyodide(OPEN_THEM, built, tmp_path) == COLORS


def test_the_colors_are_those_of_css():
    assert {name: "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(name)) for name in ImageColor.colormap} == WEB_COLORS


def test_a_file_that_fits_as_utf_16_still_fits_as_text():
    saved = ("title: Ours\n#" + "牌" * 100_000).encode("utf-16")
    assert api.load(api.Text(text_of(saved))).title == "Ours"


def test_bytes_that_are_no_text_are_refused_with_their_line():
    with pytest.raises(api.FileError, match=r"house\.yaml:2:1: has a character that is not plain UTF-8"):
        text_of("title: A\nnames: [Zoë]".encode("cp1252"))
