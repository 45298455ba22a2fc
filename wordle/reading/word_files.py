"""A user's word list: which of its file's tables to read, and at which length."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wordle.errors import InputError
from wordle.jobs import Job
from wordle.reading import languages
from wordle.reading.columns import enumerated
from wordle.reading.own_words import check_length
from wordle.reading.records import Table, one_table, tables_in
from wordle.reading.text import limited_text
from wordle.reading.word_table import Reading, WordFile, read_table, weigh
from wordle.rules import LENGTH, LENGTHS, quoted
from wordle.text import counted, spelled

MAX_BYTES = 20_000_000

_ANSWERS_NAME = re.compile(r"(?i)answer|solution|target|secret")
_GUESSES_NAME = re.compile(r"(?i)guess|(?<!in)valid|(?<!dis)allow|accept")


def read_words(
    content: bytes | str,
    column: str | None = None,
    length: int | None = None,
    alphabet: str | None = None,
    weighted: bool = False,
) -> Job[WordFile]:
    """A `str` is pasted text. `column` is the name or the number of a column or a list.

    Without a length it is five, or else the only one that the words have.
    """
    if length is not None:
        check_length(length)
    letters = None if alphabet is None else languages.alphabet_named(alphabet)
    text = limited_text(content, MAX_BYTES)
    if not text.strip():
        raise InputError("The file is empty.")
    reading = Reading(length or LENGTH, letters, weighted, isinstance(content, str))
    found = yield from (_read if length else _read_any_length)(text, column, reading)
    if not found.words:
        raise _no_words(found)
    if weighted:
        yield from weigh(found)
    elif found.has_numbers:
        found.notes.append("The numbers beside the words were not used: all are equally likely.")
    return found


def _read_any_length(text: str, column: str | None, reading: Reading) -> Job[WordFile]:
    """The layout is judged by where words of the right length stand, so each takes a reading."""
    usual, fault = None, None
    try:
        usual = yield from _read(text, column, reading)
    except InputError as error:
        if column is None or "columns" not in error.details:
            raise
        fault = error  # the list of that name may have longer words
    if usual and (usual.words or (usual.foreign and not usual.by_length)):
        return usual
    others = []
    for length in LENGTHS:
        if length != LENGTH and re.search(rf"(?<![^\W\d_])[^\W\d_]{{{length}}}(?![^\W\d_])", text):
            try:
                others.append((yield from _read(text, column, replace(reading, length=length))))
            except InputError as error:
                fault = fault or error
    others = [found for found in others if found.words]
    if len(others) > 1:
        raise _several_lengths(others)
    if fault and not others:
        raise fault
    return next(found for found in (*others, usual) if found)


def _read(text: str, column: str | None, reading: Reading) -> Job[WordFile]:
    yield None
    tables = tables_in(text, reading.length)
    if column is not None or not (pair := _answers_and_guesses(tables)):
        return (yield from read_table(*one_table(tables, column), reading))
    reading = replace(reading, is_pasted=False)
    found = yield from read_table(pair[0], None, reading)
    guesses = yield from read_table(pair[1], None, reading)
    found.guesses = guesses.words
    if found.alphabet and guesses.alphabet:
        found.alphabet = languages.joined(found.alphabet, guesses.alphabet)
    found.notes.append(
        f"Took {quoted(pair[0].name)} as the answers, and {quoted(pair[1].name)} as "
        f"{counted(len(guesses.words), 'valid guess', 'valid guesses')}."
    )
    return found


def _answers_and_guesses(tables: Sequence[Table]) -> tuple[Table, Table] | None:
    """The two lists of a game, if their names tell which is which."""
    for answers, guesses in (tables, reversed(tables)) if len(tables) == 2 else ():
        is_answers = _ANSWERS_NAME.search(answers.name) or answers.name.lower() == "words"
        if (
            is_answers
            and _GUESSES_NAME.search(guesses.name)
            and not _ANSWERS_NAME.search(guesses.name)
        ):
            return answers, guesses
    return None


def _no_words(found: WordFile) -> InputError:
    message = (
        f"The file holds no {spelled(found.length)}-letter words. {found.skipped_text}".strip()
    )
    if found.needs_alphabet:
        return InputError(message, needs_alphabet=True)
    return InputError(message, lengths=found.lengths) if found.lengths else InputError(message)


def _several_lengths(readings: Sequence[WordFile]) -> InputError:
    counts = enumerated([f"{len(each.words):,} of {spelled(each.length)}" for each in readings])
    return InputError(
        f"The file holds no five-letter words, but {counts} letters. Choose a length.",
        lengths=[each.length for each in readings],
    )
