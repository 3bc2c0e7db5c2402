"""Playing a list of moves through the engine. Every example that is printed has been through here."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple, cast

from tonkprint.cards import Card, Cards, without
from tonkprint.engine.actions import STOP, Action, End, IllegalAction, Refusal, Verb
from tonkprint.engine.endings import Counts, Outcome
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import refusal
from tonkprint.engine.scoring import Settlement, settle
from tonkprint.engine.spreads import order_hits
from tonkprint.engine.state import LaidSpreads, Position

# A claim changes nothing: the replay only checks that it is true.
MoveVerb = Verb | Literal["claim_out", "claim_tonk", "claim_tonk_out"]


class Move(NamedTuple):
    """An action told by its cards, so that it means the same under any rules."""

    seat: int
    verb: MoveVerb
    cards: Cards = ()
    on: Cards = ()  # for a hit or a slap, the spread
    end: End | None = None
    depth: int | None = None  # for a take, how many discards lie above the card, if that was said


class Step(NamedTuple):
    """A move, and how things stood after it."""

    move: Move  # with the card filled in, for a draw or a take
    held: Cards  # the mover's hand
    table: LaidSpreads
    waits: tuple[int, ...]  # each seat's own turns still to be played without a drop
    target: int | None = None  # the spread that was laid or hit
    unnamed: bool = False  # the card was picked up without the script saying what it is


@dataclass(frozen=True)
class Replay:
    game: Game
    position: Position
    steps: tuple[Step, ...]
    hands: tuple[Cards, ...]  # as they end
    counts: Counts
    outcome: Outcome | None
    refused: tuple[Move, Refusal] | None  # the move after the last step, if it was illegal

    @property
    def settlement(self) -> Settlement | None:
        return settle(self.game.rules, self.outcome) if self.outcome else None

    def table_before(self, step: int) -> LaidSpreads:
        return self.steps[step - 1].table if step else self.position.table

    def wait_began(self, seat: int) -> int:
        """The step that started the latest unbroken wait of this seat."""
        waits = [0, *(step.waits[seat] for step in self.steps)]
        return max(step for step in range(len(self.steps)) if waits[step + 1] and not waits[step])

    def hands_before(self, step: int) -> list[Cards]:
        latest = {earlier.move.seat: earlier.held for earlier in self.steps[:step]}
        return [latest.get(seat, cards) for seat, cards in enumerate(self.position.hands)]


def moves_of(hand: Hand) -> list[Move]:
    """A played hand as a script."""
    again, moves = Hand(hand.game, hand.position), []
    for seat, action in hand.log:
        if action.verb != "stop":
            on = again.table[action.target].cards if action.verb in ("hit", "slap") else ()
            depth = action.target if action.verb == "take" else None
            moves.append(Move(seat, action.verb, action.cards, on, action.end, depth))
        again.play(seat, action)
    return moves


def turns_of(played: Replay) -> list[range]:
    """The steps, in stretches by one player."""
    seats = [step.move.seat for step in played.steps]
    starts = [index for index, seat in enumerate(seats) if index == 0 or seat != seats[index - 1]]
    return [range(*ends) for ends in pairwise([*starts, len(seats)])]


def start_of_turn(played: Replay, step: int) -> int:
    return max((turn.start for turn in turns_of(played) if turn.start <= step), default=0)


class Unnamed:
    """How many cards at the bottom of the stock and of the discards have no fixed place, so a move may name them."""

    def __init__(self, stock: int = 0, pile: int = 0) -> None:
        self.stock, self.pile = stock, pile

    def bring_up(self, hand: Hand, card: Card, source: list[Card], index: int) -> None:
        for cards, depth in ((hand.stock, self.stock), (hand.pile, self.pile)):
            if card in cards[:depth]:
                place = cards.index(card)
                cards[place], source[index] = source[index], card
                return

    def follow(self, hand: Hand, *, reshuffled: bool) -> None:
        self.stock = len(hand.stock) if reshuffled else min(self.stock, len(hand.stock))
        self.pile = 0 if reshuffled else min(self.pile, len(hand.pile))


def replay(game: Game, position: Position, moves: Iterable[Move], unnamed: Unnamed | None = None) -> Replay:
    """Stops at the first illegal move. A chance that the moves pass over in silence is let go."""
    hand, steps, refused = Hand(game, position), [], None
    unnamed = unnamed or Unnamed()
    stock_before = len(position.stock)
    for move in moves:
        unnamed.follow(hand, reshuffled=len(hand.stock) > stock_before)
        stock_before = len(hand.stock)
        while (hand.phase == "last_call" and move.verb not in ("drop", "stop")) or (
            hand.phase == "hits_only" and (move.seat in hand.last_turns or move.verb.startswith("claim"))
        ):
            hand.play(hand.turn, STOP)
        try:
            steps.append(_play(hand, move, unnamed))
        except IllegalAction as illegal:
            refused = (move, illegal.refusal)
            break
    while hand.phase in ("last_call", "hits_only") and not refused:
        hand.play(hand.turn, STOP)
    return Replay(game, position, tuple(steps), tuple(map(tuple, hand.hands)), hand.counts(), hand.outcome, refused)


def _step(hand: Hand, move: Move, target: int | None = None, *, unnamed: bool = False) -> Step:
    table = tuple(zip(hand.owners, hand.table, strict=True))
    return Step(move, tuple(hand.hands[move.seat]), table, hand.waits(), target, unnamed)


def _play(hand: Hand, move: Move, unnamed: Unnamed) -> Step:
    seat = move.seat
    match move.verb:
        case "draw" | "take" | "eat":
            return _pick_up(hand, move, unnamed)
        case "slap":
            top = tuple(hand.pile[-1:])
            if move.cards and move.cards != top and hand.fresh_discard:
                raise IllegalAction(Refusal("other_card", top))
            return _step(hand, move._replace(cards=top), _hit(hand, move))
        case "spread" if seat == hand.dropper and hand.game.concealed:
            laid = [target for target, spread in enumerate(hand.table) if sorted(spread.cards) == sorted(move.cards)]
            if not laid:  # the drop has laid the dropper's spreads already, so a script can only name one
                raise IllegalAction(Refusal("no_such_spread", move.cards))
            return _step(hand, move, laid[0])
        case "hit":
            return _step(hand, move, _hit(hand, move))
        case "claim_out" | "claim_tonk" | "claim_tonk_out":
            _check_claim(hand, move)
        case verb:
            hand.play(seat, Action(verb, move.cards))
    return _step(hand, move, len(hand.table) - 1 if move.verb == "spread" else None)


def _depth(hand: Hand, move: Move, unnamed: Unnamed) -> int:
    """Which discard a take is after: the one that it says, or the one that it names, or else the top one."""
    if move.verb != "take" or move.depth is not None:
        return move.depth or 0
    from_the_top = hand.pile[unnamed.pile :][::-1]
    if move.cards and move.cards[0] in from_the_top:
        return from_the_top.index(move.cards[0])
    open_but_unnamed = move.cards and len(from_the_top) < min(hand.game.open_discards, len(hand.pile))
    return len(from_the_top) if open_but_unnamed else 0


def _pick_up(hand: Hand, move: Move, unnamed: Unnamed) -> Step:
    source, loose = (hand.stock, unnamed.stock) if move.verb == "draw" else (hand.pile, unnamed.pile)
    depth = _depth(hand, move, unnamed)
    action, index = Action(cast(Verb, move.verb), target=depth), len(source) - 1 - depth
    unknown = 0 <= index < loose
    if unknown and move.cards:
        unnamed.bring_up(hand, move.cards[0], source, index)
    if refused := refusal(hand, move.seat, action):
        raise IllegalAction(refused)
    there = (source[index],) if index >= 0 else ()
    if move.cards and move.cards != there:
        wrong = Refusal("card_is_elsewhere", move.cards) if unknown else Refusal("other_card", there)
        raise IllegalAction(wrong if there else Refusal("stock_is_gone"))
    hand.play(move.seat, action)
    if unknown and source is hand.pile:
        unnamed.pile -= 1
    return _step(hand, move._replace(cards=there), unnamed=unknown and not move.cards)


def _hit(hand: Hand, move: Move) -> int:
    """A spread may be named as it was first laid. Of two alike, the one that can be hit is meant."""
    named = [target for target, spread in enumerate(hand.table) if not without(move.on, spread.cards)]
    refused = Refusal("hand_is_over") if hand.outcome else Refusal("no_such_spread", move.on)
    if move.verb == "slap" and not named:
        refused = refusal(hand, move.seat, Action("slap", target=-1)) or refused
        refused = refused._replace(cards=move.on)
    for target in sorted(named, key=lambda target: len(hand.table[target].cards)):
        order = order_hits(hand.game, hand.table[target], move.cards, move.end)
        order.sort(key=lambda hit: hand.game.taken_discard == "must_table" and hit[0] != hand.taken)
        hits = [Action("hit", (card,), target, end) for card, end in order]
        hits = [Action("slap", (), target, move.end)] if move.verb == "slap" else hits
        try:
            for attempt in (hand.fork(), hand):  # all of the cards, or none
                for hit in hits:
                    attempt.play(move.seat, hit)
        except IllegalAction as illegal:
            refused = illegal.refusal
        else:
            return target
    raise IllegalAction(refused)


def _check_claim(hand: Hand, move: Move) -> None:
    endings = {"claim_out": ("out", "tonk_out"), "claim_tonk": ("tonk_out", "deal_win")}.get(move.verb, ("tonk_out",))
    if hand.outcome and hand.outcome.ending in endings and move.seat in hand.outcome.winners:
        return
    left = tuple(hand.hands[move.seat])
    raise IllegalAction(Refusal("not_out", left) if left else Refusal("other_ending"))
