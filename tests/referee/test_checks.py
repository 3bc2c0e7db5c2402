"""The referee, through the command line."""

import pytest

from tests.helpers import ROOT
from tonkprint import api

FRIDAY = ROOT / "examples/friday.yaml"


@pytest.mark.parametrize(
    ("name", "hand", "total", "ending"),
    [
        ("kitchen-table", "AC KC QC JC 9C", 50, "deal_win"),
        ("kitchen-table", "AH AD KH QH JH", 52, None),
        ("kitchen-table", "7H 7D 7C 5S 2S", 28, None),
        ("classic", "AC KC QC JC 9C", 40, None),
        ("classic", "KS QH JD 10C 9S", 49, "deal_win"),
    ],
)
def test_one_dealt_hand(ask, name, hand, total, ending):
    assert ask("check", "deal", hand, "-r", name) == {
        "totals": [total],
        "ending": ending,
        "winners": [0] * bool(ending),
    }


@pytest.mark.parametrize(
    ("arguments", "ending", "winners", "scores"),
    [
        (["deal", "AC KC QC JC 9C", "KS QH JD 10C 9S", "2S 3S 4D 5D 7H"], "deal_win", [1], [-2, 4, -2]),
        (["deal", "AC KC QC JC 9C", "2S 3S 4D 5D 7H"], None, [], [0, 0]),
        (["deal", "KH KC QC JC 9C", "KS QH JD 10C 9S"], "wash", [], [0, 0]),
        (["drop", 11, 14, 20], "drop", [0], [2, -1, -1]),
        (["drop", 8, 8, 12, "-r", "kitchen-table"], "caught", [1], [0, 1, 0]),
        (["drop", "KS 8D", 18, "Th,2♣", "-r", FRIDAY], "caught", [2], [-1.25, 0.25, 1]),
        (["drop", "5H 6H 2C 4S", 4, 0, "-r", "tunk"], "caught", [2], [8, 4, 0]),
        (["out", 5, "KS"], "out", [0], [2, -1, -1]),
        (["out", 5, "KS", "--tonk"], "tonk_out", [0], [4, -2, -2]),
        (["out", 5, "KS", "-r", "points"], "out", [0], [0, 5, 10]),
        (["stock-out", 9, 9, 14], "stock_out", [0, 1], [1, 1, -2]),
        (["stock-out", 9, 14, "-r", "seven-card"], "wash", [], [0, 0]),
    ],
)
def test_endings(ask, arguments, ending, winners, scores):
    answer = ask("check", *arguments)
    assert (answer["ending"], answer["winners"], answer["scores"]) == (ending, winners, scores)


@pytest.mark.parametrize("name", ["classic", "kitchen-table"])
def test_spreads(ask, run, name):
    kinds = {"KS KH KD": "set", "8S 8H 8D 8C": "set", "5C 6C 7C": "run", "9H 10H JH": "run", "AD 2D 3D": "run"}
    for cards, kind in (kinds | dict.fromkeys(["KS KH", "QS KS AS", "KS AS 2S"])).items():
        assert ask("check", "spread", cards, "-r", name)["kind"] == kind
        assert run("check", "spread", cards, "-r", name).exit_code == (kind is None)


@pytest.mark.parametrize("name", ["classic", "kitchen-table"])
@pytest.mark.parametrize(
    ("cards", "on", "legal"),
    [("KC", "KS KH KD", True), ("4S", "AS 2S 3S", True), ("5S 4S", "AS 2S 3S", True), ("5S", "AS 2S 3S", False)],
)
def test_hits(ask, name, cards, on, legal):
    assert ask("check", "hit", cards, "--on", on, "-r", name)["legal"] is legal


def test_the_ace_may_be_high_in_seven_card(ask):
    assert ask("check", "spread", "QS KS AS", "-r", "seven-card")["kind"] == "run"


def test_several_hits_find_their_own_order_and_ends(ask):
    assert ask("check", "hit", "3H 2S", "--on", "5H 6H 7H", "-r", "seven-card")["legal"]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["deal", "AC KC QC JC 9C", "-r", "kitchen-table"], 0, "11 + 10 + 10 + 10 + 9 = 50"),
        (["deal", "AC KC QC JC 9C", "AS KS QS JS 9S", "-r", "kitchen-table"], 0, "Going by turn order, Ann wins"),
        (["drop", 18, 18, 12, "-r", FRIDAY], 0, "Net: Ruth −$1.25, Dee +25¢, Marcus +$1."),
        (["drop", 18, 18, 12, "-r", FRIDAY], 0, "Ruth pays Marcus 75¢ and Dee 50¢."),
        (["drop", 6, 9, "-r", "tunk"], 1, "knocking takes 5 or less"),
        (["spread", "QS KS AS"], 1, "aces are low, so Q-K-A isn’t a run"),
        (["hit", "KC", "--on", "KS KH KD", "-r", "black-company"], 1, "runs only"),
        (["hit", "KC", "--on", "KS KH"], 1, "isn’t a spread"),
        (["drop", "Ray=9", 7, "dee=KS 4D", "-r", FRIDAY], 0, "Net: Ray −75¢, Ruth +$1, dee −25¢."),
        (["out", "Ruth=9", "Dee=7", "-r", FRIDAY], 0, "Marcus goes out."),
        (["deal", "Ray=KS QH JD 10C 9S", "2S 3S 4D 5D 7H"], 0, "Ray wins on the deal."),
        (["deal", "JS JH JD 10C 9S", "-r", "classic"], 0, "Tonk! 49 wins"),
        (["out", 12, 20, "--tonk", "-r", "black-company"], 0, "Net: Ann +2 chips, Bo −1 chip, Cy −1 chip."),
        (["hand", "joker 5D 5C 5S", "-r", "jokers"], 0, "Nothing is left: that’s a tonk out."),
        (["hand", "joker KS QD", "--table", "5H 6H 7H", "-r", "jokers"], 0, "Hit joker on 5♥ 6♥ 7♥"),
        (["hand", "5D 5C 5S KD"], 0, "Discard it, and you’re out."),
        (["stock-out", 6, 9, "-r", "kitchen-table"], 1, "doesn’t end when the stock runs out"),
    ],
)
def test_an_answer_teaches(run, arguments, status, said):
    result = run("check", *arguments)
    assert (result.exit_code, said in result.stdout) == (status, True), result.output


def test_the_best_laydown_builds_hit_on_hit(ask):
    answer = ask("check", "hand", "7H 7D 2C 5S 4S KD 9C", "--table", "AS 2S 3S", "-r", "seven-card")
    assert (answer["count"], answer["best_count"]) == (44, 19)
    assert [hit["card"] for hit in answer["hits"]] == ["4S", "5S"]
    assert [sorted(spread) for spread in answer["spreads"]] == [["2C", "7D", "7H"]]


def test_the_best_laydown_is_not_the_greedy_one(ask):
    assert ask("check", "hand", "9H 10H JH QH 9S 9D")["best_count"] == 0


def test_the_largest_hand(ask, write):
    house = write(
        "deck: {packs: 2, jokers: 4}\nwild: {cards: [2, joker], naturals: {set: 3, run: 3}}\ndeal: {cards: 13}"
    )
    # With three naturals needed, no wild can rescue 7C, 9H or 4S.
    answer = ask("check", "hand", "joker joker joker joker 2S 2S 2C 2D KS KH KD 7C 9H 4S", "-r", house)
    assert answer["best_count"] == 20


@pytest.mark.parametrize(
    "typed", ["as ks qs", "A♠ K♠ Q♠", "A♠️,K♠️, Q♠️", "AS-KS-QS", "ASKSQS", "[AS, KS, QS]", "ＡS K♤ Qs"]
)
def test_cards_as_people_type_them(ask, typed):
    assert ask("check", "hand", typed)["left"] == ["AS", "KS", "QS"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["spread", "1S 11H 3X 7"], ["“1S”", "“11H”", "“3X”", "“7”"]),
        (["spread", "7H 7H 7D"], ["7H", "twice"]),
        (["drop", "7H 2S", "7♥"], ["7H", "twice"]),
        (["hit", "7H", "--on", "7H 8H 9H"], ["7H", "twice"]),
        (["spread", "7H 8H joker"], ["joker is not in the deck"]),
        (["spread", "7H 8H 10H", "-r", ROOT / "examples/barbershop.yaml"], ["8H", "not in the deck"]),
        (["deal", "AS KS QS JS"], ["4 cards, but 5 are dealt"]),
        (["out", 0, 12, 20], ["leave out the player who went out"]),
        (["drop", "AH-4H", "6S"], ["could mean two cards, or every card", "“AH 4H”"]),
        (["drop", "9H – 6H", "6S"], ["could mean two cards"]),
        (["drop", 0, 0], ["no hand counts 0", "nearest is 1"]),
        (["drop", 1300, 5], ["no hand counts 1,300", "nearest is 50"]),
        (["drop", "Ray=4", "ray=5"], ["ray is given twice"]),
        (["drop", "=4", 5], ["needs a name"]),
        (["drop", 5], ["1 player, but these rules seat 2 to 4"]),
        (["drop", 5, ""], ["Bo’s hand has no cards"]),
        (["hand", "AS", "--table", "2S 3S 9S"], ["cannot be on the table"]),
    ],
)
def test_bad_cards_are_named(run, arguments, named):
    result = run("check", *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert all(part in result.stderr for part in named), result.stderr


def test_the_api_tells_an_illegal_play_from_unreadable_cards():
    assert not api.check().spread("KS KH").legal
    with pytest.raises(api.CardError):
        api.check().spread("KS KX KH")


def test_hyphens_that_can_mean_only_one_thing(ask):
    assert ask("check", "drop", "AH-2H-3H", "KS-4D", "5C-6C")["counts"] == [6, 14, 11]


THINNING = "{players: 3-4, deal: {cards: {3: 6, 4: 5}, tonk_on: none}, scoring: {mode: points, points: {limit: 20}}}"


def test_the_last_two_of_a_points_game_are_refereed_as_they_are_scored():
    log = "[{out: Ray, counts: {Dee: 5, Pat: 30}}, {drop: Ray, counts: {Ray: 4, Dee: 9}}]"
    night = api.load_night(api.Text(f"rules: {THINNING}\nplayers: [Ray, Dee, Pat]\nlog: {log}"))
    referee = api.check(api.Text(THINNING))
    assert night.rows[-1].effect.scores == {"Ray": 4, "Dee": 9}
    assert [ruled.data["scores"] for ruled in (referee.drop(4, 9), referee.out(9))] == [[4, 9], [0, 9]]


@pytest.mark.parametrize("others", [["2S 3S 4D 5D 7H"], ["2S 3S 4D 5D 7H", "2H 3H 4C 5C 7D"]])
def test_hands_stay_the_size_that_the_table_began_with(others):
    assert api.check(api.Text(THINNING)).deal("AC KC QC JC 9D", *others).data["totals"] == [40] + [21] * len(others)


@pytest.mark.parametrize(("rules", "counts"), [("players: 3-4", [4, 9]), (THINNING, [4])])
def test_too_few_hands_are_still_refused(rules, counts):
    with pytest.raises(api.CardError, match="these rules seat 3 to 4"):
        api.check(api.Text(rules)).drop(*counts)
