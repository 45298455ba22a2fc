"""Where the command keeps the progress in Practice. WORDPATH_PRACTICE names another file."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from wordle.cli import user_files
from wordle.errors import DataError, InputError
from wordle.game import practice_progress
from wordle.reports.inputs.files import text_of

if TYPE_CHECKING:
    from wordle.game.practice_progress import Progress

FILE_VARIABLE = "WORDPATH_PRACTICE"


def location() -> Path:
    chosen = os.environ.get(FILE_VARIABLE)
    return Path(chosen) if chosen else user_files.in_data_folder("practice.json")


def progress_in(content: bytes) -> Progress:
    try:
        text = text_of(content)
    except InputError as error:
        raise InputError("it is not text") from error
    return practice_progress.decoded(text)


def read() -> Progress:
    """A file that cannot be read is an error, so it is never overwritten."""
    content = user_files.read_stored(location(), practice_progress.MAX_SIZE)
    try:
        return progress_in(content) if content else {}
    except InputError as error:
        raise DataError(f"{location()} cannot be read: {error.message}.") from error


def save(progress: Progress) -> Progress:
    """Merge it with what other terminals have saved meanwhile, and return the whole."""
    with user_files.locked(location()):
        whole = practice_progress.merged(read(), progress)
        content = practice_progress.encoded(whole).encode()
        if len(content) > practice_progress.MAX_SIZE:
            raise DataError(f"{location()} is full: name another file with {FILE_VARIABLE}.")
        user_files.write_atomically(location(), content)
    return whole
