"""From a script's text to a position and moves, refusing what no table could show."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tonkprint.cards import Cards, without
from tonkprint.engine.game import Game
from tonkprint.engine.match import hand_sizes_among
from tonkprint.engine.replay import Move
from tonkprint.engine.spreads import SMALLEST_SPREAD, Spread
from tonkprint.engine.state import Position, shuffled
from tonkprint.errors import CardError, FileError, KeyPath, Place, Problem
from tonkprint.referee.moves import read_moves
from tonkprint.referee.notation import read_cards, read_tabled, surplus
from tonkprint.referee.script import Script
from tonkprint.referee.unnamed_cards import UnnamedCards
from tonkprint.wording.grammar import counted, listing
from tonkprint.wording.setup import player_range
from tonkprint.wording.voice import Voice

Locate = Callable[[KeyPath], Place]


class Impossible(Exception):
    def __init__(self, path: KeyPath, reason: str) -> None:
        super().__init__(reason)
        self.path = path


class Written(NamedTuple):
    hands: list[Cards]
    table: list[tuple[int, Cards]]
    upcard: Cards
    stock: Cards
    moves: list[tuple[int, Move]]  # each with the number of its line in the list


def read_script(game: Game, script: Script, locate: Locate) -> Written:
    """Raises `FileError` with every card and move that cannot be read."""
    problems: list[Problem] = []
    named: list[int] = []
    seats = [name.casefold() for name in script.names]

    def complain(path: KeyPath, message: str) -> None:
        problems.extend(Problem(locate(path), str(path[0]), line) for line in message.splitlines())

    def cards(text: str, *path: str | int) -> Cards:
        try:
            read = read_cards(text)
        except CardError as error:
            complain(path, str(error))
            return ()
        named.extend(read)
        complain(path, "\n".join(why for card, why in surplus(game, named).items() if card in read))
        return read

    if not script.hands:
        complain(("hands",), "is missing; list each player's cards, as in `West: 7H 7D 7C 5S 2S`")
        raise FileError(problems)
    written = Written([cards(text, "hands", name) for name, text in script.hands], [], (), (), [])
    for name, spreads in script.table:
        if name.casefold() not in seats:
            complain(("table", name), f"{name} has no hand; write {listing(script.names, 'or')}")
            continue
        written.table.extend((seats.index(name.casefold()), cards(text, "table", name)) for text in spreads)
    written = written._replace(upcard=cards(script.upcard, "upcard"), stock=cards(script.stock, "stock"))
    for index, line in enumerate(script.moves):
        try:
            written.moves.extend((index + 1, move) for move in read_moves(line, script.names, game.rules.words))
        except CardError as error:
            complain(("moves", index), str(error))
    if problems:
        raise FileError(problems)
    return written


def _table(voice: Voice, script: Script, written: Written) -> list[tuple[int, Spread]]:
    table = []
    for owner, cards in written.table:
        try:
            table.append((owner, read_tabled(voice, cards)))
        except CardError as error:
            raise Impossible(("table", script.names[owner]), str(error)) from None
    return table


def _checked_hand_size(voice: Voice, script: Script, written: Written) -> int:
    rules, players = voice.rules, len(written.hands)
    if not (sizes := hand_sizes_among(rules, players)):
        raise Impossible(("hands",), f"it has {counted(players, 'player')}, but these rules seat {player_range(rules)}")
    shown = sum(map(len, written.hands)) + sum(len(cards) for _, cards in written.table)
    shedding = rules.no_stock.plays_from_hand and script.stock_left == 0
    size = sizes[-1] if shedding else min(sizes, key=lambda size: abs(players * size - shown))
    if shown > players * size or (shown < players * size and not shedding):
        raise Impossible(
            ("hands",),
            f"the hands and the table hold {shown} cards, but {players} players were dealt {size} each, "
            f"which makes {players * size}; a card that has left a hand for good belongs under `table`",
        )
    for seat, (name, cards) in enumerate(zip(script.names, written.hands, strict=True)):
        laid = sum(owner == seat for owner, _ in written.table)
        most = size - SMALLEST_SPREAD * laid
        if not cards:
            raise Impossible(("hands", name), f"{name} has no cards, so the hand would already be over")
        if len(cards) > most:
            spreads = f" and has laid {counted(laid, voice.spread.noun)}" if laid else ""
            raise Impossible(("hands", name), f"{name} was dealt {size}{spreads}, so cannot hold {len(cards)} cards")
    return size


def lay_out(voice: Voice, script: Script, written: Written) -> tuple[Position, UnnamedCards]:
    """Raises `Impossible`. Cards that the script does not name go under the stock, then under the top discard."""
    game, table = voice.game, _table(voice, script, written)
    size = _checked_hand_size(voice, script, written)
    if table and game.concealed:
        raise Impossible(("table",), f"nothing is laid before {voice.drop.a} under these rules")
    at_deal = not table and len(written.upcard) < 2 and all(len(cards) == size for cards in written.hands)
    named = [card for cards in (*written.hands, *(cards for _, cards in written.table)) for card in cards]
    rest = shuffled(without(game.deck, [*named, *written.upcard, *written.stock]), Random(0))
    # Cards that a move mentions go to the bottom, so that no draw turns one up by luck.
    mentioned = {card for _, move in written.moves for card in move.cards}
    rest.sort(key=lambda card: card not in mentioned)
    turned = game.rules.deal.upcard or not at_deal
    if written.upcard and not turned and script.stock_left is None:
        raise Impossible(("upcard",), "no card is turned up after the deal under these rules; delete `upcard`")
    open_discards = int(turned) if at_deal else game.open_discards
    most = len(written.stock) + max(len(rest) - max(open_discards - len(written.upcard), 0), 0)
    left = most if script.stock_left is None else script.stock_left
    if not len(written.stock) <= left <= most:
        raise Impossible(("stock_left",), f"the stock can hold from {len(written.stock)} to {most} cards, not {left}")
    beneath = left - len(written.stock)
    buried = len(rest) - beneath
    stock, pile = (*rest[:beneath], *written.stock[::-1]), (*rest[beneath:], *written.upcard[::-1])
    return Position(tuple(written.hands), stock, pile, tuple(table), at_deal), UnnamedCards(beneath, buried, len(stock))
