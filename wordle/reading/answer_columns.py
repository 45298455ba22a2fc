"""Which column of a table holds the answers, and whether another tells which rows count."""

import re
from dataclasses import dataclass, field, replace

from wordle.errors import InputError
from wordle.reading import cells
from wordle.reading.columns import NO, YES, Cells, Column, Kind, enumerated
from wordle.reading.delimiters import SPACE
from wordle.reading.layout import Layout, is_filled, layout_of
from wordle.reading.records import Record, Table, text_in

DATE_HEADING = re.compile(r"(?<![a-z])date", re.IGNORECASE)
WORD_HEADING = re.compile(r"(?i)(?:(?:past|wordle|the)[ _])*(?:solution|answer|word)s?")
_USE_HEADING = re.compile(r"(?i)used|past|played|answer|solution")
_NUMBER_HEADING = re.compile(r"(?i)(?<![a-z])(?:date|day|number|puzzle|game)")
_MARKED = YES | {"1", "x", "used", "past", "answer", "solution"}
_UNMARKED = NO | {"0", "", "-", "unused", "guess", "valid", "allowed"}


@dataclass(frozen=True)
class Reading:
    layout: Layout
    marks: Column | None = None  # only the rows that are marked in it count
    notes: list[str] = field(default_factory=list)

    @property
    def is_named(self) -> bool:
        return any(WORD_HEADING.fullmatch(column.heading) for column in self.layout.chosen)

    def is_wanted(self, record: Record) -> bool:
        return not self.marks or _value(self.layout.cells(record), self.marks) not in _UNMARKED


def reading_of(table: Table, asked: str | None, length: int, *, last_column: bool) -> Reading:
    layout = layout_of(table, length, WORD_HEADING, None)
    body = list(filter(is_filled, table.records[layout.body.start : layout.body.stop]))
    rows = [row for row in map(layout.cells, body) if row != layout.headings]
    marks = _marks(layout, rows)
    if asked is not None:
        wanted = layout_of(table, length, WORD_HEADING, asked)
        mark = next((column for column in marks if column.index == wanted.chosen[0].index), None)
        return Reading(layout, mark) if mark else Reading(wanted)
    if last_column and (last := _last_of_bare_table(table, layout, rows, length)):
        others = [c for c in layout.columns if c.variety and c is not last and not c.is_measure]
        notes = [f"Took the last column, {last.described}, though others hold words too."]
        return Reading(replace(layout, chosen=[last]), notes=notes if others else [])
    if len(layout.chosen) > 1 and len(rows) == 1 and not cells.DATE.search(text_in(body[0])):
        return Reading(replace(layout, chosen=[]))  # a numbered list on one line
    headed = [column for column in layout.columns if column.holds_words and column.heading]
    rivals = layout.chosen or (headed if layout.delimiter != SPACE else [])
    if len(rivals) > 1:
        place = f"{table.unit.capitalize()} {table.records.index(body[0]) + 1}"
        raise InputError(
            f"{place} should hold one answer, but the columns "
            f"{enumerated([column.described for column in rivals])} hold words. Choose one.",
            columns=[column.name for column in rivals],
        )
    if marks:
        raise InputError(
            f"The answers may be all words of the column {layout.chosen[0].described}, or only "
            f"those that are marked in {marks[0].described}. Choose one of these columns.",
            columns=[column.name for column in (*layout.chosen, *marks)],
        )
    return Reading(layout, notes=layout.notes)


def _marks(layout: Layout, rows: list[Cells]) -> list[Column]:
    """The columns that may tell the used words from the rest, unless most rows have a date."""
    dated = sum(bool(cells.DATE.search(" ".join(row))) for row in rows)
    if len(layout.chosen) != 1:
        return []
    (words,) = layout.chosen
    are_called_answers = bool(_USE_HEADING.search(words.heading))
    found = []
    for column in layout.columns:
        values = [_value(row, column) for row in rows]
        unmarked = sum(value in _UNMARKED for value in values)
        is_flag = set(values) <= _MARKED | _UNMARKED and values != ["0", "1"]
        is_sparse = bool(_NUMBER_HEADING.search(column.heading)) and 2 * values.count("") >= len(
            rows
        )
        if _USE_HEADING.search(column.heading):
            tells = dated < len(rows) or is_flag
        else:
            tells = (is_flag or is_sparse) and 2 * dated <= len(rows) and not are_called_answers
        if tells and column is not words and 0 < unmarked < len(rows):
            found.append(column)
    return found


def _value(row: Cells, column: Column) -> str:
    return row[column.index].lower() if column.index < len(row) else ""


def _last_of_bare_table(
    table: Table, layout: Layout, rows: list[Cells], length: int
) -> Column | None:
    """With a heading, a comment or a ragged edge, the last column may be something else."""
    lines = [text_in(record) for record in table.records]
    widths = {max((n for n, cell in enumerate(row, 1) if cell), default=0) for row in rows}
    if table.unit != "line" or layout.body.start or len(rows) < 2 or len(widths) > 1:
        return None
    (width,) = widths
    if not 1 < width <= len(layout.columns) or any(cells.uncommented(x) != x for x in lines):
        return None
    last = layout.columns[width - 1]
    are_words = all(cells.is_word(row[last.index].strip("'"), length) for row in rows)
    return last if are_words and last.kind is not Kind.FLAG else None
