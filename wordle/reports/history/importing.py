"""Adding past answers to a history."""

from dataclasses import dataclass
from datetime import date
from typing import TypedDict

from wordle.engine.words.data_files import words_in
from wordle.engine.words.history import History, day_after
from wordle.engine.words.history_file import encoded
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.reading.files.answer_files import MAX_BYTES as MAX_BYTES
from wordle.reading.files.answer_files import read_answers
from wordle.reports.history.answers import history_of
from wordle.reports.history.checks import check_completes, credible_part
from wordle.reports.history.layers import NOTHING
from wordle.text import counted


@dataclass(frozen=True)
class Imported:
    history: History
    layer: History  # only what the file adds
    notes: list[str]


class StoredLayer(TypedDict):
    stored: str  # "" if the file adds nothing
    words: int
    days: int
    notes: list[str]


def imported(
    history: History,
    *,
    content: bytes | str,
    last_day: date,  # later days have not ended everywhere
    through: date | None = None,  # for a file without dates
    column: str | None = None,
    skip_unknown: bool = False,
) -> Imported:
    """The history with those of a file's answers that can be true.

    An error's `field` is "word" for an unknown word.
    """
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
            f"Passed over {counted(early, 'answer')} dated after {last_day}, on days that have "
            "not ended everywhere."
        )
    answers = [entry for entry in past if entry.word in valid]
    part = credible_part(history, answers, last_day.isoformat(), str(through or ""))
    doubts = part.notes + (check_completes(history, answers, part, claimed) if claimed else [])
    known = dict(history.dated)
    days = {
        day: word for day, word in part.days.items() if day not in known or day in history.withheld
    }
    skipped = (str(entry.day) for entry in past if entry.day and entry.word not in valid)
    covered = {*known, *days, *skipped}
    end = max(history.through, claimed)
    while day_after(end) in covered:
        end = day_after(end)
    if max(days, default="") > end:
        notes.append(
            f"The answer for {day_after(end)} is missing, so the history is complete only to {end}."
        )
    layer = History(
        part.undated,
        end if end > history.through else NOTHING.through,
        claimed if claimed > history.through else "",
        tuple(sorted(days.items())),
    )
    return Imported(history.overlaid(layer), layer, doubts + notes)


def store(
    setting: Setting,
    *,
    today: str,
    content: bytes | str = "",
    through: str = "",
    column: str | None = None,
    skip_unknown: bool = False,
) -> Job[StoredLayer]:
    """What a file adds to the setting's history, as text for the page to keep."""
    yield None
    before = history_of(setting)
    if through > today or len(through) > len(today):
        raise InputError(f"The list cannot be complete up to {through}: that day is still to come.")
    after = imported(
        before,
        content=content,
        last_day=date.fromisoformat(today),
        through=date.fromisoformat(through) if through else None,
        column=column,
        skip_unknown=skip_unknown,
    )
    return {
        "stored": "" if after.history == before else encoded(after.layer).decode(),
        "words": len(after.history.words - before.words),
        "days": len(after.layer.dated),
        "notes": after.notes,
    }
