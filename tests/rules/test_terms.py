import pytest

from tests.helpers import rules

_VERBS = """
    knock knocking, drop dropping, go going, call calling, pass passing, buzz buzzing, add adding, shed shedding,
    bid bidding, take taking, place placing, declare declaring, raise raising, expose exposing, freeze freezing,
    table tabling, challenge challenging, merge merging, retire retiring, open opening, show showing, bang banging,
    clear clearing, pair pairing, beat beating, shout shouting, cut cutting, ring ring, sting sting
"""


@pytest.mark.parametrize(("plain", "typed"), [pair.split() for pair in _VERBS.split(",")])
def test_a_word_in_ing_is_read_as_its_verb(plain, typed):
    assert rules(f"words: {{drop: {typed} down}}").words.drop == f"{plain} down"
