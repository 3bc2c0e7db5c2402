"""Entries that cannot be scored yet, and the rows below them."""

import json
import re
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import words_on
from tests.nights.logs import NAMES, POINTS, POT, night, scored
from tonkprint import api
from tonkprint.nights.night import preview, score_log
from tonkprint.nights.report import hold_up, report
from tonkprint.nights.roster import BadPlayers
from tonkprint.rules.house_kinds import OWN_TOPICS
from tonkprint.wording.open_entries import NeedKind

THREE = ["Ray", "Dee", "Pat"]
DEE_OUT = ["{out: Ray, counts: {Dee: 50, Pat: 5}}"] * 2
CATCH = "{drop: Ray, counts: {Ray: 9, Dee: 4, Pat: 20}}"
OWN_CATCH = "own_rules: {caught: A caught dropper pays nothing.}"
LEVEL = "counts: {Ray: 4, Dee: 4, Pat: 9}"
OPEN = [
    (OWN_CATCH, [CATCH], "scores", []),
    ("", ["{drop: Ray, counts: {Ray: 9, Dee: 4}}"], "counts", ["Pat"]),
    ("", ["{joins: Gus}", CATCH], "counts", ["Gus"]),
    ("scoring: {by: difference}", ["{out: Ray}"], "counts", ["Dee", "Pat"]),
    ("scoring: {pays: {low_drop: {7: 3}}}", ["{drop: Ray}"], "counts", ["Ray"]),
    ("scoring: {mode: points, points: {winner_scores: zero}}", ["{drop: Ray}"], "counts", THREE),
    ("deal: {tonk_on: {49: 1, 50: 3}}", ["{deal_win: Ray}"], "total", ["Ray"]),
    ("deal: {tie: best}", ["{deal_win: {Ray: 50, Dee: }}"], "total", ["Dee"]),
    ("scoring: {tie_for_lowest: first_in_turn}", ["wash", f"{{stock_out: Ray, {LEVEL}}}"], "winner", ["Dee", "Ray"]),
    (f"{POINTS}, own_rules: {{joining_and_leaving: Start on 50.}}", ["{joins: Gus}"], "start", ["Gus"]),
    ("", ["{leaves: Pat}", "{out: Pat}"], "absent", ["Pat"]),
    ("", ["{leaves: Pat}", "{leaves: Pat}"], "absent", ["Pat"]),
    ("", ["{leaves: Pat}", "{joins: Gus, after: Pat}"], "absent", ["Pat"]),
    (POINTS, [*DEE_OUT, "{joins: Dee}"], "out", ["Dee"]),
    (POINTS, [*DEE_OUT, CATCH], "out", ["Dee"]),
    ("", ["{joins: DEE}"], "seated", ["Dee"]),
    ("", ["{joins: Gus}", "{joins: Flo}"], "table_full", ["Flo"]),
    ("", ["{leaves: Pat}", "{leaves: Dee}", "wash"], "too_few", []),
    ("scoring: {mode: points, hands: 1}", [f"{{stock_out: , {LEVEL}}}", "{joins: Gus}"], "tie_break", ["Gus"]),
    ("scoring: {hands: 1}", ["{out: Ray}", "{out: Dee}"], "game_over", []),
    (POT, ["{out: Ray, scores: {Ray: 3}}"], "pot", []),
]


@pytest.mark.parametrize(("rules", "log", "kind", "whose"), OPEN)
def test_an_open_entry_says_what_it_needs_and_where_it_is(rules, log, kind, whose):
    answer = api.score(night(rules, *log))
    data, needs = answer.data, answer.data["rows"][-1]["needs"]
    assert (data["open"], data["settle"], data["winners"], len(data["rows"])) == ([len(log)], [], [], len(log))
    assert (needs["kind"], needs["whose"]) == (kind, whose)
    assert f"night.yaml:{3 + len(log)}:5: " in str(answer) and "Settle up" not in str(answer)


def test_every_kind_of_need_is_tried():
    assert {kind for _, _, kind, _ in OPEN} | {"mistake"} == set(get_args(NeedKind))


def test_someone_who_joins_further_down_is_no_typo():
    data = scored("", "{out: Gus}", "{paid: Gus, to: Ray, amount: 1}", "{joins: Gus}")
    assert [row["needs"] and row["needs"]["kind"] for row in data["rows"]] == ["absent", "absent", None]


def test_score_exits_with_1_and_still_writes_the_pad(run, write, tmp_path):
    file = write(night(OWN_CATCH, "{drop: Ray}", CATCH, "{out: Dee}").content, "night.yaml")
    result = run("score", file, "--json", "--html", tmp_path / "pad.html")
    assert (result.exit_code, json.loads(result.stdout)["open"]) == (1, [2])
    pad = words_on((tmp_path / "pad.html").read_text("utf-8"))
    assert "A caught dropper pays nothing." in pad and "So far" in pad and "Settle up" not in pad


def test_the_suggestion_can_be_copied_into_the_entry():
    rules, players = f"{OWN_CATCH}, scoring: {{stake: 25¢, pays: {{caught: 99}}}}", "Ray, Dee, 'Pat: Jr'"
    catch = "drop: Ray, counts: {Ray: 9, Dee: 4, 'Pat: Jr': 20}"
    (usual,) = re.findall("`(scores: .*)`", str(api.score(night(rules, f"{{{catch}}}", players=players))))
    totals = scored(rules, f"{{{catch}, {usual}}}", players=players)["totals"]
    assert totals == {"Ray": -25, "Dee": 25.25, "Pat: Jr": -0.25}


def test_a_hand_after_the_end_has_a_suggestion_and_changes_nothing():
    data = scored("scoring: {hands: 1}", "{out: Ray}", "{out: Dee}")
    assert data["rows"][1]["needs"]["suggestion"] == {"Ray": -1, "Dee": 2, "Pat": -1}
    assert data["totals"] == {"Ray": 2, "Dee": -1, "Pat": -1}


def test_a_hand_that_takes_an_unknown_pot_waits_for_it():
    rows = scored(f"{POT}, {OWN_CATCH}", CATCH, "wash", f"{{stock_out: , {LEVEL}}}", "{out: Dee}", "{out: Pat}")["rows"]
    assert [row["waits_for"] for row in rows] == [None, None, 1, 1, None]
    assert [row["pot"] for row in rows] == [None, None, None, 0, 0]
    assert [list(row["scores"].values()) for row in rows] == [[], [-1, -1, -1], [], [], [-1, -1, 2]]
    assert all(row["provisional"] for row in rows)


def test_below_an_open_hand_nobody_is_put_out_or_asked_for_who_may_be():
    log = [CATCH, *DEE_OUT, "{out: Ray, counts: {Pat: 5}}", "{joins: Gus}"]
    data = scored(f"{POINTS}, {OWN_CATCH}", *log)
    assert (data["open"], data["out"], data["dealer"]) == ([1], [], None)
    assert [row["waits_for"] for row in data["rows"]] == [None, None, None, 1, 1]


def test_each_hand_that_lacks_a_newcomers_count_is_open():
    assert scored(POINTS, "{joins: Gus}", *DEE_OUT)["open"] == [2, 3]


def test_hands_at_a_table_with_one_too_many_wait():
    data = scored("players: 2-3", "{joins: Gus}", "{out: Gus}", "{leaves: Pat}", "{out: Gus}")
    assert (data["open"], [row["waits_for"] for row in data["rows"]]) == ([1], [None, 1, None, None])


def test_the_deal_is_unknown_only_if_it_hangs_on_the_open_hand():
    undecided = "{drop: Ray, counts: {Dee: 4}}"
    assert scored("", undecided)["dealer"] == "Ray"
    assert scored("deal: {next_dealer: winner}", undecided)["dealer"] is None
    assert scored("deal: {next_dealer: winner}", undecided, "{out: Dee}")["dealer"] == "Dee"


def test_from_plain_data_a_mistake_marks_only_its_own_row():
    log = [{"out": "Ray"}, {"dorp": "Ray"}, {"out": "Rya"}, {"out": "Ray", "counts": {"Dee": 99}}, {"out": "Dee"}]
    kept = score_log(api.load(), THREE, log)
    assert [row.effect.need and row.effect.need.kind for row in kept.rows] == [None, *["mistake"] * 3, None]
    assert (kept.rows[-1].effect.scores["Dee"], kept.standing.open, kept.standing.owed) == (2, (2, 3, 4), ())


def test_a_night_holds_a_hundred_people():
    log = [{key: f"Guest {guest}"} for guest in range(97) for key in ("joins", "leaves")]
    kept = score_log(api.load(), THREE, [*log, {"joins": "Gus"}])
    assert kept.standing.open == (195,) and "more than 100 people" in kept.rows[-1].effect.need.at_table


def test_rows_and_the_standing_as_data():
    log = [
        {"leaves": "Pat"},
        {"joins": "Mom & Dad"},
        {"drop": "ray", "counts": {"Ray": "KS", "Dee": 4, "Mom & Dad": 20}},
    ]
    kept = score_log(api.load(), THREE, log)
    row, standing = kept.rows[-1], kept.standing
    assert (row.seated, row.effect.label) == (("Ray", "Dee", "Mom & Dad"), "Caught")
    assert row.effect.counts == {"Ray": 10, "Dee": 4, "Mom & Dad": 20}
    assert sorted(row.effect.payments) == [("Mom & Dad", "Dee", 1), ("Ray", "Dee", 1), ("Ray", "Dee", 2)]
    assert (standing.leaders, standing.away, standing.stake) == (("Dee",), ("Pat",), 1)
    assert sorted(standing.owed) == [("Mom & Dad", "Dee", 1), ("Ray", "Dee", 3)]


@pytest.mark.parametrize("players", [["Ray"], ["Ray", "ray"], ["Ray", " "], NAMES[:5]])
def test_a_night_needs_a_table_to_begin_with(players):
    with pytest.raises(BadPlayers) as error:
        score_log(api.load(), players, [])
    assert "`" not in str(error.value)


def test_a_hand_about_to_be_entered_is_asked_for_what_it_needs_at_that_place():
    house, log = api.load("points"), [{"leaves": "Pat"}, {"out": "Ray"}, {"joins": "Gus"}]
    asked = [preview(house, THREE, log[:at], {"out": "Ray"}).effect.need.whose for at in (0, 1, None)]
    assert [sorted(whose) for whose in asked] == [["Dee", "Pat"], ["Dee"], ["Dee", "Gus"]]
    assert preview(api.load(), THREE, log, {"out": "Ray"}).effect.scores == {"Ray": 2, "Dee": -1, "Gus": -1}


def any_entry(rng, names):
    one, other = rng.sample(names, 2)
    hands = [rng.choice([0, 4, 4, 9, 40, 99, "KS KH KD", "2S joker"]) if rng.random() < 0.2 else 9 for _ in names]
    counts = {name: count for name, count in zip(names, hands, strict=True) if rng.random() < 0.8}
    extra = rng.choice([{}, {"counts": counts}, {"side_bet": other}, {"scores": {one: 2, other: -rng.randint(1, 3)}}])
    return rng.choice(
        [
            *({ending: one} | extra for ending in ("drop", "out", "tonk_out", "deal_win", "stock_out")),
            {"deal_win": {one: rng.choice([50, 11, None]), other: rng.choice([49, "KS KH QS QH JD"])}} | extra,
            {"stock_out": counts},
            "wash",
            {"joins": one},
            {"joins": one, "after": other},
            {"leaves": one},
            {rng.choice(["pays", "paid"]): one, "to": other, "amount": 1},
            {"stake": rng.choice(["0.30", "2"])},
        ]
    )


FILE_TALK = re.compile(r"[`{}_]|\b(?:file|line|key|quotes|dash)\b")


@pytest.mark.parametrize("seed", range(100))
def test_any_log_opens_and_speaks_to_a_card_player(seed):
    rng = Random(seed)
    scoring = rng.choice(["hands: 9", "mode: pot", "mode: points, points: {limit: 20}", "mode: hands_won"])
    own = ", ".join(f"{topic}: Ours." for topic in rng.sample(OWN_TOPICS, rng.choice([0, 3, 12])))
    house = api.load(api.Text(f"scoring: {{{scoring}}}\nown_rules: {{{own}}}"))
    log = [any_entry(rng, NAMES[: rng.choice([3, 3, 5])]) for _ in range(25)]
    kept = score_log(house, NAMES[:3], log)
    assert len(report(kept).data["rows"]) == len(log)
    assert kept.standing.open == tuple(number for number, row in enumerate(kept.rows, 1) if row.effect.need)
    for row in kept.rows:
        assert not FILE_TALK.search(f"{row.effect.story} {hold_up(kept, row.effect)}")
        assert row.effect.is_scored or not row.effect.scores
        assert row.effect.waits_for in (None, *kept.standing.open) and len(row.effect.label.split()) <= 3


KEYS = "drop out deal_win stock_out wash joins after leaves pays paid to amount stake counts scores total Ray Dee 5 50"
WORDS = st.sampled_from(KEYS.split())
JUNK = st.recursive(
    WORDS | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)
HOUSES = [api.load(api.Text(f"{{{rules}}}")) for rules in (POINTS, f"{POT}, own_rules: {{stake: Ours.}}")]


@settings(max_examples=200)
@given(log=st.lists(JUNK | st.dictionaries(WORDS, JUNK, max_size=2), max_size=4), house=st.sampled_from(HOUSES))
def test_no_data_at_all_stops_a_night_from_opening(log, house):
    assert len(score_log(house, THREE, log).rows) == len(log)


@pytest.mark.parametrize("extra", [{"out": "Dee"}, {"joins": "Gus"}])
def test_a_night_takes_no_more_entries_than_its_file_may_hold(extra):
    house, log = api.load(), ["wash"] * 1999 + [{"out": "Ray"}]
    assert "more than 2,000 entries" in preview(house, THREE, log, extra).effect.need.at_table
    standing = score_log(house, THREE, [*log, extra]).standing
    assert (standing.open, standing.totals) == ((2001,), {"Ray": 2, "Dee": -1, "Pat": -1})
