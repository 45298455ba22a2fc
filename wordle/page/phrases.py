"""Numbers, dates and lists as the page words them."""

from __future__ import annotations

from wordle.game import days


def digits(number: int) -> str:
    return f"{number:,}"


def date(day: str) -> str:
    """date("2025-09-29") is "29 September 2025"."""
    year, month, day_of_month = days.parts(day)
    return f"{day_of_month} {days.MONTHS[month - 1]} {year}"


def short_date(day: str) -> str:
    """short_date("2025-09-29") is "29 Sep 2025"."""
    return f"{brief_date(day)} {day[:4]}"


def brief_date(day: str) -> str:
    _, month, day_of_month = days.parts(day)
    return f"{day_of_month} {days.MONTHS[month - 1][:3]}"


def opener_choice(word: str) -> str:
    return f"Solve starts with {word.upper() or 'the best opener'}."
