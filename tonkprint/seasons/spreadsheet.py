"""A season as CSV: a row for each player and night."""

import csv
import io
import unicodedata

from tonkprint.seasons.season import Season
from tonkprint.wording.amounts import json_number

_COLUMNS = ("night", "date", "name", "total", "unit", "hands", "wins", "tonks", "caught", "open")
_UNITS = {"points": "points", "hands_won": "wins"}
_SAYS_UTF_8 = "\ufeff"  # or Excel garbles every name that is not ASCII


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@")) else text


def as_csv(season: Season) -> str:
    text = io.StringIO()
    # Text is quoted, so that a semicolon in a name starts no cell where that is the separator.
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(text).writerow(_COLUMNS)
    for number, night in enumerate(season.nights, 1):
        date, unit = _inert(night.date), _inert(season.words.unit or _UNITS[night.mode])
        for name, outing in night.outings.items():
            counts = (outing.hands, outing.wins, outing.tonks, outing.caught, len(night.open))
            sheet.writerow((number, date, _inert(name), json_number(outing.total), unit, *counts))
    return _SAYS_UTF_8 + text.getvalue()
