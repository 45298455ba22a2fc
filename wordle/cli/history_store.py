"""Where the command keeps the history of past answers.

The user's history lies in the user's data folder, on top of data/history.json. That file is left
alone, since the built trees depend on it. WORDPATH_HISTORY names another file.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from wordle.cli import user_files
from wordle.errors import InputError
from wordle.reports.history import answers as history
from wordle.reports.history import layers as history_layers
from wordle.reports.history.answers import History

FILE_VARIABLE = "WORDPATH_HISTORY"


def location() -> Path:
    if chosen := os.environ.get(FILE_VARIABLE):
        return Path(chosen)
    return user_files.in_data_folder("history.json")


def current() -> History:
    """The shipped history, with whatever the user has added."""
    path = location()
    content = user_files.read_stored(path, history.MAX_BYTES)
    if content is None:
        return history.shipped()
    own = history.decoded(content, str(path))
    return history.shipped().overlaid(own)


def save(layer: History, last_day: date, *, is_import: bool = False) -> None:
    """Add to the stored history, and fit its odds as of the last day to have ended."""
    with _held() as before:
        after = history.with_fitted_odds(before.overlaid(layer), last_day)
        if after == before:
            return
        if is_import:  # first, so that no import is ever stored without its way back
            user_files.write_atomically(_undo_file(), history_layers.undo_record(before, after))
        user_files.write_atomically(location(), history.encoded(after))


def undo_import(last_day: date) -> None:
    with _held() as now:
        path = _undo_file()
        record = user_files.read_stored(path, history_layers.MAX_RECORD_BYTES)
        if record is None:
            raise InputError("There is no import to undo.")
        before, after = history_layers.undo_record_in(record, str(path))
        restored = history_layers.taken_back(now, before, after)
        if now != after:  # otherwise the old odds are back too, and with them the built trees
            restored = history.with_fitted_odds(restored, last_day)
        user_files.write_atomically(location(), history.encoded(restored))
        path.unlink()


@contextmanager
def _held() -> Iterator[History]:
    """The history with whatever another command has written meanwhile, until it is written back."""
    with user_files.locked(location()):
        history.shipped.cache_clear()  # WORDPATH_HISTORY may name data/history.json itself
        try:
            yield current()
        finally:
            history.shipped.cache_clear()


def _undo_file() -> Path:
    path = location().resolve()
    return path.with_name(f".{path.name}.undo")
