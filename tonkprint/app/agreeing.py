"""Two tables agreeing on one game. Each is the text of its rules."""

from functools import lru_cache
from typing import TypedDict

from tonkprint import api
from tonkprint.app.calls import call
from tonkprint.rulesfile.agreement import Negotiation


class TablesDiffer(TypedDict):
    """Each side is in its own table's words and money."""

    id: str
    heading: str
    ours: str
    theirs: str


class OtherChoices(TypedDict):
    """`take` replaces the whole of what was taken."""

    label: str
    take: list[str]


class ChoicesAtOdds(TypedDict):
    explanation: str
    ways_out: list[OtherChoices]


class AgreedRules(TypedDict):
    """`text` is empty just when there is a clash."""

    text: str
    cautions: list[str]
    clash: ChoicesAtOdds | None


@lru_cache(maxsize=1)
def _tables(ours: str, theirs: str) -> Negotiation:
    return api.negotiation(api.Text(ours), api.Text(theirs))


@call
def differences(ours: str, theirs: str) -> list[TablesDiffer]:
    return [
        {"id": one.id, "heading": one.heading, "ours": one.first, "theirs": one.second}
        for one in _tables(ours, theirs).choices
    ]


@call
def agree(ours: str, theirs: str, take: list[str]) -> AgreedRules:
    """`take` has the ids of the differences that are played their way."""
    try:
        agreed = _tables(ours, theirs).agreed(take)
    except api.ChoicesClash as clash:
        ways: list[OtherChoices] = [{"label": way.label, "take": list(way.take)} for way in clash.ways_out]
        return {"text": "", "cautions": [], "clash": {"explanation": clash.explanation, "ways_out": ways}}
    return {"text": agreed.text, "cautions": [*agreed.remarks, *agreed.cautions], "clash": None}
