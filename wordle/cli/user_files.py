"""The user's data folder, and writing that a crash cannot leave half done."""

import os
from pathlib import Path

from wordle.errors import DataError


def in_data_folder(name: str) -> Path:
    from platformdirs import user_data_path  # slow to import, and most commands do without it

    return user_data_path("wordpath", appauthor=False) / name


def read_start(path: Path, size: int) -> bytes | None:
    """Up to `size` bytes of a file, or None if there is no such file."""
    try:
        with path.open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise DataError(f"{path} cannot be read: {error.strerror}.") from error


def write_atomically(path: Path, content: bytes) -> None:
    target = path.resolve()  # so that a symbolic link stays one
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DataError(f"{path} cannot be written: {error.strerror}.") from error
