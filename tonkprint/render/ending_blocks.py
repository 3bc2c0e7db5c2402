"""The table of endings, with the rules that it leans on."""

from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.render.job import Job, Rule
from tonkprint.rules.topics import Topic
from tonkprint.wording.endings import tie_spelled_out
from tonkprint.wording.grammar import plain
from tonkprint.wording.rulebook import DEAL_WINS
from tonkprint.wording.scoring import scoring_words

_LONG_PAY = 100  # letters


class EndingRow(NamedTuple):
    rule: Rule
    details: Sequence[Rule]
    pay_lines: Sequence[str]  # only of a pay that is too long for its column, and goes across the page
    worked: str  # an example with figures


def rows(job: Job) -> list[EndingRow]:
    """A reader looks at one row only, so each has the rules that could change who wins it."""
    details = dict.fromkeys((Topic.TONK, Topic.LOW_TONK), job.rules_on(Topic.COUNTING_THE_DEAL)) | _tie_breaks(job)
    dealt = [rule for rule in job.endings if rule.said.topic in DEAL_WINS]
    played = [rule for rule in job.endings if rule not in dealt]
    shown = [*dealt, *job.rules_on(Topic.TWO_TONKS, Topic.SIDE_BET), *played]
    return [_row(job, rule, details.get(rule.said.topic, [])) for rule in shown]


def _row(job: Job, rule: Rule, details: Sequence[Rule]) -> EndingRow:
    if rule.said.topic == Topic.TIED_DROP and (spelled_out := tie_spelled_out(job.voice)):
        rule = rule._replace(said=rule.said._replace(pay=spelled_out), pay_star=job.in_force[Topic.CAUGHT].pay_star)
    pay = rule.said.pay
    if "\n" not in pay or len(plain(pay)) <= _LONG_PAY:
        return EndingRow(rule, details, [], "")
    is_worked = rule.said.topic == Topic.CAUGHT and job.voice.holds(Topic.SCORING, Topic.STAKE)
    worked = scoring_words(job.voice).worked_catch(job.seats(min(job.rules.players[1], 4))) if is_worked else ""
    return EndingRow(rule, details, pay.split("\n"), worked)


def _tie_breaks(job: Job) -> dict[Topic, list[Rule]]:
    rule = job.in_force.get(Topic.TIE_FOR_LOWEST)
    if rule is None or rule.said.own or job.rules.scoring.tie_for_lowest == "all":
        return {}
    if scoring_words(job.voice).catchers_score_alike:  # beside the payments, it would only seem to change them
        return {}
    return {row: [case] for row, case in zip((Topic.CAUGHT, Topic.STOCK_OUT), rule.cases, strict=False)}


def topics_of(shown: Sequence[EndingRow]) -> list[Topic]:
    return [rule.said.topic for row in shown for rule in (row.rule, *row.details)]
