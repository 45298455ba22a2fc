"""The dates in a file of past answers, however a person or a spreadsheet wrote them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from dateutil import parser

from wordle.engine.words.history import FIRST_DAY
from wordle.reading.files.cells import DATE, MONTH

_EITHER_ORDER = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.]")
_SERIAL = re.compile(r"(?<![\w.])(?:4[4-9]\d{3}|5\d{4})(?!\w)")  # a spreadsheet's, 2020 to 2064
_SERIAL_ZERO = date(1899, 12, 30)
_NUMBER = re.compile(r"(?<!\d)\d(?:[,.]\d{3}|\d{0,3})(?!\d)")
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_YEARLESS = re.compile(
    rf"(?<![\w/.#])(?:{MONTH}[- /]{_DAY}(?:st|nd|rd|th)?"
    rf"|{_DAY}(?:st|nd|rd|th)?\.?[- /](?:of )?{MONTH}"
    rf"|(?![1-6]/6){_DAY}/{_DAY}|{_DAY}\.{_DAY}\.)(?![\w/])",  # 3/6 is a score
    re.IGNORECASE,
)


class WrittenDate(NamedTuple):
    """What it means in each order. None is no day of the calendar."""

    day_first: date | None
    month_first: date | None


def date_in(text: str) -> WrittenDate | None:
    if found := DATE.search(text):
        if numbers := _EITHER_ORDER.match(found["date"]):
            # Where the order given is impossible, the parser would take the other.
            days = _parsed(found["date"], day_first=True), _parsed(found["date"], day_first=False)
            first, second = (
                day if day and day.day == int(number) else None
                for day, number in zip(days, numbers.groups(), strict=True)
            )
            return WrittenDate(first, second)
        day = _parsed(found["date"], day_first=not found["date"][:4].isdigit())
        return WrittenDate(day, day)
    if serial := _SERIAL.search(text):
        day = _SERIAL_ZERO + timedelta(int(serial[0]))
        return WrittenDate(day, day)
    return None


def yearless_date_in(text: str) -> str | None:
    """A day and its month, such as "Sep 30" or "30/9"."""
    found = _YEARLESS.search(text)
    return found[0] if found else None


def day_by_number(yearless: str, record: str) -> date | None:
    """The day of a puzzle's number in the record, if the date without a year agrees with it."""
    slashed = re.sub(r"[-./ ]+", "/", yearless + "/")
    for number in _numbers_in(record.replace(yearless, " ", 1)):
        day = FIRST_DAY + timedelta(number)
        if day in (date_in(f"{slashed}{day.year}") or ()):
            return day
    return None


def _parsed(text: str, *, day_first: bool) -> date | None:
    try:
        return parser.parse(text, dayfirst=day_first).date()
    except (ValueError, OverflowError):
        return None


def settled(written: Sequence[WrittenDate], records: Sequence[str]) -> list[date] | None:
    """The dates, if the file as a whole shows its order of day and month.

    It does if only one order gives real dates, or agrees with the puzzles' numbers in the same
    records, or gives a run of consecutive days.
    """
    orders = {tuple(filter(None, order)) for order in zip(*written, strict=True) if all(order)}
    if len(orders) > 1:
        orders = {days for days in orders if all(map(_has_number, records, days))} or orders
    if len(orders) > 1:
        orders = {days for days in orders if (max(days) - min(days)).days < len(set(days))}
    return list(orders.pop()) if len(orders) == 1 else None


def _has_number(record: str, day: date) -> bool:
    """Whether the record holds that day's puzzle number, counted from 0 or from 1."""
    number = (day - FIRST_DAY).days
    return not _numbers_in(DATE.sub(" ", record)).isdisjoint({number, number + 1})


def _numbers_in(text: str) -> set[int]:
    return {int(re.sub(r"\D", "", number)) for number in _NUMBER.findall(text)}
