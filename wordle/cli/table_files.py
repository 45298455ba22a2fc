"""Files that may be tables: the lists of `--words` and `--guesses`, and the choice of a column."""

from collections.abc import Callable
from pathlib import Path

from wordle.cli.output import note
from wordle.cli.user_files import name_of, read_input
from wordle.errors import InputError
from wordle.jobs import T, finish
from wordle.reports import word_files
from wordle.reports.settings import WordList, own_list
from wordle.rules import quoted


def list_in(words: Path, guesses: Path | None, column: str | None, alone: bool) -> WordList:
    """`alone` says that the command reads no further table. A refusal comes before any summary."""
    paths = [words, guesses] if guesses else [words]
    answers, *more = files = [_words_in(path, column, alone and not guesses) for path in paths]
    further = [word for file in more for word in file["words"] + file["guesses"]]
    word_list = own_list(answers["words"], answers["guesses"] + further)
    for path, file in zip(paths, files, strict=True):
        note(f"{name_of(path)}: {file['summary']}")
    return word_list


def in_column(read: Callable[[str | None], T], path: Path, column: str | None, alone: bool) -> T:
    """One `--column` serves all of a command's files, so among several, one may lack it."""
    try:
        return read(column)
    except InputError as error:
        if column is None or alone or "columns" not in error.details:
            raise
    found = read(None)
    note(f"{name_of(path)} has no column {quoted(column)}, and was read without --column.")
    return found


def _words_in(path: Path, column: str | None, alone: bool) -> word_files.WordsRead:
    content = read_input(path, word_files.MAX_BYTES)

    def read(column: str | None) -> word_files.WordsRead:
        return finish(word_files.read(content=content, column=column))

    try:
        return in_column(read, path, column, alone)
    except InputError as error:
        raise InputError(f"{name_of(path)}: {error.message}", **error.details) from error
