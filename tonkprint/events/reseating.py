"""Changing who plays, in the rounds that have no score."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import Any, NamedTuple

from tonkprint.errors import TonkprintError
from tonkprint.events.event import Event, Seated, Who, alphabetical, found_among, names_of, seats_at_a_table
from tonkprint.events.fewest_moves import Movers, Room
from tonkprint.events.seating import even_tables
from tonkprint.events.tournament import Tournament
from tonkprint.rules.card_kinds import FEWEST_PLAYERS
from tonkprint.rules.names import MOST_NAMES
from tonkprint.wording import event_day as said
from tonkprint.wording.grammar import plain


class SeatingChange(NamedTuple):
    before: Event
    after: Event

    def _rounds_with(self, name: str, event: Event) -> set[int]:
        return {index for index in range(len(event.rounds)) if name in event.people_in(index)}

    def _moves(self, name: str) -> list[int]:
        both = self._rounds_with(name, self.before) & self._rounds_with(name, self.after)
        return [
            index for index in sorted(both) if self.before.table_of(name, index) != self.after.table_of(name, index)
        ]

    def _seats(self, name: str, rounds: Sequence[int]) -> dict[int, int | None]:
        return {index + 1: self.after.table_of(name, index) for index in rounds}

    @property
    def moved(self) -> Seated:
        """Those who were to play a round, and now have another table in it."""
        return tuple(name for name in self.after.players if self._moves(name))

    @property
    def lines(self) -> list[str]:
        before, after, told = *self, []
        for name in before.players:
            if gone := self._rounds_with(name, before) - self._rounds_with(name, after):
                told.append(said.leaves(name, min(gone) + 1))
        for name in after.players:
            if added := self._rounds_with(name, after) - self._rounds_with(name, before):
                told.append(said.joins(name, self._seats(name, sorted(added))))
        told += [said.stays(name) for name in after.stay if name not in before.stay]
        told += [said.may_move(name) for name in before.stay if name not in after.stay and name in after.people_in(-1)]
        moves = [said.moves(name, self._seats(name, self._moves(name))) for name in self.moved]
        return [*told, said.must_move(len(moves)), *moves]

    @property
    def data(self) -> dict[str, Any]:
        return self.after.data | {"moved": list(self.moved)}

    def __str__(self) -> str:
        return plain("\n".join(self.lines))


def _homes(event: Event, staying: Seated, first: int) -> dict[str, int]:
    """Where each last sat, or else is first to sit. A newcomer gets the table with the most room."""
    nearest, homes = (*range(first - 1, -1, -1), *range(first, len(event.rounds))), {}
    crowds = {index: len(table) for index, table in enumerate(event.rounds[first]) if table}
    for name in staying:
        sat = next(filter(None, (event.table_of(name, index) for index in nearest)), None)
        homes[name] = sat - 1 if sat else min(crowds, key=crowds.__getitem__)
        if not sat:
            crowds[homes[name]] += 1
    return homes


def _sitting_out(event: Event, people: Mapping[int, Seated], seats: range) -> list[Seated]:
    """Whoever was to sit out still does, where anyone must. Any more are those who have missed the fewest rounds."""
    resting = list(event.sitting_out)
    for index, here in people.items():
        missed = Counter(name for other, names in enumerate(resting) if other != index for name in names)
        for other in set(range(index)) - people.keys():
            missed.update(set(here) - set(event.people_in(other)))
        turns = {name: (name not in resting[index], missed[name], name in event.people_in(index)) for name in here}
        spare = len(here) - sum(even_tables(len(here), seats[0], seats[-1]))
        resting[index] = tuple(sorted(here, key=turns.__getitem__)[:spare])
    return resting


def _room(tables: Sequence[Seated], playing: Seated, homes: Mapping[str, int], seats: range) -> Room:
    count = max(len(tables), len(playing) // seats[0], *(home + 1 for home in homes.values()))
    movable = [tuple(name for name in table if name in playing and name not in homes) for table in tables]
    pinned = Counter(homes[name] for name in playing if name in homes)
    spare = [()] * (count - len(tables))
    return Room((*movable, *spare), tuple(pinned[table] for table in range(count)), len(playing), seats)


def _filled(tables: list[list[str]], sizes: Sequence[int], standing: Sequence[str], others: Sequence[Seated]) -> None:
    """Each who has no seat takes a free one, among those whom they meet least at the `others`."""
    met = Counter(pair for table in others for pair in permutations(table, 2))
    for name in standing:
        free = [table for table, size in zip(tables, sizes, strict=True) if len(table) < size]
        min(free, key=lambda table: sum(met[name, other] for other in table)).append(name)


def _rearranged(event: Event, people: Mapping[int, Seated], staying: Seated, seats: range) -> Event:
    homes, resting = _homes(event, staying, min(people)), _sitting_out(event, people, seats)
    playing = {index: tuple(name for name in here if name not in resting[index]) for index, here in people.items()}
    rooms = [_room(event.rounds[index], names, homes, seats) for index, names in playing.items()]
    movers = Movers(rooms, {name for index in people for name in {*resting[index]} ^ {*event.sitting_out[index]}})
    willing, rounds = movers.fewest(), list(event.rounds)
    for place, (index, names) in enumerate(playing.items()):
        tables = []
        for number, (movable, count) in enumerate(movers.leaving(place, willing)):
            going = [name for name in movable if name in willing][:count]
            kept = [name for name in names if homes.get(name) == number or (name in movable and name not in going)]
            was = rounds[index][number] if number < len(rounds[index]) else ()
            tables.append([name for name in dict.fromkeys((*was, *kept)) if name in kept])
        standing = [name for name in names if all(name not in table for table in tables)]
        others = [table for other, seated in enumerate(rounds) if other != index for table in seated]
        _filled(tables, movers.arrangement(place, willing).sizes, standing, others)
        while not tables[-1]:
            tables.pop()
        rounds[index] = tuple(map(tuple, tables))
    return Event(tuple(rounds), tuple(resting), staying, event.table_size)


def _newcomers(typed: Who, event: Event, rounds: Sequence[int], leaving: Seated) -> Seated:
    """Someone who comes back is spelled as before."""
    spellings = {name.casefold(): name for name in event.players}
    coming = tuple(spellings.get(name.casefold(), name) for name in names_of(typed))
    for name in coming:
        if name in leaving:
            raise TonkprintError(said.comes_and_goes(name))
        if all(name in event.people_in(index) for index in rounds):
            raise TonkprintError(said.already_playing(name))
    if len({*event.players, *coming}) > MOST_NAMES:
        raise TonkprintError(said.wrong_turnout(len({*event.players, *coming}), FEWEST_PLAYERS, MOST_NAMES))
    return coming


def reseated(day: Tournament, without: Who = (), adding: Who = (), stay: Who = (), from_round: int = 1) -> Tournament:
    event, seats = day.seating, seats_at_a_table(day.house.rules, day.table_size)
    rounds = [index for index in day.unscored_rounds if index >= from_round - 1]
    if not rounds:
        raise TonkprintError(said.no_round_to_reseat(from_round))
    leaving = found_among(without, event.players)
    coming = _newcomers(adding, event, rounds, leaving)
    people = {
        index: tuple(name for name in dict.fromkeys((*event.people_in(index), *coming)) if name not in leaving)
        for index in rounds
    }
    if (fewest := min(map(len, people.values()))) < seats[0]:
        raise TonkprintError(said.wrong_turnout(fewest, seats[0], MOST_NAMES))
    left = alphabetical({name for names in people.values() for name in names})
    staying = tuple(dict.fromkeys((*(name for name in day.stay if name in left), *found_among(stay, left))))
    after = Tournament.begun(day.house, _rearranged(event, people, staying, seats))
    slips = tuple((after if index in people else day).rounds[index] for index in range(len(day.rounds)))
    return replace(day, rounds=slips, sitting_out=after.sitting_out, stay=staying)
