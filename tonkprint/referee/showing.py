"""The hands in a dispute, as they are given: `KS 4D`, a bare count, or either with a name, as in `Dee=9`."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from tonkprint.cards import Cards
from tonkprint.engine import grounds
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import count_of
from tonkprint.engine.match import hand_sizes_among, with_players_out
from tonkprint.errors import CardError
from tonkprint.referee.notation import read_hands
from tonkprint.rules.card_kinds import FEWEST_CARDS, FEWEST_PLAYERS, MOST_CARDS, MOST_PLAYERS
from tonkprint.rules.kinds import BadValue, quoted
from tonkprint.rules.model import Rules
from tonkprint.rules.names import read_name
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import counted, isolated, listing
from tonkprint.wording.setup import player_range
from tonkprint.wording.voice import card_names, seat_names

HandOrCount = str | int


class Shown(NamedTuple):
    name: str
    cards: Cards  # none if only the count was given
    points: int


def check_table_size(rules: Rules, players: int) -> None:
    is_any_table = rules.reworded([Topic.PLAYERS]) and FEWEST_PLAYERS <= players <= MOST_PLAYERS
    if players not in with_players_out(rules).table_sizes and not is_any_table:
        raise CardError(
            f"that makes {counted(players, 'player')}, but these rules seat {player_range(rules)}; "
            "give every player's hand, each in its own quotes"
        )


def hand_sizes(rules: Rules, players: int | None = None) -> Sequence[int]:
    """What may have been dealt."""
    if rules.reworded([Topic.CARDS_DEALT]):
        return range(FEWEST_CARDS, MOST_CARDS + 1)
    return hand_sizes_among(rules, players or 0) or rules.hand_sizes


def check_hand_size(cards: Cards, most: int) -> None:
    if len(cards) > most:
        raise CardError(
            f"“{card_names(cards)}” is {len(cards)} cards, but a hand holds at most {most}; "
            "give each hand in its own quotes"
        )


def split_names(hands: Sequence[HandOrCount], table_names: Sequence[str]) -> tuple[list[str], list[str]]:
    """Each hand's name and its text. Hands with no name take the table's names that are left, in order."""
    given: list[str] = []
    texts = []
    for hand in map(str, hands):
        name, equals, text = hand.rpartition("=")
        try:
            name = read_name(name) if equals else ""
        except BadValue as error:
            raise CardError(f"{quoted(hand)} needs a name before the =, as in Ray=9: {error}") from None
        if name and name.casefold() in map(str.casefold, given):
            raise CardError(f"{name} is given twice; give each player once")
        given.append(name)
        texts.append(text.strip())
    named = [name for name in given if name]
    free = [name for name in table_names if name.casefold() not in map(str.casefold, named)]
    spare = iter(seat_names([*named, *free], len(given))[len(named) :])
    return [isolated(name) or next(spare, "") for name in given], texts


def read_dealt(game: Game, hands: Sequence[str], table_names: Sequence[str]) -> list[Shown]:
    """One whole hand, or everyone's, each with its total on the deal."""
    names, texts = split_names(hands, table_names)
    rules, dealt = game.rules, read_hands(game, texts)
    if len(dealt) != 1:
        check_table_size(rules, len(dealt))
    sizes = hand_sizes(rules, len(dealt))
    for cards in dealt:
        if len(cards) not in sizes:
            raise CardError(
                f"“{card_names(cards)}” is {counted(len(cards), 'card')}, but {listing(sizes, 'or')} are dealt; "
                "give each whole hand in its own quotes"
            )
    return [Shown(name, cards, game.deal_total(cards)) for name, cards in zip(names, dealt, strict=True)]


def check_count(game: Game, count: int) -> None:
    is_known = not game.rules.reworded((*grounds.WHOLE_HANDS, Topic.CARD_VALUES, Topic.SPREADS_IN_HAND))
    if is_known and count not in game.possible_counts:
        nearest = min(game.possible_counts, key=lambda possible: abs(possible - count))
        raise CardError(f"no hand counts {count:,} under these rules (the nearest is {nearest}); check the count")


def typed_count(text: str) -> int | None:
    """None for anything but a bare number, which may then be cards."""
    return int(text) if re.fullmatch(r"\d{1,9}", text) else None


def read_showing(
    game: Game, hands: Sequence[HandOrCount], table_names: Sequence[str], emptied: Collection[int] = ()
) -> list[Shown]:
    """Everyone's hand at the end. The seats in `emptied` may have no cards."""
    names, texts = split_names(hands, table_names)
    counts = [typed_count(text) for text in texts]
    held = read_hands(game, (text if count is None else "" for text, count in zip(texts, counts, strict=True)))
    check_table_size(game.rules, len(hands))
    shown = []
    for seat, (name, cards, count) in enumerate(zip(names, held, counts, strict=True)):
        check_hand_size(cards, max(hand_sizes(game.rules)))
        if count is None and not cards and seat not in emptied:
            raise CardError(f"{name}’s hand has no cards; give the cards, or the count as a number")
        if count is not None and (count or seat not in emptied):
            check_count(game, count)
        shown.append(Shown(name, cards, count_of(game, cards) if count is None else count))
    return shown
