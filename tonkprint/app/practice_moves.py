"""What a practice hand and a lesson share: where play stands, and what each tap would do."""

from typing import TypedDict

from tonkprint.app.calls import Pick
from tonkprint.app.practice_endings import HandShown
from tonkprint.app.practice_frames import Frame, frame_of
from tonkprint.engine.actions import Action
from tonkprint.engine.grounds import rule_behind
from tonkprint.engine.legality import refusal
from tonkprint.practice.bearing import bearing_on_a_choice
from tonkprint.practice.choosing import choice_of, grown_by, open_to
from tonkprint.practice.gestures import meant_by, ways_meant
from tonkprint.practice.playing import PracticeHand
from tonkprint.practice.telling import tell_why_not
from tonkprint.referee.notation import read_cards
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.house import House
from tonkprint.wording import practice as words
from tonkprint.wording.differences import differences
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.voice import Voice, spread_name


class HouseRule(TypedDict):
    topic: Topic
    heading: str
    told: str
    is_starred: bool


class Playing(TypedDict):
    frames: list[Frame]  # from the last choice, or the deal, to now
    made: list[str]  # the choices of this hand that stand
    prompt: str
    shown: HandShown | None


class Try(TypedDict):
    """What would come of tapping one place, with the cards that are picked."""

    label: str
    ways: list[Pick]  # each is a choice; there are none if the move is not allowed
    why_not: str
    rule: str
    is_the_lesson: bool  # it is the move that a lesson asks about


def house_rule(house: House, topic: Topic) -> HouseRule:
    said = rulebook(house.rules).on(topic)
    assert said
    is_starred = topic in differences(house.base, house.rules)
    return HouseRule(topic=topic, heading=said.heading, told=said.told, is_starred=is_starred)


def buttons_of(voice: Voice) -> dict[str, str]:
    """By place."""
    return {"table": words.button(voice, "spread"), "drop": words.button(voice, "drop")}


def playing_of(hand: PracticeHand, shown: HandShown | None) -> Playing:
    frames, choices = [frame_of(hand, beat) for beat in hand.beats], open_to(hand.state, hand.seat)
    frames[-1]["topics"] += bearing_on_a_choice(hand.state, hand.seat, choices)
    prompt = words.prompt(hand.voice, {action.verb for action in choices}, tuple(hand.state.pile[-1:]))
    return Playing(frames=frames, made=list(hand.made), prompt=prompt, shown=shown)


def _is_alike(one: Action, other: Action | None) -> bool:
    """A drop is the same drop, whichever card goes with it."""
    if other is None or (one.verb, one.target) != (other.verb, other.target):
        return False
    return sorted(one.cards) == sorted(other.cards) or (one.verb == "drop" and len(one.cards) == len(other.cards))


def _try(hand: PracticeHand, action: Action, asked_about: Action | None) -> Try:
    state, voice, is_the_lesson = hand.state, hand.voice, _is_alike(action, asked_about)
    tried = Try(label=words.button(voice, action.verb), ways=[], why_not="", rule="", is_the_lesson=is_the_lesson)
    ways = ways_meant(state, hand.seat, action)
    if not ways and (refused := refusal(state, hand.seat, action)):
        topic = rule_behind(refused, action)
        said = topic and rulebook(voice.rules).on(topic)
        return tried | {"why_not": tell_why_not(voice, refused, action, hand.called), "rule": said.told if said else ""}
    if asked_about and not is_the_lesson:
        return tried | {"why_not": words.NOT_THE_LESSON}

    def label(way: Action) -> str:
        if way.verb in ("take", "eat") and len(ways) > 1:
            return words.take_or_eat(voice, way.verb, state.picked_up_by(way))
        is_laid = way.verb in ("spread", "hit", "slap")
        return spread_name(grown_by(state, way)) if is_laid else words.button(voice, way.verb)

    ways = [way for way in ways if not asked_about or way.verb == asked_about.verb]
    return tried | {"ways": [Pick(label=label(way), value=choice_of(state, way)) for way in ways]}


def tries_with(hand: PracticeHand, cards: list[str], asked_about: Action | None = None) -> dict[str, Try]:
    meant = meant_by(hand.state, hand.seat, read_cards(" ".join(cards)))
    if asked_about and asked_about.verb in ("eat", "slap") and not cards:  # even where it could be simply taken
        meant["discard" if asked_about.verb == "eat" else str(asked_about.target)] = asked_about
    return {place: _try(hand, action, asked_about) for place, action in meant.items()}
