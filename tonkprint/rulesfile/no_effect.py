"""Keys that a host has set but that change nothing under the rest of their rules."""

from collections.abc import Iterator, Sequence

from tonkprint.engine.game import game_of
from tonkprint.rules.card_kinds import HAND_SIZE, VALUES
from tonkprint.rules.model import Rules
from tonkprint.rules.section import Option, options_of
from tonkprint.rulesfile.findings import Finding
from tonkprint.wording.grammar import listing
from tonkprint.wording.voice import rank_plurals


def _complaint(rules: Rules, option: Option) -> str:
    value = rules.options()[option.key]
    is_on = value or option.default is None  # switching off what cannot happen anyway is no mistake
    if is_on and (why := option.why_no_effect(rules)):
        return f"has no effect, because {why}; delete it, or change that"
    if option.kind is VALUES and (absent := dict(value).keys() - set(game_of(rules).deck_ranks)):
        return f"the value for {rank_plurals(absent)} has no effect, because the deck has none; delete it"
    if option.kind is HAND_SIZE and not isinstance(value, int):
        unused = [players for players, _ in value if players not in rules.table_sizes]
        if unused:
            return f"the size for {listing(unused)} players has no effect; delete it, or widen `players`"
    return ""


def keys_with_no_effect(rules: Rules, given: Sequence[str]) -> Iterator[Finding]:
    """A key that only repeats the classic value is let be, so that a file may spell everything out."""
    departures = rules.departures(Rules())
    for key in given:
        implied = key == "scoring.unit" and "scoring.stake" in given
        if key in departures and not implied and (complaint := _complaint(rules, options_of(Rules)[key])):
            yield Finding((key,), complaint, "warning")
