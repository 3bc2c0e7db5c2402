"""The one way in from the browser."""

import json
from importlib import import_module

from tonkprint.app.arguments import hints_of, typed
from tonkprint.app.calls import CALLS
from tonkprint.app.faults import MENDABLE, fault_of


def report_progress(share: float) -> None:
    """The worker puts its own in place of this."""


def call(name: str, arguments: str) -> str:
    """JSON in and out: a `value`, or an `error` that the user can mend."""
    # Each module is imported on first use, so that a ruling does not wait for printing.
    import_module(f"tonkprint.app.{name.rpartition('.')[0]}")
    if name not in CALLS:
        raise LookupError(f"{name} is not marked as a call")
    hints = [hint for parameter, hint in hints_of(CALLS[name]).items() if parameter != "return"]
    values = json.loads(arguments)
    values = [typed(hint, value) for hint, value in zip(hints[: len(values)], values, strict=True)]
    try:
        return json.dumps({"value": CALLS[name](*values)})
    except MENDABLE as error:
        return json.dumps({"error": fault_of(error)})
