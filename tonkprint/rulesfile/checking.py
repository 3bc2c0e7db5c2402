"""Checking a chain of files that has been read: against itself, against the game, and by playing."""

from collections.abc import Iterable, Iterator
from functools import partial

from tonkprint.errors import FileError, KeyPath, Place, Problem
from tonkprint.referee.judging import Ruling, judge
from tonkprint.rules.model import Rules
from tonkprint.rules.money import is_currency, is_small_coin
from tonkprint.rulesfile.chain import Chain
from tonkprint.rulesfile.findings import Finding, examine, play_trials
from tonkprint.rulesfile.house import MOST_NOTES, House
from tonkprint.rulesfile.layers import Layer, merged
from tonkprint.rulesfile.no_effect import keys_with_no_effect
from tonkprint.wording import clashes


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _placed(chain: Chain, findings: Iterable[Finding]) -> list[Problem]:
    """A finding that rests on a key which could not be read is held back: it may vanish with that fix."""
    failed = {key for layer in chain.layers for key in layer.failed}
    sound = [finding for finding in findings if failed.isdisjoint(finding.keys)]
    return [Problem(*chain.setter(keys), message, severity, clash) for keys, message, severity, clash in sound]


def _notes_findings(notes: tuple[str, ...]) -> Iterator[Finding]:
    if len(notes) > MOST_NOTES:
        message = f"makes {len(notes)} notes with those that it extends; keep it to {MOST_NOTES}"
        yield Finding(("notes",), message, clash=clashes.too_many_notes(MOST_NOTES))


def _unit_findings(chain: Chain) -> Iterator[Finding]:
    """A new unit over an inherited amount of money would turn 25¢ into 0.25 chips, or $1 into one cent."""
    for depth, layer in enumerate(chain.layers):
        if "scoring.stake" in layer.given:
            return
        if "scoring.unit" in layer.given:
            unit, beneath = layer.value.scoring.unit, merged(chain.layers[depth + 1 :]).scoring
            if is_currency(beneath.unit) and (is_small_coin(unit) or (beneath.stake % 1 and not is_currency(unit))):
                place, _ = chain.setter(["scoring.stake"])
                message = f"“{unit}” disagrees with the stake at {place}; give `stake` here too"
                yield Finding(("scoring.unit",), message, clash=clashes.unit_without_stake(unit))
            return


def _idle_findings(chain: Chain, rules: Rules) -> Iterator[Finding]:
    """A key that only repeats the base is let be, so that a file may spell everything out."""
    base = merged(chain.layers[1:])
    for finding in keys_with_no_effect(rules, chain.layers[0].given):
        if finding.keys[0] in rules.departures(base):
            yield finding._replace(clash=clashes.no_effect(rules, base, finding.keys[0]))


def _replayed(rules: Rules, own: Layer) -> tuple[list[Problem], list[Ruling]]:
    def locate(index: int, path: KeyPath) -> Place:
        return own.place(("examples", index, *path))

    problems, rulings = list[Problem](), []
    for index, script in enumerate(own.value.examples):
        clash = clashes.example_fails(script.title)
        try:
            rulings.append(judge(rules, script, partial(locate, index)))
        except FileError as error:
            problems += [Problem(bad.place, f"examples.{bad.key}", bad.message, clash=clash) for bad in error.problems]
            continue
        if fault := rulings[-1].fault:
            problems.append(Problem(fault[0], "examples", f"{fault[1]} Mend the example, or the rule.", clash=clash))
    return problems, rulings


def check(chain: Chain, house: House, *, by_playing: bool) -> tuple[list[Problem], list[Ruling]]:
    """The problems that reading alone does not find and, `by_playing`, the rulings on the host's examples."""
    own, rules = chain.layers[0], house.rules
    faults = _placed(chain, examine(rules))
    problems = faults + _placed(chain, (*_notes_findings(house.notes), *_unit_findings(chain)))
    problems += [] if own.failed or chain.from_link else _placed(chain, _idle_findings(chain, rules))
    misread = any(key.split(".")[0] in Rules.model_fields for key in own.failed)
    if not by_playing or has_error(faults) or misread or any(layer.failed for layer in chain.layers[1:]):
        return problems, []
    problems += _placed(chain, play_trials(rules))
    if own.value.notes and not own.failed and not chain.from_link:
        from tonkprint.rulesfile.playable_notes import playable_notes  # most files never need the phrasebook

        problems += playable_notes(own, house)
    if any(key.startswith("examples") for key in own.failed):
        return problems, []
    in_examples, rulings = _replayed(rules, own)
    return problems + in_examples, rulings
