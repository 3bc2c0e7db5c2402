"""Playing a list of moves through the engine. Every example that is printed has been through here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple, cast

from tonkprint.cards import Cards, without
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

    def moves_tried(self, start: int = 0) -> list[Move]:
        """From this step on, with the one that was refused."""
        return [step.move for step in self.steps[start:]] + ([self.refused[0]] if self.refused else [])

    def table_before(self, step: int) -> LaidSpreads:
        return self.steps[step - 1].table if step else self.position.table

    def wait_began(self, seat: int) -> int:
        """The step that started the latest unbroken wait of this seat. One from the deal starts with the first."""
        waits = [0, *(step.waits[seat] for step in self.steps)]
        return max((step for step in range(len(self.steps)) if waits[step + 1] and not waits[step]), default=0)

    def waits_before(self, step: int) -> tuple[int, ...]:
        return self.steps[step - 1].waits if step else Hand(self.game, self.position).waits()

    def starts_a_wait(self, step: int) -> bool:
        return any(now > before for now, before in zip(self.steps[step].waits, self.waits_before(step), strict=True))

    def without_side_bet(self) -> "Replay":
        """For an example that is about something else."""
        return replace(self, outcome=self.outcome and self.outcome.without_side_bet())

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


def replay(
    game: Game, position: Position, moves: Iterable[Move], arrange: Callable[[Hand, Move], Move] | None = None
) -> Replay:
    """Stops at the first illegal move. A chance that the moves pass over in silence is let go.

    `arrange` sees each move first, and may stack the piles for it.
    """
    hand, steps, refused = Hand(game, position), [], None
    for move in moves:
        while (hand.phase == "last_call" and move.verb not in ("drop", "stop")) or (
            hand.phase == "hits_only" and (move.seat in hand.last_turns or move.verb.startswith("claim"))
        ):
            hand.play(hand.turn, STOP)
        try:
            steps.append(_play(hand, arrange(hand, move) if arrange else move))
        except IllegalAction as illegal:
            refused = (move, illegal.refusal)
            break
    while hand.phase in ("last_call", "hits_only") and not refused:
        hand.play(hand.turn, STOP)
    return Replay(game, position, tuple(steps), tuple(map(tuple, hand.hands)), hand.counts(), hand.outcome, refused)


def _step(hand: Hand, move: Move, target: int | None = None) -> Step:
    return Step(move, tuple(hand.hands[move.seat]), hand.laid_spreads(), hand.waits(), target)


def _play(hand: Hand, move: Move) -> Step:
    seat = move.seat
    match move.verb:
        case "draw" | "take" | "eat":
            return _pick_up(hand, move)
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


def _pick_up(hand: Hand, move: Move) -> Step:
    action = Action(cast(Verb, move.verb), target=move.depth or 0)
    if refused := refusal(hand, move.seat, action):
        raise IllegalAction(refused)
    there = hand.picked_up_by(action)
    if move.cards and move.cards != there:
        raise IllegalAction(Refusal("other_card", there) if there else Refusal("stock_is_gone"))
    hand.play(move.seat, action)
    return _step(hand, move._replace(cards=there))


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
