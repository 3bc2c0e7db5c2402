"""A scored night, told as a table and given as data."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from tonkprint.nights.night import Night
from tonkprint.nights.records import Effect, NightRow, number_if_known
from tonkprint.referee.answer import Answer
from tonkprint.rulesfile.writing import spell
from tonkprint.wording import night as said
from tonkprint.wording.amounts import json_number
from tonkprint.wording.grammar import aligned, bare, bold, isolated
from tonkprint.wording.open_entries import EntryNeed


def summary(night: Night) -> list[str]:
    """Who is out, who has won or deals next, and what becomes of the pot."""
    words, standing = night.words, night.standing
    told = [words.out(standing.out)] if standing.out and not standing.winners else []
    is_over = any(row.effect.need and row.effect.need.kind == "game_over" for row in night.rows)
    if standing.winners:
        told.append(words.won(standing.winners))
    elif standing.is_short and not is_over:
        told.append(words.too_few)
    elif standing.dealer and not is_over:
        told.append(words.deals_next(standing.dealer))
    if standing.pot and standing.pot_shares:
        told.append(words.pot_shared(standing.pot, standing.pot_shares))
    return told


def settlement(night: Night) -> list[str]:
    """A heading, and then each payment that is still to be made."""
    scoring, standing = night.scoring, night.standing
    if standing.open:
        return [night.words.still_open(len(standing.open))]
    return said.settling_up(standing.owed, scoring.unit, after_cash=night.has_cash) if scoring.for_money else []


def hold_up(night: Night, effect: Effect) -> str:
    """Why a row has no score, for a card player."""
    if effect.need:
        usual = night.words.suggestion(effect.need.suggestion) if effect.need.suggestion else ""
        return f"{effect.need.at_table} {usual}".strip()
    if effect.waits_for:
        above = night.rows[effect.waits_for - 1].effect
        return night.words.waits_for(above.hand, above.story)
    return ""


def _as_typed(night: Night, need: EntryNeed) -> str:
    """The suggestion, ready to be copied into the entry if that would mend it."""
    if need.kind == "game_over":
        return night.words.figures(need.suggestion)
    figures = {name: night.words.typed(amount) for name, amount in need.suggestion.items()}
    if need.kind == "start":
        return f"`total: {next(iter(figures.values()))}`"
    return f"`scores: {{{', '.join(f'{spell(name)}: {figure}' for name, figure in figures.items())}}}`"


def open_entries(night: Night) -> Iterator[str]:
    """What each one needs, for a file's reader."""
    for number in night.standing.open:
        effect = night.rows[number - 1].effect
        if need := effect.need:
            place = f"{night.places[number - 1]}: " if night.places else ""
            usual = _as_typed(night, need) if need.suggestion else ""
            yield place + night.words.to_mend(number, effect.hand, need.in_file, usual)


def _numbers(amounts: Mapping[str, Decimal]) -> dict[str, int | float]:
    return {name: json_number(amount) for name, amount in amounts.items()}


def _need(need: EntryNeed) -> dict[str, Any]:
    message, suggestion = bare(need.in_file), _numbers(need.suggestion) or None
    return {"kind": need.kind, "whose": list(need.whose), "message": message, "suggestion": suggestion}


def _row(row: NightRow) -> dict[str, Any]:
    effect = row.effect
    return {
        "story": bare(effect.story),
        "scores": _numbers(effect.scores),
        "totals": _numbers(row.totals),
        "pot": number_if_known(row.pot),
        "hand": effect.hand,
        "dealer": effect.dealer,
        "ending": effect.ending,
        "winners": list(effect.winners),
        "needs": effect.need and _need(effect.need),
        "waits_for": effect.waits_for,
        "provisional": row.is_provisional,
    }


def cell(night: Night, row: NightRow, name: str) -> str:
    """What a row adds under one name."""
    effect = row.effect
    if effect.hand and not effect.is_scored:
        return night.words.unknown if name in row.seated else ""
    return night.words.change(effect.scores[name]) if name in effect.scores else ""


def _table(night: Night) -> list[str]:
    words, totals = night.words, night.standing.totals
    rows = []
    for row in night.rows:
        effect = row.effect
        story = f"{effect.story} {words.is_open if effect.need else hold_up(night, effect)}".strip()
        rows.append((str(effect.hand or ""), *(cell(night, row, name) for name in totals), story))
    foot = (words.so_far if night.standing.open else words.total, *map(words.figure, totals.values()), "")
    heading, *body, last = aligned([(words.hand_column, *map(isolated, totals), ""), *rows, foot])
    return [bold(heading), *body, bold(last)]


def report(night: Night) -> Answer:
    standing = night.standing
    data = {
        "rows": [_row(row) for row in night.rows],
        "totals": _numbers(standing.totals),
        "pot": number_if_known(standing.pot),
        "stake": number_if_known(standing.stake),
        "playing": list(standing.playing),
        "out": list(standing.out),
        "dealer": standing.dealer,
        "winners": list(standing.winners),
        "open": list(standing.open),
        "settle": [transfer.data for transfer in standing.owed],
    }
    return Answer(data, story=(*_table(night), ""), remarks=(*summary(night), *settlement(night), *open_entries(night)))
