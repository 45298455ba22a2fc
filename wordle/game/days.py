"""Calendar dates as ISO text. Counting days by the calendar is immune to clock changes."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.rules import quoted

FIRST_DAY = "2026-01-01"  # daily puzzle number 1
MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def iso(year: int, month: int, day: int) -> str:
    return f"{year:04d}-{month:02d}-{day:02d}"


def parts(day: str) -> tuple[int, int, int]:
    return int(day[:4]), int(day[5:7]), int(day[8:])


def month_length(year: int, month: int) -> int:
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return _MONTH_LENGTHS[month - 1] + (1 if month == 2 and is_leap else 0)


def is_number(text: str) -> bool:
    """Whether it is digits from 0 to 9. `isdigit` alone accepts other scripts."""
    return text.isdigit() and len(text.encode()) == len(text)


def is_day(text: str) -> bool:
    if len(text) != 10 or text[4] != "-" or text[7] != "-":
        return False
    if not is_number(text[:4] + text[5:7] + text[8:]):
        return False
    year, month, day = parts(text)
    return year >= 1 and 1 <= month <= 12 and 1 <= day <= month_length(year, month)


def ordinal(day: str) -> int:
    """The same count as `datetime.date.toordinal`, which MicroPython's core lacks."""
    year, month, day_of_month = parts(day)
    past = year - 1
    days = past * 365 + past // 4 - past // 100 + past // 400 + sum(_MONTH_LENGTHS[: month - 1])
    leap_day = month_length(year, 2) - 28 if month > 2 else 0
    return days + leap_day + day_of_month


def weekday(day: str) -> int:
    """0 for Monday, up to 6 for Sunday."""
    return (ordinal(day) - 1) % 7


def day_before(day: str) -> str:
    year, month, day_of_month = parts(day)
    if day_of_month > 1:
        return iso(year, month, day_of_month - 1)
    if month > 1:
        return iso(year, month - 1, month_length(year, month - 1))
    return iso(year - 1, 12, 31)


def puzzle_number(day: str) -> int:
    return ordinal(day) - ordinal(FIRST_DAY) + 1


def checked_day(text: str, today: str) -> str:
    """The text, if it names today or a day in the archive."""
    if not is_day(text):
        raise InputError(f"{quoted(text)} is not a date: write it as in {FIRST_DAY}.")
    if text > today:
        raise InputError(f"The puzzle for {text} is not out yet.")
    if text < FIRST_DAY and text != today:
        raise InputError(f"There is no puzzle for {text}: the archive begins on {FIRST_DAY}.")
    return text
