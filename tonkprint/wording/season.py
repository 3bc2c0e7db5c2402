"""What is said of a season."""

import shlex
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from typing import Literal, assert_never

from tonkprint.wording import amounts
from tonkprint.wording.grammar import bold, counted, isolated, listing
from tonkprint.wording.night import are_open
from tonkprint.wording.sums import Sums, unit_name

Feat = Literal["most_tonks", "most_caught", "best_night", "longest_streak"]

FEATS: dict[Feat, str] = {
    "most_tonks": "Most tonks",
    "most_caught": "Most often caught",
    "best_night": "Best night",
    "longest_streak": "Longest streak",
}
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
KICKER, BRAGGING, STILL_OWED = "The season so far", "Bragging rights", "Still owed"
PLACE, PLAYER, TOTAL, AVERAGE = "Place", "Player", "Total", "A hand"
HANDS_WON = "Hands won"  # beside Nights alone, Wins would read as nights won
COUNTS = NIGHTS, HANDS, WINS, TONKS, CAUGHT = "Nights", "Hands", "Wins", "Tonks", "Caught"
ALL_SQUARE, ABSENT, START, THE_OTHERS = "All is square.", "·", "Start", "The pale lines are the other players."
A_COPY = "It looks like a copy of another night."
CANNOT_BE_SCORED = "Its rules or its players can’t be read."
HAS_TWINS = "Two of its players have the same name but for a space. Rename one."
NO_NIGHTS = "No night counts yet."
_UNBROKEN = "\N{NO-BREAK SPACE}"
_MOST_NAMED, _MOST_FILES = 3, 4


def _some(names: Sequence[str], most: int) -> str:
    named = [isolated(name) for name in names]
    return listing(named if len(named) <= most else [*named[: most - 1], f"{len(named) - most + 1:,} others"])


def holders(names: Sequence[str]) -> str:
    return _some(names, _MOST_NAMED)


def brag(title: str, who: str, what: str) -> str:
    return f"{title}: {who}, {what}."


def span(nights: int, hands: int, first: str, last: str) -> str:
    dates = " to ".join(map(isolated, dict.fromkeys((first, last)))) if first and last else ""
    return " · ".join(filter(None, (dates, counted(nights, "night"), counted(hands, "hand"))))


def night_heading(number: int, typed: str, day: date | None, game: int, *, with_year: bool) -> str:
    if not typed:
        return f"Night {number}"
    year = f" ’{day:%y}" if day and with_year else ""
    return (f"{MONTHS[day.month - 1]} {day.day}{year}" if day else typed) + (f" ({game})" if game > 1 else "")


def place(number: int, *, is_shared: bool) -> str:
    return f"T{number}" if is_shared else str(number)


def by_average(occasional: Sequence[str]) -> str:
    told = "The fewest points a hand wins, so nobody gains by staying home."
    if not occasional:
        return told
    come = "comes" if len(occasional) == 1 else "come"
    return f"{told} {holders(occasional)} {come} last, with under half the hands of whoever has played most."


def record(nights: int, hands: int, wins: int) -> str:
    return f"{counted(nights, 'night')} · won {wins:,} of {counted(hands, 'hand')}"


def latest_nights(shown: int, nights: int) -> str:
    return f"The columns show the last {shown} of {nights:,} nights." if shown < nights else ""


def played_for(mode: str, unit: str) -> str:
    if unit:
        return unit_name(unit)
    return "points" if mode == "points" else "hands won"


def played_for_another(this: str, others: str) -> str:
    return f"It was played for {this}, and the others for {others}."


def too_long_ago(most: int) -> str:
    return f"A season holds the last {most} nights."


def in_a_message(place: str, name: str, figure: str) -> str:
    return f"{place}. {name}: {figure}"


def left_out(nights: int) -> str:
    return "1 night can’t be added in." if nights == 1 else f"{nights:,} nights can’t be added in."


def open_on(night: str) -> str:
    return f"{isolated(night)} has a line that isn’t scored yet."


def same_person(name: str, like: str) -> str:
    return f"Are {isolated(name)} and {isolated(like)} the same person?"


def counts_as(name: str, into: str) -> str:
    return f"{isolated(name)} counts as {isolated(into)}."


def near_miss(name: str, like: str) -> str:
    return f"{same_person(name, like)} They are counted apart. To join them, add --same {shlex.quote(f'{name}={like}')}"


def runs_on(pages: int) -> str:
    return f"The season takes {pages} pages, so that nobody is left off."


def wrong_number_of_nights(nights: int, most: int) -> str:
    fix = "leave the oldest out" if nights else "give at least one"
    return f"a season holds from 1 to {most} nights, and this has {nights:,}; {fix}"


def too_many_people(people: int, most: int) -> str:
    return f"a season holds up to {most} players, and this has {people:,}; leave some nights out"


def do_not_mix(groups: Sequence[tuple[str, Sequence[str]]]) -> str:
    lines = (
        f"  for {what}: {_some(files, len(files) if rank else _MOST_FILES)}"
        for rank, (what, files) in enumerate(groups)
    )
    return "\n".join(("these nights were not all played for the same thing; make a season of each kind", *lines))


def given_twice(first: str, again: str) -> str:
    told = f"{first} is given twice" if first == again else f"{first} and {again} are one file, given twice"
    return f"{told}; give each night once"


def is_a_copy(first: str, again: str) -> str:
    return (
        f"{first} and {again} look like the same night, given twice; leave one out, "
        "or if they are two games, give each its own `date`"
    )


def cannot_tell_apart(one: str, other: str, night: str) -> str:
    return f"{night}: “{one}” and “{other}” both play, and a season takes them for one name; add an initial to one"


def never_plays(name: str, close: str) -> str:
    return f"“{name}” plays on none of these nights; {f'did you mean {close}?' if close else 'check the spelling'}"


def played_together(name: str, other: str, night: str) -> str:
    return f"{name} and {other} both play in {night}, so they cannot be one person; if one is a slip, mend it there"


class SeasonWords:
    """`unit` is empty where nothing is played for."""

    def __init__(self, unit: str, *, low_is_good: bool, among: Iterable[Decimal] = ()) -> None:
        self.unit, self._low_is_good, self.sums = unit, low_is_good, Sums(unit, among)

    @staticmethod
    def average(points: Decimal | None) -> str:
        return ABSENT if points is None else f"{points:,.2f}".replace("-", "−")

    def ranked_figure(self, total: Decimal, average: Decimal | None) -> str:
        return f"{self.average(average)} a hand" if self._low_is_good else self.sums.gained(total)

    def on_the_axis(self, figure: Decimal) -> str:
        if self.unit:
            return self.sums.in_a_column(figure)
        return amounts.signed(figure, amounts.number(abs(figure))).removeprefix("+")

    @property
    def chart_title(self) -> str:
        return "Points a hand, as the season went" if self._low_is_good else "Totals, night by night"

    def feat(self, feat: Feat, figure: Decimal, night: str) -> str:
        on = f", {isolated(night).replace(' ', _UNBROKEN, 1)}" if night else ""
        match feat:
            case "most_tonks":
                return counted(int(figure), "tonk")
            case "most_caught":
                return {1: "once", 2: "twice"}.get(int(figure), counted(int(figure), "time"))
            case "best_night" if self._low_is_good:
                return f"{self.average(figure)} points a hand{on}"
            case "best_night":
                return (self.sums.gained(figure) if self.unit else counted(int(figure), "win")) + on
            case "longest_streak":
                return f"{figure} hands in a row{on}"
        assert_never(feat)

    def still_open(self, entries: int) -> str:
        return bold(f"{are_open(entries)}, so the totals aren’t final{', and nobody pays yet' if self.unit else ''}.")
