import json
import re

import pytest
import yaml

from tests.helpers import ROOT
from tonkprint import api

CLUB = ROOT / "examples/club.yaml"
HEAD = "rules: {players: 2-4, scoring: {stake: $1}}\n"
CLEAN = """rounds:
  - - {Ada: 7, Ben: -3, Cal: -4}
    - {Dot: 2, Eli: 0, Fay: -2}
  - - {Ada: , Dot: , Eli: }
    - {Ben: , Cal: , Fay: }
"""
IN_BLOCKS = """Rounds:  # one
- - Ada: +$7  # two
    Ben: −3
    Cal: $-4.00
  - - Dot: 2 dollars
    - Eli: 0
    - Fay: -2
# three
- - ADA:  # four
    # five
    Dot:  # six
    Eli:  # seven
  - - ben  # eight
    - Cal
    - Fay  # nine
stay:  # ten
- Dot  # eleven
final:  # twelve
"""
IN_BRACKETS = """rounds: [[{Ada: 7, Ben: -3, Cal: -4}, {Dot: 2, Eli: 0, Fay: -2}],  # one
  [{Ada,  # two
    Dot, Eli},  # three
   [Ben, Cal, Fay]]]  # four"""
TYPED = [
    HEAD + CLEAN,
    HEAD + IN_BLOCKS,
    HEAD + IN_BRACKETS,
    "\ufeff" + (HEAD + IN_BLOCKS).replace("\n", "\r\n").replace("  #", "\t#"),
    (HEAD + CLEAN).encode("utf-16"),
    HEAD + CLEAN.rstrip(),
    HEAD
    + CLEAN.replace("Ada: 7, Ben: -3", "Ada $7, Ben -3").replace(
        "{Dot: 2, Eli: 0, Fay: -2}", "[Dot 2, Eli=0, Fay  -2]"
    ),
    json.dumps(yaml.safe_load(HEAD + CLEAN)),
]


@pytest.mark.parametrize("typed", TYPED, ids=range(len(TYPED)))
def test_a_file_as_people_type_it(write, typed):
    data = api.standings(write(typed, "day.yaml")).data
    totals = [(one["name"], one["total"]) for one in data["standings"]]
    assert totals == [("Ada", 7), ("Dot", 2), ("Eli", 0), ("Fay", -2), ("Ben", -3), ("Cal", -4)]
    assert len(data["missing"]) == 2


@pytest.mark.parametrize("typed", TYPED, ids=range(len(TYPED)))
@pytest.mark.parametrize(
    "change",
    [
        {"without": "Ada,Fay"},
        {"without": "Ada,Dot,Eli"},
        {"without": "Ben,Cal,Fay"},
        {"adding": ["No", "Mom & Dad", "Jo #2", "7"], "stay": "Cal,7"},
    ],
    ids=range(4),
)
def test_reseating_keeps_every_comment_and_score(write, typed, change):
    file = write(typed, "day.yaml")
    before, done = api.load_event(file), api.reseat(file, **change)
    after, text = api.load_event(file), file.read_text("utf-8")
    assert after.seating == done.after != before.seating and after.rounds[0] == before.rounds[0]
    if isinstance(typed, str):
        assert sorted(re.findall(r"# \w+", text)) == sorted(re.findall(r"# \w+", typed))
        assert ("+$7" in text) == ("+$7" in typed)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Ben: -3", "Ben: 3", 3, "the winnings are $6 more than the losses"),
        ("Ben: -3", "Ben: lost", 3, "“lost” is not an amount"),
        ("Ben: -3", "Ben: -3€", 3, "not in this table's unit"),
        ("Ben: -3", "Ben - 3", 3, "no colon"),
        ("Ben: -3", "Ben-3", 3, "no colon"),
        ("Ben: -3", "Bne 3", 3, "no colon"),
        ("Ben: -3", "3 Ben", 3, "a comma has cut"),
        ("{Ada: , Dot: ,", "{Ada 7, Dot: ,", 5, "no colon"),
        ("{Ada: , Dot: ,", "{Ada 7: , Dot: ,", 5, "a name and a score"),
        ("{Ada: , Dot: , Eli: }", "[Ada, 7, Dot, -7]", 5, "no colon"),
        ("Ben: -3", "Ben:-3", 3, "lacks a space after its colon"),
        ("Ben: -3", "Ben: -2,50", 3, "a comma has cut “50” off"),
        ("Dot: 2", "ada: 2", 4, "“Ada” is in this round twice"),
        ("- - {Ada: , Dot: , Eli: }\n    -", "- {Ada: , Dot: , Eli: }\n  -", 5, "give its first table two dashes"),
        ("{Ben: , Cal: , Fay: }", "{Ben: }", 6, "this table has 1 player"),
        ("{Ben: , Cal: , Fay: }", "Ben, Cal, Fay", 6, "a table is its players"),
        ("rounds:", "round:", 2, "did you mean `rounds`?"),
        ("rounds:", "version: 2\nrounds:", 2, "newer tonkprint"),
        ("rounds:", "stay: [Adda]\nrounds:", 2, "did you mean Ada?"),
        ("rounds:", "final: {Ada: , Zed: }\nrounds:", 2, "“Zed” is not among the players"),
        ("rounds:", "sitting_out: {3: [Zed]}\nrounds:", 2, "from 1 to 2"),
        ("rounds:", "best: lowest\nrounds:", 2, "the highest score wins"),
        ("rounds:", "table_size: 5\nrounds:", 2, "seat 2 to 4, not 5"),
        (HEAD, "rules: nowhere.yaml\n", 1, "no file or bundled ruleset"),
    ],
)
def test_a_mistake_is_told_with_its_place(write, run, old, new, line, cause):
    result = run("standings", write((HEAD + CLEAN).replace(old, new), "day.yaml"))
    assert result.exit_code == 1 and re.search(rf"day\.yaml:{line}:\d+: .*{re.escape(cause)}", result.stderr)


def test_a_name_that_is_nearly_another_is_pointed_out_and_not_merged(write, run):
    result = run("standings", write(HEAD + CLEAN.replace("Fay: }", "Faye: }"), "day.yaml"))
    assert "“Faye” and “Fay” are ranked as two people" in result.stderr and "Faye" in result.stdout


@pytest.mark.parametrize("kind", ["file", "bundled", "link", "text"])
def test_the_record_opens_from_anywhere_with_its_rules_and_seating(kind, tmp_path, write):
    file = write("players: 4\nscoring: {mode: points}", "my rules/no: 1.yaml")
    link, text = api.link(file, "https://example.org/"), api.Text("players: 3", str(file))
    source = {"file": file, "bundled": "points", "link": link, "text": text}[kind]
    planned = api.event(source, 3, players=10, stay="Player 2")
    day = api.load_event(api.event_record(source, planned, tmp_path / "deep/out"))
    assert (day.seating, day.house.rules) == (planned, api.load(source).rules)


@pytest.mark.parametrize(
    "typed", [": 0,", ": {{", " -3,", " +$7,", " 7,", "7,", " 7: ,", "=7,", " seven,", ": ,  # 7\n     "]
)
def test_a_record_that_holds_a_score_is_never_overwritten(run, tmp_path, typed):
    file = api.event_record(CLUB, api.event(CLUB, 3), tmp_path)
    assert api.event_record(CLUB, api.event(CLUB, 2), tmp_path) == file and len(api.load_event(file).rounds) == 2
    file.write_text(text := file.read_text().replace(": ,", typed, 1))
    result = run("event", CLUB, "--rounds", 3, "-o", tmp_path)
    assert (result.exit_code, file.read_text(), list(tmp_path.iterdir())) == (1, text, [file])
    assert "nothing was written" in result.stderr


@pytest.mark.parametrize("name", ["Team -1", "Ann $5", "Pair 2: Ann"])
def test_a_name_that_looks_like_a_score_is_read_back(tmp_path, name):
    file = api.event_record(CLUB, api.event(CLUB, 2), tmp_path)
    api.reseat(file, adding=[name])
    assert name in api.load_event(file).seating.players


def test_scores_with_no_colon_are_read_by_the_roster_and_kept(write):
    rounds = 'rounds: [[{Ada 7, Ada 2 30, Player 1 5}], [{"Player 1": , Ben: }]]'
    file = write(f"rules: {{names: [Ada, Ada 2], scoring: {{mode: points}}}}\n{rounds}", "day.yaml")
    api.reseat(file, adding="Zed")
    assert api.load_event(file).rounds[0] == ({"Ada": 7, "Ada 2": 30, "Player 1": 5},)


@pytest.mark.parametrize("table", ["{Team 1: , Team 2: }", "[Player 1, player 2]", "{Ray: , Ray 2: }", "['R2D2', Al]"])
def test_a_figure_that_is_plainly_part_of_a_name_stays_there(table):
    (slip,) = api.load_event(api.Text(f"rounds: [[{table}]]")).rounds[0]
    assert slip == dict.fromkeys(yaml.safe_load(table))


def test_a_blank_record_is_replaced_whoever_was_in_it(tmp_path):
    first, second = api.Text("names: [R2D2, 'Jo #2', Ada 7]"), api.Text("names: [Ada, Ben]")
    api.event_record(first, api.event(first, 2), tmp_path)
    assert api.load_event(api.event_record(second, api.event(second, 1), tmp_path)).seating.players == ("Ada", "Ben")
