"""Where the words of a file stand: on lines, in a table or in JSON. See docs/word-files.md."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from wordle.errors import InputError
from wordle.reading.text import uncommented
from wordle.rules import LENGTH, quoted

BLANK, HEADING, OTHER_TEXT = "blank", "a heading", "other text"

_TITLE_LINES = 10
_SAMPLE_LINES = 200
_LONGEST_ROW = 1_000  # characters; a longer line is no heading, and no row of a table
# The start of an array in a program, as in `const words = [`.
_ASSIGNMENT = re.compile(r"^[\w :\[\]]{1,80}= {0,3}(?=[\[({])", re.MULTILINE)
_DELIMITER = re.compile(r"[,;\t|]")
# A quoted cell may hold a delimiter, as the count "1,234" does.
_CELL_OF_ROW = re.compile(r'(?:^|[,;\t|]) *("[^"]*"|[^,;\t|]*)')
_CELL = re.compile(r"[^,;\t|\[\]{}]+")
_TOKEN = re.compile(r"[^\s()=:*•]+")
_NUMBERING = re.compile(r"^\d+[.)]")
_WORD_HEADING = re.compile(r"(?i)(?:word|answer|solution|lemma|term)s?|guess(?:es)?")
_LETTER = re.compile(r"[^\W\d_]")
_QUOTES = ('""', "''", "``", "“”", "‘’")


class Entry(NamedTuple):
    text: str
    times: int  # that it stands in the file
    fault: str = ""  # why it is no word, if its place already tells


def entries_in(text: str) -> Iterator[Entry]:
    """Whatever stands where a word could, and each line that holds no such thing."""
    text = _ASSIGNMENT.sub("", text, count=1)
    strings = _json_strings(text)
    if strings is not None:
        yield from (Entry(string.strip(), times) for string, times in Counter(strings).items())
        return
    lines = text.splitlines()
    sample = list(islice(filter(_has_letter, map(uncommented, lines)), _SAMPLE_LINES))
    rows = [_cells(line) for line in sample if len(line) <= _LONGEST_ROW]
    heading, columns = _heading_and_columns(rows)
    one_a_line = sum(len(_tokens(" ".join(row))) == 1 for row in rows) > 2 * len(sample) / 3
    above = {tuple(row) for row in rows[:heading]}
    for line, times in Counter(lines).items():
        if above and len(line) <= _LONGEST_ROW and _has_letter(bare := uncommented(line)):
            row = tuple(_cells(bare))
            if row in above:
                above.remove(row)
                yield Entry(line, 1, HEADING)
                times -= 1
        if not times:
            continue
        if line.isalpha():
            yield Entry(line, times)
        elif not line.strip():
            yield Entry(line, times, BLANK)
        else:
            yield from _entries_of_line(line, times, columns, one_a_line)


def _entries_of_line(
    line: str, times: int, columns: Sequence[int], one_a_line: bool
) -> Iterator[Entry]:
    bare = uncommented(line)
    if columns and len(bare) <= _LONGEST_ROW:
        row = _cells(bare)
        cells: Iterable[str] = [row[column] for column in columns if column < len(row)]
    else:
        cells = (match[0] for match in _CELL.finditer(bare))
    found = False
    for cell, repeats in Counter(cells).items():
        tokens = _tokens(cell)
        found = found or bool(tokens)
        if len(tokens) > 1 and (one_a_line or _is_prose(tokens)):
            yield Entry(cell.strip(), times * repeats, OTHER_TEXT)
        else:
            yield from (Entry(token, times * repeats) for token in tokens)
    if not found:
        yield Entry(line.strip(), times, OTHER_TEXT)


def _heading_and_columns(rows: Sequence[Sequence[str]]) -> tuple[int, list[int]]:
    """How many rows stand above the words, and the columns that hold them if this is a table."""
    for index, row in enumerate(rows[:_TITLE_LINES]):
        body = rows[index + 1 :]
        named = [column for column, cell in enumerate(row) if _WORD_HEADING.fullmatch(cell)]
        if len(row) > 1 and named and not all(map(_is_word_sized, row)):
            if (not body or _usual_width(body) == len(row)) and not any(map(_is_number, row)):
                return index + 1, named
        elif len(row) == 1 and named and _may_be_heading(rows, index):
            return index + 1, []
    width = _usual_width(rows)
    table = list(zip(*(row for row in rows if len(row) == width), strict=True))
    numeric = [column for column, cells in enumerate(table) if _mostly_numbers(cells)]
    if not numeric or width == len(numeric):
        return 0, []
    # A column of labels, such as "other" or "false", repeats itself.
    variety = [len(set(filter(_is_word_sized, cells))) for cells in table]
    columns = [n for n in range(width) if n not in numeric and 2 * variety[n] > max(variety)]
    first = next(n for n, row in enumerate(rows) if len(row) == width)
    return first + (not any(_is_number(rows[first][column]) for column in numeric)), columns


def _may_be_heading(rows: Sequence[Sequence[str]], index: int) -> bool:
    """WORDS and GUESS are words too. They head a list from above its words, and out of order."""
    if any(all(map(_is_word_sized, row)) for row in rows[:index]):
        return False
    firsts = [row[0].lower() for row in rows[index:]]
    return firsts != sorted(firsts)


def _usual_width(rows: Sequence[Sequence[str]]) -> int:
    """The count of cells that most rows have, or 0."""
    for width, count in Counter(map(len, rows)).most_common(1):
        return width if 2 * count > len(rows) else 0
    return 0


def _cells(line: str) -> list[str]:
    if _DELIMITER.search(line):
        return [_unquoted(cell.strip()) for cell in _CELL_OF_ROW.findall(line)]
    return [_unquoted(line.strip())]


def _tokens(cell: str) -> list[str]:
    """The runs of text in a cell, without quotes, numbers and bullets."""
    tokens = (_NUMBERING.sub("", _unquoted(token)) for token in _TOKEN.findall(_unquoted(cell)))
    return [token for token in tokens if _has_letter(token) and not _is_number(token)]


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 1 and text[0] + text[-1] in _QUOTES else text


def _has_letter(text: str) -> bool:
    return bool(_LETTER.search(text))


def _is_word_sized(text: str) -> bool:
    return len(text) == LENGTH and text.isalpha()


def _is_number(text: str) -> bool:
    return text.lstrip("#$+-.")[:1].isdigit()


def _mostly_numbers(cells: Sequence[str]) -> bool:
    return 2 * sum(map(_is_number, cells)) > len(cells)


def _is_prose(tokens: Sequence[str]) -> bool:
    return sum(map(_is_word_sized, tokens)) < 0.8 * len(tokens)


def _json_strings(text: str) -> list[str] | None:
    """The words of a JSON file, or None if it is not one."""
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None  # perhaps an array in JavaScript or Python, which reads well as lines
    if isinstance(value, dict):
        arrays = [key for key in value if isinstance(value[key], list)]
        if len(arrays) > 1 and not all(map(_is_word_sized, arrays[:_SAMPLE_LINES])):
            names = " and ".join(map(quoted, arrays[:2]))
            raise InputError(f"The file holds several lists ({names}): save one list a file.")
        value = value[arrays[0]] if len(arrays) == 1 else list(value)
    return [string for item in value for string in _strings_of_item(item)]


def _strings_of_item(item: Any) -> list[str]:
    if isinstance(item, dict):
        named = [item[key] for key in item if _WORD_HEADING.fullmatch(key)]
        item = named or list(item.values())
    parts = item if isinstance(item, list) else [item]
    return [part for part in parts if isinstance(part, str)] or [""]
