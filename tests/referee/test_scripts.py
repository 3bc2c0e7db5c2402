import textwrap

import pytest

from tests.helpers import ROOT
from tonkprint import api

SCRIPTS = ROOT / "examples/scripts"
FOUR_SEVENS = (SCRIPTS / "four-sevens.yaml").read_text("utf-8")
DEALT = "hands:\n  Ann: 5H 6H KS KD 2C\n  Mary Jo: 9S 9D 4C 3D QH\n"
SEVEN = "rules: tunk\nhands:\n  Ann: 5H 6H 7H KS KD KC AC\n  Bo: 9S 9D 4C 3D QH 2S 8C\nstock: QS 9H\n"


def moves(*lines):
    return "moves:\n" + "".join(f"  - {line}\n" for line in lines)


def test_four_sevens(ask):
    answer = ask("check", "play", SCRIPTS / "four-sevens.yaml")
    assert [answer[key] for key in ("legal", "ending", "counts", "winners")] == [True, "drop", [5, 9, 12], [0]]
    assert answer["scores"] == [1, 0, 0]


def test_four_sevens_under_classic(ask, run):
    answer = ask("check", "play", SCRIPTS / "four-sevens.yaml", "-r", "classic")
    assert (answer["legal"], answer["move"], answer["line"]) == (False, 4, 17)
    result = run("check", "play", SCRIPTS / "four-sevens.yaml", "-r", "classic")
    assert (result.exit_code, "four-sevens.yaml:17:5: move 4: West can’t drop" in result.stdout) == (1, True)


def test_out_with_no_discard_is_refused_with_the_card_that_is_left(ask, write):
    script = SCRIPTS / "out-with-no-discard.yaml"
    by_expect = script.read_text("utf-8").replace("  - South goes out with no discard", "expect: {ending: tonk_out}")
    for answer in (ask("check", "play", script), ask("check", "play", write(by_expect))):
        assert (answer["legal"], "1 card" in answer["reason"], "K♣" in answer["reason"]) == (False, True, True)


def test_a_blocked_drop(ask):
    answer = ask("check", "play", SCRIPTS / "blocked-drop.yaml")
    assert (answer["reason"], answer["as_expected"]) == (
        "Bo can’t drop: Ann hit Bo’s spread, so Bo has to wait out this turn.",
        True,
    )


@pytest.mark.parametrize(
    ("script", "ending", "counts"),
    [
        (DEALT, None, [33, 35]),
        (DEALT + moves("ann Drops."), "drop", [33, 35]),
        (
            DEALT + moves("Ann takes 7H", "Ann spreads 5h, 6h, 7♥", "Ann: discards KS", "Mary Jo draws 8H"),
            None,
            [12, 43],
        ),
        (DEALT + moves("Ann draws KH", "Ann melds KS KD KH", "Ann discards 6H", "Mary Jo knocks"), "caught", [7, 35]),
        (DEALT + "stock: AS\nstock_left: 1\n" + moves("Ann draws", "Ann discards KS"), "stock_out", [24, 35]),
        ("hands: {A: KS KH QS QH JS, B: 2S 3S 4S 5S 7D}\n" + moves("A tonks"), "deal_win", [50, 21]),
        ("rules: kitchen-table\nhands: {A: KS, B: 2S 3S}\nstock_left: 0\n" + moves("A discards KS"), "out", [0, 5]),
        (SEVEN + moves("Ann draws", "Ann knocks discarding QS", "Bo draws", "Bo discards QH"), "drop", [1, 15]),
        (SEVEN + moves("Ann draws", "Ann knocks", "Ann discards QS", "Bo draws", "Bo discards QH"), "drop", [1, 15]),
        (
            "rules: jokers\nhands: {A: joker 3H KD KS 9C, B: 2S 3S}\ntable: {B: [5H 6H 7H]}\nstock: AS\n"
            + moves("A draws", "A hits joker on 5H 6H 7H at the bottom", "A lays off 3H on 5H 6H 7H"),
            None,
            [30, 5],
        ),
        (
            "rules: black-company\n"
            + DEALT
            + "stock: AS\nstock_left: 1\n"
            + moves("Ann draws", "Ann discards KS", "Mary Jo draws 7C"),
            None,
            [24, 42],
        ),
    ],
)
def test_legal_scripts(ask, write, script, ending, counts):
    answer = ask("check", "play", write(script))
    assert (answer["legal"], answer.get("ending"), answer.get("counts")) == (True, ending, counts), answer


@pytest.mark.parametrize(
    ("script", "move", "reason"),
    [
        (DEALT + moves("Mary Jo draws"), 1, "it’s Ann’s turn"),
        (DEALT + moves("Ann draws 3S", "Ann discards 9S"), 2, "doesn’t hold 9♠"),
        (DEALT + "stock: 7S\n" + moves("Ann draws 8S"), 1, "the card there is 7♠"),
        (DEALT + moves("Ann draws 9S"), 1, "9♠ is already somewhere else"),
        (DEALT + moves("Ann draws", "Ann hits 5H on 2H 3H 4H"), 2, "there’s no spread"),
        ("hands: {A: KS KH QS QH JS, B: 2S 3S 4S 5S 7D}\n" + moves("A draws"), 1, "A wins on the deal"),
        (SEVEN + moves("Ann draws", "Ann knocks"), 2, "takes a discard"),
        (FOUR_SEVENS.replace("winners: [West]", "winners: [East]"), 4, "West knocks and wins with 5 against 9 and 12"),
        (FOUR_SEVENS.replace("ending: drop", "ending: caught"), 4, "but it is drop"),
        (
            FOUR_SEVENS.replace("[5, 9, 12]", "{West: 5, North: 8}"),
            4,
            "counts West 5 and North 8, but they are West 5, North 9",
        ),
        (FOUR_SEVENS.replace("ending: drop", "legal: false"), 4, "every move is legal"),
        (FOUR_SEVENS.replace("4D 5C", "4D"), None, "hold 14 cards, but 3 players were dealt 5 each"),
        (FOUR_SEVENS.replace("JS QS KS", "JS QS KH"), None, "cannot be on the table"),
        (FOUR_SEVENS.replace("  East: [9D", "  West: [9D"), None, "cannot hold 5 cards"),
        (FOUR_SEVENS + "stock_left: 50\n", None, "from 1 to 36 cards"),
        ("hands: {A: KS KH QS QH JS}", None, "seat 2 to 4"),
    ],
)
def test_refused_scripts(ask, write, script, move, reason):
    answer = ask("check", "play", write(script))
    assert (answer["legal"], answer["move"], reason in answer["reason"]) == (False, move, True), answer


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("4D 5C", "4D 15C", ":6:3: hands: “15C” is not a card"),
        ("stock: 7S", "stock: 7H", ":12:1: stock: 7H (the 7 of hearts) is given twice"),
        ("West draws", "Wset draws", ":14:5: moves: “Wset draws” does not start with a player"),
        ("West draws", "West dances", ":14:5: moves: “West dances” is not a move"),
        ("discards 2S", "discards", ":16:5: moves: “West discards” names no card"),
        ("West draws", "West hits 2S on North's run", "the cards of the spread that it goes on"),
        ("upcard:", "upcrad:", ":11:1: upcrad: is not a key; did you mean `upcard`?"),
        ("  East: 4C", "  north: 4C", "given twice; keep one (lines 6 and 7)"),
        ("rules: kitchen-table", "rules: kitchen", ":2:1: rules: there is no file or bundled ruleset"),
        ("title: Four sevens", "title: Hand #2", ":3:1: title: the # starts a comment"),
        ("title: Four sevens", "title: Hand: two", ":3:12: a second colon"),
        ("  North: 4D", "\tNorth: 4D", ":6:1: YAML does not allow a tab"),
    ],
)
def test_unreadable_scripts(run, write, old, new, said):
    result = run("check", "play", write(FOUR_SEVENS.replace(old, new)))
    assert (result.exit_code, said in result.stderr) == (1, True), result.stderr


@pytest.mark.parametrize(
    "saved",
    [
        FOUR_SEVENS.replace("\n", "\r\n").encode("utf-8-sig"),
        FOUR_SEVENS.encode("utf-16"),
        FOUR_SEVENS.replace("West", "No").replace("North", "007").replace("hands", "Hands").encode(),
        FOUR_SEVENS.replace("[JS QS KS]", "[JS, QS, KS]").replace("[9D 9H 9S]", "9D 9H 9S").encode(),
    ],
)
def test_scripts_as_people_save_them(ask, write, saved):
    assert ask("check", "play", write(saved)) == ask("check", "play", SCRIPTS / "four-sevens.yaml")


def test_a_script_finds_its_rules_beside_it(ask, write):
    write("scoring: {stake: 5}", "in here/house.yaml")
    assert ask("check", "play", write("rules: house.yaml\n" + DEALT + moves("Ann drops"), "in here/s.yaml"))[
        "scores"
    ] == [5, -5]


@pytest.mark.parametrize("command", ["validate", "build"])
def test_a_host_cannot_print_a_wrong_example(run, write, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    example = textwrap.indent(DEALT + moves("Ann draws", "Ann drops"), "    ").lstrip()
    result = run(command, write(f"examples:\n  - {example}"))
    assert (result.exit_code, "house.yaml:7:9: examples: move 2: Ann can’t drop" in result.stderr) == (1, True)
    assert not (tmp_path / "build").exists()


def test_a_wait_after_a_spread_is_told_as_the_rule_tells_it(ask, write):
    write("drop: {when: after_discard, wait_after_spread: 1}")
    script = (
        "rules: house.yaml\n" + DEALT + moves("Ann takes 7H", "Ann spreads 5H 6H 7H", "Ann discards KS", "Ann drops")
    )
    assert ask("check", "play", write(script, "s.yaml"))["reason"].endswith("wait out this turn and the next.")


THREE = "hands: {Ann: 8H KS QD 9C 4S, Bo: AC 2D, Cy: 8S 8D 3C JH 6C}\ntable: {Bo: [5H 6H 7H]}\nstock: 2S 5D\n"
HIDDEN = "hands: {Ann: 5H 6H 7H KS KD KC 3C, Bo: 8H 9D 9C 9S 4D AH QC}\nstock: QS JD\n"


@pytest.mark.parametrize(
    ("house", "script", "ruling"),
    [
        (
            "out_of_turn: eat",
            THREE + moves("Ann draws and discards 8H", "Cy eats", "Cy spreads 8H 8S 8D", "Cy discards JH", "Ann draws"),
            [40, 3, 9],
        ),
        (
            "out_of_turn: slap",
            THREE + moves("Ann draws and discards 8H", "Cy slaps on 5H 6H 7H", "Cy discards JH", "Bo draws"),
            [35, 8, 25],
        ),
        ("", THREE + moves("Ann draws and discards 8H", "Cy slaps on 5H 6H 7H"), "there’s no slapping"),
        ("open_discards: 2", THREE + "upcard: KH 3D 4D\n" + moves("Ann takes 3D and discards KS"), [34, 3, 35]),
        (
            "open_discards: 2",
            THREE + "upcard: KH\n" + moves("Ann takes 3D and discards KS", "Bo takes KH"),
            [34, 13, 35],
        ),
        ("open_discards: 2", THREE + "upcard: KH 3D 4D\n" + moves("Ann takes 4D"), "only the top two"),
        ("", THREE + "upcard: KH 3D\n" + moves("Ann takes 3D"), "only the top discard"),
        (
            "drop: {others_get_last_turn: yes, last_turn: hits_only, when: any_time}",
            THREE + moves("Cy drops", "Ann hits 8H on 5H 6H 7H"),
            [33, 3, 35],
        ),
        (
            "extends: bicycle",
            HIDDEN
            + moves("Ann draws", "Ann knocks discarding QS", "Ann spreads KS KD KC", "Bo draws")
            + "  - Bo hits 8H on 5H 6H 7H and discards QC\n",
            [3, 15],
        ),
    ],
)
def test_scripts_under_other_rules(ask, write, house, script, ruling):
    answer = ask("check", "play", write(script, "script.yaml"), "-r", write(house))
    assert ruling in answer["reason"] if isinstance(ruling, str) else answer.get("counts") == ruling, answer


def test_the_pile_that_is_named_decides_the_hand():
    script = """
        hands: {Ann: KS KH, Bo: 2S 3S}
        table: {Ann: [4H 5H 6H], Bo: [9D 9H 9S]}
        upcard: KD
        stock: 8C
        moves: [Ann draws the discard and spreads KS KH KD]"""
    assert api.check_play(api.Text(script)).data["ending"] == "tonk_out"


def test_a_discard_and_a_knock_on_one_line_are_one_move_where_the_rules_make_them_so():
    hands = "rules: tunk\nhands: {Ann: 5H 6H 7H KS KD KC AC, Bo: 9S 9D 4C 3D QH 2S 8C}\nstock: QS\n"
    for line in ("Ann discards QS and knocks", "Ann knocks and discards QS"):
        answer = api.check_play(api.Text(f"{hands}moves:\n- Ann draws\n- {line}\n- Bo knocks discarding QH"))
        assert (answer.data["move"], "already knocked" in answer.data["reason"]) == (3, True)


def test_an_expected_illegal_move_does_not_excuse_the_rest_of_expect():
    script = "hands: {A: 5H 6H KS KD 2C, B: 9S 9D 4C 3D QH}\nmoves: [B draws]\nexpect: {legal: no, winners: [B]}"
    answer = api.check_play(api.Text(script))
    assert (answer.data["as_expected"], "expects B to win" in answer.data["reason"]) == (False, True)
