"""The page for the fridge."""

import re
from random import Random

import pytest
from pypdf import PdfReader

from tests.helpers import UNRULY, words_on
from tests.seasons.weeks import DOLLAR, POINTS, nights, text
from tonkprint import api
from tonkprint.render.season_chart import chart_of


def a_season(names, weeks, rules=DOLLAR):
    rng, texts = Random(0), []
    for week in range(weeks):
        players = [names[(2 * week + seat) % len(names)] for seat in range(min(len(names), 4))]
        log = [f"{{out: {rng.choice(players)}}}" for _ in range(3)]
        texts.append(text(*log, players=", ".join(players), rules=rules, on=f"Week {week}"))
    return api.load_season(nights(*texts))


def numbered(players):
    return [f"Player {number}" for number in range(101, 101 + players)]


@pytest.mark.parametrize(
    ("names", "weeks", "options", "pages"),
    [
        (numbered(2), 1, {}, 1),
        (numbered(30), 60, {"paper": "a4"}, 1),
        (numbered(30), 20, {}, 1),
        (numbered(70), 35, {}, 2),
        (numbered(8), 8, {"large_print": True}, None),
        ([*UNRULY["names"], "<b>Al"], 8, {}, 1),
    ],
)
def test_everyone_is_on_the_page(names, weeks, options, pages, tmp_path):
    rules = "scoring: {stake: 1000000, unit: chocolate digestive}" if "Jo" in names else DOLLAR
    built = api.season_page(a_season(names, weeks, rules), pdf=tmp_path / "season.pdf", **options)
    printed = [page.extract_text() for page in PdfReader(built.files[0]).pages]
    letters = "".join("".join(printed).split())
    assert [name for name in names if name.replace(" ", "") not in letters] == []
    assert pages is None or (len(printed), len(built.remarks)) == (pages, pages - 1)


def test_a_last_heading_is_not_left_for_a_second_page(tmp_path):
    names = "Bartholomew Fitzgerald-Montgomery, Dee, Gus, Ruth, Marcus, Flo"
    night = text(*[f"{{tonk_out: {names.split(',')[0]}}}"] * 2, "settled", players=names, rules=f"players: 6, {DOLLAR}")
    assert api.season_page(nights(night), pdf=tmp_path / "season.pdf").remarks == ()


@pytest.mark.parametrize("rules", [DOLLAR, POINTS])
def test_a_season_with_no_hands_has_a_page(rules, tmp_path):
    assert api.season_page(nights(text(rules=rules)), pdf=tmp_path / "season.pdf").remarks == ()


def test_the_chart_draws_each_total_against_its_axis():
    season = api.load_season(nights(text("{out: Ray}", "{out: Ray}"), text("{out: Dee}")))
    chart = chart_of(season, 400, 200, 10)
    level = {down: label for down, label, _ in chart.levels}
    drawn = {line.name: [level[float(point.split(",")[1])] for point in line.points.split()] for line in chart.named}
    assert drawn == {"Ray": ["0", "+$2", "+$1"], "Dee": ["0", "−$2", "−$1"]}


def test_no_two_lines_are_alike_in_gray_and_no_names_collide():
    chart = chart_of(a_season(numbered(8), 8), 400, 120, 10)
    assert len({(line.width, line.dashes) for line in chart.named}) == 8
    places = sorted(line.name_at for line in chart.named)
    assert places[0] > 0 and places[-1] < 120
    assert all(places[index + 1] - places[index] >= 10 for index in range(7))


@pytest.mark.parametrize(
    ("log", "wanted"),
    [
        (["{out: Ray}"] * 3, {"+$0.75", "−$0.75", "$0.75"}),
        (["{out: Ray}"] * 4 + ["{paid: Dee, to: Ray, amount: 25¢}"], {"+$1.00", "−$1.00", "$0.75"}),
    ],
)
def test_the_page_writes_money_one_way(log, wanted, tmp_path):
    api.season_page(nights(text(*log, rules="scoring: {stake: 25¢}")), html=tmp_path / "season.html")
    page = words_on((tmp_path / "season.html").read_text())
    sums = set(re.findall(r"[+−$]+[\d.]*\d¢?|\d+¢", page))
    assert wanted <= sums and all(re.fullmatch(r"[+−]?\$\d\.\d\d", one) for one in sums)
