"""Random seasons, against books that are kept here from the classic payouts alone."""

from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import pytest

from tests.nights.logs import NAMES
from tonkprint import api

STAKES = {"25¢": 25, "$1": 100, "$0.50": 50, "5 cents": 5}


class Kept:
    """In cents."""

    def __init__(self):
        self.total, self.unpaid, self.stats = Counter(), Counter(), defaultdict(Counter)
        self.results, self.streaks = [], []

    def a_hand(self, rng, players, stake, night):
        who, way = rng.choice(players), rng.choice(["drop", "out", "tonk_out", "deal_win", "caught", "wash"])
        winner, entry = who, f"{{{way}: {who}}}"
        owes = dict.fromkeys(players, 2 * stake if way in ("tonk_out", "deal_win") else stake)
        if way == "wash":
            winner, entry = None, "wash"
        if way == "caught":
            winner = rng.choice([name for name in players if name != who])
            counts = ", ".join(f"{name}: {4 if name == winner else 9 if name == who else 20}" for name in players)
            entry, owes[who] = f"{{drop: {who}, counts: {{{counts}}}}}", 3 * stake
        self.stats[who].update(caught=way == "caught", tonks=way in ("tonk_out", "deal_win"))
        for name in players:
            self.stats[name].update(hands=1, wins=name == winner)
            if winner and name != winner:
                night[name] -= owes[name]
                night[winner] += owes[name]
        return entry, winner

    def a_night(self, rng, number):
        players, (typed, stake) = rng.sample(NAMES, rng.randint(2, 4)), rng.choice(list(STAKES.items()))
        log, night, paid, run = [], Counter(), Counter(), (None, 0)
        for _ in range(rng.randint(1, 9)):
            entry, winner = self.a_hand(rng, players, stake, night)
            log.append(entry)
            run = (winner, run[1] + 1 if winner == run[0] else 1)
            self.streaks += [(run[1], winner)] if winner else []
            if (luck := rng.random()) < 0.15:
                (payer, payee), cents = rng.sample(players, 2), rng.randint(1, 300)
                log.append(f"{{paid: {payer}, to: {payee}, amount: {cents}¢}}")
                paid.update({payer: cents, payee: -cents})
            elif luck < 0.21:
                log.append("settled" if luck < 0.18 else "{settled: tonight}")
                paid = Counter({name: -cents for name, cents in night.items()})
                self.unpaid = Counter() if luck < 0.18 else self.unpaid
        for name in players:
            self.stats[name]["nights"] += 1
            self.total[name] += night[name]
            self.unpaid[name] += night[name] + paid[name]
            self.results.append((night[name], name))
        spelled = ", ".join(rng.choice([name, name.upper(), name.lower()]) if number else name for name in players)
        front = f"rules: {{scoring: {{stake: {typed}}}}}\ndate: Week {number}\nplayers: [{spelled}]\nlog:\n"
        return api.Text(front + "".join(f"  - {entry}\n" for entry in log), f"{number}.yaml")


def fewest(balances):
    """A payment for each who has a balance, less one for each group that can settle by itself."""
    if not balances:
        return 0
    first, *rest = balances
    groups = (group for size in range(1, len(balances)) for group in combinations(range(len(rest)), size))
    return min(
        len(group) + fewest([one for index, one in enumerate(rest) if index not in group])
        for group in groups
        if first + sum(rest[index] for index in group) == 0
    )


def best(claims, least):
    top = max(figure for figure, _ in claims)
    return (top, {name.lower() for figure, name in claims if figure == top}) if top >= least else None


@pytest.mark.parametrize("seed", range(60))
def test_a_season_agrees_with_books_kept_by_the_rules(seed):
    rng, kept = Random(seed), Kept()
    data = api.season([kept.a_night(rng, number) for number in range(rng.randint(1, 6))]).data
    spelled = {name.lower(): name for name in kept.stats}
    assert sorted(player["name"].lower() for player in data["players"]) == sorted(spelled)
    for player in data["players"]:
        name = spelled[player["name"].lower()]
        assert round(player["total"] * 100) == kept.total[name]
        assert player["place"] == 1 + sum(total > kept.total[name] for total in kept.total.values())
        assert all(player[key] == kept.stats[name][key] for key in ("nights", "hands", "wins", "tonks", "caught"))
    places = [player["place"] for player in data["players"]]
    assert places == sorted(places)

    left = Counter(kept.unpaid)
    for payment in data["settle"]:
        left[spelled[payment["from"].lower()]] += round(payment["amount"] * 100)
        left[spelled[payment["to"].lower()]] -= round(payment["amount"] * 100)
    assert not any(left.values())
    assert len(data["settle"]) == fewest([cents for cents in kept.unpaid.values() if cents])

    for feat, claims, least, scale in [
        ("most_tonks", [(stats["tonks"], name) for name, stats in kept.stats.items()], 1, 1),
        ("most_caught", [(stats["caught"], name) for name, stats in kept.stats.items()], 1, 1),
        ("best_night", kept.results, 1, 100),
        ("longest_streak", [(0, ""), *kept.streaks], 2, 1),
    ]:
        brag = data["bragging"].get(feat)
        assert (brag and (round(brag["figure"] * scale), set(map(str.lower, brag["names"])))) == best(claims, least)


@pytest.mark.parametrize("seed", range(25))
def test_points_are_ranked_by_the_hand(seed):
    rng, points, nights = Random(seed), defaultdict(list), []
    for number in range(rng.randint(1, 6)):
        players, log = rng.sample(["Ray", "Dee", "Pat", "Gus", "Flo"], 3), ""
        for _ in range(rng.randint(1, 3)):
            out, *others = rng.sample(players, 3)
            held = {name: rng.randint(1, 30) for name in others}
            log += f"  - {{out: {out}, counts: {held}}}\n"
            for name in players:
                points[name].append(held.get(name, 0))
        nights.append(api.Text(f"rules: points\ndate: Week {number}\nplayers: {players}\nlog:\n{log}"))
    most = max(map(len, points.values()))
    hundredths = {name: (200 * sum(own) + len(own)) // (2 * len(own)) for name, own in points.items()}
    merit = {name: (len(own) < most / 2, hundredths[name]) for name, own in points.items()}
    assert {player["name"]: (player["place"], player["total"]) for player in api.season(nights).data["players"]} == {
        name: (1 + sum(other < merit[name] for other in merit.values()), sum(own)) for name, own in points.items()
    }
