"""From a name or a path to a checked `House`, and from a script file to the referee's ruling."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tonkprint.errors import FileError, KeyPath, Place, Problem
from tonkprint.referee.answer import Answer
from tonkprint.referee.judging import Ruling, judge
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.money import is_currency, is_small_coin
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, find, passed_over
from tonkprint.rulesfile.chain import Chain, Layer, merged
from tonkprint.rulesfile.findings import Finding, examine, play_trials
from tonkprint.rulesfile.house import MOST_NOTES, UNTITLED, House, ScriptFile
from tonkprint.rulesfile.logo import as_data_url, checked_data_url, logo_file
from tonkprint.rulesfile.no_effect import keys_with_no_effect
from tonkprint.rulesfile.reader import Reading
from tonkprint.rulesfile.yamltree import Text, Tree, read_tree


def _has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _placed(chain: Chain, findings: Iterable[Finding]) -> list[Problem]:
    """A finding that rests on a key which could not be read is held back: it may vanish with that fix."""
    failed = {key for layer in chain.layers for key in layer.failed}
    sound = [finding for finding in findings if failed.isdisjoint(finding.keys)]
    return [Problem(*chain.setter(keys), message, severity) for keys, message, severity in sound]


def _inherited(chain: Chain, key: str) -> Any:
    return getattr(next((layer for layer in chain.layers if key in layer.given), chain.layers[0]).value, key)


def _notes_findings(notes: tuple[str, ...]) -> Iterable[Finding]:
    if len(notes) > MOST_NOTES:
        yield Finding(("notes",), f"makes {len(notes)} notes with those that it extends; keep it to {MOST_NOTES}")


def _unit_findings(chain: Chain) -> Iterable[Finding]:
    """A new unit over an inherited amount of money would turn 25¢ into 0.25 chips, or $1 into one cent."""
    for depth, layer in enumerate(chain.layers):
        if "scoring.stake" in layer.given:
            return
        if "scoring.unit" in layer.given:
            unit, beneath = layer.value.scoring.unit, merged(chain.layers[depth + 1 :]).scoring
            if is_currency(beneath.unit) and (is_small_coin(unit) or (beneath.stake % 1 and not is_currency(unit))):
                place, _ = chain.setter(["scoring.stake"])
                yield Finding(("scoring.unit",), f"“{unit}” disagrees with the stake at {place}; give `stake` here too")
            return


def _replay_examples(rules: Rules, own: Layer, problems: list[Problem]) -> list[Ruling]:
    def locate(index: int, path: KeyPath) -> Place:
        return own.place(("examples", index, *path))

    rulings = []
    for index, script in enumerate(own.value.examples):
        try:
            rulings.append(judge(rules, script, partial(locate, index)))
        except FileError as error:
            problems += [Problem(found.place, f"examples.{found.key}", found.message) for found in error.problems]
            continue
        if fault := rulings[-1].fault:
            problems.append(Problem(fault[0], "examples", f"{fault[1]} Mend the example, or the rule."))
    return rulings


def _logo(source: str | Path | Text, own: Layer, problems: list[Problem]) -> str:
    name = own.value.logo
    try:
        if not isinstance(source, Text):
            return as_data_url(logo_file(name, own.file.parent))
        if source.logo is None:
            raise BadValue(f"the picture “{name}” did not come with these rules; add it, or delete this line")
        return checked_data_url(source.logo) if isinstance(source.logo, str) else as_data_url(source.logo)
    except BadValue as error:
        problems.append(Problem(own.place(("logo",)), "logo", str(error)))
        return ""


def load_house(source: str | Path | Text, *, thorough: bool = True, part: Tree | None = None) -> House:
    """Raises `FileError` with every problem found. Without `thorough`, no trial hand, example or logo is read.

    `part` holds the rules, where they are only one section of the source.
    """
    chain = Chain(source if isinstance(source, Text) else find(source), part)
    problems = list(chain.problems)
    if not chain.whole:
        raise FileError(problems)
    own, rules = chain.layers[0], merged(chain.layers)
    names = _inherited(chain, "names")
    notes = tuple(note for layer in reversed(chain.layers) for note in layer.value.notes)
    faults = _placed(chain, examine(rules))
    sound = not _has_error(faults) and not any(key.split(".")[0] in Rules.model_fields for key in own.failed)
    problems += faults + _placed(chain, (*_notes_findings(notes), *_unit_findings(chain)))
    problems += _placed(chain, keys_with_no_effect(rules, own.given)) if not own.failed else []
    examples = []
    if thorough and sound and not any(layer.failed for layer in chain.layers[1:]):
        problems += _placed(chain, play_trials(rules))
        if not any(key.startswith("examples") for key in own.failed):
            examples = _replay_examples(rules, own, problems)
    logo = _logo(source, own, problems) if thorough and own.value.logo else ""
    problems.sort(key=lambda problem: (chain.files.index(problem.place.file), problem.place[1:]))
    if _has_error(problems):
        raise FileError(problems)

    beneath = chain.layers[-1:] if chain.is_bundled(own) else chain.layers[1:]
    usual = beneath[next(depth for depth, layer in enumerate(beneath) if chain.is_bundled(layer)) :]
    return House(
        rules=rules,
        title=own.value.title or UNTITLED,
        subtitle=own.value.subtitle,
        date=own.value.date,
        logo=logo,
        color=own.value.color,
        names=names,
        notes=notes,
        paper=_inherited(chain, "paper"),
        examples=tuple(examples),
        base=merged(usual),
        base_title=usual[0].value.title,
        files=tuple(chain.files),
        warnings=tuple(problems),
    )


def judge_file(file: Path | Text, house: House | None) -> Answer:
    """Under the rules of `house` if given, else under those that the script names."""
    reading = Reading(ScriptFile, read_tree(file))
    if reading.problems:
        raise FileError(reading.problems)
    name, folder, remark = reading.value.rules, file.parent if isinstance(file, Path) else None, ""
    if house is None:
        try:
            house = load_house(find(name or ROOT, folder), thorough=False)
        except NoSuchRules as missing:
            raise FileError([Problem(reading.place(("rules",)), "rules", str(missing))]) from None
        remark = passed_over(name, folder) if folder and name != reading.file.stem else ""
    answer = replace(judge(house.rules, reading.value, reading.place, notes=house.notes).answer, title=house.title)
    return replace(answer, remarks=(*answer.remarks, remark)) if remark else answer
