"""A hand that was played from the deal, as a script that `check play` replays."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from tonkprint.cards import Cards, card_code
from tonkprint.engine.hand import Hand
from tonkprint.engine.replay import Move, moves_of, replay, turns_of
from tonkprint.referee.script import MOST_MOVES
from tonkprint.rules.kinds import Quoted
from tonkprint.wording.narration import term_for
from tonkprint.wording.voice import Voice


def _codes(cards: Cards) -> str:
    return " ".join(map(card_code, cards))


def _clause(voice: Voice, move: Move) -> str:
    does, cards = term_for(voice, move.verb).does, _codes(move.cards)
    if move.verb == "take":
        return f"takes {'the second discard' if move.depth else 'the discard'} {cards}"
    if move.verb in ("hit", "slap"):
        return f"{does} {cards} on {_codes(move.on)}{f' at the {move.end}' if move.end else ''}"
    return f"{does} discarding {cards}" if move.verb == "drop" and cards else f"{does} {cards}".strip()


def script_of(voice: Voice, hand: Hand, names: Sequence[str], title: str) -> dict[str, Any]:
    """As it is written under `examples`. Every card drawn is named, so the stock need not be."""
    assert hand.outcome
    played = replay(hand.game, hand.position, moves_of(hand))
    moves = [[played.steps[step].move for step in turn] for turn in turns_of(played)]
    turns = [f"{names[turn[0].seat]} {', '.join(_clause(voice, move) for move in turn)}" for turn in moves]
    to_a_line = ceil(len(turns) / MOST_MOVES) or 1
    script = {
        "title": title,
        "hands": {Quoted(name): _codes(cards) for name, cards in zip(names, hand.position.hands, strict=True)},
        "upcard": _codes(hand.position.pile),
        "moves": ["; ".join(turns[start : start + to_a_line]) for start in range(0, len(turns), to_a_line)],
        "expect": {"ending": hand.outcome.ending, "counts": list(hand.outcome.counts)},
    }
    return {key: value for key, value in script.items() if value}
