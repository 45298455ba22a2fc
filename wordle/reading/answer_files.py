"""Reading a file of past answers: a list of words, a table or JSON."""

from dataclasses import dataclass
from datetime import date

from wordle.errors import InputError
from wordle.reading import answer_layout
from wordle.reading.dates import settled
from wordle.reading.replay_file import answers_in
from wordle.rules import quoted

MAX_BYTES = answer_layout.MAX_BYTES


@dataclass(frozen=True)
class Entry:
    place: str  # as in "line 3"
    word: str
    day: date | None = None


@dataclass(frozen=True)
class AnswerFile:
    entries: list[Entry]
    notes: list[str]  # sentences on what was passed over or assumed
    through: str = ""  # known only for another Wordpath history


def read_answers(
    content: bytes | str, column: str | None = None, *, last_column: bool = False
) -> AnswerFile:
    content = content.encode(errors="replace") if isinstance(content, str) else content
    found = answers_in(content) if last_column else answer_layout.read_answers(content)
    dated = {entry: entry.written_date for entry in found.entries if entry.written_date}
    days = settled(list(dated.values())) if dated else []
    if days is None:
        unclear = next(entry for entry, (one, other) in dated.items() if one != other)
        raise InputError(
            f"The date in {unclear.place} could have its day or its month first, and the other "
            "dates do not settle it. Write them as YYYY-MM-DD."
        )
    day_of = dict(zip(dated, days, strict=True))
    return AnswerFile(
        [Entry(entry.place, entry.word, day_of.get(entry)) for entry in found.entries],
        [f"Passed over the heading {quoted(title.strip())}." for title in found.titles],
        found.through,
    )
