"""What a weekly game meets: debts, other money, other spellings, and nights given twice."""

import csv
import io
import json
from datetime import date

import pytest

from tests.seasons.weeks import DOLLAR, POINTS, WINS, nights, text
from tonkprint import api
from tonkprint.seasons.dates import day_of


def added(*texts, **options):
    return api.season(nights(*texts), **options).data


def totals(data):
    return {player["name"]: player["total"] for player in data["players"]}


def owed(data):
    return [tuple(payment.values()) for payment in data["settle"]]


def test_settled_squares_earlier_nights_unless_it_says_tonight():
    first = text("{out: Gus}", players="Gus, Dee")
    assert owed(added(first, text("{out: Ray}", "settled", "{out: Dee}"))) == [("Ray", "Dee", 1)]
    assert owed(added(first, text("{out: Ray}", "{settled: tonight}"))) == [("Dee", "Gus", 1)]


def test_cash_may_pay_an_earlier_nights_debt():
    data = added(text("{out: Ray}", "{out: Ray}"), text("{paid: Dee, to: Ray, amount: 2}"))
    assert (owed(data), totals(data), data["players"][0]["nights"]) == ([], {"Ray": 2, "Dee": -2}, 1)


def test_paying_as_told_leaves_the_other_payments_standing():
    six = {"players": "Ada, Ben, Cal, Dot, Eli, Fay", "rules": f"players: 6, {DOLLAR}"}
    first = text("{wash: yes, scores: {Ada: -6, Ben: 2, Cal: -3, Dot: -5, Eli: 3, Fay: 9}}", **six)
    plan = owed(added(first))
    for payment in plan:
        paid = text("{{paid: {}, to: {}, amount: {}}}".format(*payment), **six)
        assert owed(added(first, paid)) == [other for other in plan if other != payment]


def test_an_unwon_pot_goes_back():
    assert totals(added(text("{out: Ray}", "wash", rules="scoring: {mode: pot, stake: $5}"))) == {"Ray": 5, "Dee": -5}


def test_cents_add_to_dollars():
    data = added(text("{out: Ray}"), text("{out: Ray}", rules="scoring: {stake: 10, unit: cents}"))
    assert (data["unit"], totals(data), owed(data)) == ("$", {"Ray": 1.1, "Dee": -1.1}, [("Dee", "Ray", 1.1)])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *((DOLLAR, other) for other in (POINTS, WINS, "", "scoring: {stake: €1}", "scoring: {stake: 5p}")),
        (POINTS, WINS),
        ("scoring: {stake: US$1}", "scoring: {stake: CA$1}"),
    ],
)
def test_nights_that_do_not_mix_are_named(one, other):
    log = "{out: Ray, counts: {Dee: 5}}"
    with pytest.raises(api.TonkprintError, match=r"week-1.yaml and week-3.yaml\n  for .*: week-2.yaml$"):
        added(text(log, rules=one, on="1"), text(log, rules=other, on="2"), text(log, rules=one, on="3"))


def test_stakes_mix_with_a_pot_and_a_chip_with_chips():
    data = added(text("{out: Ray}", rules=""), text("{out: Ray}", "wash", rules="scoring: {mode: pot, stake: 2 chips}"))
    assert totals(data) == {"Ray": 3, "Dee": -3}


def test_nobody_pays_while_an_entry_is_open(run, write):
    files = (
        write(text("{out: Ray}"), "1.yaml"),
        write(text("{out: Ray}", rules=f"{DOLLAR[:-1]}, hands: 1}}") + "  - wash\n"),
    )
    result = run("season", *files, "--json")
    data = json.loads(result.stdout)
    assert (result.exit_code, data["settle"], totals(data)) == (1, [], {"Ray": 2, "Dee": -2})
    assert [(need["file"], need["entry"]) for need in data["open"]] == [(str(files[1]), 2)]


def test_every_files_mistakes_are_given_at_once():
    with pytest.raises(api.FileError) as error:
        added(text("{dorp: Ray}"), text("wash"), text("{out: Zed}"))
    assert [problem.place.file.name for problem in error.value.problems] == ["week-1.yaml", "week-3.yaml"]


def test_names_match_whatever_their_case_or_spacing():
    spellings = ("Mary Ann", "mary  ann", "MARYANN", "Mary\u00a0Ann")
    data = added(*(text("{out: Dee}", players=f"{name}, Dee", on=week) for week, name in enumerate(spellings)))
    assert (totals(data), data["near_misses"]) == ({"Dee": 4, "Mary Ann": -4}, [])


@pytest.mark.parametrize(
    ("name", "other", "is_near"),
    [
        *((*pair.split("/"), True) for pair in ("Marcus/Markus", "José/Jose", "Jon/John", "Ray/Rya", "Ray/Ray J.")),
        *((*pair.split("/"), False) for pair in ("Ray/Jay", "Pat/Pam", "Guest 1/Guest 2", "Ruth/Gus")),
    ],
)
def test_a_near_miss_is_pointed_out_and_kept_apart(name, other, is_near):
    data = added(*(text("{out: Dee}", players=f"{one}, Dee") for one in (name, other)))
    assert (data["near_misses"], len(data["players"])) == ([[other, name]] if is_near else [], 3)


def test_names_are_joined_when_asked_but_never_two_at_one_table(run, write):
    texts = [text("{out: Dee}", players=f"{name}, Dee") for name in ("Marcus", "Markus", "Mark")]
    files = [write(one, f"{number}.yaml") for number, one in enumerate(texts)]
    assert "--same Markus=Marcus" in run("season", *files).stderr
    result = run("season", *files, "--same", "mark=Markus", "--same", "Markus = Marcus", "--json")
    assert (totals(json.loads(result.stdout)), result.stderr) == ({"Dee": 3, "Marcus": -3}, "")
    together = text("wash", players="Marcus, Markus")
    assert added(*texts[:2], together)["near_misses"] == []
    with pytest.raises(api.TonkprintError, match=r"both play in week-3\.yaml"):
        added(*texts[:2], together, same={"Markus": "Marcus"})


def test_a_night_under_two_paths_is_refused(run, write):
    file = write(text(), "night.yaml")
    (link := file.with_name("link.yaml")).symlink_to(file)
    for again in (file, link):
        result = run("season", file, again)
        assert (result.exit_code, result.stdout) == (1, "") and "given twice" in result.stderr


LONG = ["{out: Ray}", "{out: Dee}"] * 4


@pytest.mark.parametrize(
    ("one", "other", "is_a_copy"),
    [
        (text("{out: Ray}"), "# again\n" + text("out: ray", players="RAY, Dee"), True),
        (text("{out: Ray}", on="May 1"), text("{out: Ray}", "settled", on="May 1"), True),
        (text(*LONG, "wash", on="May 1"), text(*LONG[:6], on="May 1"), True),
        (text(*LONG, on="May 1"), text(*LONG, on="May 8"), False),
        (text(*LONG, on="May 1"), text(*LONG[:2], on="May 1"), False),
        (text("{out: Ray}"), text("{out: Ray}", rules="scoring: {stake: $2}"), False),
    ],
)
def test_a_copy_is_refused_and_another_game_is_not(one, other, is_a_copy):
    if is_a_copy:
        with pytest.raises(api.TonkprintError, match=r"week-1\.yaml and week-2\.yaml look like the same night"):
            added(one, other)
    else:
        assert len(added(one, other)["nights"]) == 2


def test_a_name_stays_text_in_the_spreadsheet(tmp_path):
    names = ["=1+1", "+1", "-2", "@SUM(A1)", 'Jo "J", Jr;=1', "Zoë"]
    night = text("{out: Zoë}", players=json.dumps(names)[1:-1], rules=f"players: 6, {DOLLAR}", on="=NOW()")
    (file,) = api.season_page(nights(night), csv=tmp_path / "season.csv").files
    rows = list(csv.DictReader(io.StringIO(file.read_text("utf-8-sig"))))
    assert [row["name"] for row in rows] == [f"'{name}" for name in names[:4]] + names[4:]
    assert [(row["date"], row["total"]) for row in rows] == [("'=NOW()", "-1")] * 5 + [("'=NOW()", "5")]


@pytest.mark.parametrize("kind", ["pdf", "html", "csv"])
def test_no_output_replaces_a_night(run, write, kind):
    for name in ("first.yaml", f"first.{kind}"):
        first, last = write(text("{out: Ray}"), name), write(text("{out: Dee}"), "last.yaml")
        assert run("season", first, last, f"--{kind}", first).exit_code == 1
        assert first.read_text("utf-8") == text("{out: Ray}")


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        *((typed, date(2026, 3, 6)) for typed in ("March 6, 2026", "2026-03-06", "Fri, 6th of March", "mar. 6")),
        ("December 30", date(2025, 12, 30)),
        *((typed, None) for typed in ("3/6/26", "February 30", "Spring", "")),
    ],
)
def test_a_date_is_read_only_where_it_is_plain(typed, day):
    assert day_of(typed, date(2026, 6, 1)) == day
