"""The hands that win as they are dealt. A total that can never be dealt is not mentioned."""

from collections.abc import Sequence

from tonkprint.cards import RANK_NAMES, make_card
from tonkprint.engine.game import DealWin, Game
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import article, bold, cap, listing
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.statement import Said, case
from tonkprint.wording.voice import Voice


def totals_phrase(wins: Sequence[DealWin]) -> str:
    exact = [win.total for win in wins if not win.or_less]
    low = [win.total for win in wins if win.or_less]
    parts = [listing(exact, "or")] if exact else []
    return ", or ".join([*parts, f"{max(low)} or less"] if low else parts)


def band(win: DealWin, wins: Sequence[DealWin]) -> str:
    """A win's totals, less those that a better-paid low win takes."""
    better = [low.total for low in wins if low.or_less and low.total < win.total and low.multiple >= win.multiple]
    if not (win.or_less and better):
        return totals_phrase([win])
    return " to ".join(map(str, dict.fromkeys((max(better) + 1, win.total))))


def _tiers(wins: Sequence[DealWin]) -> list[list[DealWin]]:
    """Grouped by what they pay, the least first."""
    multiples = sorted({win.multiple for win in wins})
    return [[win for win in wins if win.multiple == multiple] for multiple in multiples]


def _winning(voice: Voice, wins: Sequence[DealWin]) -> Said:
    totals = bold(totals_phrase(wins))
    pay = scoring_words(voice).dealt_pay([(totals_phrase(tier), tier[0]) for tier in _tiers(wins)])
    return Said(f"You’re dealt a total of {totals}. Show it before play starts.", f"Dealt {totals}", pay)


def tonk(voice: Voice) -> Said:
    if wins := [win for win in voice.deal_wins if not win.or_less]:
        return _winning(voice, wins)
    return Said(case("Dealt a high total?", "It wins nothing. Play on."), "No win for a high deal")


def low_tonk(voice: Voice) -> Said:
    if wins := [win for win in voice.deal_wins if win.or_less]:
        return _winning(voice, wins)
    return Said(case("Dealt a low total?", "It wins nothing. Play on."), "No win for a low deal", quiet=True)


def all_spreads(voice: Voice) -> Said:
    spreads, win = voice.spread.nouns, voice.game.spread_win
    if win is None:
        full = case(f"Dealt nothing but {spreads}?", "It wins nothing yet. Play on.")
        return Said(full, f"No win for a deal of all {spreads}", quiet=True)
    full = f"Every card you’re dealt fits in {voice.spread.a}. Show them before play starts."
    return Said(full, f"Dealt nothing but {spreads}", scoring_words(voice).dealt_pay([("", win)]))


def other_values(game: Game) -> list[str]:
    cards = {RANK_NAMES[rank]: make_card(rank, 0) for rank in game.deck_ranks}
    return [
        f"{article(name)} counts {bold(game.deal_value[card])}"
        for name, card in cards.items()
        if game.deal_value[card] != game.value[card]
    ]


def counting_the_deal(voice: Voice) -> Said | None:
    if not voice.deal_wins and voice.holds(Topic.TONK, Topic.LOW_TONK):
        return None
    question, full, short = "Adding up your deal?", [], []
    if values := other_values(voice.game):
        full.append(f"{cap(listing(values))}, on the deal only.")
        short.append(listing(values))
    if voice.game.free_in_hand:
        full.append(f"Every card counts, even in {voice.spread.a}.")
        short.append("every card counts")
    if not full:
        return Said(case(question, "Cards count the same as in play."), "On the deal, the usual values", quiet=True)
    return Said(case(question, *full), f"On the deal, {listing(short)}")


def _better_total(voice: Voice, tiers: Sequence[Sequence[DealWin]]) -> str:
    """How `best` settles two wins that are paid alike, as far as these rules let such wins meet."""
    rules = []
    for tier in tiers:
        low, high = (any(win.or_less == low and not win.all_spread for win in tier) for low in (True, False))
        if low and high:
            rules.append("a low total beats a high one")
        if low:
            rules.append("the lower of two low totals wins")
        if sum(not win.or_less and not win.all_spread for win in tier) > 1:
            rules.append("the higher of two high totals wins")
        if (low or high) and any(win.all_spread for win in tier):
            rules.append(f"a total beats all {voice.spread.nouns}")
    return listing(dict.fromkeys(rules)) if rules else ""


def _two_of_the_hosts_tonks(voice: Voice, question: str) -> Said:
    """Where the host has reworded which hands win, none of them can be named."""
    level = {
        "wash": "nobody wins",
        "first_to_show": "the first to show wins",
        "all_win": "both win",
        "best": "the better total wins",
    }[voice.rules.deal.tie]
    full = case(question, f"The one that’s worth more wins. If they’re worth the same, {level}.")
    return Said(full, f"Two tonks worth the same: {level}")


def two_tonks(voice: Voice) -> Said | None:
    question = "Two players are dealt a tonk?"
    if not voice.holds(Topic.TONK, Topic.LOW_TONK, Topic.ALL_SPREADS):
        return _two_of_the_hosts_tonks(voice, question)
    totals, spread_win = voice.deal_wins, voice.game.spread_win
    wins = (*totals, spread_win) if spread_win else totals
    if not wins:
        return None

    def name(win: DealWin) -> str:
        return f"all {voice.spread.nouns}" if win.all_spread else band(win, totals)

    better = _better_total(voice, _tiers(wins))
    alike, level, short = {
        "wash": ("Nobody wins. Deal again.", "If neither beats the other, nobody wins.", "nobody wins"),
        "first_to_show": (
            "The first to show it wins.",
            "If neither beats the other, the first to show wins.",
            "first to show wins",
        ),
        "all_win": ("They both win.", "If neither beats the other, both win.", "both win"),
        "best": (
            f"{cap(better)}. Still level? Nobody wins." if better else "Nobody wins.",
            f"After that, {better}. Still level? Nobody wins."
            if better
            else "If neither beats the other, nobody wins.",
            better or "nobody wins",
        ),
    }[voice.rules.deal.tie]
    best, *lesser = (listing(map(name, tier), "or") for tier in reversed(_tiers(wins)))
    if not lesser:
        return Said(case(question, alike), f"Two tonks: {short}")
    order = f"{best} beats {', which beats '.join(lesser)}"
    return Said(case(question, f"{cap(order)}.", level), f"Two tonks: {order}; otherwise {short}")
