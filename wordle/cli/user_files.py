"""The user's files: bounded reading, and writing that a crash cannot leave half done."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordle.errors import DataError, InputError

STANDARD_INPUT = Path("-")
_LOCK_SECONDS = 30


def in_data_folder(name: str) -> Path:
    from platformdirs import user_data_path  # slow to import, and most commands do without it

    return user_data_path("wordpath", appauthor=False) / name


def name_of(path: Path) -> str:
    """What a one-line message calls the file."""
    if path == STANDARD_INPUT:
        return "Standard input"
    return str(path) if str(path).isprintable() else repr(str(path))


def read_input(path: Path, limit: int) -> bytes:
    """A file that the user named, or its first `limit` + 1 bytes, which its reader will refuse."""
    try:
        if path == STANDARD_INPUT:
            return sys.stdin.buffer.read(limit + 1)
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{name_of(path)} cannot be read: {error.strerror}.") from error


def read_pasted(characters: int) -> str:
    """Standard input as text. Any longer than this comes back too long, but not whole."""
    from wordle.reports.inputs.files import text_of  # slow to import

    return text_of(read_input(STANDARD_INPUT, 4 * (characters + 2)))


def read_stored(path: Path, limit: int) -> bytes | None:
    """`read_input` for a file that Wordpath keeps, or None if there is none yet."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise DataError(f"{path} cannot be read: {error.strerror}.") from error


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Makes other commands wait, from reading a stored file until it is written back."""
    from filelock import FileLock, Timeout  # slow to import

    target = path.resolve()
    try:
        lock = FileLock(target.with_name(f".{target.name}.lock")).acquire(_LOCK_SECONDS)
    except Timeout as error:
        raise DataError(f"{path} is held by another command.") from error
    except OSError as error:
        raise DataError(f"{path} cannot be written: {error.strerror}.") from error
    with lock:
        yield


def write_atomically(path: Path, content: bytes) -> None:
    target = path.resolve()  # so that a symbolic link stays one
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                with suppress(FileNotFoundError):  # a private file stays private
                    draft.chmod(target.stat().st_mode)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DataError(f"{path} cannot be written: {error.strerror}.") from error
