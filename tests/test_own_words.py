"""Each topic in turn is put in the host's words. Nothing that rests on it is left, and nothing else goes."""

import re
from contextlib import suppress
from functools import cache

import pytest

from tests.helpers import event_words, words_on
from tonkprint import api
from tonkprint.rules.house_kinds import OWN_TOPICS
from tonkprint.rules.topics import MANNERS, Topic
from tonkprint.wording.grammar import on_one_line, plain
from tonkprint.wording.rulebook import rulebook

OWN = "<Ask> Grandma."
WILD, LAST = "wild: {cards: [2]}", "drop: {others_get_last_turn: yes}"
AN_EXAMPLE_DROP = r"\w drops \| \[|drops (?:and wins )?with \d|expects to be lowest"
A_HAND = r"\[(?:\w+ of \w+[^,\]]*, ){4}[^\]]*\] \||\d+: (?:tonk!|play on)"
WAITING = r"Having to wait|has to wait"
# For each topic: rules under which it is in force, and what would betray it. These are written from the rule.
TELLTALES = {
    Topic.PLAYERS: ("", r"2–4 players", r"2 to 4 players"),
    Topic.DECK: ("", r"[Oo]ne deck", r"52 cards", A_HAND, r"K-A-2 a run", r"2,598,960"),
    Topic.CARD_VALUES: (
        "",
        r"J Q K = 10",
        r"Aces count 1",
        AN_EXAMPLE_DROP,
        r"\d+: tonk!",
        r"count from \d",
        r"2,598,960",
    ),
    Topic.FIRST_DEALER: ("", r"High card", r"(?m)^Pat deals next"),
    Topic.NEXT_DEALER: ("", r"passes left", r"(?m)^Ray deals next", r"(?m)^2 \| \w+ \| [+−]"),
    Topic.CARDS_DEALT: ("", r"5 cards", A_HAND, r"2,598,960"),
    Topic.FIRST_DISCARD: ("", r"turns up", r"[Tt]urn one card up", r"One card turned up"),
    Topic.ORDER_OF_PLAY: ("", r"dealer’s left", r"plays first|sit clockwise around", r"Cy deals"),
    Topic.TONK: ("deal: {low_tonk: {11: 3}}", r"49 or 50", r"makes 49", r"49: tonk!"),
    Topic.LOW_TONK: ("deal: {low_tonk: {11: 3}}", r"11 or less", r"11: tonk!", r"12: play on"),
    Topic.ALL_SPREADS: ("deal: {all_spread: 3}", r"nothing but spreads", r"better-paid", r"you’re dealt fits"),
    Topic.COUNTING_THE_DEAL: ("deal: {values: {ace: 11}}", r"[Aa]n ace counts 11", r"\d+: tonk!"),
    Topic.TWO_TONKS: ("", r"Two tonks dealt\? Nobody", r"Two tonks: nobody"),
    Topic.SIDE_BET: ("side_bet: {card: high_spade}", r"highest spade", r"For the side bet"),
    Topic.DRAWING: ("", r"Take one card", r"from the stock, or", r"pick up a card", r"Draws \w+[♣♦♥♠]"),
    Topic.TAKING_THE_DISCARD: ("", r"top discard", r"discard what you took", r"Either pile", r"Takes \w+[♣♦♥♠]"),
    Topic.CLAIMING_A_DISCARD: ("out_of_turn: eat", r"may eat", r"Eat a fresh", r"Eats "),
    Topic.SPREADS: ("", r"three or more", r"3 or more", r"of one rank", r"spreads \w+[♣♦♥♠]", r"two suits"),
    Topic.WHEN_TO_SPREAD: ("spreads: {lay: any_point}", r"or hit before you draw", r"[Ss]preads \w+[♣♦♥♠] \w+[♣♦♥♠]"),
    Topic.ACES: ("", r"[Nn]o high aces", r"never Q-K-A", r"K-A-2 a run"),
    Topic.GAPS_IN_RUNS: ("deck: {without: [8, 9, 10]}", r"J comes right after 7", r"7 of (\w+), jack of \1\] ✓"),
    Topic.WILD_CARDS: (WILD, r"2s are wild", r"stand for any", r"of \w+ as \w", r"Hang on to wilds"),
    Topic.REAL_CARDS: (WILD, r"at least two real", r"Real cards needed", r"of \w+ as \w"),
    Topic.HOLDING_BACK: ("", r"hold it back", r"Spread optional"),
    Topic.HITS: ("", r"anyone’s spread", r"fits any spread", r"hits \w+[♣♦♥♠] on", r"Hit to block", r"on a set"),
    Topic.HITS_PER_TURN: ("", r"As many as fit", r"hits \w+[♣♦♥♠] on"),
    Topic.DISCARDING: ("", r"[Tt]hrow(?:ing)? one card", r"Discard one card", r"throw one away", r"discards \w+[♣♦♥♠]"),
    Topic.WHEN_TO_DROP: (
        "",
        r"before you draw\b(?!\?)",
        r"when you’re lowest",
        r"Think you’re lowest",
        r"expects to be lowest",
    ),
    Topic.DROP_LIMIT: ("", r"Any count will do", AN_EXAMPLE_DROP, r"at or below the number", r"\] ✓ \d+ is lowest"),
    Topic.SPREAD_BEFORE_DROP: (
        "drop: {needs_spread: yes}",
        r"until you’ve laid",
        r"Lay a spread before",
        AN_EXAMPLE_DROP,
    ),
    Topic.WAIT_AT_START: ("drop: {wait_at_start: 2}", r"first 2 turns", r"must wait", r"only just begun"),
    Topic.WAIT_AFTER_HIT: ("", r"on your next turn", r"buys you one turn", WAITING),
    Topic.WAIT_AFTER_SPREAD: ("drop: {wait_after_spread: 2, wait_after_hit: 0, waits_stack: yes}", r"2 turns", WAITING),
    Topic.WAIT_AFTER_HITTING: (
        "drop: {wait_after_hitting: 2, wait_after_hit: 0, waits_stack: yes}",
        r"2 turns",
        WAITING,
    ),
    Topic.SEVERAL_WAITS: ("", r"Still just one turn", r"Waits don’t add up"),
    Topic.LAST_TURN: (LAST, r"one last turn", r"last chance", r"all show", r"expects to be lowest"),
    Topic.SPREADS_IN_HAND: ("spreads: {in_hand: free}", r"counts nothing", r"leaving out spreads"),
    Topic.TONK_OUT: ("", r"no discard", r"Look for a tonk out", r"Holding [^|]*\. \w+ and \w+ each pay \w+ 2 chips"),
    Topic.OUT: (
        "",
        r"You discard your last card",
        r"Get rid of|Empty your hand",
        r"No cards left\?",
        r"Last card discarded",
    ),
    Topic.GOOD_DROP: (
        "",
        r"Lower than everyone|everyone is higher",
        r"The lowest wins",
        r"drops and wins",
        r"when you’re lowest",
    ),
    Topic.STOCK_OUT: ("", r"[Tt]he stock runs out", r"If all tie"),
    Topic.CAUGHT: ("", r"ties or beats", r"Caught by", r"is caught", r"Ann pays Bo 3 chips", r"higher than you pays"),
    Topic.TIED_DROP: (
        "",
        r"(?:someone|anyone) ties or beats",
        r"Caught by a tie",
        r"ties \w+ at \d+",
        r"Tied or beaten",
    ),
    Topic.TIE_FOR_LOWEST: ("", r"each winner", r"even tied", r"All with the lowest count"),
    Topic.STAKE: ("", r"\d chips?\b"),
    Topic.SCORING: (
        "",
        r"adds up to 0",
        r"Losers pay",
        r"Everyone pays you",
        r"each pay \w",
        r"highest total",
        r"Net: ",
    ),
    Topic.MATCH: (
        "scoring: {mode: points, hands: 6}",
        r"reaches 100",
        r"Eliminated at 100",
        r"after 6 hands",
        r"spare rows",
    ),
    Topic.MISDEAL: ("", r"wrong number of cards"),
    Topic.EXPOSED_CARD: ("", r"A card shows during"),
}
# A detail that the host's words on another topic cover, unless the host has set it too.
COVERED = {
    Topic.SPREADS: {Topic.ACES},
    Topic.WILD_CARDS: {Topic.REAL_CARDS},
    Topic.WAIT_AFTER_HIT: {Topic.SEVERAL_WAITS},
    Topic.SCORING: {Topic.STAKE},
}
QUESTIONS = [
    ("deal", "KS QH JD 10C KD", "AS 2H 3D 4C 7D"),
    ("drop", 4, 9, 12),
    ("drop", 9, 5, 12),
    ("drop", 5, 5, 12),
    ("out", 7, 12),
    ("stock_out", 7, 7, 12),
    ("spread", "QS KS AS"),
    ("hit", "KC", "KS KH KD"),
    ("hand", "7H 7D 7C 4S KD", ["AS 2S 3S"]),
]


def rulings(house):
    """What the referee says with authority. Under the host's own rule, it only says what it would have ruled."""
    for question, *arguments in QUESTIONS:
        with suppress(api.CardError):
            answer = getattr(api.check(house), question)(*arguments)
            yield from (plain(line) for line in answer.lines if not (answer.own_rules and line == answer.verdict))


def nights(text):
    rules = "rules:\n" + "".join(f"  {line}\n" for line in text.splitlines())
    for log in ("", "wash"):
        yield str(api.score(api.Text(f"{rules}players: [Ray, Dee, Pat]\nlog: [{log}]")))


@cache
def faces(text):
    house = api.load(api.Text(text))
    pages = {name: words_on(api.html(house, name, hands=5)) for name in api.DOCUMENTS if name != "checklist"}
    # These rows set the usual rule beside the host's, on purpose.
    differences, heading, rest = pages["handout"].partition("Read this aloud")
    pages["handout"] = re.sub(r"(?m)^[^|\n[]* \| [^|\n[]* \| [^|\n]*$", "", differences) + heading + rest
    return pages | {
        "event": event_words(house, 3),
        "rulings": "\n".join(rulings(house)),
        "score": "\n".join(nights(text)),
    }


def reworded(topic):
    return f"{TELLTALES.get(topic, ('',))[0]}\nown_rules: {{{topic}: {OWN}}}"


def test_every_topic_has_telltales():
    assert TELLTALES.keys() | set(MANNERS) == set(OWN_TOPICS)


@pytest.mark.parametrize("topic", OWN_TOPICS)
def test_the_hosts_words_take_the_place_of_all_that_rests_on_the_rule(topic):
    usual, *telltales = TELLTALES.get(topic, ("",))
    before, after = faces(usual), faces(reworded(topic))
    assert [sign for sign in telltales if not re.search(sign, "\n".join(before.values()))] == [], "these prove nothing"
    assert [
        (face, found[0]) for face, text in after.items() for sign in telltales if (found := re.search(sign, text))
    ] == []
    assert [face for face in ("sheet", "handout", "cards") if OWN not in after[face]] == []
    assert re.search(rf"★ (?:[\w ]+: )?{OWN}", after["sheet"])
    assert after["sheet"].count("★") <= max(before["sheet"].count("★"), 1) + 1, "one more, besides the legend’s"


@pytest.mark.parametrize("topic", OWN_TOPICS)
def test_every_other_rule_stays(topic):
    before, after = (
        rulebook(api.load(api.Text(text)).rules) for text in (TELLTALES.get(topic, ("",))[0], reworded(topic))
    )
    gone = {said.topic for said in before.statements() if not said.quiet and not after.on(said.topic)}
    assert gone <= COVERED.get(topic, set())
    unpriced = {said.topic for said in before.statements() if said.pay and not after.on(said.topic).pay} - {topic}
    assert not unpriced or (topic == Topic.SCORING and Topic.CAUGHT not in unpriced)


@pytest.mark.parametrize(
    ("topic", "face", "kept"),
    [
        (Topic.SCORING, "sheet", "Each winner gets 3 chips from you. Anyone else who ties or beats you gets 2 chips"),
        (Topic.SCORING, "handout", "Watch one hand"),
        (Topic.WHEN_TO_DROP, "sheet", "Your count is your hand, added up."),
        (Topic.WHEN_TO_DROP, "sheet", "Empty your hand."),
        (Topic.FIRST_DISCARD, "handout", "The face-down pile is the stock."),
        (Topic.FIRST_DISCARD, "handout", "Watch one hand"),
        (Topic.LOW_TONK, "handout", "If it makes 49 or 50"),
        (Topic.LAST_TURN, "starter", f"Last turn: {OWN} The lowest wins."),
        (Topic.LAST_TURN, "sheet", "Ann drops | ["),
        (Topic.CAUGHT, "starter", f"The lowest wins. Caught: {OWN}"),
        (Topic.CAUGHT, "rulings", "Bo and Cy each pay Ann 1 chip."),
        (Topic.STAKE, "rulings", "Bo and Cy each pay Ann 1 stake."),
    ],
)
def test_what_does_not_rest_on_it_stays(topic, face, kept):
    assert kept in faces(reworded(topic))[face]


def test_a_price_that_the_host_has_set_stays_beside_their_own_scoring():
    book = rulebook(api.load(api.Text(f"scoring: {{pays: {{tonk_out: 3}}}}\nown_rules: {{scoring: {OWN}}}")).rules)
    assert [plain(on_one_line(book.on(topic).pay)) for topic in (Topic.TONK_OUT, Topic.OUT)] == [
        "Everyone pays you 3 chips.",
        "",
    ]


def test_every_rule_of_play_has_rulings_that_rest_on_it():
    """Each is quoted by a check, or by one of these scripts."""
    scripts = [
        "hands: {A: 5H 6H KS KD 2C, B: 9S 9D 4C 3D QH}\nupcard: 7H\nmoves: [A takes, A spreads 5H 6H 7H, B draws]",
        "hands: {A: 8H 2C KS KD KH, B: 9S 9D}\ntable: {B: [5H 6H 7H]}\n"
        "moves: [A draws 3C, A hits 8H on 5H 6H 7H, A discards 3C, B drops]",
        "hands: {A: KS KH, B: 9S 9D 4C 3D QH}\ntable: {A: [5H 6H 7H]}\nmoves: [A draws 2D, A spreads KS KH 2D]",
        "hands: {A: KS KH QS QH JS, B: KD KC QD QC JD}",
        "hands: {A: 5H 6H KS KD 2C, B: 9S 9D 4C 3D QH}\nmoves: [A drops]",
    ]
    every = "".join(f"\n  {topic}: {OWN}" for topic in OWN_TOPICS)
    house = api.load(api.Text(f"{WILD}\nown_rules:{every}"))
    answers = [getattr(api.check(house), question)(*arguments) for question, *arguments in QUESTIONS]
    answers += [api.check_play(api.Text(script), house) for script in scripts]
    between_hands = {Topic.PLAYERS, Topic.FIRST_DEALER, Topic.NEXT_DEALER, Topic.MATCH, *MANNERS}
    assert {topic for answer in answers for topic in answer.data["own_rules"]} | between_hands == set(OWN_TOPICS)


def test_a_refusal_that_rests_on_the_hosts_words_is_not_made():
    house = api.Text("drop: {max_count: 5}\nown_rules: {drop_limit: Ten for beginners.}")
    answer = api.check(house).drop(9, 12)
    assert answer.legal and answer.data["own_rules"] == {"drop_limit": "Ten for beginners."}


@pytest.mark.parametrize(
    ("topic", "question"),
    [
        ("card_values", ("drop", 99, 5)),
        ("cards_dealt", ("drop", "AS 2S 4H 5H 7C 8C", 5)),
        ("cards_dealt", ("deal", "AS 2S 4H 5H 7C 8C")),
        ("deck", ("drop", "joker KS", "KS")),
        ("players", ("drop", 5, 6, 7, 8, 9)),
    ],
)
def test_cards_are_not_called_impossible_by_a_rule_that_the_host_has_reworded(topic, question):
    with pytest.raises(api.CardError):
        getattr(api.check(), question[0])(*question[1:])
    answer = getattr(api.check(api.Text(f"own_rules: {{{topic}: {OWN}}}")), question[0])(*question[1:])
    assert answer.legal


def test_every_ruling_shows_the_tables_notes(ask, run, write, tmp_path):
    house, picture = write("notes: ['Q-K-A is a run here & <always>.']"), tmp_path / "ruling.svg"
    told = run("check", "spread", "QS KS AS", "-r", house, "--svg", picture).stdout
    assert "House note: “Q-K-A is a run here & <always>.”\nIf a note and this ruling disagree, the note wins." in told
    assert "here &amp; &lt;always&gt;." in picture.read_text("utf-8")
    script = write("hands: {A: KS KH QS QH JS, B: 9S 9D 4C 3D 2H}", "script.yaml")
    for question in (("drop", 4, 9), ("deal", "KS KH QS QH JS"), ("hand", "KS"), ("play", script)):
        assert ask("check", *question, "-r", house)["notes"] == ["Q-K-A is a run here & <always>."]
