"""The positions of Practice that are built ahead, their days, and their file format."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from wordle.engine.analysis.rating.values import Value
from wordle.engine.words import built_files, lists
from wordle.engine.words.data_files import digest, words_in
from wordle.engine.words.setting import Setting
from wordle.game.days import puzzle_number
from wordle.list_names import LIKELY
from wordle.rules import Position
from wordle.text import rot13

KIND = "practice"
BUILT_FILE = built_files.BUILT / f"{KIND}.xz"
A_DAY = 5
_DAYS_IN_A_YEAR = 366


class Solved(NamedTuple):
    """A position on `likely`, with a best guess that is proven, everyday and sure to win."""

    rows: Position
    hard: bool
    theme: str
    best: Value

    @property
    def setting(self) -> Setting:
        return Setting(lists.named(LIKELY), self.hard)


def cycle_length() -> int:
    """The days until a position returns: over a year, and a whole share of the daily words' cycle.

    So a position only ever meets a few daily words, and can be chosen to hold none of them.
    """
    words = len(_schedule())
    return next(days for days in range(_DAYS_IN_A_YEAR, words + 1) if words % days == 0)


def daily_words(place: int) -> list[str]:
    """Every daily word that falls on this day of the cycle."""
    return list(map(rot13, _schedule()[place :: cycle_length()]))


def place_of(day: str) -> int:
    return (puzzle_number(day) - 1) % cycle_length()


def of_day(day: str) -> list[Solved]:
    """The day's positions, from the fewest words left to the most."""
    start = place_of(day) * A_DAY
    return list(map(_read, _lines()[0][start : start + A_DAY]))


def of_theme(theme: str, day: str) -> Iterator[Solved]:
    """The theme's positions of other days. First come those that are longest from returning."""
    lines, start = _lines()[0], place_of(day) * A_DAY
    earlier = reversed(lines[start + A_DAY :] + lines[:start])
    return (_read(line) for line in earlier if line.split()[2] == theme)


def examples() -> list[Solved]:
    """A position for each theme, which no day has."""
    return list(map(_read, _lines()[1]))


def find(setting: Setting, rows: Position) -> Solved | None:
    if setting.list_name != LIKELY or setting.common or not lists.is_shipped(setting):
        return None
    start = _head(rows, setting.hard) + " "
    return next((_read(line) for part in _lines() for line in part if line.startswith(start)), None)


def source_hash() -> str:
    return digest([lists.named(LIKELY).advice_fingerprint, *_schedule()])


def payload_of(daily: Sequence[Solved], examples: Sequence[Solved]) -> bytes:
    return "\n\n".join("\n".join(map(_written, part)) for part in (daily, examples)).encode()


def _schedule() -> tuple[str, ...]:
    return words_in("schedule.rot13")


@cache
def _lines() -> list[list[str]]:
    text = built_files.read(BUILT_FILE, KIND, source_hash()).decode()
    return [part.split("\n") for part in text.split("\n\n")]


def _head(rows: Position, hard: bool) -> str:
    return f"{','.join(map(':'.join, rows))} {hard:d}"


def _written(one: Solved) -> str:
    figures = one.theme, one.best.guess, one.best.weight, one.best.total, one.best.worst
    return " ".join([_head(one.rows, one.hard), *map(str, figures)])


def _read(line: str) -> Solved:
    written_rows, hard, theme, guess, weight, total, worst = line.split()
    halves = (row.split(":") for row in written_rows.split(","))
    best = Value(guess, int(weight), int(total), True, 0, int(worst))
    return Solved(tuple((word, pattern) for word, pattern in halves), hard == "1", theme, best)
