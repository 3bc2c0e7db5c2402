"""What the scorekeeper says: written out from the rules, and against a reference text."""

from decimal import Decimal

import pytest
import yaml

from tests.nights.logs import POINTS, POT, night
from tests.nights.test_open_entries import OPEN, THREE
from tests.wording.references import compare, titled
from tonkprint import api
from tonkprint.nights.night import score_log
from tonkprint.nights.report import hold_up
from tonkprint.nights.roster import BadPlayers
from tonkprint.wording.grammar import plain

OWN_CATCH = "own_rules: {caught: A caught dropper pays nothing.}"
COUNTS = "counts: {Ray: 9, Dee: 9, Pat: 20}"


@pytest.mark.parametrize(
    ("rules", "log", "said"),
    [
        ("", ["{deal_win: [Ray, Dee]}"], ["Ray and Dee are dealt a tonk. Nobody wins."]),
        ("words: {drop: knock}", ["{drop: Ray}"], ["Ray knocks and wins.", "Ray deals next.", "Dee pays Ray 1 chip."]),
        ("", [f"{{drop: Ray, {COUNTS}}}"], ["Ray drops and is caught. Dee wins."]),
        ("drop: {tie: shared}", [f"{{drop: Ray, {COUNTS}}}"], ["Ray drops and ties. Ray and Dee win."]),
        ("drop: {tie: wash}", [f"{{drop: Ray, {COUNTS}}}"], ["Ray drops and ties. Nobody wins.", "Everyone is even."]),
        (
            "",
            [f"{{stock_out: , {COUNTS}}}", "{deal_win: Pat}"],
            ["The stock runs out. Ray and Dee win.", "Pat wins on the deal."],
        ),
        (
            "side_bet: {card: high_spade}",
            ["{tonk_out: Ray, side_bet: Dee}"],
            ["Ray tonks out. Dee takes the side bet."],
        ),
        (POT, ["wash"], ["  Nobody wins.", "The pot holds 3 chips. If you stop here, it goes back: 1 chip to Ray,"]),
        (
            POINTS,
            [*["{out: Ray, counts: {Dee: 50, Pat: 5}}"] * 2, "{joins: Gus}", "{leaves: Pat}", "{joins: Pat}"],
            ["Ray goes out. Dee is out of the game.", "Gus joins, starting at 10.", "Pat leaves.", "Pat comes back."],
        ),
        ("scoring: {hands: 1}", [f"{{stock_out: , {COUNTS}}}"], ["Ray and Dee share the game."]),
        ("", ["{leaves: Ray}", "{leaves: Dee}"], ["Too few are left for another hand."]),
        ("", ["{pays: Ray, to: Dee, amount: 2, for: talk}"], ["Ray owes Dee 2 chips (talk).", "Ray pays Dee 2 chips."]),
        ("", ["{drop: Ray, scores: {}}", "wash"], ["Ray drops. Nobody wins.\n", "0    Nobody wins.\n"]),
        (OWN_CATCH, [f"{{drop: Ray, {COUNTS}}}"], ["1 entry is still open, so nobody pays yet."]),
        (f"{POT}, own_rules: {{stake: Ours.}}", ["wash"], ["Nobody wins. Still open."]),
        ("", ["{leaves: Pat}", "{wash: yes, scores: {Pat: 0}}"], ["?    ?         Nobody wins. Still open."]),
        ("", ["{drop: Ray, counts: {Dee: 4}}"], ["it takes every count to tell who is lowest"]),
        ("own_rules: {stake: Ours.}", ["{stake: 50¢}", "{out: Ray}"], ["The stake is now 50¢.", "Dee pays Ray 50¢."]),
        ("scoring: {target: 2}", ["{out: Pat}"], ["Pat wins the game.", "Settle up in 2 payments:"]),
    ],
)
def test_the_story_of_a_night(rules, log, said):
    told = str(api.score(night(rules, *log)))
    assert [sentence for sentence in said if sentence not in told] == []


@pytest.mark.parametrize(("rules", "said"), [("scoring: {stake: 25¢}", "−$3"), ("", "−3 chips"), (POINTS, "−3")])
def test_an_amount_by_itself_has_its_unit(rules, said):
    assert kept(rules).words.amount(Decimal(-3)) == said


def house_of(rules):
    return api.load(api.Text(f"{{{rules}}}"))


def kept(rules, *log):
    return score_log(house_of(rules), THREE, [yaml.safe_load(entry) for entry in log])


@pytest.mark.parametrize(
    ("rules", "log", "said"),
    [
        ("drop: {max_count: 5}", ["{drop: Ray, counts: {Ray: 6}}"], "allow a drop only with 5 or less."),
        ("deal: {tonk_on: none}", ["{deal_win: Ray}"], "Nobody wins on the deal under these rules."),
        ("scoring: {mode: points, hands: 1}", [f"{{stock_out: , {COUNTS}}}", "{joins: Gus}"], "which nobody can join."),
        ("", ["{dorp: Ray}"], "This can’t be read."),
        ("", ["{out: Ray, counts: {Dee: KS KS}}"], "Those cards can’t be right."),
    ],
)
def test_what_a_card_player_is_told(rules, log, said):
    assert said in kept(rules, *log).rows[-1].effect.need.at_table


CATCH, LEVEL = f"drop: Ray, {COUNTS}", f"stock_out: , {COUNTS}"
DEE_ADDS_50 = "{out: Ray, counts: {Dee: 50, Pat: 5}}"
NIGHTS = {
    "quarters": (
        "side_bet: high_spade, drop: {tie: shared}, scoring: {stake: 25¢}",
        "{drop: Ray}",
        "{drop: Pat, counts: {Ray: 12, Dee: 4, Pat: 9}}",
        f"{{{CATCH}}}",
        "{tonk_out: Pat, side_bet: Ray}",
        "{stake: 50¢}",
        "{deal_win: Dee}",
        f"{{{LEVEL}}}",
        "{drop: Ray, scores: {Ray: -$1, Dee: $1}}",
        "{drop: Ray, scores: {}}",
        "{pays: Ray, to: Dee, amount: 25¢, for: false tonk}",
        "{paid: Pat, to: Dee, amount: 50¢}",
        "{leaves: Pat}",
        "{leaves: Ray}",
    ),
    "a pot": (
        f"{POT}, drop: {{tie: wash}}, words: {{drop: knock}}",
        "wash",
        "{out: Dee, scores: {Ray: -1, Dee: 4, Pat: -1}}",
        "{drop: Ray, scores: {Ray: -3}}",
        "{joins: Gus}",
        "{drop: Ray, counts: {Ray: 9, Dee: 9, Pat: 20, Gus: 30}}",
    ),
    "paid up": (
        "scoring: {hands: 1}",
        f"{{{LEVEL}}}",
        "{paid: Pat, to: Ray, amount: 1}",
        "{paid: Pat, to: Dee, amount: 1}",
    ),
    "even": ("", "wash"),
    "points": (
        POINTS,
        DEE_ADDS_50,
        DEE_ADDS_50,
        "{joins: Gus}",
        "{leaves: Ray}",
        "{out: Pat, scores: {Gus: 12}}",
        "{joins: Ray}",
    ),
    "the last one left": (POINTS, DEE_ADDS_50, DEE_ADDS_50, "{leaves: Pat}"),
    "the host's price, with a pot": (f"{POT}, {OWN_CATCH}", f"{{{CATCH}}}", "wash", "{out: Dee}", "{out: Pat}"),
    "open in points": (
        POINTS,
        "{joins: Gus}",
        *(f"{{{ending}: Ray}}" for ending in ("drop", "out", "tonk_out", "deal_win")),
        "stock_out",
    ),
    "too early": ("", "{out: Gus}", "{joins: Gus}"),
    "one too many": ("players: 2-3", "{joins: Gus}", "{deal_win: [Gus, Ray]}", "wash"),
    "mistakes": (
        "drop: {max_count: 5}, stock_out: play_on, scoring: {stake: 25¢}",
        "{dorp: Ray}",
        "{stake: 50}",
        "{out: Rya}",
        "{out: Marcus}",
        "{out: Ray, scores: {Ray: 1}}",
        "{out: Ray, counts: {Ray: 5}}",
        "{out: Ray, counts: {Dee: 99}}",
        "{out: Ray, counts: {Dee: KX}}",
        "{out: Ray, counts: {Dee: '-'}}",
        "{out: Ray, side_bet: Dee}",
        "{drop: Ray, counts: {Ray: 6}}",
        "{deal_win: Ray, total: 48}",
        "{deal_win: Ray, total: KS KH}",
        "{stock_out: Ray}",
        "{pays: Ray, to: Ray, amount: 1}",
        "{joins: Gus, total: 5}",
    ),
    "mistakes in a race": (
        "deal: {tonk_on: none}, spreads: {lay: at_showdown}, scoring: {mode: hands_won}",
        "{stake: 1}",
        "{drop: Ray, scores: {Ray: x}}",
        "{deal_win: Ray}",
        "{tonk_out: Ray}",
        f"{{stock_out: Pat, {COUNTS}}}",
    ),
    "the host's values and dealer": (
        "scoring: {tie_for_lowest: first_in_turn}, own_rules: {card_values: Aces are 11., first_dealer: The host.}",
        "{drop: Ray, counts: {Ray: AS, Dee: 9, Pat: 20}}",
        f"{{{LEVEL}}}",
    ),
}


def on_the_screen(scored, rows):
    for row in rows:
        effect = row.effect
        yield f"[{effect.label}] {' '.join(filter(None, (effect.story, *effect.told, hold_up(scored, effect))))}"


def refusals():
    for players in (THREE[:1], [*THREE, "Gus", "Flo"], ["Ray", "ray"], ["Ray", ""]):
        with pytest.raises(BadPlayers) as error:
            score_log(api.load(), players, [])
        yield from (error.value.in_file, str(error.value))
    with pytest.raises(api.TonkprintError) as error:
        api.settle({"Ray": "$2", "Dee": "-$12"})
    yield from (str(error.value), str(api.settle({"Ray": 6, "Dee": -6})))


def test_the_reference_text(pytestconfig):
    parts = {}
    for title, (rules, *log) in NIGHTS.items():
        scored = kept(rules, *log)
        parts[title] = [str(api.score(scored)), "", *on_the_screen(scored, scored.rows)]
    parts["needs"] = []
    for rules, log, _, _ in OPEN:
        scored = kept(rules, *log)
        parts["needs"] += [str(api.score(scored)).splitlines()[-1], *on_the_screen(scored, scored.rows[-1:])]
    words = scored.words
    parts["the pad"] = [words.what_happened, words.this_hand, words.pot, words.continued]
    parts["refusals and settling"] = list(refusals())
    compare(plain(titled(parts)), "nights.txt", pytestconfig)
