"""From what a control was set to, to the options that it stands for. Raises `BadValue`, in a card player's words."""

import re
from typing import Any

from tonkprint.app.controls import Stake, Tier, bounds
from tonkprint.cards import RANK_NAMES
from tonkprint.rules import card_kinds as tonk
from tonkprint.rules.house_kinds import LOW_DROP, SIDE_BET
from tonkprint.rules.kinds import BadValue, read_whole
from tonkprint.rules.model import Rules
from tonkprint.rules.money import STAKE, is_currency, read_stake
from tonkprint.rules.section import options_of
from tonkprint.wording import controls as words
from tonkprint.wording.voice import Voice


def _whole(typed: str, least: int, most: int) -> int:
    try:
        return read_whole(typed, least, most)
    except BadValue:
        raise BadValue(words.out_of_range(least, most)) from None


def _players(rules: Rules, part: str, typed: str) -> list[int]:
    """The other end of the range gives way."""
    (fewest, most), players = rules.players, _whole(typed, tonk.FEWEST_PLAYERS, tonk.MOST_PLAYERS)
    return [players, max(most, players)] if part == "fewest" else [min(fewest, players), players]


def _hand_size(rules: Rules, part: str, value: Any) -> int | dict[int, int]:
    sizes = {players: rules.hand_size(players) for players in rules.table_sizes}
    if part == "varies":
        return sizes if value else min(sizes.values())
    cards = _whole(value, tonk.FEWEST_CARDS, tonk.MOST_CARDS)
    return sizes | {int(part): cards} if part else cards


def _side_bet(rules: Rules, part: str, value: Any) -> Any:
    bet = rules.side_bet._asdict() if rules.side_bet else {}
    if part == "card":
        return "none" if value == "none" else bet | {"card": value}
    return bet | {part: _whole(value, 1, tonk.TOP_MULTIPLE) if part == "pays" else value} if bet else "none"


def _totals(rules: Rules, key: str, tiers: list[Tier]) -> Any:
    """A row whose total has not been typed yet is not there yet."""
    typed = [(tier["total"], tier["multiple"]) for tier in tiers if tier["total"].strip()]
    paid = {_whole(total, 0, tonk.TOP_COUNT): _whole(times, 0, tonk.TOP_MULTIPLE) for total, times in typed}
    if len(paid) < len(typed):
        raise BadValue(words.TOTAL_TWICE)
    is_usual = key.startswith("deal.") and set(paid.values()) <= {rules.scoring.pays.deal_win}
    return (list(paid) if is_usual else paid) or "none"


def _stake(typed: Stake) -> dict[str, Any]:
    amount, unit = typed["amount"].strip(), typed["unit"].strip()
    if not re.fullmatch(r"\d[\d.,]*|[.,]\d+", amount) or not amount.strip("0.,"):
        raise BadValue(words.NOT_AN_AMOUNT)
    try:
        stake, implied = read_stake(
            f"{unit}{amount}" if is_currency(unit) and not unit.isalpha() else f"{amount} {unit}"
        )
    except BadValue:
        raise BadValue(words.NOT_AN_AMOUNT if unit in words.UNITS else words.NO_UNIT) from None
    if not implied:
        raise BadValue(words.NO_UNIT)
    return {"scoring.stake": STAKE.write(stake), "scoring.unit": implied}


def options_for(rules: Rules, control: str, value: Any) -> dict[str, Any]:
    key, _, part = control.partition("/")
    kind = options_of(Rules)[key].kind
    if kind is STAKE:
        return _stake(value)
    if kind is tonk.PLAYERS:
        value = _players(rules, part, value)
    elif kind is tonk.HAND_SIZE:
        value = _hand_size(rules, part, value)
    elif kind is SIDE_BET:
        value = _side_bet(rules, part, value)
    elif kind is tonk.RANK_LIST or kind is tonk.REMOVED_RANKS:
        value = [RANK_NAMES[rank] for rank in value]
    elif kind is tonk.VALUES:
        values = dict(rules.options()[key]) | {int(part): _whole(value, 0, tonk.TOP_VALUE)}
        value = {RANK_NAMES[rank]: counts for rank, counts in values.items()}
    elif kind is tonk.TIERS or kind is LOW_DROP:
        value = _totals(rules, key, value)
    elif value is None:
        value = kind.write(None)
    elif kind is not tonk.TERM and not words.labels(Voice(rules))[key].answers:
        value = _whole(value, *bounds(kind.schema))
    return {key: kind.write(kind.read(value))}
