"""A drill as a question: what is shown, what is asked, and the engine's answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tonkprint.cards import Cards, without
from tonkprint.engine.actions import DRAW, Action
from tonkprint.engine.dealt_cards import tonks_in
from tonkprint.engine.spreads import Spread, read_spread
from tonkprint.practice.drills import Drill
from tonkprint.practice.telling import beats_of, tell_beat
from tonkprint.rules.topics import Topic
from tonkprint.wording import quiz as words
from tonkprint.wording.practice import whose
from tonkprint.wording.second_person import YOU
from tonkprint.wording.voice import Voice


class Exhibit(NamedTuple):
    label: str
    cards: Cards | Spread


class Posed(NamedTuple):
    story: str
    question: str  # on paper, where every hand can be shown
    task: str  # in the app, where the move can be tried
    exhibits: tuple[Exhibit, ...]
    answer: str


def _story(voice: Voice, drill: Drill, called: Sequence[str]) -> str:
    hand, beats = drill.hand, beats_of(drill.hand)
    told = [tell_beat(voice, beats[event], called) for event in drill.events]
    if drill.topic == Topic.SPREAD_BEFORE_DROP:
        told.append(words.nothing_laid(voice))
    if hand.dropper is not None:
        told += [words.you_are_next(voice, has_drawn=hand.log[-1] == (drill.seat, DRAW))]
    elif drill.topic == Topic.CLAIMING_A_DISCARD:
        told.append(words.whose_turn(voice, called[hand.turn]))
    elif drill.turn or not drill.events:
        moment: words.TurnPart = "after" if hand.turn != drill.seat else "before" if hand.phase == "draw" else "during"
        told.append(words.in_your_turn(voice, moment, drill.turn, is_since_the_deal=hand.position.fresh))
    return " ".join(told)


def _onto(drill: Drill, move: Action, called: Sequence[str]) -> tuple[str, Spread] | None:
    """The spread that a hit or a slap goes on, with its owner."""
    hand = drill.hand
    return (called[hand.owners[move.target]], hand.table[move.target]) if move.verb in ("hit", "slap") else None


def _around_a_move(voice: Voice, drill: Drill, called: Sequence[str]) -> Iterator[Exhibit]:
    hand, move = drill.hand, drill.move
    assert move
    yield Exhibit(words.YOUR_HAND, tuple(sorted(hand.hands[drill.seat])))
    if move.verb in ("take", "eat", "slap"):
        yield Exhibit(words.discards(move.verb == "take"), tuple(hand.pile[-1 - (move.verb == "take") :]))
    own = [place for place, owner in enumerate(hand.owners) if owner == drill.seat and move.verb == "drop"]
    for place in [move.target] if move.verb in ("hit", "slap") else own[:1]:
        yield Exhibit(whose(voice, called[hand.owners[place]], hand.table[place]), hand.table[place])


def _may(voice: Voice, drill: Drill, called: Sequence[str]) -> Posed:
    hand, move = drill.hand, drill.move
    assert move
    cards = move.cards or (() if move == DRAW else hand.picked_up_by(move))
    doing = words.the_move(voice, move, cards, _onto(drill, move, called))
    answer = words.may_not(voice, drill.refused, called) if drill.refused else words.may(doing)
    exhibits = tuple(_around_a_move(voice, drill, called))
    return Posed(
        _story(voice, drill, called),
        words.may_you(doing),
        words.try_to(doing, words.how_to(voice, move)),
        exhibits,
        answer,
    )


def _ending(voice: Voice, drill: Drill, called: Sequence[str]) -> Posed:
    hand, move, seat = drill.hand, drill.move, drill.seat
    thrown = move.cards if move and move.verb in ("drop", "discard") else ()
    kept = [without(cards, thrown) if place == seat else cards for place, cards in enumerate(hand.hands)]
    exhibits = [
        Exhibit(words.holder(name), tuple(sorted(cards or hand.hands[seat])))
        for name, cards in zip(called, kept, strict=True)
    ]
    answer = words.how_it_ends(voice, drill.outcome, called)
    if move is None:
        return Posed(words.JUST_DEALT, words.WHO_WINS, words.WHO_WINS, tuple(exhibits), answer)
    doing = words.the_move(voice, move, move.cards, _onto(drill, move, called))
    story = words.drew_the_last_card(voice) if not hand.stock else ""
    if drill.topic == Topic.TONK_OUT:
        story = words.spreads_down(voice, hand.owners.count(seat))
    is_last = not drill.after.hands[seat] and move.verb != "drop"
    has_last_turns = move.verb == "drop" and voice.rules.drop.others_get_last_turn
    question = words.what_comes_of(
        voice, doing, is_last=is_last, has_last_turns=has_last_turns, has_stock=bool(hand.stock)
    )
    return Posed(story, question, words.do_and_see(doing, words.how_to(voice, move)), tuple(exhibits), answer)


def posed(voice: Voice, drill: Drill, called: Sequence[str]) -> Posed:
    held = tuple(sorted(drill.hand.hands[drill.seat]))
    yours = (Exhibit(words.YOUR_HAND, held),)
    assert called[drill.seat] == YOU
    match drill.asks:
        case "may":
            return _may(voice, drill, called)
        case "ending":
            return _ending(voice, drill, called)
        case "count":
            return Posed("", words.WHAT_COUNT, words.WHAT_COUNT, yours, words.your_count(voice, held))
        case "deal":
            tonk = tonks_in(voice.game, [held]).get(0)
            question, answer = (
                words.is_it_a_tonk(len(called)),
                words.on_the_deal(voice, held, tonk, drill.outcome, called),
            )
            return Posed("", question, question, yours, answer)
        case "spread":
            task = words.is_it_a_spread(voice, drill.group, may_try=drill.move is not None)
            answer = words.as_a_spread(voice, read_spread(voice.game, drill.group))
            return Posed("", words.are_these_a_spread(voice), task, (Exhibit("", drill.group),), answer)
