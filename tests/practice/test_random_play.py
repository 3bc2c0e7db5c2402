"""Random choices under random rules, through the public API."""

import json
import re
from collections import Counter
from random import Random

import pytest

from tests.helpers import BUNDLED, playable_rules
from tonkprint import api
from tonkprint.cards import card_code
from tonkprint.engine.hand import Hand
from tonkprint.rulesfile.loading import load_house

_CARD = re.compile(r'"((?:10|[2-9AJQK])[CDHS]|joker)"')
_IN_WORDS = re.compile(r"\b(?:10|[2-9AJQK])[CDHS]\b|(?<!as )\b(?:10|[2-9AJQK])[♣♦♥♠]")


SOURCES = [*BUNDLED, *range(36)]  # a number is the seed of random rules


def dealt(source, seed):
    house = load_house(source if source in BUNDLED else api.Text(api.to_yaml(playable_rules(source))), thorough=False)
    return api.practice(house, Random(seed).choice(house.rules.table_sizes), seed)


def ever_in_sight(hand):
    """Worked out from the engine's own state: this seat's cards, and any that has lain face up."""
    again, seen = Hand(hand.state.game, hand.state.position), set()
    for move in (None, *hand.state.log):
        if move:
            again.play(*move)
            seen.update(move[1].cards)
        seen.update(again.hands[hand.seat], again.pile, *(spread.cards for spread in again.table))
    return set(map(card_code, seen))


def named_in(text):
    return {card.translate(str.maketrans("♣♦♥♠", "CDHS")) for card in _IN_WORDS.findall(text)}


@pytest.mark.parametrize("source", SOURCES)
def test_no_hidden_card_is_shown_and_the_script_replays(source):
    for seed in range(2):
        hand, rng = dealt(source, seed), Random(seed)
        while choices := hand.choices:
            data, seen = hand.data, ever_in_sight(hand)
            assert len(set(choices)) == len(choices)
            assert set(_CARD.findall(json.dumps(data))) | named_in(" ".join(choices)) <= seen
            assert Counter(data["hand"]) == Counter(map(card_code, hand.state.hands[0]))
            assert "scores" not in data
            assert all(not move["cards"] for move in data["moves"] if move["verb"] == "draw" and move["seat"])
            verb = rng.choice(
                sorted({choice.split()[0] for choice in choices} - {"drop" * (rng.random() < 0.8)}) or ["d"]
            )
            hand.play(rng.choice([choice for choice in choices if choice.startswith(verb)]))
        replayed = api.check_play(api.Text(hand.script()))
        assert replayed.legal, str(replayed)
        for key in ("ending", "winners", "counts", "scores", "payments"):
            assert replayed.data[key] == hand.data[key]


@pytest.mark.parametrize("source", SOURCES)
def test_a_hint_is_a_choice_names_no_hidden_card_and_is_never_faulted(source):
    hand = dealt(source, 5)
    for _ in range(200):
        if not hand.choices:
            break
        hint = hand.hint()
        assert hint.choice in hand.choices
        assert named_in(hint.why) <= ever_in_sight(hand)
        hand.play(hint.choice)
        assert hand.remark() == "" or "was sound" in hand.remark() or hand.state.turns_played[0] > 25
