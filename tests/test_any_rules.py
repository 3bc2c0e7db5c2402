"""Any combination of options is refused with a reason, or plays and yields its examples and its pages."""

import re

import pytest
import yaml

from tests.helpers import random_options, words_on
from tonkprint import api
from tonkprint.examples.collection import Examples
from tonkprint.rulesfile.findings import lowest_count


def check_combination(file):
    try:
        house = api.load(file)
    except api.FileError as error:
        assert all(";" in problem.message for problem in error.problems), "each problem gives a cause and a fix"
        assert "no legal move" not in str(error)
        return
    rules, examples = house.rules, Examples(house.rules, house.base, 0, seed=1)
    size, most = rules.hand_size(examples.players), rules.drop.max_count
    expected = {"drop": "drop", "caught_by_tie": "caught", "tonk_out": "tonk_out", "out": "out"}
    if rules.drop.tie != "caught":
        expected["caught_by_tie"] = "wash" if rules.drop.tie == "wash" else "drop"
    if rules.spreads.lay == "at_showdown":
        del expected["tonk_out"], expected["out"]
    if most is None or most > lowest_count(examples.game, size) + 10:
        expected["caught_by_lower"] = "caught"
    two_lowest_hands = sum(sorted(map(examples.game.value.__getitem__, examples.game.deck))[: 2 * size])
    if (most == 0 and rules.deck.jokers == 1) or (size == 3 and most is not None and two_lowest_hands > 2 * most):
        del expected["caught_by_tie"]
    if rules.stock_out in ("lowest_wins", "discards_only", "redeal"):
        expected["stock_out"] = "wash" if rules.stock_out == "redeal" else "stock_out"
    for aim, ending in expected.items():
        scene = examples.scenes.ending(aim)
        assert scene, aim
        assert (scene.replay.refused, scene.replay.outcome.ending) == (None, ending)
    if size > 3 and rules.has_waits:
        assert examples.scenes.barred_drop().replay.refused[1].reason.startswith("wait")
    assert examples.scenes.lesson().replay.outcome
    for document in api.DOCUMENTS:
        assert not re.search(r"[\x02\x03{}_]|\bnan\b|None", words_on(api.html(house, document, hands=5))), document


@pytest.mark.parametrize("seed", range(60))
def test_random_options(seed, write):
    check_combination(write(yaml.safe_dump(random_options(seed))))
