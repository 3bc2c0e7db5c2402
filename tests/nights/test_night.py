"""The scorekeeper, against the engine's own matches and against sums done on paper."""

import json
from random import Random

import pytest
import yaml
from pypdf import PdfReader

from tests.helpers import playable_rules, words_on
from tests.nights.logs import NAMES, POINTS, POT, SAMPLE, night, scored
from tonkprint import api
from tonkprint.cards import card_code
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.match import Match
from tonkprint.players.playing import play_hand
from tonkprint.players.strategies import Sensible


def test_the_sample_night(run):
    data = json.loads(run("score", SAMPLE, "--json").stdout)
    assert data["totals"] == {"Ray": 2, "Dee": -10, "Pat": 9, "Marcus": -5, "Gus": 4}
    assert (data["playing"], data["dealer"], data["winners"], data["pot"]) == (
        ["Ray", "Dee", "Gus", "Marcus"],
        "Gus",
        [],
        0,
    )
    assert [row["dealer"] for row in data["rows"] if row["hand"]] == [
        "Marcus",
        "Ray",
        "Dee",
        "Gus",
        "Marcus",
        "Ray",
        "Dee",
    ]
    assert len(data["settle"]) == 4


def written_down(hand, dealt, names, as_cards):
    """What someone watching the hand would put in the log."""
    outcome = hand.outcome
    counts = {
        name: " ".join(map(card_code, cards)) if as_cards and cards else count
        for name, cards, count in zip(names, hand.hands, outcome.counts, strict=True)
    }
    if outcome.on_deal:
        shown = {names[seat]: " ".join(map(card_code, dealt[seat])) for seat in outcome.level or outcome.winners}
        entry = {"deal_win": shown, "counts": counts}
    elif outcome.dropper is not None:
        entry = {"drop": names[outcome.dropper], "counts": counts}
    elif outcome.ending in ("out", "tonk_out"):
        entry = {outcome.ending: names[outcome.winners[0]], "counts": counts}
    else:
        entry = {"stock_out": counts}
    if outcome.side_bet is not None and hand.game.rules.scoring.for_money:
        entry["side_bet"] = names[outcome.side_bet]
    return entry


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("mode", ["stakes", "pot", "points", "hands_won"])
def test_a_simulated_match_scores_as_it_was_played(mode, seed):
    rules, rng = playable_rules(seed).changed({"scoring.mode": mode}), Random(seed)
    if mode == "points" and not (rules.scoring.points.limit or rules.scoring.hands):  # or it would never end
        rules = rules.changed({"scoring.points.limit": 100})
    names, game, log = NAMES[: rng.choice(rules.table_sizes)], game_of(rules), []
    match = Match(game, len(names))
    for _ in range(15):
        position = match.deal(rng)
        hand = play_hand(Hand(game, position), [Sensible(game)] * len(match.playing))
        if hand.outcome:
            log.append(written_down(hand, position.hands, [names[player] for player in match.seating], seed % 2))
            match.record(hand.outcome)
        if match.winners:
            break
    file = {"rules": yaml.safe_load(api.to_yaml(rules)), "players": names, "log": log}
    data = api.score(api.Text(yaml.safe_dump(file, sort_keys=False))).data
    unit = rules.scoring.stake if rules.scoring.for_money else 1
    assert data["totals"] == {name: float(total * unit) for name, total in zip(names, match.totals, strict=True)}
    assert (data["dealer"], data["winners"]) == (names[match.dealer], [names[player] for player in match.winners])


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("mode", ["stakes", "pot"])
def test_money_sums_to_zero_as_people_come_and_go(mode, seed):
    rng, seated, log = Random(seed), NAMES[:3], []
    for _ in range(80):
        one, other = rng.sample(seated, 2)
        away, luck = rng.choice([name for name in NAMES if name not in seated]), rng.random()
        if luck < 0.15 and len(seated) > 2:
            log.append(f"{{leaves: {one}}}")
            seated.remove(one)
        elif luck < 0.3 and len(seated) < 4:
            log.append(f"{{joins: {away}, after: {one}}}")
            seated.append(away)
        else:
            counts = ", ".join(f"{name}: {rng.randint(5, 8)}" for name in seated)
            hands = [f"{{drop: {one}, counts: {{{counts}}}}}", f"{{out: {one}, side_bet: {other}}}", "wash"]
            log.append(rng.choice([*hands, f"{{pays: {one}, to: {other}, amount: 10¢}}"]))
    rules = f"scoring: {{mode: {mode}, stake: 15¢}}, side_bet: {{card: high_spade}}"
    data = scored(rules, *log, "wash", players=", ".join(NAMES[:3]))
    assert all(round(100 * (sum(row["totals"].values()) + row["pot"])) == 0 for row in data["rows"])
    left = {name: round(100 * total) for name, total in data["totals"].items()}
    for payment in data["settle"]:
        left[payment["from"]] += round(100 * payment["amount"])
        left[payment["to"]] -= round(100 * payment["amount"])
    assert all(cents <= 0 for cents in left.values()) and -sum(left.values()) == round(100 * data["pot"])
    assert sorted(data["playing"]) == sorted(seated) and data["dealer"] in seated


def test_a_pot_is_carried_to_the_next_winner():
    assert scored(POT, "wash", "{out: Ray}")["totals"] == {"Ray": 4, "Dee": -2, "Pat": -2}


def test_an_unwon_pot_goes_back_to_those_who_put_it_in():
    told = api.score(night("scoring: {mode: pot, stake: $5}", "wash", "wash", "{leaves: Pat}", "{joins: Gus}", "wash"))
    assert (told.data["pot"], told.data["settle"]) == (45, [])
    assert "goes back: $15 to Ray, $15 to Dee, $10 to Pat and $5 to Gus." in str(told)


@pytest.mark.parametrize(
    ("rules", "log", "totals", "pot"),
    [
        ("", ["{out: Ray}", "{stake: 50¢}", "{tonk_out: Dee}"], [-0.5, 1.75, -1.25], 0),
        ("side_bet: high_spade", ["{stake: $1}", "{wash: yes, side_bet: Pat}"], [-1, -1, 2], 0),
        ("", ["{stake: $1}", "{drop: Ray, counts: {Ray: 9, Dee: 4, Pat: 20}}"], [-3, 4, -1], 0),
        # 75¢ is carried, and is no whole number of the new antes.
        ("mode: pot", ["wash", "{stake: 50¢}", "{out: Ray}"], [1.5, -0.75, -0.75], 0),
        ("mode: pot", ["wash", "{stake: 50¢}", "{drop: Ray, counts: {Ray: 9, Dee: 4, Pat: 20}}"], [-3, 3.75, -0.75], 0),
        ("mode: pot", ["wash", "{stake: 50¢}", "{stock_out: {Ray: 4, Dee: 4, Pat: 9}}"], [0.25, 0.25, -0.75], 0.25),
    ],
)
def test_raised_stakes(rules, log, totals, pot):
    mode, other = (rules, "") if rules.startswith("mode") else ("", rules)
    data = scored(f"scoring: {{stake: 25¢, {mode}}}, {other}", *log)
    assert (list(data["totals"].values()), data["pot"]) == (totals, pot)


def test_a_target_stays_the_sum_that_the_sheet_prints():
    rules = "scoring: {stake: $1, target: 10}"
    assert scored(rules, "{out: Ray}", "{stake: $3}", "{out: Ray}")["winners"] == []
    assert scored(rules, "{out: Ray}", "{stake: $4}", "{out: Ray}")["winners"] == ["Ray"]


def test_in_points_nobody_gains_by_sitting_hands_out():
    hand, wins = "{stock_out: {Ray: 45, Dee: 40}}", "{out: Pat, counts: {Ray: 45, Dee: 40}}"
    assert scored(POINTS, "{leaves: Pat}", hand, "{joins: Pat}")["totals"] == {"Ray": 45, "Dee": 40, "Pat": 45}
    assert scored(POINTS, wins, "{leaves: Pat}", "{joins: Pat, after: Ray}")["totals"]["Pat"] == 0  # missed no hand
    hand = "{out: Pat, counts: {Dee: 1}}"
    assert scored(POINTS, wins, "{leaves: Ray}", hand, "{joins: Ray}")["totals"]["Ray"] == 45


@pytest.mark.parametrize(
    ("then", "winners"),
    [([], ["Ray"]), (["{leaves: Ray}"], ["Ray"]), (["{joins: Pat}", "{out: Pat, counts: {Ray: 5}}"], [])],
)
def test_in_points_the_last_one_left_wins(then, winners):
    data = scored(POINTS, *["{out: Ray, counts: {Dee: 50, Pat: 5}}"] * 2, "{leaves: Pat}", *then)
    assert (data["winners"], data["open"]) == (winners, [])


def test_nobody_wins_a_game_that_breaks_up_with_nobody_out():
    assert scored(POINTS, "{leaves: Pat}", "{leaves: Dee}")["winners"] == []


def test_in_points_a_newcomer_starts_level_with_the_highest_still_in():
    hand = "{out: Ray, counts: {Dee: 50, Pat: KS QD}}"
    data = scored(POINTS, hand, hand, "{joins: Gus}", "{leaves: Pat}", "{joins: pat}")
    assert (data["totals"], data["out"]) == ({"Ray": 0, "Dee": 100, "Pat": 40, "Gus": 40}, ["Dee"])


@pytest.mark.parametrize(
    ("rule", "log", "dealer"),
    [
        ("left", ["{leaves: Pat}"], "Ray"),
        ("left", ["wash", "{leaves: Ray}"], "Dee"),
        ("left", ["wash", "{joins: Gus, after: Pat}"], "Gus"),
        ("left", ["wash", "{leaves: Pat}", "{joins: Pat, after: Ray}"], "Ray"),
        ("winner", ["{out: Dee}", "{leaves: Dee}"], "Pat"),
        ("winner_plays_first", ["{out: Dee}", "{joins: Gus, after: Ray}"], "Gus"),
    ],
)
def test_the_deal_follows_the_table(rule, log, dealer):
    assert scored(f"deal: {{next_dealer: {rule}}}", *log)["dealer"] == dealer


@pytest.mark.parametrize(
    ("rules", "entry", "totals"),
    [
        ("", "{Drop: ray}", [2, -1, -1]),
        ("", "{stock_out: Dee}", [-1, 2, -1]),
        ("", "{deal_win: Dee}", [-2, 4, -2]),
        ("", "{deal_win: [Dee, Ray]}", [0, 0, 0]),
        ("deal: {tie: first_to_show}", "{deal_win: [Dee, Ray]}", [-2, 4, -2]),
        ("deal: {tie: best}", "{deal_win: {Dee: 49, Ray: 50}}", [4, -2, -2]),
        ("deal: {all_spread: 3}", "{deal_win: Dee, total: all spreads}", [-3, 6, -3]),
        ("stock_out: redeal", "stock_out", [0, 0, 0]),
        ("side_bet: {card: low_spade}", "{wash: yes, side_bet: Pat}", [-1, -1, 2]),
        ("scoring: {pays: {low_drop: {7: 3}}}", "{drop: Ray, counts: {Ray: [2S, 4D]}}", [6, -3, -3]),
        ("scoring: {stake: 25¢}", "{pays: Ray, to: Pat, amount: 10 cents}", [-0.1, 0, 0.1]),
        ("scoring: {stake: 25¢}", "{pays: Ray, to: Pat, amount: $1.50}", [-1.5, 0, 1.5]),
        ("scoring: {mode: hands_won}", "{drop: Dee}", [0, 1, 0]),
    ],
)
def test_an_entry_needs_only_what_the_rules_use(rules, entry, totals):
    assert list(scored(rules, entry)["totals"].values()) == totals


@pytest.mark.parametrize(
    ("rules", "log", "cause"),
    [
        ("", ["{drop: Rya}"], "did you mean Ray?"),
        ("", ["{drop: Ray, counts: {Ray: 9, Dee: 4, Pat: 99}}"], "no hand counts 99"),
        ("", ["{drop: Ray, counts: {Ray: KS, Dee: KS, Pat: 9}}"], "given twice"),
        ("", ["{drop: Ray, out: Dee}"], "has both"),
        ("", ["{drop: Ray, scores: {Ray: 2, Dee: -1}}"], "the gains are 1 chip more than the losses"),
        ("", ["{drop: Ray, scores: {Ray: 1, Dea: -1}}"], "did you mean Dee?"),
        ("", ["{drop: Ray, scores: {Ray: 1,50, Dee: -1,5}}"], "has a comma in quotes"),
        ("", ["{drop: Ray, scores: {Ray: 1, Dee: 1-}}"], "not in this table's unit"),
        ("", ["{drop: Ray, scores: }"], "is blank"),
        ("", ["{stake: 0}"], "from 0.01"),
        ("", ["{paid: Ray, amount: 1}"], "needs `to`, as in {paid:"),
        ("", ["{joins: Gus, total: 4}"], "everyone starts at 0"),
        ("scoring: {stake: $1}", ["{stake: 25¢}", "{paid: Ray, to: Dee, amount: 50}"], "write 0.50 or $50"),
        ("scoring: {hands: 1}", ["{out: Ray}", "{out: Dee, counts: {Ray: 99}}"], "no hand counts 99"),
        (POINTS, ["{out: Ray, scores: {Dee: 1.5}}"], "write a whole number"),
        (POINTS, ["{stake: 2}"], "not played for money"),
        ("", ["{drop: Ray, total: 50}"], "does not go with `drop`"),
        ("", ["{dorp: Ray}"], "did you mean drop?"),
        ("", ["drop:Ray"], "lacks a space after its colon; write drop: Ray"),
        ("", ["drop:\u00a0Ray"], "no-break space"),
        ("", ["Ray dropped"], "no kind of entry"),
        ("", ["{wash: Ray}"], "takes no name"),
        ("", ["{out: Ray, counts: {Ray: 5}}"], "has no count"),
        ("", ["{out: Ray, side_bet: Dee}"], "no side bet"),
        ("", ["{deal_win: Ray, total: 48}"], "48 does not win"),
        ("", ["{stock_out: Ray, counts: {Ray: 9, Dee: 4, Pat: 5}}"], "Ray does not win"),
        ("", ["{pays: Ray, to: Dee}"], "needs `amount`"),
        ("", ["{pays: Ray, to: Dee, amount: $1}"], "not in this table's unit"),
        ("", ["{pays: Ray, to: Ray, amount: 1}"], "both the payer"),
        ("", ["{pays: Ray, to: Dee, amount: 1,50}"], "needs quotes"),
        ("deal: {tonk_on: none}", ["{deal_win: Ray}"], "nobody wins on the deal"),
        ("drop: {max_count: 5}", ["{drop: Ray, counts: {Ray: 6}}"], "only with 5 or less"),
        ("stock_out: play_on", ["{stock_out: Ray}"], "play goes on"),
        ("spreads: {lay: at_showdown}", ["{tonk_out: Ray}"], "no hand can end in"),
        ("scoring: {stake: 25¢}", ["{pays: Ray, to: Dee, amount: 50}"], "write 0.50 or $50"),
        ("", ["{leaves: Pat}", "{joins: Gus and Flo}"], "more than one person"),
        (POINTS, ["{pays: Ray, to: Dee, amount: 1}"], "not played for money"),
    ],
)
def test_a_bad_entry_gets_its_line_and_cause(rules, log, cause):
    with pytest.raises(api.FileError) as error:
        scored(rules, *log)
    (problem,) = error.value.problems
    assert problem.place.line == 3 + len(log) and cause in problem.message


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("players: [A, B]\nrules:\n  drop:\n    when: never", 4, "not a choice"),
        ("players: [A, B]\nrules: house.yaml", 2, "no file is read here"),
        ("\nplayers: [A, B, C, D, E]", 2, "write `players: 2-5` in the rules"),
        ("players: [A, B]\nlog:\n  - pays: A\n    to: B\n    amount: 1\n    for: hand #2", 6, "starts a comment"),
        ("players: [A, B]\nlog:" + "\n  - wash" * 2001, 2, "keep it to 2,000"),
    ],
    ids=range(5),
)
def test_a_bad_file_gets_its_line_and_cause(text, line, cause):
    with pytest.raises(api.FileError) as error:
        api.score(api.Text(text))
    assert [(problem.place.line, cause in problem.message) for problem in error.value.problems] == [(line, True)]


def test_rules_are_found_beside_the_night_and_give_the_players(write):
    write("names: [Ray, Dee]\nscoring: {stake: 5}", "weekly.yaml")
    assert api.score(write("rules: weekly.yaml\nlog: [{out: Dee}]")).data["totals"] == {"Ray": -5, "Dee": 5}


@pytest.mark.parametrize("print_size", [[], ["--large-print"]])
def test_the_filled_pad(run, tmp_path, print_size):
    pdf, page = tmp_path / "pad.pdf", tmp_path / "pad.html"
    assert run("score", SAMPLE, "--pdf", pdf, "--html", page, *print_size).exit_code == 0
    text = words_on(page.read_text("utf-8"))
    assert "Total | +2 | −10 | +9" in text and "Dee pays Pat $9." in text
    assert "March 6" in PdfReader(pdf).pages[0].extract_text()


def test_the_pad_keeps_text_as_text(run, write, tmp_path):
    file = write("players: [<b>A, B]\nlog: [{pays: B, to: <b>A, amount: 1, for: <i>x}]")
    run("score", file, "--html", tmp_path / "pad.html")
    page = (tmp_path / "pad.html").read_text("utf-8")
    assert "&lt;i&gt;x" in page and "<b>A" not in page
