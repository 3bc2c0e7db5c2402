"""The sheet: every rule in force, in bands across the page, each where it is used."""

from collections.abc import Sequence
from itertools import islice
from math import ceil
from typing import Any, NamedTuple

from tonkprint.examples.stacked_hands import Aim
from tonkprint.render import art, ending_blocks, example_blocks, turn_blocks
from tonkprint.render.columns import halves
from tonkprint.render.example_blocks import Showdown
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, MARGIN, POINTS_PER_MM, Job
from tonkprint.rules.topics import Topic
from tonkprint.wording import advice
from tonkprint.wording.endings import tie_is_like_any_catch

_FACTS = (
    (Topic.PLAYERS, Topic.DECK),
    (Topic.CARDS_DEALT, Topic.FIRST_DISCARD),
    (Topic.CARD_VALUES, Topic.COUNTING_THE_DEAL),
    (Topic.STAKE, Topic.SCORING),
)
_UNDER_THE_ENDINGS = (Topic.STAKE, Topic.SCORING, Topic.MATCH)


class Setting(NamedTuple):
    size: float
    air: float  # up to 1: how generous the spacing and the pictures are
    growth: float  # in length, over the snug one


_SNUG, _TIGHT = Setting(10, 0, 1), Setting(10, -0.3, 0.94)
_LARGE, _LARGE_PRINT_SIDES = Setting(LARGE_PRINT, 0, 1), 2
_SETTINGS = (Setting(10.5, 0.7, 1.28), Setting(10.3, 0.55, 1.18), Setting(10, 0.5, 1.12), Setting(10, 0.25, 1.06))
_SURELY, _PERHAPS = 0.96, 1.05  # a guess at the length that is under this share of the page fits
_NOTICE = 18  # points, to say that there is a back


def _showdowns(job: Job) -> list[Showdown]:
    """A tie that is treated unlike a lower hand is worth more of a picture than a good drop is."""
    titles: dict[Aim, str] = {
        "drop": job.book.heading(Topic.GOOD_DROP),
        "caught_by_lower": job.book.heading(Topic.CAUGHT),
        "caught_by_tie": job.book.heading(Topic.TIED_DROP),
    }
    if not tie_is_like_any_catch(job.voice):
        titles["drop"] = titles.pop("drop")  # to the end
    found = (example_blocks.ending(job, job.examples.scenes, aim, title, brief=True) for aim, title in titles.items())
    return list(islice(filter(None, found), 2))


def _context(job: Job) -> dict[str, Any]:
    turn, endings, scoring = turn_blocks.turn(job, brief=True), ending_blocks.rows(job), job.rules.scoring
    facts = [[rule for rule in job.rules_on(*fact) if not rule.said.own] for fact in _FACTS]
    order = [rule for rule in job.rules_on(Topic.ORDER_OF_PLAY) if not rule.said.own]
    placed = [rule.said.topic for rules in (*facts, order) for rule in rules if not rule.said.added]
    by_the_point = scoring.mode == "stakes" and scoring.by == "difference" and Topic.SCORING in placed
    points = job.rules_on(Topic.SCORING) * by_the_point  # in full, over the table that leans on it
    facts[-1] = [rule for rule in facts[-1] if rule not in points]
    placed += [*turn.topics, *ending_blocks.topics_of(endings), *[Topic.ACES] * turn_blocks.shows_low_aces(job)]
    paying = job.rules_on(*(topic for topic in _UNDER_THE_ENDINGS if topic not in placed))
    rest = job.rules_besides(*placed, *_UNDER_THE_ENDINGS)
    rest.sort(key=lambda rule: rule.said.topic in (Topic.FIRST_DEALER, Topic.NEXT_DEALER))  # seldom argued over
    return {
        "aim": " ".join(job.voice.told([advice.aim(job.voice)])),
        "fan": art.fan(job.examples.showpiece),
        "facts": list(filter(None, facts)),
        "order": order,
        "turn": turn,
        "wild_figures": turn_blocks.wild_figures(job),
        "points": points,
        "endings": endings,
        "paying": paying,
        "fit_showdowns": example_blocks.fit_showdowns,
        "what_if": halves([case for rule in rest for case in rule.cases], turn_blocks.text_of),
    }


def _likely_height(job: Job, context: dict[str, Any]) -> float:
    """In points, at the snug setting and with no examples. The weights were fitted to laid-out sheets."""
    rules = 210 + 0.119 * job.letters_in_force + 24 * bool(context["wild_figures"]) + 9 * len(context["turn"].drop.bars)
    rules += sum(5.6 + 18.6 * len(row.details) + 0.14 * len(row.worked) for row in context["endings"])
    under_the_title = 17 * (bool(job.subtitle) + bool(job.date))
    code = job.qr_code.size * POINTS_PER_MM - 52 if job.qr_code else 0
    return rules + sum(5.5 + 0.195 * len(note) for note in job.notes) + max(under_the_title, code)


def _height_of(job: Job, showdowns: Sequence[Showdown]) -> float:
    heights = [19 + 24 * len(shown.seats) + 12 * ceil(len(shown.text) / 55) for shown in showdowns]
    _, across = example_blocks.fit_showdowns(showdowns, job.paper.width - 2 * MARGIN, _SNUG.size, 1)
    return max(heights, default=0) if across > 1 else sum(heights)


def _settings_for(height: float, room: float) -> list[Setting]:
    """Those worth trying: the roomiest that surely fits, then the snug and the tight."""
    likely = [setting for setting in _SETTINGS if height * setting.growth <= room * _SURELY][:1]
    return likely + [_SNUG] * (height <= room * _SURELY) + [_TIGHT] * (height * _TIGHT.growth <= room * _PERHAPS)


def compose(job: Job, typesetter: Typesetter) -> Proof:
    """Pictured hands give way before the sheet takes a second side, unless one of them is a tie that needs it."""
    context, showdowns = _context(job), _showdowns(job)
    choices = [showdowns, []] if showdowns and tie_is_like_any_catch(job.voice) else [showdowns]

    def proof(setting: Setting, shown: Sequence[Showdown], back: str = "") -> Proof:
        return typesetter.proof("sheet", setting.size, air=setting.air, back=back, showdowns=shown, **context)

    if job.large_print:
        whole = proof(_LARGE, showdowns)
        shorter = (proof(_LARGE, shown) for shown in choices[1:] if whole.pages > _LARGE_PRINT_SIDES)
        return next((made for made in shorter if made.pages < whole.pages), whole)
    height, room = _likely_height(job, context), job.room
    for shown in choices:
        for setting in _settings_for(height + _height_of(job, shown), room):
            if (one_side := proof(setting, shown)).pages == 1:
                return one_side
    # Every rule stays on the front if it can.
    has_room = showdowns and height + _NOTICE <= room * _SURELY
    made = (
        proof(_settings_for(height + _NOTICE, room)[0], showdowns, "examples")
        if has_room
        else proof(_SNUG, showdowns, "rules")
    )
    return made._replace(remark=job.words.pages("sheet", made.pages) if made.layout else "")
