"""What an answer does to the rules. It changes its own options and no others: anything more is offered as a fix."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tonkprint.errors import Clash, Fix
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rulesfile.findings import examine
from tonkprint.wording import clashes

_MOST_STEPS = 4  # that one fix may be made of


class Accepted(NamedTuple):
    rules: Rules
    cautions: tuple[Clash, ...]  # the answer stands, but brings these; a fix is an answer to the new rules


def _found(rules: Rules, severity: str) -> list[Clash]:
    return [finding.clash for finding in examine(rules) if finding.severity == severity and finding.clash]


def _first_error(rules: Rules, options: Mapping[str, Any]) -> Clash | None:
    return next(iter(_found(rules.changed(options), "error")), None)


def _keeping_the_words(rules: Rules, options: Mapping[str, Any]) -> dict[str, Any]:
    """An answer that names the host's words, even as they stand, is not stopped by them."""
    return {**(rules.written(["own_rules"]) if rules.own else {}), **options}


def _ways_past(clash: Clash, rules: Rules, options: Mapping[str, Any], steps: int = _MOST_STEPS) -> Iterator[Fix]:
    """The fixes that leave the answer as it was given, each carried on until nothing else is in the way."""
    for fix in clash.fixes:
        if fix.options.keys().isdisjoint(options):
            together = {**options, **fix.options}
            if not (further := _first_error(rules, together)):
                yield Fix(fix.label, _keeping_the_words(rules, together))
            elif steps > 1 and (rest := next(_ways_past(further, rules, together, steps - 1), None)):
                yield Fix(clashes.both(fix.label, rest.label), rest.options)


def _caution(warning: Clash, rules: Rules, options: Mapping[str, Any]) -> Clash:
    sound = (f for f in warning.fixes if f.options.keys().isdisjoint(options) and not _first_error(rules, f.options))
    return warning._replace(fixes=tuple(Fix(label, _keeping_the_words(rules, more)) for label, more in sound))


def cautions(before: Rules, after: Rules, options: Mapping[str, Any]) -> tuple[Clash, ...]:
    """The warnings that are new, each with the fixes that leave the answer, `options`, as it was given."""
    known = {warning.explanation for warning in _found(before, "warning")}
    return tuple(_caution(new, after, options) for new in _found(after, "warning") if new.explanation not in known)


def answered(rules: Rules, options: Mapping[str, Any]) -> Accepted | Clash:
    """`options` are by dotted key. The options of a clash's fix hold the answer too, and are accepted in its place."""
    topics = () if "own_rules" in options else (options_of(Rules)[key].topic for key in options)
    reworded = next((topic for topic in topics if topic in rules.own), None)
    if clash := clashes.in_own_words(rules, reworded) if reworded else _first_error(rules, options):
        return clash._replace(fixes=tuple(_ways_past(clash, rules, options)))
    changed = rules.changed(options)
    return Accepted(changed, cautions(rules, changed, options))
