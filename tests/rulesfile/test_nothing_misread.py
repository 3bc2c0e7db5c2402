"""Names, money and free text: what is typed is read whole, or reported with its line."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rulesfile.test_generated import SCHEMA, as_an_editor_sees
from tonkprint import api
from tonkprint.wording.voice import Voice

THREE = ("Ruth", "Dee", "Marcus")


def load(typed):
    return api.load(api.Text(typed))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ruth, Dee & Marcus", THREE),
        ("[Ruth, Dee and Marcus]", THREE),
        ("[Ruth, Dee, and Marcus]", THREE),
        ("Ruth; Dee; Marcus", THREE),
        ("Ruth and Dee and Marcus", THREE),
        ("|\n  Ruth\n  Dee\n  Marcus", THREE),
        ("[小明，小红，老王]", ("小明", "小红", "老王")),
        ("小明、小红、老王", ("小明", "小红", "老王")),
        ("[علي، سارة، عمر]", ("علي", "سارة", "عمر")),
        ('[Ruth, "Mom & Dad"]', ("Ruth", "Mom & Dad")),
        ('Ruth, "Sam, Jr.", Dee', ("Ruth", "Sam, Jr.", "Dee")),
        ("'Sam, Jr.'", ("Sam, Jr.",)),
        ("\n  - Sandy\n  - Mary Jo Anderson", ("Sandy", "Mary Jo Anderson")),
    ],
)
def test_names(typed, names):
    assert load(f"names: {typed}").names == names


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("25 cents a hand", "25¢"),
        ("25 cents each", "25¢"),
        ("$1 per game", "$1"),
        ("50¢/hand", "50¢"),
        ("2 chips apiece", "2 chips"),
        ("2\n  unit: chips a hand", "2 chips"),
        ("2 cans of beer", "2 cans of beer"),
        ("2 loaves\n  unit: loaf/loaves", "2 loaves"),
        ("2 pennies\n  unit: penny", "2 pennies"),
        ("$2\n  unit: dollars", "2 dollars"),
        ("25 cents\n  unit: €", "€0.25"),
    ],
)
def test_stakes(typed, said):
    assert Voice(load(f"scoring:\n  stake: {typed}").rules).money(1) == said


@pytest.mark.parametrize(
    ("typed", "line", "said"),
    [
        ("notes:\n  - Loser pays the # of cards left", 2, "put it in quotes"),
        ("notes:\n  - Fine\n  - # of hands is up to the host", 3, "put it in quotes"),
        ("title: Table # two", 1, "put it in quotes"),
        ("subtitle: # of the beast", 1, "put it in quotes"),
        ("names:\n  - Ruth\n  - Sam # two", 3, "put it in quotes"),
        ("title: “Table #2”", 1, "curly quotes are not YAML’s"),
        ("title: “Tonk: Friday”", 1, "curly quotes are not YAML’s"),
        ("notes:\n  - “Kids: Grandma pays”", 2, "curly quotes are not YAML’s"),
        ("notes: [Loser buys 1,000 beers]", 1, "a comma starts another note"),
        ("notes: [If you drop, you show]", 1, "a comma starts another note"),
        ("scoring:\n  stake: $1\n  unit: cents", 3, "lines 2 and 3"),
        ("scoring:\n  unit: chip\n  stake: 25¢", 2, "lines 3 and 2"),
        ("scoring:\n  stake: $0.25\n  unit: €", 3, "lines 2 and 3"),
        ("scoring:\n  stake: 50p\n  unit: cents", 3, "lines 2 and 3"),
        ("scoring:\n  stake: 25 cents a point", 2, "“a” cannot be part of a stake"),
        ("scoring:\n  stake: 5k", 2, "“k” cannot be part of a stake"),
        ("scoring:\n  unit: 25 cents", 2, "write the amount under `stake`"),
        ("names: Ruth & Dee", 1, "could be one name or more"),
        ("names: [Mom and Dad, Ruth]", 1, "could be one name or more"),
        ("names:\n  - Ruth\n  - Dee, Marcus", 3, "could be one name or more"),
        ("names: Ruth, Sam, Jr.", 1, "“Sam, Jr.” could be one name"),
        ("names: Ruth Dee Marcus", 1, "could be one name or more"),
        ("title: " + "é" * 40 + "\n" * 8 + "subtitle: a\x07", 9, "control character U+0007"),
        ("words: {drop: tonk}", 1, "`call tonk`"),
    ],
)
def test_what_could_be_misread_is_reported(typed, line, said):
    (problem,) = api.validate(api.Text(typed))
    assert (problem.severity, problem.place.line, said in problem.message) == ("error", line, True), problem


def test_the_term_that_is_offered_works():
    assert "Ann calls tonk and wins" in str(api.check(load("words: {drop: call tonk}")).drop(4, 9))


def test_a_new_unit_cannot_change_what_an_inherited_stake_means(write):
    write("scoring: {stake: 25¢}", "base.yaml")
    (problem,) = api.validate(write("extends: base.yaml\nscoring: {unit: chip}"))
    assert "disagrees with the stake at" in problem.message and "base.yaml:1" in problem.message
    assert api.validate(write("extends: base.yaml\nscoring: {unit: €}")) == ()


def test_comments_and_tabs_that_are_clear():
    house = load("title: Ours  # a comment\t\nnames: [A, B] # another\n\t\nnotes:\t\n  - One\t# a third\npaper:\ta4\t")
    assert (house.title, house.names, house.notes, house.paper) == ("Ours", ("A", "B"), ("One",), "a4")


@pytest.mark.parametrize(
    "typed",
    [
        "paper: A4",
        "deal: {upcard: 'yes', cards: seven, tonk_on: None, low_tonk: 9 or 13}",
        "drop: {when: any time, max_count: No limit, wait_after_hit: none}",
        "values: {King: 13, A: 11, Jacks: 11}",
        "players: 2 to 3\nwild: {cards: '2s, 3s'}",
        "scoring: {mode: Pot, pays: {out: Double, drop: 2x}}",
    ],
)
def test_an_editor_accepts_the_usual_spellings(typed):
    assert load(typed).rules
    SCHEMA.validate(as_an_editor_sees(typed))


def test_a_bundled_name_beside_a_file_of_that_name(run, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("title: Mine", "points.yaml")
    for command in (["build", "--only", "pad", "--format", "html"], ["validate"], ["check", "drop", 4, 9, "-r"]):
        assert (
            "means the bundled ruleset; for the file of that name, write ./points.yaml"
            in run(*command, "points").stderr
        )
    assert run("validate", "./points.yaml").stderr == ""
    assert "means the bundled ruleset" in api.validate(write("extends: points"))[0].message


def with_word(line, word, place, swapped):
    words = line.split()
    words[place : place + swapped] = [word]
    return " ".join(words)


@settings(max_examples=400)
@given(
    st.sampled_from(["25 cents", "25¢ a hand", "$1 each", "2 chips", "5"]),
    st.sampled_from(["double", "not", "or", "50", "half", "max", "point", "dollars", "cents", "thousand", "+"]),
    st.integers(0, 3),
    st.booleans(),
)
def test_no_word_put_into_a_stake_is_ignored(stake, word, place, swapped):
    typed = with_word(stake, word, place, swapped)
    try:
        scoring = load(f"scoring: {{stake: '{typed}'}}").rules.scoring
    except api.FileError:
        return
    meanings = {
        "50": scoring.stake in (50, Decimal("0.5")),
        "dollars": scoring.unit in ("$", "chips dollars") and scoring.stake >= 1,
        "cents": scoring.unit == "$" and scoring.stake < 1,
        "point": "point" in scoring.unit,
        "half": scoring.stake == Decimal("0.5"),
        "thousand": scoring.stake in (10, 250, 1000, 2000, 5000),
    }
    assert meanings.get(word), typed


@settings(max_examples=400)
@given(
    st.sampled_from(["Ruth, Dee, Marcus", "[ Ruth, Dee and Marcus ]", "Ruth; Dee & Marcus", "\n-\tRuth \n-\tDee"]),
    st.sampled_from(["and Al", "& Al", ", Al", "; Al", "，Al", "، Al", "/ Al", "or Al", "+ Al", "# Al"]),
    st.integers(1, 5),
)
def test_no_name_put_into_a_list_is_lost_or_joined_to_another(names, added, place):
    words = names.split(" ")
    words.insert(min(place, len(words) - names.endswith("]")), added)
    try:
        read = load(f"names: {' '.join(words)}").names
    except api.FileError:
        return
    assert any("Al" in name.split() for name in read)
    assert not [name for name in read if set(name.split()) & {"and", "or"} or set(name) & set("&,;，،/+#")]
