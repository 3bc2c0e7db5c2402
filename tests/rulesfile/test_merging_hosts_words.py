"""The host's own and added words, in a file that extends another."""

from tonkprint import api
from tonkprint.rules.house_kinds import OWN_TOPICS


def test_own_rules_merge_key_by_key(write):
    write("own_rules: {misdeal: One., out: Two., false_tonk: Three.}", "base.yaml")
    house = api.load(write("extends: base.yaml\nown_rules:\n  Out: Four.\n  false_tonk:"))
    assert house.rules.own == {"out": "Four.", "misdeal": "One."}
    assert api.load(api.Text(api.to_yaml(house.rules))).rules == house.rules


def test_added_rules_merge_with_a_base_files_and_can_be_taken_back(write):
    write("added_rules: {caught: One., hits: Two.}", "base.yaml")
    house = api.load(write("extends: base.yaml\nadded_rules: {hits: , out: Three.}"))
    assert house.rules.added_to(OWN_TOPICS) == {"out": "Three.", "caught": "One."}
    assert api.load(api.link(house, "https://example.org/")).rules.added_to(OWN_TOPICS) == {
        "out": "Three.",
        "caught": "One.",
    }
