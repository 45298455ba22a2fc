"""Where the command keeps the journal. WORDPATH_JOURNAL names another file."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from wordle.cli import user_files
from wordle.errors import DataError, InputError
from wordle.game import journal

if TYPE_CHECKING:
    from wordle.game.journal import Journal

FILE_VARIABLE = "WORDPATH_JOURNAL"


def location() -> Path:
    chosen = os.environ.get(FILE_VARIABLE)
    return Path(chosen) if chosen else user_files.in_data_folder("journal.json")


def entries_in(content: bytes) -> Journal:
    return journal.decoded(content.decode("utf-8-sig", "replace"))


def read() -> Journal:
    """A file that cannot be read is an error, so it is never overwritten."""
    content = user_files.read_stored(location(), journal.MAX_SIZE)
    try:
        return entries_in(content) if content else {}
    except InputError as error:
        raise DataError(f"{location()} cannot be read: {error.message}.") from error


@contextmanager
def changing() -> Iterator[Journal]:
    """The journal, which is written back afterwards. Other commands wait meanwhile."""
    with user_files.locked(location()):
        entries = read()
        yield entries
        content = journal.encoded(entries.values()).encode()
        if len(content) > journal.MAX_SIZE:
            raise DataError(f"{location()} is full: name another file with {FILE_VARIABLE}.")
        user_files.write_atomically(location(), content)
