"""The rules up to the first turn: players, deck, values, the deal and its wins."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tonkprint.cards import ACE, JOKER, RANK_CODES, RANK_NAMES, make_card
from tonkprint.engine.game import DealWin, Game
from tonkprint.rules.model import Rules
from tonkprint.wording.grammar import article, bold, counted, listing, sentence
from tonkprint.wording.statement import Statement
from tonkprint.wording.voice import Voice, rank_plurals


def player_range(rules: Rules, between: str = " to ") -> str:
    return between.join(map(str, dict.fromkeys(rules.players)))


def deck_phrase(game: Game) -> str:
    deck = game.rules.deck
    packs = "one pack" if deck.packs == 1 else "two packs"
    jokers = f" plus {counted(deck.jokers, 'joker')}" if deck.jokers else ""
    removed = f" without the {rank_plurals(deck.without)}" if deck.without else ""
    return f"{packs}{removed}{',' * bool(removed and jokers)}{jokers}"


def sizes_by_table(rules: Rules) -> str:
    """As in `9 for 2 players, 7 for 3 or 4 players`."""
    groups = [(size, listing(tables, "or")) for size, tables in groupby(rules.table_sizes, rules.hand_size)]
    return ", ".join(f"{size} for {tables} players" for size, tables in groups)


def deck_ranks(game: Game) -> list[int]:
    return [*game.ranks, *[JOKER] * (JOKER in game.deck)]


def special_values(game: Game) -> dict[int, list[int]]:
    """The ranks whose value is not printed on their face, by value."""
    groups: dict[int, list[int]] = {}
    for rank in deck_ranks(game):
        value = game.value[make_card(rank, 0)]
        if not (ACE < rank <= 10 and value == rank):
            groups.setdefault(value, []).append(rank)
    return groups


def has_face_values(game: Game) -> bool:
    return sum(map(len, special_values(game).values())) < len(deck_ranks(game))


def value_table(game: Game) -> str:
    """As in `A = 1 · J Q K = 10`, with spaces that keep each part on one line."""
    parts = [(*(RANK_CODES[rank] for rank in ranks), "=", str(value)) for value, ranks in special_values(game).items()]
    return " · ".join("\u00a0".join(part) if len(part) < 7 else " ".join(part) for part in parts)


def deal_values(game: Game) -> dict[int, int]:
    """The ranks that count otherwise in the deal check."""
    cards = {rank: make_card(rank, 0) for rank in deck_ranks(game)} if game.deal_wins else {}
    return {rank: game.deal_value[card] for rank, card in cards.items() if game.deal_value[card] != game.value[card]}


def totals_phrase(wins: Sequence[DealWin]) -> str:
    exact = [win.total for win in wins if not win.or_less]
    low = [win.total for win in wins if win.or_less]
    parts = [listing(exact, "or")] if exact else []
    return ", or ".join([*parts, f"{max(low)} or less"] if low else parts)


def deal_tiers(game: Game) -> list[tuple[int, str]]:
    """Each multiple with the totals that earn it, the best first. Totals that a better win covers are left out."""
    live = [win for win in game.deal_wins if (best := game.deal_win(win.total)) and best.multiple == win.multiple]
    multiples = sorted({win.multiple for win in live}, reverse=True)
    return [(multiple, totals_phrase([win for win in live if win.multiple == multiple])) for multiple in multiples]


def equipment(voice: Voice) -> Iterator[Statement]:
    rules, game = voice.rules, voice.game
    yield Statement("Players", f"{bold(player_range(rules) + ' players')}, each for themselves.")
    yield Statement("Deck", f"Use {deck_phrase(game)}: {bold(f'{len(game.deck)} cards')}.")
    if len(rules.hand_sizes) == 1:
        yield Statement("Cards dealt", f"Deal {bold(f'{rules.hand_sizes[0]} cards')} each.")
    else:
        yield Statement("Cards dealt", f"Cards dealt to each player: {bold(sizes_by_table(rules))}.")
    values = [f"{rank_plurals(ranks)} count {bold(value)}" for value, ranks in special_values(game).items()]
    rest = ["the rest count their face value" if values else "cards count their face value"] * has_face_values(game)
    yield Statement("Card values", sentence("; ".join(values + rest)))


def dealing(voice: Voice) -> Iterator[Statement]:
    deal = voice.rules.deal
    yield Statement(
        "Order of play", "Cut for the first deal: high card deals. Deal and play go clockwise, from the dealer’s left."
    )
    if deal.upcard:
        yield Statement(
            "First discard", f"The undealt cards are the {bold('stock')}; turn one card up to start the discards."
        )
    else:
        yield Statement(
            "First discard",
            f"The undealt cards are the {bold('stock')}. No card is turned up: the first player {voice.draw.does}.",
        )
    if deal.next_dealer == "left":
        yield Statement("Next dealer", "The deal passes left after every hand.")
    else:
        yield Statement("Next dealer", "The winner deals next; with no single winner, the deal passes left.")


def deal_wins(voice: Voice) -> Iterator[Statement]:
    game = voice.game
    exact = [win for win in game.deal_wins if not win.or_less]
    low = [win for win in game.deal_wins if win.or_less]
    show = "wins at once: say “Tonk!” and show it before play starts."
    if exact:
        yield Statement("Winning on the deal", f"A dealt hand worth exactly {bold(totals_phrase(exact))} {show}")
    else:
        none = "No high total wins on the deal." if low else "No hand wins on the deal."
        yield Statement("Winning on the deal", none, printed=False)
    if low:
        wins = "wins at once too." if exact else show
        yield Statement("A low hand on the deal", f"A dealt hand worth {bold(totals_phrase(low))} {wins}")
    else:
        yield Statement("A low hand on the deal", "A low hand wins nothing on the deal.", printed=False)
    if not game.deal_wins:
        return
    if odd := deal_values(game):
        values = listing(f"{article(RANK_NAMES[rank])} counts {bold(value)}" for rank, value in odd.items())
        yield Statement("Values on the deal", f"In the deal check only, {values}.")
    else:
        yield Statement("Values on the deal", "In the deal check, cards count as they do in play.", printed=False)
    yield Statement("Two winning deals", _tied_deals(voice))


def _tied_deals(voice: Voice) -> str:
    result = {
        "wash": "nobody wins: throw the hand in",
        "first_to_show": "the first to show it wins",
        "all_win": "they all win",
    }[voice.rules.deal.tie]
    tiers = [totals for _, totals in deal_tiers(voice.game)]
    if len(tiers) == 1:
        return f"If two or more players have a winning hand, {result}."
    groups = ", then ".join(f"“{totals}”" for totals in tiers)
    return f"Winning hands rank in {len(tiers)} groups: first {groups}. If the best two are in one group, {result}."
