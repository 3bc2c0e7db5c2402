"""The hands that win as they are dealt. A total that can never be dealt is not mentioned."""

from collections.abc import Sequence
from itertools import pairwise

from tonkprint.cards import RANK_NAMES, Card, make_card
from tonkprint.engine.deciding import merit
from tonkprint.engine.endings import DealtTonk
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
    return Said(f"You’re dealt a total of {totals}. Show it before play.", f"Dealt {totals}", pay)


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
    full = f"Every card you’re dealt fits in {voice.spread.a}. Show them before play."
    return Said(full, f"Dealt nothing but {spreads}", scoring_words(voice).dealt_pay([("", win)]))


def _revalued(game: Game) -> dict[str, Card]:
    """The ranks that count differently on the deal."""
    cards = {article(RANK_NAMES[rank]): make_card(rank, 0) for rank in game.deck_ranks}
    return {name: card for name, card in cards.items() if game.deal_value[card] != game.value[card]}


def other_values(game: Game) -> list[str]:
    return [f"{name} counts {bold(game.deal_value[card])}" for name, card in _revalued(game).items()]


def counting_the_deal(voice: Voice) -> Said | None:
    if not voice.deal_wins and voice.holds(Topic.TONK, Topic.LOW_TONK):
        return None
    game, revalued, short = voice.game, _revalued(voice.game), other_values(voice.game)
    is_known = voice.holds(Topic.CARD_VALUES)
    full = [
        f"{counts}{f', not {game.value[card]}' * is_known}"
        for counts, card in zip(short, revalued.values(), strict=True)
    ]
    usual = [f"count {name} as {game.value[card] if is_known else 'usual'}" for name, card in revalued.items()]
    if game.free_in_hand:
        full.append(f"cards in {voice.spread.a} count too")
        short.append("every card counts")
        usual.append(f"leave out {voice.spread.nouns}")
    if not full:
        said = case("Adding up your deal?", "Cards count the same as in play.")
        return Said(said, "On the deal, the usual values", quiet=True)
    losers_add = voice.rules.scoring.mode == "points" and voice.holds(Topic.SCORING)
    not_for_losers = f" Losers still {listing(usual)}." * losers_add
    or_low = " or a low tonk" * any(win.or_less for win in voice.deal_wins)
    return Said(f"To make a tonk{or_low}, {listing(full)}.{not_for_losers}", f"On the deal, {listing(short)}")


def _better_total(voice: Voice, tiers: Sequence[Sequence[DealWin]]) -> list[str]:
    """How `best` settles two wins that are paid alike, as far as these rules let such wins meet."""
    rules, has_low = [], any(win.or_less for win in voice.deal_wins)
    for tier in tiers:
        low, high = (any(win.or_less == low and not win.all_spread for win in tier) for low in (True, False))
        if low and high:
            rules.append("a low tonk beats a high one")
        if low:
            rules.append("the lower of two low totals wins")
        if sum(not win.or_less and not win.all_spread for win in tier) > 1:
            rules.append("the higher of two high totals wins" if has_low else "the higher total wins")
        if (low or high) and any(win.all_spread for win in tier):
            rules.append(f"a total beats all {voice.spread.nouns}")
    return list(dict.fromkeys(rules))


def _when_level(voice: Voice, better: Sequence[str], wins: Sequence[DealWin] = ()) -> tuple[str, str]:
    """What comes of two tonks that are worth the same: a clause, which may run on into sentences, and a phrase."""
    words = scoring_words(voice)
    has_a_bet = voice.rules.has_side_bet and voice.holds(Topic.SIDE_BET)
    wash = f"{words.no_winner}; {'pay the side bet, then ' * has_a_bet}deal again"
    match voice.rules.deal.tie:
        case "first_to_show":
            return "the first to show wins, and the other loses like everyone else", "first to show wins"
        case "all_win":
            return words.both_win(wins), "both win"
        case "best" if better:
            then = f"A beaten tonk loses like any other hand. If they’re tied, {wash}"
            return ". ".join((better[0], *map(cap, better[1:]), then)), "; ".join(better)
        case "best" | "wash":
            return wash, "nobody wins"


def _are_mixed(voice: Voice) -> bool:
    """Whether tonks come in more than one kind: high, low and all spreads."""
    return len({win.or_less for win in voice.game.deal_wins}) + bool(voice.game.spread_win) > 1


def _ranking(voice: Voice, tiers: Sequence[Sequence[DealWin]]) -> tuple[str, str]:
    """Which of two tonks is worth more: a case for each kind but the least."""

    def name(tier: Sequence[DealWin]) -> str:
        exact = [win for win in tier if not (win.or_less or win.all_spread)]
        totals = ([totals_phrase(exact)] if exact else []) + [band(win, voice.deal_wins) for win in tier if win.or_less]
        spreads = [f"all {voice.spread.nouns}" for win in tier if win.all_spread]
        return listing([f"a total of {total}" for total in totals] + spreads, "or")

    best, *lesser = map(name, reversed(tiers))
    lows = [win for win in voice.deal_wins if win.or_less]
    is_extra_low = len(lows) > 1 and list(tiers[-1]) == [min(lows, key=lambda win: win.total)]
    first = f"extra low ({totals_phrase(tiers[-1])})" if is_extra_low else best  # the row may name one limit only
    steps = [
        case(
            f"Two tonks{' of any kind' * _are_mixed(voice)} dealt, and just one is {first}?",
            "It wins, and the other loses like everyone else.",
        ),
        *(case(f"Neither is, and just one is {tier}?", "It wins.") for tier in lesser[:-1]),
    ]
    prices = {scoring_words(voice).dealt_pay([("", tier[0])]) for tier in tiers}
    if voice.holds(Topic.SCORING) and len(prices) == len(tiers):
        return "\n".join(steps), "the better-paid one wins"
    return "\n".join(steps), f"best is {best}; next is {'; then '.join(lesser)}"


def _better_totals_pay_more(tiers: Sequence[Sequence[DealWin]]) -> bool:
    merits = [[merit(DealtTonk(win=win, total=win.total)) for win in tier] for tier in tiers]
    return all(max(lesser) < min(better) for lesser, better in pairwise(merits))


def two_tonks(voice: Voice) -> Said | None:
    question = f"Two tonks dealt{', even of different kinds' * _are_mixed(voice)}?"
    if not voice.holds(Topic.TONK, Topic.LOW_TONK, Topic.ALL_SPREADS):  # so none of them can be named
        level, short = _when_level(voice, ["the better total wins"])
        full = case(question, f"The one that’s worth more wins. If they’re worth the same, {level}.")
        return Said(full, f"Two tonks worth the same: {short}")
    tiers = _tiers([*voice.deal_wins, *filter(None, [voice.game.spread_win])])
    if not tiers:
        return None
    if voice.rules.deal.tie == "best" and _better_totals_pay_more(tiers):  # so one rule covers both
        tiers = [[win for tier in tiers for win in tier]]
    level, short = _when_level(voice, _better_total(voice, tiers), [tier[0] for tier in tiers])
    if len(tiers) == 1:
        return Said(case(question, f"{cap(level)}."), f"Two tonks: {short}")
    ranking, order = _ranking(voice, tiers)
    others = case("Any other two tonks?", f"{cap(level)}.")
    return Said(f"{ranking}\n{others}", f"Two tonks: {order}; otherwise {short}")
