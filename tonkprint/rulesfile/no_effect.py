"""Keys that a host has set but that change nothing under the rest of their rules."""

from collections.abc import Iterable, Iterator

from tonkprint.cards import ACE
from tonkprint.engine.game import game_of
from tonkprint.rules.model import Rules
from tonkprint.rulesfile.findings import Finding
from tonkprint.wording.grammar import listing
from tonkprint.wording.setup_rules import deck_ranks
from tonkprint.wording.voice import rank_plurals


def _reasons(rules: Rules) -> list[tuple[tuple[str, ...], bool, str]]:
    """The start of each key, when it is idle, and why."""
    scoring, drop = rules.scoring, rules.drop
    mode, no_hits = f"scoring.mode is {scoring.mode}", f"spreads.hit_on is {rules.spreads.hit_on}"
    own_multiples = all(multiple is not None for _, multiple in rules.deal.tonk_on + rules.deal.low_tonk)
    return [
        (("scoring.stake", "scoring.unit", "scoring.pays."), not scoring.for_money, mode),
        (("scoring.pays.caught", "scoring.caught_pays", "scoring.lowest_collects"), scoring.mode != "stakes", mode),
        (("scoring.pot_penalty",), scoring.mode != "pot", mode),
        (("scoring.points.",), scoring.mode != "points", mode),
        (("scoring.first_to",), scoring.mode != "hands_won", mode),
        (("deal.values", "deal.tie", "scoring.pays.deal_win"), not rules.has_deal_win, "no hand wins on the deal"),
        (("scoring.pays.deal_win",), own_multiples, "every winning total has its own multiple"),
        (("scoring.pays.stock_out",), not rules.can_stock_out, f"stock_out is {rules.stock_out}"),
        (("wild.naturals.",), not rules.wild.cards, "wild.cards is empty"),
        (("spreads.ace",), ACE in rules.deck.without, "the deck has no aces"),
        (("spreads.hits_per_turn", "words.hit"), rules.spreads.hit_on == "none", no_hits),
        (("drop.wait_after_hit",), drop.wait_after_hit > 0 and not rules.hits_cause_wait, no_hits),
        (("drop.waits_stack",), not (rules.hits_cause_wait or drop.wait_after_spread), "there are no waits"),
    ]


def idle_keys(rules: Rules, given: Iterable[str]) -> Iterator[Finding]:
    """A key that only repeats the classic value is let be, so that a file may spell everything out."""
    options, classic, reasons = rules.options(), Rules().options(), _reasons(rules)
    for key in given:
        if options.get(key) == classic.get(key) or (key == "scoring.unit" and "scoring.stake" in given):
            continue
        why = next((why for starts, idle, why in reasons if idle and key.startswith(starts)), "")
        if why:
            yield Finding((key,), f"has no effect, because {why}; delete it, or change that", "warning")
        elif key in ("values", "deal.values"):
            if absent := dict(options[key]).keys() - set(deck_ranks(game_of(rules))):
                message = f"the value for {rank_plurals(absent)} has no effect, because the deck has none; delete it"
                yield Finding((key,), message, "warning")
        elif key == "deal.cards" and not isinstance(options[key], int):
            unused = [players for players, _ in options[key] if players not in rules.table_sizes]
            if unused:
                message = f"the size for {listing(unused)} players has no effect; delete it, or widen `players`"
                yield Finding((key,), message, "warning")
