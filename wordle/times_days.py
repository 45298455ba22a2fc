"""The numbers of the Times' puzzles, and their days as ISO text. Runs on both interpreters."""

FIRST_DAY = "2021-06-19"  # puzzle number 0

# Years are counted from March, which puts a leap day last. Five months then take 153 days.
_FIRST_COUNT = 738265


def number_of(day: str) -> int:
    years, months = divmod(12 * int(day[:4]) + int(day[5:7]) - 3, 12)
    return _days_in(years) + (153 * months + 2) // 5 + int(day[8:]) - 1 - _FIRST_COUNT


def is_stale(through: str, today: str) -> bool:
    """Whether a history that is complete up to that day is more than a week old."""
    return number_of(today) - number_of(through) > 7


def day_of(number: int) -> str:
    count = number + _FIRST_COUNT
    years = count // 365
    while _days_in(years) > count:
        years -= 1
    count -= _days_in(years)
    months = (5 * count + 2) // 153
    year, month = divmod(12 * years + months + 2, 12)
    return f"{year:04d}-{month + 1:02d}-{count - (153 * months + 2) // 5 + 1:02d}"


def _days_in(years: int) -> int:
    return 365 * years + years // 4 - years // 100 + years // 400
