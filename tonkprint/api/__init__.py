"""The Python API: load rules, check hands, build pages, keep score. The command line only wraps it.

What only some calls need is imported where it is used, so that a ruling does not wait for it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tonkprint.api.outputs import FORMATS
from tonkprint.api.pages import DEFAULT_DOCUMENTS, DOCUMENTS, PageOptions, build, html
from tonkprint.api.play import SIMULATED_HANDS, check, check_play, odds, png, practice, svg
from tonkprint.api.scores import load_night, load_season, score, score_pad, season, season_page, settle
from tonkprint.api.sources import files_read, load, rulesets, validate
from tonkprint.api.tables import Difference, agree, diff, link, negotiation, read, to_yaml
from tonkprint.api.tournaments import (
    event,
    event_papers,
    event_record,
    load_event,
    reseat,
    seat_final,
    standings,
    standings_page,
)
from tonkprint.errors import CardError, FileError, OutputError, Problem, TonkprintError
from tonkprint.referee.answer import Answer
from tonkprint.referee.checks import Referee
from tonkprint.rules.model import Rules
from tonkprint.rulesfile.bundled import passed_over
from tonkprint.rulesfile.house import House, Paper
from tonkprint.rulesfile.yamltree import Text

if TYPE_CHECKING:
    from tonkprint.events.event import Event
    from tonkprint.nights.night import Night
    from tonkprint.rulesfile.disagreement import ChoicesClash
    from tonkprint.rulesfile.message_parts import Decisions, Keep, ReadMessage
else:
    _IMPORTED_WHEN_NAMED = {
        "ChoicesClash": "rulesfile.disagreement",
        "Decisions": "rulesfile.message_parts",
        "Event": "events.event",
        "Keep": "rulesfile.message_parts",
        "Night": "nights.night",
        "ReadMessage": "rulesfile.message_parts",
    }

    def __getattr__(name: str) -> Any:
        if name not in _IMPORTED_WHEN_NAMED:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"tonkprint.{_IMPORTED_WHEN_NAMED[name]}"), name)


__all__ = [
    "DEFAULT_DOCUMENTS",
    "DOCUMENTS",
    "FORMATS",
    "SIMULATED_HANDS",
    "Answer",
    "CardError",
    "ChoicesClash",
    "Decisions",
    "Difference",
    "Event",
    "FileError",
    "House",
    "Keep",
    "Night",
    "OutputError",
    "PageOptions",
    "Paper",
    "Problem",
    "ReadMessage",
    "Referee",
    "Rules",
    "Text",
    "TonkprintError",
    "agree",
    "build",
    "check",
    "check_play",
    "diff",
    "event",
    "event_papers",
    "event_record",
    "files_read",
    "html",
    "link",
    "load",
    "load_event",
    "load_night",
    "load_season",
    "negotiation",
    "odds",
    "passed_over",
    "png",
    "practice",
    "read",
    "reseat",
    "rulesets",
    "score",
    "score_pad",
    "season",
    "season_page",
    "seat_final",
    "settle",
    "standings",
    "standings_page",
    "svg",
    "to_yaml",
    "validate",
]
