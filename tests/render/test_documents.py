"""What each document holds."""

import re
from xml.etree import ElementTree

import pytest

from tests.helpers import BUNDLED, words_on
from tests.render.test_pages import build, text_of
from tonkprint import api


def words_in(html):
    """The words to be read: not a picture's description, a number or a sign."""
    return len([word for word in re.sub(r"\[.*?\]", "", words_on(html)).split() if re.search("[A-Za-z]", word)])


def test_the_classic_sheet_is_short():
    assert words_in(api.html("classic", "sheet")) <= 380


@pytest.mark.parametrize("name", BUNDLED)
def test_the_starter_is_short(name):
    assert words_in(api.html(name, "starter")) <= 150


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("hands", [6, 30])
def test_the_pad_has_a_row_for_each_hand(hands, large_print, write, tmp_path):
    pad = build(write(f"scoring: {{hands: {hands}}}"), tmp_path, "pad", large_print=large_print)[0]["pad"]
    assert {str(hand) for hand in range(1, hands + 1)} <= set(text_of(pad).split())


def test_the_pad_has_a_side_bet_column_only_if_there_is_one():
    assert "Side bet" in words_on(api.html(api.Text("side_bet: {card: high_spade}"), "pad"))
    assert "Side bet" not in words_on(api.html("classic", "pad"))


@pytest.mark.parametrize("large_print", [False, True])
def test_every_seat_gets_a_card(large_print, write, tmp_path):
    cards = build(write("title: Octet\nplayers: 2-8"), tmp_path, "cards", large_print=large_print)[0]["cards"]
    assert text_of(cards).count("How a hand ends") >= 8


def test_against_compares_with_the_other_table():
    ours = api.Text("title: Smiths\ndrop: {wait_after_hit: 3}\ndeal: {low_tonk: 13}")
    theirs = api.Text("title: Joneses\ndeal: {low_tonk: 13}\nnotes: [No phones.]")
    handout = words_on(api.html(ours, "handout", against=theirs))
    assert "Joneses" in handout and "No phones." in handout

    def starred(**options):
        return [line for line in words_on(api.html(ours, "sheet", **options)).splitlines() if "★" in line]

    assert any("13 or less" in line for line in starred())
    assert not any("13 or less" in line for line in starred(against=theirs))
    assert "Joneses" in words_on(api.html(ours, "checklist", against=theirs))


def test_a_blank_checklist_has_the_same_choices_and_no_marks():
    marked, blank = (words_on(api.html("tunk", "checklist", blank=blank)) for blank in (False, True))
    assert "✓" in marked and "✓" not in blank
    assert all(line.strip("✓ ") in blank for line in marked.splitlines() if line.startswith("✓"))


def test_a_ruling_as_a_picture(run, write, tmp_path):
    house, picture = write("title: A <b> & B\nnames: [Ray, Dee]"), tmp_path / "ruling.svg"
    assert run("check", "drop", "KS 8D", "5H 7C", "-r", house, "--svg", picture).exit_code == 0
    text = " ".join(" ".join(ElementTree.parse(picture).getroot().itertext()).split())
    assert "A <b> & B" in text and "Ray drops with 18" in text and "10 + 8 = 18" in text
