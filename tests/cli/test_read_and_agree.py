"""`read` and `agree`, with and without a terminal."""

import codecs

import pytest
from click.testing import CliRunner

from tests.cli.test_processes import answer, pytestmark, terminal  # noqa: F401
from tests.helpers import ROOT
from tonkprint import api
from tonkprint.cli import main

MESSAGE = ROOT / "examples/message.txt"


def test_the_json(ask):
    data = ask("read", MESSAGE)
    assert list(data) == ["understood", "questions", "unread", "rules"]
    assert data["understood"][0] | {"says": ""} == {
        "text": "25 cent a hand",
        "span": [0, 14],
        "keys": {"scoring.stake": "25¢"},
        "says": "",
    }
    assert data["questions"][0]["choices"][0] == {"says": "Stop the hand", "keys": {"drop.wait_at_start": 1}}
    assert data["unread"] == ["Loser makes the coffee"] and api.validate(api.Text(data["rules"])) == ()


@pytest.mark.parametrize(
    "raw", [b"Winner deals\r\n", codecs.BOM_UTF8 + b"Winner deals", "Winner deals".encode("utf-16")]
)
def test_standard_input(raw):
    assert "Next dealer" in CliRunner().invoke(main, ["read", "-"], input=raw).stdout


def test_without_a_terminal_the_rest_is_left_as_comments_and_nothing_is_overwritten(run, tmp_path):
    house = tmp_path / "house.yaml"
    made = run("read", MESSAGE, "-o", house)
    assert made.exit_code == 0 and "Rules with a question are left out" in made.stdout
    text = house.read_text("utf-8")
    assert "# “Cant go down the first round”" in text and '#   - "Loser makes the coffee"' in text
    assert (api.load(house).rules.drop.wait_at_start, api.load(house).notes) == (0, ())
    again = run("read", MESSAGE, "-o", house)
    assert (again.exit_code, house.read_text("utf-8")) == (1, text) and "never overwritten" in again.stderr


@pytest.mark.parametrize(("content", "said"), [("a" * 20_001, "20,000 at most"), (b"25\xa2 a hand", "UTF-8")])
def test_a_message_that_cannot_be_read(run, write, content, said):
    result = run("read", write(content, "message.txt"))
    assert result.exit_code == 1 and said in result.stderr


def test_a_terminal_asks(tmp_path):
    house = tmp_path / "house.yaml"
    answer(terminal("read", MESSAGE, "-o", house), ("a) Stop the hand", "a"), ("Should it be printed?", "b"))
    assert (api.load(house).rules.drop.wait_at_start, api.load(house).notes) == (1, ("Loser makes the coffee.",))


def test_agree_never_guesses(run, tmp_path):
    ours = tmp_path / "ours.yaml"
    result = run("agree", "classic", "long-wait", "-o", ours, "--take", "wait_after_hit")
    assert result.exit_code == 1 and "whose way to play wait_after_spread" in result.stderr and not ours.exists()
    assert run("agree", "classic", "long-wait", "-o", ours, "--take", "nonsense").exit_code == 2
    assert run("agree", "classic", "long-wait", "-o", ours, "--take", "wait-after-hit", "--keep", "rest").exit_code == 0
    assert (api.load(ours).rules.drop.wait_after_hit, api.load(ours).rules.drop.wait_after_spread) == (3, 0)
    assert "never overwritten" in run("agree", "classic", "long-wait", "-o", ours, "--take", "rest").stderr


def test_agree_with_a_message(run, tmp_path):
    assert "add --message" in run("agree", "classic", MESSAGE).stderr
    result = run("agree", "classic", MESSAGE, "--message", "-o", tmp_path / "ours.yaml", "--take", "rest")
    assert "Cant go down" in result.stderr and api.load(tmp_path / "ours.yaml").rules.scoring.caught_pays == "everyone"


def test_a_logo_that_would_not_be_found_is_left_out_with_a_word(run, write, tmp_path):
    result = run("agree", write("logo: us.png"), "pagat", "-o", tmp_path / "new/ours.yaml", "--take", "rest")
    assert "logo is left out" in result.stderr and api.validate(tmp_path / "new/ours.yaml") == ()


def test_agree_at_a_terminal_asks_and_explains_a_clash(tmp_path):
    ours = tmp_path / "ours.yaml"
    exchanges = ("Deck", "a"), ("Wild cards", "b"), ("but the deck has none", "a")
    answer(terminal("agree", "classic", "jokers", "-o", ours), *exchanges)
    assert api.diff(ours, "jokers") == []
