"""Which days an update asks for, and how it keeps their answers."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from wordle.cli import history_store
from wordle.cli.commands.history import fetch
from wordle.cli.output import note
from wordle.errors import DataError
from wordle.reports.history.answers import FIRST_DAY, History, is_valid_answer
from wordle.reports.history.layers import NOTHING

DAYS_A_SAVE = 30  # all that a run loses if it is killed outright
_DAY = timedelta(days=1)


def missing_days(history: History) -> list[date]:
    return _undated(history, date.fromisoformat(history.through) + _DAY, fetch.last_ended_day())


def older_days(history: History) -> list[date]:
    """The days for which the history has the answer, but cannot say which word it is."""
    end = min(date.fromisoformat(history.through), fetch.last_ended_day())
    return _undated(history, FIRST_DAY, end)


def add_days(source: fetch.Source, days: Sequence[date], skip_unknown: bool) -> None:
    """However it ends, the days that have come are stored."""
    unsaved = NOTHING
    try:
        for count, day in enumerate(days):
            if count:
                time.sleep(source.pause)
            if word := _answer_of(source, day, skip_unknown):
                unsaved = unsaved.with_days({day.isoformat(): word})
            else:
                unsaved = replace(unsaved, through=max(unsaved.through, day.isoformat()))
            if (count + 1) % DAYS_A_SAVE == 0:
                history_store.save(unsaved, fetch.last_ended_day())
                unsaved = NOTHING
                note(f"Reached {day}.")
    finally:
        if unsaved != NOTHING or not days:  # with no days, it is the staleness that is stored
            history_store.save(unsaved, fetch.last_ended_day())


def _answer_of(source: fetch.Source, day: date, skip_unknown: bool) -> str | None:
    try:
        word = source.answer_of(day)
        if is_valid_answer(word):
            return word
        if not skip_unknown:
            raise DataError(f"{word.upper()} is not a valid guess (--skip-unknown goes past it)")
    except DataError as error:
        raise DataError(
            f"Stopped at {day}: {error.message}. The days before it are kept, and the next run "
            "resumes there."
        ) from error
    note(f"Passed over {word.upper()} of {day}: it is not a valid guess.")
    return None


def _undated(history: History, first: date, last: date) -> list[date]:
    dated = dict(history.dated)
    days = (first + _DAY * n for n in range((last - first).days + 1))
    return [day for day in days if day.isoformat() not in dated]
