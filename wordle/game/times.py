"""Which of the Times' past puzzles a player asks for."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.days import MONTHS, is_day, is_number, iso
from wordle.rules import quoted
from wordle.times_days import FIRST_DAY, day_of, number_of

_MAX_DIGITS = 5


def named_day(text: str) -> str:
    """The day that a date or a puzzle's number names: "2022-03-01", "1 March 2022", "#1,234"."""
    text = text.strip()
    digits = text.lstrip("#")
    if len(digits) > 4 and digits[-4] in ",. \u00a0\u202f":  # between the thousands
        digits = digits[:-4] + digits[-3:]
    if is_number(digits) and len(digits) <= _MAX_DIGITS:
        return day_of(int(digits))
    day = _spelled_day(text) or text
    if not is_day(day):
        raise InputError(
            f"{quoted(text)} is not a date or a puzzle's number:"
            " write it as in 2022-03-01, 1 March 2022 or 255."
        )
    if day < FIRST_DAY:
        raise InputError(f"There is no puzzle for {day}: the Times' begin on {FIRST_DAY}.")
    return day


def _spelled_day(text: str) -> str | None:
    """The ISO form of "1 March 2022" or "Mar 1st, 2022", also with the look-up's "(no. 255)"."""
    parts = text.lower().split("(no.")[0].replace(",", " ").replace(".", " ").split()
    if len(parts) != 3:
        return None
    day, month, year = parts if parts[0][0].isdigit() else (parts[1], parts[0], parts[2])
    if day[-2:] in ("st", "nd", "rd", "th"):
        day = day[:-2]
    named = [number for number, name in enumerate(MONTHS, 1) if name.lower().startswith(month)]
    if len(named) != 1 or len(day) > 2 or len(year) != 4 or not (day and is_number(day + year)):
        return None
    return iso(int(year), named[0], int(day))


def check_ended(day: str, today: str) -> None:
    """Today's puzzle is the Times' to offer, even if the history has its answer."""
    if day >= today:
        raise InputError(
            f"The Times' puzzle {number_of(day):,} is for {day}, a day that has not ended."
            " The archive has only past ones."
        )
