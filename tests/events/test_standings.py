import re
from collections import Counter
from fractions import Fraction
from math import floor
from random import Random

import pytest
import yaml
from pypdf import PdfReader

from tests.events.days import MONEY, POINTS, POT, WINS, day, day_text, dealt, scored
from tests.helpers import words_on
from tonkprint import api
from tonkprint.events.event_file import load_event
from tonkprint.jobs import Options, job_for
from tonkprint.render.documents import event
from tonkprint.render.html import Typesetter

TURNOUTS = [[[4, 4]] * 3, [[4, 3, 3]] * 4, [[3, 3], [4, 3], [4, 4]], [[4, 4], [4], [4]], [[3, 2]] * 2]


def random_rounds(rules, seed):
    rng = Random(seed)
    if seed == 0:  # each sits one round out
        return [[scored(rng, [name for name in "ABCDE" if name != resting], rules)] for resting in "ABCDE"]
    return [
        [scored(rng, table, rules) for table in dealt(rng, list("ABCDEFGHIJ"[: sum(sizes)]), sizes)]
        for sizes in TURNOUTS[seed % len(TURNOUTS)]
    ]


def with_a_pencil(printed, tables):
    """Each place, got by doing just what the printed steps say."""
    counted, best = re.search(r"Add up each player’s (\w+)s\. The (\w+) total wins", printed).groups()
    assert "A tie? It goes to the player with more circles." in printed
    assert f"There, circle the {best} from each table, and any that ties it." in printed
    assert f"The {best} {counted} in a single round played takes it. If that ties too, share" in printed
    played = Counter(name for table in tables for name in table)
    is_uneven = len({len(table) for table in tables}) > 1 or len(set(played.values())) > 1
    by_margin = counted == "margin" or (is_uneven and "fewer rounds than others? Then use margins" in printed)
    assert "to two decimal places" in printed or not by_margin
    assert "didn’t play counts as 0" in printed
    up, rows, circles = {"highest": 1, "lowest": -1}[best], {name: [] for name in played}, Counter()
    for table in tables:
        average = Fraction(floor(Fraction(100 * sum(table.values()), len(table)) + Fraction(1, 2)), 100)
        for name, score in table.items():
            rows[name].append(up * (score - average * by_margin))
            circles[name] += all(up * score >= up * other for other in table.values())
    keys = {name: (sum(row), circles[name], max(row)) for name, row in rows.items()}
    return {name: 1 + sum(other > key for other in keys.values()) for name, key in keys.items()}


@pytest.mark.parametrize("rules", [MONEY, POT, POINTS, WINS])
@pytest.mark.parametrize("seed", range(10))
def test_the_printed_way_to_rank_gives_the_standings(rules, seed):
    rounds = random_rounds(rules, seed)
    loaded, tables = load_event(day(rules, rounds)), [table for tables in rounds for table in tables]
    job, standings = job_for(loaded.house, Options()), api.standings(loaded).data["standings"]
    # The papers may have been printed before anyone was known to be missing.
    for seating in (loaded.seating, api.event(loaded.house, 1, players=4)):
        printed = words_on(event.compose(job, Typesetter(job, None), seating).html)
        assert {one["name"]: one["place"] for one in standings} == with_a_pencil(printed, tables)
    assert all(one["total"] == sum(table.get(one["name"], 0) for table in tables) for one in standings)
    assert [one["place"] for one in standings] == sorted(one["place"] for one in standings)


def places(answer):
    return [(one["name"], one["place"], one["total"]) for one in answer.data["standings"]]


def test_a_small_table_is_no_gift_and_a_latecomer_is_ranked():
    """Four wins in twelve is par at a table of three, and above it at a table of four."""
    rounds = [[{"A": 4, "B": 4, "C": 4}, {"D": 4, "E": 3, "F": 3, "G": 2}], [{"E": 3, "F": 1, "G": 3, "Late": 5}]]
    assert places(api.standings(day(WINS, rounds)))[:3] == [("Late", 1, 5), ("D", 2, 4), ("A", 3, 4)]


def test_missing_a_round_does_not_win_a_game_of_points():
    rounds = [[{"A": 10, "B": 50, "C": 60}], [{"A": 10, "B": 40, "C": 35, "Late": 15}]]
    assert places(api.standings(day(POINTS, rounds)))[:2] == [("A", 1, 20), ("Late", 2, 15)]


def test_slips_that_are_missing_or_half_filled_do_not_count():
    rounds = [[{"A": 1, "B": -1}, {"C": 5, "D": None}], [{"A": None, "C": None}, {"B": None, "D": None}]]
    answer = api.standings(day(MONEY, rounds))
    assert places(answer) == [("A", 1, 1), ("B", 2, -1), ("C", None, 0), ("D", None, 0)]
    assert [tuple(slip.values()) for slip in answer.data["missing"]] == [(1, 2), (2, 1), (2, 2)]
    assert answer.data["winners"] == []


def test_a_final_decides_the_top_places_and_no_total(write, run, ask, tmp_path):
    file = write(day_text(MONEY, [[{"A": 9, "B": 2, "C": -11}, {"D": 5, "E": 1, "F": -6}]]) + "# the end\n", "day.yaml")
    assert run("standings", file, "--final", 3, "--html", tmp_path / "wall.html").exit_code == 0
    assert list(yaml.safe_load(file.read_text())["final"].items()) == [("A", None), ("D", None), ("B", None)]
    assert "Final table Score slip" in words_on((tmp_path / "wall.html").read_text())
    assert ask("standings", file)["winners"] == [] and "# the end" in file.read_text()
    file.write_text(played := file.read_text().replace("{A: , D: , B: }", "{A: -1, D: -1, B: 2}"))
    assert places(api.standings(file))[:4] == [("B", 1, 2), ("A", 2, 9), ("D", 3, 5), ("E", 4, 1)]
    assert run("standings", file, "--final", 3).exit_code == 0
    assert "has its scores already" in run("standings", file, "--final", 4).stderr and file.read_text() == played


@pytest.mark.parametrize(
    ("second", "final", "cause"),
    [
        ({"C": None, "D": None}, "2", "1 slip still missing"),
        ({"C": 1, "D": -1}, "3", "B and D are tied in every way"),
        ({"C": 1, "D": -1}, "5", "seat 2 to 4, not 5"),
        ({"C": 1, "D": -1}, "A,Z", "“Z” is not among the players"),
    ],
)
def test_a_final_that_cannot_be_seated(write, run, second, final, cause):
    file = write(text := day_text(MONEY, [[{"A": 1, "B": -1}, second]]), "day.yaml")
    assert cause in run("standings", file, "--final", final).stderr and file.read_text() == text


def test_someone_who_has_left_is_not_seated_at_the_final(write):
    file = write(day_text(MONEY, [[{"A": 9, "B": -4, "C": -5}], [{"B": 1, "C": -1}]]), "day.yaml")
    assert list(api.seat_final(file, 2).final) == ["B", "C"]


def test_under_the_hosts_own_scoring_the_host_says_which_score_wins():
    rules, rounds = "{own_rules: {scoring: Losers take a strike.}}", [[{"A": 3, "B": 1}]]
    with pytest.raises(api.FileError, match="best: lowest"):
        api.standings(day(rules, rounds))
    assert api.standings(day(rules, rounds, "best: lowest\n")).data["winners"] == ["B"]
    assert api.standings(day(rules, rounds, "best: Highest\n")).data["winners"] == ["A"]


def test_a_day_for_money_ends_with_who_pays_whom_and_the_final_is_paid_too():
    rounds = [[{"A": 3, "B": -3}, {"C": 1, "D": -1}], [{"A": -1, "C": 1}, {"B": 1, "D": -1}]]
    assert len(api.standings(day(MONEY, rounds)).data["settle"]) == 2
    answer = api.standings(day("{scoring: {stake: $1}}", rounds, "final: {A: 0.50, C: -0.50}\n"))
    left = {"A": 2.5, "B": -2, "C": 1.5, "D": -2}
    for payment in answer.data["settle"]:
        left[payment["from"]] += payment["amount"]
        left[payment["to"]] -= payment["amount"]
    assert not any(left.values()) and re.search(r"3 payments:\n\w pays \w \$", str(answer))


def test_the_wall_page_says_who_pays_whom(tmp_path):
    played = day("{scoring: {stake: $1}}", [[{"A": 3, "B": -3}, {"C": 1, "D": -1}]])
    api.standings_page(played, html=tmp_path / "wall.html")
    wall = words_on((tmp_path / "wall.html").read_text())
    assert "B pays A $3." in wall and "D pays C $1." in wall


@pytest.mark.parametrize(("rules", "last"), [(MONEY, None), (POINTS, -1)])
def test_nobody_pays_without_money_or_while_a_slip_is_missing(rules, last):
    answer = api.standings(day(rules, [[{"A": 3, "B": -3}, {"C": 1, "D": last}]]))
    assert answer.data["settle"] == [] and "pays" not in str(answer)


def test_the_wall_page_writes_money_one_way(tmp_path):
    played = day("{scoring: {stake: 25¢}}", [[{"A": 3, "B": -3}, {"C": 0.75, "D": -0.75}]])
    api.standings_page(played, html=tmp_path / "wall.html")
    wall = words_on((tmp_path / "wall.html").read_text())
    assert "A | +$3.00 | +$3.00" in wall and "D | −$0.75 | −$0.75" in wall
    assert "B pays A $3.00." in wall and "D pays C $0.75." in wall


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_thirty_two_players_and_their_payments_take_one_page(paper, tmp_path):
    tables = [{f"Winner {number}": number + 0.25, f"Loser {number}": -number - 0.25} for number in range(10, 26)]
    played = day("{scoring: {stake: 25¢}}", [[dict(table) for table in tables] for _ in range(3)])
    (page,) = PdfReader(api.standings_page(played, pdf=tmp_path / "wall.pdf", paper=paper).files[0]).pages
    printed = " ".join(page.extract_text().split())
    for number in range(10, 26):
        won = f"${3 * number}.75"
        assert f"Winner {number} +{won}" in printed and f"Loser {number} −{won}" in printed and f" {won}." in printed
