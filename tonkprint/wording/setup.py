"""The rules up to the deal: players, deck, values and dealers."""

from collections.abc import Iterable
from itertools import groupby

from tonkprint.cards import ACE, RANK_CODES, make_card
from tonkprint.engine.game import Game
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import bold, cap, counted, listing, spelled
from tonkprint.wording.statement import Said, case
from tonkprint.wording.voice import Voice, rank_plurals


def player_range(rules: Rules, between: str = " to ") -> str:
    return between.join(map(str, dict.fromkeys(rules.players)))


def players(voice: Voice) -> Said:
    rules = voice.rules
    return Said(
        f"The game is for {bold(player_range(rules))} players, with no teams.",
        f"{bold(player_range(rules, '–'))} players",
    )


def deck(voice: Voice) -> Said:
    made_of = voice.rules.deck
    decks = "one deck" if made_of.packs == 1 else "two decks"
    full, short = [f"Use {decks}."], [cap(decks)]
    if made_of.without:
        full.append(f"Take out the {rank_plurals(made_of.without)}.")
        short.append(f"no {rank_plurals(made_of.without, 'or')}")
    if made_of.jokers:
        full.append(f"Add {counted(made_of.jokers, 'joker')}.")
        short.append(counted(made_of.jokers, "joker"))
    return Said(" ".join((*full, f"That’s {len(voice.game.deck)} cards.")), ", ".join(short))


def _by_value(game: Game, ranks: Iterable[int]) -> dict[int, list[int]]:
    groups: dict[int, list[int]] = {}
    for rank in ranks:
        groups.setdefault(game.value[make_card(rank, 0)], []).append(rank)
    return groups


def card_values(voice: Voice) -> Said:
    game = voice.game
    special = [rank for rank in game.deck_ranks if not (ACE < rank <= 10 and game.value[make_card(rank, 0)] == rank)]
    wild = [rank for rank in game.deck_ranks if rank in voice.rules.wild.cards and voice.holds(Topic.WILD_CARDS)]
    full = [f"{cap(rank_plurals(ranks))} count {bold(value)}." for value, ranks in _by_value(game, special).items()]
    short = [
        "\u00a0".join((*label, *(RANK_CODES[rank] for rank in ranks), "=", bold(value)))
        for label, listed in (((), [rank for rank in special if rank not in wild]), (("wild",), wild))
        for value, ranks in _by_value(game, listed).items()
    ]
    if len(special) < len(game.deck_ranks):
        full.append("The rest count their number." if special else "Every card counts its number.")
    if len({*special, *wild}) < len(game.deck_ranks):
        short.append("others as shown" if short else "Cards count as shown")
    return Said(" ".join(full), ", ".join(short))


def first_dealer(voice: Voice) -> Said:
    answer, short = {
        "high_card": ("High card, ace low.", "High card deals first"),
        "low_card": ("Low card, ace low.", "Low card deals first"),
        "anyone": ("Anyone you like.", "Anyone deals first"),
    }[voice.rules.deal.first_dealer]
    return Said(case("Who deals first?", answer), short)


def next_dealer(voice: Voice) -> Said:
    answer, short = {
        "left": ("The deal passes left.", "The deal passes left"),
        "winner": ("The winner. With no single winner, the deal passes left.", "A lone winner deals next"),
        "winner_plays_first": (
            "The player on the winner’s right. With no single winner, the deal passes left.",
            "A lone winner plays first next hand",
        ),
    }[voice.rules.deal.next_dealer]
    return Said(case("Who deals next?", answer), short)


def cards_dealt(voice: Voice) -> Said:
    rules = voice.rules
    (size, tables), *others = (
        (size, listing(map(spelled, tables), "or")) for size, tables in groupby(rules.table_sizes, rules.hand_size)
    )
    cards = bold(f"{size} cards")
    if not others:
        return Said(f"Deal {cards} each, one at a time.", f"{cards} each")
    rest = ", ".join(f"{bold(size)}\u00a0with {tables}" for size, tables in others)
    return Said(f"Deal {cards} each with {tables} players, {rest}.", f"{cards} each with {tables} players, {rest}")


def the_stock(voice: Voice) -> str:
    return f"The face-down pile is the {bold('stock')}."


def first_discard(voice: Voice) -> Said:
    stock = f"Put the rest face down: that’s the {bold('stock')}."
    if voice.rules.deal.upcard:
        return Said(f"{stock} Turn one card up beside it to start the {bold('discards')}.", "One card turned up")
    return Said(f"{stock} Don’t turn a card up: the first player has to {voice.draw}.", "No card turned up")


def order_of_play(voice: Voice) -> Said:
    return Said("Play goes clockwise, starting on the dealer’s left.", "Clockwise, from the dealer’s left")


def words(voice: Voice) -> Said:
    terms = [word for _, word in voice.rules.words]
    return Said(f"We say {listing(f'“{term}”' for term in terms)}.", ", ".join(terms), quiet=True)


def misdeal(voice: Voice) -> Said:
    question = "Someone is dealt the wrong number of cards?"
    return Said(case(question, "The same dealer deals again."), "Misdeal: deal again", quiet=True)


def exposed_card(voice: Voice) -> Said:
    question = "A card shows during the deal?"
    return Said(case(question, "The same dealer deals again."), "A dealt card shows: deal again", quiet=True)
