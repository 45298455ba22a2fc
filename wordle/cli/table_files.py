"""Files that may be tables: the lists of `--words` and `--guesses`, and the choice of a column."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from wordle.cli.output import ALPHABET_HINT, note
from wordle.cli.user_files import name_of, read_input
from wordle.errors import InputError
from wordle.jobs import Job, T, finish
from wordle.reports.inputs import word_files
from wordle.reports.settings import WordList
from wordle.rules import quoted


def list_in(
    words: Path,
    guesses: Path | None,
    column: str | None,
    *,
    alone: bool,
    length: int | None,
    alphabet: str | None,
    weighted: bool,
) -> WordList:
    """`alone` says that the command reads no further table. A refusal comes before any summary."""
    read = partial(word_files.read, alphabet=alphabet)
    answers = _words_in(
        words, partial(read, length=length, weighted=weighted), column, alone and not guesses
    )
    further = None
    if guesses:
        column = None if weighted else column  # it may have been the weights'
        further = _words_in(guesses, partial(read, length=answers["length"]), column, False)
    word_list = word_files.list_of(answers, further)
    note(f"{name_of(words)}: {answers['summary']}", *_offers(answers, length, weighted))
    if guesses and further:
        note(f"{name_of(guesses)}: {further['summary']}")
    return word_list


def _offers(found: word_files.WordsRead, length: int | None, weighted: bool) -> Iterator[str]:
    if found["needs_alphabet"]:
        yield f"Many words were skipped for their letters. {ALPHABET_HINT}"
    if length is None and (others := [n for n in found["lengths"] if n != found["length"]]):
        yield f"For its words of another length, use --length: {', '.join(map(str, others))}."
    if found["has_numbers"] and not weighted:
        yield "To take the numbers as weights, use --weighted."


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


def _words_in(
    path: Path, report: Callable[..., Job[word_files.WordsRead]], column: str | None, alone: bool
) -> word_files.WordsRead:
    content = read_input(path, word_files.MAX_BYTES)

    def read(column: str | None) -> word_files.WordsRead:
        return finish(report(content=content, column=column))

    try:
        return in_column(read, path, column, alone)
    except InputError as error:
        raise InputError(f"{name_of(path)}: {error.message}", **error.details) from error
