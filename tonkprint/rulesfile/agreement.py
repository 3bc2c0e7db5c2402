"""One table's rules with some of another's, as the text of a rules file."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from tonkprint.errors import FileError, TonkprintError
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rulesfile.answers import cautions
from tonkprint.rulesfile.bundled import bundled, is_bundled
from tonkprint.rulesfile.chain import Chain
from tonkprint.rulesfile.changing import with_options
from tonkprint.rulesfile.disagreement import (
    IN_WORDS,
    ChoicesClash,
    Disagreement,
    WayOut,
    disagreements,
    is_live,
    words_on,
)
from tonkprint.rulesfile.editing import has_key, with_key
from tonkprint.rulesfile.findings import examine
from tonkprint.rulesfile.house import MOST_NOTES, House
from tonkprint.rulesfile.layers import bundled_layers, inheritance
from tonkprint.rulesfile.link import standing_alone
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.splicing import pair_in
from tonkprint.rulesfile.writing import as_yaml
from tonkprint.rulesfile.yamltree import Text, decoded
from tonkprint.wording import agreeing, clashes

_MOST_WAYS_OUT = 4


class Agreed(NamedTuple):
    text: str
    remarks: tuple[str, ...]  # on what was left out
    cautions: tuple[str, ...]  # the warnings that neither table had


class Negotiation:
    """`text` is the first table's file, whose comments and order are kept."""

    def __init__(self, first: House, second: House, text: str) -> None:
        self.first, self.second, self.text = first, second, text
        self.differences = disagreements(first, second)
        self.choices = [difference for difference in self.differences if not difference.follows]

    def _taken(self, take: Collection[str]) -> list[Disagreement]:
        if unknown := set(take) - {difference.id for difference in self.differences}:
            known = ", ".join(choice.id for choice in self.choices) or "none"
            raise TonkprintError(f"the two tables do not differ on “{min(unknown)}”; their differences are: {known}")
        causes = {key for one in self.differences if one.follows and one.id in take for key in one.keys}
        return [choice for choice in self.choices if choice.id in take or not causes.isdisjoint(choice.keys)]

    def _mixed(self, taken: Sequence[Disagreement]) -> Rules:
        first, second = self.first.rules, self.second.rules
        options = second.written(key for one in taken for key in one.keys if is_live(second, key))
        topics = {one.topic for one in taken}
        for key in IN_WORDS:
            ours = {topic: text for topic, text in words_on(first, key).items() if topic not in topics}
            words = ours | {topic: text for topic, text in words_on(second, key).items() if topic in topics}
            options |= {key: words} if words != words_on(first, key) else {}
        return first.changed(options)

    def _notes(self, taken: Sequence[Disagreement]) -> list[str]:
        notes = [one for one in taken if one.topic is None]
        kept = [note for note in self.first.notes if all(note != one.first for one in notes)]
        return kept + [one.second for one in notes if one.second in self.second.notes]

    def _stranded(self, taken: Sequence[Disagreement]) -> list[Disagreement]:
        """What is taken, but would not be played their way without another rule of theirs."""
        rules, stranded = self._mixed(taken), []
        for one in taken:
            live = [key for key in one.keys if is_live(self.second.rules, key)]
            if not all(is_live(rules, key) for key in live) or (not live and any(is_live(rules, k) for k in one.keys)):
                stranded.append(one)
        return stranded

    def _errors(self, taken: Sequence[Disagreement]) -> dict[str, tuple[str, ...]]:
        """Each explanation, with the options to blame."""
        errors = (found for found in examine(self._mixed(taken)) if found.severity == "error")
        return {found.clash.explanation: found.keys for found in errors if found.clash}

    def _switched(self, taken: Sequence[Disagreement], one: Disagreement) -> list[Disagreement]:
        return [choice for choice in self.choices if (choice in taken) != (choice == one)]

    def _clash(self, explanation: str, taken: Sequence[Disagreement], cures: Sequence[Disagreement]) -> ChoicesClash:
        ways = [
            WayOut(agreeing.switch(one.heading, is_taken=one in taken), tuple(c.id for c in self._switched(taken, one)))
            for one in cures[:_MOST_WAYS_OUT]
        ]
        return ChoicesClash(explanation, ways or [WayOut(agreeing.KEEP_YOURS, ())])

    def _check(self, taken: Sequence[Disagreement]) -> None:
        """Each way out changes one choice, after which this clash is gone."""
        if stranded := self._stranded(taken):
            others = (choice for choice in self.choices if choice.keys and choice not in taken)
            cures = [other for other in others if stranded[0] not in self._stranded(self._switched(taken, other))]
            raise self._clash(agreeing.needs_their_other_rules(stranded[0].heading), taken, [*cures, stranded[0]])
        for explanation, keys in self._errors(taken).items():
            suspects = (choice for choice in self.choices if not set(keys).isdisjoint(choice.keys))
            cures = [one for one in suspects if explanation not in self._errors(self._switched(taken, one))]
            raise self._clash(explanation, taken, cures)
        if len(self._notes(taken)) > MOST_NOTES:
            added = [one for one in taken if one.topic is None and one.second in self.second.notes]
            raise self._clash(clashes.too_many_notes(MOST_NOTES).explanation, taken, added[-1:])

    def _tidied(self, rules: Rules) -> tuple[Rules, list[str]]:
        """What no longer has any effect goes back to the usual, so that the file has no idle line."""
        base = self.first.base
        idle = [key for key in rules.departures(base) if not is_live(rules, key) and is_live(self.first.rules, key)]
        tidied = rules.changed(base.written(idle))
        if any(is_live(tidied, key) for key in idle) or any(found.severity == "error" for found in examine(tidied)):
            return rules, idle
        return tidied, idle

    def _as_text(self, rules: Rules, notes: list[str]) -> str:
        """It stands alone, wherever it is saved."""
        house, text = self.first, self.text
        wanted: dict[str, Any] = rules.written() | {"notes": notes, "names": list(house.names), "paper": house.paper}
        with suppress(BadValue, FileError):
            if Chain(Text(text)).layers[0].value.extends not in bundled():
                text = with_key(text, "extends", house.base_name)
            return with_options(text, wanted)
        base = house.base_name if set(inheritance(bundled_layers(house.base_name)).notes) <= set(notes) else "classic"
        comments = "".join(f"{line}\n" for line in re.findall(r"(?m)^[ \t]*(#[^\r\n]*)", text))
        return comments + standing_alone(replace(house, rules=rules, notes=tuple(notes), base_name=base))

    def agreed(self, take: Collection[str]) -> Agreed:
        """`take` has the ids of what is taken from the second table. Raises `ChoicesClash`."""
        taken = self._taken(take)
        self._check(taken)
        rules, idle = self._tidied(self._mixed(taken))
        text = self._as_text(rules, self._notes(taken))
        known = {warning.explanation for warning in cautions(self.first.rules, self.second.rules, {})}
        new = tuple(c.explanation for c in cautions(self.first.rules, rules, {}) if c.explanation not in known)
        gone = {options_of(Rules)[key].topic for key in idle}
        said = [agreeing.falls_away(one.heading) for one in self.choices if one.topic in gone and one not in taken]
        errors = _found_by_playing(text)
        if errors and all(key.startswith("examples") for key in errors):
            return Agreed(_without_examples(text), (*said, agreeing.EXAMPLES_SET_ASIDE), new)
        if errors:
            raise self._clash(next(iter(errors.values())), taken, ())
        return Agreed(text, tuple(said), new)


def _found_by_playing(text: str) -> dict[str, str]:
    """The errors, by key."""
    try:
        load_house(Text(text))
    except FileError as error:
        return {p.key: p.clash.explanation if p.clash else p.message for p in error.problems if p.severity == "error"}
    return {}


def _without_examples(text: str) -> str:
    """They stay in the file, as comments."""
    root: Any = yaml.compose(text, yaml.BaseLoader)
    key, value = pair_in(root, "examples")
    start, end = key.start_mark.index, len(text[: value.end_mark.index].rstrip())
    commented = "".join(f"# {line}" for line in text[start:end].splitlines(keepends=True))
    if root.flow_style:
        return f"{text[: value.start_mark.index]}[]{text[end:].rstrip()}\n{commented}\n"
    return text[:start] + commented + text[end:]


def without_logo(text: str) -> str:
    return with_key(text, "logo", "") if has_key(text, "logo") else text


def file_of(source: object, house: House) -> str:
    """The file to start from: the table's own where there is one."""
    file = house.files[0]
    if isinstance(source, Text):
        return decoded(source)
    if isinstance(source, House) or not file.is_file():
        return standing_alone(house)
    return as_yaml({"extends": file.stem}) if is_bundled(file) else decoded(file)
