"""Entries written back as data and as a file, and a player renamed."""

import json
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.nights.logs import SAMPLE
from tonkprint import api
from tonkprint.nights.log import Cash, Joins, Leaves, NewStake, Penalty, Played
from tonkprint.nights.log_entries import read_entry
from tonkprint.nights.log_writing import night_file_text, renamed, written
from tonkprint.nights.night import score_log
from tonkprint.rules.names import read_name

QUARTERS = api.load(api.Text("side_bet: high_spade\nscoring: {stake: 25¢}"))
AWKWARD = ["Mom & Dad", "and", "Ray and Dee", "Smith, Jo", "JR", "No", "null", "~", "007", "a: b", "#1", "“Q”", "wash"]
NAME = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=8).filter(
    str.strip
).map(read_name)
MONEY = st.integers(1, 2000).map(lambda cents: Decimal(cents * 25).scaleb(-2))


@st.composite
def nights(draw):
    """Three players, and entries of every shape."""
    one, other, third, newcomer = draw(st.lists(NAME, min_size=4, max_size=4, unique_by=str.casefold))
    counts, amount = {one: "9", other: "KS 4D", third: "07"}, draw(MONEY)
    extras = st.tuples(st.sampled_from(["", other]), st.sampled_from([None, {}, {one: amount, third: -amount}]))
    hands = [
        ("drop", {one: ""}, {}),
        ("drop", {one: ""}, counts),
        ("tonk_out", {one: ""}, {}),
        ("deal_win", {one: ""}, {}),
        ("deal_win", {one: "50"}, counts),
        ("deal_win", {other: "", one: ""}, {}),
        ("deal_win", {other: "KS KH QS QH JD", one: ""}, {}),
        ("stock_out", {}, {}),
        ("stock_out", {}, counts),
        ("stock_out", {third: ""}, counts),
        ("wash", {}, {}),
    ]
    between = [Penalty(one, other, amount, third), Cash(one, other, amount), NewStake(amount), Leaves(one)]
    played = [Played(*hand, *draw(extras)) for hand in hands]
    return [one, other, third], [*played, *between, Joins(newcomer, other), Joins(one)]


@settings(max_examples=60)
@given(night=nights(), unit=st.sampled_from(["", "$"]))
def test_an_entry_reads_back_as_it_was_written(night, unit):
    players, entries = night
    log = json.loads(json.dumps([written(entry, unit) for entry in entries]))
    assert [read_entry(data, QUARTERS.rules.scoring) for data in log] == entries
    kept = api.load_night(api.Text(night_file_text(replace(QUARTERS, date="March 6"), players, log)))
    assert (list(kept.players), [row.entry for row in kept.rows]) == (players, entries)
    assert (kept.house.rules, kept.house.date) == (QUARTERS.rules, "March 6")


@given(name=NAME, points=st.integers(-500, 5000))
@example(name="Gus", points=0)
def test_points_read_back_as_they_were_written(name, points):
    scoring = api.Rules().changed({"scoring.mode": "points"}).scoring
    for entry in (Joins(name, total=points), Played("out", {name: ""}, {}, scores={name: Decimal(points)})):
        assert read_entry(written(entry), scoring) == entry


@pytest.mark.parametrize("old", ["Ray", "Dee", "Gus"])
def test_a_renamed_player_has_the_same_night(old):
    before = api.load_night(SAMPLE)
    after = score_log(before.house, *renamed(before.players, before.log, old.upper(), "Mom & Dad"))
    assert json.dumps(api.score(after).data) == json.dumps(api.score(before).data).replace(old, "Mom & Dad")


def test_renaming_changes_names_alone_even_in_a_mistake():
    log = [{"Drop": "50", "counts": {"50": "", "yes": 50}}, {"wash": "yes"}, {"pays": "yes", "for": "yes"}, "wash"]
    players, log = renamed(*renamed(["50", "yes"], log, "50", "Ray"), "yes", "Dee")
    assert players == ["Ray", "Dee"]
    assert log == [
        {"Drop": "Ray", "counts": {"Ray": "", "Dee": 50}},
        {"wash": "yes"},
        {"pays": "Dee", "for": "yes"},
        "wash",
    ]


@pytest.mark.parametrize(
    ("new", "cause"), [("dee", "already someone"), ("Gus", "already someone"), (" ", "Give a name")]
)
def test_two_players_are_never_given_one_name(new, cause):
    with pytest.raises(api.TonkprintError, match=cause):
        renamed(["Ray", "Dee"], [{"joins": "Gus"}], "Ray", new)


FULL = ["wash"] * 1999 + [{"out": "Ray"}]


def test_a_full_night_is_settled_and_opens_again():
    log = [*FULL, {"paid": "Dee", "to": "Ray", "amount": "10¢"}, {"settled": "tonight"}]
    for entries, still_owed in ((2001, [("Dee", "Ray", Decimal("0.15"))]), (2002, [])):
        standing = api.load_night(api.Text(night_file_text(QUARTERS, ["Ray", "Dee"], log[:entries]))).standing
        assert (standing.open, list(standing.owed)) == ((), still_owed)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ([*FULL, "wash"], "entry 2,001 first.*more than 2,000 entries"),
        (["wash", {"out": "Gus"}], "hand 2 first.*has not played tonight"),
        ([{"paid": "Dee", "to": "Ray", "amount": "1¢", "for": "🂡" * 200}] * 5000, "too long for one file"),
    ],
    ids=range(3),
)
def test_a_file_that_would_not_open_again_is_not_made(log, cause):
    with pytest.raises(api.TonkprintError, match=cause):
        night_file_text(QUARTERS, ["Ray", "Dee"], log)
