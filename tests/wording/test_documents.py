"""Every document's words: against the reference texts, and for every rule in force."""

import re
from contextlib import suppress
from functools import cache
from random import Random
from typing import get_args

import pytest

from tests.helpers import BUNDLED, ROOT, cards, event_words, words_on
from tests.wording.references import compare, titled
from tonkprint import api, jobs
from tonkprint.cards import without
from tonkprint.engine.actions import DRAW, DROP, EAT, STOP, TAKE, TAKE_SECOND, Action, Reason, Refusal
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import refusal
from tonkprint.engine.spreads import read_spread
from tonkprint.engine.state import deal
from tonkprint.examples.collection import Examples
from tonkprint.examples.played_hands import Scenes
from tonkprint.players.playing import play_hand
from tonkprint.players.strategies import Dropper, Idler, Sensible, Stayer
from tonkprint.render.documents import handout
from tonkprint.rules.topics import Topic
from tonkprint.wording.endings import tie_spelled_out
from tonkprint.wording.grammar import plain
from tonkprint.wording.refusals import explain
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.voice import STOCK_NAMES

SOURCES = {name: name for name in BUNDLED} | {"barbershop": ROOT / "examples/barbershop.yaml"}
# With the bundled rulesets, these put every topic in force.
UNUSUAL = [
    """
    spreads: {hit_on: own, compulsory: yes, in_hand: free}
    taken_discard: must_table
    drop: {wait_after_spread: 2, needs_spread: yes}
    """,
    """
    spreads: {hit_on: none}
    deal: {cards: 3, upcard: no, low_tonk: 5}
    deck: {packs: 2, jokers: 1}
    drop: {wait_at_start: 2}
    """,
    """
    wild: {cards: [2], naturals: {set: 3}}
    out_of_turn: slap
    drop: {when: after_discard, others_get_last_turn: yes, tie: shared, wait_stops: drop_and_spread}
    scoring: {mode: points, by: difference}
    """,
    """
    deal: {all_spread: 3, tie: best}
    open_discards: 2
    out_of_turn: eat
    spreads: {lay: any_point}
    drop: {wait_after_hitting: 1, others_get_last_turn: yes, last_turn: hits_only}
    tonk_out: two_spreads
    side_bet: {card: high_spade}
    scoring: {by: difference, pays: {low_drop: {5: 2}}}
    own_rules:
      playing_out_of_turn: Take it back.
      false_spread: Pick it up.
      false_tonk: Pay everyone a chip.
      joining_and_leaving: Between hands only.
    """,
    "out_of_turn: eat\nstock_out: play_on\nscoring: {tie_for_lowest: first_in_turn}",
    """
    drop: {waits_stack: yes}
    notes: [Q-K-A is a run here.]
    own_rules:
      first_discard: The dealer turns up two.
      low_tonk: 12 and under pays triple.
      when_to_drop: Any time after the first time around.
      wait_after_hit: A hit freezes you until you spread again.
      last_turn: The dealer gets one more card.
      scoring: Losers pay a penny a point.
      match: Play until the pie is done.
    """,
]
SOURCES |= {f"unusual-{number}": api.Text(text) for number, text in enumerate(UNUSUAL, 1)}
NO_SPREADS = [
    "QS KS AS",
    "KS AS 2S",
    "5C 6C 10C",
    "5S 5S 6S",
    "KS KH joker",
    "KS KH KD KC 2S",
    "9S 2H 2D",
    "9S 9H 2D",
    "AS 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 2S 2H",
]
SCRIPTED = "hands: {Ann: 5H 6H KS KD 2C, Bo: 9S 9D 4C 3D QH}\n"
SCRIPTS = [
    "stock: 7S\nmoves: [Ann draws 8S]",
    "moves: [Ann draws 9S]",
    "moves: [Ann draws, Ann hits 5H on 2H 3H 4H]",
    "moves: [Ann drops, Bo tonks]\nexpect: {legal: no}",
    "moves: [Ann draws]\nexpect: {winners: []}",
    "moves: [Ann drops]\nexpect: {counts: [33, 34]}",
    "stock_left: 99",
]
SAFE_AT_ZERO = """
rules: bicycle
hands: {Ann: 5H 6H 7H 8H KS KD KC, Bo: 9H 9D 4C 3D QH JS 8C}
moves: [Ann draws 3S, Ann knocks discarding 3S, Bo draws 4D, Bo hits 9H on 5H 6H 7H 8H]
"""
# Quiet in every game: the table's words are shown by use, and these manners are among the handout's questions.
NEVER_A_RULE_OF_PLAY = {Topic.WORDS, Topic.MISDEAL, Topic.EXPOSED_CARD}
QUESTIONS = [
    ("deal", "KS QH JD 10C KD"),
    ("deal", "KS QH JD 10C KD", "KC QC JC 10D KH"),
    ("deal", "AS 2H 3D 4C 7D", "KC QC JC 10D 5H"),
    ("drop", 4, 9, 12),
    ("drop", 5, 5, 12),
    ("drop", 5, 3, 3),
    ("drop", 30, 31, 32),
    ("out", 7, 12),
    ("stock_out", 7, 7, 12),
    ("stock_out", 7, 7, 7),
    ("spread", "QS KS AS"),
    ("hit", "KC", "KS KH KD"),
    ("hit", "KC", "KS KH"),
    ("hand", "7H 7D 7C 4S KD", ["AS 2S 3S"]),
    ("hand", "7H 7D 7C"),
    ("hand", "7H 4D"),
]


@cache
def house_of(source):
    return api.load(source)


@cache
def page(source, document):
    return words_on(api.html(house_of(source), document, hands=3))


def attempts(hand, seat, rng):
    """Moves of every kind, most of them illegal."""
    held, deck = hand.hands[seat] or [0], hand.game.deck
    yield from (DRAW, TAKE, DROP, STOP, Action("discard", (rng.choice(deck),)), Action("discard"))
    yield from (EAT, TAKE_SECOND, Action("slap"))
    for card in held:
        yield from (Action(verb, (card,)) for verb in ("discard", "drop"))
        yield from (Action("hit", (card,), target) for target in range(len(hand.table)))
    yield Action("spread", tuple(sorted(rng.sample(held, min(rng.choice((2, 3, 3)), len(held))))))


@cache
def refusals(source):
    """The first of each kind met in a few hands, and for some cards that make no spread."""
    voice, rng, found = rulebook(house_of(source).rules).voice, Random(0), {}
    game, players = voice.game, max(voice.rules.players[0], 3)

    def note(refused, seat=0):
        if isinstance(refused, Refusal):
            key = (refused.reason, min(refused.number, 3) if refused.reason.startswith("wait") else 0)
            found.setdefault(key, explain(voice, refused, STOCK_NAMES[seat], STOCK_NAMES))

    def watch(hand, *_):
        for seat in {hand.turn, hand.previous or 0}:
            for action in attempts(hand, seat, rng):
                note(refusal(hand, seat, action), seat)

    for strategy in (Sensible, Sensible, Stayer, Stayer, Idler, Dropper):
        watch(play_hand(Hand(game, deal(game, players, rng)), [strategy(game)] * players, watch))
    watch(play_hand(Hand(game, deal(game, players, rng)), [Idler(game), *[Stayer(game)] * (players - 1)], watch))
    for laid in map(cards, NO_SPREADS):
        if not without(laid, game.deck):
            note(read_spread(game, laid))
    return {f"{reason}: {told}" for (reason, _), told in found.items()}


def rulings(house):
    for question, *arguments in QUESTIONS:
        with suppress(api.CardError):  # not every table could hold these cards
            yield f"> {question} {arguments}\n{getattr(api.check(house), question)(*arguments)}"


def without_examples(source, document):
    """Nothing on such a page depends on how the simulated players play."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Scenes, "allows", lambda *_: False)
        patch.setattr(Scenes, "honest", [])
        patch.setattr(Scenes, "staged", lambda *_, **__: iter(()))
        patch.setattr(Examples, "contrasts", lambda *_: [])
        patch.setattr(Examples, "match", None)
        patch.setattr(handout, "simulations_hold", lambda _: False)
        patch.setattr(jobs, "simulations_hold", lambda _: False)
        return words_on(api.html(house_of(source), document)).splitlines()


@cache
def rule_lines(source):
    parts = {name: without_examples(source, name) for name in api.DOCUMENTS if name != "odds"}
    return parts | {"cards": list(dict.fromkeys(parts["cards"]))}  # one card stands for all its copies


@pytest.mark.parametrize("name", SOURCES)
def test_the_reference_text_of_the_rules(name, pytestconfig):
    parts = rule_lines(SOURCES[name]) | {"rulings": list(rulings(house_of(SOURCES[name])))}
    compare(titled(parts), f"rules/{name}.txt", pytestconfig)


@pytest.mark.parametrize("name", SOURCES)
def test_the_reference_text_of_the_examples(name, pytestconfig):
    source, ruled = SOURCES[name], rule_lines(SOURCES[name])
    parts = {
        document: [line for line in page(source, document).splitlines() if line not in ruled.get(document, ())]
        for document in api.DOCUMENTS
    }
    text = titled(parts | {"refusals": sorted(refusals(source))})
    compare(text, f"examples/{name}.txt", pytestconfig)


def test_the_reference_text_of_events(pytestconfig):
    houses = {"classic": 9, "points": 4, "ante": 3, "kitchen-table": 3, "unusual-6": 3}
    parts = {name: dict.fromkeys(event_words(SOURCES[name], size).splitlines()) for name, size in houses.items()}
    parts["a round of six hands"] = event_words(api.Text("players: 2\nscoring: {hands: 6}"), 3).splitlines()
    compare(titled(parts), "events.txt", pytestconfig)


def test_every_refusal_is_in_a_reference_text():
    of_scripts = {"no_such_spread", "other_card", "card_is_elsewhere", "not_out", "other_ending", "zero_is_safe"}
    met = {line.partition(":")[0] for source in SOURCES.values() for line in refusals(source)}
    assert met | of_scripts == set(get_args(Reason))


def test_the_reference_text_of_scripts(pytestconfig, monkeypatch):
    monkeypatch.chdir(ROOT)
    scripts = sorted(file.relative_to(ROOT) for file in (ROOT / "examples/scripts").glob("*.yaml"))
    text = "\n".join(f"==== {file.name}\n{api.check_play(file)}\n".replace("\\", "/") for file in scripts)
    text += "".join(f"\n==== {script!r}\n{api.check_play(api.Text(SCRIPTED + script))}\n" for script in SCRIPTS)
    text += f"\n==== a count of 0\n{api.check_play(api.Text(SAFE_AT_ZERO))}\n"
    compare(text, "scripts.txt", pytestconfig)


def test_every_rule_in_force_reaches_the_sheet_the_handout_and_the_player_card():
    reached = set()
    for source in SOURCES.values():
        book = rulebook(house_of(source).rules)
        for said in book.statements():
            short, pay, *cases = (
                " ".join(plain(text).split()) for text in (said.short, said.pay, *said.full.split("\n"))
            )
            is_in_the_catch = short.endswith("you’re caught")  # whose line on a card begins "Tied or beaten"
            pay = "" if is_in_the_catch and tie_spelled_out(book.voice) else pay
            for document in () if said.quiet else ("sheet", "handout", "cards")[: 3 - is_in_the_catch]:
                text = page(source, document)
                # The handout's table of differences has short forms too, which do not excuse it from the rule.
                assert (
                    all(case in text for case in cases) or (short.lower() in text.lower() and document != "handout")
                ) and pay in text, f"{said.topic} is not on the {document}"
                reached.add(said.topic)
    assert reached == set(Topic) - NEVER_A_RULE_OF_PLAY


@pytest.mark.parametrize("file", sorted((ROOT / "templates").iterdir()), ids=lambda file: file.name)
def test_a_template_holds_no_words(file):
    layout = re.sub(r"(?s)<style.*?</style>|\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}", "", file.read_text("utf-8"))
    assert re.findall(r"[A-Za-z]{2,}", re.sub(r'<[^>]*>|[\w-]+="[^"]*"|&\w+;', "", layout)) == []


def starred(typed, document="sheet"):
    return re.findall(r"★ ([^★|\n]+)", page(api.Text(typed), document))[:-1]  # the last is the footer's legend


def test_a_star_marks_only_what_differs():
    (low, tied) = starred("deal: {low_tonk: {11: 3}}")
    assert (
        low.startswith("You’re dealt a total of 11 or less.") and "just one is a total of 11 or less? It wins" in tied
    )
    assert starred("scoring: {stake: 25¢}\nwords: {drop: knock}") == ["Stake 25¢"]
    assert starred("scoring: {pays: {out: 3}}") == ["Everyone pays you 3 chips."]
    assert len(starred("drop: {when: any_time}")) == 1


def test_a_usual_rule_that_is_off_is_stated():
    assert starred("drop: {wait_after_hit: 0}") == [
        "Someone else hits your spread? That doesn’t make you wait to drop."
    ]
    assert starred("extends: seven-card\nwild: {cards: none}") == ["Is anything wild? No."]


def test_a_rule_that_can_never_apply_is_not_printed():
    assert not re.findall("49|Two tonks", page(api.Text("deal: {cards: 4}"), "sheet"))
    assert not re.findall(r"(?i)\bhit|wait", page(api.Text("deal: {cards: 3, low_tonk: 5}"), "sheet"))


def test_only_kitchen_table_calls_one_hand_a_game():
    assert "Play one hand" in page("kitchen-table", "sheet")
    for document in ("sheet", "pad"):
        text = page(api.Text("extends: kitchen-table\nscoring: {first_to: 5}"), document)
        assert "The first to 5 wins." in text and "whole game" not in text
