"""The unit in which rules are told."""

from typing import NamedTuple


class Statement(NamedTuple):
    """One rule. It reads on its own, so that it can be set beside another table's statement on the same topic."""

    topic: str
    text: str
    printed: bool = True  # false for a rule that is off, which only a comparison mentions
