"""A contrast as it is printed: the cards once, and the two results side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.engine.actions import Refusal
from tonkprint.examples.card_groups import Dealt, Laid
from tonkprint.examples.contrasts import Contrast
from tonkprint.examples.played_hands import Scene
from tonkprint.referee.narration import tell_refusal
from tonkprint.render import art, example_blocks
from tonkprint.render.blocks import Turn
from tonkprint.render.job import Kit
from tonkprint.wording import outcomes, scoring_rules
from tonkprint.wording.grammar import bold, cap
from tonkprint.wording.refusals import explain
from tonkprint.wording.voice import Voice, spread_name


class Comparison(NamedTuple):
    heading: str
    turns: Sequence[Turn]
    usual: str
    here: str


def _result(voice: Voice, side: Dealt | Laid | Scene, names: Sequence[str]) -> str:
    if isinstance(side, Dealt):
        total = outcomes.deal_sum(voice, side.cards)
        if side.multiple is None:
            return f"{total}. {bold('Play on.')}"
        worth = scoring_rules.what_it_pays(voice, "deal_win", side.multiple)
        return f"{total}. {bold('Tonk!')} {worth if voice.rules.scoring.for_money else 'It wins at once.'}"
    if isinstance(side, Laid):
        if isinstance(side.verdict, Refusal):
            why = explain(voice, side.verdict).replace(" here", "")  # on this page, "here" is the other column
            return f"{bold(f'Not {voice.spread.a}')}: {why}."
        return f"{bold(cap(voice.kind(side.verdict).a))}: {spread_name(side.verdict)}."
    played = side.replay
    if played.outcome and played.settlement:
        return (
            f"{bold(outcomes.verdict(voice, played.outcome, names))} {outcomes.scores(voice, played.settlement, names)}"
        )
    if played.refused:
        return tell_refusal(voice, played, names)
    if any(step.move.verb == "drop" for step in played.steps):
        return f"{bold('Allowed.')} The others now have a last turn."
    return bold("Play goes on.")


def _turns(kit: Kit, usual: Scene, here: Scene, names: Sequence[str]) -> list[Turn]:
    longer = max(here, usual, key=lambda scene: len(scene.replay.steps)).replay
    shown = example_blocks.turns(kit.voice, longer, names, here.start)
    moved = {step.move.seat for step in longer.steps[here.start :]}
    if usual.replay.outcome or here.replay.outcome:
        waiting = [seat for seat in range(len(names)) if seat not in moved]
        verb = "holds these cards." if longer.steps else "is dealt these cards."
        shown += [Turn(names[seat], art.draw(sorted(longer.hands[seat])), verb) for seat in waiting]
    return shown


def compare(kit: Kit, contrast: Contrast) -> Comparison:
    usual, here = contrast.usual, contrast.here
    if isinstance(usual, Scene) and isinstance(here, Scene):
        names = kit.seats(len(here.replay.hands), here.hero)
        turns = _turns(kit, usual, here, names)
    else:
        names = kit.seats(1)
        assert not isinstance(here, Scene)
        doing = "is dealt these cards." if isinstance(here, Dealt) else "wants to lay these cards down."
        turns = [Turn(names[0], art.draw(here.cards), doing)]
    return Comparison(
        contrast.heading, turns, _result(Voice(contrast.usual_rules), usual, names), _result(kit.voice, here, names)
    )
