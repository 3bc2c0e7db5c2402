"""The table of endings, with the rules that it leans on."""

from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.engine import grounds
from tonkprint.render.job import Job, Rule
from tonkprint.rules.topics import Topic


class EndingRow(NamedTuple):
    rule: Rule
    details: Sequence[Rule]


def rows(job: Job) -> list[EndingRow]:
    """How the deal is added up goes with the last of the totals that win on it."""
    last = next((rule for rule in reversed(job.endings) if rule.said.topic in grounds.DEALING), None)
    return [EndingRow(rule, job.rules_on(Topic.COUNTING_THE_DEAL) if rule is last else []) for rule in job.endings]


def topics_of(shown: Sequence[EndingRow]) -> list[Topic]:
    return [rule.said.topic for row in shown for rule in (row.rule, *row.details)]
