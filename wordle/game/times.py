"""Which of the Times' past puzzles a player asks for."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.days import is_day, is_number
from wordle.rules import quoted
from wordle.times_days import FIRST_DAY, day_of, number_of

_MAX_DIGITS = 5


def named_day(text: str) -> str:
    """The day that a date or a puzzle's number names: "2022-03-01", "255", "#1,234"."""
    text = text.strip()
    digits = text.lstrip("#")
    if len(digits) > 4 and digits[-4] in ",. \u00a0\u202f":  # between the thousands
        digits = digits[:-4] + digits[-3:]
    if is_number(digits) and len(digits) <= _MAX_DIGITS:
        return day_of(int(digits))
    if not is_day(text):
        raise InputError(
            f"{quoted(text)} is not a date or a puzzle's number: write it as in 2022-03-01 or 255."
        )
    if text < FIRST_DAY:
        raise InputError(f"There is no puzzle for {text}: the Times' begin on {FIRST_DAY}.")
    return text


def check_ended(day: str, today: str) -> None:
    """Today's puzzle is the Times' to offer, even if the history has its answer."""
    if day >= today:
        raise InputError(
            f"The Times' puzzle {number_of(day):,} is for {day}, a day that has not ended."
            " The archive has only past ones."
        )
