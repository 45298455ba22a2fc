"""The lists that `--words` and `--guesses` name."""

from pathlib import Path

from wordle.cli.output import note
from wordle.engine.jobs import finish
from wordle.engine.word_file import MAX_BYTES, read_words
from wordle.errors import InputError


def words_of_file(path: Path) -> list[str]:
    """The file's words. What was read and what was skipped goes to standard error."""
    name = str(path) if str(path).isprintable() else repr(str(path))
    try:
        with path.open("rb") as file:
            found = finish(read_words(file.read(MAX_BYTES + 1)))
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}.") from error
    except InputError as error:
        raise InputError(f"{name}: {error.message}") from error
    note(f"{name}: {found.summary}")
    return found.words
