"""Notes that say what an option could play."""

from collections.abc import Iterator

from tonkprint.errors import Clash, Fix, Problem
from tonkprint.phrasebook.whole import options_in
from tonkprint.rules.kinds import Quoted, quoted
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rulesfile.answers import answered
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.layers import Layer
from tonkprint.rulesfile.writing import spell
from tonkprint.wording import messages


def playable_notes(own: Layer, house: House) -> Iterator[Problem]:
    """Only where every word of the note is understood, since the fix removes it."""
    rules = house.rules
    for index, note in enumerate(own.value.notes):
        if not (options := options_in(note, rules)) or isinstance(result := answered(rules, options), Clash):
            continue
        changed = result.rules.written(result.rules.departures(rules))
        declared = [options_of(Rules)[key] for key in changed]
        if not changed or any(option.why_no_effect(result.rules) for option in declared):
            continue
        told = messages.told(result.rules, (option.topic for option in declared if option.topic))
        fix = Fix(messages.MAKE_IT_A_RULE, changed | {"notes": [Quoted(kept) for kept in house.notes if kept != note]})
        typed = " and ".join(f"`{key}: {spell(value)}`" for key, value in changed.items())
        message = (
            f"{quoted(note)} is only printed, so rulings do not follow it; to have it played, write {typed} instead"
        )
        clash = Clash(messages.note_could_be_played(note, told), (fix,))
        yield Problem(own.place(("notes", index)), "notes", message, "warning", clash)
