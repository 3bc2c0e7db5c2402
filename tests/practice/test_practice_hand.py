import pytest

from tests.helpers import Table
from tonkprint import api
from tonkprint.odds.drop_table import drop_table
from tonkprint.players.strategies import Dropper, Idler
from tonkprint.practice.playing import PracticeHand
from tonkprint.practice.series import Series
from tonkprint.rulesfile.script_writing import with_example


def played_out(hand):
    while hand.choices:
        hand.play(hand.hint().choice)
    return hand


def seated_at(options, table):
    house = api.load(api.Text("{" + options + "}"))
    return PracticeHand(house, table.hand, 0, ("Guest", "Bo"), Idler(table.game))


def test_a_seed_deals_the_same_hand_and_you_play_first():
    hand = api.practice("classic", seed=3)
    assert hand.data == api.practice("classic", players=3, seed=3).data != api.practice("classic", seed=4).data
    assert sorted(hand.choices) == ["draw", "drop", "take"]
    assert hand.data["hand_sizes"] == [5, 5, 5]
    assert hand.data["stock_size"] == 52 - 15 - 1


def test_the_usual_size_gives_way_to_the_rules_but_a_chosen_one_is_checked():
    assert len(api.practice(api.Text("players: 2")).data["names"]) == 2
    with pytest.raises(api.TonkprintError, match="seat 2 to 4 players, not 5"):
        api.practice("classic", players=5)


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ("discard KS", "you must first draw"),
        ("dance", "is not a move"),
        ("hit KS", "is not a move"),
        ("drop 1X", "card"),
    ],
)
def test_a_wrong_choice_says_why_and_changes_nothing(choice, cause):
    hand = api.practice("classic", seed=3)
    before = hand.data
    with pytest.raises(api.TonkprintError, match=cause):
        hand.play(choice)
    assert hand.data == before


def test_a_move_is_taken_back_with_all_that_followed():
    hand = api.practice("classic", seed=3)
    hand.play("draw")
    before = hand.data
    hand.play(hand.choices[0])
    hand.take_back()
    assert hand.data == before


def test_no_script_shows_the_cards_of_an_unfinished_hand():
    with pytest.raises(api.TonkprintError, match="to its end"):
        api.practice("classic", seed=3).script()


def test_a_wild_may_go_at_either_end():
    options = "wild: {cards: [2]}"
    table = Table(options, "5H 6H 2C KD QC", "4D JC", table=[(1, "8S 9S 10S")], top="9D").do(0, "draw")
    hand = seated_at(options, table)
    assert {"spread 5H 6H 2C", "spread 2C 5H 6H", "hit 2C on 1", "hit 2C on 1 bottom"} <= set(hand.choices)
    hand.play("hit 2C on 1 bottom")
    assert hand.data["table"] == [{"owner": 1, "cards": ["2C", "8S", "9S", "10S"]}]


def test_another_player_may_call_before_you_begin_your_turn():
    options = "drop: {when: any_time}"
    table = Table(options, "KS QD 9C 8H 6S", "AS AD 2C 2H 3S")
    hand = PracticeHand(api.load(api.Text(options)), table.hand, 0, ("Guest", "Bo"), Dropper(table.game))
    assert sorted(hand.choices) == ["draw", "drop", "take"]
    hand.play("draw")
    assert (hand.data["dropper"], hand.data["hand_sizes"]) == (1, [5, 5])


def test_a_script_keeps_awkward_names():
    hand = played_out(api.practice(api.Text('names: ["No", "Mom & Dad", guest, "007"]'), players=4, seed=1))
    assert hand.data["names"] == ["Guest", "No", "Mom & Dad", "007"]
    assert api.check_play(api.Text(hand.script())).data["scores"] == hand.data["scores"]


EXAMPLE = "  - hands: {A: AS 2S 3H 4H 5D, B: KS QH JD 9C 8C}  # ours\n    moves: [A drops]\n"


@pytest.mark.parametrize(
    ("text", "had"),
    [
        ("title: Ours  # kept\n", 0),
        ("title: Ours", 0),
        ("", 0),
        ("{title: Ours}", 0),
        ("examples:\ntitle: Ours\n", 0),
        ("examples: []\n", 0),
        (f"examples:\n{EXAMPLE}title: Ours\n", 1),
    ],
)
def test_a_hand_joins_the_examples_once_and_the_rest_is_kept(text, had):
    example = played_out(api.practice("classic", seed=1)).example()
    added = with_example(text, example)
    house = api.load(api.Text(added))
    assert len(house.examples) == had + 1
    assert added.count("#") == text.count("#")
    assert with_example(added, example) == added
    assert not had or "From practice" in api.html(house, "handout")


def play_on(series, hands):
    log = [[]]
    for _ in range(hands):
        series.follow(log)
        log[-1] = played_out(series.hand).made
        if series.is_over:
            break
        log.append([])
    return log


def test_the_deal_passes_and_the_scores_add_up():
    series, totals, seats = Series(api.load("classic"), 3, 0), [0, 0, 0], []
    for hands in (1, 2, 3):
        series.follow(play_on(Series(api.load("classic"), 3, 0), hands)[:-1])
        seats.append(series.hand.seat)
        for name, score in zip(series.hand.names, series.hand.data["scores"], strict=True):
            totals[series.names.index(name)] += score
        assert series.match.totals == totals
    assert seats == [0, 2, 1]


def test_a_game_stops_where_the_table_stops():
    series = Series(api.load(api.Text("scoring: {hands: 2}")), 3, 0)
    log = play_on(series, 9)
    series.follow([*log, [], []])
    assert series.is_over
    assert sum(bool(outcome.winners) for outcome in (*series.outcomes, series.hand.state.outcome)) == 2


def with_a_player_out(options):
    house = api.load(api.Text(f"{options}\nscoring: {{mode: points, points: {{limit: 40}}}}"))
    for seed in range(30):
        series = Series(house, 3, seed)
        play_on(series, 20)
        if len(series.hand.names) == 2:
            return series.hand
    raise AssertionError("the guest never outlasted anyone")


@pytest.mark.parametrize(
    "options", ["players: 3-4", "deal: {cards: {2: 7, 3: 5, 4: 5}}", "players: 3-4\ndeal: {cards: {3: 5, 4: 4}}"]
)
def test_a_hand_with_a_player_out_is_coached_and_refereed_but_teaches_no_deal(options):
    hand = with_a_player_out(options)
    assert hand.limits() == drop_table(hand.house.rules, 3).limits
    assert api.check_play(api.Text(hand.script())).data["scores"] == hand.data["scores"]
    with pytest.raises(api.TonkprintError, match="with players out"):
        hand.example()


def test_a_hand_with_a_player_out_is_kept_where_the_rules_could_start_so():
    assert len(with_a_player_out("players: 2-4").example()["hands"]) == 2


def test_stored_choices_that_no_longer_fit_are_followed_as_far_as_they_go():
    series = Series(api.load("classic"), 3, 3)
    series.follow([["draw", "draw", "drop"], ["draw"]])
    assert (series.past, series.hand.made) == ([], ["draw"])
