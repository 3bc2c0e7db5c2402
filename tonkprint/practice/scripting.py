"""A hand that was played from the deal, as a script that `check play` replays."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import yaml

from tonkprint.cards import Cards, card_code
from tonkprint.engine.hand import Hand
from tonkprint.engine.replay import Move, moves_of, replay, turns_of
from tonkprint.errors import TonkprintError
from tonkprint.referee.script import MOST_MOVES
from tonkprint.rules.kinds import Quoted, normalize
from tonkprint.rulesfile.splicing import Splicer, is_blank
from tonkprint.rulesfile.writing import spell
from tonkprint.wording.clashes import CANNOT_EDIT
from tonkprint.wording.narration import verb_of
from tonkprint.wording.voice import Voice


def _codes(cards: Cards) -> str:
    return " ".join(map(card_code, cards))


def _clause(voice: Voice, move: Move) -> str:
    does, cards = verb_of(voice, move).does, _codes(move.cards)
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


def as_text(script: dict[str, Any]) -> str:
    lines = []
    for key, value in script.items():
        if key == "hands":
            lines += ["hands:", *(f"  {spell(name)}: {spell(cards)}" for name, cards in value.items())]
        elif key == "moves":
            lines += ["moves:", *(f"  - {spell(move)}" for move in value)]
        else:
            lines.append(f"{key}: {spell(value)}")
    return "".join(f"{line}\n" for line in lines)


def with_example(text: str, script: dict[str, Any]) -> str:
    """A rules file with one more of its `examples`, and all else as it was typed. No hand is added twice."""
    first, *rest = as_text(script).splitlines()
    item, splicer = [f"- {first}", *(f"  {line}" for line in rest)], Splicer(text)
    whole, root = ["examples:", *(" " * splicer.indent + line for line in item)], splicer.root
    if not isinstance(root, yaml.MappingNode):
        return splicer.at_the_end(whole)
    key, examples = next((pair for pair in root.value if normalize(str(pair[0].value)) == "examples"), (None, None))
    if key is None and root.flow_style:
        return splicer.added_in_brackets(root, len(root.value), f"examples: [{spell(script)}]")
    if key is None:
        return splicer.added_to_block(root, len(root.value), whole)
    if not isinstance(examples, yaml.SequenceNode):
        if root.flow_style or not is_blank(examples):
            raise TonkprintError(CANNOT_EDIT)
        return splicer.under(key, item)
    if yaml.load(as_text(script), yaml.BaseLoader) in yaml.load(yaml.serialize(examples), yaml.BaseLoader):
        return text
    if examples.flow_style:
        return splicer.added_in_brackets(examples, len(examples.value), spell(script))
    return splicer.added_to_block(examples, len(examples.value), item)
