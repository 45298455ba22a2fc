"""Where the command keeps the history of past answers.

A checkout uses data/history.json, which the site is built from. An installed command uses the
user's data folder, on top of the history that it came with. WORDPATH_HISTORY names another file.
"""

import os
from pathlib import Path

from wordle.engine import history
from wordle.engine.history import History
from wordle.errors import DataError

FILE_VARIABLE = "WORDPATH_HISTORY"


def location() -> Path:
    if chosen := os.environ.get(FILE_VARIABLE):
        return Path(chosen)
    if (history.SHIPPED_FILE.parent.parent / "build.py").is_file():
        return history.SHIPPED_FILE
    from platformdirs import user_data_path  # slow to import, and a checkout does without it

    return user_data_path("wordpath", appauthor=False) / "history.json"


def current() -> History:
    """The shipped history, with whatever the user has added."""
    path = location()
    try:
        with path.open("rb") as file:
            own = history.decoded(file.read(history.MAX_BYTES + 1), str(path))
    except FileNotFoundError:
        return history.shipped()
    except OSError as error:
        raise DataError(f"{path} cannot be read: {error.strerror}.") from error
    return (
        own if path == history.SHIPPED_FILE else history.shipped().extended(own.words, own.through)
    )


def save(updated: History) -> None:
    """Add to the stored history. A crash leaves the old file or the new one, never a mix."""
    path = location().resolve()
    # Another command may have written since this one read.
    content = history.encoded(current().extended(updated.words, updated.through))
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DataError(f"{path} cannot be written: {error.strerror}.") from error
