"""A real control for each kind of value. A control's `id` is an option's key, or that and the part of it to set."""

from collections.abc import Iterator
from typing import Any, Literal, TypedDict

from tonkprint.app.calls import Json, Pick
from tonkprint.cards import JOKER, RANKS, make_card
from tonkprint.rules import card_kinds as tonk
from tonkprint.rules.house_kinds import LOW_DROP, SIDE_BET
from tonkprint.rules.kinds import Schema
from tonkprint.rules.model import Rules
from tonkprint.rules.money import STAKE
from tonkprint.rules.section import Option, options_of
from tonkprint.rules.topics import Topic
from tonkprint.wording import controls as words
from tonkprint.wording.controls import Label
from tonkprint.wording.voice import Voice

# Each is set through another control: the stake's, and each winning total's.
SET_ELSEWHERE = ("scoring.unit", "scoring.pays.deal_win")
_FIRST_TOTALS = {"deal.tonk_on": 50, "deal.low_tonk": 11, "scoring.pays.low_drop": 11}


class ChoiceControl(TypedDict):
    kind: Literal["choice"]
    id: str
    label: str
    choices: list[Pick]
    value: Json


class Switch(TypedDict):
    off: str
    on: str
    start: int


class NumberControl(TypedDict):
    kind: Literal["number"]
    id: str
    label: str
    value: str | None  # as typed; none when it is switched off
    least: int
    most: int
    means: str  # as in "2 stakes: 50¢"
    switch: Switch | None


class RanksControl(TypedDict):
    kind: Literal["ranks"]
    id: str
    label: str
    ranks: list[Pick]
    value: list[int]


class ValuesControl(TypedDict):
    kind: Literal["values"]
    id: str
    label: str
    ranks: list[NumberControl]


class Tier(TypedDict):
    total: str
    multiple: str


class TotalsControl(TypedDict):
    kind: Literal["totals"]
    id: str
    label: str
    total_label: str
    value: list[Tier]
    pays: list[str] | None  # for each; none where no money is paid
    fresh: Tier  # for one that is added
    most_total: int
    most_multiple: int


class Stake(TypedDict):
    amount: str
    unit: str


class StakeControl(TypedDict):
    kind: Literal["stake"]
    id: str
    label: str
    value: Stake
    units: list[Pick]


class WordControl(TypedDict):
    kind: Literal["word"]
    id: str
    label: str
    value: str


Control = ChoiceControl | NumberControl | RanksControl | ValuesControl | TotalsControl | StakeControl | WordControl


def bounds(schema: Schema) -> tuple[int, int]:
    """Of the whole numbers that a kind takes."""
    if schema.get("type") == "integer":
        return schema["minimum"], schema["maximum"]
    return next(bounds(part) for part in schema["anyOf"] if "minimum" in part or "anyOf" in part)


def _number(name: str, asks: str, value: int | None, limits: tuple[int, int], means: str = "") -> NumberControl:
    typed = None if value is None else str(value)
    least, most = limits
    return NumberControl(
        kind="number", id=name, label=asks, value=typed, least=least, most=most, means=means, switch=None
    )


def _choice(name: str, label: Label, value: Any) -> ChoiceControl:
    choices = [Pick(label=said, value=answer) for answer, said in label.answers.items()]
    return ChoiceControl(kind="choice", id=name, label=label.asks, choices=choices, value=value)


def _whole_number(voice: Voice, option: Option, label: Label, value: int | None) -> NumberControl:
    is_money = "pays" in option.key.split(".") or option.key in ("scoring.target", "deal.all_spread")
    means = words.in_stakes(voice, value) if is_money and value is not None and voice.rules.scoring.for_money else ""
    least, most = bounds(option.kind.schema)
    control = _number(option.key, label.asks, value, (max(least, option.key == "deal.all_spread"), most), means)
    return control | {"switch": Switch(off=label.off, on=label.on, start=label.start)} if label.off else control


def _hand_size(rules: Rules, key: str, label: Label) -> Iterator[Control]:
    limits, cards = (tonk.FEWEST_CARDS, tonk.MOST_CARDS), rules.deal.cards
    if isinstance(cards, int):
        yield _number(key, label.asks, cards, limits)
    else:
        yield from (
            _number(f"{key}/{size}", words.cards_with(size), rules.hand_size(size), limits)
            for size in rules.table_sizes
        )
    if len(rules.table_sizes) > 1 or not isinstance(cards, int):
        yield _choice(f"{key}/varies", Label(words.SAME_FOR_ALL, words.YES_OR_NO), not isinstance(cards, int))


def _values(voice: Voice, key: str, label: Label) -> ValuesControl:
    value = voice.game.value if key == "values" else voice.game.deal_value
    ranks = [
        _number(f"{key}/{rank}", words.rank(rank), value[make_card(rank, 0)], (0, tonk.TOP_VALUE))
        for rank in voice.game.deck_ranks
    ]
    return ValuesControl(kind="values", id=key, label=label.asks, ranks=ranks)


def _totals(voice: Voice, key: str, label: Label, value: tonk.Tiers) -> TotalsControl:
    pays = voice.rules.scoring.pays
    tiers = [(total, pays.deal_win if multiple is None else multiple) for total, multiple in value]
    usual, totals = pays.drop + 1 if key.startswith("scoring") else pays.deal_win, [total for total, _ in tiers]
    return TotalsControl(
        kind="totals",
        id=key,
        label=label.asks,
        total_label=words.a_total(or_less=key != "deal.tonk_on"),
        value=[Tier(total=str(total), multiple=str(multiple)) for total, multiple in tiers],
        pays=[words.in_stakes(voice, multiple) for _, multiple in tiers] if voice.rules.scoring.for_money else None,
        fresh=Tier(total="" if totals else str(_FIRST_TOTALS[key]), multiple=str(usual)),
        most_total=tonk.TOP_COUNT,
        most_multiple=tonk.TOP_MULTIPLE,
    )


def _stake(rules: Rules, key: str, label: Label) -> StakeControl:
    amount, unit = rules.scoring.stake, rules.scoring.unit
    amount, unit = (amount * 100, "¢") if unit == "$" and amount < 1 else (amount, unit)
    units = [Pick(label=said, value=sign) for sign, said in words.UNITS.items()]
    typed = Stake(amount=f"{amount:.2f}".removesuffix(".00"), unit="chip" if unit == "chips" else unit)
    return StakeControl(kind="stake", id=key, label=label.asks, value=typed, units=units)


def _controls(voice: Voice, option: Option, value: Any) -> Iterator[Control]:
    key, kind, rules = option.key, option.kind, voice.rules
    if kind is tonk.PLAYERS:
        limits = tonk.FEWEST_PLAYERS, tonk.MOST_PLAYERS
        yield _number(f"{key}/fewest", words.FEWEST_PLAYERS, value[0], limits)
        yield _number(f"{key}/most", words.MOST_PLAYERS, value[1], limits)
        return
    label = words.labels(voice)[key]
    if kind is SIDE_BET:
        yield _choice(f"{key}/card", label, value.card if value else "none")
        if value:
            means = words.in_stakes(voice, value.pays)
            yield _choice(f"{key}/ace", words.BET_ACE, value.ace)
            yield _number(f"{key}/pays", words.BET_PAYS, value.pays, (1, tonk.TOP_MULTIPLE), means)
    elif label.answers:
        yield _choice(key, label, value)
    elif kind is tonk.HAND_SIZE:
        yield from _hand_size(rules, key, label)
    elif kind is tonk.RANK_LIST or kind is tonk.REMOVED_RANKS:
        ranks = [Pick(label=words.rank(rank), value=rank) for rank in (*RANKS, *[JOKER] * (kind is tonk.RANK_LIST))]
        yield RanksControl(kind="ranks", id=key, label=label.asks, ranks=ranks, value=list(value))
    elif kind is tonk.VALUES:
        yield _values(voice, key, label)
    elif kind is tonk.TIERS or kind is LOW_DROP:
        yield _totals(voice, key, label, value)
    elif kind is STAKE:
        yield _stake(rules, key, label)
    elif kind is tonk.TERM:
        yield WordControl(kind="word", id=key, label=label.asks, value=value)
    else:
        yield _whole_number(voice, option, label, value)


def controls_on(rules: Rules, topic: Topic) -> list[Control]:
    """For the options that have any effect."""
    voice, values = Voice(rules), rules.options()
    live = (
        option for option in options_of(Rules).values() if option.topic == topic and not option.why_no_effect(rules)
    )
    shown = (option for option in live if option.key not in SET_ELSEWHERE)
    return [control for option in shown for control in _controls(voice, option, values[option.key])]
