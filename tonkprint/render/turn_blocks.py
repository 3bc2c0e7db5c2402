"""The turn as pictures, with the drop at its moment."""

from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.engine.actions import Refusal
from tonkprint.examples.card_groups import Dealt, Laid
from tonkprint.render import art
from tonkprint.render.art import Picture
from tonkprint.render.job import Job, Rule
from tonkprint.rules.topics import Topic
from tonkprint.wording.statement import Statement

STEP_TOPICS = (Topic.DRAWING, Topic.SPREADS, Topic.HITS, Topic.DISCARDING)
DROP_TOPICS = (Topic.WHEN_TO_DROP, Topic.DROP_LIMIT, Topic.SPREAD_BEFORE_DROP, Topic.WAIT_AT_START, Topic.LAST_TURN)
WILD_TOPICS = (Topic.WILD_CARDS, Topic.REAL_CARDS)


class Figure(NamedTuple):
    picture: Picture
    caption: str
    good: bool | None = None  # for a check mark or a cross


class TurnStep(NamedTuple):
    rule: Rule
    figures: Sequence[Figure]
    optional: bool


class Turn(NamedTuple):
    steps: Sequence[TurnStep]
    drop: Sequence[Rule]
    drop_points_at: str  # a class in the styles

    @property
    def drop_comes_first(self) -> bool:
        return self.drop_points_at == "first"


def shows_low_aces(job: Job) -> bool:
    """Whether a crossed-out picture says all that the rule on aces does."""
    tried = next((laid.verdict for laid in job.examples.spreads if laid.point == "high_ace"), None)
    rule = job.in_force.get(Topic.ACES)
    return (
        isinstance(tried, Refusal)
        and tried.reason == "ace_is_low"
        and rule is not None
        and not (rule.star or rule.said.added)
    )


def laid_figure(job: Job, laid: Laid) -> Figure:
    verdict = laid.verdict
    if laid.added:
        picture = art.hit(laid.cards, laid.added[0], job.palette)
    else:
        picture = art.laid(laid.cards if isinstance(verdict, Refusal) else verdict)
    caption = job.words.caption(verdict, added=bool(laid.added), high_ace=laid.point == "high_ace")
    if laid.point == "high_ace" and shows_low_aces(job):
        caption = job.in_force[Topic.ACES].said.short
    return Figure(picture, caption, not isinstance(verdict, Refusal))


def dealt_figure(job: Job, dealt: Dealt) -> Figure:
    wins = dealt.win is not None
    return Figure(art.laid(dealt.cards), job.words.dealt_caption(dealt.total, wins), wins)


def wild_figures(job: Job) -> list[Figure]:
    return [laid_figure(job, laid) for laid in job.examples.spreads if laid.point in ("wild", "too_wild")]


def steps_in_force(job: Job) -> list[tuple[Statement, bool]]:
    """Each with whether a player may skip it."""
    concealed = job.voice.game.concealed
    may_hold_back = not (job.rules.spreads.compulsory or concealed) and job.voice.holds(Topic.HOLDING_BACK)
    optional = (Topic.HITS, Topic.SPREADS) if may_hold_back else (Topic.HITS,)
    return [
        (said, said.topic in optional and not said.own)
        for said in (rule.said for rule in job.rules_on(*STEP_TOPICS))
        if said.topic != Topic.HITS or said.own or (job.rules.has_hits and not concealed)
    ]


def turn(job: Job, *, simple: bool = False) -> Turn:
    """A `simple` one shows only what may be done."""
    words, examples = job.words, job.examples
    under, top, thrown = examples.loose_cards
    points = ("plain",) if simple else ("plain", "high_ace")
    figures = {
        Topic.DRAWING: [
            Figure(art.stock(job.palette), words.stock),
            Figure(art.discards(under, top), words.top_discard),
        ],
        Topic.SPREADS: [laid_figure(job, laid) for laid in examples.spreads if laid.point in points],
        Topic.HITS: [laid_figure(job, laid)._replace(caption=words.it_fits) for laid in examples.hits[:1]],
        Topic.DISCARDING: [Figure(art.discards(top, thrown, "new"), words.face_up)],
    }
    steps = [
        TurnStep(job.in_force[said.topic], [] if said.own else figures[said.topic], is_optional)
        for said, is_optional in steps_in_force(job)
    ]
    if not job.voice.holds(Topic.WHEN_TO_DROP):
        return Turn(steps, job.rules_on(*DROP_TOPICS), "nothing")
    return Turn(steps, job.rules_on(*DROP_TOPICS), "first" if job.rules.moment.before_own_draw else job.rules.drop.when)


def topics_of(shown: Turn) -> list[Topic]:
    return [rule.said.topic for rule in (*(step.rule for step in shown.steps), *shown.drop)]
