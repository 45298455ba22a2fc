"""A program's arguments, checked at the edge and turned into those of the reports."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import SupportsIndex, TypeAlias, TypeVar

from wordle.errors import InputError
from wordle.jobs import RunAll
from wordle.reports import settings
from wordle.reports.settings import Setting, named_list
from wordle.rules import FEWEST_ROWS, MAX_ROWS, MOST_ROWS
from wordle.running.cores import MOST_CORES, on_cores
from wordle.text import in_a_list

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class WordList:
    """From `wordle.word_list` or `wordle.load_words`. It goes wherever a list's name does."""

    answers: tuple[str, ...] = field(repr=False)  # in alphabetical order, as are the guesses
    guesses: tuple[str, ...] = field(repr=False)  # all that are valid, the answers among them
    weights: dict[str, int] = field(repr=False)  # perhaps rounded, relative to the whole list
    length: int
    alphabet: str
    notes: tuple[str, ...]  # on what was read, skipped or rounded
    _words: settings.WordList = field(repr=False)

    @classmethod
    def of(cls, words: settings.WordList, notes: Iterable[str]) -> "WordList":
        valid = words.vocabulary
        return cls(
            answers=tuple(sorted(words.answers)),
            guesses=tuple(sorted(valid.words)),
            weights=dict(words.weights),
            length=valid.length,
            alphabet=valid.alphabet,
            notes=tuple(notes),
            _words=words,
        )


Words: TypeAlias = str | WordList  # a shipped list's name, or one's own
# One text, or each row as a text or as a pair of a word and its colours.
Rows: TypeAlias = str | Iterable[str | tuple[str, str | Iterable[str | int]]]


def checked(name: str, value: T, kind: type) -> T:
    if not isinstance(value, kind):
        raise InputError(f"`{name}` must be a {kind.__name__}, not {kind_of(value)}.", field=name)
    return value


def optional(name: str, text: str | None) -> str | None:
    return None if text is None else checked(name, text, str)


def flag(name: str, value: bool) -> bool:
    """0, 1 and None will do, but not a text such as "no", which would count as true."""
    return bool(value) if value in (True, False, None) else checked(name, value, bool)


def one_of(name: str, value: str, choices: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in choices:
        quoted = [f'"{choice}"' for choice in choices]
        raise InputError(f"`{name}` must be {in_a_list(quoted, 'or')}.", field=name)
    return value


def whole(name: str, value: int, least: int, most: int) -> int:
    """One of numpy's integers will do too."""
    if (
        isinstance(value, bool)
        or not isinstance(value, SupportsIndex)
        or not least <= value <= most
    ):
        raise InputError(f"`{name}` must be a whole number from {least} to {most}.", field=name)
    return int(value)


def cores(jobs: int) -> RunAll:
    return on_cores(whole("jobs", jobs, 1, MOST_CORES))


def setting_for(
    word_list: Words, hard: bool = False, common: bool = False, max_rows: int = MAX_ROWS
) -> Setting:
    if not isinstance(word_list, str | WordList):
        raise InputError(
            f"`word_list` must be a str, not {kind_of(word_list)}, unless it comes from"
            " wordle.word_list or wordle.load_words.",
            field="word_list",
        )
    words = named_list(word_list) if isinstance(word_list, str) else word_list._words
    max_rows = whole("max_rows", max_rows, FEWEST_ROWS, MOST_ROWS)
    return Setting(words, flag("hard", hard), max_rows, flag("common", common))


def text_of_words(name: str, words: str | Iterable[str]) -> str:
    if isinstance(words, Iterable) and not isinstance(words, str):
        return " ".join(checked(name, word, str) for word in words)
    return checked(name, words, str)


def text_of_rows(rows: Rows) -> str:
    if isinstance(rows, str):
        return rows
    if not isinstance(rows, Iterable):
        raise InputError(f"The rows must be a text or a sequence, not {kind_of(rows)}.")
    return "\n".join(_text_of_row(index, row) for index, row in enumerate(rows))


def _text_of_row(index: int, row: object) -> str:
    if isinstance(row, str):
        return row
    match tuple(row) if isinstance(row, Iterable) else None:
        case (str() as word,):
            return word
        case (str() as word, Iterable() as colours):
            return f"{word}:{''.join(map(str, colours))}"
    raise InputError(
        f'Row {index + 1} must be a text such as "crane:--y-g", or a word and its colours.',
        rows=[index],
    )


def kind_of(value: object) -> str:
    return "None" if value is None else type(value).__name__
