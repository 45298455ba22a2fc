"""A file's records: its lines, the items of its JSON, or the strings of a program's arrays."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypeAlias

from wordle.errors import InputError
from wordle.reading.files.cells import DATE, is_word
from wordle.reading.files.columns import enumerated, picked
from wordle.rules import quoted

Record: TypeAlias = str | tuple[str, ...]  # a line, or the values of an item

DELIMITERS = "\t;,|"
_SAMPLE = 200
_FEW_KEYS = 12  # an object with more is a table, and its keys are data
_DEEPEST = 4
_LONGEST_CELL = 20  # lines
_WRAPPING = re.compile(r"(?m)^(?:```\w*|\"?sep=.\"?) *(?=\r?$)")  # Markdown's, and Excel's
_TOP_COMMENTS = re.compile(r"\A(?:\s*+(?://|#).*\n)++")
_NEXT_VALUE = re.compile(r"[^\s,]")  # records may have commas between them, and no brackets around
_JSON_START = re.compile(r'\s*[\[{]\s*["\[{]')
_STRING = r"""(?:"[^"\n]*"|'[^'\n]*')"""
_COMMENT = r"//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)"
_OPENING = r"""[\[({]{1,2}(?=\s*["'#/])"""
# A match need not be closed, since failing late would make the search quadratic.
_ARRAY = re.compile(
    rf"[=:] *+[\w.<>&!\[\] ]{{0,30}}?{_OPENING}"
    rf"(?P<body>(?:[\s,]|{_STRING}|{_COMMENT})*+)(?P<closing>[\])}}])?"
)
_ARRAY_NAME = re.compile(r"""(\w+)(?:\[\w*\])*["']? *(?:: *[\w\[\]<>&;,. ]+?)? *$""")
_ASSIGNMENT = re.compile(r"\A\s*[\w :\[\]]{1,80}= {0,3}(?=[\[({])")
_LIST_NAME = re.compile(r"(?i)words?|answers?|solutions?|guess(?:es)?|valid|items|extra")
_WORD_KEY = re.compile(r"(?i)\s*(?:word|answer|solution)\s*")


class Table(NamedTuple):
    records: Sequence[Record]
    name: str = ""  # of its array
    headings: tuple[str, ...] = ()  # the keys of its items
    unit: str = "item"  # what a message calls a record


def tables_in(text: str, length: int) -> list[Table]:
    """The file's one table, or its several lists of words."""
    try:
        value, damage = json_in(text), None
    except InputError as error:
        if not text.rstrip(" \t\r\n;,`").endswith(("]", "}")):
            raise
        value, damage = None, error
    tables = list(_arrays(text) if value is None else _json_tables(value, "", length, _DEEPEST))
    if damage and not tables and '":' in text:
        raise damage
    with_words = [table for table in tables if _holds_words(table, length)]
    if value is not None:
        return with_words or tables[:1] or [Table([])]
    return with_words or [Table(lines_in(_ASSIGNMENT.sub("", text)), unit="line")]


def one_table(tables: Sequence[Table], asked: str | None) -> tuple[Table, str | None]:
    """The only table or the one asked for, and what is left of the question for its columns."""
    names = [table.name for table in tables]
    if len(tables) == 1:
        return tables[0], None if asked == names[0] else asked
    counts = Counter(names)
    names = [name if name and counts[name] == 1 else str(n) for n, name in enumerate(names, 1)]
    if asked is None:
        lists = enumerated([quoted(name) for name in names])
        raise InputError(f"The file holds several lists ({lists}). Choose one.", columns=names)
    return picked(tables, names, asked), None


def lines_in(text: str) -> list[str]:
    """Each line in its place. A quoted cell that runs over several is joined to its first."""
    lines = _unwrapped(text).splitlines()
    for index, line in enumerate(lines) if '"' in text else ():
        if line.count('"') % 2:
            count = _lines_of_row(lines[index : index + _LONGEST_CELL])
            lines[index : index + count] = [
                " ".join(lines[index : index + count]),
                *[""] * (count - 1),
            ]
    return lines


def _lines_of_row(lines: Sequence[str]) -> int:
    """How many of these lines the first row of CSV takes up."""
    for delimiter in DELIMITERS:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            next(reader)
            if reader.line_num > 1:
                return reader.line_num
    return 1


def json_in(text: str) -> object:
    """The value of JSON, or of JSON with a value a line. None if the text is something else."""
    text = _TOP_COMMENTS.sub(lambda found: "\n" * found[0].count("\n"), _unwrapped(text))
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        values = list(_json_values(text))
        return values if len(values) > 1 else values[0]
    except json.JSONDecodeError as error:
        if not _JSON_START.match(text):
            return None  # perhaps an array in a program, which reads well as lines
        raise InputError(
            f"Line {error.lineno}: this is no valid JSON, so the file is damaged or cut short."
        ) from None
    except (ValueError, RecursionError):
        raise InputError("This JSON is too deep, or holds too long a number.") from None


def _json_values(text: str) -> Iterator[object]:
    decoder, end = json.JSONDecoder(), 0
    while start := _NEXT_VALUE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield value


def text_in(record: Record) -> str:
    return record if isinstance(record, str) else "\t".join(record)


def _unwrapped(text: str) -> str:
    return _WRAPPING.sub("", text) if "```" in text or "sep=" in text else text


def _holds_words(table: Table, length: int) -> bool:
    word = re.compile(rf"\b[^\W\d_]{{{length}}}\b")
    return any(word.search(text_in(record)) for record in table.records)


def _arrays(text: str) -> Iterator[Table]:
    """The arrays of strings in a program, as in `const words = ['cigar', 'rebut'];`."""
    for array in _ARRAY.finditer(text) if re.search(_OPENING, text) else ():
        if array["closing"]:
            name = _ARRAY_NAME.search(text[max(array.start() - 80, 0) : array.start()])
            strings = re.findall(rf"({_STRING})|{_COMMENT}", array["body"])
            yield Table([string[1:-1] for string in strings if string], name[1] if name else "")


def _json_tables(value: object, name: str, length: int, depth: int) -> Iterator[Table]:
    if isinstance(value, list):
        yield _items_table(value, name)
    if not isinstance(value, dict) or not depth:
        return
    keys = list(islice(value, _SAMPLE))
    arrays = [key for key in keys if isinstance(value[key], list)]
    nested = arrays or [key for key in keys if isinstance(value[key], dict)]
    are_data = all(is_word(key, length) or key[:1].isdigit() or DATE.match(key) for key in keys)
    if len(keys) > _FEW_KEYS and (not nested or 2 * len(nested) > len(keys)):
        yield _keyed_table(value, name, length)
    elif any(_WORD_KEY.fullmatch(key) and is_word(_cell(value[key]), length) for key in keys):
        yield _items_table([value], name)
    elif not nested or (are_data and len(arrays) != 1 and not any(map(_LIST_NAME.fullmatch, keys))):
        yield _keyed_table(value, name, length)
    else:
        for key in nested:
            yield from _json_tables(value[key], key, length, depth - 1)


def _items_table(items: Sequence[object], name: str) -> Table:
    keys = _keys_of(items)
    return Table(
        [item if isinstance(item, str) else _values(item, keys) for item in items], name, keys
    )


def _keyed_table(value: dict[str, object], name: str, length: int) -> Table:
    """An object whose keys are the words, or their dates or numbers."""
    keys = _keys_of(list(islice(value.values(), _SAMPLE)))
    first = "word" if any(is_word(key, length) for key in value) else "key"
    return Table([(key, *_values(item, keys)) for key, item in value.items()], name, (first, *keys))


def _keys_of(items: Sequence[object]) -> tuple[str, ...]:
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    return tuple(islice(keys, _SAMPLE))


def _values(item: object, keys: Sequence[str]) -> tuple[str, ...]:
    if isinstance(item, dict):
        return tuple([_cell(item.get(key)) for key in keys])
    return tuple(map(_cell, item)) if isinstance(item, list) else (_cell(item),)


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"  # FALSE would be a word
    return str(value).strip() if isinstance(value, str | int | float) else ""
