from itertools import product
from random import Random

import pytest
import yaml

from tests.events.days import MONEY, day, day_text, dealt
from tests.helpers import ROOT, words_on
from tonkprint import api
from tonkprint.events.reseating import SeatingChange, reseated

CLUB = ROOT / "examples/club.yaml"


def blank(rounds):
    return [[dict.fromkeys(table) for table in tables] for tables in rounds]


def cheapest_ways(tables, people, fewest, staying):
    """By trying everyone at every table: each set of movers that leaves the fewest pairs, and moves the fewest."""
    was, ways = {name: number for number, table in enumerate(tables) for name in table}, {}
    numbers = range(max(len(tables), len(people) // 3))
    for seats in product(*([was[name]] if name in staying else numbers for name in people)):
        sizes = [size for number in numbers if (size := seats.count(number))]
        if fewest <= min(sizes) and max(sizes) <= 4:
            movers = frozenset(name for name, seat in zip(people, seats, strict=True) if was.get(name, seat) != seat)
            ways.setdefault((sizes.count(2), len(movers)), set()).add(movers)
    return min(ways), ways[min(ways)]


@pytest.mark.parametrize("seed", range(36))
def test_the_fewest_move_as_brute_force_finds(seed):
    rng = Random(seed)
    sizes, leaving, coming = rng.choice(
        [([4, 4], 2, 0), ([4, 4], 0, 1), ([3, 3, 3], 1, 0), ([4, 3, 3], 2, 0), ([4, 3, 3], 4, 1), ([4, 4], 3, 0)]
    )
    names = list("ABCDEFGHIJ"[: sum(sizes)])
    rounds, (stayer, *gone) = [dealt(rng, names, sizes) for _ in range(3)], rng.sample(names, leaving + 1)
    staying = [stayer] if seed % 3 == 0 else []
    rounds = [sorted(tables, key=lambda table: stayer not in table) for tables in rounds]
    people = [name for name in names if name not in gone] + ["Zed"] * coming
    before = api.load_event(day(MONEY, blank(rounds)))
    after = reseated(before, gone, ["Zed"] * coming, staying).seating
    best = [cheapest_ways(tables, people, 2, staying) for tables in rounds]
    moved = set()
    for old, new, (cost, _) in zip(rounds, after.rounds, best, strict=True):
        assert sorted(name for table in new for name in table) == sorted(people) and max(map(len, new)) <= 4
        kept = {name for was, now in zip(old, new, strict=False) for name in was if name in now}
        assert (sum(len(table) in (1, 2) for table in new), len(people) - coming - len(kept)) == cost
        assert kept >= set(staying)
        moved |= set(people) - kept - {"Zed"}
    assert sorted(moved) == SeatingChange(before.seating, after).data["moved"]
    assert len(moved) == min(len(frozenset().union(*ways)) for ways in product(*(ways for _, ways in best)))


def test_a_table_that_empties_leaves_the_others_their_numbers(write, ask):
    file = write(day_text(MONEY, blank([["ABC", "DEF", "GHI"]])), "day.yaml")
    data = ask("reseat", file, "--without", "a, B,C", "--format", "html")
    assert (data["rounds"], data["table_numbers"], data["moved"]) == ([[list("DEF"), list("GHI")]], [[2, 3]], [])
    assert [tuple(slip.values()) for slip in api.standings(file).data["missing"]] == [(1, 2), (1, 3)]


def test_rounds_that_have_a_score_or_have_begun_are_left_alone(write):
    rounds = blank([["ABCD", "EFGH"]] * 3)
    rounds[0][1]["E"] = 2
    file = write(day_text(MONEY, rounds), "day.yaml")
    assert api.reseat(file, without="A", from_round=3).moved == ()
    assert yaml.safe_load(file.read_text())["rounds"] == [*rounds[:2], *blank([["BCD", "EFGH"]])]
    assert api.reseat(file, adding="a").after.rounds[2][0] == tuple("BCDA")


def test_where_tables_must_be_full_a_latecomer_takes_turns_at_sitting_out(write):
    file = write(day_text("{players: 4}", blank([["ABCD", "EFGH"]] * 3)), "day.yaml")
    api.reseat(file, adding="Zed")
    seating = api.load_event(file).seating
    assert {len(table) for table in seating.tables} == {4}
    assert len({name for (name,) in seating.sitting_out}) == 3
    assert api.reseat(file, without="Zed").after.sitting_out == ((), (), ())


def test_someone_who_can_no_longer_move_keeps_the_table_that_they_are_at(write):
    rounds = blank([["ABC", "DEF"], ["AEF", "DBC"], ["DEC", "ABF"]])
    rounds[0][0] = {"A": 1, "B": -1, "C": 0}
    file = write(day_text(MONEY, rounds), "day.yaml")
    api.reseat(file, stay="d")
    seating = api.reseat(file, adding="Y,Z").after
    assert [seating.table_of("D", index) for index in range(3)] == [2, 2, 2] and seating.stay == ("D",)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--without", "Adda"], "did you mean Ada?"),
        (["--with", "ada"], "Ada is playing already"),
        (["--without", "Ada", "--with", "Ada"], "both leave and join"),
        (["--without", "Ada,Ben"], "2 to 100 players, not 1"),
        (["--without", "Ada", "--from-round", 2], "choose an earlier one"),
        ([], "say what has changed"),
    ],
)
def test_a_change_that_cannot_be_made_changes_nothing(write, run, options, cause):
    file = write(text := day_text(MONEY, blank([[["Ada", "Ben", "Cal"]]])), "day.yaml")
    result = run("reseat", file, *options)
    assert result.exit_code and cause in result.stderr and file.read_text() == text


def test_only_the_papers_that_changed_are_made(tmp_path, run):
    planned = api.event(CLUB, 2)
    file = api.event_record(CLUB, planned, tmp_path)
    assert run("reseat", file, "--without", "Ray", "--with", "Zed", "--format", "html").exit_code == 0
    text = words_on((tmp_path / "club-event-changes.html").read_text())
    slips = [line.removesuffix(" Score slip") for line in text.splitlines() if line.endswith(" Score slip")]
    assert slips == [f"Round {index + 1} · Table {planned.table_of('Ray', index)}" for index in range(2)]
    assert text.count("Table | Score") - text.count("Spare card") == 1 and "\nZed\nRound | Table" in text
    assert "How to run the day" not in text and "Standings" not in text
