"""What parts the cells of a file's lines."""

import csv
import re
from itertools import zip_longest

from wordle.reading import cells
from wordle.reading.columns import Cells, Kind, kind_of
from wordle.reading.records import DELIMITERS, Record

TITLE_LINES = 10  # at most, above the first record
DASH, SPACE = " - ", " "  # as delimiters, these stand for their kin too
_DASHES = re.compile(r"\s[-–—=]\s|:\s")


def split(record: Record, delimiter: str) -> Cells:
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


def delimiter_of(lines: list[str], length: int, heading: re.Pattern[str]) -> str:
    """That of a heading, else the one that sets a word apart in most lines."""
    for line, below in zip(lines[:TITLE_LINES], [*lines[1:], lines[-1]], strict=False):
        for delimiter in DELIMITERS:
            if delimiter in below and names_words(split(line, delimiter), length, heading):
                return delimiter
    undated = [cells.DATE.sub("0", line) for line in lines]

    def words_set_apart(delimiter: str) -> int:
        rows = [row for line in undated if len(row := split(line, delimiter)) > 1]
        found = [[cells.words_in(cell, length) for cell in row] for row in rows]
        alone = [[w[0] for w in column if w and len(w) == 1] for column in zip_longest(*found)]
        return max((len(set(words)) for words in alone if 2 * len(words) > len(lines)), default=0)

    best = max([*"\t;|,", DASH], key=words_set_apart)
    return best if words_set_apart(best) else SPACE


def names_words(row: Cells, length: int, heading: re.Pattern[str]) -> bool:
    """Whether it is a table's heading, and not a row or a list that happens to hold WORDS."""
    names = [cell.strip("'*_ ") for cell in row]
    if len(row) < 2 or all(cells.is_word(name, length) for name in names if name):
        return False
    named = [name for name in names if heading.fullmatch(name)]
    has_number = any(kind_of(cell, length) is Kind.NUMBER for cell in row)
    return any(not has_number or len(name) != length for name in named)
