"""An answer changes its own rule and no other. Whatever else it calls for is offered."""

import re

import pytest

from tests.helpers import BUNDLED, ROOT, random_options, rules
from tonkprint import api
from tonkprint.errors import Clash
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile import interview
from tonkprint.rulesfile.answers import Accepted, answered
from tonkprint.rulesfile.changing import with_options
from tonkprint.rulesfile.findings import examine
from tonkprint.rulesfile.loading import load_house

FILE_TALK = re.compile(r"[_`{}\[\]\x02\x03]|[a-z]\.[a-z]")


def choice(house, topic, words):
    return next(choice for choice in interview.enquiry(house, topic).choices if words in choice.label).options


def is_plain(clash):
    said = [clash.explanation, *(fix.label for fix in clash.fixes)]
    return clash.explanation and not any(map(FILE_TALK.search, said))


def test_seven_cards_and_back_keeps_the_wins_on_the_deal():
    seven = answered(rules(), {"deal.cards": 7})
    assert seven.rules == rules("deal: {cards: 7}")
    assert answered(seven.rules, {"deal.cards": 5}) == Accepted(rules(), ())
    (caution,) = seven.cautions
    assert "% of 7-card hands win on the deal" in caution.explanation
    assert [answered(seven.rules, fix.options) for fix in caution.fixes] == [
        Accepted(rules(f"deal: {{cards: 7, tonk_on: {totals}}}"), ()) for totals in ("none", "[69, 70]")
    ]


def test_a_deck_is_offered_and_not_added():
    clash = answered(rules("players: 2-8"), {"deal.cards": 9})
    assert clash.fixes == (
        ("Add a second deck", {"deal.cards": 9, "deck.packs": 2}),
        ("Seat no more than 5", {"deal.cards": 9, "players": [2, 5]}),  # 45 dealt, 1 turned up, and 6 to draw
    )


def test_jokers_are_offered_and_neither_added_nor_removed():
    clash = answered(rules(), choice(rules(), Topic.WILD_CARDS, "Jokers are wild"))
    assert clash.fixes == (("Add two jokers to the deck", {"wild.cards": ["joker"], "deck.jokers": 2}),)
    jokers = rules("deck: {jokers: 4}, wild: {cards: [joker]}")
    tame = answered(jokers, choice(jokers, Topic.WILD_CARDS, "Nothing is wild"))
    assert tame.rules == rules("deck: {jokers: 4}")
    assert [caution.fixes for caution in tame.cautions] == [(("Take the jokers out", {"deck.jokers": 0}),)]


def test_a_listed_answer_erases_no_words():
    house = rules("own_rules: {cards_dealt: Dealer's choice., misdeal: Again.}")
    clash = answered(house, choice(house, Topic.CARDS_DEALT, "7"))
    assert "Dealer's choice." in clash.explanation
    removed, kept = (answered(house, fix.options).rules for fix in clash.fixes)
    assert (removed.deal.cards, removed.own) == (7, {"misdeal": "Again."})
    assert (kept.deal.cards, kept.own) == (7, house.own)


def test_a_fix_erases_no_words_either():
    house = rules("players: 2-8, own_rules: {deck: Whatever is in the drawer.}")
    fixed = answered(house, answered(house, {"deal.cards": 9}).fixes[0].options).rules
    assert (fixed.deck.packs, fixed.own) == (2, house.own)


def test_two_clashes_have_one_fix():
    clash = answered(rules("out_of_turn: eat, spreads: {compulsory: yes}"), {"spreads.lay": "at_showdown"})
    assert [fix.label for fix in clash.fixes] == [
        "Let players hold spreads back, and let nobody grab a discard out of turn"
    ]


@pytest.mark.parametrize("base", [*BUNDLED, "barbershop"])
def test_every_listed_answer_takes_effect(base):
    text = f"extends: {base}\n" if base in BUNDLED else (ROOT / "examples/barbershop.yaml").read_text("utf-8")
    before = load_house(api.Text(text), thorough=False).rules
    for asked in interview.menu(before):
        for label, options, *_ in asked.choices:
            assert {options_of(api.Rules)[key].topic for key in options} <= {asked.topic}
            if isinstance(result := answered(before, options), Clash):
                assert is_plain(result) and result.fixes, (label, result)
                options = result.fixes[0].options
                result = answered(before, options)
            after = load_house(api.Text(with_options(text, options)), thorough=False).rules
            assert after == result.rules == before.changed(options), label
            assert all(map(is_plain, result.cautions))
            (chosen,) = (now.label for now in interview.enquiry(after, asked.topic).choices if now.chosen)
            assert label.startswith(chosen.rstrip(".")) or chosen.startswith(
                label
            )  # its pay shows only where pays differ


@pytest.mark.parametrize("seed", range(150))
def test_every_finding_is_told_plainly_and_its_fixes_end_it(seed):
    house = api.Rules.model_validate(random_options(seed))
    for finding in examine(house):
        assert is_plain(finding.clash) and finding.clash.fixes, finding
        for fix in finding.clash.fixes:
            assert finding.message not in [after.message for after in examine(house.changed(fix.options))], fix


@pytest.mark.parametrize(
    "typed",
    [
        "words: {set: spread}",
        "words: {drop: tonk}",
        "drop: {zero_is_safe: yes}",
        "values: {joker: 9}",
        "logo: club.png",
        "extends: base.yaml",
        "stock_out: redeal\nplayers: 8\ndrop: {max_count: 1}",
        "scoring: {mode: hands_won, wins: {deal_win: 0, tonk_out: 0, out: 0, drop: 0, stock_out: 0, caught: 0}}",
        "examples: [{hands: {A: 2S, B: 3S}, moves: [B draws]}]",
    ],
)
def test_what_is_found_in_a_file_is_told_plainly_too(typed):
    problems = api.validate(api.Text(typed))
    assert problems
    for problem in problems:
        assert is_plain(problem.clash._replace(explanation=problem.clash.explanation.replace("base.yaml", "")))
        for fix in problem.clash.fixes:
            assert problem.message not in str(api.validate(api.Text(with_options(typed, fix.options))))


def test_usual_takes_back_a_value(write):
    write("values: {ace: 11, king: 13}", "base.yaml")
    assert api.load(write("extends: base.yaml\nvalues: {Aces: Usual}")).rules == rules("values: {king: 13}")
    assert "not a rank" in api.validate(write("values: {eleven: usual}"))[0].message
