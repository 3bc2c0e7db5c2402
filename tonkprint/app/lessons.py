"""Trying the house rules: a short position for each, with one move to make."""

from functools import lru_cache
from typing import TypedDict

from tonkprint import api
from tonkprint.app.calls import call
from tonkprint.app.practice_endings import hand_shown
from tonkprint.app.practice_moves import HouseRule, Playing, Try, buttons_of, house_rule, playing_of, tries_with
from tonkprint.app.tables import house_of
from tonkprint.engine import grounds
from tonkprint.engine.scoring import settle
from tonkprint.players.strategies import Idler
from tonkprint.practice.asking import posed
from tonkprint.practice.choosing import choice_of
from tonkprint.practice.drills import Drill, house_drills
from tonkprint.practice.playing import PracticeHand
from tonkprint.practice.series import names_at
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.house import House
from tonkprint.wording import practice as words


class LessonNow(TypedDict):
    playing: Playing
    caption: str
    task: str
    answer: str
    rule: HouseRule
    buttons: dict[str, str]
    has_move: bool
    choice: str | None  # that move, if it is allowed
    next: Topic | None


@lru_cache(maxsize=2)
def drills_of(house: House) -> dict[Topic, Drill]:
    return {drill.topic: drill for drill in house_drills(house.rules, house.base, "lesson")}


def _staged(house: House, topic: Topic) -> tuple[Drill, PracticeHand]:
    drill = drills_of(house).get(topic)
    if drill is None:
        raise api.TonkprintError(words.NO_SUCH_LESSON)
    names = names_at(house.names, seats := len(drill.hand.hands))
    by_seat = [names[(seat - drill.seat) % seats] for seat in range(seats)]
    return drill, PracticeHand(house, drill.hand, drill.seat, by_seat, Idler(drill.hand.game), is_staged=True)


def _played(drill: Drill, hand: PracticeHand, choice: str | None) -> Playing:
    """Play is shown past the one move only where the hand ends."""
    if choice:
        hand.play(choice)
        if drill.asks == "ending" and hand.state.phase == "last_call":
            hand.play("pass")
    rules, ended = hand.house.rules, hand.state.outcome if drill.outcome or drill.after.dropper is not None else None
    outcome = ended and ended.without_side_bet()
    is_priced = outcome and hand.voice.can_price(grounds.of_price(rules, outcome))
    playing = playing_of(hand, outcome and hand_shown(hand, settle(rules, outcome) if is_priced else None))
    if not choice or not outcome:
        playing["frames"] = playing["frames"][:1] if choice else playing["frames"][-1:]
    if drill.asks in ("count", "deal"):
        playing["frames"][0]["count"] = ""  # which would give the answer away
    if not choice and drill.asks == "may":
        playing["frames"][0]["wait"] = ""  # so would this
    return playing


@call
def listed(text: str) -> list[HouseRule]:
    house = house_of(text)
    return [house_rule(house, topic) for topic in drills_of(house)]


@call
def lesson(text: str, topic: Topic, choice: str | None) -> LessonNow:
    house = house_of(text)
    (drill, hand), topics = _staged(house, topic), list(drills_of(house))
    asked, place = posed(hand.voice, drill, hand.called), topics.index(topic)
    return LessonNow(
        playing=_played(drill, hand, choice),
        caption=words.lesson_caption(place + 1, len(topics)),
        task=f"{asked.story} {asked.task}".strip(),
        answer=asked.answer,
        rule=house_rule(house, topic),
        buttons=buttons_of(hand.voice),
        has_move=drill.move is not None,
        choice=choice_of(drill.hand, drill.move) if drill.move and not drill.refused else None,
        next=next(iter(topics[place + 1 :]), None),
    )


@call
def tries(text: str, topic: Topic, cards: list[str]) -> dict[str, Try]:
    drill, hand = _staged(house_of(text), topic)
    return tries_with(hand, cards, drill.move)
