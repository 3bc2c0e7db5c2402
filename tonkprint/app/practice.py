"""Practice. The screen keeps only a seed and the choices so far, and each call plays them again."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from time import monotonic
from typing import TypedDict

from tonkprint import api
from tonkprint.app.calls import Pick, call
from tonkprint.app.practice_endings import RunningTotal, game_over, hand_shown, running_totals
from tonkprint.app.practice_moves import HouseRule, Playing, Try, buttons_of, house_rule, playing_of, tries_with
from tonkprint.app.tables import house_of
from tonkprint.cards import card_code
from tonkprint.odds.drop_table import DropTable, drop_table_in_steps
from tonkprint.players.advised import SITUATIONS, Limits
from tonkprint.practice.bearing import house_rules
from tonkprint.practice.choosing import choice_of
from tonkprint.practice.series import Series, usual_players
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.script_writing import with_example
from tonkprint.wording import practice as words
from tonkprint.wording.advice import aim, simulations_hold
from tonkprint.wording.rulebook import rulebook

DropLimits = list[int | None]  # the drop table, for the screen to keep and hand back
_SLICE = 0.02  # seconds of work on the drop table, which is as long as a tap should wait


class Sitting(TypedDict):
    seed: int
    players: int
    hands: list[list[str]]  # the choices that were made in each


class PracticeSetup(TypedDict):
    key: str  # stored choices mean the same for as long as this does
    aim: str
    sizes: list[Pick]
    usual_size: int
    not_played: list[str]
    not_played_lead: str
    house_rules: list[HouseRule]
    buttons: dict[str, str]  # by place
    has_drop_table: bool


class GameNow(TypedDict):
    playing: Playing
    number: int  # of the hand, from 1
    caption: str
    remark: str
    totals_before: list[RunningTotal]
    totals: list[RunningTotal]  # with this hand, once it is over
    game_over: str


class Hinted(TypedDict):
    why: str
    cards: list[str]
    place: str


@lru_cache(maxsize=2)
def _series(text: str, players: int, seed: int) -> Series:
    return Series(house_of(text), players, seed)


def _followed(text: str, sitting: Sitting) -> Series:
    series = _series(text, sitting["players"], sitting["seed"])
    series.follow(sitting["hands"])
    return series


def _limits(kept: DropLimits | None) -> Limits:
    """Empty until the drop table is there. The coach then does without, so that nobody waits for it."""
    return dict(zip(SITUATIONS, kept, strict=True)) if kept else {}


@call
def setup(text: str) -> PracticeSetup:
    house = house_of(text)
    rules, book = house.rules, rulebook(house.rules)
    added = rules.added_to(Topic).items()
    return PracticeSetup(
        key=sha256(repr(rules).encode()).hexdigest()[:12],
        aim=" ".join(book.voice.told([aim(book.voice)])),
        sizes=[Pick(label=str(size), value=size) for size in rules.table_sizes],
        usual_size=usual_players(rules),
        not_played=[
            *(words.own_words(book.heading(topic), own) for topic, own in (*rules.own.items(), *added)),
            *house.notes,
        ],
        not_played_lead=words.NOT_PLAYED,
        house_rules=[house_rule(house, topic) for topic in house_rules(rules, house.base)],
        buttons=buttons_of(book.voice),
        has_drop_table=simulations_hold(book.voice),
    )


@call
def game(text: str, sitting: Sitting, limits: DropLimits | None) -> GameNow:
    series = _followed(text, sitting)
    hand, number = series.hand, len(series.past) + 1
    playing = playing_of(hand, hand_shown(hand, series.settlement))
    if not hand.made and number > 1:
        playing["frames"][0]["topics"] += [Topic.NEXT_DEALER, Topic.MATCH]
    return GameNow(
        playing=playing,
        number=number,
        caption=words.caption(number),
        remark=hand.remark_with(lambda: _limits(limits)),
        totals_before=running_totals(series, series.match_before),
        totals=running_totals(series, series.match),
        game_over=game_over(series),
    )


@call
def tries(text: str, sitting: Sitting, cards: list[str]) -> dict[str, Try]:
    """By place: stock, discard, second_discard, table, drop, pass, and each spread's number."""
    return tries_with(_followed(text, sitting).hand, cards)


@call
def hint(text: str, sitting: Sitting, limits: DropLimits | None) -> Hinted:
    hand = _followed(text, sitting).hand
    action, why = hand.coach.hint(hand.state, lambda: _limits(limits))
    cards, choice = list(map(card_code, action.cards)), choice_of(hand.state, action)
    places = tries_with(hand, cards).items()
    place = next(place for place, tried in places if any(way["value"] == choice for way in tried["ways"]))
    return Hinted(why=why, cards=cards, place=place)


@lru_cache(maxsize=1)
def _table_under_way(text: str, players: int) -> Iterator[DropTable | None]:
    return drop_table_in_steps(house_of(text).rules, players)


@call
def drop_limits(text: str, players: int) -> DropLimits | None:
    """Each call takes the work a slice further. None until it is done."""
    steps, until = _table_under_way(text, players), monotonic() + _SLICE
    while (table := next(steps)) is None:
        if monotonic() >= until:
            return None
    _table_under_way.cache_clear()
    return [table.limits[situation] for situation in SITUATIONS]


@call
def script(text: str, sitting: Sitting) -> str:
    return _followed(text, sitting).hand.script()


@call
def add_to_handout(text: str, sitting: Sitting, table_text: str) -> str:
    """The table's file, with this hand among its examples. During a night its rules may be newer than those played."""
    hand = _followed(text, sitting).hand
    if house_of(table_text).rules != hand.house.rules:
        raise api.TonkprintError(words.OTHER_RULES)
    return with_example(table_text, hand.example())
