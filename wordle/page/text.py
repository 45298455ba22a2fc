"""Numbers, dates and lists as the page words them."""

from __future__ import annotations

from wordle.game import days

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
_LIST_PHRASES = {"today": "the list for today's puzzle", "own": "your own list"}


def count(number: int, noun: str = "", plural: str = "") -> str:
    """count(2315, "word") is "2,315 words"; count(2, "guess", "guesses") is "2 guesses"."""
    digits = f"{number:,}"
    if not noun:
        return digits
    return digits + " " + (noun if number == 1 else plural or noun + "s")


def percent(share: float) -> str:
    """A chance, never rounded to an impossibility or a certainty."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.99 < share < 1:
        return ">99%"
    return f"{share * 100:.1f}%" if 0 < share < 0.0995 else f"{share * 100:.0f}%"


def date(day: str) -> str:
    """date("2025-09-29") is "29 September 2025"."""
    year, month, day_of_month = days.parts(day)
    return f"{day_of_month} {MONTHS[month - 1]} {year}"


def brief_date(day: str) -> str:
    _, month, day_of_month = days.parts(day)
    return f"{day_of_month} {MONTHS[month - 1][:3]}"


def the_list(name: str) -> str:
    """A word list within a sentence: "the original list", "your own list"."""
    return _LIST_PHRASES.get(name, f"the {name} list")


def opener_choice(word: str) -> str:
    return f"Solve starts with {word.upper() or 'the best opener'}."
