"""Positions for the table of claims. Each gives the engine's ruling under some rules, in a few words.

Players are A, B, C in turn order, and hands are set apart by |. An ending reads `caught B: -3 4 -1`.
"""

from random import Random

from tests.helpers import Table, cards, dropped, stock_gone
from tonkprint.engine.actions import IllegalAction
from tonkprint.engine.game import game_of
from tonkprint.engine.laydown import count_of
from tonkprint.engine.match import Match, cut
from tonkprint.engine.scoring import settle
from tonkprint.engine.spreads import Spread, read_spread
from tonkprint.engine.state import deal
from tonkprint.referee.checks import Referee

SEATS = "ABCDEFGH"


def _letters(seats):
    return "".join(SEATS[seat] for seat in seats)


def _told(rules, outcome):
    scores = " ".join(map(str, settle(rules, outcome).scores))
    return f"{outcome.ending} {_letters(outcome.winners)}".strip() + f": {scores}"


def play(hands, moves="", table="", **piles):
    """Moves such as `A take; A hit 8H; A discard KS; B idle`. `@1` means the second spread, or discard.

    The ruling is the reason why the last move is refused, or the ending, or `ok`.
    """
    spreads = [(SEATS.index(spread.strip()[0]), spread.strip()[2:]) for spread in table.split("|") if spread]

    def ruling(rules):
        played, listed = Table(rules, *hands.split("|"), table=spreads, **piles), moves.split(";") if moves else []
        for number, move in enumerate(listed, 1):
            move, _, target = move.partition("@")
            seat, verb, *named = move.split()
            try:
                if verb == "idle":
                    played.idle(SEATS.index(seat))
                else:
                    played.do(SEATS.index(seat), verb, " ".join(named), int(target or 0))
            except IllegalAction as illegal:
                return illegal.refusal.reason if number == len(listed) else f"move {number}: {illegal.refusal.reason}"
        return _told(rules, played.hand.outcome) if played.hand.outcome else "ok"

    return ruling


def dealt(hands):
    return play(hands, fresh=True)


def drop(*counts):
    """A drops."""
    return lambda rules: _told(rules, dropped(game_of(rules), counts))


def no_stock(*counts):
    return lambda rules: _told(rules, stock_gone(game_of(rules), counts))


def laid(text):
    def ruling(rules):
        read = read_spread(game_of(rules), cards(text))
        return read.kind if isinstance(read, Spread) else read.reason

    return ruling


def count(text):
    return lambda rules: count_of(game_of(rules), cards(text))


def piles(players):
    """After the deal: the cards in a hand, in the stock, and turned up."""

    def ruling(rules):
        if players not in rules.table_sizes:
            return "no seat"
        position = deal(game_of(rules), players, Random(0))
        return len(position.hands[0]), len(position.stock), len(position.pile)

    return ruling


def _match(rules, hands):
    played = Match(game_of(rules), len(hands[0]))
    for counts in hands:
        played.record(stock_gone(played.game, tuple(counts[player] for player in played.seating)))
    return played


def match(*hands):
    """Each hand is everyone's count when the stock runs out. The ruling is who has won, or who is still in."""

    def ruling(rules):
        played = _match(rules, hands)
        return f"{_letters(played.winners)} won" if played.winners else f"{_letters(played.playing)} play on"

    return ruling


def totals(*hands):
    return lambda rules: tuple(_match(rules, hands).totals)


def next_up(*hands):
    """Who deals after these hands, and who plays first. The last player dealt the first."""
    return lambda rules: _letters(_match(rules, hands).seating[index] for index in (-1, 0))


def first_deal(text):
    """Who may deal, after cutting these cards."""
    return lambda rules: _letters(cut(game_of(rules), cards(text)))


def refereed(question, *arguments, line):
    """One line of the referee's answer."""
    return lambda rules: str(getattr(Referee(rules), question)(*arguments)).splitlines()[line]
