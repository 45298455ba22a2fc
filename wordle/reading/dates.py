"""Dates in a file of past answers, however a person or a spreadsheet wrote them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[ap]m|z|[+-]\d\d:?\d\d)?)?"
_FORMS = [
    re.compile(rf"(?<![a-z0-9]){form}{_TIME}(?![a-z0-9])", re.IGNORECASE | re.ASCII)
    for form in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year>\d{4}|\d\d)",
        rf"{_MONTH} {_DAY},? (?P<year>\d{{4}})",
        rf"{_DAY}[- ]{_MONTH},?[- ](?P<year>\d{{4}}|\d\d)",
        r"(?P<serial>4[4-9]\d{3}|5\d{4})",  # a spreadsheet's count of days, from 2020 to 2064
    )
]
_SERIAL_ZERO = date(1899, 12, 30)

# What a written date means if days come first, and if months do. None is no date at all.
Readings = tuple[date | None, date | None]


def split_date(text: str) -> tuple[Readings | None, str]:
    """The date in the text, if there is one, and the text without it."""
    for form in _FORMS:
        if found := form.search(text):
            return _readings(found.groupdict()), f"{text[: found.start()]} {text[found.end() :]}"
    return None, text


def _readings(parts: dict[str, str]) -> Readings:
    if "serial" in parts:
        counted = _SERIAL_ZERO + timedelta(int(parts["serial"]))
        return counted, counted
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        return _date(year, second, first), _date(year, first, second)
    month = parts["month"]
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
    day = _date(year, number, int(parts["day"]))
    return day, day


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def settled(written: Sequence[Readings]) -> list[date] | None:
    """The dates, if the file as a whole shows which order it uses.

    It does if only one order gives real dates, or only one gives a run of consecutive days.
    """
    orders = {
        tuple(day for day in order if day) for order in zip(*written, strict=True) if all(order)
    }
    if len(orders) > 1:
        orders = {days for days in orders if (max(days) - min(days)).days < len(set(days))}
    return list(orders.pop()) if len(orders) == 1 else None
