"""A copy of data/ with another history, for `build.py --history`.

The trees and books of `today` follow the history. Rebuilding them in data/ would leave them stale
for the command and the tests, so they are rebuilt in the copy, which the next such build reuses.
"""

import os
import shutil
from pathlib import Path

from wordle.builder.node import ROOT, cached
from wordle.cli.commands.history.fetch import last_ended_day
from wordle.cli.user_files import read_input
from wordle.engine.words.data_files import DATA, FOLDER_VARIABLE
from wordle.engine.words.history import History
from wordle.engine.words.history_file import encoded, shipped
from wordle.engine.words.odds import with_fitted_odds
from wordle.errors import InputError
from wordle.reading.files.answer_files import MAX_BYTES, history_in
from wordle.reading.files.decoding import limited_text
from wordle.reports.history.importing import imported

# Built files are checked against their word lists only, so a change of code renews the whole copy.
_SOURCES = ("data/**/*", "wordle/engine/**/*.py", "wordle/builder/*.py")


def environment_for(file: Path) -> dict[str, str]:
    """Prepare the copy, and return the environment in which a process uses it as its data."""
    history = _history_with(file)
    paths = sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern) if path.is_file())
    folder = cached("other-history", map(Path.read_bytes, paths), _copy_data) / "data"
    (folder / "history.json").write_bytes(encoded(history))
    return {**os.environ, FOLDER_VARIABLE: str(folder)}


def _copy_data(folder: Path) -> None:
    shutil.copytree(DATA, folder / "data")


def _history_with(file: Path) -> History:
    """The shipped history with the file's answers, which are checked as in any import."""
    content, last_day = read_input(file, MAX_BYTES), last_ended_day()
    try:
        after = imported(shipped(), content=content, last_day=last_day)
    except InputError as error:
        raise InputError(f"{file}: {error.message} Nothing was built.") from None
    if stored := history_in(limited_text(content, MAX_BYTES)):
        return shipped().overlaid(stored)  # with its own odds, so it builds alike on any day
    for note in after.notes:
        print(note)
    return with_fitted_odds(after.history, last_day)
