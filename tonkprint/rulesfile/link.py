"""A whole table, but for its logo and scripted examples: as a link, as text that stands alone, and as a key."""

import re
from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from pydantic import ValidationError

from tonkprint.errors import TonkprintError
from tonkprint.rules.card_kinds import EVERY_RANK, VALUES
from tonkprint.rules.kinds import Quoted
from tonkprint.rules.model import Rules
from tonkprint.rules.section import nested, options_of
from tonkprint.rulesfile.bundled import ROOT, bundled
from tonkprint.rulesfile.house import MOST_NOTES, UNTITLED, Front, House
from tonkprint.rulesfile.layers import bundled_layers, inheritance, merged, notes_over, written_over
from tonkprint.rulesfile.link_format import pack, unpack
from tonkprint.rulesfile.reader import USUAL
from tonkprint.rulesfile.writing import as_yaml, spell
from tonkprint.rulesfile.yamltree import Text, read_tree
from tonkprint.wording import links

_FRONT = ("extends", "title", "subtitle", "date", "color", "paper", "names", "notes")
_LEFT_OUT = "notes_left_out"
_LONGEST_STEM = 40


class Opened(NamedTuple):
    text: str  # a rules file, which extends a bundled ruleset
    notes_left_out: int  # they are on the paper alone
    stem: str  # for the files that are built from it


class Fitted(NamedTuple):
    link: str
    notes_left_out: int
    names_left_out: bool


def _front(house: House) -> Front:
    return Front().model_copy(update={"extends": house.base_name} | {key: getattr(house, key) for key in _FRONT[1:]})


def _contents(house: House) -> dict[str, Any]:
    """What differs from the model's defaults, and not from the base, so that correcting a ruleset changes no link."""
    front = _front(house)
    departures = front.departures(Front())
    return front.written(key for key in _FRONT if key in departures) | written_over(Rules(), house.rules)


def table_key(house: House) -> str:
    """The same for two houses just when they have the same link: the same table, however its file is typed."""
    return sha256(ascii(sorted(_contents(house).items())).encode()).hexdigest()[:16]


def _written_over_the_base(front: Front) -> dict[str, Any]:
    base = inheritance(bundled_layers(front.extends))
    own = front.model_copy(update={"notes": tuple(notes_over(base.notes, front.notes))})
    departures = own.departures(Front().model_copy(update={"names": base.names, "paper": base.paper}))
    return own.written(key for key in _FRONT if key in departures or key == "title")


def front_of(house: House) -> dict[str, Any]:
    """What is no rule, as a file that extends the house's base must write it."""
    return _written_over_the_base(_front(house))


def _as_file(front: Front, rules: Rules) -> str:
    return as_yaml(_written_over_the_base(front) | written_over(merged(bundled_layers(front.extends)), rules))


def standing_alone(house: House) -> str:
    """A rules file that needs no other of the host's. Over any base but classic, it spells out every option, so that
    correcting that ruleset does not change a night's score."""
    if house.base_name == ROOT:
        return _as_file(_front(house), house.rules)
    written, declared = house.rules.written(), options_of(Rules)
    for key, value in written_over(house.base, house.rules).items():
        written[key] = written[key] | value if declared[key].kind.merges else value
    for key in written:
        if declared[key].kind is VALUES:  # a rank that is left out would take whatever the base comes to say
            written[key] = dict.fromkeys(EVERY_RANK, USUAL) | written[key]
    return as_yaml(front_of(house) | written)


def link_to(house: House, address: str, notes_left_out: int = 0) -> str:
    if not re.fullmatch(r"https?://[^\s#/]+[^\s#]*", address):
        raise TonkprintError(
            f"“{address}” is not where the app is hosted; write its whole address, from https://, with no #"
        )
    return f"{address}#{pack(_contents(house) | ({_LEFT_OUT: notes_left_out} if notes_left_out else {}))}"


def fullest_link(house: House, address: str, fits: Callable[[str], bool]) -> Fitted:
    """The longest notes go first, so that as few go as can. The names go only if no number of notes would do."""
    longest_first = sorted(range(len(house.notes)), key=lambda index: -len(house.notes[index].encode()))

    def without(notes: int, names: bool) -> Fitted:
        kept = tuple(house.notes[index] for index in sorted(longest_first[notes:]))
        lighter = replace(house, notes=kept, names=() if names else house.names)
        return Fitted(link_to(lighter, address, notes), notes, names)

    if fits((whole := without(0, False)).link):
        return whole
    for names in (False, True):
        counts = range(len(house.notes) + 1)
        fewest = bisect_left(counts, True, key=lambda notes: fits(without(notes, names).link))
        if fewest in counts:
            return without(fewest, names)
    raise TonkprintError(links.TOO_LONG_FOR_A_CODE)


def _stem(title: object) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", str(title)).lower()))[:_LONGEST_STEM].strip("-") or "link"


def _from_file(text: str) -> Opened:
    """Version 1 left a name such as JR out of quotes, where it reads as the end of the name before it."""

    def requoted(line: re.Match[str]) -> str:
        items = read_tree(Text(line[2], "link")).data
        return line[1] + spell([Quoted(item) if isinstance(item, str) else item for item in items])

    text = re.sub(r"(?m)^(names: |notes: )(\[.*\])$", requoted, text)
    data = read_tree(Text(text, "link")).data
    return Opened(text, 0, _stem(data.get("title", UNTITLED) if isinstance(data, dict) else UNTITLED))


def _from_contents(contents: Mapping[str, Any]) -> Opened:
    """The checksum has held, so whatever is not understood here was added by a later version."""
    typed, left_out = {key: contents[key] for key in _FRONT if key in contents}, contents.get(_LEFT_OUT, 0)
    options = {key: value for key, value in contents.items() if key not in (*_FRONT, _LEFT_OUT)}
    if isinstance(typed.get("names"), list):
        typed["names"] = [Quoted(name) for name in typed["names"]]
    if not options.keys() <= options_of(Rules).keys() or left_out not in range(MOST_NOTES + 1):
        raise TonkprintError(links.NEWER)
    try:
        front, rules = Front.model_validate(typed), Rules.model_validate(nested(options))
    except ValidationError:
        raise TonkprintError(links.NEWER) from None
    if front.extends not in bundled():
        raise TonkprintError(links.NEWER)
    return Opened(_as_file(front, rules), left_out, _stem(front.title))


def open_link(pasted: str) -> Opened:
    """From any text that holds a link, or only its fragment. Raises `TonkprintError`."""
    held = unpack(pasted)
    return _from_file(held) if isinstance(held, str) else _from_contents(held)
