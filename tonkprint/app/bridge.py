"""The one way in from the browser. web/src/bridge.ts has the types of these calls."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from tonkprint.app.tables import problem_data
from tonkprint.errors import FileError, TonkprintError
from tonkprint.nights.log import BadEntry
from tonkprint.rules.kinds import BadValue


def report_progress(share: float) -> None:
    """The worker puts its own in place of this."""


def _function(name: str) -> Callable[..., Any]:
    """As in `tables.describe`. Each module is imported on first use, so that a ruling does not wait for printing."""
    module, _, function = name.partition(".")
    found: Callable[..., Any] = getattr(import_module(f"tonkprint.app.{module}"), function)
    return found


def call(name: str, arguments: str) -> str:
    """JSON in and out: a `value`, or an `error` that the user can mend."""
    error: dict[str, Any] = {"problems": [], "wants": "", "index": None}
    try:
        return json.dumps({"value": _function(name)(*json.loads(arguments))})
    except FileError as wrong:
        problems = [problem_data(problem) for problem in wrong.problems if problem.severity == "error"]
        error |= {"message": problems[0]["message"], "problems": problems}
    except BadEntry as wrong:
        error |= {"message": str(wrong), "wants": wrong.wants, "index": wrong.index}
    except (TonkprintError, BadValue) as wrong:
        error["message"] = str(wrong)
    return json.dumps({"error": error})
