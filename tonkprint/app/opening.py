"""Opening a link or a file. `saved` is the text of each table on the device, by its id."""

from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import TypedDict

from tonkprint import api
from tonkprint.app.calls import call
from tonkprint.app.nights import NightData
from tonkprint.app.tables import house_of
from tonkprint.events.event_editing import carrying_its_rules
from tonkprint.rules.kinds import normalize
from tonkprint.rulesfile.link import open_link, standing_alone, table_key
from tonkprint.rulesfile.yamltree import read_tree, text_of
from tonkprint.wording import app as words
from tonkprint.wording.event_day import rules_are_elsewhere
from tonkprint.wording.links import notes_on_paper_alone


class OpenedTable(TypedDict):
    text: str
    title: str
    saved_as: str | None  # the same table, if it is on the device already
    remark: str


class OpenedFile(TypedDict):
    text: str  # the rules
    night: NightData | None
    tournament: str | None  # an event file


def _key(text: str) -> str | None:
    with suppress(api.FileError):
        return table_key(house_of(text))
    return None


@call
def table(text: str, name: str, saved: dict[str, str]) -> OpenedTable:
    """A file with a mistake in it opens too, under its `name`, so that it can be mended."""
    key = _key(text)
    same = next((saved_as for saved_as, other in saved.items() if key and _key(other) == key), None)
    return OpenedTable(text=text, title=house_of(text).title if key else name, saved_as=same, remark="")


@call
def link(pasted: str, saved: dict[str, str]) -> OpenedTable:
    text, left_out, _ = open_link(pasted)
    if _key(text) is None:
        raise api.TonkprintError(words.LINK_HAS_NO_GAME)
    return table(text, "", saved) | {"remark": notes_on_paper_alone(left_out) if left_out else ""}


def _keys_in(text: str) -> set[str]:
    with suppress(api.FileError):
        data = read_tree(api.Text(text), len(text.encode())).data
        return set(map(normalize, data)) if isinstance(data, dict) else set()
    return set()


def _with_its_rules(text: str, name: str, rules_files: dict[str, str]) -> str:
    """`event` names its rules by their path, which leads nowhere on a phone."""
    tree = read_tree(api.Text(text, name))
    named = tree.data.get(tree.spelled("rules"))
    if not isinstance(named, str) or not named.lower().endswith((".yaml", ".yml", ".txt")):
        return text
    if (rules_file := PureWindowsPath(named).name) not in rules_files:
        raise api.TonkprintError(rules_are_elsewhere(rules_file))
    return carrying_its_rules(text, house_of(rules_files[rules_file]))


def _tournament(text: str, name: str) -> OpenedFile:
    day = api.load_event(api.Text(text, name))
    api.standings(day)  # one that cannot be ranked is refused here
    return OpenedFile(text=standing_alone(replace(day.house, date="")), night=None, tournament=text)


@call
def file(name: str, in_base64: str, rules_files: dict[str, str]) -> OpenedFile:
    """`rules_files` has the text of each table that came from a file, by that file's name."""
    try:
        text = text_of(b64decode(in_base64), name)
    except api.FileError:
        raise api.TonkprintError(words.not_a_text_file(name)) from None
    keys = _keys_in(text)
    if keys.isdisjoint({"log", "rules", "rounds"}):
        return OpenedFile(text=text, night=None, tournament=None)
    try:
        if "rounds" in keys:
            return _tournament(_with_its_rules(text, name, rules_files), name)
        read = api.load_night(api.Text(text, name))
    except api.FileError as error:  # the app has no view of such a file, so this is where its line is given
        raise api.TonkprintError(
            words.mistake_in(name, error.problems[0].place.line, error.problems[0].message)
        ) from None
    rules = standing_alone(replace(read.house, date=""))
    return OpenedFile(
        text=rules,
        tournament=None,
        night=NightData(rules=rules, date=read.house.date, players=list(read.players), log=list(read.log)),
    )
