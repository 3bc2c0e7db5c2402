"""All that is said of a season, against a reference text."""

import pytest

from tests.helpers import words_on
from tests.seasons.test_in_the_app import LONG, offered, shown
from tests.seasons.test_page import a_season, numbered
from tests.seasons.weeks import DOLLAR, POINTS, WINS, nights, text
from tests.wording.references import compare, titled
from tonkprint import api
from tonkprint.app import season_nights
from tonkprint.app.printing import season_page
from tonkprint.jobs import Options, job_for
from tonkprint.render.documents import filled_pad, season
from tonkprint.render.html import Typesetter
from tonkprint.wording import season as said
from tonkprint.wording.grammar import plain

THREE = "Ray, Dee, Pat"
CATCH = "{drop: Pat, counts: {Ray: 4, Dee: 20, Pat: 9}}"
SEASONS = {
    "quarters": [
        text("{tonk_out: Ray}", CATCH, players=THREE, rules="scoring: {stake: 25¢}", on="March 6, 2025"),
        text("{deal_win: Dee}", "{out: Dee}", on="March 13, 2026"),
        text("{out: Ray}", "{out: Ray}", "{out: Dee}", on="March 13, 2026"),
    ],
    "chips, level and square": [text("{out: Ray}", "{out: Dee}", "settled", rules="")],
    "points, with guests": [
        text(CATCH, *["{out: Dee, counts: {Ray: 7, Pat: 10}}"] * 2, players=THREE, rules=POINTS, on="Easter"),
        text("{out: Gus, counts: {Ray: 30}}", players="Ray, Gus", rules=POINTS),
    ],
    "wins, and open": [text(*["{out: Ray}"] * 3, rules=f"{WINS[:-1]}, first_to: 2}}")],
    "money, and open": [text("{out: Ray}", "wash", "wash", rules=f"{DOLLAR[:-1]}, hands: 1}}")],
}
REFUSED = [
    ([], {}),
    ([text("wash")] * 501, {}),
    ([text("wash")] * 2, {}),
    ([*(text("wash", on=week) for week in range(5)), *(text(rules=one) for one in (POINTS, WINS, ""))], {}),
    ([text(players="Mary Ann, Maryann")], {}),
    ([text("{settled: Dee}")], {}),
    *(([text()], {name: "Dee"}) for name in ("Ray", "Rya", "Zed")),
]


def on_the_page(added, compose=season.compose):
    job = job_for(added.house, Options())
    return words_on(compose(job, Typesetter(job, None), added).html)


def refusals():
    for texts, same in REFUSED:
        with pytest.raises(api.TonkprintError) as error:
            api.season(nights(*texts), same=same)
        yield str(error.value)
    with pytest.raises(api.TonkprintError) as error:
        season_page({"text": "", "logo": ""}, {"nights": [], "same": []}, "letter", False, [])
    yield str(error.value)
    yield from (said.given_twice("a.yaml", "a.yaml"), said.given_twice("a.yaml", "b.yaml"))
    yield from (said.too_many_people(501, 500), said.runs_on(2), said.near_miss("Mary Anne", "Mary Ann"))
    yield said.SeasonWords("", low_is_good=False).feat("most_caught", 2, "")
    yield said.by_average(["Gus", "Flo"])


def in_the_app(monkeypatch):
    monkeypatch.setattr(season_nights, "MOST_NIGHTS", 4)
    found = shown(
        offered("oldest", on="May 1, 2020"),
        offered("long", LONG),
        offered("copy", LONG),
        offered("points", rules=POINTS),
        offered("broken", rules="nonsense: 1"),
        offered("twins", players=["Mary Ann", "Maryann"]),
        offered("open", [{"drop": "Ray", "counts": {"Dee": 4}}], players=["Ray", "Dee", "Jon"]),
        offered("near", players=["Ray", "Deee"]),
        offered("joined", players=["Ray", "John"]),
        same=[("John", "Jon")],
    )
    board = found["shown"]
    yield from (found["notice"], said.left_out(1), *found["left_out"].values(), board["message"])
    yield from (line["record"] for line in board["lines"])
    yield from (board["to_mend"][0]["told"], board["near_misses"][0]["question"], board["joined"][0]["joined"])
    yield from (board["all_paid"]["told"], board["all_paid"]["story"])
    yield shown(offered("a", [{"out": "Ray", "counts": {"Dee": 7}}], rules=POINTS))["shown"]["message"]


def test_the_reference_text(pytestconfig, monkeypatch):
    parts = {}
    for title, texts in SEASONS.items():
        added = api.load_season(nights(*texts))
        parts[title] = [str(api.season(added)), "", on_the_page(added)]
    crowd = on_the_page(a_season(numbered(9), 12)).splitlines()
    parts["a crowd"] = [line for line in crowd if "columns" in line or "pale lines" in line]
    (night,) = nights(text("{out: Ray}", "{settled: tonight}", "settled"))
    parts["settled, on the pad"] = [on_the_page(api.load_night(night), filled_pad.compose)]
    parts["refusals and remarks"], parts["in the app"] = list(refusals()), list(in_the_app(monkeypatch))
    compare(plain(titled(parts)), "seasons.txt", pytestconfig)
