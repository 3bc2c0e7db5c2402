"""What the score pad and a tournament's slips share."""

from tonkprint.render.job import Job
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording.endings import tie_is_like_any_catch
from tonkprint.wording.grammar import on_one_line

_SPARE_FOR_WASHES = 2  # rows: a hand that nobody wins is written down, but does not count toward the limit


def rows_for_hands(rules: Rules) -> int:
    """0 if the rules set no number of hands."""
    return rules.scoring.hands + _SPARE_FOR_WASHES if rules.scoring.hands and not rules.reworded([Topic.MATCH]) else 0


def prices(job: Job) -> list[tuple[str, str]]:
    """Endings that are worth the same share an entry."""
    said = [rule.said for rule in job.endings]
    if tie_is_like_any_catch(job.voice):
        said = [ending for ending in said if ending.topic != Topic.TIED_DROP or ending.added]
    alike: dict[str, list[str]] = {}
    for ending in said:
        pay = on_one_line(ending.with_added(ending.full if ending.own else ending.pay))
        alike.setdefault(pay, []).append(ending.heading)
    return [
        (", ".join(name.replace(" ", "\u00a0") for name in headings), pay) for pay, headings in alike.items() if pay
    ]
