"""The questions of `new`, with the answers piped in."""

import re

from click.testing import CliRunner

from tonkprint import api
from tonkprint.cli import main


def test_what_choices_share_is_said_once_and_each_letter_keeps_its_meaning(tmp_path, monkeypatch):
    monkeypatch.setattr("tonkprint.cli.terminal.can_ask", lambda: True)

    def on_a_catch(letter):
        file = tmp_path / f"{letter}.yaml"
        shown = CliRunner().invoke(main, ["new", str(file)], input="\n" * 9 + f"{letter}\n\n\n").stdout
        return shown.partition("caught?\n")[2].partition(">")[0], api.load(file).rules.scoring.caught_pays

    shown, _ = on_a_catch("a")
    opening = shown.splitlines()[0].strip()
    assert opening.endswith(".") and shown.count(opening) == 1
    for said, meant in (("each player lower than you", "below"), ("to every other player", "everyone")):
        assert on_a_catch(re.search(rf"(\w)\) .*{said}", shown)[1])[1] == meant
