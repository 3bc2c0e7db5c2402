"""Every clash between rules, with its ways out, against a reference text."""

from inspect import getmembers, isfunction, signature
from itertools import product

from tests.helpers import game, rules
from tests.wording.references import compare
from tonkprint.errors import Clash
from tonkprint.rules.topics import Topic
from tonkprint.wording import clashes
from tonkprint.wording.messages import idle_rule
from tonkprint.wording.voice import Voice

RULES = rules("stock_out: redeal, drop: {max_count: 2}, own_rules: {caught: Ours}")
WINS = game("deal: {low_tonk: [9, 13]}")
NEEDING = [
    "spreads.compulsory",
    "taken_discard",
    "drop.needs_spread",
    "out_of_turn",
    "spreads.hit_on",
    "drop.last_turn",
]
# What to give each parameter, by its name.
GIVEN = {
    **{name: [RULES] for name in ("rules", "base")},
    **{name: [number] for name, number in {"most": 2, "lowest": 3, "cards": 4, "enough": 5, "count": 6}.items()},
    **{name: [number] for name, number in {"names": 5, "players": 4, "deck": 40, "stock": 1, "size": 7}.items()},
    "voice": [Voice(RULES)],
    "name": ["drop"],
    "word": ["tonk"],
    "first": ["drop"],
    "second": ["hit"],
    "unit": ["beans"],
    "title": ["Ours", ""],
    "topic": [Topic.CAUGHT],
    "rank": [0, 2],
    "missing": [[3, 4]],
    "room": [(3, 2)],
    "win": [WINS.deal_win(9)],
    "cover": [WINS.deal_win(13)],
    "tables": [[2]],
    "share": [0.2, 1],
    "keys": [["deal.tonk_on"]],
    "highest": [[69, 70]],
    "undecided": [9],
    "hands": [20],
    "fate": ["did not end"],
}


def every_clash():
    yield from (value for _, value in getmembers(clashes) if isinstance(value, Clash))
    for name, function in getmembers(clashes, isfunction):
        shape = signature(function)
        if shape.return_annotation is Clash and not name.startswith("_"):
            given = GIVEN | {"key": NEEDING if name.startswith("needs_") else ["deal.low_tonk"]}
            yield from (function(*values) for values in product(*map(given.get, shape.parameters)))


def test_the_reference_text(pytestconfig):
    lines = [value for name, value in getmembers(clashes) if name.isupper() and isinstance(value, str)]
    for clash in every_clash():
        lines += [clash.explanation, *(f"  {label}: {dict(options)}" for label, options in clash.fixes)]
    compare("".join(f"{line}\n" for line in lines), "clashes.txt", pytestconfig)


def test_a_rule_that_another_keeps_from_coming_up():
    clash = idle_rule(rules("spreads: {hit_on: none}"), "Waiting after a hit", {"Hit": {"spreads.hit_on": "any"}})
    assert clash.explanation == "This rule on “Waiting after a hit” never comes up with your rule on “Hit”."
    assert [fix.options for fix in clash.fixes] == [{"spreads.hit_on": "any"}]
