"""The table of endings, with the rules that it leans on."""

from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.render.job import Job, Rule
from tonkprint.rules.topics import Topic
from tonkprint.wording.scoring import scoring_words


class EndingRow(NamedTuple):
    rule: Rule
    details: Sequence[Rule]


def rows(job: Job) -> list[EndingRow]:
    """A reader looks at one row only, so each has the rules that could change who wins it."""
    details = dict.fromkeys((Topic.TONK, Topic.LOW_TONK), job.rules_on(Topic.COUNTING_THE_DEAL)) | _tie_breaks(job)
    return [EndingRow(rule, details.get(rule.said.topic, [])) for rule in job.endings]


def _tie_breaks(job: Job) -> dict[Topic, list[Rule]]:
    rule = job.in_force.get(Topic.TIE_FOR_LOWEST)
    if rule is None or rule.said.own or job.rules.scoring.tie_for_lowest == "all":
        return {}
    if scoring_words(job.voice).catchers_score_alike:  # beside the payments, it would only seem to change them
        return {}
    return {row: [case] for row, case in zip((Topic.CAUGHT, Topic.STOCK_OUT), rule.cases, strict=False)}


def topics_of(shown: Sequence[EndingRow]) -> list[Topic]:
    return [rule.said.topic for row in shown for rule in (row.rule, *row.details)]
