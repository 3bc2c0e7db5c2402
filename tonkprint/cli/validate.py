from typing import Any

import click

from tonkprint import api
from tonkprint.cli import options, terminal
from tonkprint.wording.grammar import counted


def _as_data(problem: api.Problem) -> dict[str, Any]:
    file, line, column = problem.place
    where = {"file": str(file), "line": line, "column": column, "key": problem.key}
    return where | {"severity": problem.severity, "message": problem.message}


@click.command(epilog=options.example("validate house.yaml"))
@click.argument("rules", nargs=-1, required=True, callback=options.rules_named)
@options.as_json
def validate(rules: tuple[str, ...], as_json: bool) -> None:
    """Check rules files against the game, and list every problem with its fix."""
    reports = []
    for source in rules:
        problems = api.validate(source)
        ok = all(problem.severity == "warning" for problem in problems)
        reports.append({"rules": source, "ok": ok, "problems": list(map(_as_data, problems))})
        if not as_json:
            terminal.complain_of(problems)
            if ok:
                warnings = f", with {counted(len(problems), 'warning')}" if problems else ""
                terminal.say(f"{terminal.label(source)}: ok{warnings}")
    all_ok = all(report["ok"] for report in reports)
    if as_json:
        terminal.say_json({"ok": all_ok, "files": reports})
    click.get_current_context().exit(0 if all_ok else 1)
