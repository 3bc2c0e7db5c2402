"""The day that a night's date names, where it plainly names one. A date is free text, so it may not."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from tonkprint.wording.season import MONTHS

_IN_FIGURES = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)")
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})[a-z]*\.?"
_IN_WORDS = [
    re.compile(rf"(?i)(?:[a-z]+\.?,? )?{order}(?:,? (?P<year>\d{{4}}))?")
    for order in (f"{_MONTH} {_DAY}", f"{_DAY} (?:of )?{_MONTH}")
]
_LEAP_YEARS_APART = 8  # at most


def day_of(typed: str, latest: date = date.max) -> date | None:
    """With no year, it is the last such day up to `latest`."""
    found = next(filter(None, (form.fullmatch(typed) for form in (_IN_FIGURES, *_IN_WORDS))), None)
    if not found:
        return None
    month = int(found["month"]) if found["month"].isdigit() else MONTHS.index(found["month"].title()) + 1
    for year in [int(found["year"])] if found["year"] else range(latest.year, latest.year - _LEAP_YEARS_APART, -1):
        with suppress(ValueError):
            if (day := date(year, month, int(found["day"]))) <= latest or found["year"]:
                return day
    return None


def span_years(days: Sequence[date | None]) -> bool:
    """Whether a month and a day could mean two of these. It takes a year on each to know."""
    known = [day for day in days if day and day.year < date.max.year - _LEAP_YEARS_APART]
    return bool(known) and len(known) == sum(map(bool, days)) and (max(known) - min(known)).days >= 365
