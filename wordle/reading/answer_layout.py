"""Reading a file of past answers: a list of words, a table or JSON. See docs/history.md."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from wordle.engine.words import history
from wordle.errors import InputError
from wordle.reading.dates import Readings, split_date
from wordle.reading.text import text_of, uncommented
from wordle.rules import LENGTH, checked_word, quoted

MAX_BYTES = 1_000_000
MAX_ANSWERS = 20_000
_TITLE_LINES = 10
_WORD_HEADING = re.compile(r"(?:past |wordle |the )*(?:solution|answer|word)s?", re.IGNORECASE)
_LABELS = re.compile(
    r"\b(?:wordle|puzzle|answer|solution|day|no|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri"
    r"|sat(?:ur)?|sun)(?:day)?)\b",
    re.IGNORECASE,
)
# A spreadsheet's error cell, which would pass for a comment.
_ERROR_CELL = re.compile(r"#(?:N/A|NAME\?|DIV/0!|[A-Z]{3,5}!)")


@dataclass(frozen=True)
class Entry:
    place: str  # as in "line 3"
    word: str
    written_date: Readings | None = None


@dataclass
class AnswerFile:
    entries: list[Entry] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)  # lines above the answers, passed over
    through: str = ""  # known only for another Wordpath history


def read_answers(content: bytes) -> AnswerFile:
    if len(content) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES:,} bytes.")
    text = text_of(content)
    found = _from_json(text) if text.lstrip().startswith(("{", "[")) else _from_lines(text)
    if not found.entries:
        raise InputError("The file holds no answers.")
    if len(found.entries) > MAX_ANSWERS:
        raise InputError(f"The file holds more than {MAX_ANSWERS:,} answers.")
    return found


def _entry(place: str, word: str, written: Readings | None = None) -> Entry:
    if written == (None, None):
        raise InputError(f"The date in {place} is not in the calendar.")
    try:
        return Entry(place, checked_word(word.strip()), written)
    except InputError as error:
        raise InputError(f"In {place}, {error.message}") from error


def _from_lines(text: str) -> AnswerFile:
    numbered = list(enumerate(_ERROR_CELL.sub("", text).splitlines(), 1))
    if len(numbered) > 3 * MAX_ANSWERS:
        raise InputError(f"The file has more than {3 * MAX_ANSWERS:,} lines.")
    filled = [(number, line) for number, line in numbered if re.search(r"[^\W_]", line)]
    for index, (_, line) in enumerate(filled[:_TITLE_LINES]):
        for delimiter in "\t;,|":
            column = _word_column(_cells(line, delimiter)) if delimiter in line else None
            if column is not None:
                entries = _table_entries(filled[index:], delimiter, column)
                return AnswerFile(list(entries), [title for _, title in filled[:index]])
    bare = [(number, uncommented(line)) for number, line in filled]
    return _from_loose_lines([(number, line) for number, line in bare if line.strip()])


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = line.split(delimiter)
    return [cell.strip().strip("'\"") for cell in cells]


def _word_column(cells: list[str]) -> int | None:
    if all(len(cell) == LENGTH for cell in cells):  # a list that happens to hold WORDS
        return None
    return next((i for i, cell in enumerate(cells) if _WORD_HEADING.fullmatch(cell)), None)


def _table_entries(lines: list[tuple[int, str]], delimiter: str, column: int) -> Iterator[Entry]:
    heading = _cells(lines[0][1], delimiter)
    dated = [i for i, name in enumerate(heading) if re.search("(?<![a-z])date", name.lower())]
    for number, line in lines[1:]:
        cells = _cells(line, delimiter)
        if cells == heading or not uncommented(line).strip():
            continue
        if column >= len(cells) or not cells[column]:
            raise InputError(f"Line {number} has nothing under {quoted(heading[column])}.")
        beside = cells[dated[0] : dated[0] + 1] if dated else cells
        written = split_date(" ".join(beside))[0]
        if dated and any(beside) and not written:
            raise InputError(f"In line {number}, write the date {quoted(beside[0])} as YYYY-MM-DD.")
        yield _entry(f"line {number}", cells[column], written)


def _from_loose_lines(lines: list[tuple[int, str]]) -> AnswerFile:
    """Lines with no heading to go by: words alone, or one word beside a number or a date."""
    split = [(number, line, *_date_and_words(line)) for number, line in lines]
    one_a_line = 2 * sum(len(words) == 1 for *_, words in split) > len(split)
    found = AnswerFile()
    for number, line, written, words in split:
        is_plain = all(len(word) == LENGTH for word in words)
        is_title = (
            not words
            or bool(_WORD_HEADING.fullmatch(words[0]))
            or (len(words) > 1 and not written and (one_a_line or not is_plain))
        )
        if is_title and not found.entries and len(found.titles) < _TITLE_LINES:
            found.titles.append(line)
        elif not words or (written and len(words) > 1):
            raise InputError(
                f"Line {number} should hold one answer: {quoted(' '.join(line.split()))}. "
                'In a table, head its column "answer".'
            )
        else:
            found.entries += [_entry(f"line {number}", word, written) for word in words]
    return found


def _date_and_words(line: str) -> tuple[Readings | None, list[str]]:
    written, rest = split_date(line)
    tokens = re.findall(r"[^\W_]+", _LABELS.sub(" ", rest))
    return written, [token for token in tokens if not re.fullmatch(r"\d+E?", token)]  # 1.564E+03


def _from_json(text: str) -> AnswerFile:
    try:
        try:
            value = json.loads(text)
        except ValueError:
            value = [json.loads(line) for line in text.splitlines() if line.strip()]
    except (ValueError, RecursionError) as error:
        raise InputError("The file begins like JSON, but is damaged or cut short.") from error
    if isinstance(value, dict) and value.get("format") == history.FORMAT:
        other = history.decoded(json.dumps(value).encode(), "The file")
        return AnswerFile(
            [Entry("the file", word) for word in sorted(other.words)], [], other.through
        )
    return AnswerFile([_json_entry(f"item {n}", item) for n, item in enumerate(_items(value), 1)])


def _items(value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    lists = [inner for inner in value.values() if isinstance(inner, list)]
    if len(lists) == 1:
        return lists[0]
    if all(split_date(key)[0] for key in value):
        return [{"date": key, "word": word} for key, word in value.items()]
    return [value]


def _json_entry(place: str, item: Any) -> Entry:
    fields = item if isinstance(item, dict) else {"word": item}
    texts = {key.strip().lower(): text for key, text in fields.items() if isinstance(text, str)}
    word = next((text for key, text in texts.items() if _WORD_HEADING.fullmatch(key)), None)
    if word is None:
        raise InputError(f'{place.capitalize()} has no "solution", "answer" or "word".')
    return _entry(place, word, split_date(texts.get("print_date") or texts.get("date", ""))[0])
