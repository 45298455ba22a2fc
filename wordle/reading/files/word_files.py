"""A user's word list: which of its file's tables to read, and which entries count as words."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from wordle.alphabets import folded
from wordle.errors import InputError
from wordle.game.own_list import FILE_FORMAT, FILE_VERSION
from wordle.jobs import Job
from wordle.reading.files import cells, languages
from wordle.reading.files.columns import Column, Kind, enumerated
from wordle.reading.files.decoding import limited_text
from wordle.reading.files.layout import Layout, is_filled, layout_of
from wordle.reading.files.own_words import check_count, check_length, whole_weights
from wordle.reading.files.records import Record, Table, json_in, one_table, tables_in, text_in
from wordle.reading.files.word_weights import number_columns, weights_in
from wordle.rules import LENGTH, LENGTHS, LONGEST_TYPED, quoted
from wordle.text import counted, spelled

MAX_BYTES = 20_000_000

_ANSWERS_NAME = re.compile(r"(?i)answer|solution|target|secret")
_GUESSES_NAME = re.compile(r"(?i)guess|(?<!in)valid|(?<!dis)allow|accept")

BLANK, HEADING, TOTAL, OTHER_TEXT = "blank", "a heading", "a total", "other text"
NOT_LETTERS = "with an apostrophe, an accent or another sign"
NOT_OF_ALPHABET = "with a letter or a sign that the alphabet lacks"
CAPITALS = "capitalised unlike the rest"
REPEATED = "repeated"

_HEADING = re.compile(r"(?i)(?:word|answer|solution|lemma|term)s?|guess(?:es)?")
_MIXED_FROM = 10  # with one word in ten in lower case, a capital marks a name
_FOREIGN_FROM = 50  # one word in fifty; an English dictionary has fewer with accents
_ENTRIES_PER_PAUSE = 5_000
_TYPED_LINES = 100  # a longer list was not typed on a phone


@dataclass(frozen=True)
class _WordOptions:
    length: int
    alphabet: str | None  # its letters, or AUTO. With none, a word is A to Z without accents
    weighted: bool
    is_pasted: bool


@dataclass
class WordFile:
    length: int
    table: Table
    layout: Layout
    weights_column: Column | None  # that the user chose
    alphabet: str | None = None
    words: list[str] = field(default_factory=list)  # in alphabetical order
    word_of: dict[str, str] = field(default_factory=dict)  # by its spelling in the file
    weights: dict[str, int] | None = None
    given_weights: dict[str, float] | None = None  # before they were rounded
    rounding: str = ""
    guesses: list[str] = field(default_factory=list)  # further ones, if the file has both lists
    notes: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    examples: dict[str, str] = field(default_factory=dict)  # by reason
    by_length: Counter[int] = field(default_factory=Counter)  # the entries that are just letters
    foreign: int = 0  # entries that were skipped for want of an alphabet

    @property
    def lengths(self) -> list[int]:
        """At which the file seems to have words."""
        others = (n for n in LENGTHS if self.by_length[n] and n != self.length)
        return sorted([*others, self.length] if self.words else others)

    @property
    def needs_alphabet(self) -> bool:
        return _FOREIGN_FROM * self.foreign > self.by_length.total()

    @property
    def has_numbers(self) -> bool:
        return bool(number_columns(self.table, self.layout))

    def skip(self, reason: str, text: str, times: int) -> None:
        if times:
            self.skipped[reason] += times
            self.examples.setdefault(reason, text)

    @property
    def summary(self) -> str:
        read = f"Read {counted(len(self.words), 'word')}."
        return " ".join(filter(None, [read, *self.notes, self.rounding, self.skipped_text]))

    @property
    def skipped_text(self) -> str:
        reasons = "; ".join(
            f"{count:,} {reason}" + (f" ({quoted(self.examples[reason])})" * (reason != BLANK))
            for reason, count in self.skipped.most_common()
        )
        total = counted(self.skipped.total(), "line or entry", "lines or entries")
        return f"Skipped {total}: {reasons}." if self.skipped else ""


def read_words(
    content: bytes | str,
    column: str | None = None,
    length: int | None = None,
    alphabet: str | None = None,
    weighted: bool = False,
) -> Job[WordFile]:
    """A `str` is pasted text. `column` is the name or the number of a column or a list.

    Without a length it is five, or else the only one that the words have.
    """
    if length is not None:
        check_length(length)
    text, declared = _without_declaration(limited_text(content, MAX_BYTES))
    alphabet = declared if alphabet is None else alphabet
    letters = None if alphabet is None else languages.alphabet_named(alphabet)
    if not text.strip():
        raise InputError("The file is empty.")
    options = _WordOptions(length or LENGTH, letters, weighted, isinstance(content, str))
    found = yield from (_read if length else _read_any_length)(text, column, options)
    if not found.words:
        raise _no_words(found)
    if weighted:
        yield from _weigh(found)
    elif found.has_numbers:
        found.notes.append("The numbers beside the words were not used: all are equally likely.")
    return found


def _without_declaration(text: str) -> tuple[str, str | None]:
    """The lists in a file that the page has downloaded, and the alphabet that it declares."""
    fields = json_in(text) if f'"{FILE_FORMAT}"' in text else None
    if not (isinstance(fields, dict) and fields.pop("format", None) == FILE_FORMAT):
        return text, None
    if fields.pop("version", None) not in (FILE_VERSION, str(FILE_VERSION)):
        raise InputError("This list comes from a newer version of Wordpath.")
    alphabet = fields.pop("alphabet", None)
    return json.dumps(fields, ensure_ascii=False), alphabet if isinstance(alphabet, str) else None


def _read_any_length(text: str, column: str | None, options: _WordOptions) -> Job[WordFile]:
    """The layout is judged by where words of the right length stand, so each takes a reading."""
    usual, fault = None, None
    try:
        usual = yield from _read(text, column, options)
    except InputError as error:
        if column is None or "columns" not in error.details:
            raise
        fault = error  # the list of that name may have longer words
    if usual and (usual.words or (usual.foreign and not usual.by_length)):
        return usual
    others = []
    for length in LENGTHS:
        if length != LENGTH and re.search(rf"(?<![^\W\d_])[^\W\d_]{{{length}}}(?![^\W\d_])", text):
            try:
                others.append((yield from _read(text, column, replace(options, length=length))))
            except InputError as error:
                fault = fault or error
    others = [found for found in others if found.words]
    if len(others) > 1:
        raise _several_lengths(others)
    if fault and not others:
        raise fault
    return next(found for found in (*others, usual) if found)


def _read(text: str, column: str | None, options: _WordOptions) -> Job[WordFile]:
    yield None
    tables = tables_in(text, options.length)
    if column is not None or not (pair := _answers_and_guesses(tables)):
        return (yield from _read_table(*one_table(tables, column), options))
    options = replace(options, is_pasted=False)
    found = yield from _read_table(pair[0], None, options)
    guesses = yield from _read_table(pair[1], None, options)
    found.guesses = guesses.words
    if found.alphabet and guesses.alphabet:
        found.alphabet = languages.joined(found.alphabet, guesses.alphabet)
    found.notes.append(
        f"Took {quoted(pair[0].name)} as the answers, and {quoted(pair[1].name)} as "
        f"{counted(len(guesses.words), 'valid guess', 'valid guesses')}."
    )
    return found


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


def _no_words(found: WordFile) -> InputError:
    message = (
        f"The file holds no {spelled(found.length)}-letter words. {found.skipped_text}".strip()
    )
    if found.needs_alphabet:
        return InputError(message, needs_alphabet=True)
    return InputError(message, lengths=found.lengths) if found.lengths else InputError(message)


def _several_lengths(readings: Sequence[WordFile]) -> InputError:
    counts = enumerated([f"{len(each.words):,} of {spelled(each.length)}" for each in readings])
    return InputError(
        f"The file holds no five-letter words, but {counts} letters. Choose a length.",
        lengths=[each.length for each in readings],
    )


def _read_table(table: Table, column: str | None, options: _WordOptions) -> Job[WordFile]:
    """With weights, a chosen column of numbers is theirs, and the words are found as usual."""
    length = options.length
    layout, weights_column = layout_of(table, length, _HEADING, column), None
    if options.weighted and column is not None and layout.chosen[0].kind is not Kind.WORDS:
        layout, weights_column = layout_of(table, length, _HEADING, None), layout.chosen[0]
    found = WordFile(length, table, layout, weights_column, options.alphabet, notes=layout.notes)
    lower, capitals = yield from _spellings(found)
    innocent = _capitalised_by_machine(
        table.records[layout.body.start :][:_TYPED_LINES], capitals, length, options.is_pasted
    )
    if languages.capitalises_nouns(found.alphabet or "") and any(map(str.islower, lower)):
        innocent.update(filter(str.istitle, capitals))
    _keep_words(found, lower + _without_names(found, lower, capitals, innocent))
    check_count(len(found.words), length)
    return found


def _weigh(found: WordFile) -> Job[None]:
    numbers = yield from weights_in(found.table, found.layout, found.word_of, found.weights_column)
    found.weights, found.rounding = whole_weights(numbers)
    found.given_weights = dict(numbers)
    if repeats := found.skipped.pop(REPEATED, 0):
        found.notes.append(f"Added up the weights of {counted(repeats, 'repeat')}.")


def _spellings(found: WordFile) -> Job[tuple[Counter[str], Counter[str]]]:
    """The entries of the right length: those in small letters, and those with a capital."""
    length, alphabet = found.length, found.alphabet
    wrong_length = f"not {spelled(length)} letters long"
    lower, capitals, signs = Counter[str](), Counter[str](), set[str]()
    joined = Counter[str]()
    slack = 2 if alphabet else 1  # spellings may yet turn out to be one word, or none
    for index, (text, times) in enumerate(_entries(found.table, found.layout, length, found)):
        letters = _without_loose_accents(text) if alphabet else text
        if not letters.isalpha():
            if _has_joined_signs(text):
                joined[text] += 1
            found.skip(NOT_OF_ALPHABET if alphabet else NOT_LETTERS, text, times)
        elif not (alphabet or text.isascii()):
            found.skip(NOT_LETTERS, text, times)
            found.foreign += 1
        else:
            found.by_length[len(letters)] += 1
            if alphabet == languages.AUTO:
                signs.update(letters)
            if len(letters) != length:
                found.skip(wrong_length, text, times)
            else:
                (lower if text == text.lower() else capitals)[text] += times
        if index % _ENTRIES_PER_PAUSE == 0:
            check_count(max(len(lower), len(capitals) // _MIXED_FROM) // slack, length)
            yield None
    if len(joined) > found.by_length.total() and not any(map(str.isascii, lower + capitals)):
        raise InputError(
            f"The file's script joins signs to its letters, as in {quoted(next(iter(joined)))}, "
            "so its words cannot be laid out with a letter on each tile."
        )
    if alphabet == languages.AUTO:
        found.alphabet = languages.letters_in(signs)
    return lower, capitals


def _has_joined_signs(text: str) -> bool:
    """Whether a word has marks that are no accents, such as the vowel signs of Hindi or Thai."""
    signs = "" if text.isascii() else text[:LONGEST_TYPED]
    return any(sign > "\u036f" and unicodedata.category(sign)[0] == "M" for sign in signs)


def _without_loose_accents(text: str) -> str:
    if text.isalpha() or len(text) > LONGEST_TYPED:
        return text
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFC", text))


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


def _without_names(
    found: WordFile, lower: Counter[str], capitals: Counter[str], innocent: set[str]
) -> Counter[str]:
    mixed = _MIXED_FROM * len(lower) >= len(lower) + len(capitals)
    # So too among words in upper case, one with just a capital is from a title.
    quiet = {text for text in capitals if not text.replace("ß", "").isupper()}
    shouting = _MIXED_FROM * len(quiet) < len(capitals)
    kept = Counter[str]()
    for text, times in capitals.items():
        if text not in innocent and (mixed or (shouting and text in quiet)):
            found.skip(CAPITALS, text, times)
        else:
            kept[text] = times
    return kept


def _keep_words(found: WordFile, spellings: Counter[str]) -> None:
    words, alphabet = Counter[str](), found.alphabet
    for text, times in spellings.items():
        word = folded(text, alphabet) if alphabet else text.lower()
        if alphabet and (word.strip(alphabet) or len(word) != found.length):
            found.skip(NOT_OF_ALPHABET, text, times)
        else:
            words[word] += times
            found.word_of[text] = word
    for word, times in words.items():
        found.skip(REPEATED, word, times - 1)
    found.words = sorted(words)
