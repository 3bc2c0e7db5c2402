"""The wait at the start, in the faces that the table of claims does not reach."""

import pytest

from tests.helpers import Table, rules
from tonkprint import api
from tonkprint.examples.collection import Examples
from tonkprint.odds import report
from tonkprint.odds.drop_table import drop_table
from tonkprint.wording.voice import Voice

WAIT = "drop: {wait_at_start: 1}"
WHOLE_HANDS = "hands: {Ann: AS 2H 3D 4C 6S, Bo: 9S 9D KC 3C QH}"


@pytest.mark.parametrize(
    ("position", "legal"),
    [
        (WHOLE_HANDS, False),
        (f"{WHOLE_HANDS}\nupcard: 5C", False),
        (f"{WHOLE_HANDS}\nupcard: 5C 8D", True),
        (f"{WHOLE_HANDS}\nstock_left: 20", True),
        ("hands: {Ann: AS 2H, Bo: 9S 9D KC 3C QH}\ntable: {Ann: [5H 6H 7H]}", True),
    ],
)
def test_it_holds_in_a_script_that_starts_at_the_deal(position, legal):
    answer = api.check_play(api.Text(f"{position}\nmoves: [Ann drops]"), api.Text(WAIT))
    assert answer.legal == legal
    assert legal or "the hand has only just begun, so Ann has to wait out this turn" in str(answer)


@pytest.mark.parametrize(("stacks", "turns"), [("no", 2), ("yes", 3)])
def test_it_meets_another_wait_as_any_wait_does(stacks, turns):
    options = f"drop: {{wait_at_start: 2, waits_stack: {stacks}}}"
    table = Table(options, "8H 9C KS QD 2C", "AS 2S", table=[(1, "5H 6H 7H")], fresh=True)
    assert table.do(0, "take").do(0, "hit", "8H").hand.waits()[1] == turns


@pytest.mark.parametrize(
    ("turns", "barred", "fourth"), [(0, 0, "4th"), (2, 2, "4th"), (4, 4, "4th"), (6, 4, "4th–6th")]
)
def test_the_drop_table_says_so_for_those_turns(turns, barred, fourth):
    house = rules(f"drop: {{wait_at_start: {turns}}}")
    table = report.when_to_drop(Voice(house), drop_table(house, 2))
    assert table.headings[4] == fourth
    assert [cell == "must wait" for cell in table.rows[0][1:]] == [turn < barred for turn in range(5)]


def test_it_has_an_example_where_it_is_the_only_wait():
    house = rules("drop: {wait_at_start: 1, wait_after_hit: 0}")
    assert Examples(house, house, 0, 0).scenes.barred_drop().replay.refused[1].reason == "wait_at_start"
