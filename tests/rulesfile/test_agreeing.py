"""Two tables agree."""

from itertools import permutations
from random import Random

import pytest

from tests.helpers import BUNDLED, ROOT, playable_rules
from tonkprint import api
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.disagreement import is_live
from tonkprint.rulesfile.loading import load_house
from tonkprint.wording.rulebook import rulebook

OURS = api.Text("# Since 1971.\ntitle: Ours\nnotes:\n  - Be nice.\nscoring:\n  stake: 25¢  # a quarter\n")
THEIRS = api.Text("notes: [Shoes off.]\ndeal: {low_tonk: 13}\nscoring: {stake: $2}\nadded_rules: {hits: Say hit.}")


def quickly(text):
    return load_house(api.Text(text), thorough=False)


def agreed(first, second, *take):
    return api.load(api.Text(api.agree(first, second, take=take)))


def test_only_what_is_taken_changes_and_comments_stay():
    low_tonk = next(one for one in api.diff(OURS, THEIRS) if one.topic == "Low tonk")
    assert api.agree(OURS, THEIRS, take=[low_tonk]) == OURS.content + "deal:\n  low_tonk: [13]\n"
    assert api.agree(OURS, THEIRS) == OURS.content


def test_each_tables_money_is_its_own():
    found = {one.topic: one for one in api.diff(OURS, THEIRS)}
    assert "25¢" in found["Stake"].usual and "$2" in found["Stake"].here and "$4" in found["Low tonk"].here
    assert "Tonk out" not in found
    assert agreed(OURS, THEIRS, "stake").rules.scoring.stake == 2


def test_notes_and_the_hosts_words_are_choices_too():
    ours, theirs = (one for one in api.diff(OURS, THEIRS) if one.topic == "House note")
    assert agreed(OURS, THEIRS, theirs).notes == ("Be nice.", "Shoes off.")
    assert agreed(OURS, THEIRS, ours).notes == ()
    assert agreed(OURS, THEIRS, "hits").rules.added_rules == ((Topic.HITS, "Say hit."),)


def test_a_difference_in_one_direction_only():
    manners = api.Text("own_rules: {false_tonk: You pay double.}")
    assert [one.topic for one in api.diff(manners, "classic")] == ["False tonk"]
    assert agreed(manners, "classic", "false_tonk").rules.own == {}


@pytest.mark.parametrize(("first", "second"), list(permutations(BUNDLED[:5], 2)))
def test_the_same_choices_whichever_table_comes_first(first, second):
    there, back = (api.negotiation(*pair).choices for pair in ((first, second), (second, first)))
    assert [(one.id, one.first, one.second) for one in there] == [(one.id, one.second, one.first) for one in back]


@pytest.mark.parametrize("seed", range(15))
def test_taking_every_difference_gives_the_second_game_and_taking_some_a_game_or_a_clash(seed, monkeypatch):
    monkeypatch.setattr("tonkprint.rulesfile.checking.play_trials", lambda rules: ())
    rules = playable_rules(f"second {seed}")
    first, second = api.Text(api.to_yaml(playable_rules(seed))), api.Text(api.to_yaml(rules))
    result = quickly(api.agree(first, second, take=api.diff(first, second)))
    assert rulebook(result.rules).statements() == rulebook(rules).statements()
    tables, rng = api.negotiation(first, second), Random(seed)
    take = [choice.id for choice in tables.choices if rng.random() < 0.5]
    try:
        mixed = quickly(tables.agreed(take).text).rules
    except api.ChoicesClash as clash:
        assert clash.ways_out and all(set(way.take) != set(take) for way in clash.ways_out)
        return
    for choice in tables.choices:
        owner = (tables.second if choice.id in take else tables.first).rules
        keys = [key for key in choice.keys if is_live(mixed, key) and is_live(owner, key)]
        assert mixed.written(keys) == owner.written(keys)


def test_a_clash_between_choices_is_explained_with_ways_out():
    with pytest.raises(api.ChoicesClash, match="Jokers are wild, but the deck has none") as caught:
        api.agree("classic", "jokers", take=["wild_cards"])
    assert {way.take for way in caught.value.ways_out} == {("deck", "wild_cards"), ()}


def test_a_rule_that_needs_their_scoring_is_not_lost_in_silence():
    with pytest.raises(api.ChoicesClash, match="only works with another rule") as caught:
        api.agree(OURS, "tunk", take=["caught"])
    assert ("caught", "scoring") in [way.take for way in caught.value.ways_out]


def test_something_that_is_no_difference_is_refused():
    with pytest.raises(api.TonkprintError, match="do not differ on “aces”"):
        api.agree(OURS, THEIRS, take=["aces"])


def test_a_file_that_extends_another_stands_alone_with_its_comments():
    sunday = ROOT / "examples/sunday.yaml"
    text = api.agree(sunday, "seven-card", take=["aces"])
    house, before = api.load(api.Text(text)), api.load(sunday)
    assert text.startswith("# A file that extends") and (house.names, house.notes) == (before.names, before.notes)
    assert house.rules == before.rules.changed({"spreads.ace": "high_or_low"})


def test_a_link_or_a_message_as_a_table():
    link, message = api.link(OURS, "https://example.org/"), api.Text(api.read("Winner deals").rules)
    house = agreed(link, message, "next_dealer")
    assert (house.title, house.rules.deal.next_dealer, house.notes) == ("Ours", "winner", ("Be nice.",))


def test_examples_that_no_longer_play_out_are_kept_as_comments():
    result = api.negotiation(ROOT / "examples/barbershop.yaml", "classic").agreed(["taking_the_discard"])
    assert "#   - title: No throwing it back" in result.text and "example hands" in result.remarks[0]
    assert api.load(api.Text(result.text)).examples == ()
