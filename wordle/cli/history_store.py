"""Where the command keeps the history of past answers.

A checkout uses data/history.json, which the site is built from. An installed command uses the
user's data folder, on top of the history that it came with. WORDPATH_HISTORY names another file.
"""

import os
from pathlib import Path

from wordle.cli import user_files
from wordle.reports import history
from wordle.reports.history import History

FILE_VARIABLE = "WORDPATH_HISTORY"


def location() -> Path:
    if chosen := os.environ.get(FILE_VARIABLE):
        return Path(chosen)
    if (history.SHIPPED_FILE.parent.parent / "build.py").is_file():
        return history.SHIPPED_FILE
    return user_files.in_data_folder("history.json")


def current() -> History:
    """The shipped history, with whatever the user has added."""
    path = location()
    if path == history.SHIPPED_FILE:
        return history.shipped()
    content = user_files.read_stored(path, history.MAX_BYTES)
    if content is None:
        return history.shipped()
    own = history.decoded(content, str(path))
    return history.shipped().overlaid(own)


def save(addition: History) -> None:
    """Add to the stored history, keeping whatever another command has written meanwhile."""
    with user_files.locked(location()):
        history.shipped.cache_clear()
        whole = current().extended(addition.words, addition.through)
        user_files.write_atomically(location(), history.encoded(whole))
    history.shipped.cache_clear()
