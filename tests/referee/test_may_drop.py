"""“Can I drop?”, answered from what a player remembers, against hands that are really played."""

from collections import Counter
from random import Random

import pytest

from tests.helpers import game, rules
from tonkprint.engine.actions import DROP, PASS
from tonkprint.engine.hand import Hand
from tonkprint.engine.state import deal
from tonkprint.referee.checks import Referee
from tonkprint.referee.may_drop import Happened, waits_in_force, why_no_drop
from tonkprint.wording.grammar import plain


@pytest.mark.parametrize(
    ("options", "happened", "count", "has_spread", "verdict"),
    [
        ("", {}, 40, False, "Yes, you can drop."),
        ("", {"wait_after_hit": Happened(0)}, 2, True, "Not yet. Play this turn without dropping."),
        ("", {"wait_after_hit": Happened(1)}, 2, True, "Yes, you can drop."),
        (
            "drop: {wait_after_hit: 3}",
            {"wait_after_hit": Happened(1)},
            2,
            True,
            "Not yet. Play this turn and one more without dropping.",
        ),
        (
            "drop: {waits_stack: true}",
            {"wait_after_hit": Happened(1, 2)},
            2,
            True,
            "Not yet. Play this turn without dropping.",
        ),
        (
            "drop: {wait_at_start: 1}",
            {"wait_at_start": Happened(0)},
            2,
            False,
            "Not yet. Play this turn without dropping.",
        ),
        ("drop: {max_count: 5}", {}, 6, True, "Not with 6. It takes 5 or less."),
        ("drop: {max_count: 5}", {}, 5, True, "Yes, you can drop."),
        ("drop: {needs_spread: true}", {}, 5, False, "Not yet. Lay a spread first."),
    ],
)
def test_the_answer(options, happened, count, has_spread, verdict):
    answer = Referee(rules(options)).may_drop(happened, count, has_spread=has_spread)
    assert (plain(answer.verdict), answer.legal) == (verdict, verdict.startswith("Yes"))


def test_a_wait_in_the_hosts_own_words_is_left_to_them():
    answer = Referee(rules("own_rules: {wait_after_hit: Only a face card makes you wait}")).may_drop(
        {"wait_after_hit": Happened(0)}
    )
    assert answer.legal
    assert [plain(said.full) for said in answer.own_rules] == ["Only a face card makes you wait"]


@pytest.mark.parametrize("when", ["before_draw", "after_discard"])
@pytest.mark.parametrize(
    "waits",
    [
        "wait_after_hit: 2",
        "wait_after_hit: 0, wait_after_spread: 1, needs_spread: true",
        "wait_after_hit: 1, wait_after_spread: 2, wait_after_hitting: 1, wait_at_start: 2",
    ],
)
def test_it_agrees_with_played_hands(when, waits):
    played, rng, answers = game(f"deal: {{cards: 9}}, drop: {{when: {when}, {waits}}}"), Random(waits), Counter()
    for _ in range(25):
        hand, turns = Hand(played, deal(played, 3, rng)), [0, 0, 0]
        latest = [{"wait_at_start": 0} for _ in turns]  # how many turns each had finished when it happened

        def ask(seat, finished, latest=latest, hand=hand):
            asked = waits_in_force(played.rules)
            ago = {cause: finished - then for cause, then in latest[seat].items()}
            happened = {cause: Happened(ago[cause]) for cause in ago if ago[cause] in asked.get(cause, ())}
            return why_no_drop(played, happened, 0, has_spread=seat in hand.owners) is None

        while hand.pending:
            seat, choices = hand.pending
            if when == "before_draw" and hand.phase == "draw":
                answers[ask(seat, turns[seat]), DROP in choices] += 1
            laying = [choice for choice in choices if choice.verb in ("spread", "hit")]
            action = rng.choice(laying or [choice for choice in choices if choice != DROP] or [PASS])
            if action.verb in ("spread", "hit"):
                latest[seat]["wait_after_spread" if action.verb == "spread" else "wait_after_hitting"] = turns[seat]
            if action.verb == "hit" and (owner := hand.owners[action.target]) != seat:
                latest[owner]["wait_after_hit"] = turns[owner]
            hand.play(seat, action)
            if action.verb == "discard":
                if when == "after_discard" and hand.pending:
                    answers[ask(seat, turns[seat]), hand.pending == (seat, (DROP, PASS))] += 1
                turns[seat] += 1
    assert answers.keys() == {(True, True), (False, False)}
