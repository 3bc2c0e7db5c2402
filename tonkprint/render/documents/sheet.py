"""The sheet: every rule in force, in bands across the page."""

from typing import Any

from tonkprint.render import art, example_blocks, turn_blocks
from tonkprint.render.columns import halves
from tonkprint.render.fitting import Proof, well_filled
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, Job
from tonkprint.rules.topics import Topic
from tonkprint.wording import advice

_FACTS = (
    (Topic.PLAYERS, Topic.DECK),
    (Topic.CARDS_DEALT, Topic.FIRST_DISCARD),
    (Topic.CARD_VALUES,),
    (Topic.STAKE, Topic.SCORING),
)
_SIZE = 10
_MANY_LETTERS = 2100  # in the rules and notes; a sheet with more is set snugly from the start


def _context(job: Job) -> dict[str, Any]:
    turn, wild_figures = turn_blocks.turn(job), turn_blocks.wild_figures(job)
    wilds = job.rules_on(*turn_blocks.WILD_TOPICS) if wild_figures else []
    facts = [[rule for rule in job.rules_on(*fact) if not rule.said.own] for fact in _FACTS]
    order = [rule for rule in job.rules_on(Topic.ORDER_OF_PLAY) if not rule.said.own]
    placed = [rule.said.topic for rules in (*facts, order, wilds) for rule in rules] + turn_blocks.topics_of(turn)
    if job.rules.scoring.by == "difference" and Topic.SCORING in placed:
        placed.remove(Topic.SCORING)  # the table of endings leans on its full form
    rest = job.rules_besides(*placed)
    rest.sort(key=lambda rule: rule.said.topic in (Topic.FIRST_DEALER, Topic.NEXT_DEALER))  # seldom argued over
    words, book = job.words, job.book
    showdowns = [
        example_blocks.ending(job, "drop", book.heading(Topic.GOOD_DROP)),
        example_blocks.ending(job, "caught_by_lower", words.caught_by_lower)
        or example_blocks.ending(job, "caught_by_tie", words.tie),
    ]
    return {
        "aim": advice.aim(job.voice),
        "fan": art.fan(job.examples.showpiece),
        "facts": list(filter(None, facts)),
        "order": order,
        "turn": turn,
        "wilds": wilds,
        "wild_figures": wild_figures,
        "showdowns": list(filter(None, showdowns)),
        "what_if": halves(rest, lambda rule: rule.said.full),
    }


def compose(job: Job, typesetter: Typesetter) -> Proof:
    context = _context(job)

    def proof(size: float, *, snug: bool = False, back: bool = False) -> Proof:
        return typesetter.proof("sheet", size, snug=snug, back=back, **context)

    if job.large_print:
        return well_filled(proof, LARGE_PRINT, LARGE_PRINT)
    letters = sum(len(rule.said.full + rule.said.pay) for rule in job.in_force.values()) + sum(map(len, job.notes))
    for snug in (False, True) if letters < _MANY_LETTERS else (True,):
        if (one_side := proof(_SIZE, snug=snug)).pages == 1:
            return one_side
    two_sided = proof(_SIZE + 0.5, back=True)
    return two_sided._replace(remark=job.words.pages("sheet", two_sided.pages))
