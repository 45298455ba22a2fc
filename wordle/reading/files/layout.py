"""Where the words of a table stand: between which delimiters, under which titles, in which columns.

It is judged on a sample of the records. A table without a column of anything else is a plain list.
"""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

from wordle.reading.files import cells
from wordle.reading.files.columns import (
    Cells,
    Column,
    Kind,
    columns_of,
    enumerated,
    kind_of,
    word_columns,
)
from wordle.reading.files.records import DELIMITERS, Record, Table, text_in

_SAMPLE = 100  # records from the top, and as many from all over
_LONGEST_ROW = 1_000  # characters; a longer line is a list
_CELL_OF_LIST = re.compile(r"[^,;\t|\[\]{}]+")
_ALONE = re.compile(r"(?!\s*[-*•] )\W*+([^\W\d_]+)\W*")  # one word, and no bullet
_TOTAL = re.compile(r"(?i)\W*(?:grand )?(?:totals?|sum|average)\b")

TITLE_LINES = 10  # at most, above the first record
DASH, SPACE = " - ", " "  # as delimiters, these stand for their kin too
_DASHES = re.compile(r"\s[-–—=]\s|:\s")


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
        if self.delimiter == SPACE and isinstance(record, str):
            return self.chosen[0].was_asked_for
        return bool(self.headings) or len(row) > self.chosen[0].index


def layout_of(table: Table, length: int, heading: re.Pattern[str], asked: str | None) -> Layout:
    """`heading` matches what a column of words is called. `asked` is the user's choice of one."""
    sample = _sample(table.records)
    lines = [record for record in sample.values() if isinstance(record, str)]
    delimiter = _delimiter_of(lines, length, heading) if lines else "\t"
    rows = {index: _split(record, delimiter) for index, record in sample.items()}
    start = 0
    headings: Cells = table.headings
    if not headings and (table.unit == "line" or not lines):
        start = _start(sample, delimiter, length, heading)
        headings = next((row for index, row in reversed(rows.items()) if index < start), ())
    body = [row for index, row in rows.items() if index >= start and row != headings]
    if delimiter == SPACE and not table.headings:
        width = _usual_width(body)
        body = [row for row in body if len(row) == width]
        headings = headings if len(headings) == width else ()
    elif len(headings) == 1 and not table.headings:
        headings = ()  # a title
    columns = columns_of(body, headings, length)
    chosen = word_columns(columns, heading, asked, trust_names=delimiter != SPACE)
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


def _start(sample: dict[int, Record], delimiter: str, length: int, heading: re.Pattern[str]) -> int:
    """The index of the first record below the titles and the heading."""
    rows = {index: _split(record, delimiter) for index, record in sample.items()}
    words = {index: cells.words_in(" ".join(row), length) for index, row in rows.items()}
    top, is_delimited = list(islice(rows, TITLE_LINES + 1)), delimiter not in (SPACE, DASH)
    for index in top:
        if is_delimited and _names_words(rows[index], length, heading):
            return index + 1
    width = _usual_width(list(rows.values()))
    usual = [row for row in rows.values() if len(row) == width]
    columns = columns_of(usual[1:] or usual, (), length)
    if any(column.is_measure for column in columns) and any(c.holds_words for c in columns):
        is_headed = is_delimited and len(top) > 1 and _names_numbers(rows[top[0]], columns)
        if is_headed and _has_word(rows[top[1]], columns, length):  # though it may lack its number
            return top[0] + 1
        first = next((index for index in top if _is_like(rows[index], columns, length)), top[0])
        like = next(iter(words[first]), "")
        short = (index for index in top if len(rows[index]) < width)
        return min([first, *(index for index in short if _is_stray(words[index], like))])
    if is_delimited and len(usual) > 2 and _names_numbers(rows[top[0]], columns):
        return top[0] + 1  # in any language, though the words below have another length
    if is_delimited and len(usual) == len(rows) > 2:
        misfits = [sum(not cells.is_word(cell, length) for cell in row) for row in usual]
        if 2 * misfits[0] >= width and not any(misfits[1:]):  # the heading of a grid of words
            return top[0] + 1
    for index in top:
        below = [found[0] for later, found in words.items() if later > index and found]
        alone = _ALONE.fullmatch(text_in(sample[index]))
        if alone and _is_title(alone[1], below, index + 1 in rows, heading):
            return index + 1
        if words[index] and all(cells.is_word(word, length) for word in words[index]):
            break
    return 0


def _names_numbers(row: Cells, columns: list[Column]) -> bool:
    above = [cell for cell, column in zip(row, columns, strict=False) if column.kind is Kind.NUMBER]
    return bool(above) and all(cell.strip().isalpha() for cell in above)


def _has_word(row: Cells, columns: list[Column], length: int) -> bool:
    pairs = zip(row, columns, strict=False)
    return any(cells.is_word(cell, length) for cell, column in pairs if column.holds_words)


def _is_like(row: Cells, columns: list[Column], length: int) -> bool:
    """Whether the row has numbers where the others have, and a word if it has text there too."""
    pairs = list(zip(row, columns, strict=False))
    kinds = {kind_of(cell, length) for cell, column in pairs if column.is_measure}
    words = [cell for cell, column in pairs if column.holds_words]
    if not words or kinds.isdisjoint({Kind.NUMBER, Kind.FLAG}):
        return False
    has_text = not kinds.isdisjoint({Kind.WORDS, Kind.PROSE})
    return not has_text or any(cells.is_word(word, length) for word in words)


def _is_stray(words: list[str], like: str) -> bool:
    """Whether these are one word like the others, in a row that only lacks a cell."""
    return [len(word) for word in words] == [len(like)] and not cells.differ_in_case(words[0], like)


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


def _split(record: Record, delimiter: str) -> Cells:
    if not isinstance(record, str):
        return record
    if delimiter == SPACE:
        return cells.tokens_in(cells.uncommented(record))
    if delimiter == DASH:
        return _DASHES.split(cells.uncommented(record).strip())
    if not cells.uncommented(record.lstrip()[:8]):
        return []
    if delimiter == "," and ", 20" in record:  # June 21, 2021
        record = cells.DATE.sub(lambda date: date[0].replace(",", ""), record)
    try:
        row = next(csv.reader([record], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a cell past the module's limit, or a line break in an item
        row = record.split(delimiter)
    if delimiter == "|" and not row[0]:  # the frame of a Markdown table
        del row[0]
    return [cells.uncommented(cell).strip() for cell in row]


def _delimiter_of(lines: list[str], length: int, heading: re.Pattern[str]) -> str:
    """The heading's delimiter, or else the one that sets a word apart in most lines.

    `csv.Sniffer` would take the commas of decimals or of meanings for the delimiter.
    """
    for line, below in zip(lines[:TITLE_LINES], [*lines[1:], lines[-1]], strict=False):
        for delimiter in DELIMITERS:
            if delimiter in below and _names_words(_split(line, delimiter), length, heading):
                return delimiter
    undated = [cells.DATE.sub("0", line) for line in lines]

    def words_set_apart(delimiter: str) -> int:
        rows = [row for line in undated if len(row := _split(line, delimiter)) > 1]
        found = [[cells.words_in(cell, length) for cell in row] for row in rows]
        alone = [[w[0] for w in column if w and len(w) == 1] for column in zip_longest(*found)]
        return max((len(set(words)) for words in alone if 2 * len(words) > len(lines)), default=0)

    best = max([*"\t;|,", DASH], key=words_set_apart)
    return best if words_set_apart(best) else SPACE


def _names_words(row: Cells, length: int, heading: re.Pattern[str]) -> bool:
    """Whether it is a table's heading, and not a row or a list that happens to hold WORDS."""
    names = [cell.strip("'*_ ") for cell in row]
    if len(row) < 2 or all(cells.is_word(name, length) for name in names if name):
        return False
    named = [name for name in names if heading.fullmatch(name)]
    has_number = any(kind_of(cell, length) is Kind.NUMBER for cell in row)
    return any(not has_number or len(name) != length for name in named)
