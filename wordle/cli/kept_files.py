"""The files in which the command keeps the journal and the progress in Practice."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from wordle.cli import user_files
from wordle.errors import DataError, InputError
from wordle.game import journal, practice_progress
from wordle.reports.inputs.files import text_of

Record = TypeVar("Record")


@dataclass(frozen=True)
class KeptFile(Generic[Record]):
    """Records by their keys. A file that cannot be read is an error, and is never overwritten."""

    name: str  # in the user's data folder
    variable: str  # of the environment, which names another file
    max_size: int
    decode: Callable[[str], dict[str, Record]]
    encode: Callable[[dict[str, Record]], str]

    @property
    def path(self) -> Path:
        chosen = os.environ.get(self.variable)
        return Path(chosen) if chosen else user_files.in_data_folder(self.name)

    def records_in(self, content: bytes) -> dict[str, Record]:
        try:
            text = text_of(content)
        except InputError as error:
            raise InputError("it is not text") from error
        return self.decode(text)

    def read(self) -> dict[str, Record]:
        content = user_files.read_stored(self.path, self.max_size)
        try:
            return self.records_in(content) if content else {}
        except InputError as error:
            raise DataError(f"{self.path} cannot be read: {error.message}.") from error

    @contextmanager
    def changing(self) -> Iterator[dict[str, Record]]:
        """The records, which are written back afterwards. Other commands wait meanwhile."""
        with user_files.locked(self.path):
            records = self.read()
            yield records
            content = self.encode(records).encode()
            if len(content) > self.max_size:
                raise DataError(f"{self.path} is full: name another file with {self.variable}.")
            user_files.write_atomically(self.path, content)


JOURNAL = KeptFile(
    "journal.json",
    "WORDPATH_JOURNAL",
    journal.MAX_SIZE,
    journal.decoded,
    lambda entries: journal.encoded(entries.values()),
)
PRACTICE = KeptFile(
    "practice.json",
    "WORDPATH_PRACTICE",
    practice_progress.MAX_SIZE,
    practice_progress.decoded,
    practice_progress.encoded,
)


def add_progress(progress: practice_progress.Progress) -> practice_progress.Progress:
    """Merge it with what other terminals have saved meanwhile, and return the whole."""
    with PRACTICE.changing() as whole:
        whole.update(practice_progress.merged(whole, progress))
    return whole
