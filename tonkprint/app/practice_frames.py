"""The practice table as the screen draws it, one move at a time. It is all read from what the seat can see."""

from collections.abc import Iterable
from itertools import takewhile
from typing import TypedDict

from tonkprint.cards import Card, card_code
from tonkprint.engine.sight import SeenMove, Sight, seen_by
from tonkprint.engine.spreads import Spread
from tonkprint.practice.bearing import Beat, brought_up_by
from tonkprint.practice.playing import PracticeHand
from tonkprint.practice.telling import tell_beat
from tonkprint.rules.topics import Topic
from tonkprint.wording import practice as words
from tonkprint.wording.voice import Voice, card_name, spoken, stood_for


class SeenCard(TypedDict):
    code: str
    face: str
    spoken: str
    stands_for: str
    tag: str  # for a wild in the hand
    is_new: bool


class SeenSpread(TypedDict):
    whose: str
    cards: list[SeenCard]


class Opponent(TypedDict):
    name: str
    cards: int
    holding: str
    did: str
    wait: str
    is_moving: bool


class Frame(TypedDict):
    said: str
    opponents: list[Opponent]  # clockwise, from the left
    spreads: list[SeenSpread]
    stock: int
    stock_left: str
    discards: list[SeenCard]  # those that are open, the top one last
    hand: list[SeenCard]
    count: str
    wait: str
    topics: list[Topic]  # that have just come to matter


def seen_cards(cards: Iterable[Card], new: Iterable[Card] = ()) -> list[SeenCard]:
    fresh, seen = list(new), []
    for card in cards:
        is_new = card in fresh
        seen.append(
            SeenCard(
                code=card_code(card), face=card_name(card), spoken=spoken(card), stands_for="", tag="", is_new=is_new
            )
        )
        if is_new:
            fresh.remove(card)
    return seen


def _spread_cards(spread: Spread, new: Iterable[Card]) -> list[SeenCard]:
    cards = seen_cards(spread.cards, new)
    for place, card in enumerate(cards):
        card["stands_for"] = stood_for(spread, place) if spread.stands_in(place) else ""
    return cards


def _own_cards(voice: Voice, held: list[Card], new: Iterable[Card]) -> list[SeenCard]:
    cards = seen_cards(held, new)
    for card, seen in zip(held, cards, strict=True):
        seen["tag"] = words.WILD if voice.game.is_wild[card] and voice.holds(Topic.WILD_CARDS) else ""
    return cards


def _latest_turn(sight: Sight, seat: int) -> list[SeenMove]:
    ends = [place + 1 for place, move in enumerate(sight.history) if move.seat == seat]
    backward = reversed(sight.history[: max(ends, default=0)])
    return list(takewhile(lambda move: move.seat == seat, backward))[::-1]


def frame_of(hand: PracticeHand, beat: Beat) -> Frame:
    voice, sight, seats = hand.voice, seen_by(beat.after, hand.seat), len(hand.names)
    moved = sight.history[-1].cards if beat.action and beat.action.verb != "pass" else ()
    is_picked_up = beat.seat == hand.seat and beat.action and beat.action.verb in ("draw", "take", "eat")
    is_laid = beat.action and beat.action.verb in ("spread", "hit", "slap")

    def wait(seat: int) -> str:
        return "" if sight.outcome or sight.dropper is not None else words.waiting(voice, sight.waits[seat])

    def opponent(seat: int) -> Opponent:
        return Opponent(
            name=hand.names[seat],
            cards=sight.hand_sizes[seat],
            holding=words.holding(sight.hand_sizes[seat]),
            did=words.last_turn_in_brief(voice, _latest_turn(sight, seat)),
            wait=wait(seat),
            is_moving=beat.action is not None and beat.seat == seat,
        )

    return Frame(
        said=tell_beat(voice, beat, hand.called),
        opponents=[opponent((hand.seat + step) % seats) for step in range(1, seats)],
        spreads=[
            SeenSpread(
                whose=words.whose(voice, hand.called[owner], spread),
                cards=_spread_cards(spread, moved if is_laid else ()),
            )
            for owner, spread in sight.table
        ],
        stock=sight.stock_size,
        stock_left=words.stock_left(sight.stock_size),
        discards=seen_cards(sight.open_discards),
        hand=_own_cards(voice, sorted(sight.cards), moved if is_picked_up else ()),
        count=words.count(voice, beat.after.holdings[hand.seat].count()),
        wait=wait(hand.seat),
        topics=brought_up_by(beat, hand.seat),
    )
