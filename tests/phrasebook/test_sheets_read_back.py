"""What a sheet says of a rule reads back as that rule."""

import pytest

from tests.helpers import ALTERNATIVES, BUNDLED
from tests.phrasebook.test_phrases import table_of
from tonkprint import api
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rulesfile.findings import examine
from tonkprint.wording.grammar import plain
from tonkprint.wording.rulebook import rulebook

# What an option may need beside it to have an effect, and to make a game.
COMPANIONS = [
    {},
    {"scoring.mode": "pot"},
    {"scoring.mode": "points"},
    {"scoring.mode": "points", "scoring.hands": 10},
    {"scoring.mode": "hands_won"},
    {"wild.cards": [2]},
    {"deck.jokers": 2},
    {"deck.packs": 2},
    {"drop.others_get_last_turn": True},
    {"deal.tonk_on": "none"},
]
CASES = [
    (key, value)
    for key, values in ALTERNATIVES.items()
    for value in values
    if not options_of(Rules)[key].kind.free_text
]


def table_with(key, value):
    for more in COMPANIONS:
        rules = Rules().changed({**more, key: value})
        if not options_of(Rules)[key].why_no_effect(rules) and all(f.severity == "warning" for f in examine(rules)):
            return rules
    raise AssertionError(f"no game has {key}: {value}")


def sheet(rules):
    return [plain(said.told) for said in rulebook(rules).statements()]


def read_back(rules):
    return table_of(api.read("\n".join(sheet(rules))))


@pytest.mark.parametrize(("key", "value"), CASES, ids=str)
def test_every_value_of_every_option(key, value):
    rules = table_with(key, value)
    if value == "penny":  # which is one cent
        assert "1¢" in " ".join(sheet(read_back(rules)))
    else:
        assert sheet(read_back(rules)) == sheet(rules)


@pytest.mark.parametrize("by", ["hand", "difference"])
@pytest.mark.parametrize("collects", ["everyone", "all_but_dropper", "higher_hands", "nobody"])
@pytest.mark.parametrize("paid", ["at_or_below", "below", "everyone", "lowest", "lowest_for_table"])
def test_every_way_of_paying_for_a_catch(paid, collects, by):
    scoring = {"caught_pays": paid, "lowest_collects": collects, "by": by, "pays.caught": 4, "stake": "25¢"}
    rules = Rules().changed({f"scoring.{key}": value for key, value in scoring.items()})
    assert sheet(read_back(rules)) == sheet(rules)


@pytest.mark.parametrize("name", BUNDLED)
def test_every_bundled_game(name):
    rules = api.load(name).rules
    assert sheet(read_back(rules)) == sheet(rules)
