"""Where two tables differ, and the options behind each difference."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from tonkprint.errors import TonkprintError
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.house import House
from tonkprint.wording.differences import HOUSE_NOTE, NO_SUCH_NOTE, NOT_A_RULE_THERE, differences
from tonkprint.wording.grammar import on_one_line, plain
from tonkprint.wording.rulebook import rulebook

IN_WORDS = ("own_rules", "added_rules")


class Disagreement(NamedTuple):
    id: str  # the topic, or a mark of the note; the same whichever table comes first
    heading: str
    first: str  # each in its own table's words and money
    second: str
    topic: Topic | None = None  # none for a note
    keys: tuple[str, ...] = ()
    follows: bool = False  # it is no choice of its own: it comes of `keys`, which belong to other differences


class WayOut(NamedTuple):
    label: str
    take: tuple[str, ...]  # the whole of what is then taken


class ChoicesClash(TonkprintError):
    """The differences that were taken make no game with those that were not."""

    def __init__(self, explanation: str, ways_out: Sequence[WayOut] = ()) -> None:
        self.explanation, self.ways_out = explanation, tuple(ways_out)
        super().__init__(" ".join((explanation, *(f"{way.label}." for way in self.ways_out[:1]))))


def _told(rules: Rules, topic: Topic) -> str:
    said = rulebook(rules).on(topic)
    if said is None:
        return NOT_A_RULE_THERE
    return plain(on_one_line(" ".join(filter(None, (said.full, said.pay, said.added)))))


def words_on(rules: Rules, key: str) -> dict[Topic, Any]:
    return {topic: text for topic, text in rules.options()[key] if text}


def is_live(rules: Rules, key: str) -> bool:
    """A word names its topic, even at a table where the thing is never done."""
    option = options_of(Rules)[key]
    return option.topic == Topic.WORDS or not option.why_no_effect(rules)


def _causes(first: Rules, second: Rules, topic: Topic, keys: Iterable[str]) -> list[str]:
    """The options that change what either table says on a topic."""
    return [
        key
        for key in keys
        if any(
            _told(one.changed(other.written([key])), topic) != _told(one, topic)
            for one, other in ((first, second), (second, first))
        )
    ]


def _in_rules(first: Rules, second: Rules) -> Iterable[Disagreement]:
    keys = [
        key for key in first.departures(second) if key not in IN_WORDS and (is_live(first, key) or is_live(second, key))
    ]
    homes = {key: options_of(Rules)[key].topic for key in keys}
    reworded = {t for key in IN_WORDS for t, _ in words_on(first, key).items() ^ words_on(second, key).items()}
    topics = {*differences(first, second), *differences(second, first), *homes.values(), *reworded}
    shown = [topic for topic in Topic if topic in topics and _told(first, topic) != _told(second, topic)]
    for key in keys:  # the price of a tonk shows only under the low tonk, where no high hand wins
        if homes[key] not in shown:
            homes[key] = next((topic for topic in shown if _causes(first, second, topic, [key])), None)
    for topic in shown:
        own = tuple(key for key in keys if homes[key] == topic)
        follows = not own and topic not in reworded
        heading = plain(rulebook(second if rulebook(second).on(topic) else first).heading(topic))
        behind = tuple(_causes(first, second, topic, keys)) if follows else own
        yield Disagreement(topic.value, heading, _told(first, topic), _told(second, topic), topic, behind, follows)


def disagreements(first: House, second: House) -> list[Disagreement]:
    found = list(_in_rules(first.rules, second.rules))
    for note in dict.fromkeys((*first.notes, *second.notes)):
        sides = [note if note in house.notes else NO_SUCH_NOTE for house in (first, second)]
        if (note in first.notes) != (note in second.notes):
            found.append(Disagreement(f"note-{crc32(ascii(note).encode()):08x}", HOUSE_NOTE, sides[0], sides[1]))
    return found
