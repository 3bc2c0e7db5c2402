"""What the app's screens ask of a tournament, with no browser."""

import re
from base64 import b64encode

import pytest

from tests.events.days import MONEY, day_text
from tests.helpers import ROOT, words_on
from tonkprint import api
from tonkprint.app import opening, printing, tournament_view, tournaments

FRIDAY = (ROOT / "examples/friday.yaml").read_text("utf-8")
PLAN = {
    "names": ["Ada, Ben", "Mom & Dad", ""],
    "blanks": 8,
    "rounds": 2,
    "table_size": 4,
    "best": None,
    "date": "May 3",
}


def totals(text):
    return {one["name"]: one["total"] for one in api.standings(api.Text(text)).data["standings"]}


@pytest.mark.parametrize(("typed", "unit"), [("75", "¢"), ("0.75", "$"), (".75", ""), ("0,75", "")])
def test_a_slip_at_a_table_that_plays_for_quarters(typed, unit):
    text = tournaments.begin("scoring: {stake: 25¢}", PLAN)
    names = [seat["name"] for seat in tournament_view.view(text)["rounds"][0]["slips"][0]["seats"]]
    text = tournaments.with_scores(text, (1, 1), list(zip(names, (typed, f"-{typed}", "0"), strict=True)), unit)
    assert totals(text) == dict(zip(names, (0.75, -0.75, 0), strict=True)) and "Mom & Dad" in names
    as_shown = [(seat["name"], seat["typed"]) for seat in tournament_view.view(text)["rounds"][0]["slips"][0]["seats"]]
    assert tournaments.with_scores(text, (1, 1), as_shown, "") == text


def test_correcting_a_name_joins_two_spellings_but_never_two_players():
    text = day_text(MONEY, [[{"Ada": 1, "Ben": -1}], [{"Adda": 2, "Ben": -2}]])
    assert totals(tournaments.renamed(text, "Adda", "ada ")[0]) == {"Ada": 3, "Ben": -3}
    with pytest.raises(api.TonkprintError):
        tournaments.renamed(text, "Adda", "Ben")


def test_drawing_again_shares_out_the_small_tables_among_those_who_came():
    text = tournaments.begin("", PLAN | {"names": [], "blanks": 12, "rounds": 5})
    turnout = {
        "without": ["Player 1", "Player 2"],
        "adding": [],
        "returning": [],
        "stay": ["Player 3"],
        "from_round": 1,
    }
    staying = tournaments.with_turnout(text, turnout | {"without": []})["text"]
    seating = tournaments.day_of(tournaments.drawn_again(staying, turnout["without"], 1)).seating
    assert [sum(name in table for table in seating.tables if len(table) == 3) for name in seating.players] == [3] * 10
    assert len({seating.table_of("Player 3", index) for index in range(5)}) == 1


@pytest.mark.parametrize("rules", ["extends: tunk", "extends: jokers", FRIDAY], ids=range(3))
def test_a_file_from_the_command_line_opens_once_its_rules_have(rules, write, tmp_path):
    file = write(rules, "club.yaml")
    record = api.event_record(file, planned := api.event(file, 1, players=8), tmp_path / "build")
    opened = opening.file(record.name, b64encode(record.read_bytes()), {"club.yaml": rules})
    day = tournaments.day_of(opened["tournament"])
    assert (day.seating, api.link(day.house, "https://a.org")) == (planned, api.link(file, "https://a.org"))


def printed(wanted, text, **more):
    order = {"wanted": wanted, "text": text, "on_paper": "", "logo": "", "paper": "a4", "large_print": False} | more
    measurements = []
    while not (made := printing.tournament(order, measurements))["done"]:
        measurements.append({"fills": [0.9], "heights": {"slip": 200, "entrant": 20, "standings": 150}})
    return words_on(made["html"])


MARKS = {
    "seating": "Who sits where",
    "signs": "\nTable 2\n",
    "slips": "Round 2 · Table 2 Score slip",
    "spare_slips": "Spare slip",
    "cards": "Player cards",
    "standings": "Still tied?",
    "sheet": "Your turn",
}
TWO_ROUNDS = [[{"Ada": 1, "Jon": -1}, {"Cal": 2, "Dot": -2}], [{"Ada": None, "Cal": None}, {"Jon": None, "Dot": None}]]


@pytest.mark.parametrize("part", MARKS)
def test_each_part_of_the_packet_prints_alone(part):
    text = day_text(MONEY, TWO_ROUNDS)
    pages = f"\n{printed(part, text)}"
    assert [name for name, mark in MARKS.items() if mark in pages] == [part]
    assert (MARKS[part] in printed("papers", text)) == (part != "sheet")


def test_a_corrected_name_brings_only_its_papers_that_are_still_to_be_used():
    before = day_text(MONEY, TWO_ROUNDS)
    after, _ = tournaments.renamed(before, "Jon", "Joan")
    pages = printed("changes", after, on_paper=before, respelled=[("Jon", "Joan")])
    assert re.findall(r"Round \d · Table \d", pages) == ["Round 2 · Table 2"]
    assert "Jon is now Joan." in pages and pages.count("Jon") == 1 and "joins" not in pages
    assert set(re.findall(r"(\w+)\nRound \| Table", pages)) == {"Joan", "Name"}  # her card, and spares


@pytest.mark.parametrize(("typed", "total"), [("75", None), ("25", None), ("75.00", 75), ("12", 12)])
def test_cents_typed_with_dollars_still_chosen_are_questioned(typed, total):
    text, scores = day_text("{scoring: {stake: 25¢}}", TWO_ROUNDS[1:]), [("Ada", typed), ("Cal", f"-{typed}")]
    if total:
        assert totals(tournaments.with_scores(text, (1, 1), scores, "$"))["Ada"] == total
    else:
        with pytest.raises(api.TonkprintError, match=rf"really \${typed}\?"):
            tournaments.with_scores(text, (1, 1), scores, "$")
