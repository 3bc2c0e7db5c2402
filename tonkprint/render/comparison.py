"""A contrast as it is printed: the cards once, and the two results side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.engine.actions import Refusal
from tonkprint.examples.card_groups import Dealt, Laid
from tonkprint.examples.contrasts import Contrast
from tonkprint.examples.played_hands import Scene
from tonkprint.render import art, example_blocks
from tonkprint.render.example_blocks import TurnRow
from tonkprint.render.job import Job
from tonkprint.rules.topics import Topic
from tonkprint.wording import outcomes, rulings
from tonkprint.wording.grammar import bold
from tonkprint.wording.narration import tell_refusal
from tonkprint.wording.pages import PageWords
from tonkprint.wording.refusals import explain
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice


class Comparison(NamedTuple):
    heading: str
    moves: Sequence[TurnRow]
    usual: str
    here: str


def _result(voice: Voice, side: Dealt | Laid | Scene, names: Sequence[str]) -> str:
    words, scoring = PageWords(voice), scoring_words(voice)
    if isinstance(side, Dealt):
        total = words.dealt(side.cards, side.win is not None)
        return f"{total} {scoring.dealt_pay([('', side.win)])}" if side.win and voice.holds(Topic.SCORING) else total
    if isinstance(side, Laid):
        if isinstance(side.verdict, Refusal):
            return rulings.no_spread(voice, explain(voice, side.verdict))
        return rulings.legal(rulings.is_a_spread(voice, side.verdict))
    played = side.replay
    if played.outcome and played.settlement:
        return f"{bold(outcomes.verdict(voice, played.outcome, names))} {scoring.scores(played.settlement, names)}"
    if played.refused:
        return tell_refusal(voice, played, names)
    return bold(
        words.last_turn_follows if any(step.move.verb == "drop" for step in played.steps) else words.play_goes_on
    )


def _moves(job: Job, usual: Scene, here: Scene, names: Sequence[str]) -> list[TurnRow]:
    longer = max(here, usual, key=lambda scene: len(scene.replay.steps)).replay
    shown = example_blocks.moves(job, longer, names, here.start)
    if usual.replay.outcome or here.replay.outcome:
        moved = {step.move.seat for step in longer.steps[here.start :]}
        text = job.words.holds_these if longer.steps else job.words.is_dealt
        shown += [
            TurnRow(name, art.hand(sorted(longer.hands[seat])), text)
            for seat, name in enumerate(names)
            if seat not in moved
        ]
    return shown


def compare(job: Job, contrast: Contrast) -> Comparison:
    usual, here = contrast.usual, contrast.here
    if isinstance(here, Scene):
        assert isinstance(usual, Scene)
        names = job.seats(len(here.replay.hands), here.hero)
        moves = _moves(job, usual, here, names)
    else:
        names = job.seats(1)
        text = job.words.is_dealt if isinstance(here, Dealt) else job.words.wants_to_lay
        moves = [TurnRow(names[0], art.hand(here.cards), text)]
    results = _result(Voice(contrast.usual_rules), usual, names), _result(job.voice, here, names)
    return Comparison(job.book.heading(contrast.topic), moves, *results)
