"""What is said as a tournament's day goes on: the seating, changes to it, and the standings."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Literal, assert_never

from tonkprint.wording import amounts
from tonkprint.wording.grammar import bold, counted, isolated, listing
from tonkprint.wording.night import payment, sum_in
from tonkprint.wording.sums import Sums

TieBreak = Literal["tables_won", "best_round", "earlier_rounds", "shared"]

NO_SCORE = "–"
NO_SLIP_IS_IN = "No slip is in yet."
NO_PAPER_CHANGED = "No paper has changed."
FINAL_TABLE = "Final table"
WON_OR_LOST, PLUS_OR_MINUS = ("Won", "Lost"), ("Plus", "Minus")
NOBODY_TO_SEAT = "there is nobody to seat; list the `names` in the rules file, or give --players"
TOO_MANY_STAY = "the tables can’t be filled with so many kept in one place; let one of them move"
BEST_IS_UNKNOWN = "the scoring is in your own words, so say whether the highest or the lowest score wins"
FINAL_IS_PLAYED = "the final table has its scores already; take them out first, to seat another"
SEATING_HAS_CHANGED = "this table’s players have changed; go back to the tables, and open its slip again"
PLAY_HAS_BEGUN = "a slip is in already, so the seating can’t be drawn again"


def _named(names: Sequence[str]) -> str:
    return listing(map(isolated, names))


def numbered(number: int) -> str:
    return f"Player {number}"


def is_numbered(name: str) -> bool:
    """A blank, to be filled in on the day."""
    return bool(re.fullmatch(r"Player \d+", name))


def round_name(number: int) -> str:
    return f"Round {number}"


def round_in_brief(number: int) -> str:
    return f"R{number}"


def table_name(number: int) -> str:
    return f"Table {number}"


def slip_name(round_number: int, table: int) -> str:
    return f"{round_name(round_number)} · {table_name(table)}" if round_number else FINAL_TABLE


def summary(players: int, sizes: Sequence[int], rounds: int, repeats: int) -> str:
    tables = f"{counted(len(sizes), 'table')} of {listing(sorted(set(sizes)), 'or')}"
    resting = f", with {players - sum(sizes)} sitting out each round" if players > sum(sizes) else ""
    again = (
        f"That makes {counted(repeats, 'repeat')}, where two people meet again"
        if repeats
        else "No repeats: no two people meet twice"
    )
    return f"{players} players, {counted(rounds, 'round')}, {tables}{resting}. {again}."


def progress(slips_in: int, slips: int) -> str:
    return f"{slips_in} of {counted(slips, 'slip')} in"


def wrong_rounds(rounds: int, most: int) -> str:
    return f"an event has 1 to {most} rounds, not {rounds}; choose a number in that range"


def wrong_turnout(players: int, fewest: int, most: int) -> str:
    fix = "have more people play" if players < fewest else "split it into two events"
    return f"an event under these rules takes {fewest} to {most} players, not {players}; {fix}"


def wrong_table_size(size: int, allowed: range) -> str:
    seats = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
    return f"these rules seat {seats}, not {size}; choose a size that they allow"


def not_playing(name: str, close: str) -> str:
    return f"“{name}” is not among the players; {f'did you mean {close}?' if close else 'check the spelling'}"


def already_playing(name: str) -> str:
    return f"{isolated(name)} is playing already; add an initial if this is someone else"


def comes_and_goes(name: str) -> str:
    return f"{isolated(name)} can’t both leave and join; choose one"


def near_miss(name: str, other: str) -> str:
    return f"“{name}” and “{other}” are ranked as two people; if they are one, spell the name one way"


def no_round_to_reseat(from_round: int) -> str:
    if from_round > 1:
        return f"no round from round {from_round} on is still to be played; choose an earlier one"
    return "every round has a score, so there is nobody left to seat"


def misses_zero(miss: Decimal, unit: str) -> str:
    more, less = ("winnings", "losses") if miss > 0 else ("losses", "winnings")
    amount = sum_in(abs(miss), unit)
    return f"the scores don’t add up to zero: the {more} are {amount} more than the {less}; check the sums"


def played_fewer(played: Mapping[str, int], rounds: int) -> str:
    each = listing(f"{isolated(name)} ({some} of {rounds})" for name, some in played.items())
    return f"Not in every round: {each}."


def score_is_blank(names: Sequence[str]) -> str:
    return f"there’s no score yet for {_named(names)}; type 0 for nothing"


def not_a_score(name: str, *, for_money: bool) -> str:
    wanted = "an amount, such as 3 or 1.50" if for_money else "a whole number"
    return f"{isolated(name)}’s score isn’t clear; type {wanted}"


def cents_or_dollars(name: str, typed: str) -> str:
    return f"is {isolated(name)}’s {typed} in cents or in dollars? Choose one."


def really_dollars(name: str, typed: str) -> str:
    return f"is {isolated(name)}’s {typed} really ${typed}? If so, type {typed}.00. If not, choose Cents."


def rules_are_elsewhere(file: str) -> str:
    return f"this tournament’s rules are in another file, “{file}”; open that one here first, and then this one again"


def _seats(tables: Mapping[int, int | None]) -> str:
    seats = (
        f"table {table} in round {number}" if table else f"sits out round {number}" for number, table in tables.items()
    )
    return ", ".join(seats)


def leaves(name: str, from_round: int) -> str:
    return f"{isolated(name)} isn’t playing{f' from round {from_round} on' if from_round > 1 else ''}."


def joins(name: str, tables: Mapping[int, int | None]) -> str:
    return f"{bold(isolated(name))} joins: {_seats(tables)}."


def moves(name: str, tables: Mapping[int, int | None]) -> str:
    return f"{bold(isolated(name))}: {_seats(tables)}."


def is_now(old: str, new: str) -> str:
    return f"{isolated(old)} is now {bold(isolated(new))}. Correct that on any paper that you keep."


def stays(name: str) -> str:
    return f"{isolated(name)} stays at one table."


def may_move(name: str) -> str:
    return f"{isolated(name)} may be moved again."


def must_move(people: int) -> str:
    return f"{people} {'person moves' if people == 1 else 'people move'}:" if people else "Nobody has to move."


def margin(amount: Decimal) -> str:
    return amounts.signed(amount, f"{abs(amount):,.2f}")


def in_the_final(figure: str) -> str:
    return f"final {figure}"


def winners(names: Sequence[str]) -> str:
    return f"{_named(names)} {'wins' if len(names) == 1 else 'share the win'}."


def leaders(names: Sequence[str]) -> str:
    return f"{_named(names)} {'leads' if len(names) == 1 else 'lead'} so far."


def ranked_by(best: str, *, by_margin: bool, has_final: bool) -> str:
    lead = "The final table decides its players’ places. The rest are ranked" if has_final else "Ranked"
    if not by_margin:
        return f"{lead} by total, {best} first."
    return (
        f"{lead} by margin, {best} first: each score less its table’s average, added up. "
        "That allows for a smaller table, or a round not played."
    )


def ordinal(place: int) -> str:
    return f"{place}{'th' if place % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def shared_place(names: Sequence[str], place: int) -> str:
    return f"{_named(names)} share {ordinal(place)} place: nothing breaks the tie."


def broken_tie(ahead: str, behind: str, by: TieBreak, figures: Sequence[str]) -> str:
    lead = f"{isolated(ahead)} is ahead of {isolated(behind)}"
    match by:
        case "tables_won":
            return f"{lead} on tables won, {' to '.join(figures)}."
        case "best_round":
            return f"{lead} on the best single round, {' to '.join(figures)}."
        case "earlier_rounds" | "shared":
            return f"{lead} on the rounds before the final."
    assert_never(by)


def missing_slips(tables: Mapping[int, Sequence[int]]) -> str:
    """By round. One that lists no table is missing whole."""
    parts = [
        f"round {number}, {'table' if len(some) == 1 else 'tables'} {listing(some)}"
        for number, some in tables.items()
        if some
    ]
    if whole := [number for number, some in tables.items() if not some]:
        parts.append(f"all of {'round' if len(whole) == 1 else 'rounds'} {listing(whole)}")
    return f"Slips still missing: {'; '.join(parts)}."


def partial_slip(slip: str, blank: Sequence[str]) -> str:
    return f"{slip} doesn’t count until it has a score for {_named(blank)}."


def final_to_play(names: Sequence[str]) -> str:
    return f"The final table is still to come: {_named(names)}."


def final_must_wait(missing: int) -> str:
    return f"the final table can’t be seated with {counted(missing, 'slip')} still missing; enter every score first"


def too_few_for_a_final(wanted: int, players: int) -> str:
    return f"only {players} were there for the last round, not {wanted}; choose a smaller final table"


def level_at_the_cut(names: Sequence[str]) -> str:
    return (
        f"{_named(names)} are tied in every way for the last seat at the final table; "
        "choose another size, or have them cut cards and name the finalists"
    )


def settling_the_day(owed: Sequence[tuple[str, str, Decimal]], sums: Sums, *, has_final: bool) -> list[str]:
    if not owed:
        return []
    day = "the whole day, final and all," if has_final else "the whole day"
    heading = f"Unless the tables paid as they played, settle {day} in {counted(len(owed), 'payment')}:"
    return [bold(heading), *(f"{payment(*one, sums)}." for one in owed)]
