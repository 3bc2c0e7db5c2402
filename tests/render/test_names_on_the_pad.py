import pytest

from tests.helpers import words_on
from tonkprint import api

NAMES = ["Ruth", "Dee", "Marcus", "Sam", "Otis", "June", "Earl", "Vera", "Walt"]


def table(count):
    return api.Text(f"players: 2-4\nnames: [{', '.join(NAMES[:count])}]")


@pytest.mark.parametrize("count", [4, 5, 8])
def test_the_pad_has_a_column_for_each_name(count):
    assert " | ".join(f"{name} +/− Total" for name in NAMES[:count]) + "\n" in words_on(api.html(table(count), "pad"))


def test_a_roster_of_more_than_eight_gets_blank_columns():
    assert "Otis" not in words_on(api.html(table(9), "pad"))


@pytest.mark.parametrize(("count", "remarks"), [(4, 0), (5, 1), (9, 0)])
def test_build_says_when_the_names_outnumber_the_seats(count, remarks, tmp_path):
    built = api.build(table(count), tmp_path, documents=["pad"], formats=["html"])
    assert ["`players: 2-5`" in remark for remark in built.remarks] == [True] * remarks
