"""What each column of a table holds, and which of them hold its words."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import zip_longest
from typing import TypeAlias, TypeVar

from wordle.errors import InputError
from wordle.reading.files import cells
from wordle.rules import quoted
from wordle.text import and_more

Cells: TypeAlias = Sequence[str]
T = TypeVar("T")

YES, NO = {"true", "yes", "y"}, {"false", "no", "n"}
_MOST_NAMED = 8
_MONTH_OR_LABEL = re.compile(f"{cells.MONTH}|{cells.LABEL.pattern}", re.IGNORECASE)


class Kind(Enum):
    EMPTY = auto()
    NUMBER = auto()  # or a date
    FLAG = auto()  # true or false
    WORDS = auto()
    LABEL = auto()  # words that repeat themselves, as "noun" or "March" do
    PROSE = auto()


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    kind: Kind
    example: str
    variety: int  # how many different words of the right length it holds
    was_asked_for: bool = False

    @property
    def name(self) -> str:
        return self.heading or str(self.index + 1)

    @property
    def described(self) -> str:
        return quoted(self.heading) if self.heading else f"{self.name} ({quoted(self.example)})"

    @property
    def is_measure(self) -> bool:
        return self.kind in (Kind.NUMBER, Kind.FLAG)

    @property
    def holds_words(self) -> bool:
        return self.kind is Kind.WORDS and self.variety > 0


def kind_of(cell: str, length: int) -> Kind:
    if cell.lower() in YES | NO:
        return Kind.FLAG
    words = cells.words_in(cell, length)
    if not words:
        return Kind.NUMBER if any(map(str.isalnum, cell)) else Kind.EMPTY
    return Kind.PROSE if cells.is_prose(words, length) else Kind.WORDS


def columns_of(rows: Sequence[Cells], headings: Cells, length: int) -> list[Column]:
    names = [heading.strip("'*_ ") for heading in headings]
    table = list(zip_longest(*rows, [""] * len(names), fillvalue=""))
    words = [{w for cell in column for w in cells.words_in(cell, length)} for column in table]
    kinds = [_usual_kind(column[:-1], length) for column in table]
    varieties = [sum(cells.is_word(word, length) for word in found) for found in words]
    most = max(
        (n for n, kind in zip(varieties, kinds, strict=True) if kind is Kind.WORDS), default=0
    )
    columns = []
    for index, (column, kind, found) in enumerate(zip(table, kinds, words, strict=True)):
        if kind is Kind.FLAG and len(rows) == 1 and not names:  # FALSE is also a word
            kind = Kind.WORDS
        if kind is Kind.WORDS and len(rows) > 1:
            repeats = 2 * len(found) <= min(most, sum(map(bool, column)))
            if repeats or all(map(_MONTH_OR_LABEL.fullmatch, found)):
                kind = Kind.LABEL
        name = names[index] if index < len(names) and names.count(names[index]) == 1 else ""
        columns.append(Column(index, name, kind, next(filter(None, column), ""), varieties[index]))
    return columns


def _usual_kind(column: Cells, length: int) -> Kind:
    counts = Counter(kind_of(cell, length) for cell in column)
    if counts[Kind.PROSE] and 3 * counts[Kind.PROSE] >= len(column):
        return Kind.PROSE
    usual = next((kind for kind, count in counts.items() if 2 * count > len(column)), None)
    return usual or (Kind.WORDS if counts[Kind.WORDS] else Kind.EMPTY)


def word_columns(
    columns: list[Column], heading: re.Pattern[str], asked: str | None, *, trust_names: bool
) -> list[Column]:
    """The column asked for, else those headed as words, else those of words beside other things."""
    if asked is not None:
        names = [column.heading for column in columns]
        return [replace(picked(columns, names, asked), was_asked_for=True)]
    headed = [column for column in columns if heading.fullmatch(column.heading)]
    named = [c for c in headed if not c.is_measure] or [c for c in headed if c.variety]
    is_table = any(column.kind not in (Kind.WORDS, Kind.EMPTY) for column in columns)
    if named and len(columns) > 1 and (is_table or trust_names):
        return [column for column in named if column.variety] or named
    held = [column for column in columns if column.holds_words]
    most = max((column.variety for column in held), default=0)
    return [column for column in held if is_table and 2 * column.variety > most]


def picked(choices: Sequence[T], names: Sequence[str], asked: str) -> T:
    """The column or the list with this name, or with this number from 1."""
    numbers = [str(number) for number in range(1, len(choices) + 1)]
    for known in [name.lower() for name in names], numbers:
        if asked.strip() and asked.strip().lower() in known:
            return choices[known.index(asked.strip().lower())]
    offered = [name or number for name, number in zip(names, numbers, strict=True)]
    has = f" It has {enumerated([quoted(name) for name in offered])}." if offered else ""
    raise InputError(f"The file has no column {quoted(asked)}.{has}", columns=offered[:_MOST_NAMED])


def enumerated(names: Sequence[str]) -> str:
    """As in "a, b and c"."""
    if len(names) > _MOST_NAMED:
        return ", ".join(names[:_MOST_NAMED]) + and_more(len(names) - _MOST_NAMED)
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
