"""The sheet: every rule in force, in bands across the page."""

from typing import Any, NamedTuple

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


class Setting(NamedTuple):
    size: float
    air: float  # from 0 to 1: how generous the spacing and the pictures are
    most_text: int  # a sheet with more than this much to say starts at a later setting


_SETTINGS = (Setting(10.5, 0.7, 1850), Setting(10, 0.6, 2250), Setting(10, 0.3, 2500), Setting(10, 0, 2900))
_TWO_SIDES = Setting(11, 1, 0)


def _context(job: Job) -> dict[str, Any]:
    turn, wild_figures = turn_blocks.turn(job), turn_blocks.wild_figures(job)
    wilds = job.rules_on(*turn_blocks.WILD_TOPICS) if wild_figures else []
    facts = [[rule for rule in job.rules_on(*fact) if not rule.said.own] for fact in _FACTS]
    order = [rule for rule in job.rules_on(Topic.ORDER_OF_PLAY) if not rule.said.own]
    placed = [rule.said.topic for rules in (*facts, order) for rule in rules if not rule.said.added]
    placed += [rule.said.topic for rule in wilds] + turn_blocks.topics_of(turn)
    if job.rules.scoring.by == "difference" and Topic.SCORING in placed:
        placed.remove(Topic.SCORING)  # the table of endings leans on its full form
    if turn_blocks.shows_low_aces(job):
        placed.append(Topic.ACES)
    rest = job.rules_besides(*placed)
    rest.sort(key=lambda rule: rule.said.topic in (Topic.FIRST_DEALER, Topic.NEXT_DEALER))  # seldom argued over
    words, book = job.words, job.book
    showdowns = [
        example_blocks.ending(job, "drop", book.heading(Topic.GOOD_DROP)),
        example_blocks.ending(job, "caught_by_lower", words.caught_by_lower)
        or example_blocks.ending(job, "caught_by_tie", words.tie),
    ]
    return {
        "aim": " ".join(job.voice.told([advice.aim(job.voice)])),
        "fan": art.fan(job.examples.showpiece),
        "facts": list(filter(None, facts)),
        "order": order,
        "turn": turn,
        "wilds": wilds,
        "wild_figures": wild_figures,
        "showdowns": list(filter(None, showdowns)),
        "what_if": halves(rest, lambda rule: rule.said.full),
    }


def _amount_of_text(job: Job) -> int:
    """In letters, with something for each paragraph, which seldom fills its last line."""
    rules = sum(len(rule.said.full) + len(rule.said.pay) + len(rule.said.added) + 12 for rule in job.in_force.values())
    return rules + sum(2 * len(text) + 90 for text in (*job.notes, job.subtitle, job.date) if text)


def compose(job: Job, typesetter: Typesetter) -> Proof:
    context, amount = _context(job), _amount_of_text(job)

    def proof(size: float, air: float = 1, *, back: bool = False) -> Proof:
        return typesetter.proof("sheet", size, air=air, back=back, **context)

    if job.large_print:
        return well_filled(proof, LARGE_PRINT, LARGE_PRINT)
    likely = next((setting for setting in _SETTINGS if amount <= setting.most_text), _SETTINGS[-1])
    for size, air, _ in dict.fromkeys((likely, _SETTINGS[-1])):
        if (one_side := proof(size, air)).pages == 1 and (one_side.layout or amount <= likely.most_text):
            return one_side
    two_sided = proof(_TWO_SIDES.size, back=True)
    return two_sided._replace(remark=job.words.pages("sheet", two_sided.pages) if two_sided.layout else "")
