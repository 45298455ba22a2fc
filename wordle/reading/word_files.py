"""A user's word list: which entries of its file count as words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wordle.errors import InputError
from wordle.jobs import Job
from wordle.reading import cells
from wordle.reading.layout import Layout, is_filled, layout_of
from wordle.reading.records import Record, Table, one_table, tables_in, text_in
from wordle.reading.text import limited_text
from wordle.rules import LENGTH, quoted
from wordle.text import counted, spelled

MAX_BYTES = 20_000_000
MAX_WORDS = 20_000

BLANK, HEADING, TOTAL, OTHER_TEXT = "blank", "a heading", "a total", "other text"
NOT_LETTERS = "with an apostrophe, an accent or another sign"
CAPITALS = "capitalised unlike the rest"
REPEATED = "repeated"

_HEADING = re.compile(r"(?i)(?:word|answer|solution|lemma|term)s?|guess(?:es)?")
_ANSWERS_NAME = re.compile(r"(?i)answer|solution|target|secret")
_GUESSES_NAME = re.compile(r"(?i)guess|(?<!in)valid|(?<!dis)allow|accept")
_MIXED_FROM = 10  # with one word in ten in lower case, a capital marks a name
_ENTRIES_PER_PAUSE = 5_000
_TYPED_LINES = 100  # a longer list was not typed on a phone


@dataclass
class WordFile:
    words: list[str] = field(default_factory=list)  # in alphabetical order
    guesses: list[str] = field(default_factory=list)  # further ones, if the file has both lists
    notes: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    examples: dict[str, str] = field(default_factory=dict)  # by reason

    def skip(self, reason: str, text: str, times: int) -> None:
        if times:
            self.skipped[reason] += times
            self.examples.setdefault(reason, text)

    @property
    def summary(self) -> str:
        read = f"Read {counted(len(self.words), 'word')}."
        return " ".join([read, *self.notes, self.skipped_text]).strip()

    @property
    def skipped_text(self) -> str:
        reasons = "; ".join(
            f"{count:,} {reason}" + (f" ({quoted(self.examples[reason])})" * (reason != BLANK))
            for reason, count in self.skipped.most_common()
        )
        total = counted(self.skipped.total(), "line or entry", "lines or entries")
        return f"Skipped {total}: {reasons}." if self.skipped else ""


def read_words(
    content: bytes | str, column: str | None = None, length: int = LENGTH
) -> Job[WordFile]:
    """A `str` is pasted text, and `column` is the name or the number of a column or a list."""
    text = limited_text(content, MAX_BYTES)
    if not text.strip():
        raise InputError("The file is empty.")
    yield None
    tables = tables_in(text, length)
    if column is None and (pair := _answers_and_guesses(tables)):
        found = yield from _read_table(pair[0], None, length, False)
        guesses = yield from _read_table(pair[1], None, length, False)
        found.guesses = guesses.words
        found.notes.append(
            f"Took {quoted(pair[0].name)} as the answers, and {quoted(pair[1].name)} as "
            f"{counted(len(guesses.words), 'valid guess', 'valid guesses')}."
        )
        return found
    table, column = one_table(tables, column)
    return (yield from _read_table(table, column, length, isinstance(content, str)))


def _answers_and_guesses(tables: Sequence[Table]) -> tuple[Table, Table] | None:
    """The two lists of a game, if their names tell which is which."""
    for answers, guesses in (tables, reversed(tables)) if len(tables) == 2 else ():
        is_answers = _ANSWERS_NAME.search(answers.name) or answers.name.lower() == "words"
        if (
            is_answers
            and _GUESSES_NAME.search(guesses.name)
            and not _ANSWERS_NAME.search(guesses.name)
        ):
            return answers, guesses
    return None


def _read_table(table: Table, column: str | None, length: int, is_pasted: bool) -> Job[WordFile]:
    layout = layout_of(table, length, _HEADING, column)
    found = WordFile(notes=layout.notes)
    wrong_length = f"not {spelled(length)} letters long"
    lower, capitals = Counter[str](), Counter[str]()
    for index, (text, times) in enumerate(_entries(table, layout, length, found)):
        if not (text.isascii() and text.isalpha()):
            found.skip(NOT_LETTERS, text, times)
        elif len(text) != length:
            found.skip(wrong_length, text, times)
        else:
            (lower if text.islower() else capitals)[text] += times
        if index % _ENTRIES_PER_PAUSE == 0:
            _check_count(max(len(lower), len(capitals) // _MIXED_FROM), length)
            yield None
    innocent = _capitalised_by_machine(
        table.records[layout.body.start :][:_TYPED_LINES], capitals, length, is_pasted
    )
    _keep_words(found, lower, capitals, innocent)
    _check_count(len(found.words), length)
    if not found.words:
        none = f"The file holds no {spelled(length)}-letter words."
        raise InputError(f"{none} {found.skipped_text}".strip())
    return found


def _entries(
    table: Table, layout: Layout, length: int, found: WordFile
) -> Iterator[tuple[str, int]]:
    """Whatever stands where a word could, and how often. The rest is counted as skipped."""
    start, stop = layout.body.start, layout.body.stop
    for reason, records in (HEADING, table.records[:start]), (TOTAL, table.records[stop:]):
        for record in records:
            found.skip(reason if is_filled(record) else _why_empty(record), text_in(record), 1)
    body = Counter(table.records[start:stop])
    if layout.headings and start:  # joined files repeat their heading
        found.skip(HEADING, "", body.pop(table.records[start - 1], 0))
    is_list = not layout.chosen
    for record, times in body.items():
        if is_list and isinstance(record, str) and record.isalpha():
            yield record, times
            continue
        has_words = False
        for cell, repeats in _tally(layout.word_cells(record)):
            words = cells.words_in(cell, length)
            has_words = has_words or bool(words)
            if len(words) > 1 and (layout.one_a_line or cells.is_prose(words, length)):
                found.skip(OTHER_TEXT, cell.strip(), times * repeats)
            else:
                for word, copies in _tally(words):
                    yield word, times * repeats * copies
        if not has_words:
            found.skip(_why_empty(record), text_in(record).strip(), times)


def _tally(texts: Sequence[str]) -> Iterable[tuple[str, int]]:
    """A whole list may stand on one line. For a line of one word, a Counter is too slow."""
    return Counter(texts).items() if len(texts) > 1 else zip(texts, [1], strict=False)


def _why_empty(record: Record) -> str:
    return OTHER_TEXT if text_in(record).strip() else BLANK


def _capitalised_by_machine(
    records: Sequence[Record], capitals: Counter[str], length: int, is_pasted: bool
) -> set[str]:
    """A spreadsheet's FALSE, and a phone's capitals if they stand only where lines begin."""
    starts = set()
    for index, record in enumerate(records):
        words = cells.words_in(text_in(record)[:100], length)
        is_series = len(words) > 1 and all(word.islower() for word in words[1:])
        if words and words[0].istitle() and (is_series or (is_pasted and not index)):
            starts.add(words[0])
    return {"FALSE", "TRUE"} | (starts if capitals.keys() <= starts else set())


def _keep_words(
    found: WordFile, lower: Counter[str], capitals: Counter[str], innocent: set[str]
) -> None:
    mixed = _MIXED_FROM * len(lower) >= len(lower) + len(capitals)
    # So too among words in upper case, one with just a capital is from a title.
    shouting = _MIXED_FROM * sum(not text.isupper() for text in capitals) < len(capitals)
    for text, times in capitals.items():
        if text not in innocent and (mixed or (shouting and not text.isupper())):
            found.skip(CAPITALS, text, times)
        else:
            lower[text.lower()] += times
    for word, times in lower.items():
        found.skip(REPEATED, word, times - 1)
    found.words = sorted(lower)


def _check_count(words: int, length: int) -> None:
    if words > MAX_WORDS:
        raise InputError(f"The file holds more than {MAX_WORDS:,} {spelled(length)}-letter words.")
