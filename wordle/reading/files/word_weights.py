"""The number beside each word of a file: a count or a probability."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise, takewhile
from math import isfinite

from wordle.errors import InputError
from wordle.jobs import Job
from wordle.reading.files import cells
from wordle.reading.files.columns import Column, Kind, enumerated
from wordle.reading.files.layout import SPACE, Layout
from wordle.reading.files.records import Record, Table, text_in
from wordle.rules import quoted

_WEIGHT_HEADING = re.compile(r"(?i)weight|count|fre[qck]|prob|occur|chance|likel|prior|^[np]$")
_SERIAL_HEADING = re.compile(
    r"(?i)rank|index|date|length|(?:^|[\W_]|word)id$|^(?:#|no\.?|day|game|puzzle)$"
)
_NUMBER = re.compile(r"[-+\u2212]?[.,]?\d[\d.,' _]{0,400}(?:[eE][-+]?\d{1,4})? ?%?")
_COMMA_GROUPS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?")
_DOT_GROUP = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SAMPLE = 20
_RECORDS_PER_PAUSE = 5_000


def number_columns(table: Table, layout: Layout) -> list[Column]:
    """Those that may hold weights: the ones so headed, or else any but dates and a numbering."""
    words = [column.index for column in layout.chosen]
    others = [column for column in layout.columns if words and column.index not in words]
    headed = [c for c in others if _WEIGHT_HEADING.search(c.heading)]
    numeric = [column for column in others if _NUMBER.fullmatch(column.example)]
    full = [column for column in numeric if column.kind is Kind.NUMBER]
    numbers = full or [column for column in numeric if column.kind is Kind.EMPTY]
    return (
        [column for column in numbers if column in headed]
        or [
            column
            for column in numbers
            if not _SERIAL_HEADING.search(column.heading)
            and not (column.index < words[0] and _counts_up(table, layout, column))
        ]
        or [column for column in headed if column.kind is not Kind.WORDS or not column.variety]
    )


def weights_in(
    table: Table, layout: Layout, word_of: Mapping[str, str], asked: Column | None
) -> Job[dict[str, float]]:
    """The weight of each word, summed over its spellings, which `word_of` has as its keys."""
    column = asked or _only_column(number_columns(table, layout))
    if not column:
        _ask_about_numbering(layout)
    length = len(next(iter(word_of.values())))
    found = []
    for index in layout.body:
        record, place = table.records[index], f"{table.unit.title()} {index + 1}"
        if layout.headings and layout.cells(record) == layout.headings:
            continue
        pairs = _in_column(record, layout, column, length) if column else _in_line(record)
        found += [(place, text, number) for text, number in pairs if text in word_of]
        if index % _RECORDS_PER_PAUSE == 0:
            yield None
    if not column and not any(number for _, _, number in found):
        raise InputError("The file has no column of numbers to take as weights.", field="weighted")
    decimal_comma = any(_has_decimal_comma(number) for _, _, number in found)
    if not decimal_comma:
        _refuse_doubtful_dots(found)
    weights: dict[str, float] = defaultdict(float)
    for place, text, number in found:
        weights[word_of[text]] += _weight(number, decimal_comma, f"{place}: {quoted(text)}")
    if lacking := set(word_of.values()) - weights.keys():
        raise InputError(f"{quoted(min(lacking))} has no weight.", field="weighted")
    return weights


def _only_column(columns: Sequence[Column]) -> Column | None:
    if len(columns) > 1:
        described = enumerated([column.described for column in columns])
        raise InputError(
            f"The file has several columns of numbers ({described}). Choose the weights.",
            columns=[column.name for column in columns],
        )
    return columns[0] if columns else None


def _ask_about_numbering(layout: Layout) -> None:
    """Numbers under a heading such as `id` or `rank` are weights only if the user says so."""
    if named := [c for c in layout.columns if c.heading and _NUMBER.fullmatch(c.example)]:
        described = enumerated([column.described for column in named])
        raise InputError(
            f"The file's only numbers are under {described}, and seem to be no weights. "
            "If they are, choose their column.",
            columns=[column.name for column in named],
        )


def _counts_up(table: Table, layout: Layout, column: Column) -> bool:
    rows = (layout.cells(table.records[index]) for index in islice(layout.body, _SAMPLE))
    texts = [row[column.index].rstrip(".") for row in rows if column.index < len(row)]
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 10]
    return len(numbers) > 1 and all(b == a + 1 for a, b in pairwise(numbers))


def _in_column(
    record: Record, layout: Layout, column: Column, length: int
) -> Iterator[tuple[str, str]]:
    row, width = layout.cells(record), len(layout.columns)
    number = row[column.index] if column.index < len(row) else ""
    is_spaced = layout.delimiter == SPACE and isinstance(record, str)
    stray = (cell for at, cell in enumerate(row) if at != column.index and _is_spare(layout, at))
    has_stray = any(map(str.isdecimal, stray))
    for cell in layout.word_cells(record):
        # The comma of "cigar 0,5" or "cigar,1,200" was taken to part the cells.
        is_cut = has_stray or (layout.delimiter == "," and cell[-1:].isdigit())
        for text in cells.words_in(cell, length):
            if is_cut:
                yield text, text_in(record).strip()
            else:
                yield text, "" if is_spaced and len(row) < width else number


def _is_spare(layout: Layout, index: int) -> bool:
    """Whether most rows have nothing in this place, and no heading promises anything."""
    return not any(c.heading or c.kind is not Kind.EMPTY for c in layout.columns[index : index + 1])


def _in_line(record: Record) -> Iterator[tuple[str, str]]:
    """Where there are no columns, as in `cigar: 3, rebut: 1`, a number follows its word."""
    tokens = [token.strip("'") for token in cells.tokens_in(cells.uncommented(text_in(record)))]
    for at, text in enumerate(tokens):
        numbers = list(takewhile(_NUMBER.fullmatch, tokens[at + 1 : at + 3]))
        is_cut = len(numbers) > 1 and not numbers[1].endswith(".")  # "2." numbers the next word
        yield text, " ".join([text, *numbers]) if is_cut else "".join(numbers[:1])


def _has_decimal_comma(number: str) -> bool:
    """As 0,5 and 1.200.000 show, and 1,200 does not."""
    is_unlike_groups = "," in number and not _COMMA_GROUPS.fullmatch(number)
    return bool(_NUMBER.fullmatch(number)) and (is_unlike_groups or number.count(".") > 1)


def _refuse_doubtful_dots(found: Sequence[tuple[str, str, str]]) -> None:
    """Among whole numbers, 1.200 may well be twelve hundred."""
    dotted = [(place, number) for place, _, number in found if "." in number]
    if 0 < len(dotted) < len(found) and all(_DOT_GROUP.fullmatch(number) for _, number in dotted):
        place, number = dotted[0]
        raise InputError(
            f"{place}: the dot of {number} may mark thousands or a fraction. "
            f"Write {number.replace('.', '')} or {number}0."
        )


def _weight(number: str, decimal_comma: bool, subject: str) -> float:
    if not number:
        raise InputError(f"{subject} has no weight.", field="weighted")
    digits = re.sub(r"['_ %]", "", number).replace("\u2212", "-")
    if decimal_comma:
        digits = re.sub(r"(?<=\d)(?<!^0)\.(?=\d{3}(?!\d))", "", digits).replace(",", ".")
    try:
        weight = float(digits.replace(",", "")) if _NUMBER.fullmatch(number) else None
    except ValueError:
        weight = None
    if weight is None or not isfinite(weight):
        raise InputError(f"{subject} has no weight: {quoted(number)} is not one number.")
    if weight <= 0:
        raise InputError(f"{subject} weighs {number[:24]}, but a weight must be above zero.")
    return weight
