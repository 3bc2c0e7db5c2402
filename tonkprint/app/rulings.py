"""The referee's answers on cards, and on whether a player may drop. Sentences have their emphasis marked."""

from collections import Counter
from typing import Literal, TypedDict

from tonkprint import api
from tonkprint.app.calls import Pick, call
from tonkprint.app.grounds import Grounds, grounds_of
from tonkprint.app.tables import house_of
from tonkprint.cards import JOKER, RANK_CODES, SUIT_SYMBOLS
from tonkprint.engine.actions import WaitCause
from tonkprint.engine.game import game_of
from tonkprint.engine.match import with_players_out
from tonkprint.referee.answer import Answer
from tonkprint.referee.may_drop import Happened, waits_in_force
from tonkprint.referee.notation import read_cards, surplus
from tonkprint.referee.showing import hand_sizes
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.house import House
from tonkprint.wording import app as words
from tonkprint.wording import may_drop
from tonkprint.wording.voice import Voice

CardQuestion = Literal["spread", "hit", "deal", "hand"]


class WaitQuestion(TypedDict):
    cause: WaitCause
    label: str
    choices: list[Pick]  # turns ago, or null for no
    how_many: str  # a second question, where waits add up


class RefereeSetup(TypedDict):
    questions: list[Pick]
    boxes: dict[str, list[str]]  # for each question on cards
    ranks: list[str]
    suits: list[str]
    seats: list[str]  # for when nobody is named: as many as can play
    fewest: int
    count_label: str  # empty if these rules need no count for a drop
    spread_label: str  # the same for having laid one
    waits: list[WaitQuestion]
    has_bars: bool  # anything but its moment can forbid a drop


class Verdict(TypedDict):
    is_yes: bool
    verdict: str
    details: list[str]
    grounds: Grounds


class CardRuling(TypedDict):
    verdict: Verdict | None
    message: str  # what is still wanted, or wrong
    wants_suits: bool


class WaitAnswer(TypedDict):
    turns_ago: int | None
    times: str


class DropForm(TypedDict):
    count: str
    has_spread: bool | None
    waits: dict[str, WaitAnswer]


def _verdict(answer: Answer, is_yes: bool, *, leads_with_count: bool = False) -> Verdict:
    lines = [answer.verdict, *filter(None, (held.note for held in answer.hands))]
    if leads_with_count:
        lines = [*lines[1:], *answer.plays, answer.verdict]
    return Verdict(is_yes=is_yes, verdict=lines[0], details=lines[1:], grounds=grounds_of(answer))


def _wait_question(voice: Voice, cause: WaitCause, turns: range) -> WaitQuestion:
    choices = [Pick(label=may_drop.when(voice, cause, ago), value=ago) for ago in turns]
    return WaitQuestion(
        cause=cause,
        label=may_drop.did_it_happen(voice, cause),
        choices=[*choices, Pick(label=may_drop.longer_ago(cause), value=None)],
        how_many=may_drop.how_many(voice, cause) if voice.rules.drop.waits_stack and cause != "wait_at_start" else "",
    )


@call
def setup(text: str) -> RefereeSetup:
    rules = house_of(text).rules
    voice, drop = Voice(rules), rules.drop
    has_hits = rules.has_hits or not voice.holds(Topic.HITS)
    questions = words.referee_questions(voice).items()
    ranks = voice.game.deck_ranks if voice.holds(Topic.DECK) else (*range(1, len(RANK_CODES)), 0)
    return RefereeSetup(
        questions=[Pick(label=label, value=name) for name, label in questions if name != "hit" or has_hits],
        boxes={name: list(boxes) for name, boxes in words.card_boxes(voice).items()},
        ranks=[RANK_CODES[rank] for rank in ranks],
        suits=list(reversed(SUIT_SYMBOLS)),
        seats=[words.seat(number) for number in range(1, rules.players[1] + 1)],
        fewest=with_players_out(rules).players[0],
        count_label=may_drop.YOUR_COUNT if drop.max_count is not None and voice.holds(Topic.DROP_LIMIT) else "",
        spread_label=may_drop.has_spread(voice) if drop.needs_spread and voice.holds(Topic.SPREAD_BEFORE_DROP) else "",
        waits=[_wait_question(voice, *wait) for wait in waits_in_force(rules).items() if voice.holds(Topic(wait[0]))],
        has_bars=rules.has_waits or drop.needs_spread or drop.max_count is not None,
    )


@call
def drop_allowed(text: str, form: DropForm) -> Verdict | None:
    """None until all that these rules need has been answered."""
    asked, count = setup(text), form["count"].strip()
    causes = [wait["cause"] for wait in asked["waits"]]
    lacks_spread = asked["spread_label"] and form["has_spread"] is None
    if (asked["count_label"] and not count.isdecimal()) or lacks_spread or not set(causes) <= form["waits"].keys():
        return None
    happened = {}
    for cause in causes:
        turns_ago, times = form["waits"][cause]["turns_ago"], form["waits"][cause]["times"].strip()
        if turns_ago is not None:
            happened[cause] = Happened(turns_ago, min(int(times), 99) if times.isdecimal() else 1)
    referee = api.check(house_of(text))
    answer = referee.may_drop(
        happened, int(count) if asked["count_label"] else 0, has_spread=form["has_spread"] is not False
    )
    return _verdict(answer, answer.legal)


def _lacks_suits(rules: Rules, question: CardQuestion, cards: list[str]) -> bool:
    """They do not matter in a total, or among cards of one rank."""
    real = [card for card in cards if card != RANK_CODES[JOKER]]
    if (question == "deal" and rules.deal.all_spread is None) or len(set(real)) == 1:
        return False
    return any(card in RANK_CODES for card in real)


def _with_suits(boxes: list[list[str]]) -> list[str]:
    """A card that was given no suit takes the one least used."""
    used = Counter(card for box in boxes for card in box)

    def suited(card: str) -> str:
        if card in RANK_CODES[1:]:
            card = min((card + suit for suit in SUIT_SYMBOLS), key=used.__getitem__)
            used[card] += 1
        return card

    return [" ".join(map(suited, box)) for box in boxes]


def _on_cards(house: House, question: CardQuestion, boxes: list[list[str]]) -> Verdict:
    referee, (first, *others) = api.check(house), _with_suits(boxes)
    answer = {
        "spread": lambda: referee.spread(first),
        "hit": lambda: referee.hit(others[0], first),
        "deal": lambda: referee.deal(first),
        "hand": lambda: referee.hand(first, list(filter(None, others))),
    }[question]()
    return _verdict(
        answer, answer.legal and answer.data.get("ending", True) is not None, leads_with_count=question == "hand"
    )


@call
def on_cards(text: str, question: CardQuestion, boxes: list[list[str]]) -> CardRuling:
    """A card is a rank, with a suit's sign or without."""
    house, verdict = house_of(text), None
    wants_suits = _lacks_suits(house.rules, question, [card for box in boxes for card in box])
    if wants_suits:
        message = words.TAP_THE_SUITS
    elif surplus(game_of(house.rules), read_cards(" ".join(_with_suits(boxes)))):
        message = words.TOO_MANY_OF_A_CARD
    elif question == "deal" and len(boxes[0]) > max(hand_sizes(house.rules)):
        message = words.too_many_dealt(Voice(house.rules))
    elif question == "deal" and len(boxes[0]) not in hand_sizes(house.rules):
        message = words.tap_a_whole_hand(hand_sizes(house.rules))
    elif not all(boxes[: 1 + (question == "hit")]):
        message = words.TAP_THE_CARDS
    else:
        try:
            verdict, message = _on_cards(house, question, boxes), ""
        except api.CardError as error:
            message = words.as_a_sentence(str(error))
    return CardRuling(verdict=verdict, message=message, wants_suits=wants_suits)
