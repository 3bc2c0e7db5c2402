"""What the score pad and a tournament's slips share."""

from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic

_SPARE_FOR_WASHES = 2  # rows: a hand that nobody wins is written down, but does not count toward the limit


def rows_for_hands(rules: Rules) -> int:
    """0 if the rules set no number of hands."""
    return rules.scoring.hands + _SPARE_FOR_WASHES if rules.scoring.hands and not rules.reworded([Topic.MATCH]) else 0
