"""Where the words of a table stand: under which titles, and in which of its columns.

It is judged on a sample of the records. A table without a column of anything else is a plain list.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

from wordle.reading import cells
from wordle.reading.columns import (
    Cells,
    Column,
    Kind,
    columns_of,
    enumerated,
    kind_of,
    word_columns,
)
from wordle.reading.records import Record, Table, text_in

TITLE_LINES = 10
_SAMPLE = 100  # records from the top, and as many from all over
_LONGEST_ROW = 1_000  # characters; a longer line is a list
_DASH, _SPACE = " - ", " "  # as delimiters, these stand for their kin too
_DASHES = re.compile(r"\s[-–—=]\s|:\s")
_CELL_OF_LIST = re.compile(r"[^,;\t|\[\]{}]+")
_TOTAL = re.compile(r"(?i)\W*(?:grand )?(?:totals?|sum|average)\b")


@dataclass(frozen=True)
class Layout:
    delimiter: str
    body: range  # the records between the titles and a total
    headings: Cells
    columns: list[Column]
    chosen: list[Column]  # those with the words; none in a plain list
    one_a_line: bool

    @property
    def notes(self) -> list[str]:
        """Which columns were taken, where the file left room for doubt."""
        with_words = [c for c in self.columns if c.variety and c.kind in (Kind.WORDS, Kind.LABEL)]
        is_plain = len(self.chosen) == 1 and (self.headings or len(with_words) < 2)
        if not self.chosen or is_plain or self.chosen[0].was_asked_for:
            return []
        names = enumerated([column.described for column in self.chosen])
        return [f"Took the words from the column{'s' * (len(self.chosen) > 1)} {names}."]

    def cells(self, record: Record) -> Cells:
        return _split(record, self.delimiter)

    def word_cells(self, record: Record) -> Cells:
        """The cells in which a word may stand."""
        if self.chosen:
            row = _split(record, self.delimiter)
            if len(row) == len(self.columns) or self._is_in_step(record, row):
                return [row[column.index] for column in self.chosen if column.index < len(row)]
        if isinstance(record, str):
            return _CELL_OF_LIST.findall(cells.uncommented(record))
        return record

    def _is_in_step(self, record: Record, row: Cells) -> bool:
        """Whether the columns hold for a row of unusual width."""
        if self.delimiter == _SPACE and isinstance(record, str):
            return self.chosen[0].was_asked_for
        return bool(self.headings) or len(row) > self.chosen[0].index


def layout_of(table: Table, length: int, heading: re.Pattern[str], asked: str | None) -> Layout:
    """`heading` matches what a column of words is called. `asked` is the user's choice of one."""
    sample = _sample(table.records)
    lines = [record for record in sample.values() if isinstance(record, str)]
    delimiter = _delimiter(lines, length, heading) if lines else "\t"
    rows = {index: _split(record, delimiter) for index, record in sample.items()}
    start = 0
    headings: Cells = table.headings
    if not headings and (table.unit == "line" or not lines):
        start = _start(rows, delimiter, length, heading)
        headings = next((row for index, row in reversed(rows.items()) if index < start), ())
    body = [row for index, row in rows.items() if index >= start and row != headings]
    if delimiter == _SPACE and not table.headings:
        width = _usual_width(body)
        body = [row for row in body if len(row) == width]
        headings = headings if len(headings) == width else ()
    elif len(headings) == 1 and not table.headings:
        headings = ()  # a title
    columns = columns_of(body, headings, length)
    chosen = word_columns(columns, heading, asked, trust_names=delimiter != _SPACE)
    counts = [len(cells.words_in(text, length)) for text in _bare(sample, start)]
    end = _end(table.records, delimiter, columns) if table.unit == "line" else None
    return Layout(
        delimiter,
        range(len(table.records))[start:end],
        headings if chosen else (),
        columns,
        chosen,
        one_a_line=2 * counts.count(1) > len(counts),
    )


def is_filled(record: Record) -> bool:
    return any(map(str.isalnum, cells.uncommented(text_in(record))))


def _sample(records: Sequence[Record]) -> dict[int, Record]:
    def is_row(index: int) -> bool:
        record = records[index]
        return 0 < len(record) <= _LONGEST_ROW and is_filled(record)

    top = list(islice(filter(is_row, range(len(records))), _SAMPLE))
    rest = range(top[-1] + 1, len(records), len(records) // _SAMPLE + 1) if top else ()
    return {index: records[index] for index in (*top, *filter(is_row, rest))}


def _bare(sample: dict[int, Record], start: int) -> list[str]:
    return [cells.uncommented(text_in(sample[index])) for index in sample if index >= start]


def _split(record: Record, delimiter: str) -> Cells:
    if not isinstance(record, str):
        return record
    if delimiter == _SPACE:
        return cells.tokens_in(cells.uncommented(record))
    if delimiter == _DASH:
        return _DASHES.split(cells.uncommented(record).strip())
    if not cells.uncommented(record.lstrip()[:8]):
        return []
    try:
        row = next(csv.reader([record], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a cell past the module's limit, or a line break in an item
        row = record.split(delimiter)
    if delimiter == "|" and not row[0]:  # the frame of a Markdown table
        del row[0]
    return [cells.uncommented(cell).strip() for cell in row]


def _delimiter(lines: list[str], length: int, heading: re.Pattern[str]) -> str:
    """That of a heading, else the one that sets a word apart in most lines."""
    for line, below in zip(lines[:TITLE_LINES], [*lines[1:], lines[-1]], strict=False):
        for delimiter in "\t;,|":
            if delimiter in below and _names_words(_split(line, delimiter), length, heading):
                return delimiter
    undated = [cells.DATE.sub("0", line) for line in lines]

    def words_set_apart(delimiter: str) -> int:
        rows = [row for line in undated if len(row := _split(line, delimiter)) > 1]
        found = [[cells.words_in(cell, length) for cell in row] for row in rows]
        alone = [[w[0] for w in column if w and len(w) == 1] for column in zip_longest(*found)]
        return max((len(set(words)) for words in alone if 2 * len(words) > len(lines)), default=0)

    best = max([*"\t;|,", _DASH], key=words_set_apart)
    return best if words_set_apart(best) else _SPACE


def _names_words(row: Cells, length: int, heading: re.Pattern[str]) -> bool:
    """Whether it is a table's heading, and not a row or a list that happens to hold WORDS."""
    names = [cell.strip("'*_ ") for cell in row]
    if len(row) < 2 or all(cells.is_word(name, length) for name in names if name):
        return False
    named = [name for name in names if heading.fullmatch(name)]
    has_number = any(kind_of(cell, length) is Kind.NUMBER for cell in row)
    return any(not has_number or len(name) != length for name in named)


def _start(rows: dict[int, Cells], delimiter: str, length: int, heading: re.Pattern[str]) -> int:
    """The index of the first record below the titles and the heading."""
    top = list(islice(rows, TITLE_LINES + 1))
    words = {index: cells.words_in(" ".join(row), length) for index, row in rows.items()}
    for index in top:
        if delimiter not in (_SPACE, _DASH) and _names_words(rows[index], length, heading):
            return index + 1
    width = _usual_width(list(rows.values()))
    usual = [row for row in rows.values() if len(row) == width]
    columns = columns_of(usual[1:] or usual, (), length)
    if any(column.is_measure for column in columns) and any(c.holds_words for c in columns):
        first = _first(top, lambda index: _is_like(rows[index], columns, length))
        like = next(iter(words[first]), "")
        return _first(top, lambda index: index == first or _is_stray(rows[index], like))
    if delimiter not in (_SPACE, _DASH) and len(usual) == len(rows) > 2:
        misfits = [sum(not cells.is_word(cell, length) for cell in row) for row in usual]
        if 2 * misfits[0] >= width and not any(misfits[1:]):  # the heading of a grid of words
            return top[0] + 1
    for index in top:
        below = [found[0] for later, found in words.items() if later > index and found]
        if len(words[index]) == 1 and _is_title(words[index][0], below, index + 1 in rows, heading):
            return index + 1
        if words[index] and all(cells.is_word(word, length) for word in words[index]):
            break
    return 0


def _first(indexes: list[int], test: Callable[[int], bool]) -> int:
    return next(filter(test, indexes), indexes[0])


def _is_like(row: Cells, columns: list[Column], length: int) -> bool:
    """Whether the row has numbers, and no text, where the others have numbers."""
    kinds = {kind_of(cell, length) for cell, c in zip(row, columns, strict=False) if c.is_measure}
    is_wide_enough = len(row) > min(column.index for column in columns if column.holds_words)
    return is_wide_enough and bool(kinds - {Kind.EMPTY}) and not kinds & {Kind.WORDS, Kind.PROSE}


def _is_stray(row: Cells, like: str) -> bool:
    """Whether it is a word like the others that only lacks its number."""
    text = "".join(row)
    return cells.is_word(text, len(like)) and not cells.differ_in_case(text, like)


def _is_title(word: str, below: list[str], is_joined: bool, heading: re.Pattern[str]) -> bool:
    """WORDS and DAILY are words too: a title is out of order, or set apart and in another case."""
    stands_out = bool(below) and all(cells.differ_in_case(word, other) for other in below)
    if heading.fullmatch(word):
        column = [text.lower() for text in (word, *below)]
        return stands_out or column != sorted(column)
    return stands_out and not is_joined and len(below) > 1


def _end(records: Sequence[Record], delimiter: str, columns: list[Column]) -> int | None:
    """The index of a last row with a total. TOTAL is a word where its row is like the others."""
    last = next((index for index in reversed(range(len(records))) if records[index]), None)
    measures = [column for column in columns if column.is_measure]
    if not last or not measures or len(records[last]) > _LONGEST_ROW:
        return None
    row = _split(records[last], delimiter)
    place = next((place for place, cell in enumerate(row) if _TOTAL.match(cell)), None)
    if place is None or cells.DATE.search(text_in(records[last])):
        return None
    is_whole = len(row) == len(columns) and all(row[column.index] for column in measures)
    if is_whole and not columns[place].is_measure:
        return last if cells.differ_in_case(row[place], columns[place].example) else None
    return last


def _usual_width(rows: Sequence[Cells]) -> int:
    """The count of cells that most rows have, or 0."""
    for width, count in Counter(map(len, rows)).most_common(1):
        return width if 2 * count > len(rows) else 0
    return 0
