"""Everyone who plays at some time in a night, whatever the case that their name is typed in."""

from collections.abc import Iterable, Sequence

from tonkprint.errors import TonkprintError
from tonkprint.rules.card_kinds import FEWEST_PLAYERS, MOST_PLAYERS
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.names import nearest_name, read_name
from tonkprint.rules.topics import Topic
from tonkprint.wording import open_entries
from tonkprint.wording.open_entries import EntryNeed


class Unscored(Exception):
    """An entry cannot be scored as it stands."""

    def __init__(self, need: EntryNeed) -> None:
        super().__init__(need.in_file)
        self.need = need


class BadPlayers(TonkprintError):
    """A night cannot begin with these. The message is for a card player, and `in_file` for a file's reader."""

    def __init__(self, need: EntryNeed) -> None:
        super().__init__(need.at_table)
        self.in_file = need.in_file


def table_sizes(rules: Rules) -> range:
    return range(FEWEST_PLAYERS, MOST_PLAYERS + 1) if rules.reworded([Topic.PLAYERS]) else rules.table_sizes


def first_table(rules: Rules, players: Sequence[str]) -> tuple[str, ...]:
    """Each is one name, whatever it holds. Raises `BadPlayers`."""
    names: dict[str, str] = {}
    for typed in players:
        try:
            name = read_name(typed)
        except BadValue as error:
            raise BadPlayers(open_entries.mistake(str(error), open_entries.NO_NAME)) from None
        if name.casefold() in names:
            raise BadPlayers(open_entries.mistake(open_entries.name_taken(name)))
        names[name.casefold()] = name
    if len(names) not in table_sizes(rules):
        raise BadPlayers(open_entries.wrong_table_size(len(names), table_sizes(rules)))
    return tuple(names.values())


class Roster:
    def __init__(self, names: Iterable[str]) -> None:
        self._spellings: dict[str, str] = {}
        for name in names:
            self._spellings.setdefault(name.casefold(), name)

    def spelled(self, name: str) -> str:
        """As it was first typed. Raises `Unscored` for someone who never plays."""
        if name.casefold() in self._spellings:
            return self._spellings[name.casefold()]
        raise Unscored(open_entries.never_plays(name, nearest_name(name.casefold(), self._spellings)))
