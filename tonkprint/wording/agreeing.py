"""What is said while two tables agree on one game."""

WHOSE_WAY = "Whose way will you play it?"
KEEP_YOURS = "Keep all of yours"
LOGO_LEFT_OUT = "The logo is left out, because its picture is in another folder."
EXAMPLES_SET_ASIDE = "Your own example hands don’t play out under the agreed rules, so they’re left off the pages."


def needs_their_other_rules(heading: str) -> str:
    return f"Their rule on “{heading}” only works with another rule of theirs, which you haven’t taken."


def switch(heading: str, *, is_taken: bool) -> str:
    """The label of a way out of a clash."""
    return f"Keep yours on “{heading}”" if is_taken else f"Take theirs on “{heading}”"


def falls_away(heading: str) -> str:
    return f"Your rule on “{heading}” doesn’t come up in the agreed game."
