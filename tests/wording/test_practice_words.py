"""What practice says. The coach's figures are worked out here from the cards."""

import re
from random import Random

import pytest

from tests.helpers import Table, cards, dropped, game, rules, stock_gone, went_out
from tests.wording.references import compare, titled
from tonkprint.app import lessons, practice
from tonkprint.engine.actions import Action, Refusal
from tonkprint.engine.grounds import RULE_BEHIND
from tonkprint.players.advised import SITUATIONS
from tonkprint.practice.choosing import choice_of
from tonkprint.practice.coach import Coach
from tonkprint.wording import outcomes
from tonkprint.wording import practice as words
from tonkprint.wording.grammar import plain
from tonkprint.wording.refusals import explain
from tonkprint.wording.second_person import YOU, to_you
from tonkprint.wording.voice import Voice

NAMES = (YOU, "Bo", "Cy")
OTHERS = "2C 4D 6H QS JD"


def coach_at(table):
    return Coach(Voice(table.game.rules), 0, NAMES)


def limit_of(count):
    """On the first turn."""
    return lambda: {at: count if at.turn == 1 else 10 for at in SITUATIONS}


def remark(table, verb, named="", limit=10):
    return plain(coach_at(table).remark(table.hand, Action(verb, cards(named)), limit_of(limit)))


def hint(table, limit=10):
    action, why = coach_at(table).hint(table.hand, limit_of(limit))
    return choice_of(table.hand, action), plain(why)


def three_sevens(options=""):
    return Table(options, "7S 7H AC 3D KH", OTHERS, top="7D").do(0, "draw")


def test_a_missed_spread_is_told_with_the_count_before_and_after():
    said = "You had a play: spread 7♦ 7♥ 7♠. It would have taken your count from 35 to 14."
    assert remark(three_sevens(), "discard", "KH") == said
    assert hint(three_sevens()) == ("spread 7D 7H 7S", "Spread 7♦ 7♥ 7♠. Your count goes from 35 to 14.")


@pytest.mark.parametrize(
    "options", ["spreads: {in_hand: free}", "spreads: {lay: at_showdown}", "own_rules: {spreads: Ask Vi.}"]
)
def test_no_spread_is_missed_that_costs_nothing_may_not_be_laid_or_is_the_hosts_to_judge(options):
    assert remark(three_sevens(options), "discard", "KH") == ""


def test_a_missed_hit_is_told_unless_it_is_small_or_was_thrown_away():
    def holding(card, run):
        return Table("", f"{card} KD 5C 8C 2D", "4D JC", table=[(1, run)], top="QC").do(0, "draw")

    said = "You had a play: hit 9♥ on Bo’s run. It would have taken your count from 44 to 35."
    assert remark(holding("9H", "6H 7H 8H"), "discard", "5C") == said
    assert remark(holding("9H", "6H 7H 8H"), "discard", "9H") == ""
    assert remark(holding("AH", "2H 3H 4H"), "discard", "KD") == ""


def test_a_missed_tonk_out():
    table = Table("", "5S 6S", OTHERS, table=[(0, "9C 9D 9H")], top="7S").do(0, "draw")
    assert remark(table, "discard", "7S") == "You had a tonk out: spread 5♠ 6♠ 7♠."
    assert hint(table)[1] == "Spread 5♠ 6♠ 7♠. That’s a tonk out."
    assert table.do(0, "spread", "5S 6S 7S").result == ("tonk_out", (0,))


def test_a_discard_that_would_have_made_a_spread():
    table = Table("", "8S 8H AC 3D KH", OTHERS, pile="8D")
    said = "You had a play: take 8♦, then spread 8♦ 8♥ 8♠. It would have taken your count from 30 to 14."
    assert remark(table, "draw") == said
    assert hint(table)[0] == "take"


def test_a_slap_that_was_let_go():
    table = Table("out_of_turn: slap", "KS 9C", OTHERS, "3C 5D 7S 9D JH", table=[(0, "6H 7H 8H")], top="QC 9H")
    assert hint(table.idle(0, 1)) == (
        "slap on 1",
        "Slap 9♥ on your run, then discard K♠. Your count goes from 19 to 9.",
    )
    assert remark(table, "pass").startswith("You had a play: slap 9♥ on your run, then discard K♠.")


@pytest.mark.parametrize(
    ("verb", "limit", "said"),
    [
        ("drop", 15, "Dropping with 15 was sound. At this point it’s usually best to drop with 15 or less."),
        ("drop", 14, ""),
        ("drop", 9, "You dropped with 15. At this point it’s usually best to drop with 9 or less."),
        ("drop", None, "You dropped with 15. At this point it’s usually best to play on, whatever your count."),
        ("draw", 16, ""),
        ("draw", 20, "You played on with 15. At this point it’s usually best to drop with 20 or less."),
    ],
)
def test_a_drop_is_judged_by_the_table_and_never_by_how_it_came_out(verb, limit, said):
    for others in (OTHERS, "AS AD 2S 2H 3S"):  # who would lose, and who would catch it
        assert remark(Table("", "AC 2D 3H 4S 5C", others), verb, limit=limit) == said


def test_an_empty_row_of_the_drop_table_is_not_quoted():
    table = Table("", "AC 2D 3H 4S 5C", OTHERS)
    assert coach_at(table).remark(table.hand, Action("drop"), lambda: dict.fromkeys(SITUATIONS)) == ""


def test_the_drop_table_is_not_quoted_against_the_hosts_own_rule():
    table = Table("own_rules: {caught: Buy a round.}", "AC 2D 3H 4S 5C", OTHERS)
    assert remark(table, "drop") == ""
    assert "table says" not in hint(table)[1]


@pytest.mark.parametrize("seed", range(25))
def test_the_coach_says_the_same_whatever_the_hidden_cards_are(seed):
    rng, options = Random(seed), "wild: {cards: [2]}, deal: {tonk_on: none}"
    deck = [f"{rank}{suit}" for rank in "A23456789" for suit in "CDS"]
    rng.shuffle(deck)
    said = set()
    for _ in range(3):
        hidden = rng.sample(deck[7:], 8)
        table = Table(options, " ".join(deck[:5]), " ".join(hidden[:2]), table=[(1, "4H 5H 6H")], pile=deck[5])
        table.hand.stock[-7:] = cards(" ".join((*hidden[2:], deck[6])))
        first = hint(table), remark(table, "drop"), remark(table, "draw")
        table.do(0, "draw")
        said.add((*first, hint(table), remark(table, "discard", deck[0])))
    assert len(said) == 1


UNUSUAL = [
    "extends: bicycle",
    "extends: kitchen-table",
    "extends: ante",
    """
    deck: {packs: 2, without: [8, 9, 10]}
    values: {king: 13}
    deal: {low_tonk: 9, all_spread: 3}
    out_of_turn: slap
    taken_discard: keep
    spreads: {ace: high_or_low, hits_per_turn: 1, compulsory: true}
    drop: {when: any_time, wait_at_start: 1, wait_after_hitting: 1, waits_stack: true, tie: shared}
    """,
    """
    out_of_turn: eat
    open_discards: 2
    tonk_out: spread_last
    stock_out: reshuffle
    words: {drop: go down, hit: lay off, spread: meld, draw: pluck}
    drop: {when: after_discard, needs_spread: true, wait_stops: drop_and_spread}
    scoring: {tie_for_lowest: first_in_turn, pays: {out: 3, low_drop: {5: 2}}}
    """,
]


def lesson_lines(text):
    for rule in lessons.listed(text):
        lesson = lessons.lesson(text, rule["topic"], None)
        held = " ".join(card["face"] for card in lesson["playing"]["frames"][0]["hand"])
        yield plain(f"{rule['heading']} [{held}] {lesson['task']} → {lesson['answer']}")


def spoken_to_you(options):
    voice, played = Voice(rules(options)), game(options)
    for reason in RULE_BEHIND:
        refused = Refusal(reason, cards("7H 8H 9H" if reason in ("must_spread", "hit_runs_only") else "7H"), 1, 2)
        if reason not in ("does_not_fit", "ace_is_low") and YOU in explain(voice, refused, YOU, NAMES):
            yield words.why_not(voice, refused, NAMES)
    yield words.why_not(voice, Refusal("one_card"), NAMES)
    ends = [dropped(played, counts) for counts in ((3, 5, 9), (5, 3, 9), (3, 3, 9))]
    ends += [went_out(played, (0, 5, 9), by) for by in ("hit", "discard")] + [stock_gone(played, (3, 3, 9))]
    for names in (NAMES, ("Ann", YOU, "Cy")):
        yield from (to_you(voice, outcomes.verdict(voice, outcome, names)) for outcome in ends)
    for verbs in ({"draw", "take", "drop"}, {"spread", "hit", "discard"}, {"eat", "pass"}, {"slap", "drop", "pass"}):
        yield words.prompt(voice, verbs, cards("7H"))
    yield from (words.waiting(voice, 2), words.game_over(voice, [YOU]), words.game_over(voice, []))


def hint_lines():
    yield from (hint(Table("", "AC 2D 3H 4S 5C", OTHERS), limit)[1] for limit in (20, 0))
    for options, pile in (("", "AS"), ("wild: {cards: [2]}", "2S"), ("drop: {wait_at_start: 1}", "QC")):
        yield hint(Table(options, "AC 9D 3H 6S KH", OTHERS, pile=pile, fresh=True))[1]
    yield hint(Table("", "AC 9D 3H 6S KH", OTHERS, top="5C").do(0, "draw"))[1]
    yield hint(Table("drop: {when: before_discard}", "AC 2D 3H AS KH", OTHERS, top="2S").do(0, "draw"))[1]
    yield hint(Table("drop: {when: after_discard}", "AC 9D 3H 6S KH", OTHERS).idle(0))[1]
    yield hint(Table("stock_out: discards_only", "AC 9D 3H 6S KH", OTHERS, stock=""))[1]
    yield hint(three_sevens("own_rules: {spreads: Ask Vi.}"))[1]


def test_the_reference_text_of_practice(pytestconfig):
    own_words = "words: {drop: go down, hit: lay off, spread: meld, draw: pluck}, drop: {tie: shared, max_count: 1}"
    setup = practice.setup("notes: [No talking.]\nown_rules: {caught: Buy a round.}\nadded_rules: {hits: Say so.}")
    parts = {
        "before the deal": [setup["aim"], setup["not_played_lead"], *setup["not_played"]],
        "hints": hint_lines(),
        "to you": spoken_to_you("drop: {max_count: 1}, out_of_turn: eat"),
        "to you, in the table's words": spoken_to_you(f"{own_words}, out_of_turn: slap"),
    }
    parts |= {f"lessons: {' '.join(text.split())}": lesson_lines(re.sub(r"(?m)^ +", "", text)) for text in UNUSUAL}
    text = titled({title: list(dict.fromkeys(map(plain, lines))) for title, lines in parts.items()})
    assert YOU not in text
    compare(text, "practice.txt", pytestconfig)
