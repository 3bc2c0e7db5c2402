"""The forms of the score pad and the referee, with no browser."""

import pytest

from tonkprint.app import board, entries, hand_form, nights, reading, rulings
from tonkprint.nights.scorekeeper import Scorekeeper
from tonkprint.wording.grammar import bare

EMPTY = {"way": "", "who": [], "counts": {}, "totals": {}, "side_bet": "", "scores": None, "unit": ""}
QUARTERS = "scoring: {stake: 25¢}"
COUNTS = {"Ray": "9", "Dee": "9", "Pat": "20"}


def night(rules, *log):
    return nights.begin(rules, ["Ray", "Dee", "Pat"], "May 1") | {"log": list(log)}


def asks(rules, way, *who, **more):
    return hand_form.asks(night(rules), EMPTY | {"way": way, "who": list(who)} | more)


@pytest.mark.parametrize(
    ("rules", "way", "counts", "totals"),
    [
        ("", "drop", [], []),
        ("", "out", [], []),
        ("", "deal_win", [], []),
        ("", "caught", ["Dee", "Pat", "Ray"], []),
        ("extends: points", "out", ["Pat", "Ray"], []),
        ("scoring: {pays: {low_drop: {5: 2}}}", "drop", ["Dee"], []),
        ("deal: {tonk_on: {49: 2, 50: 3}}", "deal_win", [], ["Dee"]),
    ],
)
def test_it_asks_only_for_what_changes_the_score(rules, way, counts, totals):
    asked = asks(rules, way, "Dee")
    assert (asked["counts"], asked["totals"], asked["entry"] is None) == (counts, totals, bool(counts or totals))


def test_a_way_that_these_rules_lack_is_not_offered():
    assert "deal_win" not in [way["value"] for way in asks("extends: seven-card", "", "Ray")["ways"]]


def test_who_pays_whom():
    result = asks(QUARTERS, "showdown", "Ray", counts=COUNTS)["result"]
    payers = [{"name": "Ray", "amount": "75¢"}, {"name": "Pat", "amount": "25¢"}]
    assert result["flows"] == [{"payers": payers, "payee": "Dee", "gets": "$1"}]
    assert (result["roles"], result["caught"]) == ({"Ray": "dropped", "Dee": "ties"}, ["Ray"])


def test_the_catcher_is_never_scored_a_good_drop():
    asked = asks("", "caught", "Dee", counts=COUNTS | {"Dee": "2"})
    assert asked["is_wrong"] and asked["entry"] is None


def test_a_drop_over_the_limit_wins_nothing():
    asked = asks("drop: {max_count: 5}", "showdown", "Ray", counts=COUNTS | {"Ray": "6"})
    assert asked["is_wrong"] and asked["result"] is None


def test_a_price_in_the_hosts_words_is_asked_for():
    rules = f"{QUARTERS}\nown_rules: {{caught: Caught pays a dollar}}"
    asked = asks(rules, "caught", "Ray", counts=COUNTS)
    assert (asked["result"], asked["suggestion"]) == (None, {"Ray": "-75", "Dee": "100", "Pat": "-25"})
    entry = asks(rules, "caught", "Ray", counts=COUNTS, scores={"Ray": "-1", "Dee": "1"}, unit="$")["entry"]
    assert board.board(night(rules, entry))["totals"] == ["−$1", "+$1", "0"]


@pytest.mark.parametrize(
    "entry",
    [
        {"drop": "ray"},
        {"drop": "Ray", "counts": {"Ray": "4H 5C", "Dee": 9, "Pat": 20}},
        {"stock_out": None, "counts": {"Ray": 9, "Dee": 9, "Pat": 20}},
        {"tonk_out": "Pat", "scores": {"Pat": "$1.10", "Dee": "-$1.10"}},
        {"deal_win": ["Ray", "Dee"]},
        "wash",
        {"joins": "Gus", "after": "Ray"},
        {"leaves": "Dee"},
        {"pays": "Ray", "to": "Dee", "amount": "$2.05", "for": "talk"},
        {"paid": "Ray", "to": "Dee", "amount": "5¢"},
        {"stake": "$1"},
    ],
    ids=str,
)
def test_a_line_that_is_opened_and_saved_is_unchanged(entry):
    written = entries.written_at(night(QUARTERS, entry), 0)
    if written["hand"]:
        again = hand_form.asks(night(QUARTERS), written["hand"])["entry"]
    else:
        again = entries.between(night(QUARTERS), written["between"])["entry"]
    assert board.board(night(QUARTERS, again, {"out": "Ray"})) == board.board(night(QUARTERS, entry, {"out": "Ray"}))


def test_a_night_keeps_its_rules_and_is_told_of_newer_ones():
    played = night(QUARTERS, {"out": "Ray"})
    assert nights.newer_rules(played, f"# the same\n{QUARTERS}") is None
    newer = nights.newer_rules(played, "scoring: {stake: $1}")
    assert "would change the score" in newer["notice"]
    assert board.board(played | {"rules": newer["rules"]})["totals"] == ["+$2", "−$1", "−$1"]


@pytest.mark.parametrize(
    ("rules", "question", "boxes", "said"),
    [
        ("", "spread", [["K", "K", "K"]], "is a set"),
        ("", "spread", [["5", "6", "7"]], "Suits matter"),
        ("", "spread", [["5♥", "6♥", "7"]], "Suits matter"),
        ("", "spread", [["5♥", "6♥", "7♥"]], "is a run"),
        ("", "hit", [["K", "K", "K"], ["K"]], "Legal"),
        ("", "hit", [["K", "K", "K"], []], "Tap each card"),
        ("", "spread", [["K"] * 5], "doesn’t have that many"),
        ("", "deal", [["K", "K", "Q", "10", "9"]], "49"),
        ("deal: {all_spread: 2}", "deal", [["3", "4", "5", "6", "7"]], "Suits matter"),
        ("", "hand", [["K♠", "4♦"], [], []], "10 + 4 = 14"),
    ],
)
def test_suits_are_asked_for_only_where_they_matter(rules, question, boxes, said):
    ruling = rulings.on_cards(rules, question, boxes)
    assert said in bare(ruling["message"] or ruling["verdict"]["verdict"])


@pytest.mark.parametrize(
    ("rules", "asked"),
    [("", ["wait_after_hit"]), ("extends: pagat", []), ("extends: long-wait", ["wait_after_hit", "wait_after_spread"])],
)
def test_can_i_drop_asks_only_what_these_rules_need(rules, asked):
    setup = rulings.setup(rules)
    assert ([wait["cause"] for wait in setup["waits"]], setup["count_label"], setup["spread_label"]) == (asked, "", "")


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("can I knock after they lay off on me?", "wait_after_hit"),
        ("are deuces wild", "wild_cards"),
        ("head bumped", "caught"),
        ("coffee", None),
    ],
)
def test_the_search_knows_table_talk_and_the_notes(query, wanted):
    assert reading.search("notes: [Loser makes the coffee]", query)["rules"][0]["topic"] == wanted


def test_a_keystroke_goes_through_the_log_once(monkeypatch):
    played, entered = night(QUARTERS, *[{"out": "Ray"}] * 9), []
    form, enter = EMPTY | {"way": "showdown", "who": ["Ray"]}, Scorekeeper.enter
    hand_form.asks(played, form)
    monkeypatch.setattr(Scorekeeper, "enter", lambda keeper, entry: entered.append(entry) or enter(keeper, entry))
    assert hand_form.asks(played, form | {"counts": COUNTS})["result"]
    assert len(entered) == 10


def test_the_first_amount_gives_its_unit_to_a_stake_in_the_hosts_words():
    rules = "own_rules: {stake: Whatever we feel like}"
    asked = asks(rules, "out", "Ray", scores={"Ray": "2", "Dee": "-1", "Pat": "-1"}, unit="$")
    assert asked["result"]["nets"] == {"Ray": "+$2", "Dee": "−$1", "Pat": "−$1"}
    assert board.board(night(rules, asked["entry"]))["totals"] == ["+$2", "−$1", "−$1"]


def test_the_referee_takes_the_last_two_of_a_points_game_that_is_scored_on_paper():
    rules = "{players: 3-4, deal: {cards: {3: 5, 4: 4}, tonk_on: none}, scoring: {mode: points}}"
    assert [rulings.setup(text)["fewest"] for text in (rules, "players: 3-4")] == [2, 3]
    played = {"rules": rules, "date": "", "players": ["Ray", "Dee"], "log": [], "is_under_way": True}
    asked = hand_form.asks(played, EMPTY | {"way": "showdown", "who": ["Ray"], "counts": {"Ray": "4", "Dee": "9"}})
    assert asked["result"]["nets"] == {"Ray": "4", "Dee": "9"}


@pytest.mark.parametrize(("washes", "has_room"), [(1998, True), (1999, False)])
def test_a_full_night_takes_nothing_in_between_but_cash(washes, has_room):
    cash = {"paid": "Dee", "to": "Ray", "amount": "25¢"}
    before = night(QUARTERS, "wash") | {"later": ["wash"] * washes + [cash]}
    asked = hand_form.asks(before, EMPTY | {"way": "out", "who": ["Ray"]})
    assert (bool(asked["entry"]), "more than 2,000 entries" in asked["message"]) == (has_room, not has_room)
    form = {"who": "Dee", "other": "Ray", "amount": "25", "unit": "¢", "reason": ""}
    taken = [bool(entries.between(before, form | {"kind": kind})["entry"]) for kind in ("pays", "paid")]
    assert taken == [has_room, True]
