"""A file of answers, to import as the history or to replay: a list, a table or JSON."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from wordle.engine.words import history_file
from wordle.engine.words.history import History
from wordle.engine.words.vocabulary import Vocabulary
from wordle.errors import InputError
from wordle.reading.files import cells
from wordle.reading.files.columns import NO, YES, Cells, Column, Kind, enumerated
from wordle.reading.files.dates import (
    WrittenDate,
    date_in,
    day_by_number,
    settled,
    yearless_date_in,
)
from wordle.reading.files.decoding import limited_text
from wordle.reading.files.layout import SPACE, TITLE_LINES, Layout, is_filled, layout_of
from wordle.reading.files.records import Record, Table, json_in, one_table, tables_in, text_in
from wordle.rules import LENGTH, quoted
from wordle.text import counted

MAX_BYTES = 1_000_000
MAX_ANSWERS = 20_000
MAX_LINES = 60_000
_LABEL_OR_MONTH = re.compile(f"{cells.LABEL.pattern}|{cells.MONTH}", re.IGNORECASE)

_DATE_HEADING = re.compile(r"(?<![a-z])date", re.IGNORECASE)
_WORD_HEADING = re.compile(r"(?i)(?:(?:past|wordle|the)[ _])*(?:solution|answer|word)s?")
_USE_HEADING = re.compile(r"(?i)used|past|played|answer|solution")
_NUMBER_HEADING = re.compile(r"(?i)(?<![a-z])(?:date|day|number|puzzle|game)")
_MARKED = YES | {"1", "x", "used", "past", "answer", "solution"}
_UNMARKED = NO | {"0", "", "-", "unused", "guess", "valid", "allowed"}


@dataclass(frozen=True)
class ListedAnswer:
    place: str  # as in "line 3"
    word: str
    day: date | None = None


@dataclass(frozen=True)
class AnswerFile:
    entries: list[ListedAnswer]
    notes: list[str]  # sentences on what was passed over or assumed
    through: str = ""  # known only for another Wordpath history


class _Found(NamedTuple):
    entry: ListedAnswer
    record: Record


@dataclass(frozen=True)
class _AnswerColumn:
    layout: Layout
    marks: Column | None = None  # only the rows that are marked in it count
    notes: list[str] = field(default_factory=list)

    @property
    def is_named(self) -> bool:
        return any(_WORD_HEADING.fullmatch(column.heading) for column in self.layout.chosen)

    def is_wanted(self, record: Record) -> bool:
        return not self.marks or _value(self.layout.cells(record), self.marks) not in _UNMARKED


def read_answers(
    content: bytes | str,
    column: str | None = None,
    *,
    last_column: bool = False,
    vocabulary: Vocabulary | None = None,
) -> AnswerFile:
    """`last_column` is for a replay: a bare table gives its last column, and dates may be vague.

    The words are spelled as the vocabulary's are, or else as the Times'.
    """
    length = vocabulary.length if vocabulary else LENGTH
    checked = vocabulary.checked_word if vocabulary else history_file.checked_answer
    text = limited_text(content, MAX_BYTES)
    if other := history_in(text):
        entries = [ListedAnswer("the file", word) for word in sorted(other.undated)]
        entries += [
            ListedAnswer("the file", word, date.fromisoformat(day)) for day, word in other.dated
        ]
        return AnswerFile(entries, [], other.undated_through)
    table, column = one_table(tables_in(text, length), column)
    if len(table.records) > MAX_LINES:
        raise InputError(f"The file has more than {MAX_LINES:,} lines.")
    source = _answer_column(table, column, length, last_column=last_column)
    found, passed_over = _answers(table, source, length, checked)
    if not found:
        raise InputError("The file holds no answers.")
    if len(found) > MAX_ANSWERS:
        raise InputError(f"The file holds more than {MAX_ANSWERS:,} answers.")
    try:
        entries = _dated(found, source.layout)
    except InputError:
        if not last_column:
            raise
        entries = [entry for entry, _ in found]
    notes = [f"Passed over {quoted(' '.join(text_in(record).split()))}." for record in passed_over]
    if not last_column:
        entries, lost_dates = _with_yearless_dates(entries, found)
        notes += lost_dates
    return AnswerFile(entries, notes + source.notes + _doubt(found, table))


def history_in(text: str) -> History | None:
    """The history, if the text is in Wordpath's own format."""
    value = json_in(text) if history_file.FORMAT in text else None
    is_ours = isinstance(value, dict) and value.get("format") == history_file.FORMAT
    return history_file.decoded(json.dumps(value).encode(), "The file") if is_ours else None


def _answers(
    table: Table, source: _AnswerColumn, length: int, checked: Callable[[str], str]
) -> tuple[list[_Found], list[Record]]:
    """The answers, and the titles and the total around them."""
    layout = source.layout
    found: list[_Found] = []
    passed_over: list[Record] = []
    for index, record in enumerate(table.records):
        place, row = f"{table.unit} {index + 1}", layout.cells(record)
        is_known_heading = row == layout.headings and (found or source.is_named)
        if is_known_heading or not is_filled(record):
            continue
        words = _words(record, layout, length)
        is_in_table = layout.headings or (layout.chosen and len(row) == len(layout.columns))
        is_on_top = table.unit == "line" and not found and len(passed_over) < TITLE_LINES
        is_title = is_on_top and not is_in_table and _is_title(record, words, layout, length)
        if is_title or index not in layout.body:
            passed_over.append(record)
        elif source.is_wanted(record):
            _check_count(place, record, words, layout)
            found += [_Found(_entry(place, word, checked), record) for word in words]
    return found, passed_over


def _words(record: Record, layout: Layout, length: int) -> list[str]:
    """Any sign parts two words here, since no answer holds one."""
    words = cells.words_in(", ".join(cell.strip() for cell in layout.word_cells(record)), length)
    parts = [part for word in words for part in re.findall(r"[^\W_]+", word)]
    return [
        part
        for part in parts
        if not part.isdigit() and (len(part) == length or not _LABEL_OR_MONTH.fullmatch(part))
    ]


def _is_title(record: Record, words: list[str], layout: Layout, length: int) -> bool:
    if len(words) < 2:
        return not words or bool(_WORD_HEADING.fullmatch(text_in(record).strip()))
    if all(len(word) == length for word in words):
        return layout.one_a_line and not cells.DATE.search(text_in(record))
    return True


def _check_count(place: str, record: Record, words: list[str], layout: Layout) -> None:
    if not words and layout.headings:
        raise InputError(f"{place.capitalize()} has nothing under {quoted(layout.chosen[0].name)}.")
    if not words or (len(words) > 1 and (layout.chosen or cells.DATE.search(text_in(record)))):
        raise InputError(
            f"{place.capitalize()} should hold one answer: "
            f'{quoted(" ".join(text_in(record).split()))}. In a table, head its column "answer".'
        )


def _entry(place: str, word: str, checked: Callable[[str], str]) -> ListedAnswer:
    try:
        return ListedAnswer(place, checked(word))
    except InputError as error:
        raise InputError(f"In {place}, {error.message}") from None


def _dated(found: Sequence[_Found], layout: Layout) -> list[ListedAnswer]:
    dated = {one: written for one in found if (written := _written_date(one, layout))}
    days = settled(list(dated.values()), [text_in(record) for _, record in dated]) if dated else []
    if days is None:
        place = next(one.entry.place for one, (first, other) in dated.items() if first != other)
        raise InputError(
            f"The date in {place} could have its day or its month first, and the other "
            "dates do not settle it. Write them as YYYY-MM-DD."
        )
    day_of = dict(zip(dated, days, strict=True))
    return [replace(one.entry, day=day_of.get(one)) for one in found]


def _with_yearless_dates(
    entries: list[ListedAnswer], found: Sequence[_Found]
) -> tuple[list[ListedAnswer], list[str]]:
    """Give dates such as "Sep 30" the year of their puzzles' numbers, or else a note."""
    words_at = Counter(entry.place for entry in entries)
    written, days = {}, {}
    for entry, (_, record) in zip(entries, found, strict=True):
        if entry.day is None and words_at[entry.place] == 1:
            # The answer itself may be MARCH or APRIL.
            text = re.sub(f"(?is)^(.*){entry.word}", r"\1 ", cells.uncommented(text_in(record)))
            if yearless := yearless_date_in(text):
                written[entry], days[entry] = yearless, day_by_number(yearless, text)
    if all(days.values()):
        return [replace(entry, day=days.get(entry, entry.day)) for entry in entries], []
    first = next(entry for entry, day in days.items() if not day)
    return entries, [
        f"Kept {counted(len(written), 'answer')} without a date: {quoted(written[first])} in "
        f"{first.place} has no year. Write dates as YYYY-MM-DD to keep them."
    ]


def _written_date(found: _Found, layout: Layout) -> WrittenDate | None:
    """From the column headed as a date, else from anywhere in the record."""
    row, place = layout.cells(found.record), found.entry.place
    headed = [column.index for column in layout.columns if _DATE_HEADING.search(column.heading)]
    if headed and layout.headings:
        text = row[headed[0]] if headed[0] < len(row) else ""
        written = date_in(text)
        if text and not written:
            raise InputError(f"In {place}, write the date {quoted(text)} as YYYY-MM-DD.")
    else:
        written = date_in(cells.uncommented(text_in(found.record)))
    if written == (None, None):
        raise InputError(f"The date in {place} is not in the calendar.")
    return written


def _doubt(found: Sequence[_Found], table: Table) -> list[str]:
    """A note on a first word that is alone in its case, or alone above a blank line."""
    words = [record.strip() for _, record in found if isinstance(record, str)]
    if table.unit != "line" or len(words) < 3 or not words[0].isalpha():
        return []
    first = table.records.index(found[0].record)
    is_set_apart = [*map(is_filled, table.records[first + 1 : first + 4])] == [False, True, True]
    if is_set_apart or all(cells.differ_in_case(words[0], word) for word in words[1:]):
        return [f"Took {quoted(words[0])} as an answer, though it may be a title."]
    return []


def _answer_column(
    table: Table, asked: str | None, length: int, *, last_column: bool
) -> _AnswerColumn:
    layout = layout_of(table, length, _WORD_HEADING, None)
    body = list(filter(is_filled, table.records[layout.body.start : layout.body.stop]))
    rows = [row for row in map(layout.cells, body) if row != layout.headings]
    marks = _marks(layout, rows)
    if asked is not None:
        wanted = layout_of(table, length, _WORD_HEADING, asked)
        mark = next((column for column in marks if column.index == wanted.chosen[0].index), None)
        return _AnswerColumn(layout, mark) if mark else _AnswerColumn(wanted)
    if last_column and (last := _last_of_bare_table(table, layout, rows, length)):
        others = [c for c in layout.columns if c.variety and c is not last and not c.is_measure]
        notes = [f"Took the last column, {last.described}, though others hold words too."]
        return _AnswerColumn(replace(layout, chosen=[last]), notes=notes if others else [])
    if len(layout.chosen) > 1 and len(rows) == 1 and not cells.DATE.search(text_in(body[0])):
        return _AnswerColumn(replace(layout, chosen=[]))  # a numbered list on one line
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
    return _AnswerColumn(layout, notes=layout.notes)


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
