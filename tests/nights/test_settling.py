import json
from random import Random

import pytest

from tonkprint import api


def fewest_by_trial(balances):
    """Every way to hand the first open balance on to another player."""
    first, *rest = [balance for balance in balances if balance] or [0]
    if not first:
        return 0
    return 1 + min(fewest_by_trial([*rest[:to], rest[to] + first, *rest[to + 1 :]]) for to in range(len(rest)))


@pytest.mark.parametrize("seed", range(150))
def test_the_payments_clear_every_balance_and_are_the_fewest(seed):
    rng = Random(seed)
    amounts = [rng.randint(-7, 7) for _ in range(rng.randint(1, 7) if seed else 40)]
    balances = {f"P{player}": amount for player, amount in enumerate([*amounts, -sum(amounts)])}
    payments = api.settle(balances).data["settle"]
    assert len(payments) == fewest_by_trial(balances.values()) if seed else len(payments) < len(balances)
    for payment in payments:
        assert balances[payment["from"]] <= -payment["amount"] < 0 < payment["amount"] <= balances[payment["to"]]
        balances[payment["from"]] += payment["amount"]
        balances[payment["to"]] -= payment["amount"]
    assert not any(balances.values())


def test_six_players_settle_in_four(run):
    result = run("settle", "Ray=6", "Lonnie=4", "Dee=3", "Gus=1", "Pat=-3", "Marcus=-11", "--json")
    assert len(json.loads(result.stdout)["settle"]) == 4


@pytest.mark.parametrize("loss", ["-1.50", "−$1.50", "$-1.50", "-150¢", "-1,50", "- 1.5 dollars"])
def test_money_as_people_type_it(loss):
    assert "No pays 007 $1.50." in str(api.settle({"007": "+$1.50", "No": loss}))


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (["Ray=2", "Dee=-2", "Pat=0"], "Ray +2, Dee −2, Pat 0"),
        (["Ray=75¢", "Dee=-0.75"], "Ray +75¢, Dee −75¢"),
        (["Ray=2 chips", "Dee=-2"], "Ray +2 chips, Dee −2 chips"),
        (["Ray=2 jelly-beans", "Dee=-2 jelly-beans", "Pat=0"], "Ray +2 jelly-beans, Dee −2 jelly-beans, Pat 0"),
    ],
)
def test_the_balances_are_repeated_as_they_were_read(run, typed, read):
    assert run("settle", *typed).stdout.startswith(f"Balances: {read}.\nSettle up")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["Ray=6", "Dee=-4"], "miss zero by 2: the winnings"),
        (["Ray=50¢", "Dee=-75¢"], "miss zero by 25¢: the losses"),
        (["Ray=$1", "Dee=-€1"], "same money"),
        (["Ray=1", "ray=-1"], "given twice"),
        (["Ray", "6"], "has no ="),
        (["Ray=.50", "Dee=-.50"], "shell may have taken a $"),
        (["Ray=6-", "Dee=-6"], "minus sign in front"),
        (["Ray=5 owed", "Dee=-5"], "minus sign in front"),
        (["Ray=5 down", "Dee=-5 down"], "minus sign in front"),
        (["Ray=5 sunk", "Dee=-5"], "follows only some balances"),
        (["Ray=2", "Dee=-12"], "Balances: Ray +2, Dee −12."),
        (["Ray=--1", "Dee=1"], "not an amount"),
    ],
)
def test_bad_balances(run, typed, cause):
    result = run("settle", *typed)
    assert (result.exit_code, cause in result.stderr) == (1, True)
