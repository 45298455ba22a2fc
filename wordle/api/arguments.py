"""A program's arguments, checked at the edge and turned into those of the reports."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from wordle.errors import InputError
from wordle.reports.settings import Setting, named_list

T = TypeVar("T")

# One text, or each row as a text or as a pair of a word and its colours.
Rows: TypeAlias = str | Iterable[str | tuple[str, str | Iterable[str | int]]]


def checked(name: str, value: T, kind: type) -> T:
    if not isinstance(value, kind):
        raise InputError(f"`{name}` must be a {kind.__name__}, not {_kind_of(value)}.", field=name)
    return value


def flag(name: str, value: bool) -> bool:
    """0, 1 and None will do, but not a text such as "no", which would count as true."""
    return bool(value) if value in (True, False, None) else checked(name, value, bool)


def setting_for(word_list: str, hard: bool, common: bool = False) -> Setting:
    words = named_list(checked("word_list", word_list, str))
    return Setting(words, flag("hard", hard), common=flag("common", common))


def text_of_rows(rows: Rows) -> str:
    if isinstance(rows, str):
        return rows
    if not isinstance(rows, Iterable):
        raise InputError(f"The rows must be a text or a sequence, not {_kind_of(rows)}.")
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


def _kind_of(value: object) -> str:
    return "None" if value is None else type(value).__name__
