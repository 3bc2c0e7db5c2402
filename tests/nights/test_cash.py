"""Cash changes who still owes, and nothing else."""

from decimal import Decimal
from random import Random

import pytest

from tests.nights.logs import NAMES, scored
from tonkprint import api
from tonkprint.nights.night import score_log

DOLLARS = api.load(api.Text("players: 2-8\nscoring: {stake: $1}"))
RACE = "scoring: {stake: $1, hands: 3}"


@pytest.mark.parametrize(
    "cash", ["{paid: Dee, to: Ray, amount: $2}", "{pays: Ray, to: Dee, amount: '2', for: to cancel cash already paid}"]
)
def test_cash_changes_neither_the_totals_nor_the_game(cash):
    data = scored(RACE, "{out: Ray}", "{out: Ray}", cash, "{out: Dee}", players="Ray, Dee")
    assert (data["totals"], data["winners"]) == ({"Ray": 1, "Dee": -1}, ["Ray"])
    assert (data["rows"][2]["scores"], data["settle"]) == ({}, [{"from": "Ray", "to": "Dee", "amount": 1}])


def test_a_penalty_counts_like_any_loss():
    data = scored(RACE, "{out: Ray}", "{out: Ray}", "{pays: Ray, to: Dee, amount: 2}", "{out: Dee}", players="Ray, Dee")
    assert (data["totals"], data["winners"]) == ({"Ray": -1, "Dee": 1}, ["Dee"])


def a_night(rng):
    names = NAMES[: rng.randint(3, 8)]
    amounts = [rng.randint(-9, 9) for _ in names[1:]]
    return names, [{"wash": True, "scores": dict(zip(names, [*amounts, -sum(amounts)], strict=True))}]


def plan(names, log):
    return {(payer, payee): amount for payer, payee, amount in score_log(DOLLARS, names, log).standing.owed}


@pytest.mark.parametrize("seed", range(80))
def test_paying_as_told_leaves_the_rest_of_the_plan_standing(seed):
    rng = Random(seed)
    names, log = a_night(rng)
    if seed % 2:  # cash that nobody was told to pay
        log.append({"paid": names[0], "to": names[1], "amount": rng.randint(1, 9)})
    left, seated = plan(names, log), list(names)
    while left:
        payer, payee = pair = rng.choice(list(left))
        amount = rng.choice([left[pair], left[pair], min(left[pair], Decimal("1.50"))])
        log.append({"paid": payer, "to": payee, "amount": str(amount)})
        if rng.random() < 0.3 and payer in seated and len(seated) > 2:
            seated.remove(payer)
            log += [{"leaves": payer}, "wash"]
        left = {
            other: owed - amount * (other == pair) for other, owed in left.items() if (other, owed) != (pair, amount)
        }
        assert plan(names, log) == left


@pytest.mark.parametrize("seed", range(40))
def test_after_any_cash_the_plan_leaves_everyone_with_their_total(seed):
    rng = Random(seed)
    names, log = a_night(rng)
    in_pocket = dict.fromkeys(names, 0)
    for _ in range(8):
        (payer, payee), amount = rng.sample(names, 2), rng.randint(1, 12)
        log += [{"paid": payer, "to": payee, "amount": amount}, *[{"out": payer}] * rng.randint(0, 1)]
        in_pocket[payer] -= amount
        in_pocket[payee] += amount
    standing = score_log(DOLLARS, names, log).standing
    for payer, payee, amount in standing.owed:
        in_pocket[payer] -= amount
        in_pocket[payee] += amount
    assert in_pocket == standing.totals and len(standing.owed) < len(names)


@pytest.mark.parametrize("entry", ["settled", "Settled", "{settled: yes}", "{settled: }", "{settled: tonight}"])
def test_only_what_follows_settled_is_owed(entry):
    data = scored("", "{out: Ray}", "{paid: Dee, to: Ray, amount: 5}", entry, "{out: Dee}", players="Ray, Dee")
    assert (data["totals"], data["settle"]) == ({"Ray": 0, "Dee": 0}, [{"from": "Ray", "to": "Dee", "amount": 1}])


def test_a_pot_plays_on_past_settled():
    log = ["{out: Dee}", "wash", "settled"]
    assert scored("scoring: {mode: pot}", *log, players="Ray, Dee")["settle"] == []
    won = scored("scoring: {mode: pot}", *log, "{out: Ray}", players="Ray, Dee")
    assert won["settle"] == [{"from": "Dee", "to": "Ray", "amount": 2}]


def test_settled_may_follow_the_end_of_the_game():
    data = scored("scoring: {hands: 1}", "{out: Ray}", "settled")
    assert (data["winners"], data["open"], data["settle"]) == (["Ray"], [], [])


@pytest.mark.parametrize(
    ("rules", "entry", "said"),
    [
        ("", "{settled: Dee}", "for one payment, write {paid:"),
        ("", "{settled: no}", "write just `- settled`"),
        ("", "square", "did you mean settled"),
        ("scoring: {mode: points}", "settled", "not played for money"),
    ],
)
def test_settled_is_never_guessed(rules, entry, said):
    with pytest.raises(api.FileError, match=said):
        scored(rules, entry)
