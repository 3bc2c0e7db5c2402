import json
from collections import Counter
from io import BytesIO
from itertools import combinations

import pytest
from pypdf import PdfReader

from tests.helpers import ROOT, words_on
from tonkprint import api
from tonkprint.jobs import Options, job_for
from tonkprint.render.documents import event
from tonkprint.render.html import Typesetter
from tonkprint.render.pdf import Printer

CLUB = ROOT / "examples/club.yaml"


def repeats(rounds):
    met = Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))
    return sum(times - 1 for times in met.values())


@pytest.mark.parametrize("players", range(5, 101))
def test_seating(players):
    fewest, most = [(2, 4), (4, 4), (3, 6)][players % 3]
    data = api.event(api.load(api.Text(f"players: {fewest}-{most}")), 3, players=players).data
    rests = Counter(dict.fromkeys((f"Player {number + 1}" for number in range(players)), 0))
    can_seat_all = any(fewest * tables <= players <= most * tables for tables in range(players))
    for tables, resting in zip(data["rounds"], data["sitting_out"], strict=True):
        sizes = [len(table) for table in tables]
        assert sorted([*(name for table in tables for name in table), *resting]) == sorted(rests)
        assert fewest <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, most)
        assert len(resting) == (0 if can_seat_all else players % most)
        assert most * (len(tables) - 1) < sum(sizes)
        rests.update(resting)
    assert max(rests.values()) - min(rests.values()) <= 1
    assert data["repeats"] == repeats(data["rounds"])
    assert players < (most + 1) * most or data["repeats"] == 0


@pytest.mark.parametrize(("players", "size", "rounds"), [(16, 4, 3), (16, 4, 5), (9, 3, 4), (8, 2, 7), (100, 4, 10)])
@pytest.mark.parametrize("seed", range(3))
def test_nobody_meets_twice_where_that_is_known_to_be_possible(players, size, rounds, seed):
    assert repeats(api.event("classic", rounds, players=players, table_size=size, seed=seed).rounds) == 0


def test_a_seed_repeats_and_json_writes_nothing(run, tmp_path):
    first, again, other = (
        json.loads(run("event", CLUB, "--rounds", 3, "--seed", seed, "--json", "-o", tmp_path / "out").stdout)
        for seed in (1, 1, 2)
    )
    assert first == again != other and not (tmp_path / "out").exists()
    assert sorted(name for table in first["rounds"][0] for name in table) == sorted(api.load(CLUB).names)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--rounds", 3], "nobody to seat"),
        (["--rounds", 0, "--players", 8], "1 to 20 rounds"),
        (["--rounds", 3, "--players", 101], "2 to 100 players"),
        (["--rounds", 3, "--players", 9, "--table-size", 5], "not 5"),
    ],
)
def test_an_event_that_cannot_be_seated(run, options, cause):
    result = run("event", "classic", *options)
    assert (result.exit_code, cause in result.stderr) == (1, True)


def test_the_papers_agree_with_the_seating(tmp_path):
    planned = api.event(CLUB, 3)
    built = api.event_papers(CLUB, planned, tmp_path, large_print=True, paper="a4")
    assert ([file.name for file in built.files], built.remarks) == (["club-event.pdf", "club-event.html"], ())
    assert round(PdfReader(built.files[0]).pages[0].mediabox.width) == 595
    text = words_on(built.files[1].read_text("utf-8"))
    for number, tables in enumerate(planned.rounds, 1):
        for place, table in enumerate(tables, 1):
            assert f"Table {place} | {' · '.join(table)}" in text and f"Round {number} | {' · '.join(table)}" in text
            slip = text.partition(f"Round {number} · Table {place} Score slip")[2].partition("Checked by")[0]
            assert all(name in slip for name in table)
            for name in table:
                assert f"\n{number} | {place}\n" in text.partition(f"\n{name}\nRound | Table")[2].partition("Total")[0]


def test_a_roster_larger_than_the_table_leaves_the_pad_blank():
    assert api.validate(CLUB) == ()
    assert "Marcus" not in words_on(api.html(CLUB, "pad")).partition("How to keep it")[0]


@pytest.mark.parametrize(("players", "rounds"), [(10, 5), (13, 4), (22, 6)])
@pytest.mark.parametrize("stay", [[], ["Player 2"], ["Player 2", "Player 5"]], ids=len)
def test_small_tables_go_around_even_to_those_who_stay_put(players, rounds, stay):
    planned = api.event("classic", rounds, players=players, table_size=4, stay=stay)
    full = max(map(len, planned.tables))
    visits = [sum(name in table and len(table) < full for table in planned.tables) for name in planned.players]
    assert len(visits) == players and max(visits) - min(visits) <= 1
    assert all(len({planned.table_of(name, index) for index in range(rounds)}) == 1 for name in stay)


@pytest.mark.parametrize(("players", "large_print"), [(24, False), (16, True)])
def test_no_page_is_left_nearly_bare_and_large_slips_fill_theirs(players, large_print):
    job = job_for(api.load(CLUB), Options(large_print=large_print))
    proof = event.compose(job, Typesetter(job, Printer().measure), api.event(CLUB, 3, players=players))
    pages = [page.extract_text() for page in PdfReader(BytesIO(proof.layout.pdf())).pages]
    for text, fill in zip(pages, proof.layout.fills, strict=True):
        assert fill > (0.9 if "Checked by" in text else 0.2), text
