"""Single phrases, and what each changes in the classic game."""

from pathlib import Path

import pytest
import yaml

from tonkprint import api
from tonkprint.rules.model import Rules
from tonkprint.rulesfile.loading import load_house

LINES = Path(__file__).with_name("phrases.txt").read_text("utf-8").splitlines()
PHRASES = [line.split(" => ") for line in LINES if line and not line.startswith("#")]


def table_of(reading):
    return load_house(api.Text(reading.rules), thorough=False).rules


@pytest.mark.parametrize(("message", "meant"), PHRASES, ids=[message for message, _ in PHRASES])
def test_a_phrase(message, meant):
    reading = api.read(message.replace("\\n", "\n"))
    typed = {} if meant in "=?-" else yaml.load(f"{{{meant}}}", yaml.BaseLoader)
    assert table_of(reading).departures(Rules().changed(typed)) == {}
    assert meant == "-" or bool(reading.questions) == (meant == "?")
    assert meant != "=" or reading.understood
