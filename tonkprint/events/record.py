"""The day's record on disk. A score that is in it is never lost."""

from collections.abc import Callable
from pathlib import Path

from tonkprint.errors import FileError, OutputError, TonkprintError
from tonkprint.events.event import Event
from tonkprint.events.event_editing import edited
from tonkprint.events.event_file import load_event, may_hold_a_score
from tonkprint.events.event_writing import event_file_text, rules_named, rules_within
from tonkprint.events.tournament import Tournament
from tonkprint.files import save
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link import table_key
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.yamltree import text_of
from tonkprint.wording import event_file as said


def _is_on_disk(house: House) -> bool:
    """Rules from a link or a text have a file's name too."""
    try:
        return table_key(load_house(house.files[0], thorough=False)) == table_key(house)
    except TonkprintError:
        return False


def begin_record(house: House, event: Event, file: Path) -> None:
    try:
        if file.is_file() and may_hold_a_score(file, {*house.names, *event.players}):
            raise OutputError(said.has_scores(file))
    except FileError:
        raise OutputError(said.may_have_scores(file)) from None
    rules = rules_named(house, file.parent) if _is_on_disk(house) else rules_within(house)
    save(file, event_file_text(Tournament.begun(house, event), rules).encode(), house.files)


def change_record(file: Path, change: Callable[[Tournament], Tournament]) -> tuple[Tournament, Tournament]:
    """Gives the day as it was, and as it is."""
    before = load_event(file)
    content, after = file.read_bytes(), change(before)
    text = text_of(content, str(file))
    if (changed := edited(text, before, after)) != text:
        save(file, changed.encode(), ())
    return before, after
