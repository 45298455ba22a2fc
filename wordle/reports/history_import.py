"""Adding past answers to a history."""

from dataclasses import dataclass
from datetime import date, timedelta

from wordle.engine.words.data_files import words_in
from wordle.engine.words.history import History
from wordle.errors import InputError
from wordle.reading.answer_files import MAX_BYTES as MAX_BYTES
from wordle.reading.answer_files import read_answers
from wordle.text import counted

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Imported:
    history: History
    notes: list[str]


def is_valid_answer(word: str) -> bool:
    return word in words_in("valid-guesses")


def imported(
    history: History,
    *,
    content: bytes,
    last_day: date,  # that has ended everywhere
    through: date | None = None,  # for a file without dates
    column: str | None = None,
    skip_unknown: bool = False,
) -> Imported:
    """The history with a file's answers. An error's `field` is "word" for an unknown one."""
    found = read_answers(content, column)
    claimed = max(found.through, through.isoformat() if through else "")
    if claimed > last_day.isoformat():
        raise InputError(f"The history cannot run to {claimed}: that day has not ended everywhere.")
    past = [entry for entry in found.entries if (entry.day or last_day) <= last_day]
    valid, notes = set(words_in("valid-guesses")), list(found.notes)
    for entry in (entry for entry in past if entry.word not in valid):
        word = entry.word.upper()
        if not skip_unknown:
            raise InputError(f"In {entry.place}, {word} is not a valid guess.", field="word")
        notes.append(f"Passed over {word} in {entry.place}: it is not a valid guess.")
    if early := len(found.entries) - len(past):
        notes.append(
            f"Passed over {counted(early, 'answer')} dated after {last_day}, the last day that has "
            "ended everywhere."
        )
    covered = {entry.day for entry in past if entry.day}
    end = date.fromisoformat(max(history.through, claimed))
    while end + _DAY in covered:
        end += _DAY
    if covered and max(covered) > end:
        notes.append(
            f"The answer for {end + _DAY} is missing, so the history is complete only to {end}."
        )
    words = valid.intersection(entry.word for entry in past)
    return Imported(history.extended(words, end.isoformat()), notes)
