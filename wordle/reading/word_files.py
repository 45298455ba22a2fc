"""A user's word list: which entries of its file count as words. See docs/word-files.md."""

from collections import Counter
from dataclasses import dataclass, field

from wordle.errors import InputError
from wordle.jobs import Job
from wordle.reading.text import text_of
from wordle.reading.word_layout import BLANK, Entry, entries_in
from wordle.rules import LENGTH, quoted
from wordle.text import counted

MAX_BYTES = 20_000_000
MAX_WORDS = 20_000

WRONG_LENGTH = "not five letters long"
NOT_LETTERS = "with an apostrophe, an accent or another sign"
CAPITALS = "capitalised unlike the rest"
REPEATED = "repeated"

_MIXED_FROM = 10  # with one word in ten in lower case, a capital marks a name
_ENTRIES_PER_PAUSE = 5_000


@dataclass
class WordFile:
    words: list[str] = field(default_factory=list)  # in alphabetical order
    guesses: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    examples: dict[str, str] = field(default_factory=dict)  # by reason

    def skip(self, reason: str, text: str, times: int) -> None:
        if times:
            self.skipped[reason] += times
            self.examples.setdefault(reason, text)

    @property
    def summary(self) -> str:
        read = f"Read {counted(len(self.words), 'word')}."
        return f"{read} {self.skipped_text}".strip()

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
    content = content.encode(errors="replace") if isinstance(content, str) else content
    if len(content) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB.")
    text = text_of(content)
    if not text.strip():
        raise InputError("The file is empty.")
    found = WordFile()
    lower, capitals = Counter[str](), Counter[str]()
    for index, entry in enumerate(entries_in(text)):
        if fault := _fault(entry):
            found.skip(fault, entry.text, entry.times)
        else:
            (lower if entry.text.islower() else capitals)[entry.text] += entry.times
        if index % _ENTRIES_PER_PAUSE == 0:
            _check_count(max(len(lower), len(capitals) // _MIXED_FROM))
            yield None
    _keep_words(found, lower, capitals)
    _check_count(len(found.words))
    if not found.words:
        raise InputError(f"The file holds no five-letter words. {found.skipped_text}".strip())
    return found


def _fault(entry: Entry) -> str:
    text = entry.text
    if entry.fault or not text:
        return entry.fault or BLANK
    if not (text.isascii() and text.isalpha()):
        return NOT_LETTERS
    return "" if len(text) == LENGTH else WRONG_LENGTH


def _keep_words(found: WordFile, lower: Counter[str], capitals: Counter[str]) -> None:
    mixed = _MIXED_FROM * len(lower) >= len(lower) + len(capitals)
    # So too among words in upper case, one with just a capital is from a title.
    shouting = _MIXED_FROM * sum(not text.isupper() for text in capitals) < len(capitals)
    for text, times in capitals.items():
        if mixed or (shouting and not text.isupper()):
            found.skip(CAPITALS, text, times)
        else:
            lower[text.lower()] += times
    for word, times in lower.items():
        found.skip(REPEATED, word, times - 1)
    found.words = sorted(lower)


def _check_count(words: int) -> None:
    if words > MAX_WORDS:
        raise InputError(f"The file holds more than {MAX_WORDS:,} five-letter words.")
