"""The lists that `--words` and `--guesses` name."""

from pathlib import Path

from wordle.cli.output import note
from wordle.cli.user_files import name_of, read_input
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reading.word_files import MAX_BYTES, read_words


def words_of_file(path: Path) -> list[str]:
    """The file's words. What was read and what was skipped goes to standard error."""
    content = read_input(path, MAX_BYTES)
    try:
        found = finish(read_words(content))
    except InputError as error:
        raise InputError(f"{name_of(path)}: {error.message}") from error
    note(f"{name_of(path)}: {found.summary}")
    return found.words
