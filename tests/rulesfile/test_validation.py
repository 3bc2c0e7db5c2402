import pytest

from tests.helpers import BUNDLED, HOUSES, ROOT, rules
from tonkprint import api
from tonkprint.engine.actions import IllegalAction, Refusal
from tonkprint.players.strategies import Sensible

DIFFERS_FROM_CLASSIC = {
    "classic": "",
    "kitchen-table": "deal: {values: {ace: 11}, tonk_on: 50, tie: first_to_show}, stock_out: play_on, "
    "drop: {when: after_discard, wait_after_hit: 0}, scoring: {mode: hands_won}, words: {drop: knock, hit: lay off}",
    "points": "scoring: {mode: points}",
    "seven-card": "players: 2-6, deal: {cards: 7, tonk_on: none}, wild: {cards: [2]}, spreads: {ace: high_or_low}, "
    "stock_out: redeal",
}


@pytest.mark.parametrize("source", [*BUNDLED, *HOUSES], ids=str)
def test_bundled_and_example_files_raise_nothing(source):
    assert api.validate(source) == ()


def test_a_bundled_file_may_be_named_by_its_path(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert api.validate("rulesets/classic.yaml") == ()


def test_bicycle_is_tunk_with_hidden_spreads_and_is_compared_with_classic():
    house = api.load("bicycle")
    assert house.rules.departures(api.load("tunk").rules) == {"spreads.lay": "at_showdown", "drop.zero_is_safe": True}
    assert house.base_title == "Classic Tonk"


def test_there_are_twelve_rulesets(run):
    assert len(run("rulesets").stdout.splitlines()) == 12


@pytest.mark.parametrize("name", DIFFERS_FROM_CLASSIC)
def test_what_a_bundled_ruleset_holds(name):
    assert api.load(name).rules == rules(DIFFERS_FROM_CLASSIC[name])


@pytest.mark.parametrize(
    ("typed", "severity", "key", "said"),
    [
        ("extends: clasic", "error", "extends", "did you mean classic?"),
        ("extends: house.yaml", "error", "extends", "circle"),
        ("extends: .", "error", "extends", "is not a file"),
        ("names: [Jo, JO]", "error", "names", "twice"),
        ("deal: {cards: {2: 7, 3: 5}}", "error", "deal.cards", "no hand size is given for 4 players"),
        ("players: 8\ndeal: {cards: 7}", "error", "deal.cards", "second deck"),
        ("wild: {cards: [joker]}", "error", "wild.cards", "the deck has none"),
        ("wild: {naturals: {set: 5}}", "error", "wild.naturals.set", "from 1 to 3"),
        ("deal: {tonk_on: none, low_tonk: 50}", "error", "deal.low_tonk", "every hand"),
        ("drop: {max_count: 0}", "error", "drop.max_count", "at least 1"),
        ("drop: {max_count: 2}\ndeal: {cards: 3, tonk_on: 3}", "error", "drop.max_count", "at least 3"),
        ("words: {set: spread}", "error", "words.set", "would mean both"),
        ("words: {hit: discard}", "error", "words.hit", "already means"),
        ("extends: bicycle\nspreads: {compulsory: yes}", "error", "spreads.compulsory", "at_showdown"),
        ("extends: bicycle\nout_of_turn: eat", "error", "out_of_turn", "at_showdown"),
        ("out_of_turn: slap\nspreads: {hit_on: none}", "error", "out_of_turn", "needs hits"),
        ("scoring: {mode: points, points: {limit: none}}", "error", "scoring.points.limit", "never end"),
        ("tonk_out: two_spreads\ndeal: {cards: 4, tonk_on: none}", "error", "tonk_out", "cannot be made"),
        ("side_bet: {pays: 2}", "error", "side_bet", "names no card"),
        ("own_rules: {taking_discards: Dig.}", "error", "own_rules", "did you mean `taking_the_discard`"),
        ("own_rules:\n  out: Pay the # of cards", "error", "own_rules", "put it in quotes"),
        ("scoring: {pays: {low_drop: {5: 1}}}", "warning", "scoring.pays.low_drop", "pays no more"),
        ("drop: {zero_is_safe: yes}", "warning", "drop.zero_is_safe", "others_get_last_turn is false"),
        ("extends: points\nside_bet: high_spade", "warning", "side_bet", "scoring.mode is points"),
        ("deck: {without: [8, 9, 10]}", "warning", "deck.without", "49 cannot be dealt"),
        (
            "players: 2-6\ndeal: {cards: {2: 5, 3: 5, 4: 5, 5: 5, 6: 3}, tonk_on: 50}",
            "warning",
            "deal.tonk_on",
            "6 play",
        ),
        ("deal: {low_tonk: 5}", "warning", "deal.low_tonk", "the nearest total that can be dealt is 6"),
        ("deal: {low_tonk: [9, 13]}", "warning", "deal.low_tonk", "9 or less adds nothing"),
        ("deal: {cards: 7}", "warning", "deal.cards", "% of 7-card hands win on the deal"),
        ("players: 7\ndeal: {cards: 7, tonk_on: none}", "warning", "deal.cards", "not enough for one draw each"),
        ("stock_out: redeal\nplayers: 8\ndrop: {max_count: 1}", "warning", "stock_out", "ended with no winner"),
        ("deck: {jokers: 2}", "warning", "deck.jokers", "not wild"),
        ("extends: points\nscoring: {stake: $5}", "warning", "scoring.stake", "scoring.mode is points"),
        ("wild: {naturals: {run: 2}}", "warning", "wild.naturals.run", "no effect"),
        ("values: {joker: 9}", "warning", "values", "no effect"),
    ],
)
def test_what_would_go_wrong_at_the_table(write, typed, severity, key, said):
    (problem,) = api.validate(write(typed))
    assert (problem.severity, problem.key, said in problem.message) == (severity, key, True), problem


def test_a_player_with_no_move_in_a_trial_hand_is_an_error(monkeypatch):
    def stuck(self, view):
        raise IllegalAction(Refusal("keep_taken"))

    monkeypatch.setattr(Sensible, "discards", stuck)
    assert "no legal move" in api.validate("classic")[0].message


def test_all_problems_come_together_in_order(run, ask, write):
    house = write("titel: x\ndeal:\n  cards: many\n  tie: both\nwild: {cards: [joker]}\nnames: [A, B, A]\n")
    assert [problem["line"] for problem in ask("validate", house)["files"][0]["problems"]] == [1, 3, 4, 5, 6]
    assert (
        f"{house}:3:3: deal.cards: “many” will not do; write a whole number from 3 to 13\n"
        in run("validate", house).stderr
    )


def test_warnings_alone_exit_0(run, write):
    result = run("validate", write("deck: {jokers: 1}"), "classic")
    assert (result.exit_code, "warning" in result.stderr, result.stdout.count(": ok")) == (0, True, 2)


def test_how_a_file_is_laid_over_its_base(write):
    write(
        "extends: low-tonk\ntitle: Base\nsubtitle: Sub\nnames: [A]\nnotes: [one]\npaper: a4\n"
        "values: {2: 3, 3: 4}\nscoring: {stake: 2, unit: bean, pays: {out: 3}}",
        "my rules/base.yaml",
    )
    house = api.load(
        write(
            "extends: ../base.yaml\nnotes: [two]\nvalues: {3: 5}\ndeal: {low_tonk: 12}\nscoring: {stake: 50¢}",
            "my rules/more/house.yaml",
        )
    )
    expected = "values: {2: 3, 3: 5}, deal: {low_tonk: 12}, scoring: {stake: $0.50, pays: {out: 3}}"
    assert house.rules == rules(expected)
    assert (house.title, house.subtitle, house.names, house.notes) == ("House Tonk", "", ("A",), ("one", "two"))
    assert (house.paper, house.base_title) == ("a4", "Low Tonk")


def test_a_problem_is_placed_in_the_file_that_set_the_key(write):
    base = write("\n\nwild: {cards: [joker]}", "base.yaml")
    (problem,) = api.validate(write("extends: base.yaml"))
    assert problem.place[:2] == (base, 3)


def test_the_longest_chain(write):
    files = [write(f"extends: {n - 1}.yaml" if n else "", f"{n}.yaml") for n in range(11)]
    assert api.validate(files[9]) == ()
    assert "more than 10 files" in api.validate(files[10])[0].message


def test_rules_given_as_text_read_no_file(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("notes: [secret]", "base.yaml")
    assert api.load(api.Text("extends: tunk\ntitle: Ours")).rules == api.load("tunk").rules
    (problem,) = api.validate(api.Text("\nextends: base.yaml", "mine.yaml"))
    assert str(problem).startswith("mine.yaml:2:1: extends: “base.yaml” is not a bundled ruleset")
    with pytest.raises(api.FileError, match="not a bundled ruleset"):
        api.check_play(api.Text("rules: base.yaml\nhands: {A: 2S, B: 3S}"))
