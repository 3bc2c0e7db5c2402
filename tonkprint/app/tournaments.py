"""A tournament as the app keeps it: the text of an event file that carries its rules. Each change gives a new text."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from typing import Literal, TypedDict

from tonkprint.app.calls import call
from tonkprint.app.sums import with_unit
from tonkprint.app.tables import house_of, names_in
from tonkprint.errors import TonkprintError
from tonkprint.events import ranking
from tonkprint.events.event import MOST_ROUNDS, numbered_players, plan_event
from tonkprint.events.event_editing import edited
from tonkprint.events.event_file import load_event
from tonkprint.events.event_writing import event_file_text, rules_within
from tonkprint.events.reseating import SeatingChange, reseated
from tonkprint.events.tournament import SlipPlace, Tournament, imbalance, unit_of
from tonkprint.nights.roster import table_sizes
from tonkprint.nights.typed_sums import read_score
from tonkprint.rules.kinds import BadValue, Quoted
from tonkprint.rules.names import MOST_NAMES, read_name
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.yamltree import Text
from tonkprint.wording import event_day as said
from tonkprint.wording import open_entries
from tonkprint.wording.scoring_screens import lacks_a_sign, nobody_lost

_FEWEST_DOUBTED = Decimal(5)  # dollars


class TournamentLimits(TypedDict):
    most_rounds: int
    most_players: int
    seats: tuple[int, int]
    usual_seats: int
    asks_best: bool  # the scoring is in the host's words


class TournamentPlan(TypedDict):
    names: list[str]
    blanks: int  # numbered players, where there are no names
    rounds: int
    table_size: int
    best: Literal["highest", "lowest"] | None
    date: str


class Turnout(TypedDict):
    without: list[str]
    adding: list[str]  # as typed
    returning: list[str]
    stay: list[str]  # all who are to stay, and not only the new ones
    from_round: int


class Reseated(TypedDict):
    text: str
    lines: list[str]
    joined: list[str]


@lru_cache(maxsize=4)
def day_of(text: str) -> Tournament:
    return load_event(Text(text))


def _with(text: str, changed: Tournament) -> str:
    return edited(text, day_of(text), changed)


def needs_a_sign(day: Tournament) -> bool:
    """Where the scoring is in the host's words no sum can be checked, so a loss must not pass for a win by default."""
    return bool(day.house.rules.reworded([Topic.SCORING]))


def _whole(names: Iterable[str]) -> list[str]:
    return [Quoted(name) for name in names]


@call
def limits(rules: str) -> TournamentLimits:
    house = house_of(rules)
    allowed = table_sizes(house.rules)
    return TournamentLimits(
        most_rounds=MOST_ROUNDS,
        most_players=MOST_NAMES,
        seats=(allowed[0], allowed[-1]),
        usual_seats=house.rules.players[1],
        asks_best=bool(house.rules.reworded([Topic.SCORING])),
    )


@call
def begin(rules: str, plan: TournamentPlan) -> str:
    """It keeps its own copy of the rules, so that changing them later does not change its standings."""
    house, best = replace(house_of(rules), date=plan["date"]), plan["best"]
    names = names_in(plan["names"]) or numbered_players(plan["blanks"])
    day = Tournament.begun(house, plan_event(house.rules, names, plan["rounds"], plan["table_size"], (), 0), best)
    if day.best_score is None:
        raise TonkprintError(said.BEST_IS_UNKNOWN)
    return event_file_text(day, rules_within(house))


@call
def drawn_again(text: str, without: list[str], seed: int) -> str:
    """A fresh seating for those who are playing now, with the small tables shared out evenly again."""
    day = day_of(text)
    if len(day.unscored_rounds) < len(day.rounds):
        raise TonkprintError(said.PLAY_HAS_BEGUN)
    names = [name for name in day.seating.people_in(-1) if name not in without]
    stay = _whole(name for name in day.stay if name in names)
    event = plan_event(day.house.rules, names, len(day.rounds), day.table_size, stay, seed)
    return _with(text, Tournament.begun(day.house, event, day.best))


@call
def with_turnout(text: str, turnout: Turnout) -> Reseated:
    day, without = day_of(text), turnout["without"]
    adding = _whole([*turnout["returning"], *names_in(turnout["adding"])])
    stay = [name for name in turnout["stay"] if name not in without]
    freed = replace(day, stay=tuple(name for name in day.stay if name in stay))
    after = reseated(freed, _whole(without), adding, _whole(stay), turnout["from_round"])
    joined = [name for name in after.seating.people_in(-1) if name not in day.seating.people_in(-1)]
    return Reseated(text=_with(text, after), lines=SeatingChange(day.seating, after.seating).lines, joined=joined)


def _score(day: Tournament, name: str, typed: str, unit: str) -> Decimal:
    scoring, digits = day.house.rules.scoring, typed.strip(" -+")
    # Dollars may have been chosen on an earlier slip. So many of them is likelier to be one stake or more in cents.
    if unit == "$" and digits.isdecimal() and Decimal(digits) >= max(100 * scoring.stake, _FEWEST_DOUBTED):
        raise TonkprintError(said.really_dollars(name, digits))
    try:
        return read_score(with_unit(typed, unit), scoring)
    except BadValue:
        if scoring.unit == "$" and not unit and digits.isdecimal():
            raise TonkprintError(said.cents_or_dollars(name, digits)) from None
        raise TonkprintError(said.not_a_score(name, for_money=scoring.for_money)) from None


@call
def with_scores(text: str, place: tuple[int, int], typed: list[tuple[str, str]], unit: str) -> str:
    """A whole slip, by round and table. The final is at 0, 0."""
    day, at = day_of(text), SlipPlace(*place)
    if [name for name, _ in typed] != list(day.slip_at(at)):
        raise TonkprintError(said.SEATING_HAS_CHANGED)
    if blank := [name for name, score in typed if not score.strip(" -+")]:
        raise TonkprintError(said.score_is_blank(blank))
    slip = {name: _score(day, name, score, unit) for name, score in typed}
    unsigned = [name for name, score in typed if slip[name] > 0 and not score.strip().startswith("+")]
    if unsigned and needs_a_sign(day):
        raise TonkprintError(lacks_a_sign(unsigned, said.PLUS_OR_MINUS))
    if miss := imbalance(slip, day.house.rules):
        if min(slip.values()) >= 0:
            raise TonkprintError(nobody_lost(said.WON_OR_LOST[1]))
        raise TonkprintError(said.misses_zero(miss, unit_of(day.house.rules)))
    return _with(text, day.with_slip(at, slip))


@call
def without_scores(text: str, place: tuple[int, int]) -> str:
    day, at = day_of(text), SlipPlace(*place)
    return _with(text, day.with_slip(at, dict.fromkeys(day.slip_at(at)))) if day.slip_at(at) else text


@call
def with_final(text: str, names: list[str]) -> str:
    """With no names, there is no final."""
    day = day_of(text)
    return _with(text, ranking.with_final(day, _whole(names)) if names else replace(day, final={}))


@call
def renamed(text: str, old_name: str, new_name: str) -> tuple[str, str]:
    """The text, and the name as it was read. One who was spelled two ways in different rounds becomes one player."""
    day, event = day_of(text), day_of(text).seating
    try:
        name = read_name(new_name)
    except BadValue:
        raise TonkprintError(open_entries.NO_NAME) from None
    if other := next((one for one in event.players if one != old_name and one.casefold() == name.casefold()), None):
        together = [*map(event.people_in, range(len(event.rounds))), day.final, day.stay]
        if any(other in people and old_name in people for people in together):
            raise TonkprintError(open_entries.name_taken(name))
    return _with(text, day.renamed(old_name, other or name)), other or name
