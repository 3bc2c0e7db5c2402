"""The turn as pictures, with the drop at its moment."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from tonkprint.engine import grounds
from tonkprint.engine.actions import Refusal
from tonkprint.examples.card_groups import Dealt, Laid
from tonkprint.render import art
from tonkprint.render.art import Picture
from tonkprint.render.job import Job, Rule
from tonkprint.rules.topics import Topic
from tonkprint.wording.statement import Statement
from tonkprint.wording.turn import ace_counts_one

STEP_TOPICS = (Topic.DRAWING, Topic.SPREADS, Topic.HITS, Topic.DISCARDING)
# What a step would look complete without.
_DETAILS = {
    Topic.DRAWING: (Topic.TAKING_THE_DISCARD,),
    Topic.SPREADS: (Topic.WHEN_TO_SPREAD, Topic.HOLDING_BACK, Topic.ACES, Topic.GAPS_IN_RUNS),
    Topic.HITS: (Topic.HITS_PER_TURN,),
    Topic.DISCARDING: (),
}
_BARS = (Topic.DROP_LIMIT, Topic.SPREAD_BEFORE_DROP, Topic.WAIT_AT_START, *grounds.WAITS)
_WILD_TOPICS = (Topic.WILD_CARDS, Topic.REAL_CARDS)
# In hundredths of the page's width: what the pictures and the heading need.
_NARROWEST = {Topic.DRAWING: 19, Topic.SPREADS: 33.5, Topic.HITS: 20, Topic.DISCARDING: 15}
_LETTERS_ACROSS = 1.15  # in each hundredth


class Figure(NamedTuple):
    picture: Picture
    caption: str
    good: bool | None = None  # for a check mark or a cross


class TurnStep(NamedTuple):
    rule: Rule
    details: Sequence[Rule]
    figures: Sequence[Figure]
    optional: bool


class DropBox(NamedTuple):
    moment: Sequence[Rule]
    bars: Sequence[Rule]  # whatever can stop a drop
    after: Sequence[Rule]  # a last turn
    points_at: str  # a class in the styles

    @property
    def rules(self) -> list[Rule]:
        return [*self.moment, *self.bars, *self.after]

    @property
    def comes_first(self) -> bool:
        return self.points_at == "first"

    @property
    def bars_in_columns(self) -> list[Sequence[Rule]]:
        """Two short ones share a line. Others have a line each, since columns of them leave the order unclear."""
        is_one_line = len(self.bars) == 2 and sum(len(text_of(rule)) for rule in self.bars) <= 100 * _LETTERS_ACROSS
        return [[rule] for rule in self.bars] if is_one_line else [self.bars]


class Turn(NamedTuple):
    steps: Sequence[TurnStep]
    drop: DropBox
    wilds: Sequence[Rule]
    claims: Sequence[Rule]  # on a discard, out of turn

    @property
    def topics(self) -> list[Topic]:
        in_steps = (rule for step in self.steps for rule in (step.rule, *step.details))
        return [rule.said.topic for rule in (*in_steps, *self.drop.rules, *self.wilds, *self.claims)]

    @property
    def widths(self) -> list[float]:
        """Of the steps, in hundredths, so that the longest takes as few lines as it can."""
        least = [_NARROWEST[step.rule.said.topic] for step in self.steps]
        letters = [sum(len(text_of(rule)) + 10 for rule in (step.rule, *step.details)) for step in self.steps]
        for lines in count(1):
            needed = [max(width, text / lines / _LETTERS_ACROSS) for width, text in zip(least, letters, strict=True)]
            if sum(needed) <= 100:
                break
        return [round(100 * width / sum(needed), 1) for width in needed]


def text_of(rule: Rule) -> str:
    return f"{rule.said.full} {rule.said.added}"


def shows_low_aces(job: Job) -> bool:
    """Whether a crossed-out picture says all that the rule on aces does."""
    tried = next((laid.verdict for laid in job.examples.spreads if laid.point == "high_ace"), None)
    rule = job.in_force.get(Topic.ACES)
    if rule is None or rule.star or rule.said.added or not ace_counts_one(job.voice.game):
        return False
    return isinstance(tried, Refusal) and tried.reason == "ace_is_low"


def laid_figure(job: Job, laid: Laid) -> Figure:
    verdict = laid.verdict
    if laid.added:
        picture = art.hit(laid.cards, laid.added[0], job.palette)
    else:
        picture = art.laid(laid.cards if isinstance(verdict, Refusal) else verdict)
    caption = job.words.caption(verdict, added=bool(laid.added), high_ace=laid.point == "high_ace")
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


def _drop_box(job: Job) -> DropBox:
    voice, last_turn = job.voice, job.rules_on(Topic.LAST_TURN)
    points_at = "first" if job.rules.moment.before_own_draw else job.rules.drop.when
    is_brief = not job.rules.drop.others_get_last_turn and voice.holds(Topic.LAST_TURN)
    has_late_hits = voice.game.concealed and job.rules.has_hits and voice.holds(Topic.HITS)
    return DropBox(
        job.rules_on(Topic.WHEN_TO_DROP) + last_turn * is_brief,
        job.rules_on(*_BARS),
        last_turn * (not is_brief) + job.rules_on(Topic.HITS, Topic.HITS_PER_TURN) * has_late_hits,
        points_at if voice.holds(Topic.WHEN_TO_DROP) else "nothing",
    )


def turn(job: Job, *, simple: bool = False, brief: bool = False) -> Turn:
    """A `simple` one shows only what may be done. A `brief` one does not repeat in words what a caption says."""
    words, examples, drop, in_force = job.words, job.examples, _drop_box(job), steps_in_force(job)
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
    details = {step: job.rules_on(*topics) for step, topics in _DETAILS.items()}
    if all(said.topic != Topic.HITS for said, _ in in_force):
        details[Topic.SPREADS] += [rule for rule in job.rules_on(Topic.HITS) if rule not in drop.rules]
    if brief and shows_low_aces(job):
        details[Topic.SPREADS].remove(job.in_force[Topic.ACES])
    steps = [
        TurnStep(job.in_force[said.topic], details[said.topic], [] if said.own else figures[said.topic], is_optional)
        for said, is_optional in in_force
    ]
    return Turn(steps, drop, job.rules_on(*_WILD_TOPICS), job.rules_on(Topic.CLAIMING_A_DISCARD))
